//! The pass over the source: labels, directives and instructions, into an [`Object`].

mod conditionals;
mod data;
mod directives;
mod files;
mod foresight;
mod implied;
mod instructions;
mod macros;
mod memo;
mod object;
mod pools;
mod problems;
mod sections;
mod semicolons;
mod setup;
mod sources;
mod store;
mod symbols;

pub use directives::directive_names;
pub use files::Files;
pub use object::*;
pub use problems::{Problem, Problems, Repair};
pub use setup::{Pause, Pinned, Semicolon, Setup};
pub use sources::{Expansion, Lines, Origin, Sources, with_line_feeds};
pub use store::{Blank, PatternId, Store, Stored};

use crate::names::NameMap;
use crate::parse::{Definition, Fault, Kind, Location, Reader, Scanner, Span, Symbols, Token};
use crate::select::{Input, Selector};
use crate::{Isa, State};
use asmlens_report::Severity;
use asmlens_tables::Features;
use std::ops::Range;
use std::rc::Rc;

type Done = Result<(), Fault>;

/// A stretch of text being read: the source, a macro's expansion or a repeated block.
struct Frame {
    text: u32,
    at: usize,
    end: usize,
    /// Where a repeated block starts, and how many more times it is to be read.
    repeat: (usize, u64),
    /// How many conditionals were open when it began.
    conditionals: usize,
    is_macro: bool,
}

pub struct Assembler<'a> {
    isa: &'static Isa,
    scanner: &'a Scanner,
    selector: &'a mut Selector,
    object: &'a mut Object,
    setup: &'a Setup<'a>,
    state: State,
    saved_features: Vec<Features>,
    /// The section being filled, and the one before it.
    section: (u32, u32),
    saved_sections: Vec<(u32, u32)>,
    section_numbers: NameMap<u32>,
    frames: Vec<Frame>,
    conditionals: Vec<conditionals::Conditional>,
    /// One that has been purged is absent.
    macros: NameMap<Option<Rc<macros::Macro>>>,
    expansions: u32,
    expanded_bytes: u64,
    included_bytes: usize,
    /// By section.
    pools: Vec<pools::Pool>,
    /// What each spelling met so far does.
    directives: NameMap<directives::Meaning>,
    line_has_separator: bool,
    /// Some of the family's directives start with no dot.
    has_bare_directives: bool,
    memo: memo::Memo,
    /// The kind of the statement in hand, if its text would always give just these bytes.
    repeatable: Option<StatementKind>,
    next_label_is_function: bool,
    /// The text and span of the statement in hand.
    current: (u32, Span),
}

impl<'a> Assembler<'a> {
    pub fn new(
        isa: &'static Isa,
        scanner: &'a Scanner,
        selector: &'a mut Selector,
        object: &'a mut Object,
        state: State,
        setup: &'a Setup<'a>,
    ) -> Self {
        let source = Frame {
            text: 0,
            at: 0,
            end: object.sources.text(0).len(),
            repeat: (0, 0),
            conditionals: 0,
            is_macro: false,
        };
        let mut section_numbers = NameMap::default();
        section_numbers.insert(&object.sections[0].name, 0);
        Self {
            memo: memo::Memo::new(object.sources.text(0)),
            repeatable: None,
            has_bare_directives: isa.directives.iter().any(|own| !isa.text(own.name).starts_with('.')),
            isa,
            scanner,
            selector,
            object,
            setup,
            state,
            saved_features: Vec::new(),
            section: (0, 0),
            saved_sections: Vec::new(),
            section_numbers,
            frames: vec![source],
            conditionals: Vec::new(),
            macros: NameMap::default(),
            expansions: 0,
            expanded_bytes: 0,
            included_bytes: 0,
            pools: Vec::new(),
            directives: NameMap::default(),
            line_has_separator: false,
            next_label_is_function: false,
            current: (0, Span::default()),
        }
    }

