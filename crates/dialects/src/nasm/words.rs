//! NASM's tokens, each as a part of its line, so that an edit can name its place.

/// The words that may stand before a mnemonic, and those that are no symbols among its operands.
pub const PREFIXES: &str =
    "lock rep repe repz repne repnz xacquire xrelease bnd es cs ss ds fs gs o16 o32 o64 a16 a32 a64";
pub const KEYWORDS: &str = "byte word dword qword tword oword yword zword strict short near far to rel abs nosplit";

/// The longest first.
const SIGNS: [&str; 16] =
    ["<<<", ">>>", "<<", ">>", "<=", ">=", "==", "!=", "<>", "&&", "||", "^^", "//", "%%", "%+", "$$"];

/// Of a word such as `%{1}`.
const LONGEST_BRACED: usize = 64;

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || "_.?@".contains(c) || c.is_alphabetic()
}

fn is_within_name(c: char) -> bool {
    is_letter(c) || c.is_ascii_digit() || "$#~".contains(c)
}

/// A `$` before a name says that it is no register or keyword.
pub fn is_name(word: &str) -> bool {
    word.strip_prefix('$').unwrap_or(word).starts_with(is_letter) && word != "?"
}

pub fn is_number(word: &str) -> bool {
    word.strip_prefix('$').unwrap_or(word).starts_with(|c: char| c.is_ascii_digit())
}

pub fn is_string(word: &str) -> bool {
    word.starts_with(['\'', '"', '`'])
}

pub fn is_among(word: &str, known: &str) -> bool {
    known.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// `st3` is `st(3)`.
pub fn stack_place(word: &str) -> Option<usize> {
    match word.as_bytes() {
        [b's' | b'S', b't' | b'T', place @ b'0'..=b'7'] => Some(usize::from(place - b'0')),
        _ => None,
    }
}

pub fn each(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let word;
        (word, text) = text.split_at(length(text)?);
        Some(word)
    })
}

pub fn of(text: &str) -> Vec<&str> {
    each(text).collect()
}

/// Of the word that the text starts with.
fn length(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    let run = |from: usize| text[from..].find(|c| !is_within_name(c)).map_or(text.len(), |length| from + length);
    let goes_on = |from: usize| text.get(from..).is_some_and(|rest| rest.starts_with(is_within_name));
    Some(match first {
        '\'' | '"' | '`' => {
            let mut is_escaped = false;
            let closes = |c| {
                let was_escaped = is_escaped;
                is_escaped = c == '\\' && first == '`' && !was_escaped;
                c == first && !was_escaped
            };
            text[1..].find(closes).map_or(text.len(), |length| length + 2)
        }
        '0'..='9' => {
            let (end, is_hex) = (run(0), text[..run(0)].contains(['x', 'X', 'h', 'H']));
            let has_exponent = text[..end].ends_with(['e', 'E']) && !is_hex && text[end..].starts_with(['+', '-']);
            if has_exponent { run(end + 1) } else { end }
        }
        '%' if text.starts_with("%{") => {
            text.bytes().take(LONGEST_BRACED).position(|byte| byte == b'}').map_or(2, |end| end + 1)
        }
        '%' if text[1..].starts_with(['+', '-']) && text[2..].starts_with(|c: char| c.is_ascii_digit()) => run(2),
        '%' if text[1..].starts_with(|c: char| c.is_ascii_digit()) => {
            1 + text[1..].bytes().take_while(u8::is_ascii_digit).count()
        }
        '%' if text.starts_with("%%") && goes_on(2) => run(2),
        '%' | '$' if goes_on(1) && !text.starts_with("$$") => run(1),
        _ if is_letter(first) => run(0),
        _ => SIGNS.iter().find(|sign| text.starts_with(**sign)).map_or(first.len_utf8(), |sign| sign.len()),
    })
}

fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The text from the first of some of its words to the last.
pub fn extent<'a>(text: &'a str, words: &[&'a str]) -> &'a str {
    match words.first().zip(words.last()) {
        Some((first, last)) => &text[offset(text, first)..offset(text, last) + last.len()],
        None => &text[text.len()..],
    }
}

pub fn less_comment(line: &str) -> &str {
    let mark = line.contains(';').then(|| each(line).find(|&word| word == ";")).flatten();
    mark.map_or(line, |mark| &line[..offset(line, mark)])
}

/// The text with edits made, which are in order.
pub fn edited(text: &str, edits: &[(&str, String)]) -> String {
    let (mut made, mut copied) = (String::new(), 0);
    for (part, new) in edits {
        made.extend([&text[copied..offset(text, part)], new]);
        copied = offset(text, part) + part.len();
    }
    made + &text[copied..]
}

/// The items of a list. Commas within parentheses or braces part nothing.
pub fn items<'w, 'a>(words: &'w [&'a str]) -> Vec<&'w [&'a str]> {
    let mut depth = 0;
    let parts = |word: &&str| {
        depth += i32::from(matches!(*word, "(" | "{")) - i32::from(matches!(*word, ")" | "}"));
        depth <= 0 && *word == ","
    };
    if words.is_empty() { Vec::new() } else { words.split(parts).collect() }
}
