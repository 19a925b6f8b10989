//! Runs the lines that start with `%`. What a macro, a `%rep` or an `%include` comes to stays on the line that asks for it.

use super::conditions::{Condition, is_conditional};
use super::defines::{Define, name_among};
use super::expressions::{self, Term};
use super::macros::{Call, Macro};
use super::statements::{EXPANSION, Vocabulary};
use super::words::{self, edited, is_among};
use super::{Edits, literals};
use asmlens_core::assemble::{Files, Problem, with_line_feeds};
use asmlens_core::limits;
use asmlens_core::transcribe::Transcript;
use rustc_hash::FxHashMap;
use std::rc::Rc;

pub type Done<T = ()> = Result<T, String>;

/// What a line costs against the limit on expansion, however short it is.
const LEAST_BYTES: usize = 16;

pub struct Preprocessor<'a> {
    pub defines: FxHashMap<String, Define>,
    /// The names that are being expanded.
    pub active: Vec<String>,
    /// By name in lower case.
    pub macros: FxHashMap<String, Vec<Rc<Macro>>>,
    pub calls: Vec<Call>,
    /// Each with its name and its serial number.
    pub contexts: Vec<(String, usize)>,
    pub serial: usize,
    /// The directive that is leaving a block early.
    pub exit: Option<&'static str>,
    /// Those that `equ` has given a number.
    constants: FxHashMap<String, i64>,
    vocabulary: Vocabulary,
    files: Option<Files<'a>>,
    warnings: Vec<String>,
    depth: usize,
    /// How many more bytes may be read; `None` once a limit has been passed.
    allowance: Option<usize>,
}

/// Lines being read, and the conditionals that are open among them.
struct Block<'w, 'a> {
    lines: &'w [&'a str],
    conditions: Vec<Condition<'a>>,
}

pub fn run(transcript: &mut Transcript) {
    if !transcript.text.contains('%') {
        return;
    }
    let lines: Vec<&str> = transcript.lines().collect();
    let (mut own, mut block) = (Preprocessor::new(transcript), Block { lines: &lines, conditions: Vec::new() });
    while let Some(line) = block.lines.first().map(|line| line.trim()) {
        let before = block.lines;
        let edits = own.step(&mut block).unwrap_or_else(|message| {
            transcript.error(line, message);
            vec![(line, String::new())]
        });
        edits.into_iter().for_each(|(part, text)| transcript.replace(part, text));
        if own.allowance.is_none() {
            block = Block { lines: &[], conditions: Vec::new() };
        }
        before[1..before.len() - block.lines.len()].iter().for_each(|taken| transcript.remove(taken));
        for message in own.warnings.drain(..) {
            transcript.report(Problem::warning(transcript.span(line).fault(message)));
        }
        own.exit = None;
    }
    if let Some(open) = block.conditions.first() {
        transcript.error(open.line, "this conditional has no `%endif`");
    }
}

impl<'a> Block<'_, 'a> {
    /// Takes the lines up to the directive that closes the one in hand, and that one.
    fn body(&mut self, openers: &str, closers: &str) -> Done<Vec<&'a str>> {
        let mut depth = 1;
        let end = self.lines.iter().position(|line| {
            let first = words::each(line).next().unwrap_or_default();
            depth += i32::from(is_among(first, openers)) - i32::from(is_among(first, closers));
            depth == 0
        });
        let lines = std::mem::take(&mut self.lines);
        let end =
            end.ok_or_else(|| format!("this block has no `{}`", closers.split(' ').next().unwrap_or_default()))?;
        self.lines = &lines[end + 1..];
        Ok(lines[..end].to_vec())
    }
}

impl<'a> Preprocessor<'a> {
    fn new(transcript: &Transcript<'a>) -> Self {
        let (defines, active, macros, calls, contexts, constants, warnings) = Default::default();
        let (vocabulary, files) = (Vocabulary::new(transcript), transcript.files);
        let allowance = Some(4 * transcript.text.len() + limits::EXPANDED_BYTES as usize);
        let (serial, exit, depth) = (0, None, 0);
        let mut own = Self {
            defines,
            active,
            macros,
            calls,
            contexts,
            serial,
            exit,
            constants,
            vocabulary,
            files,
            warnings,
            depth,
            allowance,
        };
        let bits = own.vocabulary.bits;
        own.predefine("BITS", &bits.to_string());
        own.predefine("OUTPUT_FORMAT", if bits == 64 { "elf64" } else { "elf32" });
        own
    }

