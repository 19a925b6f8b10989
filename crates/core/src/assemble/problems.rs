//! Diagnostics, while their places are still byte offsets.

use super::Lines;
use crate::limits;
use crate::parse::{Fault, Span};
use crate::transcribe::Trail;
use asmlens_report::{Diagnostic, Edit, Fix, Severity};

#[derive(Clone)]
pub struct Problem {
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    pub notes: Vec<String>,
    pub repairs: Vec<Repair>,
    /// It tells of a lenient reading, which the `strict` option makes an error.
    pub is_lenient: bool,
    /// Names a reading that a source is likely to need all through. Only the first of each is shown.
    pub habit: Option<&'static str>,
    /// Its spans are in the source as it was written, and not in the standard text made from that.
    pub is_as_written: bool,
}

#[derive(Clone)]
pub struct Repair {
    pub label: String,
    pub edit: Option<(Span, String)>,
    pub feature: Option<String>,
}

pub struct Problems {
    list: Vec<Problem>,
    /// Each habit's first problem, by its index, and how many more there have been.
    habits: Vec<(&'static str, usize, usize)>,
    errors: usize,
    faults: usize,
    reports: usize,
    is_strict: bool,
}

impl Problem {
    pub fn error(fault: Fault) -> Self {
        let (severity, message, notes, repairs) = (Severity::Error, fault.message.into_owned(), Vec::new(), Vec::new());
        Self {
            severity,
            span: fault.span,
            message,
            notes,
            repairs,
            is_lenient: false,
            habit: None,
            is_as_written: false,
        }
    }

    pub fn warning(fault: Fault) -> Self {
        Self { severity: Severity::Warning, ..Self::error(fault) }
    }

    pub fn note(fault: Fault) -> Self {
        Self { severity: Severity::Note, ..Self::error(fault) }
    }

    pub fn lenient(fault: Fault) -> Self {
        Self { is_lenient: true, ..Self::warning(fault) }
    }

    /// A lenient reading that leaves no doubt about what was meant.
    pub fn habit(habit: &'static str, fault: Fault) -> Self {
        Self { is_lenient: true, habit: Some(habit), ..Self::note(fault) }
    }

    pub fn traced(mut self, trail: &Trail) -> Self {
        let edits = self.repairs.iter_mut().flat_map(|repair| &mut repair.edit).map(|(span, _)| span);
        edits.chain([&mut self.span]).for_each(|span| *span = trail.back(*span));
        Self { is_as_written: true, ..self }
    }

    fn placed(&self, lines: &Lines) -> Diagnostic {
        let place = |span| if self.is_as_written { lines.place_written(span) } else { lines.place(span) };
        let (line, column, end_column) = place(self.span);
        let fixes = self.repairs.iter().map(|repair| repair.placed_by(&place)).collect();
        let (severity, message, notes) = (self.severity, self.message.clone(), self.notes.clone());
        Diagnostic { severity, message, line, column, end_column, offset: None, notes, fixes }
    }
}

impl Repair {
    pub fn replace(span: Span, text: String) -> Self {
        Self { label: format!("Write `{text}`"), edit: Some((span, text)), feature: None }
    }

    pub fn placed(&self, lines: &Lines) -> Fix {
        self.placed_by(&|span| lines.place(span))
    }

    fn placed_by(&self, place: &dyn Fn(Span) -> (u32, u32, u32)) -> Fix {
        let edit = self.edit.clone().map(|(span, text)| {
            let (line, column, end_column) = place(span);
            Edit { line, column, end_column, text }
        });
        Fix { label: self.label.clone(), edit, feature: self.feature.clone(), target: None, syntax: None }
    }
}

impl Problems {
    pub fn new(is_strict: bool) -> Self {
        Self { list: Vec::new(), habits: Vec::new(), errors: 0, faults: 0, reports: 0, is_strict }
    }

    pub fn push(&mut self, mut problem: Problem) {
        self.reports += 1;
        if problem.is_lenient && self.is_strict {
            problem.severity = Severity::Error;
        }
        let is_error = problem.severity == Severity::Error;
        if self.is_full() || !is_error && self.list.len() - self.errors >= limits::DIAGNOSTICS {
            return;
        }
        if let Some(habit) = problem.habit.filter(|_| !is_error) {
            match self.habits.iter_mut().find(|(known, ..)| *known == habit) {
                Some((.., more)) => return *more += 1,
                None => self.habits.push((habit, self.list.len(), 0)),
            }
        }
        self.errors += usize::from(is_error);
        self.faults += usize::from(is_error && !problem.is_lenient);
        if self.is_full() {
            problem
                .notes
                .push(format!("That makes {} errors, so the rest of the source was not read.", limits::DIAGNOSTICS));
        }
        self.list.push(problem);
    }

    pub fn is_full(&self) -> bool {
        self.errors >= limits::DIAGNOSTICS
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// It counts those that were not kept, too.
    pub fn reports_so_far(&self) -> usize {
        self.reports
    }

    pub fn faults_so_far(&self) -> usize {
        self.faults
    }

    /// The errors that are not there just because the reading is strict.
    pub fn faults(&self) -> impl Iterator<Item = &Problem> {
        self.list.iter().filter(|problem| problem.severity == Severity::Error && !problem.is_lenient)
    }

    pub fn count_of(&self, habit: &str) -> usize {
        self.habits.iter().find(|(known, ..)| *known == habit).map_or(0, |(.., more)| 1 + more)
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// In order of place.
    pub fn placed(&self, lines: &Lines) -> Vec<Diagnostic> {
        let mut placed: Vec<Diagnostic> = Vec::new();
        for (index, problem) in self.list.iter().enumerate() {
            let mut own = problem.placed(lines);
            if self.habits.iter().any(|&(_, first, more)| first == index && more > 0) {
                own.notes.push("The same goes for other places after this one.".to_owned());
            }
            placed.insert(placed.partition_point(|other| (other.line, other.column) <= (own.line, own.column)), own);
        }
        placed
    }
}
