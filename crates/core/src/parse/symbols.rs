//! Symbols, and the expressions that wait for them.
//!
//! A name that is set again, like a numeric label, gets a new symbol. Each definition bears the time of its
//! statement, so an earlier statement can be read again and see just what it saw at first.

use super::{Span, Value};
use asmlens_tables::{Id, Word};
use rustc_hash::FxHashMap;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SymbolId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Expression(NonZeroU32);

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
    Common { size: u64, alignment: u64 },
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

pub struct Symbol {
    /// Absent for a place that only the assembler names, such as `.`.
    pub name: Option<Rc<str>>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    BitOr,
    BitXor,
    BitAnd,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Node {
    Number(i64),
    Symbol(SymbolId),
    Binary(Binary, Expression, Expression),
}

/// Each time that a name was given to a register, or taken away.
type AliasHistory = Vec<(u32, Option<Id<Word>>)>;

struct Versions {
    first: SymbolId,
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
    register_aliases: FxHashMap<String, AliasHistory>,
    /// Constants that an earlier reading found further down, and the times of the statements that have needed one.
    pub foreseen: FxHashMap<Rc<str>, i64>,
    pub foreseeing: Vec<u32>,
    statement_label: Option<Rc<str>>,
    by_name: FxHashMap<Rc<str>, Versions>,
    later: Vec<Vec<SymbolId>>,
    symbols: Vec<Symbol>,
    nodes: Vec<Node>,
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
        self.name.as_ref().is_none_or(|name| name.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// An object file does not list it.
    pub fn is_temporary(&self) -> bool {
        self.is_anonymous() || self.name.as_ref().is_some_and(|name| name.starts_with(".L") || name.starts_with('$'))
    }
}

impl Symbols {
    fn add(&mut self, name: Option<Rc<str>>) -> SymbolId {
        let (binding, kind, visibility) = Default::default();
        let (definition, defined_at) = (Definition::Undefined, NEVER);
        self.symbols.push(Symbol {
            name,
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
        SymbolId(self.symbols.len() as u32 - 1)
    }

    fn add_version(&mut self, name: &str) -> SymbolId {
        let Some(versions) = self.by_name.get_mut(name) else {
            let name: Rc<str> = name.into();
            let first = self.add(Some(name.clone()));
            self.by_name.insert(name, Versions { first, later: None });
            return first;
        };
        let (first, list) =
            (versions.first, *versions.later.get_or_insert(NonZeroU32::MIN.saturating_add(self.later.len() as u32)));
        self.later.resize(self.later.len().max(list.get() as usize), Vec::new());
        let id = self.add(self[first].name.clone());
        self.later[list.get() as usize - 1].push(id);
        id
    }

    fn later_of(&self, versions: &Versions) -> &[SymbolId] {
        versions.later.map_or(&[], |list| &self.later[list.get() as usize - 1])
    }

    /// The name's last definition before now, and the one after that.
    fn around(&self, name: &str) -> (Option<SymbolId>, Option<SymbolId>) {
        match self.by_name.get(name) {
            None => (None, None),
            Some(versions) if self[versions.first].defined_at > self.now => (None, Some(versions.first)),
            Some(versions) => {
                let later = self.later_of(versions);
                let past = later.partition_point(|&id| self[id].defined_at <= self.now);
                (Some(later[..past].last().copied().unwrap_or(versions.first)), later.get(past).copied())
            }
        }
    }

    /// The symbol that the name means now, defined or not.
    pub fn named(&mut self, name: &str) -> SymbolId {
        let (past, next) = self.around(name);
        past.or(next).unwrap_or_else(|| self.add_version(name))
    }

    pub fn previous(&self, name: &str) -> Option<SymbolId> {
        self.around(name).0
    }

    /// The symbol that the name's next definition will define.
    pub fn next(&mut self, name: &str) -> SymbolId {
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
        let id = self.anonymous(location);
        self[id].name = Some(self.statement_label.get_or_insert_with(|| ".Lfirst".into()).clone());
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
        self.foreseen.get(self[id].name.as_ref()?).copied()
    }

    pub fn set_register_alias(&mut self, name: &str, register: Option<Id<Word>>) {
        self.register_aliases.entry(name.to_ascii_lowercase()).or_default().push((self.now, register));
    }

    pub fn register_alias(&self, name: &str) -> Option<Id<Word>> {
        let history =
            (!self.register_aliases.is_empty()).then(|| self.register_aliases.get(&name.to_ascii_lowercase()))??;
        history[..history.partition_point(|&(time, _)| time <= self.now)].last()?.1
    }

    /// Moves the time past every statement.
    pub fn see_all(&mut self) {
        self.now = NEVER - 1;
    }

    pub fn expression(&mut self, node: Node) -> Expression {
        self.nodes.push(node);
        Expression(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32 - 1))
    }

    pub fn as_expression(&mut self, value: Value) -> Expression {
        match value {
            Value::Known(number) => self.expression(Node::Number(number)),
            Value::Open(expression) => expression,
        }
    }

    pub fn node(&self, expression: Expression) -> Node {
        self.nodes[expression.0.get() as usize - 1]
    }

    /// Those that a relocation names, and of the rest each name's last, if it is defined or declared and not temporary.
    pub fn in_object_file(&self) -> impl Iterator<Item = SymbolId> {
        let is_last = |id, name: &str| {
            self.by_name
                .get(name)
                .is_some_and(|versions| self.later_of(versions).last().unwrap_or(&versions.first) == &id)
        };
        (0..self.symbols.len() as u32).map(SymbolId).filter(move |&id| {
            let symbol = &self[id];
            symbol.is_needed
                || !symbol.is_temporary()
                    && symbol.span.is_some()
                    && symbol.name.as_ref().is_some_and(|name| is_last(id, name))
        })
    }
}

impl Index<SymbolId> for Symbols {
    type Output = Symbol;
    fn index(&self, id: SymbolId) -> &Symbol {
        &self.symbols[id.0 as usize]
    }
}

impl IndexMut<SymbolId> for Symbols {
    fn index_mut(&mut self, id: SymbolId) -> &mut Symbol {
        &mut self.symbols[id.0 as usize]
    }
}
