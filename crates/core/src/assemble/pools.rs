//! Literal pools: constants that an instruction loads from nearby, as it cannot hold them.

use super::*;
use crate::instruction::Instruction;
use crate::parse::{Node, Operand, Pending, SymbolId, Value};
use asmlens_tables::Id;

#[derive(Default)]
pub struct Pools {
    waiting: Vec<Literal>,
    /// A number or a symbol is pooled once for each section, size and operator.
    labels: FxHashMap<(u32, u8, Option<usize>, Node), SymbolId>,
}

/// A value that waits for its section's next pool.
struct Literal {
    section: u32,
    label: SymbolId,
    size: u8,
    pending: Pending,
    asked_by: (u32, Span),
}

impl Assembler<'_> {
    /// Puts each pooled operand's value in the pool, and its label in the instruction.
    pub(super) fn pool_literals(&mut self, instruction: &mut Instruction, symbols: &mut Symbols) {
        let pooled = instruction.open_fields().find(|&(_, class, _)| self.isa[class].pool != 0);
        let Some((_, class, pending)) = pooled else { return };
        let (section, size) = (self.section.0, self.isa[class].pool);
        let term = match symbols.node(pending.expression) {
            Node::Binary(..) => None,
            term => Some((section, size, pending.operator.map(Id::index), term)),
        };
        let label = term.and_then(|term| self.pools.labels.get(&term).copied()).unwrap_or_else(|| {
            let label = symbols.next(&format!(".Lliteral{}", self.object.statements.len()));
            self.pools.waiting.push(Literal { section, label, size, pending, asked_by: self.current });
            self.pools.labels.extend(term.map(|term| (term, label)));
            label
        });
        let address = Pending { expression: symbols.expression(Node::Symbol(label)), operator: None };
        instruction
            .fields
            .iter_mut()
            .filter(|field| field.pending == Some(pending))
            .for_each(|field| field.pending = Some(address));
    }

    /// Each literal is listed against the line that first asked for it.
    pub(super) fn flush_pool(&mut self, symbols: &mut Symbols) {
        let (section, current) = (self.section.0, self.current);
        self.pools.labels.retain(|&(own, ..), _| own != section);
        self.pools.labels.shrink_to_fit();
        for literal in self.pools.waiting.extract_if(.., |literal| literal.section == section).collect::<Vec<_>>() {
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
        while let Some(literal) = self.pools.waiting.first() {
            self.section.0 = literal.section;
            self.flush_pool(symbols);
        }
    }
}
