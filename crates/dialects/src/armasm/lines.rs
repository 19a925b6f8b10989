//! Cuts a line into its label, its operation and its operands. What starts in column one is a label.

use super::directives;
use asmlens_core::assemble::{Problem, Repair};
use asmlens_core::transcribe::Transcript;
use std::collections::BTreeMap;

pub struct Line<'a> {
    /// From the first word to the last.
    pub text: &'a str,
    pub label: Option<&'a str>,
    /// The mnemonic, directive or macro; empty if there is none.
    pub head: &'a str,
    pub operands: &'a str,
    /// It follows `MACRO`, and shows how the macro is called.
    pub is_prototype: bool,
}

impl<'a> Line<'a> {
    pub fn before_head(&self) -> &'a str {
        &self.text[..self.head.as_ptr().addr() - self.text.as_ptr().addr()]
    }

    pub fn is(&self, directive: &str) -> bool {
        self.head.eq_ignore_ascii_case(directive)
    }

    /// The operands, parted by the commas that are in no brackets or quotes.
    pub fn items(&self) -> Vec<&'a str> {
        let (mut items, mut start, mut depth) = (Vec::new(), 0, 0);
        for (at, byte) in unquoted(self.operands) {
            depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
            if byte == b',' && depth <= 0 {
                items.push(self.operands[start..at].trim());
                start = at + 1;
            }
        }
        items.extend((!self.operands.is_empty()).then(|| self.operands[start..].trim()));
        items
    }
}

/// The length of the string or character that the text starts with.
pub fn quoted_length(text: &[u8]) -> Option<usize> {
    match text {
        [b'\'', b'\\', _, b'\'', ..] => Some(4),
        [b'\'', _, b'\'', ..] => Some(3),
        [b'"', ..] => {
            let mut at = 1;
            loop {
                match text[at.min(text.len())..] {
                    [b'"', b'"', ..] | [b'\\', ..] => at += 2,
                    [b'"', ..] => return Some(at + 1),
                    [] => return Some(text.len()),
                    _ => at += 1,
                }
            }
        }
        _ => None,
    }
}

/// Each byte that is in no string or character, with its offset.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        while let Some(length) = quoted_length(&bytes[at..]) {
            at += length;
        }
        let byte = *bytes.get(at)?;
        at += 1;
        Some((at - 1, byte))
    })
}

pub fn remove_comments(transcript: &mut Transcript) {
    for line in transcript.lines() {
        let mut is_in_address = false;
        for (at, byte) in unquoted(line) {
            match byte {
                b'[' | b']' => is_in_address = byte == b'[',
                b'@' if is_in_address => transcript.replace(&line[at..=at], ":"),
                b';' => {
                    transcript.remove(&line[at..]);
                    break;
                }
                b'@' | b'/' if byte == b'@' || line[at..].starts_with("//") => {
                    let mark = &line[at..at + if byte == b'@' { 1 } else { 2 }];
                    excuse(transcript, "comment", mark, ";", "in armasm a comment starts with `;`");
                    transcript.remove(&line[at..]);
                    break;
                }
                _ => {}
            }
        }
    }
}

/// A line that ends in `\` takes in the next.
pub fn join_continued(transcript: &mut Transcript) {
    let mut lines = transcript.lines().map(str::trim_end);
    while let Some(line) = lines.next() {
        let (mut last, mut joined) = (line, String::new());
        while last.ends_with('\\')
            && let Some(next) = lines.next()
        {
            joined.push_str(next.strip_suffix('\\').unwrap_or(next));
            transcript.remove(next);
            last = next;
        }
        if let Some(kept) = line.strip_suffix('\\') {
            transcript.replace(&line[kept.len()..], joined);
        }
    }
}

/// Every line that is not blank, up to `END`. The rest is removed.
pub fn read<'a>(transcript: &mut Transcript<'a>) -> Vec<Line<'a>> {
    let mut texts = transcript.lines().map(str::trim_end).filter(|text| !text.is_empty());
    let has_indents = transcript.lines().any(|text| is_indented(text) && !text.trim().is_empty());
    let mut reader = Reader { transcript, has_indents, operations: BTreeMap::new() };
    let mut lines: Vec<Line> = Vec::new();
    while !lines.last().is_some_and(|last| last.is("END"))
        && let Some(text) = texts.next()
    {
        let is_prototype = lines.last().is_some_and(|last| last.is("MACRO"));
        lines.push(reader.line(text, is_prototype));
    }
    for (index, text) in texts.enumerate() {
        if index == 0 {
            let span = reader.transcript.span(text.trim_start());
            reader.transcript.report(Problem::warning(span.fault("nothing after `END` is assembled")));
        }
        reader.transcript.remove(text);
    }
    lines
}

