//! Lists and explains lines, by running their statements again.

use super::steps::{origins, relaxing, shrinking};
use super::{Program, address};
use crate::assemble::{Lines, Object, Statement, StatementKind, Subject as Patched};
use crate::decode::{Meanings, disassemble};
use crate::encode::encode;
use crate::explain::{History, Stage, Subject};
use crate::instruction::{Credit, Instruction};
use crate::layout::{Placed, Resolver, Settled, Site};
use crate::parse::{Span, Value};
use crate::select::{Input, Written};
use asmlens_report::{self as report, Bytes, Detail, Report, StepKind};
use asmlens_tables::{Form, Id, Pc, RowAction};
use std::ops::RangeInclusive;

/// One of a statement's instructions, as layout left it.
struct Final {
    instruction: Instruction,
    ordinal: usize,
    shrunk_from: Option<Id<Form>>,
}

impl Program {
    pub fn instructions(&mut self, lines: RangeInclusive<u32>, detail: Detail) -> Vec<report::Instruction> {
        let listed = self
            .statements_in(&lines, false)
            .into_iter()
            .flat_map(|index| self.replay(index, detail).unwrap_or_default());
        let listed = listed.collect();
        self.symbols.see_all();
        listed
    }

    pub fn data(&self, lines: RangeInclusive<u32>) -> Vec<report::Data> {
        let (resolver, statements) = (self.resolver(), &self.object.statements);
        let listed = self.statements_in(&lines, true).into_iter().map(|index| {
            let site = resolver.site(statements[index].at);
            let section = &self.object.sections[site.section as usize];
            let (size, bytes) =
                (self.extent_of(index).len() as u32, self.bytes_of(index).iter().take(16).copied().collect());
            let line = self.lines().line(self.root_of(index).start);
            report::Data {
                line,
                section: section.name.clone(),
                offset: site.offset,
                address: address(resolver.address(site)),
                size,
                bytes: Bytes(bytes),
            }
        });
        listed.filter(|data| data.size > 0).collect()
    }

    /// Decodes in the mode, syntax and open block that a line's first instruction has, and at its address.
    pub fn disassemble_at(&self, line: u32, bytes: &[u8], detail: Detail) -> Report {
        let (state, base) = self.setting_of(line);
        disassemble(self.isa, state.clone(), bytes, base, detail)
    }

    pub fn meaning_at(&self, line: u32, bytes: &[u8]) -> Option<String> {
        Meanings::new(self.isa).of(self.setting_of(line).0, bytes)
    }

    /// The state and the address of a line's first instruction.
    fn setting_of(&self, line: u32) -> (&crate::State, i64) {
        let statement = self.statements_in(&(line..=line), false).first().map(|&index| self.object.statements[index]);
        let state = statement.map_or(&self.state, |statement| &self.object.states[statement.state as usize]);
        (state, statement.map_or(0, |statement| self.resolver().address(self.resolver().site(statement.at))))
    }

    pub(super) fn operand_span(&mut self, statement: u32, credit: Credit) -> Option<Span> {
        let Statement { text, span, time, state, at, .. } = self.object.statements[statement as usize];
        let (text, state) = (&self.object.sources.text(text)[..span.end as usize], &self.object.states[state as usize]);
        let mut stage = Stage { isa: self.isa, scanner: &self.scanner, selector: &mut self.selector, state, here: at };
        let tokens = stage.tokens(text, span.start as usize);
        self.symbols.now = time;
        let row = stage.select(text, &tokens, &mut self.symbols).ok()?.row;
        let history =
            History::new(&stage, Input { text, tokens: &tokens, state, here: at }, row, None, &mut self.symbols)?;
        history.operands().get(credit.trailing_zeros() as usize).map(|operand| operand.span)
    }

