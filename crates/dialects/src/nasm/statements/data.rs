//! `db`, `resb` and their kin, `times` and `incbin`.

use super::statements::Walk;
use super::words::{self, is_among, is_string};
use super::{Read, fault, literals};
use asmlens_core::select::classes::fits_either_way;
use std::fmt::Write;

/// What NASM pads with.
pub const NOP: i64 = 0x90;

/// The last letters of `db` and `resb`, each with its size in bytes.
const SIZES: [(&str, usize); 8] = [("b", 1), ("w", 2), ("d", 4), ("q", 8), ("t", 10), ("o", 16), ("y", 32), ("z", 64)];

fn size_after(word: &str, stem: &str) -> Option<usize> {
    let (head, letter) = word.split_at_checked(stem.len())?;
    SIZES.iter().find(|size| head.eq_ignore_ascii_case(stem) && size.0.eq_ignore_ascii_case(letter)).map(|size| size.1)
}

pub fn is_known(word: &str) -> bool {
    size_after(word, "d").or(size_after(word, "res")).is_some() || is_among(word, "times incbin")
}

/// The standard directive for data of a size. Those wider than a number are laid out as bytes.
fn standard(size: usize) -> (&'static str, usize) {
    [(".short", 2), (".long", 4), (".quad", 8)].into_iter().find(|own| own.1 == size).unwrap_or((".byte", 1))
}

impl<'a> Walk<'a> {
    /// NASM's `$` is the start of the line, where the standard `.` moves on with each item.
    pub fn data(&mut self, word: &'a str, rest: &[&'a str]) -> Read<'a, String> {
        let is_outermost = self.here.0 == ".";
        self.here.0 = format!(".Lline{}", self.time);
        let text = if let Some(size) = size_after(word, "res") {
            self.reserve(word, rest, size)?
        } else if self.layout.absolute.is_some() {
            return fault(word, "only `resb` and its kin can stand in a structure, or after `absolute`");
        } else if let Some(size) = size_after(word, "d") {
            self.list(word, rest, size, false)?
        } else if is_among(word, "times") {
            self.times(word, rest)?
        } else {
            self.binary_file(word, rest)?
        };
        Ok(if is_outermost && self.here.1 { format!("{}: {text}", self.here.0) } else { text })
    }

    fn reserve(&mut self, word: &'a str, rest: &[&'a str], size: usize) -> Read<'a, String> {
        let Some(offset) = self.layout.absolute else {
            return Ok(format!(".fill {}, 1", self.expression(rest, word)?.enclosed() + &format!("*{size}")));
        };
        self.layout.absolute = Some(offset.wrapping_add(self.constant(rest, word)?.wrapping_mul(size as i64)));
        Ok(String::new())
    }

    /// `is_repeated` says that the list is already that of a `dup`.
    fn list(&mut self, word: &'a str, rest: &[&'a str], size: usize, is_repeated: bool) -> Read<'a, String> {
        let (directive, unit) = standard(size);
        let (mut text, mut is_open) = (String::new(), false);
        for item in words::items(rest.strip_suffix(&[","]).unwrap_or(rest)) {
            if let Some(at) = item.iter().position(|word| is_among(word, "dup")).filter(|_| !is_repeated) {
                let repeated = &item[at + 1..];
                let repeated =
                    repeated.strip_prefix(&["("]).and_then(|list| list.strip_suffix(&[")"])).unwrap_or(repeated);
                let (count, list) =
                    (self.expression(&item[..at], word)?.text, self.list(item[at], repeated, size, true)?);
                let _ = write!(text, "; .rept {count}; {list}; .endr");
                is_open = false;
                continue;
            }
            let mut bytes = match *item {
                ["?"] => vec![0],
                [string] if is_string(string) => literals::string(string)?,
                [number] | ["+" | "-", number] if literals::is_float(number) => {
                    literals::float(number, item[0] == "-", size)?
                }
                _ if size > 8 => return fault(word, format!("`{word}` takes only floats and strings")),
                _ => Vec::new(),
            };
            bytes.resize(bytes.len().next_multiple_of(size), 0);
            let mut values: Vec<String> = bytes.chunks(unit).map(|chunk| literals::packed(chunk).to_string()).collect();
            if values.is_empty() && !matches!(item, [string] if is_string(string)) {
                values.push(self.expression(item, word)?.text);
            }
            for value in values {
                let _ = if std::mem::replace(&mut is_open, true) {
                    write!(text, ",{value}")
                } else {
                    write!(text, "; {directive} {value}")
                };
            }
        }
        Ok(text.trim_start_matches("; ").to_owned())
    }

    fn times(&mut self, word: &'a str, mut rest: &[&'a str]) -> Read<'a, String> {
        let count = self.leading_expression(&mut rest, word)?;
        if rest.is_empty() {
            return fault(word, "`times` needs something to repeat after its count");
        }
        let text = self.inner(rest)?;
        // Only `.fill` can wait for layout to know its count.
        Ok(match self.filler(rest).filter(|_| count.value.is_none() || is_known(rest[0])) {
            Some((size, value)) => format!(".fill {}, {size}, {value}", count.text),
            None => format!(".rept {}; {text}; .endr", count.text),
        })
    }

    /// The size and the value of a statement that is one constant of no more than 32 bits.
    pub fn filler(&mut self, words: &[&'a str]) -> Option<(usize, i64)> {
        let (size, value) = match words {
            [only] if is_among(only, "nop") => (1, NOP),
            [first, "1"] if let Some(size) = size_after(first, "res") => (size, 0),
            [first, value @ ..] => (size_after(first, "d")?, self.constant(value, first).ok()?),
            [] => return None,
        };
        let is_other_size = matches!(words, [_, only] if is_string(only) && !(3..=size + 2).contains(&only.len()));
        let fits = if size < 8 { fits_either_way(value, 8 * size as u8) } else { size == 8 && value >> 32 == 0 };
        (fits && !is_other_size).then_some((size, value))
    }

    /// `incbin "name", skip, count`
    fn binary_file(&mut self, word: &'a str, rest: &[&'a str]) -> Read<'a, String> {
        let items = words::items(rest);
        let Some(([name], numbers)) = items.split_first().filter(|(first, _)| first.iter().all(|word| is_string(word)))
        else {
            return fault(word, "`incbin` needs a file's name in quotes");
        };
        let mut text = format!(".incbin \"{}\"", literals::string(name)?.escape_ascii());
        for number in numbers {
            text += &format!(", {}", self.constant(number, word)?);
        }
        Ok(text)
    }
}
