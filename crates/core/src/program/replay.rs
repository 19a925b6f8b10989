//! Lists and explains one statement, by running it again.

use super::steps::{origins, relaxing, shrinking};
use super::{Program, address};
use crate::assemble::{Lines, Object, Patched, Statement, StatementKind};
use crate::encode::{Code, encode};
use crate::explain::{History, Stage, Subject};
use crate::instruction::{Credit, Instruction};
use crate::layout::{Outcome, Resolver, Settled, Site, Unresolved};
use crate::parse::{Span, Symbols, Value};
use crate::select::{Input, Written};
use asmlens_report::{self as report, Bytes, Detail, StepKind};
use asmlens_tables::{Form, Id, Pc, Row, RowAction};

/// A statement that has been matched again.
struct Replay<'a> {
    object: &'a Object,
    outcome: &'a Outcome,
    lines: &'a Lines,
    number: u32,
    statement: Statement,
    text: &'a str,
    row: Id<Row>,
    /// Absent where the statement is only to be listed.
    history: Option<History<'a>>,
}

/// One of a statement's instructions, as layout left it.
struct Final {
    instruction: Instruction,
    ordinal: usize,
    shrunk_from: Option<Id<Form>>,
    site: Site,
    address: i64,
    settled: Vec<Settled>,
    code: Code,
    target_line: Option<u32>,
}

impl Program {
    pub(super) fn replay(&mut self, number: usize, detail: Detail) -> Option<Vec<report::Instruction>> {
        let link = self.link.clone();
        self.match_again(number, detail, |replay, stage, symbols| {
            symbols.see_all();
            let resolver = Resolver { isa: stage.isa, object: replay.object, symbols, link: link.as_deref() };
            let finals = replay.finals(stage, resolver);
            symbols.now = replay.statement.time;
            let spell = |made: &Final| match stage.spelling(&made.instruction, &made.code, false, symbols) {
                Some(printed) => printed.text,
                None => replay.statement.span.of(replay.text).to_owned(),
            };
            let texts: Vec<String> = finals.iter().map(spell).collect();
            let listed = finals.into_iter().zip(&texts);
            Some(listed.map(|(made, text)| replay.list(made, text, &texts, stage, symbols)).collect())
        })
    }

    pub(super) fn operand_span(&mut self, number: u32, credit: Credit) -> Option<Span> {
        self.match_again(number as usize, Detail::Explain, |replay, _, _| {
            Some(replay.history.as_ref()?.operands().get(credit.trailing_zeros() as usize)?.span)
        })
    }

    fn match_again<T>(
        &mut self,
        number: usize,
        detail: Detail,
        then: impl FnOnce(&Replay, &mut Stage, &mut Symbols) -> Option<T>,
    ) -> Option<T> {
        let Self { isa, object, symbols, scanner, selector, outcome, lines, .. } = self;
        let (statement, lines) = (object.statements[number], lines.get_or_init(|| object.sources.lines()));
        let text = &object.sources.text(statement.text)[..statement.span.end as usize];
        let (state, here) = (&object.states[statement.state as usize], statement.at);
        let mut stage = Stage { isa, scanner, selector, state, here };
        let tokens = &stage.tokens(text, statement.span.start as usize);
        symbols.now = statement.time;
        let row = stage.select(text, tokens, symbols).ok()?.row;
        let mut replay = Replay { object, outcome, lines, number: number as u32, statement, text, row, history: None };
        if detail == Detail::Explain {
            replay.history =
                History::new(&stage, Input { text, tokens, state, here }, row, replay.own_lines(), symbols);
        }
        then(&replay, &mut stage, symbols)
    }
}

