//! Gives every gap its size, then settles or relocates every bit that was left open.

mod fill;
mod relax;
mod relocate;
mod resolve;
mod settle;
mod watch;

pub use fill::{integer_bytes, leb128};
pub use resolve::{Opening, Resolution, Resolver, Site, Trouble, Worked};
pub use settle::Settled;

use crate::Isa;
use crate::assemble::{Object, Patched};
use crate::instruction::Instruction;
use crate::parse::{SymbolId, Symbols};
use asmlens_report::Link;
use asmlens_tables::{self as tables, Id, RewriteKind};
use std::ops::Range;

/// What a relocation is against.
#[derive(Clone, Copy)]
pub enum Against {
    Symbol(SymbolId),
    Section(u32),
    Nothing,
}

#[derive(Clone, Copy)]
pub struct Relocation {
    pub kind: Id<tables::Relocation>,
    pub against: Against,
    pub addend: i64,
}

/// A relocation that the linker is left with.
pub struct Unresolved {
    pub relocation: Relocation,
    pub section: u32,
    pub offset: u32,
    pub statement: u32,
}

/// One step by which layout changed an instruction.
pub struct Relaxation {
    pub statement: u32,
    pub ordinal: u8,
    pub kind: RewriteKind,
    /// Both are in the object's store.
    pub from: u32,
    pub to: Range<u32>,
    pub cause: Trouble,
}

/// A fixup that could not be worked out. Its operand's span takes a replay to find.
pub struct Failed {
    pub statement: u32,
    pub credit: u16,
    pub message: String,
}

#[derive(Default)]
pub struct Outcome {
    pub relocations: Vec<Unresolved>,
    pub relaxations: Vec<Relaxation>,
    pub failures: Vec<Failed>,
}

/// A section's index, and that of one of its patches.
type PatchId = (usize, usize);

pub struct Layout<'a> {
    pub isa: &'static Isa,
    pub object: &'a mut Object,
    pub symbols: &'a mut Symbols,
    pub link: Option<&'a Link>,
    pub outcome: Outcome,
}

impl Layout<'_> {
    pub fn run(mut self) -> Outcome {
        self.symbols.see_all();
        self.size_gaps();
        self.fill_gaps();
        self.settle_patches();
        self.outcome
    }

    fn instructions_of(&self, (section, patch): PatchId) -> Range<u32> {
        match &self.object.sections[section].patches[patch].subject {
            Patched::Code { instructions, .. } => instructions.clone(),
            _ => 0..0,
        }
    }

    /// Puts other instructions in the place of one of a patch's, and notes the step.
    fn rewrite(
        &mut self,
        (section, patch): PatchId,
        from: u32,
        new: &[Instruction],
        cause: Trouble,
        kind: RewriteKind,
    ) {
        let patch = &mut self.object.sections[section].patches[patch];
        let Patched::Code { instructions, ordinal } = &mut patch.subject else { return };
        let place = from - instructions.start;
        *instructions = self.object.store.replace(self.isa, instructions.clone(), from, new);
        let to = instructions.start + place..instructions.start + place + new.len() as u32;
        self.outcome.relaxations.push(Relaxation {
            statement: patch.statement,
            ordinal: *ordinal,
            kind,
            from,
            to,
            cause,
        });
    }

    /// Relaxation sees the object as a linker will get it, so linking never changes a size.
    fn unlinked(&self) -> Resolver<'_> {
        Resolver { isa: self.isa, object: self.object, symbols: self.symbols, link: None }
    }
}