    fn predefine(&mut self, name: &str, body: &str) {
        for name in [format!("__{name}__"), format!("__?{name}?__")] {
            self.set(&name, Define { parameters: Vec::new(), body: body.to_owned(), ignores_case: false });
        }
    }

    pub fn is_operation(&self, word: Option<&&str>) -> bool {
        word.is_some_and(|word| self.vocabulary.has(word))
    }

    pub fn spend(&mut self, bytes: usize) -> Done {
        self.allowance = self.allowance.and_then(|left| left.checked_sub(bytes));
        let passed = || format!("macros and repeats pass the limit of {} MB of text", limits::EXPANDED_BYTES >> 20);
        self.allowance.map(drop).ok_or_else(passed)
    }

    /// An error after which nothing more is read.
    pub fn give_up<T>(&mut self, message: String) -> Done<T> {
        self.allowance = None;
        Err(message)
    }

    pub fn constant(&mut self, text: &str) -> Done<i64> {
        let text = self.expanded(text)?;
        self.value_of(&words::of(&text))
    }

    fn value_of(&self, words: &[&str]) -> Done<i64> {
        let meaning = &mut |name: &str| Term::new(String::new(), self.constants.get(name).copied());
        let term = expressions::whole(words, "", meaning).map_err(|(_, message)| message)?;
        Ok(term.value.ok_or("this must be a constant that is known by this line, and that depends on no address")?)
    }

    pub fn string(&mut self, text: &str) -> Done<Vec<u8>> {
        match words::of(&self.expanded(text)?)[..] {
            [only] if words::is_string(only) => literals::string(only).map_err(|(_, message)| message),
            _ => Err("expected a string in quotes".to_owned()),
        }
    }

    /// The statements that some lines come to, each with a `;` after it.
    pub fn block(&mut self, lines: &[&str]) -> Done<String> {
        if self.depth >= limits::MACRO_DEPTH {
            return self.give_up(format!("macros and repeats nest at most {} deep", limits::MACRO_DEPTH));
        }
        self.depth += 1;
        let made = self.statements(Block { lines, conditions: Vec::new() });
        self.depth -= 1;
        made
    }

    fn statements(&mut self, mut block: Block) -> Done<String> {
        let mut made = String::new();
        while let Some(line) = block.lines.first().filter(|_| self.exit.is_none()) {
            self.spend(line.len().max(LEAST_BYTES))?;
            let statement = edited(line, &self.step(&mut block)?);
            if !statement.trim().is_empty() {
                made.extend([statement.trim(), "; "]);
            }
        }
        let is_closed = block.conditions.is_empty() || self.exit.is_some();
        if is_closed { Ok(made) } else { Err("a conditional in here has no `%endif`".to_owned()) }
    }

    /// Marks statements as what a name expands to, unless they are within others that are so marked.
    pub fn credited(&self, name: &str, statements: String) -> String {
        if self.depth > 0 { statements } else { format!("{EXPANSION} {name}; {statements}{EXPANSION}") }
    }

    /// Takes a line, with any that belong to it, and returns the edits to that first one.
    fn step<'t>(&mut self, block: &mut Block<'_, 't>) -> Done<Edits<'t>> {
        let line = block.lines.split_off_first().map_or("", |line| line.trim());
        let first = words::each(line).next().unwrap_or_default();
        let (directive, rest) = (first.to_ascii_lowercase(), line[first.len()..].trim_start());
        let made = if is_conditional(&directive) {
            self.conditional(&directive, rest, line, &mut block.conditions).map(|()| String::new())?
        } else if block.conditions.last().is_some_and(|condition| !condition.is_active) {
            String::new()
        } else if first.strip_prefix('%').is_some_and(|name| name.starts_with(|c: char| c.is_ascii_alphabetic())) {
            let rest = self.with_arguments(rest)?;
            self.directive(&directive, &rest, block)?
        } else {
            return self.statement(line);
        };
        Ok(vec![(line, made)])
    }