    fn replay(&mut self, index: usize, detail: Detail) -> Option<Vec<report::Instruction>> {
        let line = self.lines().line(self.root_of(index).start);
        if self.object.statements[index].kind == StatementKind::Listed {
            return self.decode_listed(index, line, detail);
        }
        let Self { isa, object, symbols, scanner, selector, outcome, .. } = self;
        let (isa, object, link, all_lines) = (*isa, &*object, self.link.as_ref(), self.lines.get()?);
        let statement = object.statements[index];
        let (text, state) = (
            &object.sources.text(statement.text)[..statement.span.end as usize],
            &object.states[statement.state as usize],
        );
        let mut stage = Stage { isa, scanner, selector, state, here: statement.at };
        let tokens = stage.tokens(text, statement.span.start as usize);
        symbols.now = statement.time;
        let row = stage.select(text, &tokens, symbols).ok()?.row;
        let finals = finals(object, index as u32, &mut stage);
        let (input, lines) = (
            Input { text, tokens: &tokens, state, here: statement.at },
            Some(all_lines).filter(|_| statement.text == 0),
        );
        let history = (detail == Detail::Explain).then(|| History::new(&stage, input, row, lines, symbols)).flatten();

        let mut site = Site { section: statement.at.section, offset: object.offset_of(statement.at) };
        let mut settled_all = Vec::new();
        symbols.see_all();
        for Final { instruction, .. } in &finals {
            let (resolver, mut instruction) = (Resolver { isa, object, symbols, link }, instruction.clone());
            let settled = resolver.settle(&mut instruction, site);
            let (code, target_line) = (encode(isa, &instruction, &mut ()), target_line(resolver, &settled, all_lines));
            settled_all.push((site, resolver.address(site), instruction, settled, code.clone(), target_line));
            site.offset += code.len() as u32;
        }
        symbols.now = statement.time;
        let mut spell = |(_, _, instruction, _, code, _): &(_, _, Instruction, _, crate::encode::Code, _)| {
            stage.spelling(instruction, code, false, symbols).map(|printed| printed.text)
        };
        let texts: Vec<String> =
            settled_all.iter().map(|each| spell(each).unwrap_or_else(|| statement.span.of(text).to_owned())).collect();

        let mut listed = Vec::new();
        for ((made, (site, place, mut instruction, settled, code, target_line)), own_text) in
            finals.iter().zip(settled_all).zip(&texts)
        {
            let (form, own) = stage.identify(&instruction, symbols);
            let story =
                history.as_ref().map(|history| {
                    let relaxations = outcome
                        .relaxations
                        .iter()
                        .filter(|step| (step.statement, usize::from(step.ordinal)) == (index as u32, made.ordinal));
                    let mut steps =
                        origins(&stage, object, statement, row, &texts, history.spelled_plainly(&stage, symbols));
                    steps.extend(made.shrunk_from.map(|from| {
                        shrinking(&stage, from, history.notes(), object, relaxations.clone().next(), &form)
                    }));
                    steps.extend(relaxations.map(|step| relaxing(&stage, object, step, symbols)));
                    let superseded = steps
                        .last()
                        .filter(|step| matches!(step.kind, StepKind::Shrink | StepKind::Relax | StepKind::Exchange));
                    let is_matched_form = isa[row].action == RowAction::Form { form: instruction.form() };
                    let superseded = superseded.filter(|_| !is_matched_form).map(|step| match step.kind {
                        StepKind::Shrink => format!("fits, but {}", step.reason),
                        _ => step.reason.clone(),
                    });
                    (history.candidates(&mut stage, &instruction, &form, superseded, symbols), steps)
                });
            let (operands, notes) =
                history.as_ref().map_or((&[][..], &[][..]), |history| (history.operands(), history.notes()));
            if made.shrunk_from.is_some() {
                credit_repeats(&mut instruction, operands, text);
            }
            let subject = Subject {
                isa,
                instruction: &instruction,
                bytes: &code,
                settled: &settled,
                text,
                span: statement.span,
                lines,
                row,
                operands,
                notes,
                own: own.as_ref(),
                symbols,
            };
            let (words, open_words) = subject.listed_words();
            listed.push(report::Instruction {
                line,
                section: object.sections[site.section as usize].name.clone(),
                offset: site.offset,
                address: address(place),
                bytes: Bytes(code.to_vec()),
                words,
                open_words,
                text: own_text.clone(),
                target_line,
                explanation: story.map(|(candidates, steps)| {
                    let mut explanation = subject.explain(candidates, steps);
                    subject.restate_as_written(&mut explanation);
                    let is_requested =
                        |placed: &&Placed| object.statements[placed.statement as usize].kind == StatementKind::Data;
                    let is_within = |placed: &&Placed| {
                        placed.section == site.section
                            && (site.offset..site.offset + code.len() as u32).contains(&placed.offset)
                    };
                    let requested = outcome.relocations.iter().filter(is_within).filter(is_requested);
                    explanation.fixups.extend(requested.map(|placed| subject.explain_requested(placed.relocation)));
                    explanation
                }),
                form,
            });
        }
        Some(listed)
    }
}

