//! Tries every row that a mnemonic could be, and notes how each fares.

use super::words;
use crate::Isa;
use crate::assemble::Repair;
use crate::instruction::Instruction;
use crate::parse::{Line, Span, Symbols};
use crate::select::classes::Misfit;
use crate::select::{Candidate, Input, Matcher, Miss, Trace, Written};
use asmlens_tables::*;

#[derive(Clone)]
pub struct Missed {
    pub miss: Miss,
    pub span: Span,
    pub progress: usize,
}

impl Missed {
    /// A try that stumbles over the first operand has got further than one that stumbles over a suffix.
    fn reach(&self) -> (usize, bool) {
        let is_in_mnemonic =
            self.progress == 0 && matches!(self.miss, Miss::Guard(_) | Miss::Queue { .. } | Miss::Rule(_));
        (self.progress, !is_in_mnemonic)
    }
}

pub enum Fit {
    Fits(Instruction),
    /// All would be well but for this.
    Near(Missed),
    /// What stopped the attempts that got furthest.
    Far(Vec<Missed>),
}

pub struct Verdict {
    pub row: Id<Row>,
    pub fit: Fit,
    /// The row's own guard, if it does not hold.
    pub barred_by: Option<Id<Guard>>,
    pub operands: Vec<Written>,
    pub notes: Vec<Note>,
}

enum Event {
    Operand(Written),
    Note(Note),
    Forgiven(Missed),
}

/// What a try may overlook, once.
#[derive(Clone, Copy, Default, PartialEq)]
enum Mercy {
    #[default]
    None,
    Value,
    Guard,
}

#[derive(Default)]
struct Recorder {
    mercy: Mercy,
    events: Vec<Event>,
    furthest: Vec<Missed>,
}

impl Recorder {
    fn forgiven(&self) -> Option<&Missed> {
        self.events.iter().find_map(|event| if let Event::Forgiven(missed) = event { Some(missed) } else { None })
    }
}

impl Trace for Recorder {
    fn miss(&mut self, miss: Miss, span: Span, progress: usize) -> bool {
        let deserves = match miss {
            // A rule cannot be judged on a value that was made up for a forgiven operand.
            Miss::Rule(_) if self.forgiven().is_some_and(|missed| matches!(missed.miss, Miss::Operand { .. })) => {
                return true;
            }
            Miss::Mnemonic => return false,
            Miss::Operand { misfit: Misfit::Kind | Misfit::NotSymbol, .. }
            | Miss::Expected(_)
            | Miss::Surplus
            | Miss::Unreadable(_) => Mercy::None,
            Miss::Guard(_) => Mercy::Guard,
            Miss::Operand { .. } | Miss::Repeat { .. } | Miss::Rule(_) | Miss::Queue { .. } => Mercy::Value,
        };
        let missed = Missed { miss, span, progress };
        if deserves != Mercy::None && deserves == self.mercy && self.forgiven().is_none() {
            self.events.push(Event::Forgiven(missed));
            return true;
        }
        if self.furthest.first().is_none_or(|first| first.reach() <= missed.reach()) {
            self.furthest.retain(|earlier| earlier.reach() == missed.reach());
            self.furthest.push(missed);
        }
        false
    }

    fn operand(&mut self, written: Written) {
        self.events.push(Event::Operand(written));
    }

    fn note(&mut self, note: Note) {
        self.events.push(Event::Note(note));
    }

    fn mark(&self) -> usize {
        self.events.len()
    }

    fn rewind(&mut self, mark: usize) {
        self.events.truncate(mark);
    }
}

pub fn survey(isa: &'static Isa, line: &Line, input: Input, symbols: &mut Symbols) -> Vec<Verdict> {
    let mut matcher = Matcher::new(isa, line, input, symbols, Recorder::default());
    matcher.rows_by_stem().into_iter().filter_map(|candidate| judge(&mut matcher, candidate)).collect()
}

/// `None` if the mnemonic is not this row's at all.
fn judge(matcher: &mut Matcher<Recorder>, candidate: Candidate) -> Option<Verdict> {
    let (isa, mut instruction, mut furthest) = (matcher.isa(), Instruction::default(), Vec::new());
    let mut attempt = |mercy, matcher: &mut Matcher<Recorder>| {
        matcher.trace = Recorder { mercy, ..Recorder::default() };
        let fits = matcher.fits(candidate, &mut instruction);
        if mercy == Mercy::None {
            furthest = std::mem::take(&mut matcher.trace.furthest);
        }
        fits
    };
    let has_fit = [Mercy::None, Mercy::Value, Mercy::Guard].into_iter().any(|mercy| attempt(mercy, matcher));
    let recorder = std::mem::take(&mut matcher.trace);
    let fit = match recorder.forgiven() {
        _ if !has_fit => {
            matcher.trace.mercy = Mercy::Guard;
            (matcher.spells(candidate) && !furthest.is_empty()).then_some(Fit::Far(furthest))?
        }
        Some(missed) => Fit::Near(missed.clone()),
        None => Fit::Fits(instruction),
    };
    let barred_by = isa[candidate.row].guard.filter(|&guard| !isa[guard].holds(matcher.features()));
    let mut verdict = Verdict { row: candidate.row, fit, barred_by, operands: Vec::new(), notes: Vec::new() };
    for event in recorder.events.into_iter().filter(|_| has_fit) {
        match event {
            Event::Operand(written) => verdict.operands.push(written),
            Event::Note(note) => verdict.notes.push(note),
            Event::Forgiven(_) => {}
        }
    }
    Some(verdict)
}

