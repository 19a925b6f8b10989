//! How a pass over the source is to read it.

use super::Files;
use crate::parse::Span;
use std::ops::Range;

pub struct Setup<'a> {
    pub semicolon: Semicolon,
    /// In order of place.
    pub pinned: Vec<Pinned>,
    pub files: Option<Files<'a>>,
    /// Errors are only to be counted, so none is worked out.
    pub is_trial: bool,
    /// How many statements at the start may be asked about later, and so need a record each.
    pub listed_statements: usize,
}

impl Default for Setup<'_> {
    fn default() -> Self {
        let (semicolon, pinned) = Default::default();
        Self { semicolon, pinned, files: None, is_trial: false, listed_statements: usize::MAX }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Semicolon {
    /// It parts statements, until one of them turns out to be prose.
    #[default]
    Undecided,
    Separator,
    Comment,
}

/// A listing's line, whose instruction is to have these bytes whatever its text.
pub struct Pinned {
    pub within: Range<u32>,
    pub bytes: Vec<u8>,
}

#[derive(PartialEq)]
pub enum Pause {
    Error,
    /// Prose follows a `;`.
    Comment,
}

impl Setup<'_> {
    #[inline]
    pub(super) fn pinned_at(&self, (text, span): (u32, Span)) -> Option<&[u8]> {
        let next = self.pinned.get(self.pinned.partition_point(|pinned| pinned.within.end <= span.start))?;
        (text == 0 && next.within.start <= span.start).then_some(&next.bytes)
    }
}
