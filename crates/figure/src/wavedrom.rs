//! The layout as WaveDrom's bitfield JSON, which AsciiDoc and Sphinx can draw.

use crate::alt::plain;
use crate::{Cell, Style, layout};
use asmlens_report::Explanation;
use serde::Serialize;

const LANE_BITS: usize = 32;
/// WaveDrom's `type` picks a colour, and those below this one are grey.
const FIRST_COLOUR: u32 = 2;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WaveDrom {
    /// From the right-hand end.
    pub reg: Vec<WaveDromField>,
    pub config: WaveDromConfig,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WaveDromField {
    pub bits: usize,
    pub name: String,
    /// The bits and the reading.
    pub attr: Vec<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, rename = "type"))]
    pub colour: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WaveDromConfig {
    pub bits: usize,
    pub lanes: usize,
}

/// WaveDrom numbers all bits as one register, so the words stand in their order here with the last one lowest.
pub fn wavedrom(explanation: &Explanation, style: Style) -> WaveDrom {
    let field = |cell: Cell| WaveDromField {
        bits: cell.positions.len(),
        attr: [cell.bits, plain(&cell.reading)].into_iter().filter(|text| !style.blank && !text.is_empty()).collect(),
        colour: cell.hue.parse::<u32>().ok().filter(|_| !style.monochrome).map(|hue| FIRST_COLOUR + hue),
        name: cell.name,
    };
    let reg: Vec<_> = layout(explanation).into_iter().flat_map(|word| word.cells).rev().map(field).collect();
    let bits: usize = reg.iter().map(|field| field.bits).sum();
    let lanes = (1..=bits).find(|&lanes| bits.is_multiple_of(lanes) && bits / lanes <= LANE_BITS).unwrap_or(1);
    WaveDrom { reg, config: WaveDromConfig { bits, lanes } }
}
