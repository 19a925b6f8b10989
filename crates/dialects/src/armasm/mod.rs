//! The dialect of armasm, the assembler of Keil's tools. Its instructions are standard; all around them is its own.

mod areas;
mod control;
mod data;
mod directives;
mod expressions;
mod lines;
mod macros;
mod names;
mod symbols;

use asmlens_core::assemble::Problem;
use asmlens_core::hooks::Dialect;
use asmlens_core::transcribe::Transcript;
use directives::Role;
use lines::Line;
use names::Names;
use std::collections::{BTreeMap, BTreeSet};

pub const DIALECT: Dialect = Dialect {
    comments: &[";"],
    directives: Some(directives::names),
    importer: Some("IMPORT"),
    passes: &[lines::remove_comments, lines::join_continued, standardise],
};

/// What the page and the exercises write in any syntax, for bytes that are no instruction and for padding.
const BORROWED: [(&str, &str); 2] = [(".byte", "DCB"), (".space", "SPACE")];

/// Standard text, or why there is none.
type Standard = Result<String, String>;

/// What the lines so far have set up.
#[derive(Default)]
struct Translator<'a> {
    names: Names<'a>,
    /// Labels that are exported or stand alone as an address. Those of Thumb code must be odd.
    addressed: BTreeSet<&'a str>,
    /// Those of them that wait to see whether code or data comes next.
    unplaced: Vec<&'a str>,
    procedure: Option<&'a str>,
    areas: areas::Areas<'a>,
    macros: BTreeMap<&'a str, macros::Prototype<'a>>,
    /// For each open `IF`, how many standard conditionals stand for it.
    conditionals: Vec<usize>,
    place: Place,
}

/// What is certain about the next address, which saves asking for alignment that it has.
#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Word,
    AfterInstruction,
    Halfword,
    Unknown,
}

fn standardise(transcript: &mut Transcript) {
    let lines = lines::read(transcript);
    let addressed = lines.iter().flat_map(symbols::addressed).collect();
    let mut translator = Translator { addressed, ..Translator::default() };
    for line in &lines {
        translator.line(transcript, line);
    }
}

impl<'a> Translator<'a> {
    fn line(&mut self, transcript: &mut Transcript<'a>, line: &Line<'a>) {
        let borrowed = BORROWED.iter().find(|(gnu, _)| *gnu == line.head).map(|&(_, own)| own);
        if let Some(own) = borrowed {
            transcript
                .report(Problem::habit(own, transcript.span(line.head).fault(format!("armasm calls this `{own}`"))));
        }
        let standard = if line.is_prototype {
            Some(self.prototype(line))
        } else if let Some((role, translate)) = directives::find(borrowed.unwrap_or(line.head)) {
            Some(self.directive(line, role, translate))
        } else if self.macros.contains_key(line.head) {
            Some(self.call(line))
        } else {
            self.instruction(transcript, line).err().map(Err)
        };
        // An error is left for the assembler to raise, which knows whether a conditional skips the line.
        if let Some(standard) = standard {
            transcript.replace(line.text, standard.unwrap_or_else(|message| self.failed(line, &message)));
        }
    }

    /// The label is kept, so that its uses raise no more errors.
    fn failed(&mut self, line: &Line<'a>, message: &str) -> String {
        format!("{}{}", self.label(line).unwrap_or_default(), error(message))
    }

    fn directive(&mut self, line: &Line<'a>, role: Role, translate: directives::Translate) -> Standard {
        let before = match role {
            Role::Naming if line.label.is_none() => return Err(format!("`{}` needs a name in column one", line.head)),
            Role::Naming | Role::Whole => String::new(),
            Role::Data(alignment) => self.align_data(alignment).to_owned() + &self.label(line)?,
            Role::Plain => self.label(line)?,
            Role::Flow => {
                self.place = Place::Unknown;
                self.label(line)?
            }
        };
        Ok(before + &translate(self, line)?)
    }

    /// Only the parts that differ are edited, so that a message can point at an operand.
    fn instruction(&mut self, transcript: &mut Transcript<'a>, line: &Line<'a>) -> Result<(), String> {
        if line.head.starts_with(['.', '#']) && !transcript.is_mnemonic(line.head) {
            return Err(format!("`{}` is no directive of armasm's", line.head));
        }
        let (label, head) = (self.label(line)?, self.names.substituted(line.head)?);
        let edits = self.names.operand_edits(line.operands)?;
        let before =
            if line.head.is_empty() { label } else { self.align_code().to_owned() + &label + &self.mark_code() };
        transcript.replace(line.before_head(), before);
        for (part, standard) in edits.into_iter().chain([(line.head, head)]).filter(|(part, standard)| part != standard)
        {
            transcript.replace(part, standard);
        }
        Ok(())
    }

    fn align_data(&mut self, alignment: u8) -> &'static str {
        self.unplaced.clear();
        let (after, padding) = match (alignment, self.place) {
            (4, Place::Word) => (Place::Word, ""),
            (4, _) => (Place::Word, ".balign 4, 0; "),
            (2, Place::Unknown) => (Place::Halfword, ".balign 2, 0; "),
            (2, _) => (Place::Halfword, ""),
            _ => (Place::Unknown, ""),
        };
        self.place = after;
        padding
    }

    fn align_code(&mut self) -> &'static str {
        match std::mem::replace(&mut self.place, Place::AfterInstruction) {
            Place::Word | Place::AfterInstruction => "",
            Place::Halfword | Place::Unknown => ".align_code; ",
        }
    }
}

fn error(message: &str) -> String {
    format!(".error \"{}\"", message.replace('\\', "\\\\").replace('"', "\\\""))
}
