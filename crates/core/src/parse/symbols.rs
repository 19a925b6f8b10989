//! The symbol table.
//!
//! A name that is set again, like a numeric label, gets a new symbol. Each definition bears the time of its
//! statement, so an earlier statement can be read again and see just what it saw at first.

use super::{Node, Span, Value};
use crate::names::{Name, NameMap, NameSet};
use asmlens_tables::{Id, Word};
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SymbolId(pub(super) NonZeroU32);

impl SymbolId {
    /// They count up from 0.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// A place in a section, whose offset is only known once the gaps before it have their sizes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Location {
    pub section: u32,
    pub gaps_before: u32,
    pub fixed_before: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Definition {
    Undefined,
    Label(Location),
    Equals(Value),
    Common { size: u64, alignment: u32 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Binding {
    #[default]
    Unstated,
    Local,
    Global,
    Weak,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SymbolKind {
    #[default]
    Plain,
    Function,
    IndirectFunction,
    Object,
    ThreadLocal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Visibility {
    #[default]
    Default,
    Internal,
    Hidden,
    Protected,
}

#[derive(Clone, Copy, PartialEq)]
enum Naming {
    Anonymous,
    Temporary,
    Lasting,
}

pub struct Symbol {
    /// Absent for a place that only the assembler names, such as `.`.
    name: Option<Name>,
    naming: Naming,
    pub definition: Definition,
    pub binding: Binding,
    pub kind: SymbolKind,
    pub visibility: Visibility,
    pub size: Option<Value>,
    /// It was defined where functions have odd addresses.
    pub is_in_odd_code: bool,
    /// Where in the source it is defined or, failing that, first declared.
    pub span: Option<Span>,
    /// A fixup leaves it to the linker.
    pub is_needed: bool,
    defined_at: u32,
}

/// Each time that a name was given to a register, or taken away.
type AliasHistory = Vec<(u32, Option<Id<Word>>)>;

#[derive(Clone, Copy, Default)]
struct Versions {
    first: Option<SymbolId>,
    /// Its index among the lists of later versions, if there are any.
    later: Option<NonZeroU32>,
}

#[derive(Default)]
pub struct Symbols {
    /// The time of the statement being read.
    pub now: u32,
    /// Goes up whenever an expression names a symbol.
    pub uses: u32,
    /// By name in lower case.
    register_aliases: NameMap<AliasHistory>,
    /// Constants that an earlier reading found further down, and the times of the statements that have needed one.
    pub foreseen: NameMap<i64>,
    pub foreseeing: Vec<u32>,
    names: NameSet,
    /// By name.
    versions: Vec<Versions>,
    later: Vec<Vec<SymbolId>>,
    symbols: Vec<Symbol>,
    pub(super) nodes: Vec<Node>,
}

impl Symbol {
    pub fn is_global(&self) -> bool {
        matches!(self.binding, Binding::Global | Binding::Weak)
    }

    pub fn is_odd(&self) -> bool {
        self.is_in_odd_code && self.kind == SymbolKind::Function
    }

    /// A numeric label, or a place with no name.
    pub fn is_anonymous(&self) -> bool {
        self.naming == Naming::Anonymous
    }

    /// An object file does not list it.
    pub fn is_temporary(&self) -> bool {
        self.naming != Naming::Lasting
    }
}

impl Symbols {
    fn add(&mut self, name: Option<Name>) -> SymbolId {
        let naming = match name.map(|name| self.names[name].as_bytes()) {
            None | Some([b'0'..=b'9', ..]) => Naming::Anonymous,
            Some([b'.', b'L', ..] | [b'$', ..]) => Naming::Temporary,
            Some(_) => Naming::Lasting,
        };
        let (binding, kind, visibility) = Default::default();
        let (definition, defined_at) = (Definition::Undefined, NEVER);
        self.symbols.push(Symbol {
            name,
            naming,
            definition,
            binding,
            kind,
            visibility,
            size: None,
            is_in_odd_code: false,
            span: None,
            is_needed: false,
            defined_at,
        });
        SymbolId(NonZeroU32::MIN.saturating_add(self.symbols.len() as u32 - 1))
    }

    fn add_version(&mut self, name: Name) -> SymbolId {
        let id = self.add(Some(name));
        self.versions.resize(self.versions.len().max(name.index() + 1), Versions::default());
        let versions = &mut self.versions[name.index()];
        if *versions.first.get_or_insert(id) != id {
            let list = versions.later.get_or_insert(NonZeroU32::MIN.saturating_add(self.later.len() as u32)).get();
            self.later.resize(self.later.len().max(list as usize), Vec::new());
            self.later[list as usize - 1].push(id);
        }
        id
    }

    /// The first symbol of a name, and the others.
    fn versions(&self, name: Name) -> Option<(SymbolId, &[SymbolId])> {
        let Versions { first, later } = *self.versions.get(name.index())?;
        Some((first?, later.map_or(&[], |list| &self.later[list.get() as usize - 1])))
    }

    /// The name's last definition before now, and the one after that.
    fn around(&self, name: Name) -> (Option<SymbolId>, Option<SymbolId>) {
        match self.versions(name) {
            None => (None, None),
            Some((first, _)) if self[first].defined_at > self.now => (None, Some(first)),
            Some((first, later)) => {
                let past = later.partition_point(|&id| self[id].defined_at <= self.now);
                (Some(later[..past].last().copied().unwrap_or(first)), later.get(past).copied())
            }
        }
    }

    pub fn name(&self, id: SymbolId) -> Option<&str> {
        self[id].name.map(|name| &self.names[name])
    }

    /// The symbol that the name means now, defined or not.
    pub fn named(&mut self, name: &str) -> SymbolId {
        let name = self.names.intern(name);
        let (past, next) = self.around(name);
        past.or(next).unwrap_or_else(|| self.add_version(name))
    }

    pub fn previous(&self, name: &str) -> Option<SymbolId> {
        self.around(self.names.find(name)?).0
    }

    /// The symbol that the name's next definition will define.
    pub fn next(&mut self, name: &str) -> SymbolId {
        let name = self.names.intern(name);
        self.around(name).1.unwrap_or_else(|| self.add_version(name))
    }

    /// What `.` stands for.
    pub fn anonymous(&mut self, location: Location) -> SymbolId {
        let id = self.add(None);
        self.define(id, Definition::Label(location));
        id
    }

    /// A label on a pseudo-instruction's first instruction, for a later one to refer to.
    pub fn statement_label(&mut self, location: Location) -> SymbolId {
        let name = self.names.intern(".Lfirst");
        let id = self.add(Some(name));
        self.define(id, Definition::Label(location));
        id
    }

    pub fn define(&mut self, id: SymbolId, definition: Definition) {
        (self[id].definition, self[id].defined_at) = (definition, self.now);
    }

    /// Its definition, if that has been read by now.
    #[inline]
    pub fn definition(&self, id: SymbolId) -> Definition {
        if self[id].defined_at <= self.now { self[id].definition } else { Definition::Undefined }
    }

    /// The value that it will be given, if the statement being read may look ahead for that.
    pub fn foresee(&self, id: SymbolId) -> Option<i64> {
        self.foreseeing.binary_search(&self.now).ok()?;
        self.foreseen.get(self.name(id)?).copied()
    }

    pub fn set_register_alias(&mut self, name: &str, register: Option<Id<Word>>) {
        self.register_aliases.get_or_insert_with(&name.to_ascii_lowercase(), Vec::new).push((self.now, register));
    }

    #[inline]
    pub fn has_register_aliases(&self) -> bool {
        !self.register_aliases.is_empty()
    }

    pub fn register_alias(&self, name: &str) -> Option<Id<Word>> {
        let history = self.register_aliases.get(&name.to_ascii_lowercase())?;
        history[..history.partition_point(|&(time, _)| time <= self.now)].last()?.1
    }

    /// Moves the time past every statement.
    pub fn see_all(&mut self) {
        self.now = NEVER - 1;
    }

    /// Those that a relocation names, and of the rest each name's last, if it is defined or declared and not temporary.
    pub fn in_object_file(&self) -> impl Iterator<Item = SymbolId> {
        let is_last =
            |id, name| self.versions(name).is_some_and(|(first, later)| *later.last().unwrap_or(&first) == id);
        (1..=self.symbols.len() as u32).filter_map(NonZeroU32::new).map(SymbolId).filter(move |&id| {
            let symbol = &self[id];
            symbol.is_needed
                || !symbol.is_temporary() && symbol.span.is_some() && symbol.name.is_some_and(|name| is_last(id, name))
        })
    }
}

impl Index<SymbolId> for Symbols {
    type Output = Symbol;
    fn index(&self, id: SymbolId) -> &Symbol {
        &self.symbols[id.index()]
    }
}

impl IndexMut<SymbolId> for Symbols {
    fn index_mut(&mut self, id: SymbolId) -> &mut Symbol {
        &mut self.symbols[id.index()]
    }
}
