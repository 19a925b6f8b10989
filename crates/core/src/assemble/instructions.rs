//! An instruction statement to bytes.

use super::*;
use crate::encode::encode;
use crate::explain;
use crate::instruction::Instruction;
use crate::select::{Match, rewrite};

impl Assembler<'_> {
    pub(super) fn instruction(&mut self, reader: &mut Reader) -> Done {
        if let Some(pinned) = self.setup.pinned_at(self.current) {
            self.record(StatementKind::Listed, reader.symbols);
            self.state.advance(self.isa, None);
            return self.emit(pinned);
        }
        let Some(branch) = self.split_branch(reader) else { return self.select_and_place(reader) };
        let (mut known, reports) = (std::mem::take(&mut self.spare), self.object.problems.reports_so_far());
        let done = if self.recall_branch(branch, reader.symbols, &mut known) {
            self.require_bytes()?;
            let statement = self.record(StatementKind::Instruction, reader.symbols);
            self.place(&mut known, statement, 0, reader.symbols)
        } else {
            self.select_and_place(reader)?;
            if self.object.problems.reports_so_far() == reports && !self.selector.line.is_loose {
                self.remember_branch(branch, reader.symbols);
            }
            Ok(())
        };
        self.spare = known;
        done
    }

    fn select_and_place(&mut self, reader: &mut Reader) -> Done {
        let input = Input { text: reader.text, tokens: reader.tokens, state: &self.state, here: reader.here };
        let uses = reader.symbols.uses;
        let found = match self.selector.select(input, reader.symbols) {
            Ok(found) => found,
            Err(_) if self.starts_to_foresee(reader) => return self.select_and_place(reader),
            Err(_) if self.opens_implied_block(reader) => {
                self.select_and_place(reader)?;
                // Its bytes alone would lack the opener.
                self.repeatable_from = None;
                return Ok(());
            }
            Err(failure) => {
                let input = Input { text: reader.text, tokens: reader.tokens, state: &self.state, here: reader.here };
                let problem = match self.setup.is_trial {
                    true => Problem::error(self.current.1.fault("")),
                    false => explain::failure(self.isa, failure, &self.selector.line, input, reader.symbols),
                };
                self.report(problem);
                self.state.advance(self.isa, None);
                return Ok(());
            }
        };
        self.require_bytes()?;

        self.report_doubts(found, reader);

        if self.selector.instructions().iter().all(|instruction| instruction.open_fields().next().is_none()) {
            let is_repeatable = reader.symbols.uses == uses && !self.selector.line.is_loose;
            self.repeatable_from = Some(self.section().bytes.len()).filter(|_| is_repeatable);
            self.record_finished(reader.symbols);
            for ordinal in 0..self.selector.instructions().len() {
                let code = encode(self.isa, &self.selector.instructions()[ordinal], &mut ());
                self.emit(&code)?;
            }
        } else {
            let statement = self.record(StatementKind::Instruction, reader.symbols);
            for ordinal in 0..self.selector.instructions().len() {
                let mut instruction = std::mem::take(&mut self.selector.instructions()[ordinal]);
                let placed = self.place(&mut instruction, statement, ordinal as u8, reader.symbols);
                self.selector.instructions()[ordinal] = instruction;
                placed?;
            }
        }
        let before = found.lenience.map(|reason| (reason, self.state.clone()));
        self.state.advance(self.isa, self.selector.instructions().first());
        if let Some((reason, state)) = before {
            self.report_lenience(reason, &state, reader);
        }
        Ok(())
    }

    #[inline]
    fn report_doubts(&mut self, found: Match, reader: &Reader) {
        let span = self.current.1;
        if let Some(message) = found.warning {
            self.report(Problem::warning(span.fault(message)));
        }
        if !self.selector.line.prefixes.is_empty()
            && let Some((framer, instruction)) = self.isa.framer().zip(self.selector.instructions().last())
            && let Some(message) = framer.doubt(self.isa, instruction)
        {
            self.report(Problem::warning(span.fault(message)));
        }
        if let Some(fault) = self.selector.line.warning.take() {
            self.report(Problem::lenient(fault));
        }
        if let Some(span) = found.register_symbol {
            self.object.register_symbols.push((self.current.0, span));
        } else if self.selector.line.is_loose && self.isa.dialect(self.state.features).is_none() {
            let standard = self.selector.line.tightened(self.isa, reader.text);
            let message =
                format!("the standard spelling has commas between operands, and registers in lower case: `{standard}`");
            let repairs = vec![Repair::replace(span, standard)];
            self.report(Problem { repairs, ..Problem::habit("loose", span.fault(message)) });
        }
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
        if instruction.open_fields().next().is_none() {
            return self.emit(&encode(isa, instruction, &mut ()));
        }
        self.pool_literals(instruction, symbols);
        let (at, instructions) = (self.here(), self.object.store.keep(std::slice::from_ref(instruction)));
        let (section, size) = (self.section(), instruction.size(isa));
        section.patches.push(Patch { subject: Subject::Code { instructions, ordinal }, at, statement });
        if rewrite::may_relax(isa, instruction) {
            section.add_gap(GapKind::Code(section.patches.len() as u32 - 1), size, statement);
            return Ok(());
        }
        // Layout encodes it, once it has all its values.
        self.emit(&[0; 32][..size as usize])
    }
}
