//! armasm's operators, and the standard text for each. Its numbers are unsigned and 32 bits wide.

use crate::text::split_while;

/// Each operator's spellings, how tightly it binds, and its standard text. `A` and `B` are `a` and `b` as unsigned.
#[rustfmt::skip]
pub const BINARY: &[(&[&str], u8, &str)] = &[
    (&[":LAND:", "&&"], 1, "a & b"), (&[":LOR:", "||"], 1, "a | b"), (&[":LEOR:"], 1, "a ^ b"),
    (&[":SHL:", "<<"], 4, "a << b"), (&[":SHR:", ">>"], 4, "A >> b"),
    (&[":ROL:"], 4, "(A << b | A >> (32 - b)) & 0xffffffff"), (&[":ROR:"], 4, "(A >> b | A << (32 - b)) & 0xffffffff"),
    (&["<>", "/=", "!=", "><"], 2, "A != B"), (&["<="], 2, "A <= B"), (&[">="], 2, "A >= B"),
    (&["==", "="], 2, "A == B"), (&["<"], 2, "A < B"), (&[">"], 2, "A > B"),
    (&["+"], 3, "a+b"), (&["-"], 3, "a-b"),
    (&[":AND:", "&"], 3, "a & b"), (&[":OR:", "|"], 3, "a | b"), (&[":EOR:", "^"], 3, "a ^ b"),
    (&["*"], 5, "a*b"), (&["/"], 5, "A / B"), (&[":MOD:", "%"], 5, "A % B"),
];

pub const UNARY: &[(&[&str], &str)] = &[
    (&["-"], "-a"),
    (&["+"], "+a"),
    (&[":NOT:", "~"], "~a"),
    (&[":LNOT:", "!"], "(a == 0)"),
    (&[":LOWER16:"], ":lower16:a"),
    (&[":UPPER16:"], ":upper16:a"),
];

/// An operator's standard text, with its operands put in. Only the letters that stand alone are holes.
pub fn filled(mut pattern: &str, a: &str, b: &str) -> String {
    let mut text = String::new();
    while !pattern.is_empty() {
        let (word, rest) = pattern.split_at(split_while(pattern, |c| c.is_ascii_alphanumeric()).0.len().max(1));
        match word {
            "a" => text += a,
            "b" => text += b,
            "A" | "B" => text += &format!("({} & 0xffffffff)", if word == "A" { a } else { b }),
            _ => text += word,
        }
        pattern = rest;
    }
    text
}