/// Whether a guard asks for another mode or syntax, as opposed to an extension or an open block.
pub fn is_foreign(isa: &Isa, guard: Id<Guard>, features: Features) -> bool {
    let is_block = |bit: usize| isa.blocks.iter().any(|block| [block.inside, block.before_last].contains(&(bit as u8)));
    words::unmet(isa, guard, features).any(|(bit, feature, _)| !feature.is_extension && !is_block(bit))
}

/// The change to the `features` option that makes a guard hold, if one does.
pub fn feature_repair(isa: &Isa, guard: Id<Guard>, features: Features) -> Option<Repair> {
    let switchable = || isa.features.iter().filter(|feature| feature.is_extension && feature.derived_from.is_empty());
    // First comes the one that the guard's message names, which a derived feature borrows its description from.
    let direct = switchable()
        .filter(|own| words::unmet(isa, guard, features).any(|(_, named, _)| named.description == own.description));
    direct.chain(switchable()).find_map(|feature| {
        let is_on = (feature.implies & !features).is_empty();
        let change = format!("{}{}", if is_on { "-" } else { "" }, isa.text(feature.name));
        let label = format!("Turn {} {}", if is_on { "off" } else { "on" }, isa.text(feature.description));
        isa[guard].holds(isa.with_feature(features, &change)?).then_some(Repair {
            label,
            edit: None,
            feature: Some(change),
        })
    })
}

impl Verdict {
    pub fn missed(&self) -> Option<&Missed> {
        match &self.fit {
            Fit::Fits(_) => None,
            Fit::Near(missed) => Some(missed),
            Fit::Far(all) => all.iter().find(|missed| !matches!(missed.miss, Miss::Guard(_))).or(all.first()),
        }
    }

    /// As [`Missed::describe`], but where several alternatives refuse one operand, with all that they take.
    pub fn describe(&self, missed: &Missed, isa: &Isa, input: Input, tokens: usize, features: Features) -> String {
        let others = if let Fit::Far(all) = &self.fit { &all[..] } else { &[] };
        let is_misfit =
            |each: &Missed| matches!(each.miss, Miss::Operand { misfit: Misfit::Kind | Misfit::Member, .. });
        let mut wanted = Vec::from_iter(missed.wanted(isa, features));
        for class in others.iter().filter(|other| is_misfit(other)).filter_map(|other| other.wanted(isa, features)) {
            if !wanted.contains(&class) {
                wanted.push(class);
            }
        }
        match is_misfit(missed) {
            true => format!("`{}` does not fit: this form takes {}", missed.span.of(input.text), wanted.join("; or ")),
            false => missed.describe(isa, input, tokens, features),
        }
    }

    /// Whether the row belongs to another mode or syntax.
    pub fn is_foreign(&self, isa: &Isa, features: Features) -> bool {
        let inner =
            self.missed().and_then(|missed| if let Miss::Guard(guard) = missed.miss { Some(guard) } else { None });
        [self.barred_by, inner].into_iter().flatten().any(|guard| is_foreign(isa, guard, features))
    }
}

impl Missed {
    /// What the row wanted at this point, if it was a thing of another kind.
    pub fn wanted(&self, isa: &Isa, features: Features) -> Option<String> {
        match self.miss {
            Miss::Operand { class, .. } | Miss::Expected(Step::Hole { class, .. }) => {
                Some(words::class(isa, class, features))
            }
            Miss::Expected(Step::Punctuation { byte, .. }) => Some(format!("`{}`", char::from(byte))),
            Miss::Expected(Step::Keyword { word }) => Some(format!("`{}`", isa.text(isa[word].text))),
            _ => None,
        }
    }

    /// A clause that says what is wrong. `tokens` is how many the operands have.
    pub fn describe(&self, isa: &Isa, input: Input, tokens: usize, features: Features) -> String {
        let (written, wanted) = (self.span.of(input.text), self.wanted(isa, features).unwrap_or_default());
        match &self.miss {
            Miss::Operand { misfit: Misfit::Symbol, .. } => {
                format!("`{written}` is not a constant known by this line, and this form takes only {wanted}")
            }
            Miss::Operand { misfit: Misfit::NotLabel, .. } => {
                format!(
                    "`{written}` is a plain number, which could be an address or a distance: this form takes {wanted}"
                )
            }
            Miss::Operand { misfit: Misfit::Operator, .. } => {
                format!("the relocation operator of `{written}` is not one that this form takes")
            }
            Miss::Operand { misfit: Misfit::Unavailable(guard), .. } | Miss::Guard(guard) => {
                format!("`{written}` {}", words::guard(isa, *guard, features))
            }
            Miss::Operand { .. } => format!("`{written}` does not fit: this form takes {wanted}"),
            Miss::Expected(_) if self.progress == tokens => format!("the line ends where this form has {wanted}"),
            Miss::Expected(_) | Miss::Mnemonic => format!("`{written}` stands where this form has {wanted}"),
            Miss::Surplus if written == "," => "this form has fewer operands".to_owned(),
            Miss::Surplus => format!("this form ends before `{written}`"),
            Miss::Unreadable(fault) => fault.message.to_string(),
            Miss::Repeat { slot, plus: 0 } => format!("`{written}` must be the same as `{}`", isa.text(*slot)),
            Miss::Repeat { slot, plus } => {
                format!("`{written}` must be the register {plus} after `{}`", isa.text(*slot))
            }
            Miss::Queue { class } => {
                let suffix =
                    input.state.queued().and_then(|entry| crate::decode::name_of(isa, &isa[*class], entry, features));
                format!("the open block calls for the suffix `{}` here", suffix.unwrap_or_default())
            }
            Miss::Rule(rule) => (*rule).to_owned(),
        }
    }
}
