//! The source and the texts that macros make of it, and the way from an offset to a line and column.

use crate::parse::Span;
use std::ops::RangeInclusive;
use std::rc::Rc;

pub struct Sources {
    source: Rc<str>,
    /// Each with its macro's name and the place in the source that it came from. They count from 1.
    expansions: Vec<(Rc<str>, String, Span)>,
}

impl Sources {
    pub fn new(source: &str) -> Self {
        // A lone CR ends a line too; read as a space, it would let one comment swallow the whole file.
        let source =
            if source.contains('\r') { source.replace("\r\n", "\n").replace('\r', "\n").into() } else { source.into() };
        Self { source, expansions: Vec::new() }
    }

    #[inline]
    pub fn text(&self, text: u32) -> &Rc<str> {
        text.checked_sub(1).map_or(&self.source, |index| &self.expansions[index as usize].0)
    }

    pub fn expansion(&self, text: u32) -> Option<(&str, Span)> {
        let (_, name, call) = &self.expansions[text.checked_sub(1)? as usize];
        Some((name, *call))
    }

    /// The place in the source that a span of any text is owed to.
    pub fn root(&self, text: u32, span: Span) -> Span {
        self.expansion(text).map_or(span, |(_, call)| call)
    }

    pub fn add(&mut self, text: &str, name: &str, call: Span) -> u32 {
        self.expansions.push((text.into(), name.to_owned(), call));
        self.expansions.len() as u32
    }
}

impl Span {
    /// The line that it starts in.
    pub fn line_in(self, text: &str) -> &str {
        let start = text[..self.start as usize].rfind('\n').map_or(0, |at| at + 1);
        text[start..].lines().next().unwrap_or_default().trim()
    }
}

/// The one place where byte offsets become lines and UTF-16 columns.
pub struct Lines {
    source: Rc<str>,
    starts: Vec<u32>,
}

impl Lines {
    pub fn new(source: Rc<str>) -> Self {
        let starts = [0].into_iter().chain(source.match_indices('\n').map(|(at, _)| at as u32 + 1)).collect();
        Self { source, starts }
    }

    pub fn line(&self, offset: u32) -> u32 {
        self.starts.partition_point(|&start| start <= offset) as u32
    }

    /// The line of a span's start, and its two columns there.
    pub fn place(&self, span: Span) -> (u32, u32, u32) {
        let line = self.line(span.start);
        let units = |span: Span| span.of(&self.source).lines().next().unwrap_or_default().encode_utf16().count() as u32;
        let column = 1 + units(Span { start: self.starts[line as usize - 1], end: span.start });
        (line, column, column + units(span))
    }

    pub fn offsets(&self, lines: &RangeInclusive<u32>) -> std::ops::Range<u32> {
        let start_of = |index: u32| self.starts.get(index as usize).copied().unwrap_or(u32::MAX);
        start_of(lines.start().saturating_sub(1))..start_of(*lines.end())
    }
}
