//! Intel syntax: `add qword ptr [rbx + rcx*4 + 8], 1`, where an address is any sum that comes to that shape.

use super::address::Parts;
use super::front::{self, Read};
use super::names::{Names, Register};
use super::{DI, SI, SP};
use arrayvec::ArrayVec;
use asmlens_core::Isa;
use asmlens_core::hooks::{Front, Spelled};
use asmlens_core::instruction::Instruction;
use asmlens_core::parse::{Binary, Kind, Line, Reader, Span, Token, Value};
use asmlens_tables::{Features, Id, Word};

/// The first for a size is the one printed.
const SIZES: [(&str, u16); 12] = [
    ("byte", 8),
    ("word", 16),
    ("dword", 32),
    ("fword", 48),
    ("qword", 64),
    ("tbyte", 80),
    ("xmmword", 128),
    ("ymmword", 256),
    ("zmmword", 512),
    ("mmword", 64),
    ("xword", 80),
    ("oword", 128),
];

const WORD_OPERATORS: [(&str, Binary); 6] = [
    ("or", Binary::BitOr),
    ("xor", Binary::BitXor),
    ("and", Binary::BitAnd),
    ("shl", Binary::ShiftLeft),
    ("shr", Binary::ShiftRight),
    ("mod", Binary::Remainder),
];

pub struct Intel(pub Names);

/// A value, plus registers each with its factor if one was written.
struct Sum {
    value: Value,
    registers: ArrayVec<(Register, Option<i64>), 2>,
}

/// Reads one operand, and remembers what it met on the way.
struct Terms<'a> {
    names: &'a Names,
    features: Features,
    segment: Option<i64>,
    /// It stands inside the brackets, as NASM has it.
    inner_segment: Option<Span>,
    has_brackets: bool,
    has_offset: bool,
}

fn next_word<'a>(reader: &Reader<'a>) -> &'a str {
    reader.peek().filter(|token| token.kind == Kind::Name).map_or("", |token| token.span.of(reader.text))
}

fn eat_word(reader: &mut Reader, word: &str) -> bool {
    let is_there = next_word(reader).eq_ignore_ascii_case(word);
    reader.at += usize::from(is_there);
    is_there
}

fn next_register(reader: &Reader) -> Option<Id<Word>> {
    reader.isa.word(next_word(reader)).filter(|&word| reader.isa[word].is_register)
}

impl Intel {
    fn operand(&self, reader: &mut Reader, line: &mut Line) -> Read<()> {
        let start = reader.at;
        let is_alone =
            |reader: &Reader| reader.tokens.get(reader.at + 1).is_none_or(|next| next.is(b',') || next.is(b'{'));
        reader.eat(b'%');
        let opens = |reader: &Reader| reader.tokens.get(reader.at + 1).is_some_and(|next| next.is(b'('));
        if let Some(word) = next_register(reader).filter(|_| is_alone(reader) || opens(reader)) {
            reader.at += 1;
            let word = front::stack_register(reader, word)?;
            front::push_register(line, reader.span_from(start), word);
            return Ok(());
        }
        let size = SIZES.iter().find(|(name, _)| !is_alone(reader) && name.eq_ignore_ascii_case(next_word(reader)));
        if let Some((name, _)) = size {
            reader.at += 1;
            if !eat_word(reader, "ptr") {
                return Err(reader.span_from(start).fault(format!("in this syntax a size is written `{name} ptr`")));
            }
        } else if !is_alone(reader) {
            eat_word(reader, "short");
        }
        let mut terms = Terms {
            names: &self.0,
            features: line.features,
            segment: None,
            inner_segment: None,
            has_brackets: false,
            has_offset: false,
        };
        reader.start_operand();
        let sum = terms.binary(reader, 0)?;
        let (operand, span) = (reader.finish_operand(sum.value), reader.span_from(start));
        let is_suffixed =
            |token: &&Token| token.kind == Kind::Number && token.span.of(reader.text).ends_with(['h', 'H']);
        if let Some(number) = reader.tokens[start..reader.at].iter().find(is_suffixed) {
            let digits = number.span.of(reader.text).trim_end_matches(['h', 'H']);
            line.warning =
                Some(number.span.fault(format!("this is read as hex, which llvm-mc takes only as `0x{digits}`")));
        }
        if let Some(span) = terms.inner_segment {
            line.warning =
                Some(span.fault(format!(
                    "llvm-mc takes a segment only before the bracket: `{}:[...]`",
                    span.of(reader.text)
                )));
        }
        let is_bare = !terms.has_brackets && terms.segment.is_none();
        if is_bare && !sum.registers.is_empty() {
            return Err(span.fault("registers can be added only inside `[` and `]`"));
        }
        if is_bare && (terms.has_offset || matches!(operand.value, Value::Known(_)) && size.is_none()) {
            front::push_immediate(line, span, operand);
            return Ok(());
        }
        let mut parts = Parts { segment: terms.segment, ..Parts::at(operand) };
        place_registers(&mut parts, sum.registers)
            .ok_or_else(|| span.fault("only one register of an address can be scaled"))?;
        front::push_address(&self.0, line, span, parts, size.map_or(0, |&(_, bits)| bits), is_bare && size.is_none())
    }
}

