//! `.macro name(%a, %b)` to `.end_macro`. Labels in a macro are its own, and macros may differ only in how many parameters they have.

use super::{Statement, add_commas, items, text_of};
use asmlens_core::parse::{Kind, Token};
use asmlens_core::transcribe::Transcript;
use rustc_hash::{FxHashMap, FxHashSet};

/// For each name, the counts of parameters that it is defined with, in order.
type Overloads<'a> = FxHashMap<&'a str, Vec<usize>>;

pub fn standardise(transcript: &mut Transcript) {
    let (mut overloads, mut lines) = (Overloads::default(), transcript.statements());
    while let Some(line) = lines.next() {
        let statement = Statement::of(transcript, line);
        let Some((name, rest)) = statement.operands.split_first().filter(|_| statement.is(".macro")) else {
            call(transcript, &statement, &overloads);
            continue;
        };
        let name = name.span.of(transcript.text);
        let parameters: Vec<&str> = items(unbracketed(rest)).iter().map(|item| text_of(transcript, item)).collect();
        overloads.entry(name).or_default().push(parameters.len());
        let declared: String = parameters.iter().map(|name| format!(" {}:verbatim", bare(name))).collect();
        transcript
            .replace(statement.text, format!(".macro {name}{}{declared}", suffix(&overloads[name], parameters.len())));

        let mut body = Vec::new();
        for line in lines.by_ref() {
            let inner = Statement::of(transcript, line);
            if inner.is(".end_macro") || inner.is(".endm") {
                transcript.replace(inner.text, ".endm");
                body.push((line, Statement { operands: Vec::new(), head: "", ..inner }));
                break;
            }
            body.push((line, inner));
        }
        let labels: FxHashSet<&str> = body.iter().filter_map(|(_, statement)| statement.label).collect();
        for (line, statement) in &body {
            call(transcript, statement, &overloads);
            rename(transcript, line, &parameters, &labels);
        }
    }
}

fn bare(parameter: &str) -> &str {
    parameter.trim_start_matches(['%', '$'])
}

/// The first macro of a name keeps it, so that another file can call that one.
fn suffix(counts: &[usize], count: usize) -> String {
    if counts[0] != count && counts.contains(&count) { format!(".{count}") } else { String::new() }
}

fn unbracketed(tokens: &[Token]) -> &[Token] {
    match tokens {
        [open, inside @ .., close] if open.is(b'(') && close.is(b')') => inside,
        _ => tokens,
    }
}

fn call(transcript: &mut Transcript, statement: &Statement, overloads: &Overloads) {
    let (isa, operands) = (transcript.isa, &statement.operands[..]);
    let (arguments, counts) = (unbracketed(operands), overloads.get(statement.head));
    let has_brackets = arguments.len() < operands.len();
    // An unknown name with brackets may be a macro of an included file.
    let is_mnemonic =
        statement.head.starts_with('.') || isa.word(statement.head).is_some_and(|word| !isa[word].rows.is_empty());
    if counts.is_none() && (is_mnemonic || !has_brackets) {
        return;
    }
    let items = items(arguments);
    transcript.insert_after(statement.head, counts.map_or(String::new(), |counts| suffix(counts, items.len())));
    add_commas(transcript, &items, arguments.last().map_or(0, |last| last.span.end));
    if has_brackets {
        for bracket in [operands[0], operands[operands.len() - 1]] {
            transcript.replace(bracket.span.of(transcript.text), " ");
        }
    }
}

/// Gives a line of a macro's body the standard names of its parameters and labels.
fn rename(transcript: &mut Transcript, line: &str, parameters: &[&str], labels: &FxHashSet<&str>) {
    let tokens = transcript.tokens(line);
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Name) {
        let (name, marked) =
            (token.span.of(transcript.text), text_of(transcript, &tokens[index.saturating_sub(1)..=index]));
        if let Some(written) = [marked, name].into_iter().find(|written| parameters.contains(written)) {
            transcript.replace(written, format!("\\{}\\()", bare(written)));
        } else if labels.contains(name) && (index > 0 || tokens.get(1).is_some_and(|colon| colon.is(b':'))) {
            transcript.insert_after(name, "_M\\@");
        }
    }
}