/// The instructions just selected, with those that layout took over in the state that it left them in.
fn finals(object: &Object, statement: u32, stage: &mut Stage) -> Vec<Final> {
    let patches = &object.sections[object.statements[statement as usize].at.section as usize].patches;
    let own = patches[patches.partition_point(|patch| patch.statement < statement)..]
        .iter()
        .take_while(|patch| patch.statement == statement);
    let (shrunk, mut finals) = (stage.selector.shrunk_from().to_vec(), Vec::new());
    for (ordinal, selected) in stage.selector.instructions().iter().enumerate() {
        let kept = own.clone().find_map(|patch| match &patch.subject {
            Patched::Code { instructions, ordinal: own } if usize::from(*own) == ordinal => Some(instructions.clone()),
            _ => None,
        });
        let instructions =
            kept.map_or_else(|| vec![selected.clone()], |kept| kept.map(|index| object.store.get(index)).collect());
        finals.extend(instructions.into_iter().map(|instruction| Final {
            instruction,
            ordinal,
            shrunk_from: shrunk[ordinal],
        }));
    }
    finals
}

/// A shorter form may keep in one field a register that was written twice.
fn credit_repeats(instruction: &mut Instruction, operands: &[Written], text: &str) {
    for (index, operand) in operands.iter().enumerate().take(16) {
        let twin = operands
            .iter()
            .take(16)
            .position(|other| other.span.of(text) == operand.span.of(text) && other.span != operand.span);
        if let Some(twin) = twin.filter(|_| instruction.fields.iter().all(|field| field.credit >> index & 1 == 0)) {
            instruction.fields.iter_mut().for_each(|field| field.credit |= (field.credit >> twin & 1) << index);
        }
    }
}

fn target_line(resolver: Resolver, settled: &[Settled], lines: &Lines) -> Option<u32> {
    let opening = settled
        .iter()
        .filter_map(|settled| settled.opening)
        .find(|opening| matches!(opening.fixup.pc, Pc::Start | Pc::End))?;
    let sum = resolver.sum(Value::Open(opening.pending.expression)).ok()?;
    let (symbol, site) = (&resolver.symbols[sum.plus?], resolver.site_of(sum.plus?)?);
    if symbol.name.is_some() {
        return symbol.span.filter(|_| sum.constant == 0).map(|span| lines.line(span.start));
    }
    // A distance from `.`, which is how a listing's branches are read. Statements are in order within a section.
    let (object, target) = (resolver.object, i64::from(site.offset) + sum.constant);
    let is_before = |own: &Statement| (own.at.section, object.offset_of(own.at).into()) < (site.section, target);
    let reached = object.statements.get(object.statements.partition_point(is_before))?;
    let is_there = (reached.at.section, object.offset_of(reached.at).into()) == (site.section, target);
    is_there.then(|| lines.line(object.sources.root(reached.text, reached.span).start))
}
