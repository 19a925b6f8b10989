//! What [`Lens::open`](crate::Lens::open) returns.

use crate::mistaken::Mistake;
use crate::{Data, Detail, Diagnostic, Error, Instruction, Report, elf};
use std::ops::RangeInclusive;

/// An assembled source.
pub struct Program {
    pub(crate) assembled: asmlens_core::Program,
    pub(crate) mistake: Option<Mistake>,
}

impl Program {
    pub fn report(&mut self, detail: Detail) -> Report {
        self.assembled.report(detail, self.diagnostics())
    }

    /// An ELF file for a linker. If it lacks something that the source asks for, the diagnostics gain a warning.
    pub fn object(&mut self) -> Result<Vec<u8>, Error> {
        let refusal = |message: &str| Error(message.to_owned());
        let format = self
            .assembled
            .isa
            .elf(self.assembled.state.features)
            .ok_or_else(|| refusal("this target has no object files"))?;
        if !self.assembled.is_ok() {
            return Err(refusal("a source with errors has no object file"));
        }
        if self.assembled.is_linked() {
            return Err(refusal(
                "an object file is what a linker is given, so it cannot be made with the `link` option",
            ));
        }
        self.assembled.warn_of_dropped_directives();
        elf::write(&self.assembled, format).map_err(|error| Error(error.to_string()))
    }

    /// The source, with every kind of line ending made a line feed.
    pub fn source(&self) -> &str {
        self.assembled.object.sources.written()
    }

    pub fn is_ok(&self) -> bool {
        self.assembled.is_ok()
    }

    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        self.mistake.iter().fold(self.assembled.diagnostics(), |diagnostics, mistake| mistake.told_among(diagnostics))
    }

    pub fn instructions(&mut self, lines: RangeInclusive<u32>, detail: Detail) -> Vec<Instruction> {
        self.assembled.instructions(lines, detail)
    }

    pub fn data(&self, lines: RangeInclusive<u32>) -> Vec<Data> {
        self.assembled.data(lines)
    }

    /// Decodes bytes as if they stood in the place of a line's first instruction: in its mode, syntax and block.
    pub fn disassemble_at(&self, line: u32, bytes: &[u8], detail: Detail) -> Report {
        self.assembled.disassemble_at(line, bytes, detail)
    }

    /// The plainest text of bytes that are one instruction, read in the same way. Where one form has several
    /// encodings of an instruction, such as with a wider displacement, this is the same for all of them.
    pub fn meaning_at(&self, line: u32, bytes: &[u8]) -> Option<String> {
        self.assembled.meaning_at(line, bytes)
    }
}
