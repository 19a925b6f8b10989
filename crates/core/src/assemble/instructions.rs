//! An instruction statement to bytes.

use super::*;
use crate::encode::encode;
use crate::explain;
use crate::parse::Expression;
use crate::select::Match;

impl Assembler<'_> {
    pub(super) fn instruction(&mut self, reader: &mut Reader) -> Done {
        if let Some(pinned) = self.setup.pinned_at(self.current) {
            self.record(StatementKind::Listed, reader.symbols);
            self.state.advance(self.isa, None);
            return self.emit(pinned);
        }
        let stem = self.stem(reader);
        if let Some((patterns, expression)) = stem.and_then(|stem| self.recall_recipe(stem, reader.symbols)) {
            self.require_bytes()?;
            let statement = self.record(StatementKind::Instruction, reader.symbols);
            let mut patterns = patterns.into_iter().enumerate();
            return patterns.try_for_each(|(ordinal, own)| self.place(own, Some(expression), statement, ordinal));
        }
        let (reports, uses) = (self.object.problems.reports_so_far(), reader.symbols.uses);
        let found = self.select(reader);
        // The opener of an implied block has just been a statement of its own.
        self.repeatable = None;
        let Some(found) = found else { return Ok(()) };
        self.require_bytes()?;
        self.report_doubts(found, reader);
        let (uses, is_plain) = (reader.symbols.uses.wrapping_sub(uses), !self.selector.line.is_loose);
        let patterns = self.place_selected(reader.symbols)?;

        let before = found.lenience.map(|reason| (reason, self.state.clone()));
        self.state.advance(self.isa, self.selector.instructions().first());
        if let Some((reason, state)) = before {
            self.report_lenience(reason, &state, reader);
        }
        // What stands in a block that was implied would lack its opener.
        if is_plain && self.object.problems.reports_so_far() == reports && self.implied_block().is_none() {
            match (uses, stem) {
                (0, _) if patterns.is_empty() => self.repeatable = Some(StatementKind::Instruction),
                (1, Some(stem)) if found.register_symbol.is_none() => {
                    self.remember_recipe(stem, patterns, reader.symbols)
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// `None` if no row fits, which is reported.
    fn select(&mut self, reader: &mut Reader) -> Option<Match> {
        let input = Input { text: reader.text, tokens: reader.tokens, state: &self.state, here: reader.here };
        match self.selector.select(input, reader.symbols) {
            Ok(found) => Some(found),
            Err(_) if self.starts_to_foresee(reader) || self.opens_implied_block(reader) => self.select(reader),
            Err(failure) => {
                let input = Input { text: reader.text, tokens: reader.tokens, state: &self.state, here: reader.here };
                let problem = match self.setup.is_trial {
                    true => Problem::error(self.current.1.fault("")),
                    false => explain::failure(self.isa, failure, &self.selector.line, input, reader.symbols),
                };
                self.report(problem);
                self.state.advance(self.isa, None);
                None
            }
        }
    }

    /// Returns the first patterns of the selector's instructions, or none if they leave nothing to layout.
    fn place_selected(&mut self, symbols: &mut Symbols) -> Result<memo::Patterns, Fault> {
        let (isa, count, mut patterns) = (self.isa, self.selector.instructions().len(), memo::Patterns::new());
        if self.selector.instructions().iter().all(|instruction| instruction.first_expression().is_none()) {
            self.record_finished(StatementKind::Instruction, symbols);
            for ordinal in 0..count {
                let code = encode(isa, &self.selector.instructions()[ordinal], &mut ());
                self.emit(&code)?;
            }
            return Ok(patterns);
        }
        let statement = self.record(StatementKind::Instruction, symbols);
        for ordinal in 0..count {
            self.pool_literal(ordinal, symbols);
            let instruction = &self.selector.instructions()[ordinal];
            let (pattern, expression) =
                (self.object.store.pattern_of(isa, instruction), instruction.first_expression());
            self.place(pattern, expression, statement, ordinal)?;
            patterns.extend(Some(pattern).filter(|_| !patterns.is_full()));
        }
        Ok(patterns)
    }

    #[inline]
    fn place(&mut self, id: PatternId, expression: Option<Expression>, statement: u32, ordinal: usize) -> Done {
        let pattern = self.object.store.pattern(id);
        let (code, may_relax) = (pattern.stencil.code, pattern.may_relax);
        if !pattern.blanks.is_empty() {
            let (at, index) = (self.here(), self.object.store.push(id, expression));
            let (section, subject) =
                (self.section(), Patched::Code { instructions: index..index + 1, ordinal: ordinal as u8 });
            section.patches.push(Patch { subject, at, statement });
            if may_relax {
                section.add_gap(GapKind::Code(section.patches.len() as u32 - 1), code.len() as u32, statement);
                return Ok(());
            }
        }
        self.emit(&code)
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
}
