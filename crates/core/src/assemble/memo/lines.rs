//! The bytes of lines that name no symbol. Such a line need not even be scanned again.

use super::*;
use crate::limits;
use arrayvec::ArrayVec;
use std::hash::BuildHasher;

const MOST_ENTRIES: usize = 1 << 15;
const WAYS: usize = 4;
const MOST_BYTES: usize = 12;

/// Each line has a few places to choose from. If all are taken, it takes one from whichever line had it.
pub struct Lines {
    /// More bits of each line's hash, or 0. These stay in the processor's cache, and spare most misses a trip to the entries.
    marks: Vec<[u16; WAYS]>,
    entries: Vec<Option<Entry>>,
}

#[derive(Clone)]
struct Entry {
    era: u32,
    /// Where it last stood, which is likeliest still to be in the cache.
    line: Span,
    kind: StatementKind,
    /// From the line's start.
    statement: (u8, u8),
    bytes: ArrayVec<u8, MOST_BYTES>,
}

/// A line of the source, with its line feed.
#[derive(Clone, Copy)]
pub struct Key {
    line: Span,
    place: usize,
    mark: u16,
}

impl Lines {
    pub fn new(source: &str) -> Self {
        let count = (source.len() / 32).next_power_of_two().clamp(16, MOST_ENTRIES);
        Self { marks: vec![[0; WAYS]; count / WAYS], entries: vec![None; count] }
    }

    #[inline]
    fn key(&self, line: Span, hash: u64) -> Key {
        let (group, mark) = (hash as usize & (self.marks.len() - 1), (hash >> 16) as u16 | 1);
        // The places fill up in order, so a line's own comes before any that is free.
        let way = self.marks[group].iter().position(|&own| own == mark || own == 0);
        let way = way.unwrap_or(usize::from(mark >> 1) % WAYS);
        Key { line, place: group * WAYS + way, mark }
    }
}

impl Assembler<'_> {
    /// `None` if the next line is not one to recall or to remember.
    #[inline]
    pub(in crate::assemble) fn line_key(&mut self, text: &str, start: usize) -> Option<Key> {
        if self.current.0 != 0 || self.is_skipping() || !self.setup.pinned.is_empty() || !self.may_recall() {
            return None;
        }
        let rest = &text.as_bytes()[start..];
        let line = &rest[..=memchr::memchr(b'\n', &rest[..rest.len().min(u8::MAX.into())])?];
        let span = Span { start: start as u32, end: (start + line.len()) as u32 };
        Some(self.memo.lines.key(span, rustc_hash::FxBuildHasher.hash_one(line)))
    }

    /// Does what the line did before, and returns where the next one starts.
    #[inline]
    pub(in crate::assemble) fn recall_line(&mut self, key: Key, text: &str, symbols: &mut Symbols) -> Option<usize> {
        if self.memo.lines.marks.as_flattened()[key.place] != key.mark {
            return None;
        }
        let of = |line: Span| &text.as_bytes()[line.start as usize..line.end as usize];
        let has_room =
            self.object.fixed_bytes + MOST_BYTES as u64 <= limits::OUTPUT_BYTES && !self.section().flags.is_reserved;
        let entry = self.memo.lines.entries[key.place].as_mut()?;
        if entry.era != self.memo.era || of(entry.line) != of(key.line) || !has_room {
            return None;
        }
        entry.line = key.line;
        let Entry { kind, statement: (start, end), bytes, .. } = entry.clone();
        self.current.1 = Span { start: key.line.start + u32::from(start), end: key.line.start + u32::from(end) };
        symbols.now += 1;
        self.record_finished(kind, symbols);
        self.emit(&bytes).ok().map(|()| key.line.end as usize)
    }

    /// After a statement whose bytes follow from its text alone. It started at `from`, and its text ended at `end`.
    pub(in crate::assemble) fn remember_line(
        &mut self,
        key: Key,
        kind: StatementKind,
        tokens: &[Token],
        from: Location,
        end: usize,
    ) {
        let (span, era, here) = (self.current.1, self.memo.era, self.here());
        if end == key.line.end as usize
            && tokens[0].span.start == span.start
            && (from.section, from.gaps_before) == (here.section, here.gaps_before)
            && self.state.queued().is_none()
            && let Ok(bytes) = self.section().bytes[from.fixed_before as usize..].try_into()
        {
            let statement = ((span.start - key.line.start) as u8, (span.end - key.line.start) as u8);
            self.memo.lines.marks.as_flattened_mut()[key.place] = key.mark;
            self.memo.lines.entries[key.place] = Some(Entry { era, line: key.line, kind, statement, bytes });
        }
    }
}