/// Addition is free in its order, but only some registers can be an index.
fn place_registers(parts: &mut Parts, mut registers: ArrayVec<(Register, Option<i64>), 2>) -> Option<()> {
    let must_be_index = |&(register, factor): &(Register, Option<i64>)| {
        factor.is_some() || register.bits > 64 || register.is_special && register.number == SP
    };
    if let [first, second] = &registers[..] {
        let is_stack_pointer = second.0.number == SP && !must_be_index(second);
        let is_16_bit_index = first.0.bits == 16 && [SI, DI].contains(&first.0.number);
        if !must_be_index(second) && (must_be_index(first) || is_stack_pointer || is_16_bit_index) {
            registers.swap(0, 1);
        }
    }
    for (place, entry) in registers.iter().enumerate() {
        if place == 0 && !must_be_index(entry) {
            parts.base = Some(entry.0);
        } else {
            parts.scale = parts.index.replace(entry.0).is_none().then_some(entry.1.unwrap_or(1))?;
        }
    }
    Some(())
}

impl Terms<'_> {
    /// Operators bind as in C here, which is not as they do in AT&T syntax.
    fn operator(reader: &mut Reader, outer: u8) -> Option<(Binary, u8)> {
        let start = reader.at;
        let operator = reader.binary_operator(0).map(|(operator, _)| operator);
        let operator = operator.or_else(|| {
            WORD_OPERATORS.iter().find(|(word, _)| eat_word(reader, word)).map(|&(_, operator)| operator)
        })?;
        let tightness = match operator {
            Binary::BitOr | Binary::Or => 1,
            Binary::BitXor => 2,
            Binary::BitAnd | Binary::And => 3,
            Binary::ShiftLeft | Binary::ShiftRight => 5,
            Binary::Add | Binary::Subtract => 6,
            Binary::Multiply | Binary::Divide | Binary::Remainder => 7,
            _ => 4,
        };
        if tightness <= outer {
            reader.at = start;
        }
        (tightness > outer).then_some((operator, tightness))
    }

    fn binary(&mut self, reader: &mut Reader, outer: u8) -> Read<Sum> {
        let start = reader.at;
        let mut left = self.primary(reader)?;
        // `8[rbx]` and `[rbx][rcx]` are sums.
        while let Some((operator, tightness)) =
            if reader.sees(b'[') && outer == 0 { Some((Binary::Add, 7)) } else { Self::operator(reader, outer) }
        {
            let right = self.binary(reader, tightness)?;
            left = combine(reader, operator, left, right).map_err(|message| reader.span_from(start).fault(message))?;
        }
        Ok(left)
    }

    fn primary(&mut self, reader: &mut Reader) -> Read<Sum> {
        let span = reader.span();
        let plain = |value| Sum { value, registers: ArrayVec::new() };
        if let Some(close) =
            [(b'[', b']'), (b'(', b')')].into_iter().find_map(|(open, close)| reader.eat(open).then_some(close))
        {
            self.has_brackets |= close == b']';
            let sum = reader.nested(|reader| self.binary(reader, 0))?;
            return reader.expect(close).map(|()| sum);
        }
        let unary = match reader.peek().map(|token| token.kind) {
            Some(Kind::Punctuation(b'-')) => Some((Binary::Subtract, 0)),
            Some(Kind::Punctuation(b'+')) => Some((Binary::Add, 0)),
            Some(Kind::Punctuation(b'~')) => Some((Binary::BitXor, -1)),
            _ => next_word(reader).eq_ignore_ascii_case("not").then_some((Binary::BitXor, -1)),
        };
        if let Some((operator, left)) = unary {
            reader.at += 1;
            let right = reader.nested(|reader| self.primary(reader))?;
            return combine(reader, operator, plain(Value::Known(left)), right).map_err(|message| span.fault(message));
        }
        if eat_word(reader, "offset") {
            self.has_offset = true;
            reader.eat_text("flat:");
            return reader.nested(|reader| self.primary(reader));
        }
        if let Some(word) = next_register(reader) {
            reader.at += 1;
            let register = front::address_register(self.names, reader, self.features, span, word)?;
            if register.bits == 0 && reader.eat(b':') {
                self.segment = Some(register.number);
                self.inner_segment = Some(span).filter(|_| self.has_brackets);
                return reader.nested(|reader| self.primary(reader));
            }
            return Ok(Sum { value: Value::Known(0), registers: [(register, None)].into_iter().collect() });
        }
        if WORD_OPERATORS.iter().any(|(word, _)| word.eq_ignore_ascii_case(next_word(reader))) {
            return Err(span.fault("this word is an operator in Intel syntax, so it cannot name a symbol"));
        }
        Ok(plain(if reader.eat(b'$') { reader.this_place() } else { reader.primary()? }))
    }
}

