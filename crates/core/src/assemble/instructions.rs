//! An instruction statement to bytes, and the literal pools that some of them fill.

use super::*;
use crate::encode::encode;
use crate::explain;
use crate::instruction::Instruction;
use crate::parse::{Node, Operand, Pending, SymbolId, Value};
use crate::select::rewrite;

/// A value that waits for its section's next pool.
pub struct Literal {
    section: u32,
    label: SymbolId,
    size: u8,
    pending: Pending,
    asked_by: (u32, Span),
}

impl Assembler<'_> {
    pub(super) fn instruction(&mut self, reader: &mut Reader) -> Done {
        let input = Input { text: reader.text, tokens: reader.tokens, state: &self.state, here: reader.here };
        let found = match self.selector.select(input, reader.symbols) {
            Ok(found) => found,
            Err(failure) => {
                let problem = explain::failure(self.isa, failure, &self.selector.line, input, reader.symbols);
                self.report(problem);
                self.state.advance(self.isa, None);
                return Ok(());
            }
        };
        self.require_bytes()?;

        if let Some(message) = found.warning {
            self.report(Problem::warning(self.current.1.fault(self.isa.text(message))));
        }
        if !self.selector.line.prefixes.is_empty()
            && let Some((framer, instruction)) = self.isa.framer().zip(self.selector.instructions().last())
            && let Some(message) = framer.doubt(self.isa, instruction)
        {
            self.report(Problem::warning(self.current.1.fault(message)));
        }
        if let Some(fault) = self.selector.line.warning.take() {
            self.report(Problem::lenient(fault));
        }
        if let Some(span) = found.register_symbol {
            self.object.register_symbols.push((self.current.0, span));
        }
        let statement = self.record(StatementKind::Instruction, reader.symbols);
        for ordinal in 0..self.selector.instructions().len() {
            let mut instruction = std::mem::take(&mut self.selector.instructions()[ordinal]);
            let placed = self.place(&mut instruction, statement, ordinal as u8, reader.symbols);
            self.selector.instructions()[ordinal] = instruction;
            placed?;
        }
        let before = found.lenience.map(|reason| (reason, self.state.clone()));
        self.state.advance(self.isa, self.selector.instructions().first());
        if let Some((reason, state)) = before {
            self.report_lenience(reason, &state, reader);
        }
        Ok(())
    }

    fn report_lenience(&mut self, reason: &str, state: &State, reader: &mut Reader) {
        let Self { isa, scanner, .. } = *self;
        let mut stage = explain::Stage { isa, scanner, selector: self.selector, state, here: reader.here };
        let standard = stage.standard_spelling(reader.text, reader.tokens, reader.symbols);
        let advice = standard.as_ref().map(|text| format!("; the standard spelling is `{text}`")).unwrap_or_default();
        let mut problem = Problem::lenient(self.current.1.fault(format!("{reason}{advice}")));
        problem.repairs.extend(standard.map(|text| Repair::replace(self.current.1, text)));
        self.report(problem);
    }

    #[inline]
    fn place(&mut self, instruction: &mut Instruction, statement: u32, ordinal: u8, symbols: &mut Symbols) -> Done {
        let isa = self.isa;
        if instruction.open_fields().next().is_some() {
            self.pool_literals(instruction, symbols);
            let (at, instructions) = (self.here(), self.object.store.keep(std::slice::from_ref(instruction)));
            let section = self.section();
            section.patches.push(Patch { subject: Subject::Code { instructions, ordinal }, at, statement });
            if rewrite::may_relax(isa, instruction) {
                section.add_gap(GapKind::Code(section.patches.len() as u32 - 1), instruction.size(isa), statement);
                return Ok(());
            }
        }
        self.emit(&encode(isa, instruction, &mut ()))
    }

    /// Puts each pooled operand's value in the pool, and its label in the instruction.
    fn pool_literals(&mut self, instruction: &mut Instruction, symbols: &mut Symbols) {
        let pooled = instruction.open_fields().find(|&(_, class, _)| self.isa[class].pool != 0);
        let Some((_, class, pending)) = pooled else { return };
        let (section, size) = (self.section.0, self.isa[class].pool);
        let is_same = |literal: &&Literal| {
            (literal.section, literal.size, literal.pending.operator) == (section, size, pending.operator)
                && match (symbols.node(literal.pending.expression), symbols.node(pending.expression)) {
                    (Node::Number(a), Node::Number(b)) => a == b,
                    (Node::Symbol(a), Node::Symbol(b)) => a == b,
                    _ => false,
                }
        };
        let label = self.pools.iter().find(is_same).map(|literal| literal.label).unwrap_or_else(|| {
            let label = symbols.next(&format!(".Lliteral{}", self.object.statements.len()));
            self.pools.push(Literal { section, label, size, pending, asked_by: self.current });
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
        for literal in self.pools.extract_if(.., |literal| literal.section == section).collect::<Vec<_>>() {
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
        while let Some(literal) = self.pools.first() {
            self.section.0 = literal.section;
            self.flush_pool(symbols);
        }
    }
}
