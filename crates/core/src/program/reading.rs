//! Chooses how to read a source. Standard text is read once, as it stands; only an error sets off another reading.

use super::Program;
use crate::assemble::{Assembler, Object, Pause, Problem, Semicolon, Setup, Sources, with_line_feeds};
use crate::layout::{Layout, Outcome};
use crate::names::NameMap;
use crate::parse::{Scanner, Symbols};
use crate::select::Selector;
use crate::transcribe::{Listed, Trail, transcribe};
use crate::{Isa, State, limits};
use asmlens_report::{Integer, Link, Options};
use std::cell::OnceCell;
use std::rc::Rc;

pub struct Reading<'a> {
    isa: &'static Isa,
    state: State,
    options: &'a Options,
    written: Rc<String>,
    setup: Setup<'a>,
    /// Absent until the source has been looked over for what is not standard.
    standard: Option<Standard>,
    /// Constants that instructions need before they are defined. Absent until a reading has found some.
    foreseen: Option<NameMap<i64>>,
}

struct Standard {
    text: Rc<String>,
    trail: Rc<Trail>,
    problems: Vec<Problem>,
    listed: Vec<Listed>,
}

impl Program {
    pub fn assemble(
        isa: &'static Isa,
        state: Result<State, String>,
        source: String,
        options: &Options,
        setup: Setup,
    ) -> Self {
        let too_long = || Err(format!("the source passes the limit of {} MB", limits::SOURCE_BYTES >> 20));
        let state = if source.len() > limits::SOURCE_BYTES { too_long() } else { state };
        let (source, refusal) = (if state.is_ok() { source } else { String::new() }, state.as_ref().err().cloned());
        Self { refusal, ..Reading::new(isa, state.unwrap_or_default(), source, options, setup).finish() }
    }

    /// Assembles without working out what is wrong with a line, only that something is.
    pub fn trial(isa: &'static Isa, state: State, source: &str) -> Self {
        Reading::new(isa, state, source.to_owned(), &Options::default(), Setup { is_trial: true, ..Setup::default() })
            .finish()
    }
}

impl<'a> Reading<'a> {
    fn new(isa: &'static Isa, state: State, source: String, options: &'a Options, setup: Setup<'a>) -> Self {
        let mut reading = Self {
            isa,
            state,
            options,
            written: with_line_feeds(source).into(),
            setup,
            standard: None,
            foreseen: None,
        };
        if isa.dialect(reading.state.features).is_some() {
            reading.setup.semicolon = Semicolon::Separator;
            reading.standard = Some(reading.transcribed());
        }
        reading
    }

    fn finish(mut self) -> Program {
        let mut program = self.settle();
        let Some(standard) = self.standard.as_mut().filter(|standard| !standard.listed.is_empty()) else {
            return program;
        };
        let verdicts = program.weigh_listed(&std::mem::take(&mut standard.listed));
        if verdicts.pinned.is_empty() {
            verdicts.problems.into_iter().for_each(|problem| program.object.problems.push(problem));
            return program;
        }
        standard.problems.extend(verdicts.problems);
        self.setup.pinned = verdicts.pinned;
        self.settle()
    }

    fn settle(&mut self) -> Program {
        loop {
            if let Some(program) = self.attempt() {
                return program;
            }
        }
    }

    fn scanner(&self) -> Scanner {
        Scanner::with_comment(self.isa, (self.setup.semicolon == Semicolon::Comment).then_some(";"))
    }

    fn transcribed(&self) -> Standard {
        let made = transcribe(self.isa, &self.state, &self.scanner(), self.setup.files, &self.written);
        let text = made.text.map_or_else(|| self.written.clone(), Rc::from);
        Standard { text, trail: Rc::new(made.trail), problems: made.problems, listed: made.listed }
    }

    /// `None` if the text itself has to be read in another way, which is then set up.
    fn pass(
        &mut self,
        scanner: &Scanner,
        selector: &mut Selector,
        object: &mut Object,
        symbols: &mut Symbols,
    ) -> Option<()> {
        let mut is_looked_over = self.standard.is_some();
        let mut assembler = Assembler::new(self.isa, scanner, selector, object, self.state.clone(), &self.setup);
        let standard = loop {
            let Some(pause) = assembler.run(symbols) else { return Some(()) };
            if pause == Pause::Comment {
                self.setup.semicolon = Semicolon::Comment;
                break self.transcribed();
            } else if !std::mem::replace(&mut is_looked_over, true)
                && let standard = self.transcribed()
                && !Rc::ptr_eq(&standard.text, &self.written)
            {
                break standard;
            }
        };
        (self.standard, self.setup.listed_statements) = (Some(standard), usize::MAX);
        None
    }

    /// `None` if the source turns out to need another reading, which is then set up. Each reason for that comes up once.
    fn attempt(&mut self) -> Option<Program> {
        let (isa, standard) = (self.isa, self.standard.as_ref());
        let text = standard.map_or(&self.written, |standard| &standard.text).clone();
        let trail = standard.map(|standard| standard.trail.clone()).unwrap_or_default();
        let mut object = Object::new(Sources::new(self.written.clone(), text, trail), self.options.strict);
        let (scanner, mut selector, mut symbols) = (self.scanner(), Selector::new(isa), Symbols::default());
        symbols.foreseen = self.foreseen.clone().unwrap_or_default();

        self.pass(&scanner, &mut selector, &mut object, &mut symbols)?;
        let constants = symbols.constants_among(&object.awaited);
        if self.foreseen.is_none() && !constants.is_empty() {
            self.foreseen = Some(constants);
            return None;
        }
        for span in symbols.misjudged_among(&object.awaited) {
            let message = "this depends on the size of an earlier instruction that needs it";
            object.problems.push(Problem::error(span.fault(message)));
        }
        let problems = self.standard.iter().flat_map(|standard| &standard.problems);
        problems.for_each(|problem| object.problems.push(problem.clone()));

        let own = object.origin.filter(|_| !isa.family().elf.is_empty());
        let own = own.map(|base| Link { base: Integer(base.into()), symbols: Default::default() });
        let (link, outcome) = (self.options.link.clone().or(own).map(Rc::new), Outcome::default());
        let outcome = Layout { isa, object: &mut object, symbols: &mut symbols, link: link.as_deref(), outcome }.run();
        let (state, lines) = (self.state.clone(), OnceCell::new());
        let mut program =
            Program { isa, object, symbols, outcome, state, link, scanner, selector, lines, refusal: None };
        program.report_late_problems();
        Some(program)
    }
}
