//! Labels and instructions, to standard text. The source is walked twice, so that a name may be used before it is defined.

use super::expressions::{self, Parser, Term};
use super::sections::Layout;
use super::words::{self, KEYWORDS, PREFIXES, extent, is_among, is_name, stack_place};
use super::{Edits, Read, data, directives, fault};
use asmlens_core::assemble::Problem;
use asmlens_core::parse::{Kind, Location, Span, Symbols, Token};
use asmlens_core::select::{Input, Selector};
use asmlens_core::transcribe::Transcript;
use asmlens_core::{Isa, State, limits};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// With a name after it, this starts what a macro expands to; alone, it ends that. No source gets it past the preprocessor.
pub const EXPANSION: &str = "%expansion";

/// The words that start an instruction or a directive. Any other at the start of a line is a label.
pub struct Vocabulary {
    /// The mode that the source starts in.
    pub bits: u8,
    states: [State; 2],
    selector: RefCell<Selector>,
}

/// What a walk has learnt of a name.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub value: Option<i64>,
    /// The count of statements before its definition.
    time: usize,
}

pub struct Walk<'a> {
    isa: &'static Isa,
    pub text: &'a str,
    vocabulary: Vocabulary,
    symbols: FxHashMap<String, Symbol>,
    pub layout: Layout,
    /// The last label that is not local, which the local ones belong to.
    scope: String,
    pub time: usize,
    expansion: &'a str,
    /// What stands for `$` in the statement in hand, and whether it has been used.
    pub here: (String, bool),
    edits: Edits<'a>,
    undeclared: Vec<&'a str>,
    orphans: Vec<&'a str>,
}

impl Vocabulary {
    pub fn new(transcript: &Transcript) -> Self {
        let (isa, features) = (transcript.isa, transcript.state.features);
        let in_mode = |bits: u8| isa.with_feature(features, &format!("code{bits}")).unwrap_or(features);
        let states = [32, 64].map(|bits| {
            let mut state = State::default();
            state.features = in_mode(bits);
            state
        });
        let bits = [16, 32].into_iter().find(|&bits| in_mode(bits) == features).unwrap_or(64);
        Self { bits, states, selector: RefCell::new(Selector::new(isa)) }
    }

    pub fn has(&self, word: &str) -> bool {
        let tokens = &[Token { span: Span { start: 0, end: word.len() as u32 }, kind: Kind::Name, word: None }];
        let knows = |state| {
            let input = Input { text: word, tokens, state, here: Location::default() };
            self.selector.borrow_mut().knows(input, &mut Symbols::default())
        };
        self.states.iter().any(knows)
            || is_among(word, PREFIXES)
            || data::is_known(word)
            || is_among(word, directives::ALL)
    }
}

pub fn standardise(transcript: &mut Transcript) {
    let (symbols, layout, scope, here, edits, undeclared, orphans) = Default::default();
    let (isa, text, vocabulary) = (transcript.isa, transcript.text, Vocabulary::new(transcript));
    let mut walk = Walk {
        isa,
        text,
        vocabulary,
        symbols,
        layout,
        scope,
        time: 0,
        expansion: "",
        here,
        edits,
        undeclared,
        orphans,
    };
    for is_last in [false, true] {
        (walk.scope, walk.time) = Default::default();
        if let Some(prelude) = walk.layout.restart().filter(|_| is_last) {
            transcript.insert_before(text, prelude);
        }
        let mut added = 0;
        for line in transcript.lines() {
            for words in words::of(line).split(|&word| word == ";").filter(|words| !words.is_empty()) {
                // Each local name grows by that of the label it belongs to.
                added +=
                    words.iter().filter(|word| word.starts_with('.')).count() * walk.scope.len().max(words[0].len());
                if added as u64 > limits::EXPANDED_BYTES {
                    transcript.error(
                        line,
                        format!("local labels pass the limit of {} MB of text", limits::EXPANDED_BYTES >> 20),
                    );
                    return transcript.lines().for_each(|line| transcript.remove(line));
                }
                let done = walk.statement(words);
                if is_last {
                    walk.record(transcript, done);
                }
                (walk.edits, walk.undeclared, walk.orphans) = Default::default();
            }
        }
    }
}

/// A name as the standard scanner takes it.
pub fn quoted(name: &str) -> String {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(&byte));
    if is_plain && name != "." { name.to_owned() } else { format!("\"{name}\"") }
}

