//! Cuts text into statements, and those into tokens. Comments end here.

use super::{Fault, Span};
use crate::Isa;
use asmlens_tables::{Id, Word};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Name,
    /// Anything that starts with a digit.
    Number,
    String,
    Character,
    Punctuation(u8),
    /// A character that means nothing here, or a string or comment that never ends.
    Stray,
    /// Operands that a front has read already, by their index in the [`Line`](super::Line).
    Immediate(u8),
    Address(u8),
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub span: Span,
    pub kind: Kind,
    /// Filled in for an instruction's operands only.
    pub word: Option<Id<Word>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Letter,
    Digit,
    /// Punctuation, unless it is inside a word.
    Dollar,
    Space,
    /// Punctuation that may start a comment.
    Suspect,
    Other,
}

pub struct Scanner {
    classes: [Class; 256],
    comments: Vec<&'static str>,
}

impl Scanner {
    pub fn new(isa: &Isa) -> Self {
        Self::with_comment(isa, None)
    }

    /// With one more mark that starts a comment.
    pub fn with_comment(isa: &Isa, mark: Option<&'static str>) -> Self {
        let own = isa[isa.family().comments].iter().map(|&mark| isa.text(mark));
        let comments: Vec<&str> = own.chain(["//"]).chain(mark).collect();
        let classes = std::array::from_fn(|byte| match byte as u8 {
            b' ' | b'\t' | b'\r' | 0x0b | 0x0c => Class::Space,
            b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'.' => Class::Letter,
            byte @ 1.. if byte == isa.family().register_mark => Class::Letter,
            b'0'..=b'9' => Class::Digit,
            byte if byte == b'#' || comments.iter().any(|mark| mark.as_bytes()[0] == byte) => Class::Suspect,
            b'$' => Class::Dollar,
            _ => Class::Other,
        });
        Self { classes, comments }
    }

    pub fn comments(&self) -> &[&'static str] {
        &self.comments
    }

    /// Reads the statement at `at` into `tokens`, and returns where the next one starts.
    pub fn statement(&self, text: &str, mut at: usize, tokens: &mut Vec<Token>) -> usize {
        let bytes = text.as_bytes();
        tokens.clear();
        while let Some(&byte) = bytes.get(at) {
            let start = at;
            at += 1;
            let kind = match (self.classes[usize::from(byte)], byte) {
                (Class::Space, _) => {
                    // Compilers line their comments up.
                    while bytes[at..].starts_with(b"        ") {
                        at += 8;
                    }
                    continue;
                }
                (Class::Letter, _) => {
                    at = self.end_of_word(bytes, at);
                    Kind::Name
                }
                (Class::Digit, _) => {
                    at = self.end_of_number(bytes, start);
                    Kind::Number
                }
                (Class::Suspect, b'/') if bytes.get(at) == Some(&b'*') => match text[at + 1..].find("*/") {
                    Some(length) => {
                        at += length + 3;
                        continue;
                    }
                    None => {
                        tokens.push(Token {
                            span: Span { start: start as u32, end: at as u32 + 1 },
                            kind: Kind::Stray,
                            word: None,
                        });
                        return text.len();
                    }
                },
                (Class::Suspect, _) if byte == b'#' && tokens.is_empty() || self.starts_comment(&text[start..]) => {
                    return memchr::memchr(b'\n', &bytes[at..]).map_or(text.len(), |length| at + length + 1);
                }
                (_, b'\n' | b';') => return at,
                (_, b'"') => quoted(bytes, &mut at, b'"').map_or(Kind::Stray, |()| Kind::String),
                (_, b'\'') if is_character(&bytes[at..]) => {
                    quoted(bytes, &mut at, b'\'').map_or(Kind::Stray, |()| Kind::Character)
                }
                (_, b'!'..=b'~') => Kind::Punctuation(byte),
                _ => {
                    at = text.ceil_char_boundary(at);
                    Kind::Stray
                }
            };
            tokens.push(Token { span: Span { start: start as u32, end: at as u32 }, kind, word: None });
        }
        at
    }

