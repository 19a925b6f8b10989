//! Literal pools: constants that an instruction loads from nearby, as it cannot hold them.

use super::*;
use crate::names::{Digest, Directory};
use crate::parse::{Node, Operand, Pending, SymbolId, Value};

/// One section's.
#[derive(Default)]
pub struct Pool {
    waiting: Vec<Literal>,
    directory: Directory,
}

/// A value that waits for its section's next pool.
struct Literal {
    label: SymbolId,
    size: u8,
    pending: Pending,
    asked_by: (u32, Span),
}

impl Assembler<'_> {
    /// If one of the selector's instructions has a pooled operand, puts its value in the pool and a label in its place.
    pub(super) fn pool_literal(&mut self, ordinal: usize, symbols: &mut Symbols) {
        let instruction = &mut self.selector.instructions()[ordinal];
        let pooled = instruction.open_fields().find(|&(_, class, _)| self.isa[class].pool != 0);
        let Some((_, class, pending)) = pooled else { return };
        self.pools.resize_with(self.object.sections.len(), Pool::default);
        let (pool, size) = (&mut self.pools[self.section.0 as usize], self.isa[class].pool);
        // A number or a symbol is pooled once for each size and operator.
        let key = |size, pending: Pending| (size, pending.operator, symbols.node(pending.expression));
        let (own, known) =
            (key(size, pending), |index: usize| key(pool.waiting[index].size, pool.waiting[index].pending));
        let is_term = !matches!(own.2, Node::Binary(..));
        // The others are never looked for, and must not all collide.
        let digest = if is_term { Digest::of(own) } else { Digest::of(pending.expression) };
        let index = pool.directory.find(digest, |index| is_term && known(index) == own).unwrap_or_else(|| {
            let label = symbols.next(&format!(".Lliteral{}", self.object.statements.len()));
            pool.waiting.push(Literal { label, size, pending, asked_by: self.current });
            pool.directory.enter(digest)
        });
        let label = pool.waiting[index].label;
        let address = Pending { expression: symbols.expression(Node::Symbol(label)), operator: None };
        instruction
            .fields
            .iter_mut()
            .filter(|field| field.pending == Some(pending))
            .for_each(|field| field.pending = Some(address));
    }

    /// Each literal is listed against the line that first asked for it.
    pub(super) fn flush_pool(&mut self, symbols: &mut Symbols) {
        let (pool, current) = (self.pools.get_mut(self.section.0 as usize).map(std::mem::take), self.current);
        for literal in pool.unwrap_or_default().waiting {
            self.current = literal.asked_by;
            self.align(literal.size.into(), Some(Fill { value: 0, size: 1 }), u64::MAX, symbols);
            symbols.define(literal.label, Definition::Label(self.here()));
            let mut operand = Operand::from(literal.pending);
            if let Node::Number(number) = symbols.node(literal.pending.expression) {
                operand.value = Value::Known(number);
            }
            let statement = self.record(StatementKind::Data, symbols);
            if let Err(fault) = self.datum(operand, literal.size, self.current.1, statement, symbols) {
                self.report(Problem::error(fault));
            }
        }
        self.current = current;
    }

    pub(super) fn flush_all_pools(&mut self, symbols: &mut Symbols) {
        symbols.now += 1;
        for section in 0..self.pools.len() as u32 {
            self.section.0 = section;
            self.flush_pool(symbols);
        }
    }
}
