//! Which of NASM's directives does what, and those that are about names and modes.

use super::expressions::Term;
use super::statements::{EXPANSION, Walk, quoted};
use super::words::{self, extent, is_among, is_name};
use super::{Read, data, fault, unsupported};

/// But for those of data.
pub const ALL: &str = "equ section segment absolute struc endstruc istruc at iend align alignb org bits use16 use32 use64 \
    default global extern common static required cpu float group import export sectalign";

impl<'a> Walk<'a> {
    /// The standard text for a directive.
    pub fn directive(&mut self, words: &[&'a str]) -> Read<'a, String> {
        let words = match words {
            ["[", name, ..] if is_among(name, "warning list map") => return Ok(String::new()),
            ["[", inside @ .., "]"] if !inside.is_empty() => inside,
            [name, ":", equ, rest @ ..] | [name, equ, rest @ ..] if is_among(equ, "equ") && is_name(name) => {
                let term = self.expression(rest, equ)?;
                return Ok(self.equation(&self.full_name(name), term));
            }
            _ => words,
        };
        let (word, rest) = (words[0], &words[1..]);
        let name = || {
            rest.first().copied().filter(|name| is_name(name)).ok_or((word, format!("`{word}` needs a name after it")))
        };
        Ok(match &*word.to_ascii_lowercase() {
            EXPANSION => self.expansion(rest.first()),
            _ if data::is_known(word) => self.data(word, rest)?,
            "section" | "segment" => self.section(word, rest)?,
            "align" | "alignb" => self.align(word, rest)?,
            "absolute" => {
                self.layout.absolute = Some(self.constant(rest, word)?);
                String::new()
            }
            "struc" => {
                let start = if rest.len() > 2 { self.constant(&rest[2..], word)? } else { 0 };
                let name = self.open_scope(name()?);
                (self.layout.absolute, self.layout.structure) = (Some(start), Some((name.clone(), start)));
                self.equation(&name, Term::number(start))
            }
            "endstruc" => match self.layout.structure.take().zip(self.layout.absolute.take()) {
                Some(((name, start), end)) => self.equation(&(name + "_size"), Term::number(end.wrapping_sub(start))),
                None => return fault(word, "no `struc` comes before this"),
            },
            "istruc" => {
                let (name, label) = (self.full_name(name()?), format!(".Linstance{}", self.time));
                self.layout.instance = Some((name, label.clone()));
                label + ":"
            }
            "at" | "iend" => self.member(word, rest)?,
            "org" => {
                self.layout.is_flat = true;
                format!(".origin {}", self.constant(rest, word)?)
            }
            "bits" => match self.constant(rest, word)? {
                bits @ (16 | 32 | 64) => format!(".code{bits}"),
                _ => return fault(extent(self.text, rest), "a mode has 16, 32 or 64 bits"),
            },
            "use16" | "use32" | "use64" => format!(".code{}", &word[3..]),
            "default" => format!(".default {}", extent(self.text, rest)),
            "global" | "extern" | "required" | "static" => self.declarations(word, rest)?,
            "common" => {
                let name = self.declare(&self.full_name(name()?), None);
                let mut numbers = rest[1..].split(|&word| word == ":");
                let size = self.constant(numbers.next().unwrap_or_default(), word)?;
                format!(".comm {name}, {size}, {}", numbers.next().map_or(Ok(1), |words| self.constant(words, word))?)
            }
            "cpu" => String::new(),
            "equ" => return fault(word, "`equ` needs a name before it"),
            "[" => return fault(word, "a `]` is missing after this"),
            _ => return unsupported(word),
        })
    }

    /// `global main:function, table`
    fn declarations(&mut self, word: &'a str, rest: &[&'a str]) -> Read<'a, String> {
        let mut text = String::new();
        for item in words::items(rest) {
            let (name, kind) = match item {
                [name] if is_name(name) => (self.full_name(name), ""),
                [name, ":", kind, ..] if is_name(name) => (self.full_name(name), *kind),
                _ => {
                    return fault(
                        item.last().unwrap_or(&word),
                        format!("`{word}` takes names, with commas between them"),
                    );
                }
            };
            if is_among(word, "extern required") {
                self.declare(&name, None);
            } else if is_among(word, "global") {
                text += &format!(".globl {}; ", quoted(&name));
                if is_among(kind, "function data object") {
                    text += &format!(
                        ".type {}, {}; ",
                        quoted(&name),
                        if is_among(kind, "function") { "function" } else { "object" }
                    );
                }
            }
            for mark in item.iter().skip(2).filter(|mark| is_among(mark, "weak hidden protected internal")) {
                text += &format!(".{mark} {}; ", quoted(&name));
            }
        }
        Ok(text)
    }

    /// `at field, data` and `iend` pad an instance of a structure up to a field, or to its end.
    fn member(&mut self, word: &'a str, mut rest: &[&'a str]) -> Read<'a, String> {
        let Some((name, label)) = self.layout.instance.clone() else {
            return fault(word, "no `istruc` comes before this");
        };
        let offset = match rest {
            _ if is_among(word, "iend") => quoted(&format!("{name}_size")),
            [field, ..] if field.starts_with('.') => {
                rest = &rest[1..];
                format!("{}-{}", quoted(&format!("{name}{field}")), quoted(&name))
            }
            _ => format!("{}-{}", self.leading_expression(&mut rest, word)?.enclosed(), quoted(&name)),
        };
        let data = match rest {
            [] => String::new(),
            [",", words @ ..] if words.first().is_some_and(|first| is_among(first, "times")) => {
                self.directive(words)?
            }
            [",", words @ ..] if !words.is_empty() => self.inner(words)?,
            [stray, ..] => return fault(stray, format!("unexpected `{stray}`")),
        };
        Ok(format!(".org {label}+{offset}; {data}"))
    }
}