fn is_indented(text: &str) -> bool {
    text.starts_with(char::is_whitespace)
}

/// The first word, and what follows it. A name in bars may hold spaces.
fn split_word(text: &str) -> (&str, &str) {
    let barred = text.strip_prefix('|').filter(|rest| !is_indented(rest)).and_then(|rest| rest.find('|'));
    let (start, ends_word) = (barred.unwrap_or(0), |c: char| c.is_whitespace() || ":{".contains(c));
    let (word, rest) = text.split_at(text[start..].find(ends_word).map_or(text.len(), |length| start + length));
    (word, rest.trim_start())
}

struct Reader<'t, 'a> {
    transcript: &'t mut Transcript<'a>,
    /// With no line indented, the columns were lost on the way, and say nothing.
    has_indents: bool,
    /// Whether each word met so far is a mnemonic, a directive or a macro.
    operations: BTreeMap<&'a str, bool>,
}

impl<'a> Reader<'_, 'a> {
    fn line(&mut self, whole: &'a str, is_prototype: bool) -> Line<'a> {
        let text = whole.trim_start();
        let (first, rest) = split_word(text);
        let (label, rest) = match rest.strip_prefix(':').filter(|_| text[first.len()..].starts_with(':')) {
            Some(after) if !first.is_empty() && directives::find(first).is_none() => {
                excuse(self.transcript, "colon", &rest[..1], "", "in armasm a label has no colon");
                (Some(first), after.trim_start())
            }
            _ if is_prototype && first.starts_with('$') => (Some(first), rest),
            _ if !is_prototype && self.is_label(first, rest, is_indented(whole)) => (Some(first), rest),
            _ => (None, text),
        };
        let (head, operands) = split_word(rest);
        if is_prototype {
            self.operations.insert(head, true);
        }
        Line { text, label, head, operands, is_prototype }
    }

    fn is_label(&mut self, first: &'a str, rest: &'a str, is_indented: bool) -> bool {
        let (second, more) = split_word(rest);
        let is_operation = self.is_operation(first);
        if is_indented {
            // A word before a lone directive is more likely a misspelt branch to a label of that name.
            let may_be_operand = more.is_empty() && directives::find(second).is_some();
            let is_label = !is_operation && !first.contains('$') && !may_be_operand && self.is_operation(second);
            if is_label {
                let message = format!("`{first}` was read as a label; in armasm a label starts in column one");
                self.transcript.report(Problem::habit("indented label", self.transcript.span(first).fault(message)));
            }
            return is_label;
        }
        let may_be_label = match (rest.is_empty(), more.is_empty()) {
            (true, _) => self.has_indents,
            (_, true) => self.has_indents && self.is_operation(second),
            _ => !more.starts_with(',') && self.is_operation(second),
        };
        if is_operation && !may_be_label {
            let message = format!("`{first}` was read as an operation; armasm needs a space before one");
            excuse(self.transcript, "column one", first, &format!("        {first}"), &message);
        } else if is_operation && more.is_empty() {
            let message = format!("`{first}` is a label, as it starts in column one; an operation is indented");
            self.transcript.report(Problem::warning(self.transcript.span(first).fault(message)));
        }
        !first.starts_with(['.', '#']) && (!is_operation || may_be_label)
    }

    fn is_operation(&mut self, word: &'a str) -> bool {
        let is_known = || directives::find(word).is_some() || self.transcript.is_mnemonic(word);
        *self.operations.entry(word).or_insert_with(is_known)
    }
}

/// Notes a habit that armasm would refuse, and what it would take instead.
fn excuse(transcript: &mut Transcript, habit: &'static str, part: &str, proper: &str, message: &str) {
    let span = transcript.span(part);
    let mut problem = Problem::habit(habit, span.fault(message.to_owned()));
    problem.repairs.extend((!proper.is_empty()).then(|| Repair::replace(span, proper.to_owned())));
    transcript.report(problem);
}
