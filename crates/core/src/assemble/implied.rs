//! Blocks that the source leaves to the assembler, as armasm does Thumb's `it`.

use super::*;
use crate::decode::{Bits, Printer};
use crate::hooks::Hook;
use asmlens_tables::{Block, Form, Id};

/// An entry, and each of the two values that open a block, has four bits.
const VALUES: std::ops::Range<u8> = 0..16;

impl Assembler<'_> {
    /// The form that may open a block here unasked, and that block.
    pub(super) fn implied_block(&self) -> Option<(Id<Form>, Id<Block>)> {
        let (isa, features) = (self.isa, self.state.features);
        let opener = isa.family().implied_opener.filter(|_| isa.holds(isa.family().implied_when, features))?;
        Some((opener, isa[opener].opens?)).filter(|_| isa.holds(isa[opener].guard, features))
    }

    /// For a statement that no row fits: opens the longest block that it and those after it need, if they need one.
    pub(super) fn opens_implied_block(&mut self, reader: &mut Reader) -> bool {
        let Some((opener, block)) = self.implied_block() else { return false };
        let (mut entries, mut text, mut tokens) = (Vec::new(), None, reader.tokens.to_vec());
        let (mut at, end) = self.frames.last().map_or((0, 0), |frame| (frame.at, frame.end));
        while let Some((entry, may_go_on)) = self.entry_needed(block, reader, &tokens) {
            entries.push(entry);
            let Some(longer) = self.opener_text(opener, block, &entries, reader.symbols) else { break };
            text = Some(longer);
            tokens.clear();
            while may_go_on && tokens.is_empty() && at < end {
                at = self.scanner.statement(&reader.text[..end], at, &mut tokens);
            }
        }
        let Some(text) = text else {
            self.blame_within(block, reader);
            return false;
        };
        let (current, name) = (self.current, reader.tokens[0].span.of(reader.text).to_owned());
        let call = self.object.sources.root(current.0, current.1);
        self.current.0 =
            self.object.sources.add(Expansion { text: text.clone().into(), name, origin: Origin::Implied, call });
        self.scanner.statement(&text, 0, &mut tokens);
        let opened = self.statement(&text, &tokens, reader.symbols);
        (self.current, reader.here) = (current, self.here());
        opened.is_ok() && self.state.queued().is_some()
    }

    /// The entry under which a statement fits, if it exists only in a block, and whether more may follow it there.
    fn entry_needed(&mut self, block: Id<Block>, reader: &mut Reader, tokens: &[Token]) -> Option<(u8, bool)> {
        let outside = Input { text: reader.text, tokens, state: &self.state, here: reader.here };
        if tokens.is_empty() || self.selector.knows(outside, reader.symbols) {
            return None;
        }
        let mut fits = |entry, is_last| {
            let state = &self.state.within(self.isa, block, entry, is_last);
            self.selector.select(Input { state, ..outside }, reader.symbols).is_ok()
        };
        let entry = VALUES.into_iter().find(|&entry| fits(entry, true))?;
        Some((entry, fits(entry, false)))
    }

    fn opener_text(&self, opener: Id<Form>, block: Id<Block>, entries: &[u8], symbols: &mut Symbols) -> Option<String> {
        let (isa, block) = (self.isa, &self.isa[block]);
        let Hook::Block(rule) = isa.hook(block.hook) else { return None };
        let pairs = VALUES.flat_map(|first| VALUES.map(move |second| (i64::from(first), i64::from(second))));
        pairs.filter(|&(first, second)| (rule.entries)(first, second)[..] == *entries).find_map(|(first, second)| {
            let values = &[Bits::exact(block.first, first), Bits::exact(block.second, second)];
            let printer = Printer::new(isa, values, &self.state);
            Some(printer.by_form(opener, symbols, &mut |_, _| true)?.text)
        })
    }

    /// Leaves the line as it reads inside a block, so that its error is not the lack of one.
    fn blame_within(&mut self, block: Id<Block>, reader: &mut Reader) {
        let outside = Input { text: reader.text, tokens: reader.tokens, state: &self.state, here: reader.here };
        if !self.selector.knows(outside, reader.symbols) {
            let state = &self.state.within(self.isa, block, 0, true);
            let _failed = self.selector.select(Input { state, ..outside }, reader.symbols);
        }
    }
}
