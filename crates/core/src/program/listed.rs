//! Holds the bytes that a listing gives against those that its text assembles to.

use super::Program;
use crate::State;
use crate::assemble::{Pinned, Problem, StatementKind};
use crate::decode::{Meanings, disassemble};
use crate::parse::Span;
use crate::transcribe::Listed;
use asmlens_report::{self as report, Detail, Severity};

/// The habit of a listing whose text this target can read, though its bytes are another's.
pub const FOREIGN_BYTES: &str = "foreign bytes";

#[derive(Default)]
pub struct Verdicts {
    /// The lines that are to have their listed bytes.
    pub pinned: Vec<Pinned>,
    pub problems: Vec<Problem>,
}

impl Program {
    pub(super) fn weigh_listed(&mut self, listed: &[Listed]) -> Verdicts {
        let (lines, text, statements) = (self.lines(), self.object.sources.text(0), &self.object.statements);
        let mut faults = vec![None; listed.last().map_or(0, |last| last.line as usize + 1)];
        for fault in self.object.problems.faults() {
            if let Some(own) = faults.get_mut(lines.line(fault.span.start) as usize) {
                *own = Some(fault);
            }
        }
        let (mut meanings, mut verdicts, mut next) = (Meanings::new(self.isa), Verdicts::default(), 0);
        for own in listed {
            let offsets = lines.offsets(&(own.line..=own.line));
            let line = Span { start: offsets.start, end: offsets.end.min(text.len() as u32) };
            let start = line.end - line.of(text).trim_start().len() as u32;
            let span = Span { start, end: start + line.of(text).trim().len() as u32 };
            next += (next..statements.len()).take_while(|&index| self.root_of(index).start < line.start).count();
            let index = Some(next).filter(|&index| {
                statements.get(index).is_some_and(|statement| statement.kind == StatementKind::Instruction)
                    && offsets.contains(&self.root_of(index).start)
            });
            let nearest = index.or(next.checked_sub(1)).map(|index| statements[index].state as usize);
            let state = nearest.map_or(&self.state, |state| &self.object.states[state]);
            let made = match (faults[own.line as usize], index) {
                (Some(fault), _) => Err(&*fault.message),
                (None, Some(index)) if self.bytes_of(index) != own.bytes => Ok(self.bytes_of(index)),
                _ => continue,
            };
            if let Some((is_used, problem)) = self.verdict(own, span, made, state, &mut meanings) {
                verdicts.pinned.extend(is_used.then(|| Pinned { within: offsets, bytes: own.bytes.clone() }));
                verdicts.problems.push(problem);
            }
        }
        verdicts
    }

    /// Lists a statement that has its listed bytes, from those.
    pub(super) fn decode_listed(&self, index: usize, detail: Detail) -> Option<Vec<report::Instruction>> {
        let (statement, resolver) = (self.object.statements[index], self.resolver());
        let (state, site) = (self.object.states[statement.state as usize].clone(), resolver.site(statement.at));
        let section = &self.object.sections[site.section as usize].name;
        let decoded = disassemble(self.isa, state, self.bytes_of(index), resolver.address(site), detail).instructions?;
        let line = self.lines().line(self.root_of(index).start);
        let place = |own: report::Instruction| report::Instruction {
            line,
            section: section.clone(),
            offset: site.offset + own.offset,
            ..own
        };
        Some(decoded.into_iter().map(place).collect())
    }

    /// Whether to use the listed bytes, and what to say. `made` is what the text came to, or why it came to nothing.
    fn verdict(
        &self,
        listed: &Listed,
        span: Span,
        made: Result<&[u8], &str>,
        state: &State,
        meanings: &mut Meanings,
    ) -> Option<(bool, Problem)> {
        let warning = |message: String| Problem::warning(span.fault(message));
        let stem = |text: &str| text.trim_start_matches("c.").get(..2).map(str::to_ascii_lowercase);
        let Some(meaning) = meanings.of(state, &listed.bytes) else {
            let message = "the listed bytes are not one instruction of this target, so the text was assembled instead";
            return made
                .is_ok()
                .then(|| (false, Problem { habit: Some(FOREIGN_BYTES), ..warning(message.to_owned()) }));
        };
        let made = match made {
            _ if listed.has_bare_hex => {
                let message = "this debugger writes hex with no mark, so the listed bytes were used, and not the text";
                return Some((true, Problem::habit("bare hex", span.fault(message))));
            }
            Ok(made) => made,
            // With no mnemonic in common, the listing is likelier another machine's.
            Err(fault) => {
                let mut words = span.of(self.object.sources.text(0)).split_whitespace().take(3);
                let mut problem = warning(format!(
                    "this text was not understood, so the listed bytes were used: they are `{meaning}`"
                ));
                problem.notes.push(format!("As for the text, {fault}."));
                return words
                    .any(|word| meaning.split(' ').any(|own| stem(own) == stem(word)))
                    .then_some((true, problem));
            }
        };
        let (own, plainest) = (meanings.of(state, made), Program::trial(self.isa, state.clone(), &meaning));
        let mnemonic = |text: &str| text.split(' ').next().map(str::to_owned);
        let is_padding = |bytes: &[u8]| self.isa.paddings.iter().any(|padding| self.isa[padding.bytes] == *bytes);
        let are_both_idle = is_padding(made) && is_padding(&listed.bytes);
        Some(if own.as_ref() == Some(&meaning) || are_both_idle || plainest.object.sections[0].bytes == made {
            let message = format!(
                "the listed bytes were used; the text alone gives another encoding, {}",
                report::spaced_hex(made)
            );
            (true, Problem { severity: Severity::Note, ..warning(message) })
        } else if listed.has_target && own.is_some_and(|own| mnemonic(&own) == mnemonic(&meaning)) {
            let message =
                format!("the listed bytes were used, but they are `{meaning}`, which reaches another address");
            let mut problem = warning(message);
            problem.notes.push("In an object file, such bytes wait for the linker.".to_owned());
            (true, problem)
        } else {
            (
                false,
                warning(format!(
                    "the listed bytes are `{meaning}` and not this instruction, which was assembled instead"
                )),
            )
        })
    }
}