    /// Reads on to the end, or to a reason to think of reading the source in another way.
    pub fn run(&mut self, symbols: &mut Symbols) -> Option<Pause> {
        let (mut tokens, mut number, mut text) = (Vec::new(), 0, self.object.sources.text(0).clone());
        while let Some(&Frame { text: own, at, end, .. }) = self.frames.last() {
            if std::mem::replace(&mut number, own) != own {
                text = self.object.sources.text(own).clone();
            }
            self.current.0 = own;
            if at >= end {
                self.end_frame();
            } else if let Some(pause) = self.read_statement(&text[..end], at, &mut tokens, symbols) {
                return Some(pause);
            }
        }
        self.flush_all_pools(symbols);
        None
    }

    #[inline]
    fn read_statement(
        &mut self,
        text: &str,
        start: usize,
        tokens: &mut Vec<Token>,
        symbols: &mut Symbols,
    ) -> Option<Pause> {
        let follows_separator = text.as_bytes()[..start].ends_with(b";");
        self.line_has_separator &= follows_separator;
        let key = self.line_key(text, start).filter(|_| !follows_separator);
        if let Some(end) = key.and_then(|key| self.recall_line(key, text, symbols)) {
            self.frames.last_mut()?.at = end;
            return None;
        }
        let (from, end) = (self.here(), self.scanner.statement(text, start, tokens));
        self.frames.last_mut()?.at = end;
        let (faults, reports) = (self.object.problems.faults_so_far(), self.object.problems.reports_so_far());
        if let Err(fault) = self.statement(text, tokens, symbols) {
            self.report(Problem::error(fault));
        }
        let has_failed = self.object.problems.faults_so_far() > faults;
        if self.setup.semicolon == Semicolon::Comment {
            self.note_comment(text, tokens.last().map_or(start, |last| last.span.end as usize)..end, symbols);
        } else if self.setup.semicolon == Semicolon::Undecided
            && follows_separator
            && !tokens.is_empty()
            && self.is_comment(text, start, tokens, has_failed, symbols)
        {
            return Some(Pause::Comment);
        }
        if let Some((key, kind)) = key.zip(self.repeatable.take())
            && self.object.problems.reports_so_far() == reports
        {
            self.remember_line(key, kind, tokens, from, end);
        }
        if self.object.problems.is_full() {
            self.stop();
        }
        has_failed.then_some(Pause::Error)
    }

    /// Reads no further: the input has passed a limit, or has asked to end.
    fn stop(&mut self) {
        self.frames.clear();
    }

    fn end_frame(&mut self) {
        let Some(frame) = self.frames.last_mut() else { return };
        let unclosed = self.conditionals.drain(frame.conditionals.min(self.conditionals.len())..).next();
        match frame.repeat {
            (start, left @ 1..) if unclosed.is_none() => (frame.at, frame.repeat.1) = (start, left - 1),
            _ => drop(self.frames.pop()),
        }
        if let Some(conditional) = unclosed {
            self.object
                .report(conditional.text, Problem::error(conditional.span.fault("this conditional has no `.endif`")));
        }
    }

    fn statement(&mut self, text: &str, mut tokens: &[Token], symbols: &mut Symbols) -> Done {
        while let [first, rest @ ..] = tokens {
            symbols.now += 1;
            self.current.1 = first.span.to(tokens[tokens.len() - 1].span);
            let has_colon = rest.first().is_some_and(|next| next.is(b':'));
            if !(has_colon && matches!(first.kind, Kind::Name | Kind::Number | Kind::String)
                || self.is_bare_label(text, tokens, symbols))
            {
                return self.operation(&mut Reader::new(self.isa, text, tokens, symbols, self.here()));
            }
            if !self.is_skipping()
                && let Err(fault) = self.label(first, text, symbols)
            {
                self.report(Problem::error(fault));
            }
            tokens = &rest[usize::from(has_colon)..];
        }
        Ok(())
    }

