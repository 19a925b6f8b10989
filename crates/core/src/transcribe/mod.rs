//! Turns assembly as people bring it into standard text, line for line, and keeps the way back.
//!
//! A pass reads one text and makes edits to it. A course dialect is just more passes, which a description names.

mod columns;
mod demangled;
mod listing;
mod markdown;
mod trail;
mod typography;

pub use columns::split_while;
pub use listing::Listed;
pub use trail::Trail;

use crate::assemble::{Files, Problem, Repair};
use crate::parse::{Scanner, Span, Token};
use crate::{Isa, State, limits};

pub type Pass = fn(&mut Transcript);

/// One pass's view of the text, and its edits so far.
pub struct Transcript<'a> {
    pub isa: &'static Isa,
    /// The state that the source starts in.
    pub state: &'a State,
    pub scanner: &'a Scanner,
    /// For a dialect whose included files have to be read before the rest can be.
    pub files: Option<Files<'a>>,
    pub text: &'a str,
    edits: Vec<(Span, String)>,
    added_bytes: u64,
    problems: Vec<Problem>,
    listed: Vec<Listed>,
}

#[derive(Default)]
pub struct Transcribed {
    /// `None` if the source is standard as it stands.
    pub text: Option<String>,
    pub trail: Trail,
    /// Their spans are in the source as it was written.
    pub problems: Vec<Problem>,
    pub listed: Vec<Listed>,
}

pub fn transcribe(
    isa: &'static Isa,
    state: &State,
    scanner: &Scanner,
    files: Option<Files>,
    source: &str,
) -> Transcribed {
    let any: [Pass; 3] = [markdown::remove, typography::standardise, columns::remove_line_numbers];
    let tools: &[Pass] = &[listing::read, demangled::quote];
    let mut done = Transcribed::default();
    for pass in any.iter().chain(isa.dialect(state.features).map_or(tools, |dialect| dialect.passes)) {
        let text = done.text.as_deref().unwrap_or(source);
        let (edits, problems, listed) = Default::default();
        let mut transcript = Transcript { isa, state, scanner, files, text, edits, added_bytes: 0, problems, listed };
        pass(&mut transcript);
        let Transcript { edits, problems, listed, .. } = transcript;
        done.problems.extend(problems.into_iter().map(|problem| problem.traced(&done.trail)));
        done.listed.extend(listed);
        if !edits.is_empty() {
            done.text = Some(done.trail.apply(text, &edits));
        }
    }
    done
}

impl<'a> Transcript<'a> {
    /// Each line, without its line feed.
    pub fn lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split('\n')
    }

    /// Each statement with its comment, once the text is near enough to standard for the scanner to find them.
    pub fn statements(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let (scanner, text, mut at, mut tokens) = (self.scanner, self.text, 0, Vec::new());
        std::iter::from_fn(move || {
            let start = Some(at).filter(|&at| at < text.len())?;
            at = scanner.statement(text, start, &mut tokens);
            Some(&text[start..at])
        })
    }

    /// Where a part of the text stands in it.
    pub fn span(&self, part: &str) -> Span {
        let start = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        debug_assert!(start + part.len() <= self.text.len(), "`{part}` is no part of the text");
        Span { start: start as u32, end: (start + part.len()) as u32 }
    }

    /// The tokens of the first statement in a part of the text.
    pub fn tokens(&self, part: &str) -> Vec<Token> {
        let (span, mut tokens) = (self.span(part), Vec::new());
        self.scanner.statement(&self.text[..span.end as usize], span.start as usize, &mut tokens);
        tokens
    }

    pub fn is_mnemonic(&self, word: &str) -> bool {
        crate::explain::is_mnemonic(self.isa, self.state, word)
    }

    /// Neither text may have a line feed: `;` parts statements. Of two edits that overlap, the one that starts first counts.
    pub fn replace(&mut self, part: &str, text: impl Into<String>) {
        let (span, text, was_spent) = (self.span(part), text.into(), self.is_spent());
        self.added_bytes += text.len().saturating_sub(part.len()) as u64;
        if !self.is_spent() {
            self.edits.push((span, text));
        } else if !was_spent {
            self.error(part, limits::too_much_text("substitutions"));
        }
    }

    /// Whether the pass has added all the text that it may. One that can multiply text should then stop.
    pub fn is_spent(&self) -> bool {
        self.added_bytes > limits::EXPANDED_BYTES
    }

    pub fn remove(&mut self, part: &str) {
        self.replace(part, "");
    }

    /// Insertions at one place keep their order, and come before a replacement that starts there.
    pub fn insert_before(&mut self, part: &str, text: impl Into<String>) {
        self.replace(&part[..0], text);
    }

    pub fn insert_after(&mut self, part: &str, text: impl Into<String>) {
        self.replace(&part[part.len()..], text);
    }

    pub fn report(&mut self, problem: Problem) {
        if self.problems.len() < 4 * limits::DIAGNOSTICS {
            self.problems.push(problem);
        }
    }

    pub fn error(&mut self, part: &str, message: impl Into<String>) {
        self.report(Problem::error(self.span(part).fault(message.into())));
    }

    /// Replaces text that llvm-mc would refuse, and says so once for each habit.
    pub fn pardon(&mut self, habit: &'static str, part: &str, standard: &str, message: impl Into<String>) {
        let span = self.span(part);
        let mut problem = Problem::habit(habit, span.fault(message.into()));
        problem.repairs.extend((!standard.trim().is_empty()).then(|| Repair::replace(span, standard.to_owned())));
        self.report(problem);
        self.replace(part, standard);
    }
}