fn combine(reader: &mut Reader, operator: Binary, left: Sum, right: Sum) -> Result<Sum, &'static str> {
    let scaled = |sum: &Sum, by: i64| {
        sum.registers
            .iter()
            .map(|&(register, factor)| (register, Some(factor.unwrap_or(1).saturating_mul(by))))
            .collect()
    };
    let registers = match (operator, left.value, right.value) {
        _ if left.registers.is_empty() && right.registers.is_empty() => ArrayVec::new(),
        (Binary::Add, ..) if left.registers.len() + right.registers.len() > 2 => {
            return Err("an address has at most two registers");
        }
        (Binary::Add, ..) => left.registers.iter().chain(&right.registers).copied().collect(),
        (Binary::Subtract, ..) if right.registers.is_empty() => left.registers,
        (Binary::Multiply, _, Value::Known(by)) if right.registers.is_empty() => scaled(&left, by),
        (Binary::Multiply, Value::Known(by), _) if left.registers.is_empty() => scaled(&right, by),
        _ => return Err("a register can only be added, or multiplied by a constant"),
    };
    let value = match (operator, left.value, right.value) {
        (Binary::Add, Value::Known(0), value) | (Binary::Add, value, Value::Known(0)) => value,
        _ => reader.symbols.combine(operator, left.value, right.value)?,
    };
    Ok(Sum { value, registers })
}

impl Front for Intel {
    fn read(&self, reader: &mut Reader, line: &mut Line) -> Read<()> {
        (reader.takes_hex_suffix, line.has_bare_immediates) = (true, true);
        front::statement(&self.0, reader, line, |reader, line| self.operand(reader, line))
    }

    fn spell(&self, isa: &Isa, operand: Spelled, instruction: &Instruction) -> String {
        match operand {
            Spelled::Immediate { text, is_symbolic: true } => format!("offset {text}"),
            Spelled::Register(text) | Spelled::Immediate { text, .. } | Spelled::Target(text) => text.to_owned(),
            Spelled::Address { shape, bits, credit, displacement } => {
                let parts = Parts::of_operand(&self.0, instruction, shape, credit);
                let name = |register| self.0.register_name(isa, register);
                let size = SIZES
                    .iter()
                    .find(|size| size.1 == bits)
                    .map(|(name, _)| format!("{name} ptr "))
                    .unwrap_or_default();
                let segment = parts
                    .segment
                    .map(|number| format!("{}:", name(Register { number, bits: 0, is_special: false })))
                    .unwrap_or_default();
                let is_scaled = parts.scale != 1 || parts.base.is_none();
                let index = parts.index.map(|index| {
                    if is_scaled { format!("{}*{}", parts.scale, name(index)) } else { name(index).to_owned() }
                });
                let displacement = (displacement != "0" || parts.is_absolute()).then(|| displacement.to_owned());
                let terms: Vec<String> =
                    [parts.base.map(|base| name(base).to_owned()), index, displacement].into_iter().flatten().collect();
                format!("{size}{segment}[{}]", terms.join(" + ").replace("+ -", "- "))
            }
        }
    }

    fn prefixes(&self, instruction: &Instruction) -> String {
        front::prefixes(&self.0, instruction)
    }

    fn reverses(&self) -> bool {
        false
    }

    fn hints(&self) -> &'static [&'static str] {
        front::HINTS
    }

    fn register_mark(&self) -> &'static str {
        ""
    }
}
