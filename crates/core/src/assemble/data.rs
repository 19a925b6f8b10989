//! Directives that put bytes or space in a section.

use super::directives::each_item;
use super::*;
use crate::layout::{integer_bytes, leb128};
use crate::limits;
use crate::parse::{Operand, Pending, Value};
use crate::select::classes::fits_either_way;

/// Longer runs of one value become gaps, which take no memory in a reserved section.
const LONGEST_INLINE_RUN: i64 = 1 << 16;

impl Assembler<'_> {
    #[inline]
    pub(super) fn emit(&mut self, bytes: &[u8]) -> Done {
        self.object.fixed_bytes += bytes.len() as u64;
        if self.object.fixed_bytes > limits::OUTPUT_BYTES {
            self.stop();
            return Err(self
                .current
                .1
                .fault(format!("the output passes the limit of {} MB", limits::OUTPUT_BYTES >> 20)));
        }
        if self.section().flags.is_reserved && bytes.iter().any(|&byte| byte != 0) {
            self.require_bytes()?;
        }
        self.section().bytes.extend_from_slice(bytes);
        Ok(())
    }

    #[inline]
    pub(super) fn require_bytes(&self) -> Done {
        match &self.object.sections[self.section.0 as usize] {
            Section { flags, name, .. } if flags.is_reserved => {
                Err(self.current.1.fault(format!("`{name}` only reserves space, so it can hold nothing but zeros")))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn integers(&mut self, reader: &mut Reader, size: u8) -> Done {
        let (statement, uses) = (self.record(StatementKind::Data, reader.symbols), reader.symbols.uses);
        let patches = self.section().patches.len();
        each_item(reader, |reader| {
            let start = reader.at;
            reader.here = self.here();
            let operand = reader.operand()?;
            self.datum(operand, size, reader.span_from(start), statement, reader.symbols)
        })?;
        let is_repeatable = reader.symbols.uses == uses && self.section().patches.len() == patches;
        self.repeatable = is_repeatable.then_some(StatementKind::Data);
        Ok(())
    }

    pub(super) fn datum(
        &mut self,
        operand: Operand,
        size: u8,
        span: Span,
        statement: u32,
        symbols: &mut Symbols,
    ) -> Done {
        let value = match operand {
            Operand { value: Value::Known(number), operator: None, .. } => fitted(number, size, span)?,
            Operand { value, operator, .. } => {
                self.require_bytes()?;
                let (at, pending) = (self.here(), Pending { expression: symbols.as_expression(value), operator });
                self.section().patches.push(Patch { subject: Patched::Datum { size, pending, span }, at, statement });
                0
            }
        };
        self.emit(&integer_bytes(self.isa, value, size))
    }

    pub(super) fn strings(&mut self, reader: &mut Reader, ends_with_zero: bool) -> Done {
        self.record(StatementKind::Data, reader.symbols);
        let (isa, mut bytes) = (self.isa, Vec::new());
        // A character takes a whole address, however wide that is.
        let mut put = |byte: u8| bytes.extend(integer_bytes(isa, byte.into(), isa.family().address_unit));
        each_item(reader, |reader| {
            reader.string(&mut put)?;
            while !ends_with_zero && reader.peek().is_some_and(|token| token.kind == Kind::String) {
                reader.string(&mut put)?;
            }
            if ends_with_zero {
                put(0);
            }
            Ok(())
        })?;
        self.emit(&bytes)
    }

    pub(super) fn floats(&mut self, reader: &mut Reader, size: u8) -> Done {
        self.record(StatementKind::Data, reader.symbols);
        each_item(reader, |reader| {
            let bits = reader.float_bits(size)?;
            self.emit(&integer_bytes(self.isa, bits, size))
        })
    }

    pub(super) fn leb128(&mut self, reader: &mut Reader, is_signed: bool) -> Done {
        let statement = self.record(StatementKind::Data, reader.symbols);
        each_item(reader, |reader| match reader.value()? {
            Value::Known(number) => self.emit(&leb128(number, is_signed, 0)),
            Value::Open(value) => {
                self.section().add_gap(Space::Leb { value, is_signed }.into(), 1, statement);
                Ok(())
            }
        })
    }

    /// `.space count, fill`
    pub(super) fn space(&mut self, reader: &mut Reader) -> Done {
        self.units(reader, self.isa.family().address_unit)
    }

    /// The same, in units of any size.
    pub(super) fn units(&mut self, reader: &mut Reader, size: u8) -> Done {
        let count = reader.value()?;
        let fill = optional_fill(reader, size)?;
        self.repeated(count, fill.unwrap_or(Fill { value: 0, size }), reader.symbols)
    }

    /// `.fill count, size, value`
    pub(super) fn fill(&mut self, reader: &mut Reader) -> Done {
        let count = reader.value()?;
        let size = optional_constant(reader)?.unwrap_or(1);
        let size = u8::try_from(size)
            .ok()
            .filter(|size| *size <= 8)
            .ok_or_else(|| self.current.1.fault("the size of a fill is from 0 to 8"))?;
        let value = optional_constant(reader)?.unwrap_or(0);
        // Only four bytes of the value count, as in GNU as.
        self.repeated(count, Fill { value: value & 0xffff_ffff, size }, reader.symbols)
    }

    pub(super) fn repeated(&mut self, count: Value, fill: Fill, symbols: &Symbols) -> Done {
        let statement = self.record(StatementKind::Data, symbols);
        if fill.value != 0 {
            self.require_bytes()?;
        }
        match count {
            Value::Known(count @ 0..=LONGEST_INLINE_RUN) => {
                self.emit(&integer_bytes(self.isa, fill.value, fill.size).repeat(count as usize))
            }
            _ => {
                self.section().add_gap(Space::Repeat { count, fill }.into(), 0, statement);
                Ok(())
            }
        }
    }

    pub(super) fn origin(&mut self, reader: &mut Reader) -> Done {
        let target = reader.value()?;
        let fill = optional_fill(reader, 1)?.unwrap_or(Fill { value: 0, size: 1 });
        let statement = self.record(StatementKind::Data, reader.symbols);
        self.section().add_gap(Space::Origin { target, fill }.into(), 0, statement);
        Ok(())
    }

    pub(super) fn first_address(&mut self, reader: &mut Reader) -> Done {
        // A dialect may ask anywhere for a flat binary, which is linked at this address.
        let is_dialect = self.isa.dialect(self.state.features).is_some();
        if !is_dialect && (!self.isa.family().elf.is_empty() || !self.object.statements.is_empty()) {
            return Err(self
                .current
                .1
                .fault("this must come before all code and data, on a target that has no linker"));
        }
        self.object.origin = Some(reader.constant()?);
        Ok(())
    }

    /// `.balign bytes, fill, most` and `.p2align power, fill, most`
    pub(super) fn alignment(&mut self, reader: &mut Reader, is_power: bool, fill_size: u8) -> Done {
        let start = reader.at;
        let alignment = match if reader.is_at_end() && is_power { 2 } else { reader.constant()? } {
            power @ 0..32 if is_power => 1 << power,
            _ if is_power => return Err(reader.span_from(start).fault("this is a power of two, from 0 to 31")),
            bytes @ 0..=0x8000_0000 if (bytes.max(1) as u64).is_power_of_two() => bytes.max(1) as u64,
            _ => return Err(reader.span_from(start).fault("an alignment must be a power of two")),
        };
        let fill = optional_fill(reader, fill_size)?;
        let most = optional_constant(reader)?.filter(|&most| most > 0).map_or(u64::MAX, |most| most as u64);
        let pads_with_code = self.section().flags.is_code && fill_size == 1;
        self.align(alignment, fill.or((!pads_with_code).then_some(Fill { value: 0, size: 1 })), most, reader.symbols);
        Ok(())
    }

    pub(super) fn align(&mut self, alignment: u64, fill: Option<Fill>, most: u64, symbols: &Symbols) {
        let statement = self.record(StatementKind::Data, symbols);
        let section = self.section();
        section.alignment = section.alignment.max(alignment);
        section.add_gap(Space::Align { alignment, fill, most }.into(), 0, statement);
    }

    /// `.reloc place, TYPE, target`
    pub(super) fn relocation(&mut self, reader: &mut Reader) -> Done {
        let place = reader.value()?;
        reader.expect(b',')?;
        let (isa, span, name) = (self.isa, reader.span(), reader.name()?);
        let kind = isa.all::<asmlens_tables::Relocation>().find(|(_, kind)| isa.text(kind.name) == name);
        let (kind, _) = kind.ok_or_else(|| span.fault(format!("`{name}` is no relocation that this target knows")))?;
        let target = if reader.eat(b',') { reader.value()? } else { Value::Known(0) };
        let (at, statement) = (self.here(), self.record(StatementKind::Data, reader.symbols));
        self.section().patches.push(Patch {
            subject: Patched::Relocation(Box::new(Request { kind, place, target })),
            at,
            statement,
        });
        Ok(())
    }
}

fn fitted(number: i64, size: u8, span: Span) -> Result<i64, Fault> {
    if fits_either_way(number, 8 * size) {
        Ok(number)
    } else {
        Err(span.fault(format!("{number} does not fit in {} bits", 8 * size)))
    }
}

/// A constant after a comma. It may be left out, even with more to come.
pub(super) fn optional_constant(reader: &mut Reader) -> Result<Option<i64>, Fault> {
    (reader.eat(b',') && !reader.sees(b',') && !reader.is_at_end()).then(|| reader.constant()).transpose()
}

fn optional_fill(reader: &mut Reader, size: u8) -> Result<Option<Fill>, Fault> {
    let start = reader.at + 1;
    optional_constant(reader)?
        .map(|value| Ok(Fill { value: fitted(value, size, reader.span_from(start))?, size }))
        .transpose()
}