    fn statement<'t>(&mut self, line: &'t str) -> Done<Edits<'t>> {
        let filled = self.with_arguments(line)?;
        let edits = if filled == line { self.expansions(line)? } else { vec![(line, self.expanded(&filled)?)] };
        let text = edited(line, &edits);
        if !self.macros.is_empty()
            && let Some(made) = self.call(&text)?
        {
            return Ok(vec![(line, made)]);
        }
        match words::of(&text)[..] {
            [name, ":", equ, ref rest @ ..] | [name, equ, ref rest @ ..] if is_among(equ, "equ") => {
                self.constants.extend(self.value_of(rest).ok().map(|value| (name.to_owned(), value)))
            }
            [bits, count] | ["[", bits, count, "]"] if is_among(bits, "bits") => self.predefine("BITS", count),
            _ => {}
        }
        Ok(edits)
    }

    fn directive(&mut self, directive: &str, rest: &str, block: &mut Block) -> Done<String> {
        match directive {
            "%define" | "%idefine" | "%xdefine" | "%ixdefine" => self.define(directive, rest)?,
            "%assign" | "%iassign" | "%strlen" => self.assign(directive, rest)?,
            "%undef" => drop(self.defines.remove(name_among(directive, &words::of(rest))?)),
            "%macro" | "%imacro" => {
                self.define_macro(directive, rest, &block.body("%macro %imacro", "%endmacro %endm")?)?
            }
            "%rep" => return self.repeat(rest, &block.body("%rep", "%endrep")?),
            "%include" => return self.include(rest),
            "%exitrep" => self.exit = Some("%exitrep"),
            "%exitmacro" => self.exit = Some("%exitmacro"),
            "%rotate" => {
                let places = self.constant(rest)?;
                let arguments = &mut self.calls.last_mut().ok_or("this is not inside a macro")?.arguments;
                let places = places.rem_euclid(arguments.len().max(1) as i64);
                arguments.rotate_left(places as usize);
            }
            "%push" => {
                self.serial += 1;
                self.contexts.push((rest.to_owned(), self.serial));
            }
            "%pop" => drop(self.contexts.pop().ok_or("no `%push` comes before this")?),
            "%repl" => self.contexts.last_mut().ok_or("no `%push` comes before this")?.0 = rest.to_owned(),
            "%error" | "%fatal" | "%warning" => {
                let message = self.expanded(rest)?.trim_matches(['"', '\'', '`']).to_owned();
                if directive != "%warning" {
                    return Err(message);
                }
                self.warnings.push(message);
            }
            "%line" | "%pragma" => {}
            "%endmacro" | "%endm" | "%endrep" => return Err("this closes no macro or repeated block".to_owned()),
            _ => return Err(format!("`{directive}` is not among the directives of NASM that asmlens reads")),
        }
        Ok(String::new())
    }

    fn repeat(&mut self, count: &str, body: &[&str]) -> Done<String> {
        let count = usize::try_from(self.constant(count)?).map_err(|_| "the count is negative")?;
        let may_exit = body.iter().any(|line| line.to_ascii_lowercase().contains("%exit"));
        // What is sure to pass the limit is refused before any of it is done.
        let least = count.saturating_mul(LEAST_BYTES * body.len().max(1));
        if !may_exit && self.allowance.is_some_and(|left| least > left) {
            self.spend(least)?;
        }
        let mut made = String::new();
        for _ in 0..count {
            made += &self.block(body)?;
            if self.exit.is_some() {
                self.exit = self.exit.filter(|&exit| exit != "%exitrep");
                break;
            }
        }
        Ok(self.credited("rep", made))
    }

    fn include(&mut self, name: &str) -> Done<String> {
        let name = String::from_utf8_lossy(&self.string(name)?).into_owned();
        let read = self.files.ok_or("other files can be read only on the command line: paste their text in")?;
        let bytes = read(&name).map_err(|cause| format!("`{name}` cannot be read: {cause}"))?;
        self.spend(bytes.len().max(4096))?;
        let text = String::from_utf8(bytes).map_err(|_| format!("`{name}` is not UTF-8 text"))?;
        let text = with_line_feeds(text).trim_start_matches('\u{feff}').replace("\\\n", "");
        let made = self.block(&text.lines().map(words::less_comment).collect::<Vec<_>>());
        Ok(self.credited("include", made.map_err(|message| format!("in `{name}`: {message}"))?))
    }
}