impl<'a> Replay<'a> {
    /// If the statement stands in the source, and not in an expansion.
    fn own_lines(&self) -> Option<&'a Lines> {
        Some(self.lines).filter(|_| self.statement.text == 0)
    }

    /// The instructions just selected, with those that layout took over in the state that it left them in.
    fn finals(&self, stage: &mut Stage, resolver: Resolver) -> Vec<Final> {
        let patches = &self.object.sections[self.statement.at.section as usize].patches;
        let patches = &patches[patches.partition_point(|patch| patch.statement < self.number)..];
        let (mut site, mut finals) = (resolver.site(self.statement.at), Vec::new());
        for ordinal in 0..stage.selector.shrunk_from().len() {
            let mut own = patches.iter().take_while(|patch| patch.statement == self.number);
            let kept = own.find_map(|patch| match &patch.subject {
                Patched::Code { instructions, ordinal: own } if usize::from(*own) == ordinal => Some(instructions),
                _ => None,
            });
            let selected = kept.is_none().then_some(None);
            for stored in kept.cloned().unwrap_or(0..0).map(|index| Some(self.object.store.get(index))).chain(selected)
            {
                let (mut instruction, mut settled) = (stage.selector.instructions()[ordinal].clone(), Vec::new());
                if let Some(stored) = stored {
                    stored.load(&mut instruction);
                    let blanks = stored.pattern.blanks.iter();
                    settled.extend(blanks.map(|blank| resolver.settle(stored, blank, site, &mut instruction)));
                }
                let code = encode(stage.isa, &instruction, &mut ());
                let next = Site { offset: site.offset + code.len() as u32, ..site };
                finals.push(Final {
                    shrunk_from: stage.selector.shrunk_from()[ordinal],
                    address: resolver.address(site),
                    target_line: target_line(resolver, &settled, self.lines),
                    site: std::mem::replace(&mut site, next),
                    instruction,
                    ordinal,
                    settled,
                    code,
                });
            }
        }
        finals
    }

    /// `text` is the instruction's spelling, and `texts` are those of all that the statement made.
    fn list(
        &self,
        mut made: Final,
        text: &str,
        texts: &[String],
        stage: &mut Stage,
        symbols: &mut Symbols,
    ) -> report::Instruction {
        let (form, own) = stage.identify(&made.instruction, symbols);
        let story = self.history.as_ref().map(|history| {
            let steps = self.steps(history, &made, &form, texts, stage, symbols);
            let is_matched_form = stage.isa[self.row].action == RowAction::Form { form: made.instruction.form() };
            let superseded = steps.last().filter(|_| !is_matched_form).and_then(superseding);
            (history.candidates(stage, &made.instruction, &form, superseded, symbols), steps)
        });
        let (operands, notes) = self.history.as_ref().map(|own| (own.operands(), own.notes())).unwrap_or_default();
        if made.shrunk_from.is_some() {
            credit_repeats(&mut made.instruction, operands, self.text);
        }
        let subject = Subject {
            isa: stage.isa,
            instruction: &made.instruction,
            bytes: &made.code,
            settled: &made.settled,
            text: self.text,
            span: self.statement.span,
            lines: self.own_lines(),
            row: self.row,
            operands,
            notes,
            own: own.as_ref(),
            symbols,
        };
        let explanation = story.map(|(candidates, steps)| {
            let mut explanation = subject.explain(candidates, steps);
            subject.restate_as_written(&mut explanation);
            explanation.fixups.extend(self.requested(&made).map(|placed| subject.explain_requested(placed.relocation)));
            explanation
        });
        let (words, open_words) = subject.listed_words();
        report::Instruction {
            line: self.lines.line(self.object.sources.root(self.statement.text, self.statement.span).start),
            section: self.object.sections[made.site.section as usize].name.clone(),
            offset: made.site.offset,
            address: address(made.address),
            bytes: Bytes(made.code.to_vec()),
            words,
            open_words,
            form,
            text: text.to_owned(),
            target_line: made.target_line,
            explanation,
        }
    }

    fn steps(
        &self,
        history: &History,
        made: &Final,
        form: &str,
        texts: &[String],
        stage: &Stage,
        symbols: &mut Symbols,
    ) -> Vec<report::Step> {
        let (object, all) = (self.object, self.outcome.relaxations.iter());
        let mut own =
            all.filter(|step| (step.statement, step.ordinal.into()) == (self.number, made.ordinal)).peekable();
        let mut steps =
            origins(stage, object, self.statement, self.row, texts, history.spelled_plainly(stage, symbols));
        let next = own.peek().copied();
        steps.extend(made.shrunk_from.map(|from| shrinking(stage, from, history.notes(), object, next, form)));
        steps.extend(own.map(|step| relaxing(stage, object, step, symbols)));
        steps
    }

    /// The relocations that `.reloc` directives put on an instruction.
    fn requested(&self, made: &Final) -> impl Iterator<Item = &Unresolved> {
        let (site, end) = (made.site, made.site.offset + made.code.len() as u32);
        self.outcome.relocations.iter().filter(move |placed| {
            placed.section == site.section
                && (site.offset..end).contains(&placed.offset)
                && self.object.statements[placed.statement as usize].kind == StatementKind::Data
        })
    }
}

/// Why the form that was matched gave way, if this step made it do so.
fn superseding(step: &report::Step) -> Option<String> {
    match step.kind {
        StepKind::Shrink => Some(format!("fits, but {}", step.reason)),
        StepKind::Relax | StepKind::Exchange => Some(step.reason.clone()),
        StepKind::Macro | StepKind::Block | StepKind::Alias | StepKind::Pseudo => None,
    }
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
    let (symbol, site) = (sum.plus?, resolver.site_of(sum.plus?)?);
    if resolver.symbols.name(symbol).is_some() {
        return resolver.symbols[symbol].span.filter(|_| sum.constant == 0).map(|span| lines.line(span.start));
    }
    // A distance from `.`, which is how a listing's branches are read. Statements are in order within a section.
    let (object, target) = (resolver.object, i64::from(site.offset) + sum.constant);
    let is_before = |own: &Statement| (own.at.section, object.offset_of(own.at).into()) < (site.section, target);
    let reached = object.statements.get(object.statements.partition_point(is_before))?;
    let is_there = (reached.at.section, object.offset_of(reached.at).into()) == (site.section, target);
    is_there.then(|| lines.line(object.sources.root(reached.text, reached.span).start))
}
