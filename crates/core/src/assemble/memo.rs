//! Lines that have been assembled before. In a compiler's output most are, or differ only in the label that they end with.

use super::*;
use crate::instruction::Instruction;
use crate::parse::{Node, Pending, SymbolId};
use arrayvec::ArrayVec;
use std::hash::BuildHasher;

/// Each line has one place in the table, and takes it from whichever line had it.
pub struct Memo {
    entries: Vec<Entry>,
    /// By the text before the label: an instruction in the store, and its era.
    branches: FxHashMap<Box<str>, (u32, u32)>,
    features: Features,
    /// Entries of an earlier era are void: the features, the macros or the names of registers have changed since.
    era: u32,
}

#[derive(Clone, Default)]
struct Entry {
    era: u32,
    hash: u32,
    /// Where it last stood, which is likeliest still to be in the cache.
    line: Span,
    /// From the line's start.
    statement: (u8, u8),
    bytes: ArrayVec<u8, 10>,
}

const MOST_ENTRIES: usize = 1 << 15;

/// A line of the source, with its line feed.
#[derive(Clone, Copy)]
pub struct Key {
    line: Span,
    hash: u32,
}

impl Memo {
    pub fn new(source: &str) -> Self {
        let count = (source.len() / 32).next_power_of_two().clamp(16, MOST_ENTRIES);
        Self {
            entries: vec![Entry::default(); count],
            branches: FxHashMap::default(),
            features: Features::default(),
            era: 1,
        }
    }

    #[inline]
    fn entry(&mut self, key: Key) -> &mut Entry {
        let place = key.hash as usize & (self.entries.len() - 1);
        &mut self.entries[place]
    }

    pub fn forget(&mut self) {
        self.era += 1;
    }
}

impl Assembler<'_> {
    /// `None` if what the next line means depends on more than its text and the era.
    #[inline]
    pub(super) fn key(&mut self, text: &str, start: usize) -> Option<Key> {
        if self.current.0 != 0 || self.state.queued().is_some() || self.is_skipping() || !self.setup.pinned.is_empty() {
            return None;
        }
        if self.memo.features != self.state.features {
            self.memo.features = self.state.features;
            self.memo.forget();
        }
        let rest = &text.as_bytes()[start..];
        let line = &rest[..=memchr::memchr(b'\n', &rest[..rest.len().min(u8::MAX.into())])?];
        let hash = rustc_hash::FxBuildHasher.hash_one(line) as u32;
        Some(Key { line: Span { start: start as u32, end: (start + line.len()) as u32 }, hash })
    }

    /// Does what the line did before, and returns where the next one starts.
    #[inline]
    pub(super) fn recall(&mut self, key: Key, text: &str, symbols: &mut Symbols) -> Option<usize> {
        let of = |span: Span| &text.as_bytes()[span.start as usize..span.end as usize];
        let has_room = self.object.fixed_bytes + 16 <= crate::limits::OUTPUT_BYTES && !self.section().flags.is_reserved;
        let (era, entry) = (self.memo.era, self.memo.entry(key));
        if (entry.era, entry.hash) != (era, key.hash) || of(entry.line) != of(key.line) || !has_room {
            return None;
        }
        entry.line = key.line;
        let ((start, end), bytes) = (entry.statement, entry.bytes.clone());
        self.current.1 = Span { start: key.line.start + u32::from(start), end: key.line.start + u32::from(end) };
        symbols.now += 1;
        self.record_finished(symbols);
        self.emit(&bytes).ok().map(|()| key.line.end as usize)
    }

    /// After a statement that ended at `end`, and whose bytes from `from` on follow from its text alone.
    pub(super) fn remember(&mut self, key: Key, tokens: &[Token], end: usize, from: usize) {
        let (span, era) = (self.current.1, self.memo.era);
        if end == key.line.end as usize
            && tokens[0].span.start == span.start
            && self.state.queued().is_none()
            && let Ok(bytes) = self.section().bytes[from..].try_into()
        {
            let statement = ((span.start - key.line.start) as u8, (span.end - key.line.start) as u8);
            *self.memo.entry(key) = Entry { era, hash: key.hash, line: key.line, statement, bytes };
        }
    }

    /// For a statement such as `jne .L4`: the text before the label, and the label. No syntax has a word like such a name.
    #[inline]
    pub(super) fn split_branch<'t>(&self, reader: &mut Reader<'t>) -> Option<(&'t str, SymbolId)> {
        let [first, between @ .., last] = reader.tokens else { return None };
        let name = Some(last.span.of(reader.text)).filter(|name| last.kind == Kind::Name && name.starts_with(".L"))?;
        self.implied_block().is_none().then_some(())?;
        let is_fixed = |token: &Token| match token.kind {
            Kind::Name => reader.word(token.span.of(reader.text)).is_some_and(|word| self.isa[word].is_register),
            _ => token.is(b','),
        };
        (between.iter().all(is_fixed) && self.state.queued().is_none() && self.memo.features == self.state.features)
            .then_some(())?;
        let (head, label) =
            (&reader.text[first.span.start as usize..last.span.start as usize], reader.symbols.named(name));
        matches!(reader.symbols.definition(label), Definition::Undefined | Definition::Label(_))
            .then_some((head, label))
    }

    /// Fills `out` with the instruction that the text gave before, but to this label.
    #[inline]
    pub(super) fn recall_branch(
        &self,
        (head, label): (&str, SymbolId),
        symbols: &mut Symbols,
        out: &mut Instruction,
    ) -> bool {
        let Some(&(stored, _)) = self.memo.branches.get(head).filter(|&&(_, era)| era == self.memo.era) else {
            return false;
        };
        let expression = symbols.expression(Node::Symbol(label));
        self.object.store.load(stored, out);
        out.fields.iter_mut().flat_map(|field| &mut field.pending).for_each(|pending| pending.expression = expression);
        true
    }

    /// With the selector's one instruction just placed, and nothing said of it.
    pub(super) fn remember_branch(&mut self, (head, label): (&str, SymbolId), symbols: &Symbols) {
        let [instruction] = &*self.selector.instructions() else { return };
        let is_to_label = |(.., pending): (_, _, Pending)| symbols.node(pending.expression) == Node::Symbol(label);
        if instruction.open_fields().map(is_to_label).reduce(|all, one| all && one) == Some(true)
            && self.state.queued().is_none()
        {
            let stored = self.object.store.keep(std::slice::from_ref(instruction)).start;
            self.memo.branches.insert(head.into(), (stored, self.memo.era));
        }
    }
}