    fn starts_comment(&self, text: &str) -> bool {
        self.comments.iter().any(|mark| text.starts_with(mark))
    }

    #[inline]
    fn end_of_word(&self, bytes: &[u8], at: usize) -> usize {
        let belongs =
            |&byte: &u8| matches!(self.classes[usize::from(byte)], Class::Letter | Class::Digit | Class::Dollar);
        at + bytes[at..].iter().position(|byte| !belongs(byte)).unwrap_or(bytes.len() - at)
    }

    /// The sign of an exponent belongs to the number, except after the `e` of a hex digit.
    #[inline]
    fn end_of_number(&self, bytes: &[u8], start: usize) -> usize {
        let end = self.end_of_word(bytes, start);
        let has_exponent = bytes[end - 1] | 0x20 == b'e' && bytes[start + 1] | 0x20 != b'x';
        if has_exponent && matches!(bytes[end..], [b'+' | b'-', b'0'..=b'9', ..]) {
            self.end_of_word(bytes, end + 1)
        } else {
            end
        }
    }
}

fn is_character(after_quote: &[u8]) -> bool {
    matches!(after_quote, [b'\\', _, b'\'', ..] | [b' '..=b'~', b'\'', ..])
}

/// Moves past the closing quote or, failing that, to the end of the line.
fn quoted(bytes: &[u8], at: &mut usize, quote: u8) -> Option<()> {
    let mut is_escaped = false;
    loop {
        let byte = *bytes.get(*at).filter(|&&byte| byte != b'\n')?;
        *at += 1;
        if byte == quote && !is_escaped {
            return Some(());
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
}

impl Token {
    pub fn is(&self, punctuation: u8) -> bool {
        self.kind == Kind::Punctuation(punctuation)
    }

    pub fn stray_fault(&self, text: &str) -> Fault {
        match self.span.of(text).chars().next() {
            Some('"' | '\'') => self.span.fault("this string has no closing quote"),
            Some('\0') => {
                self.span.fault("a zero byte stands here: the file may be UTF-16, and must be saved as UTF-8")
            }
            Some('/') => self.span.fault("this comment has no closing `*/`"),
            other => {
                let character = other.unwrap_or_default();
                self.span.fault(format!(
                    "the character `{}` (U+{:04X}) means nothing here",
                    character.escape_debug(),
                    u32::from(character)
                ))
            }
        }
    }
}

/// Passes on the bytes that a quoted string or character stands for.
pub fn unescape(quoted: &str, mut emit: impl FnMut(u8)) -> Result<(), String> {
    let mut bytes = quoted.as_bytes()[1..quoted.len() - 1].iter().copied().peekable();
    while let Some(byte) = bytes.next() {
        let escaped = if byte == b'\\' { bytes.next() } else { None };
        let mut digit = |radix| {
            bytes.next_if(|&byte| char::from(byte).is_digit(radix)).and_then(|byte| char::from(byte).to_digit(radix))
        };
        emit(match escaped {
            None => byte,
            Some(b'b') => 8,
            Some(b'f') => 12,
            Some(b'n') => b'\n',
            Some(b'r') => b'\r',
            Some(b't') => b'\t',
            Some(same @ (b'"' | b'\'' | b'\\')) => same,
            Some(b'x' | b'X') => {
                let value = std::iter::from_fn(|| digit(16)).reduce(|value, digit| (value << 4 | digit) & 0xff);
                value.ok_or("`\\x` needs hex digits after it")? as u8
            }
            Some(first @ b'0'..=b'7') => {
                let value = std::iter::from_fn(|| digit(8))
                    .take(2)
                    .fold(u32::from(first - b'0'), |value, digit| value << 3 | digit);
                u8::try_from(value).map_err(|_| "an octal escape is at most `\\377`")?
            }
            Some(other) => return Err(format!("`\\{}` is no escape", other.escape_ascii())),
        });
    }
    Ok(())
}
