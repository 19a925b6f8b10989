//! What bytes say, apart from how they say it.

use super::disassemble::instruction_of;
use super::{Decoder, Printer};
use crate::explain::Stage;
use crate::parse::{Location, Scanner, Symbols};
use crate::select::Selector;
use crate::{Isa, State};

pub struct Meanings {
    isa: &'static Isa,
    scanner: Scanner,
    selector: Selector,
    decoder: Option<(State, Decoder)>,
}

impl Meanings {
    pub fn new(isa: &'static Isa) -> Self {
        Self { isa, scanner: Scanner::new(isa), selector: Selector::new(isa), decoder: None }
    }

    /// The plainest text of bytes that are one instruction. Unlike their disassembly it need not assemble back to them,
    /// so it is the same for an encoding with a needless prefix, a wider displacement or another rotation.
    pub fn of(&mut self, state: &State, bytes: &[u8]) -> Option<String> {
        let (isa, symbols) = (self.isa, &mut Symbols::default());
        self.decoder.take_if(|(known, _)| known.features != state.features);
        let (_, decoder) = self.decoder.get_or_insert_with(|| (state.clone(), Decoder::new(isa, state.features)));
        let stage =
            Stage { isa, scanner: &self.scanner, selector: &mut self.selector, state, here: Location::default() };
        let candidates = decoder.candidates(bytes, state.features);
        let decoded = candidates.iter().find(|decoded| instruction_of(decoded, &stage, symbols).is_some())?;
        let printer = Printer { isa, values: &decoded.bits, state, invents: None };
        let printed = printer.by_row(isa[decoded.form].row, symbols, &mut |printed, _| {
            isa.framer().is_none_or(|framer| framer.accounts_for(isa, decoded, &printed.instruction))
        })?;
        (decoded.size == bytes.len()).then_some(printed.text)
    }
}
