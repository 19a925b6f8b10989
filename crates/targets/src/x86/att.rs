//! AT&T syntax: `addq $1, 8(%rbx,%rcx,4)`, with the destination last.

use super::address::Parts;
use super::front::{self, Read};
use super::names::{Names, Register};
use asmlens_core::Isa;
use asmlens_core::hooks::{Front, Spelled};
use asmlens_core::instruction::Instruction;
use asmlens_core::parse::{Line, Operand, Reader, Span};
use asmlens_tables::{Features, Id, Note, Word};

pub struct Att(pub Names);

impl Att {
    fn operand(&self, reader: &mut Reader, line: &mut Line) -> Read<()> {
        let start = reader.at;
        if reader.eat(b'$') {
            let operand = reader.operand()?;
            front::push_immediate(line, reader.span_from(start), operand);
            return Ok(());
        }
        // This is how `in` and `out` have long been written.
        if reader.sees(b'(')
            && reader.eat_text("(%dx)")
            && let Some(port) = reader.isa.word("dx")
        {
            front::push_register(line, reader.span_from(start), port);
            return Ok(());
        }
        let is_indirect = reader.eat(b'*');
        let mut parts = Parts::at(Operand::known(0));
        if let Some((span, word)) = register(reader)? {
            if !reader.eat(b':') {
                let word = front::stack_register(reader, word)?;
                front::push_register(line, reader.span_from(start), word);
                return Ok(());
            }
            let segment = Some(front::address_register(&self.0, reader, line.features, span, word)?)
                .filter(|register| register.bits == 0);
            parts.segment =
                Some(segment.ok_or_else(|| span.fault("only a segment register can stand before `:`"))?.number);
        }
        let opens_registers =
            reader.sees(b'(') && reader.tokens.get(reader.at + 1).is_some_and(|next| next.is(b'%') || next.is(b','));
        if !opens_registers {
            parts.displacement = reader.operand()?;
        }
        if reader.eat(b'(') {
            parts.base = self.address_register(reader, line.features)?;
            if reader.eat(b',') {
                parts.index = self.address_register(reader, line.features)?;
                if (parts.index.is_none() || reader.eat(b',')) && !reader.sees(b')') {
                    parts.scale = reader.constant()?;
                }
            }
            reader.expect(b')')?;
        }
        let is_plain = !is_indirect && parts.is_absolute() && parts.segment.is_none();
        front::push_address(&self.0, line, reader.span_from(start), parts, 0, is_plain)
    }

    fn address_register(&self, reader: &mut Reader, features: Features) -> Read<Option<Register>> {
        register(reader)?.map(|(span, word)| front::address_register(&self.0, reader, features, span, word)).transpose()
    }
}

fn register(reader: &mut Reader) -> Read<Option<(Span, Id<Word>)>> {
    let start = reader.at;
    if !reader.eat(b'%') {
        return Ok(None);
    }
    let word = reader
        .peek()
        .and_then(|name| reader.isa.word(name.span.of(reader.text)))
        .filter(|&word| reader.isa[word].is_register);
    reader.at += usize::from(!reader.is_at_end());
    let span = reader.span_from(start);
    word.map(|word| Some((span, word))).ok_or_else(|| span.fault(format!("`{}` is no register", span.of(reader.text))))
}

impl Front for Att {
    fn read(&self, reader: &mut Reader, line: &mut Line) -> Read<()> {
        line.has_bare_immediates = false;
        front::statement(&self.0, reader, line, |reader, line| self.operand(reader, line))?;
        front::reverse_operands(&mut line.tokens);
        Ok(())
    }

    fn spell(&self, isa: &Isa, operand: Spelled, instruction: &Instruction) -> String {
        let is_indirect = |note: &Note| matches!(*note, Note::Flag { name } if isa.text(name) == "indirect");
        let star =
            if instruction.form.is_some_and(|form| isa[isa[form].notes].iter().any(is_indirect)) { "*" } else { "" };
        match operand {
            Spelled::Register(name) => format!("{star}%{name}"),
            Spelled::Immediate { text, .. } => format!("${text}"),
            Spelled::Target(text) => text.to_owned(),
            Spelled::Address { shape, credit, displacement, .. } => {
                let parts = Parts::of_operand(&self.0, instruction, shape, credit);
                let name = |register| format!("%{}", self.0.register_name(isa, register));
                let segment = parts
                    .segment
                    .map(|number| name(Register { number, bits: 0, is_special: false }) + ":")
                    .unwrap_or_default();
                if parts.is_absolute() {
                    return format!("{star}{segment}{displacement}");
                }
                let scale = if parts.scale == 1 { String::new() } else { format!(",{}", parts.scale) };
                let index = parts.index.map(|index| format!(",{}{scale}", name(index))).unwrap_or_default();
                let displacement = if displacement == "0" { "" } else { displacement };
                format!("{star}{segment}{displacement}({}{index})", parts.base.map(name).unwrap_or_default())
            }
        }
    }

    fn prefixes(&self, instruction: &Instruction) -> String {
        front::prefixes(&self.0, instruction)
    }

    fn reverses(&self) -> bool {
        true
    }

    fn hints(&self) -> &'static [&'static str] {
        front::HINTS
    }

    fn register_mark(&self) -> &'static str {
        "%"
    }
}
