//! An explained instruction as a picture. [`layout`] decides the boxes; the page, the SVG and WaveDrom only draw them.

mod alt;
mod layout;
mod rows;
mod svg;
mod wavedrom;

pub use layout::{Cell, Word, layout};
pub use svg::figure;
pub use wavedrom::{WaveDrom, wavedrom};

use serde::{Deserialize, Serialize};

/// How a figure is drawn.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Style {
    /// Leaves out the bits and all that gives them away, for a handout.
    pub blank: bool,
    /// Black on white.
    pub monochrome: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Figure {
    /// A whole SVG file.
    pub svg: String,
    /// The figure in words. The SVG holds it too.
    pub alt: String,
    /// In pixels.
    pub width: u32,
    pub height: u32,
}
