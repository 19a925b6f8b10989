//! Whether a word is a mnemonic, for a dialect that has to tell one from a label.

use super::*;
use asmlens_tables::Note;

/// Overlooks all that depends on features or on an open block.
struct Anywhere;

impl Trace for Anywhere {
    fn miss(&mut self, miss: Miss, _: Span, _: usize) -> bool {
        matches!(miss, Miss::Guard(_) | Miss::Rule(_) | Miss::Queue { .. })
    }
    fn operand(&mut self, _: Written) {}
    fn note(&mut self, _: Note) {}
    fn mark(&self) -> usize {
        0
    }
    fn rewind(&mut self, _: usize) {}
}

/// In any mode, with any extension, or by a respelling.
pub fn is_mnemonic(isa: &'static Isa, state: &State, word: &str) -> bool {
    let (word, mut symbols) = (word.to_ascii_lowercase(), Symbols::default());
    let respellings = isa.respellings.iter().filter_map(|rule| respell::respelled(isa, rule, &word));
    [word.clone()].into_iter().chain(respellings).filter(|word| word.len() <= LONGEST_MNEMONIC).any(|respelled| {
        let line = Line { respelled, features: state.features, ..Line::default() };
        let input = Input { text: "", tokens: &[], state, here: Location::default() };
        let mut matcher = Matcher::new(isa, &line, input, &mut symbols, Anywhere);
        matcher.rows_by_stem().into_iter().any(|row| matcher.spells(row))
    })
}
