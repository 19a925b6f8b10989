//! Diagnostics, while their places are still byte offsets.

use super::Lines;
use crate::limits;
use crate::parse::{Fault, Span};
use asmlens_report::{Diagnostic, Edit, Fix, Severity};

pub struct Problem {
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    pub notes: Vec<String>,
    pub repairs: Vec<Repair>,
    /// It tells of a lenient reading, which the `strict` option makes an error.
    is_lenient: bool,
}

#[derive(Clone)]
pub struct Repair {
    pub label: String,
    pub edit: Option<(Span, String)>,
    pub feature: Option<String>,
}

pub struct Problems {
    list: Vec<Problem>,
    errors: usize,
    is_strict: bool,
}

impl Problem {
    pub fn error(fault: Fault) -> Self {
        let Fault { span, message } = fault;
        Self {
            severity: Severity::Error,
            span,
            message: message.into_owned(),
            notes: Vec::new(),
            repairs: Vec::new(),
            is_lenient: false,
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
}

impl Repair {
    pub fn replace(span: Span, text: String) -> Self {
        Self { label: format!("Write `{text}`"), edit: Some((span, text)), feature: None }
    }

    pub fn placed(&self, lines: &Lines) -> Fix {
        let edit = self.edit.clone().map(|(span, text)| {
            let (line, column, end_column) = lines.place(span);
            Edit { line, column, end_column, text }
        });
        Fix { label: self.label.clone(), edit, feature: self.feature.clone() }
    }
}

impl Problems {
    pub fn new(is_strict: bool) -> Self {
        Self { list: Vec::new(), errors: 0, is_strict }
    }

    pub fn push(&mut self, mut problem: Problem) {
        if problem.is_lenient && self.is_strict {
            problem.severity = Severity::Error;
        }
        let is_error = problem.severity == Severity::Error;
        if self.is_full() || !is_error && self.list.len() - self.errors >= limits::DIAGNOSTICS {
            return;
        }
        self.errors += usize::from(is_error);
        if self.is_full() {
            problem
                .notes
                .push(format!("That makes {} errors, so the rest of the source was not read.", limits::DIAGNOSTICS));
        }
        self.list.insert(self.list.partition_point(|earlier| earlier.span.start <= problem.span.start), problem);
    }

    pub fn is_full(&self) -> bool {
        self.errors >= limits::DIAGNOSTICS
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn placed(&self, lines: &Lines) -> Vec<Diagnostic> {
        let place = |problem: &Problem| {
            let (line, column, end_column) = lines.place(problem.span);
            let fixes = problem.repairs.iter().map(|repair| repair.placed(lines)).collect();
            let (severity, message, notes) = (problem.severity, problem.message.clone(), problem.notes.clone());
            Diagnostic { severity, message, line, column, end_column, offset: None, notes, fixes }
        };
        self.list.iter().map(place).collect()
    }
}