impl<'a> Walk<'a> {
    fn record(&mut self, transcript: &mut Transcript, done: Read<()>) {
        self.edits.drain(..).for_each(|(part, text)| transcript.replace(part, text));
        for &name in &self.orphans {
            let message =
                format!("`{name}` is no instruction, so it was read as a label; if it is one, put a colon after it");
            transcript.report(Problem::warning(transcript.span(name).fault(message)));
        }
        if let Err((part, message)) = done {
            return transcript.error(part, message);
        }
        self.undeclared.dedup();
        for &name in &self.undeclared {
            let message =
                format!("`{name}` is never defined, and was left to the linker; NASM needs `extern {name}` for that");
            transcript.report(Problem::lenient(transcript.span(name).fault(message)));
        }
    }

    fn replace(&mut self, part: &'a str, text: String) {
        // Spaces alone are not worth an edit.
        if !part.split_whitespace().flat_map(str::bytes).eq(text.bytes().filter(|&byte| byte != b' ')) {
            self.edits.push((part, text));
        }
    }

    /// A statement that is at fault keeps its label, and loses the rest.
    fn statement(&mut self, words: &[&'a str]) -> Read<'a, ()> {
        self.time += 1;
        self.here = (".".to_owned(), false);
        let rest = self.label(words);
        let kept = self.edits.len();
        let done = match rest {
            [] => Ok(()),
            _ if self.is_instruction(rest) => self.instruction(rest),
            _ => self.directive(rest).map(|text| self.edits.push((extent(self.text, rest), text))),
        };
        if done.is_err() {
            self.edits.truncate(kept);
            self.edits.push((extent(self.text, rest), String::new()));
        }
        done
    }

    pub fn is_instruction(&self, words: &[&str]) -> bool {
        let is_equation = matches!(words, [_, ":", equ, ..] | [_, equ, ..] if is_among(equ, "equ"));
        !(is_equation
            || ["[", EXPANSION].contains(&words[0])
            || data::is_known(words[0])
            || is_among(words[0], directives::ALL))
    }

    /// Takes the label that the words start with, unless it is that of an `equ`.
    fn label<'w>(&mut self, words: &'w [&'a str]) -> &'w [&'a str] {
        let (name, rest) = match words {
            [_, ":", equ, ..] | [_, equ, ..] if is_among(equ, "equ") => return words,
            [name, ":", rest @ ..] if is_name(name) && !self.is_register(name) => (*name, rest),
            [name, next, ..] if is_name(name) && data::is_known(next) && !is_among(name, "times at") => {
                (*name, &words[1..])
            }
            [name, rest @ ..]
                if is_name(name)
                    && !self.vocabulary.has(name)
                    && rest.first().is_none_or(|next| self.vocabulary.has(next)) =>
            {
                self.orphans.extend(rest.is_empty().then_some(name));
                (*name, rest)
            }
            _ => return words,
        };
        let (written, own) = (extent(self.text, &words[..words.len() - rest.len()]), self.open_scope(name));
        let text = match self.layout.absolute {
            Some(offset) => self.equation(&own, Term::number(offset)) + ";",
            None => self.declare(&own, None) + ":",
        };
        self.replace(written, text);
        rest
    }

    /// The full name of a label, which the local ones after it belong to unless it is one of them.
    pub fn open_scope(&mut self, name: &str) -> String {
        let own = self.full_name(name);
        if !name.starts_with('.') {
            self.scope.clone_from(&own);
        }
        own
    }

    pub fn full_name(&self, name: &str) -> String {
        let name = name.strip_prefix('$').unwrap_or(name);
        if name.starts_with('.') && !name.starts_with("..") { self.scope.clone() + name } else { name.to_owned() }
    }

    /// Notes that a name is defined, here or in another file, and returns its standard text.
    pub fn declare(&mut self, name: &str, value: Option<i64>) -> String {
        self.symbols.insert(name.to_owned(), Symbol { value, time: self.time });
        quoted(name)
    }

    pub fn equation(&mut self, name: &str, term: Term) -> String {
        format!(".equiv {}, {}", self.declare(name, term.value), term.text)
    }

    fn is_register(&self, word: &str) -> bool {
        let is_standard = self.isa.word(word).is_some_and(|own| self.isa[own].is_register) && !is_among(word, "st");
        is_standard || stack_place(word).is_some()
    }

    fn meaning(&mut self, word: &'a str) -> Term {
        match word {
            "$" if let Some(offset) = self.layout.absolute => Term::number(offset),
            "$" => {
                self.here.1 = true;
                Term::new(self.here.0.clone(), None)
            }
            "$$" => Term::new(self.layout.start(), None),
            _ if self.is_register(word) => Term::new(word.to_owned(), None),
            _ => {
                let name = self.full_name(word);
                match self.symbols.get(&name).copied() {
                    // A constant that is defined further on counts as known, as it does in NASM.
                    Some(Symbol { value: Some(value), time }) if time > self.time => Term::number(value),
                    symbol => {
                        self.undeclared.extend(symbol.is_none().then_some(word));
                        let text = if word.starts_with('$') { format!("\"{name}\"") } else { quoted(&name) };
                        Term::new(text, symbol.and_then(|symbol| symbol.value))
                    }
                }
            }
        }
    }

    /// Words that are one expression. `before` is what they follow.
    pub fn expression(&mut self, words: &[&'a str], before: &'a str) -> Read<'a, Term> {
        expressions::whole(words, before, &mut |word| self.meaning(word))
    }

    pub fn constant(&mut self, words: &[&'a str], before: &'a str) -> Read<'a, i64> {
        let value = self.expression(words, before)?.value;
        value.map_or_else(|| fault(extent(self.text, words), "this must be a constant that depends on no address"), Ok)
    }

    /// Takes the expression that the words start with.
    pub fn leading_expression(&mut self, words: &mut &[&'a str], before: &'a str) -> Read<'a, Term> {
        let meaning = &mut |word| self.meaning(word);
        let mut parser = Parser::new(words, before, meaning);
        let (term, left) = (parser.expression()?, parser.words.len());
        *words = &words[words.len() - left..];
        Ok(term)
    }

    /// Rewrites the expressions among an instruction's operands, and leaves the rest to the front.
    fn instruction(&mut self, words: &[&'a str]) -> Read<'a, ()> {
        if self.layout.absolute.is_some() {
            return fault(words[0], "only `resb` and its kin can stand in a structure, or after `absolute`");
        }
        if words.get(1) == Some(&":") {
            return fault(words[0], "this cannot be a label: a line has only one, which is a name and no register");
        }
        let (mut rest, mut has_mnemonic) = (words, false);
        while let Some(&word) = rest.first() {
            let taken = match word {
                "{" => rest.iter().position(|&word| word == "}").map_or(rest.len(), |close| close + 1),
                _ if !has_mnemonic && !is_name(word) => {
                    return fault(word, "expected a label, an instruction or a directive");
                }
                _ if !has_mnemonic => {
                    has_mnemonic = !is_among(word, PREFIXES);
                    1
                }
                "," | ":" | "[" | "]" => 1,
                _ if is_among(word, "wrt") => rest.len().min(2),
                _ if is_among(word, KEYWORDS) => 1,
                _ if is_among(word, "ptr offset")
                    && rest.get(1).is_some_and(|next| is_name(next) || *next == "[")
                    && !self.symbols.contains_key(word) =>
                {
                    return fault(
                        word,
                        format!("NASM has no `{word}`: `dword [name]` is what is stored, and `name` the address"),
                    );
                }
                _ => {
                    let before = rest;
                    let term = self.leading_expression(&mut rest, word)?;
                    self.replace(extent(self.text, &before[..before.len() - rest.len()]), term.text);
                    0
                }
            };
            rest = &rest[taken..];
        }
        Ok(())
    }

    /// The standard text for the instruction or the directive that `times` or `at` has after it.
    pub fn inner(&mut self, words: &[&'a str]) -> Read<'a, String> {
        if data::is_known(words[0]) && !is_among(words[0], "times") {
            return self.directive(words);
        } else if !self.is_instruction(words) {
            return fault(words[0], "only data or an instruction can stand here");
        }
        let outer = std::mem::take(&mut self.edits);
        let done = self.instruction(words);
        let edits = std::mem::replace(&mut self.edits, outer);
        done.map(|()| words::edited(extent(self.text, words), &edits))
    }

    /// Macros have been expanded already. Wrapped as standard ones, they are listed and explained as such.
    pub fn expansion(&mut self, name: Option<&&'a str>) -> String {
        match name {
            // Within the body, the name may be an instruction's.
            Some(&name) => {
                self.expansion = if quoted(name) == name { name } else { "macro" };
                format!(".macro {0}; .purgem {0}", self.expansion)
            }
            None => format!(".endm; {}", self.expansion),
        }
    }
}
