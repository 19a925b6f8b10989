//! An instruction that needs a constant now, which the source defines only further down. That takes a second reading.

use super::*;
use crate::names::NameSet;
use crate::parse::{SymbolId, Value};

impl Assembler<'_> {
    /// For a statement that no row fits: whether it names a constant that it may now look ahead for.
    pub(super) fn starts_to_foresee(&mut self, reader: &mut Reader) -> bool {
        let symbols = &mut *reader.symbols;
        if symbols.foreseeing.last() == Some(&symbols.now) {
            return false;
        }
        for token in reader.tokens.iter().skip(1).filter(|token| token.kind == Kind::Name) {
            let name = token.span.of(reader.text);
            if symbols.previous(name).is_some() {
                continue;
            }
            let id = symbols.named(name);
            self.object.awaited.push(id);
            if let Some(value) = symbols.foreseen.get(name).filter(|_| symbols.foreseeing.last() != Some(&symbols.now))
            {
                let message = format!(
                    "`{name}` was taken to be {value}, as a later line defines it; the standard order has that line first"
                );
                if self.isa.dialect(self.state.features).is_none() {
                    self.report(Problem::lenient(token.span.fault(message)));
                }
                symbols.foreseeing.push(symbols.now);
            }
        }
        symbols.foreseeing.last() == Some(&symbols.now)
    }
}

impl Symbols {
    /// The names and values of those that have turned out to be constants.
    pub fn constants_among(&self, symbols: &[SymbolId]) -> NameMap<i64> {
        let mut constants = NameMap::default();
        for &id in symbols {
            if let (Some(name), Definition::Equals(Value::Known(number))) = (self.name(id), self[id].definition) {
                constants.insert(name, number);
            }
        }
        constants
    }

    /// Where those are defined that have not come to the value which was foreseen.
    pub fn misjudged_among(&self, symbols: &[SymbolId]) -> Vec<Span> {
        let mut seen = NameSet::default();
        let misjudged = |&id: &SymbolId| {
            let name = self.name(id)?;
            let foreseen = Definition::Equals(Value::Known(*self.foreseen.get(name)?));
            self[id].span.filter(|_| self[id].definition != foreseen && seen.insert(name))
        };
        symbols.iter().filter_map(misjudged).collect()
    }
}
