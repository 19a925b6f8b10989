//! What bytes say, apart from how they say it.

use super::disassemble::instruction_of;
use super::{Decoder, Printer};
use crate::explain::Stage;
use crate::parse::{Location, Scanner, Symbols};
use crate::select::Selector;
use crate::{Isa, State};

/// The plainest text of bytes that are one instruction. Unlike their disassembly it need not assemble back to them,
/// so it is the same for an encoding with a needless prefix, a wider displacement or another rotation.
pub fn meaning(isa: &'static Isa, state: &State, bytes: &[u8]) -> Option<String> {
    let (scanner, mut selector, symbols) = (Scanner::new(isa), Selector::new(isa), &mut Symbols::default());
    let stage = Stage { isa, scanner: &scanner, selector: &mut selector, state, here: Location::default() };
    let candidates = Decoder::new(isa, state.features).candidates(bytes, state.features);
    let decoded = candidates.iter().find(|decoded| instruction_of(decoded, &stage, symbols).is_some())?;
    let printer = Printer { isa, values: &decoded.bits, state, invents: None };
    let printed = printer.by_row(isa[decoded.form].row, symbols, &mut |printed, _| {
        isa.framer().is_none_or(|framer| framer.accounts_for(isa, decoded, &printed.instruction))
    })?;
    (decoded.size == bytes.len()).then_some(printed.text)
}
