//! What the pass over the source leaves for layout: bytes, gaps of unknown size, and bits left open.

use super::{Expansion, Origin, Problem, Problems, Sources, Store};
use crate::State;
use crate::parse::{Expression, Location, Pending, Span, SymbolId, Value};
use asmlens_tables::{Features, Id};
use std::ops::Range;

pub struct Object {
    pub sources: Sources,
    pub problems: Problems,
    /// `.text` is the first.
    pub sections: Vec<Section>,
    pub statements: Vec<Statement>,
    pub states: Vec<State>,
    pub store: Store,
    /// Symbols that are spelled like registers, which deserve a warning unless they get defined.
    pub register_symbols: Vec<(u32, Span)>,
    /// Symbols that were still undefined when an instruction that names them failed.
    pub awaited: Vec<SymbolId>,
    /// The address of `.text`, where the source gives it in the place of a linker.
    pub origin: Option<i64>,
    /// The first directive for unwinding or debugging, none of which leaves anything in an object file.
    pub first_dropped: Option<Span>,
    /// The bytes in all sections, gaps aside.
    pub fixed_bytes: u64,
}

/// Enough to read a statement again.
#[derive(Clone, Copy)]
pub struct Statement {
    pub kind: StatementKind,
    pub text: u32,
    pub span: Span,
    pub time: u32,
    pub state: u32,
    pub at: Location,
}

#[derive(Clone, Copy, PartialEq)]
pub enum StatementKind {
    Instruction,
    /// An instruction that has the bytes that a listing gives for it, and not those of its text.
    Listed,
    Data,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct SectionFlags {
    pub is_allocated: bool,
    pub is_writable: bool,
    pub is_code: bool,
    pub is_merged: bool,
    pub has_strings: bool,
    pub is_thread_local: bool,
    /// It takes space at run time, but none in the file.
    pub is_reserved: bool,
}

#[derive(Default)]
pub struct Section {
    pub name: String,
    pub flags: SectionFlags,
    /// Its type, as `.section` names it, if that is given.
    pub kind: Option<String>,
    pub entry_size: u64,
    pub alignment: u64,
    pub address: i64,
    /// Its bytes, less the gaps until layout fills them in.
    pub bytes: Vec<u8>,
    pub gaps: Vec<Gap>,
    /// In order of place.
    pub patches: Vec<Patch>,
    pub size: u32,
    pub lag: Lag,
}

/// While layout follows a chain of growth: what the totals of the gaps from one on still lack.
#[derive(Clone, Copy, Default)]
pub struct Lag {
    pub from: u32,
    pub bytes: u32,
}

pub struct Gap {
    pub kind: GapKind,
    pub fixed_before: u32,
    pub size: u32,
    /// The sizes of this gap and all before it.
    pub total: u32,
    pub statement: u32,
}

pub enum GapKind {
    /// An instruction that may be relaxed, by its index among the section's patches.
    Code(u32),
    /// Boxed, so that the far commoner gaps for code stay small.
    Space(Box<Space>),
}

#[derive(Clone, Copy)]
pub enum Space {
    /// With no fill, code is padded with instructions that do nothing.
    Align {
        alignment: u64,
        fill: Option<Fill>,
        most: u64,
    },
    Origin {
        target: Value,
        fill: Fill,
    },
    Repeat {
        count: Value,
        fill: Fill,
    },
    Leb {
        value: Expression,
        is_signed: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Fill {
    pub value: i64,
    pub size: u8,
}

pub struct Patch {
    pub subject: Patched,
    pub at: Location,
    pub statement: u32,
}

pub enum Patched {
    Datum {
        size: u8,
        pending: Pending,
        span: Span,
    },
    /// What the statement's `ordinal`th instruction has come to, in the [`Store`].
    Code {
        instructions: Range<u32>,
        ordinal: u8,
    },
    Relocation(Box<Request>),
}

/// A relocation that `.reloc` asks for by name.
#[derive(Clone, Copy)]
pub struct Request {
    pub kind: Id<asmlens_tables::Relocation>,
    pub place: Value,
    pub target: Value,
}

impl From<Space> for GapKind {
    fn from(space: Space) -> Self {
        Self::Space(Box::new(space))
    }
}

impl Gap {
    #[inline]
    pub fn space(&self) -> Option<Space> {
        if let GapKind::Space(space) = &self.kind { Some(**space) } else { None }
    }
}

impl Section {
    #[inline]
    pub fn offset_of(&self, location: Location) -> u32 {
        let total = |last: u32| {
            self.gaps[last as usize].total.wrapping_add(if last >= self.lag.from { self.lag.bytes } else { 0 })
        };
        location.fixed_before + location.gaps_before.checked_sub(1).map_or(0, total)
    }

    pub fn add_gap(&mut self, kind: GapKind, size: u32, statement: u32) {
        self.gaps.push(Gap { kind, fixed_before: self.bytes.len() as u32, size, total: 0, statement });
    }
}

impl Object {
    pub fn new(sources: Sources, is_strict: bool) -> Self {
        let flags = SectionFlags { is_allocated: true, is_code: true, ..SectionFlags::default() };
        Self {
            sources,
            problems: Problems::new(is_strict),
            sections: vec![Section { name: ".text".to_owned(), flags, alignment: 4, ..Section::default() }],
            statements: Vec::new(),
            states: Vec::new(),
            store: Store::default(),
            register_symbols: Vec::new(),
            awaited: Vec::new(),
            origin: None,
            first_dropped: None,
            fixed_bytes: 0,
        }
    }

    #[inline]
    pub fn end_of(&self, section: u32) -> Location {
        let own = &self.sections[section as usize];
        Location { section, gaps_before: own.gaps.len() as u32, fixed_before: own.bytes.len() as u32 }
    }

    #[inline]
    pub fn offset_of(&self, location: Location) -> u32 {
        self.sections[location.section as usize].offset_of(location)
    }

    pub fn features_of(&self, statement: u32) -> Features {
        self.states[self.statements[statement as usize].state as usize].features
    }

    /// Keeps a problem whose spans are in the text with this number.
    pub fn report(&mut self, text: u32, mut problem: Problem) {
        if let Some(Expansion { text, name, origin, call }) = self.sources.expansion(text) {
            let line = problem.span.line_in(text);
            problem.notes.push(if *origin == Origin::File {
                let number = 1 + text[..problem.span.start as usize].matches('\n').count();
                format!("This is in line {number} of `{name}`: `{line}`.")
            } else {
                format!("This is in an expansion of `{name}`, which came to `{line}`.")
            });
            problem.repairs.retain(|repair| repair.edit.is_none());
            problem.span = *call;
        }
        self.problems.push(problem);
    }

    pub fn report_statement(&mut self, statement: u32, problem: impl FnOnce(Span) -> Problem) {
        let Statement { text, span, .. } = self.statements[statement as usize];
        self.report(text, problem(span));
    }
}
