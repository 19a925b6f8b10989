//! NASM's expressions, whose operators bind as in C, to standard text and, where they are constant, to numbers.

use super::words::{is_among, is_name, is_number, is_string};
use super::{Read, fault, literals, unsupported};
use asmlens_core::limits;
use asmlens_core::parse::Binary;

/// Each with how tightly it binds in NASM, and the standard operator nearest to it.
const OPERATORS: [(&str, u8, Binary); 25] = [
    ("||", 1, Binary::Or),
    ("^^", 2, Binary::Unequal),
    ("&&", 3, Binary::And),
    ("=", 4, Binary::Equal),
    ("==", 4, Binary::Equal),
    ("!=", 4, Binary::Unequal),
    ("<>", 4, Binary::Unequal),
    ("<", 4, Binary::Less),
    ("<=", 4, Binary::AtMost),
    (">", 4, Binary::Greater),
    (">=", 4, Binary::AtLeast),
    ("|", 5, Binary::BitOr),
    ("^", 6, Binary::BitXor),
    ("&", 7, Binary::BitAnd),
    ("<<", 8, Binary::ShiftLeft),
    ("<<<", 8, Binary::ShiftLeft),
    (">>", 8, Binary::ShiftRight),
    (">>>", 8, Binary::ShiftRight),
    ("+", 9, Binary::Add),
    ("-", 9, Binary::Subtract),
    ("*", 10, Binary::Multiply),
    ("/", 10, Binary::Divide),
    ("//", 10, Binary::Divide),
    ("%", 10, Binary::Remainder),
    ("%%", 10, Binary::Remainder),
];

/// Binds more tightly than any standard operator.
const ATOM: u8 = u8::MAX;

pub struct Term {
    pub text: String,
    pub value: Option<i64>,
    /// Of its outermost operator, in standard text.
    tightness: u8,
}

/// Says what a name, `$` or `$$` stands for.
pub type Meanings<'m, 'a> = &'m mut dyn FnMut(&'a str) -> Term;

pub struct Parser<'m, 'a> {
    pub words: &'m [&'a str],
    /// What an error at the end of the words points at.
    last: &'a str,
    meanings: Meanings<'m, 'a>,
    depth: u32,
    terms: u32,
}

impl Term {
    pub fn new(text: String, value: Option<i64>) -> Self {
        Self { text, value, tightness: ATOM }
    }

    pub fn number(value: i64) -> Self {
        Self::new(value.to_string(), Some(value))
    }

    /// Its text as an operand of an operator that binds so tightly.
    fn within(self, tightness: u8) -> String {
        if self.tightness < tightness { format!("({})", self.text) } else { self.text }
    }

    pub fn enclosed(self) -> String {
        self.within(ATOM)
    }
}

/// Words that are one expression and no more. `before` is what they follow.
pub fn whole<'a>(words: &[&'a str], before: &'a str, meanings: Meanings<'_, 'a>) -> Read<'a, Term> {
    let mut parser = Parser::new(words, before, meanings);
    let term = parser.expression()?;
    parser.words.first().map_or(Ok(term), |word| fault(word, format!("unexpected `{word}`")))
}

