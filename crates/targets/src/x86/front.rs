//! What the two syntaxes read and print alike: prefixes, the list of operands, and braces.

use super::SEGMENT_PREFIXES;
use super::address::Parts;
use super::names::{Names, Register};
use asmlens_core::explain::words;
use asmlens_core::instruction::{Field, Instruction, Role};
use asmlens_core::parse::{Fault, Kind, Line, Operand, Reader, Span, Token, Value};
use asmlens_core::select::classes::fits_either_way;
use asmlens_tables::{Features, Id, Slot, Word};

pub type Read<T> = Result<T, Fault>;

pub const HINTS: &[&str] = &["{disp32} ", "{disp8} ", "{load} ", "{store} ", "{vex3} ", "{evex} "];
const MOST_OPERANDS: usize = 8;

/// The words that can stand before a mnemonic, each with its slot and its byte. The first for a byte is printed.
fn prefix_words(names: &Names, features: Features) -> [(&'static str, Slot, u8); 20] {
    let (slot, mode) = (&names.slot, names.mode(features));
    let [es, cs, ss, ds, fs, gs] = SEGMENT_PREFIXES;
    [
        ("lock", slot.lock, 0xf0),
        ("rep", slot.repeat, 0xf3),
        ("repe", slot.repeat, 0xf3),
        ("repz", slot.repeat, 0xf3),
        ("repne", slot.repeat, 0xf2),
        ("repnz", slot.repeat, 0xf2),
        ("xacquire", slot.repeat, 0xf2),
        ("xrelease", slot.repeat, 0xf3),
        ("bnd", slot.repeat, 0xf2),
        ("notrack", slot.notrack, 0x3e),
        ("es", slot.written_segment, es),
        ("cs", slot.written_segment, cs),
        ("ss", slot.written_segment, ss),
        ("ds", slot.written_segment, ds),
        ("fs", slot.written_segment, fs),
        ("gs", slot.written_segment, gs),
        (if mode == 16 { "data32" } else { "data16" }, slot.written_66, 0x66),
        (if mode == 32 { "addr16" } else { "addr32" }, slot.written_67, 0x67),
        (if mode == 64 { "rex64" } else { "" }, slot.written_rex, 0x48),
        (if mode == 64 { "rex" } else { "" }, slot.written_rex, 0x40),
    ]
}

pub fn prefixes(names: &Names, instruction: &Instruction) -> String {
    let words = prefix_words(names, instruction.features);
    let written = instruction.fields.iter().filter(|field| field.role == Role::Prefix);
    written
        .filter_map(|field| words.iter().find(|&&(_, slot, byte)| (slot, i64::from(byte)) == (field.slot, field.value)))
        .flat_map(|(word, ..)| [*word, " "])
        .collect()
}

/// Reads a statement, with `operand` for what the syntaxes do differently.
#[inline]
pub fn statement(
    names: &Names,
    reader: &mut Reader,
    line: &mut Line,
    operand: impl Fn(&mut Reader, &mut Line) -> Read<()>,
) -> Read<()> {
    head(names, reader, line)?;
    let mut count = 0;
    while !reader.is_at_end() {
        if count > 0 {
            line.tokens.extend(reader.peek());
            reader.expect(b',')?;
        }
        count += 1;
        if count > MOST_OPERANDS {
            return Err(reader.span().fault("no instruction has this many operands"));
        }
        if !reader.sees(b'{') {
            operand(reader, line)?;
        }
        while reader.sees(b'{') {
            braces(reader, line)?;
        }
    }
    Ok(())
}

/// The prefixes and the mnemonic. A prefix with nothing after it is the mnemonic.
fn head(names: &Names, reader: &mut Reader, line: &mut Line) -> Read<()> {
    let feature = &names.feature;
    while !reader.is_at_end() {
        if reader.eat(b'{') {
            let (span, word) = (reader.span(), reader.name()?.to_ascii_lowercase());
            let asked = match &*word {
                "vex" | "vex2" => Features::only(feature.vex),
                "vex3" => Features::only(feature.vex) | Features::only(feature.vex3),
                "evex" => Features::only(feature.evex),
                "load" => Features::only(feature.load),
                "store" => Features::only(feature.store),
                "disp8" => Features::only(feature.disp8),
                "disp32" => Features::only(feature.disp32),
                _ => {
                    return Err(span
                        .fault("the words that pick an encoding are vex, vex3, evex, disp8, disp32, load and store"));
                }
            };
            line.features = line.features | asked;
            reader.expect(b'}')?;
            continue;
        }
        line.mnemonic = reader.span();
        let word = line.mnemonic.of(reader.text);
        reader.at += 1;
        // The description lists the prefixes' words, so that one look-up clears an ordinary mnemonic.
        let may_be_prefix =
            !reader.is_at_end() && reader.isa.word(word).is_some_and(|word| !reader.isa[word].names.is_empty());
        let prefix = may_be_prefix.then(|| {
            prefix_words(names, line.features).into_iter().find(|(known, ..)| known.eq_ignore_ascii_case(word))
        });
        let Some((_, slot, byte)) = prefix.flatten() else { return Ok(()) };
        if slot == names.slot.written_66 && line.features.has(feature.code16) {
            line.features = line.features & !Features::only(feature.size16) | Features::only(feature.size32);
        }
        if line.prefixes.iter().any(|earlier| earlier.slot == slot) {
            return Err(line.mnemonic.fault("the instruction has a prefix of this kind already"));
        }
        line.prefixes.push(Field::new(slot, byte.into(), Role::Prefix));
    }
    Err(reader.span().fault("an instruction is missing after this"))
}

/// `{k1}`, `{z}`, `{1to16}` or `{rn-sae}`: what is inside is one word.
fn braces(reader: &mut Reader, line: &mut Line) -> Read<()> {
    line.tokens.extend(reader.peek());
    reader.at += 1;
    let start = reader.at;
    reader.at += reader.tokens[start..].iter().take_while(|token| !token.is(b'}')).count();
    let span = reader.span_from(start);
    line.tokens.push(Token {
        span,
        kind: Kind::Name,
        word: reader.isa.word(span.of(reader.text).trim_start_matches('%')),
    });
    line.tokens.extend(reader.peek());
    reader.expect(b'}')
}

/// Puts the operands, which commas part, in the other order.
pub fn reverse_operands(tokens: &mut [Token]) {
    tokens.reverse();
    tokens.split_mut(|token| token.is(b',')).for_each(<[Token]>::reverse);
}

/// With the reader just past the register `word`: `st(3)` is one register, though it is several tokens.
pub fn stack_register(reader: &mut Reader, word: Id<Word>) -> Read<Id<Word>> {
    const STACK: [&str; 8] = ["st(0)", "st(1)", "st(2)", "st(3)", "st(4)", "st(5)", "st(6)", "st(7)"];
    if !(reader.sees(b'(') && reader.isa.word("st") == Some(word) && reader.eat(b'(')) {
        return Ok(word);
    }
    let (span, place) = (reader.span(), reader.constant()?);
    reader.expect(b')')?;
    let word = usize::try_from(place).ok().and_then(|place| reader.isa.word(STACK.get(place)?));
    word.ok_or_else(|| span.fault("the stack has eight registers, st(0) to st(7)"))
}

pub fn push_register(line: &mut Line, span: Span, word: Id<Word>) {
    line.tokens.push(Token { span, kind: Kind::Name, word: Some(word) });
}

pub fn push_immediate(line: &mut Line, span: Span, operand: Operand) {
    line.tokens.push(Token { span, kind: Kind::Immediate(line.immediates.len() as u8), word: None });
    line.immediates.push(operand);
}

pub fn push_address(names: &Names, line: &mut Line, span: Span, parts: Parts, bits: u16, is_plain: bool) -> Read<()> {
    let mode = names.mode(line.features);
    parts.check(mode).map_err(|message| span.fault(message))?;
    let is_toggled = line.prefixes.iter().any(|field| field.slot == names.slot.written_67);
    let size = parts.size().unwrap_or(if is_toggled { names.other_address_size(line.features) } else { mode });
    if matches!(parts.displacement.value, Value::Known(number) if !fits_either_way(number, size as u8)) {
        line.warning =
            Some(span.fault(format!("this address has only {size} bits, so the rest of the displacement is dropped")));
    }
    line.tokens.push(Token { span, kind: Kind::Address(line.addresses.len() as u8), word: None });
    line.addresses.push(parts.into_address(names, bits, is_plain));
    Ok(())
}

/// A register's word as a part of an address.
pub fn address_register(
    names: &Names,
    reader: &Reader,
    features: Features,
    span: Span,
    word: Id<Word>,
) -> Read<Register> {
    let written = span.of(reader.text);
    let (register, name) = names
        .register(reader.isa, word)
        .ok_or_else(|| span.fault(format!("`{written}` cannot be part of an address")))?;
    match name.guard.filter(|&guard| !reader.isa[guard].holds(features)) {
        Some(guard) => Err(span.fault(format!("`{written}` {}", words::guard(reader.isa, guard, features)))),
        None => Ok(register),
    }
}
