//! Sets and marks questions about encodings. It knows no instruction set: whatever it needs, it asks an [`Assembler`].

mod answers;
mod bits;
mod deal;
mod dice;
mod mark;
mod pose;
mod question;
mod slips;
mod subject;
mod variants;

pub use deal::questions;
pub use mark::mark;
pub use question::*;

use asmlens_report::{Form, Report, Vocabulary};

/// One target under fixed options. A trait, so that in a browser the engine can be another WebAssembly module.
pub trait Assembler {
    fn vocabulary(&self) -> Vocabulary;
    fn forms(&self) -> Vec<Form>;
    /// The source's diagnostics, and the instructions of one of its lines, explained.
    fn assemble(&self, source: &str, line: u32) -> Report;
    /// Bytes as they would be read at that line.
    fn disassemble(&self, source: &str, line: u32, bytes: &[u8]) -> Report;
    /// The plainest text of bytes that are one instruction at that line.
    fn meaning(&self, source: &str, line: u32, bytes: &[u8]) -> Option<String>;
}
