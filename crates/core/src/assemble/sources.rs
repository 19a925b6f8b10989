//! The source, the texts that macros and files add to it, and the way from an offset to a line and column.

use crate::parse::Span;
use crate::transcribe::Trail;
use std::ops::RangeInclusive;
use std::rc::Rc;

pub struct Sources {
    written: Rc<String>,
    /// Text 0: the source in standard spelling, with the same lines.
    standard: Rc<String>,
    trail: Rc<Trail>,
    /// They count from 1.
    expansions: Vec<Expansion>,
}

pub struct Expansion {
    pub text: Rc<String>,
    pub name: String,
    pub origin: Origin,
    /// The place in the source that it came from.
    pub call: Span,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Macro,
    Repeat,
    File,
    /// The opener of a block, which the source left out.
    Implied,
}

/// A lone CR ends a line too; read as a space, it would let one comment swallow the whole file.
pub fn with_line_feeds(text: String) -> String {
    if memchr::memchr(b'\r', text.as_bytes()).is_some() { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

impl Sources {
    pub fn new(written: Rc<String>, standard: Rc<String>, trail: Rc<Trail>) -> Self {
        Self { written, standard, trail, expansions: Vec::new() }
    }

    pub fn written(&self) -> &str {
        &self.written
    }

    #[inline]
    pub fn text(&self, text: u32) -> &Rc<String> {
        self.expansion(text).map_or(&self.standard, |expansion| &expansion.text)
    }

    #[inline]
    pub fn expansion(&self, text: u32) -> Option<&Expansion> {
        Some(&self.expansions[text.checked_sub(1)? as usize])
    }

    /// The place in text 0 that a span of any text is owed to.
    pub fn root(&self, text: u32, span: Span) -> Span {
        self.expansion(text).map_or(span, |expansion| expansion.call)
    }

    pub fn add(&mut self, expansion: Expansion) -> u32 {
        self.expansions.push(expansion);
        self.expansions.len() as u32
    }

    pub fn lines(&self) -> Lines {
        let starts = |text: &str| {
            [0].into_iter().chain(memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at as u32 + 1)).collect()
        };
        let written_starts = (!Rc::ptr_eq(&self.written, &self.standard)).then(|| starts(&self.written));
        Lines {
            written: self.written.clone(),
            trail: self.trail.clone(),
            starts: starts(&self.standard),
            written_starts,
        }
    }
}

impl Span {
    /// The line that it starts in.
    pub fn line_in(self, text: &str) -> &str {
        let start = text[..self.start as usize].rfind('\n').map_or(0, |at| at + 1);
        text[start..].lines().next().unwrap_or_default().trim()
    }
}

/// The one place where byte offsets become lines and UTF-16 columns. Offsets are in text 0, unless it is said otherwise.
pub struct Lines {
    written: Rc<String>,
    trail: Rc<Trail>,
    starts: Vec<u32>,
    written_starts: Option<Vec<u32>>,
}

impl Lines {
    pub fn line(&self, offset: u32) -> u32 {
        self.starts.partition_point(|&start| start <= offset) as u32
    }

    /// The line of a span's start, and its two columns there.
    pub fn place(&self, span: Span) -> (u32, u32, u32) {
        self.place_written(self.trail.back(span))
    }

    /// The same for a span of the source as it was written.
    pub fn place_written(&self, span: Span) -> (u32, u32, u32) {
        let starts = self.written_starts.as_ref().unwrap_or(&self.starts);
        let line = starts.partition_point(|&start| start <= span.start);
        let units =
            |span: Span| span.of(&self.written).lines().next().unwrap_or_default().encode_utf16().count() as u32;
        let column = 1 + units(Span { start: starts[line - 1], end: span.start });
        (line as u32, column, column + units(span))
    }

    /// The text that a span was made from.
    pub fn as_written(&self, span: Span) -> &str {
        self.trail.back(span).of(&self.written)
    }

    pub fn offsets(&self, lines: &RangeInclusive<u32>) -> std::ops::Range<u32> {
        let start_of = |index: u32| self.starts.get(index as usize).copied().unwrap_or(u32::MAX);
        start_of(lines.start().saturating_sub(1))..start_of(*lines.end())
    }
}