    /// A word that is no mnemonic, unless operands follow it: then it is more likely a misspelt one.
    fn is_bare_label(&mut self, text: &str, tokens: &[Token], symbols: &mut Symbols) -> bool {
        let is_name = |token: &Token| token.kind == Kind::Name;
        let is_register =
            |token: &Token| self.isa.word(token.span.of(text)).is_some_and(|word| self.isa[word].is_register);
        self.isa.family().has_bare_labels
            && is_name(&tokens[0])
            && tokens.get(1).is_none_or(|next| is_name(next) && !is_register(next))
            && !self.may_be_directive(tokens[0].span.of(text))
            && self.macro_named(tokens[0].span.of(text)).is_none()
            && !self.selector.knows(Input { text, tokens, state: &self.state, here: Location::default() }, symbols)
    }

    fn may_be_directive(&self, name: &str) -> bool {
        let is_own = || self.isa.directives.iter().any(|own| self.isa.text(own.name).eq_ignore_ascii_case(name));
        name.starts_with('.') || self.has_bare_directives && is_own()
    }

    /// A statement less its labels.
    fn operation(&mut self, reader: &mut Reader) -> Done {
        let name = reader.span().of(reader.text);
        let second = reader.tokens.get(1);
        if name.starts_with('.') && self.conditional(name, reader)? || self.is_skipping() {
            Ok(())
        } else if second.is_some_and(|token| token.is(b'=')) && reader.tokens[0].kind == Kind::Name {
            self.assignment(reader, b'=', true)
        } else if let Some(definition) = self.macro_named(name) {
            reader.at = 1;
            self.expand_macro(name, &definition, reader)
        } else if self.isa.family().has_register_aliases
            && second.is_some_and(|token| token.span.of(reader.text).eq_ignore_ascii_case(".req"))
        {
            self.register_alias(reader)
        } else if self.may_be_directive(name) && self.directive(name, reader)? {
            Ok(())
        } else {
            self.instruction(reader)
        }
    }

    fn label(&mut self, token: &Token, text: &str, symbols: &mut Symbols) -> Done {
        let name = token.span.of(text).trim_matches('"');
        let is_numeric = token.kind == Kind::Number;
        if is_numeric && !name.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(token.span.fault("a label that starts with a digit must be all digits"));
        }
        let id = if is_numeric { symbols.next(name) } else { symbols.named(name) };
        self.define(id, Definition::Label(self.here()), token.span, symbols)?;
        if std::mem::take(&mut self.next_label_is_function) {
            symbols[id].kind = crate::parse::SymbolKind::Function;
        }
        Ok(())
    }

    #[inline]
    fn here(&self) -> Location {
        self.object.end_of(self.section.0)
    }

    fn section(&mut self) -> &mut Section {
        &mut self.object.sections[self.section.0 as usize]
    }

    fn report(&mut self, problem: Problem) {
        self.object.report(self.current.0, problem);
    }

    /// As [`Self::record`], for a statement that leaves nothing to layout.
    /// If no line will be listed, one record serves a run of instructions.
    #[inline]
    fn record_finished(&mut self, kind: StatementKind, symbols: &Symbols) {
        let Object { statements, states, .. } = &*self.object;
        let continues = |last: &Statement| {
            (kind, last.kind, last.at.section) == (StatementKind::Instruction, kind, self.section.0)
                && states[last.state as usize].features == self.state.features
        };
        if statements.len() < self.setup.listed_statements || !statements.last().is_some_and(continues) {
            self.record(kind, symbols);
        }
    }

    /// Notes that the statement in hand puts bytes here, and returns its number.
    #[inline]
    fn record(&mut self, kind: StatementKind, symbols: &Symbols) -> u32 {
        if self.object.states.last() != Some(&self.state) {
            self.object.states.push(self.state.clone());
        }
        let (text, span) = self.current;
        let state = self.object.states.len() as u32 - 1;
        self.object.statements.push(Statement { kind, text, span, time: symbols.now, state, at: self.here() });
        self.object.statements.len() as u32 - 1
    }
}