impl<'m, 'a> Parser<'m, 'a> {
    pub fn new(words: &'m [&'a str], before: &'a str, meanings: Meanings<'m, 'a>) -> Self {
        Self { words, last: before, meanings, depth: 0, terms: 0 }
    }

    fn next(&mut self) -> Option<&'a str> {
        self.last = self.words.split_off_first()?;
        Some(self.last)
    }

    fn expect(&mut self, sign: &str) -> Read<'a, ()> {
        if self.next() == Some(sign) { Ok(()) } else { fault(self.last, format!("expected `{sign}`")) }
    }

    /// Reads as far as the words make an expression.
    pub fn expression(&mut self) -> Read<'a, Term> {
        let condition = self.binary(0)?;
        if self.words.first() != Some(&"?") {
            return Ok(condition);
        }
        let sign = self.next().unwrap_or_default();
        let first = self.nested(Self::expression)?;
        self.expect(":")?;
        let second = self.nested(Self::expression)?;
        condition.value.map_or_else(|| needs_constants(sign), |value| Ok(if value == 0 { second } else { first }))
    }

    fn nested(&mut self, read: fn(&mut Self) -> Read<'a, Term>) -> Read<'a, Term> {
        if self.depth >= limits::EXPRESSION_DEPTH {
            return fault(self.last, format!("an expression nests at most {} deep", limits::EXPRESSION_DEPTH));
        }
        self.depth += 1;
        let term = read(self);
        self.depth -= 1;
        term
    }

    fn binary(&mut self, outer: u8) -> Read<'a, Term> {
        let mut left = self.primary()?;
        while let Some(&(_, tightness, operator)) =
            OPERATORS.iter().find(|(sign, tightness, _)| self.words.first() == Some(sign) && *tightness > outer)
        {
            let sign = self.next().unwrap_or_default();
            left = combine(sign, operator, left, self.binary(tightness)?)?;
        }
        Ok(left)
    }

    fn primary(&mut self) -> Read<'a, Term> {
        self.terms += 1;
        if self.terms > limits::EXPRESSION_TERMS {
            return fault(self.last, format!("an expression has at most {} terms", limits::EXPRESSION_TERMS));
        }
        let Some(word) = self.next() else { return fault(self.last, "an expression is missing after this") };
        let float_size = [("__float32__ __?float32?__", 4), ("__float64__ __?float64?__", 8)];
        Ok(match word {
            "(" => {
                let inner = self.nested(Self::expression)?;
                self.expect(")")?;
                Term::new(format!("({})", inner.text), inner.value)
            }
            "+" | "-" | "~" | "!" => {
                let inner = self.nested(Self::primary)?;
                let apply = |value: i64| match word {
                    "-" => value.wrapping_neg(),
                    "~" => !value,
                    "!" => (value == 0).into(),
                    _ => value,
                };
                let value = inner.value.map(apply);
                Term::new(word.to_owned() + &inner.enclosed(), value)
            }
            _ if is_number(word) => {
                let value = literals::integer(word)?;
                let is_standard = word.starts_with("0x") && !word.contains('_') || value.to_string() == word;
                Term::new(if is_standard { word.to_owned() } else { format!("{value:#x}") }, Some(value))
            }
            _ if is_string(word) => match &literals::string(word)?[..] {
                bytes if bytes.len() > 8 => return fault(word, "as a number, a string has at most 8 bytes"),
                &[letter] if letter.is_ascii_alphanumeric() => {
                    Term::new(format!("'{}'", char::from(letter)), Some(letter.into()))
                }
                bytes => hex(literals::packed(bytes)),
            },
            _ if let Some(&(_, size)) = float_size.iter().find(|(names, _)| is_among(word, names)) => {
                self.expect("(")?;
                let is_negative = self.words.first() == Some(&"-") && self.next().is_some();
                let bytes = literals::float(self.next().unwrap_or(word), is_negative, size)?;
                self.expect(")")?;
                hex(literals::packed(&bytes))
            }
            _ if is_among(word, "seg") || word.starts_with("__") && self.words.first() == Some(&"(") => {
                return unsupported(word);
            }
            _ if is_name(word) || word == "$" || word == "$$" => (self.meanings)(word),
            _ => return fault(word, "expected a number or a symbol"),
        })
    }
}

fn hex(value: i64) -> Term {
    Term::new(format!("{value:#x}"), Some(value))
}

fn needs_constants(sign: &str) -> Read<'_, Term> {
    fault(sign, format!("asmlens reads `{sign}` only where the numbers do not depend on addresses"))
}

fn combine(sign: &str, operator: Binary, left: Term, right: Term) -> Read<'_, Term> {
    let (_, standard, tightness) = Binary::ALL.into_iter().find(|entry| entry.0 == operator).unwrap_or(Binary::ALL[0]);
    let is_comparison = matches!(standard, "==" | "!=" | "<" | "<=" | ">" | ">=");
    let value = match left.value.zip(right.value) {
        Some((left, right)) => {
            let standard = operator.apply(left, right).or_else(|message| fault(sign, message))?;
            let own = match sign {
                "/" => (left as u64 / right as u64) as i64,
                "%" => (left as u64 % right as u64) as i64,
                ">>>" => left >> right.clamp(0, 63),
                "^^" => ((left == 0) != (right == 0)).into(),
                _ if is_comparison => -standard,
                _ => standard,
            };
            if own != standard {
                return Ok(Term::number(own));
            }
            Some(own)
        }
        None if matches!(sign, ">>>" | "^^") => return needs_constants(sign),
        None => None,
    };
    let mut text = left.within(tightness);
    text.extend([standard, &right.within(tightness + 1)]);
    // A standard comparison that holds is -1.
    Ok(if is_comparison { Term::new(format!("-({text})"), value) } else { Term { text, value, tightness } })
}
