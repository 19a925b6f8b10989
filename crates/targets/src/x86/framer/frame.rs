//! Picks an instruction's prefixes and the bytes after its opcode, and routes its registers to their fields.

use super::facts::{Facts, Owed};
use super::*;
use asmlens_core::instruction::{Credit, Parts};
use asmlens_core::select::classes::{Coder, fits_either_way};
use asmlens_tables::{Class, Id, Layout, Slot, Values};

struct Frame<'a> {
    names: &'a Names,
    isa: &'a Isa,
    instruction: &'a mut Instruction,
    facts: Facts,
    mode: i64,
}

pub fn frame(names: &Names, isa: &Isa, facts: Facts, instruction: &mut Instruction) -> Framed<()> {
    let own = isa.list(isa[instruction.form()].parts);
    let mut frame = Frame { mode: names.mode(instruction.features), names, isa, instruction, facts };
    frame.honour_request()?;
    let address_size = frame.address_size()?;
    frame.legacy_prefixes(address_size);
    let has_rex = if frame.facts.frame == 0 { frame.rex_and_escapes()? } else { frame.vector_prefix()? };
    for &part in own {
        frame.part(part);
        if part == names.layout.modrm {
            frame.modrm(address_size, has_rex)?;
        } else if [names.layout.disp16, names.layout.disp32, names.layout.disp64].contains(&part) {
            let class = &names.class;
            let size = isa[part].size;
            frame.displacement_class(if size == 2 {
                class.offset16
            } else if size == 4 {
                class.offset32
            } else {
                class.offset64
            })?;
        }
    }
    if frame.instruction.size(isa) > 15 { Err("an instruction has at most 15 bytes") } else { Ok(()) }
}

impl Frame<'_> {
    #[inline]
    fn part(&mut self, layout: Id<Layout>) {
        let parts: &mut Parts = &mut self.instruction.parts;
        // One that does not fit makes the instruction too long anyway, which is refused at the end.
        let _ = parts.try_push(layout);
    }

    #[inline]
    fn set(&mut self, slot: Slot, value: i64, credit: Credit) {
        self.instruction.fields.push(Field { credit, ..Field::new(slot, value, Role::Framed) });
    }

    fn written(&self, slot: Slot) -> Option<i64> {
        self.facts.has_prefixes.then(|| self.instruction.field(slot)).flatten().map(|field| field.value)
    }

    fn asks(&self, feature: usize) -> bool {
        self.instruction.features.has(feature)
    }

    fn honour_request(&self) -> Framed<()> {
        match (self.asks(self.names.feature.vex), self.asks(self.names.feature.evex)) {
            (true, _) if self.facts.frame != VEX => {
                Err("the line asks for a VEX prefix, which this form does not have")
            }
            (_, true) if self.facts.frame != EVEX => {
                Err("the line asks for an EVEX prefix, which this form does not have")
            }
            _ => Ok(()),
        }
    }

    fn address_size(&self) -> Framed<i64> {
        let other = self.names.other_address_size(self.instruction.features);
        let asked = self.written(self.names.slot.written_67).map(|_| other);
        let mut sizes = [self.facts.fixed_address_size, self.facts.address_size.map(|size| size.value), asked]
            .into_iter()
            .flatten();
        // A vector index has no 16-bit form.
        let size = sizes.next().unwrap_or(if self.facts.index.is_some() { self.mode.max(32) } else { self.mode });
        match sizes.all(|again| again == size) && [self.mode, other].contains(&size) {
            true => Ok(size),
            false => Err("this instruction cannot have an address of this size here"),
        }
    }

    /// In llvm-mc's order or NASM's, which the machine does not care about.
    fn legacy_prefixes(&mut self, address_size: i64) {
        let (slot, layout) = (&self.names.slot, &self.names.layout);
        let toggles_size = self.facts.operand_size == if self.mode == 16 { 32 } else { 16 };
        let facts = &self.facts;
        if !(toggles_size || facts.has_prefixes || facts.segment.is_some() || facts.mandatory != 0)
            && address_size == self.mode
        {
            return;
        }
        // Only in 16-bit mode is a written 66 the one that gives the instruction its size. Elsewhere it is padding.
        let written_66 = self.instruction.fields.iter().filter(|field| field.slot == slot.written_66).count();
        let is_nasm = self.asks(self.names.feature.nasm);
        let padding = if self.mode == 16 || is_nasm { 0 } else { written_66 };
        (0..padding).for_each(|_| self.part(layout.operand_size));
        let segment =
            self.facts.segment.map(|owed| Owed { value: SEGMENT_PREFIXES[owed.value as usize % 6].into(), ..owed });
        let written_segment = self.written(slot.written_segment).map(|value| Owed { value, credit: 0 });
        let comes_first = self.facts.has_modrm || segment.is_none();
        let segment = segment.or(written_segment).inspect(|byte| self.set(slot.segment_byte, byte.value, byte.credit));
        let mandatory = usize::try_from(self.facts.mandatory - 1)
            .ok()
            .filter(|_| self.facts.frame == 0)
            .map(|index| MANDATORY_PREFIXES[index % 3]);
        let parts = [
            (layout.segment, segment.is_some() && comes_first, 2),
            (layout.repeat, self.written(slot.repeat).is_some(), 0),
            (layout.address_size, address_size != self.mode, 4),
            (layout.segment, segment.is_some() && !comes_first, 2),
            (layout.operand_size, toggles_size || written_66 > padding, 3),
            (layout.lock, self.written(slot.lock).is_some(), 1),
            (layout.notrack, self.written(slot.notrack).is_some(), 2),
            (layout.mandatory, mandatory.is_some(), 5),
        ];
        for turn in 0..if is_nasm { 6 } else { 1 } {
            for (part, is_present, place_in_nasm) in parts {
                if is_present && (!is_nasm || place_in_nasm == turn) {
                    self.part(part);
                }
            }
        }
        if let Some(byte) = mandatory {
            self.set(slot.mandatory_byte, byte.into(), 0);
        }
    }

    /// The fourth bits of the three register numbers that ModRM and SIB have room for only three of.
    fn extensions(&self) -> [(Slot, Owed); 3] {
        let (slot, facts) = (&self.names.slot, &self.facts);
        let bit = |owed: Option<Owed>, bit: u8| {
            owed.map_or(Owed::default(), |owed| Owed { value: owed.value >> bit & 1, ..owed })
        };
        let x = if facts.frame == EVEX && facts.rm.is_some() { bit(facts.rm, 4) } else { bit(facts.index, 3) };
        [(slot.r, bit(Some(facts.reg), 3)), (slot.x, x), (slot.b, bit(facts.rm.or(facts.base), 3))]
    }

    fn rex_and_escapes(&mut self) -> Framed<bool> {
        let (slot, layout, extensions) = (&self.names.slot, &self.names.layout, self.extensions());
        let (written, marks) =
            (self.written(slot.written_rex), self.facts.reg.value | self.facts.rm.unwrap_or_default().value);
        let is_wide = self.facts.operand_size == 64 || self.facts.wide == Some(1) || written == Some(0x48);
        let has_rex =
            is_wide || written.is_some() || marks & NEEDS_REX != 0 || extensions.iter().any(|(_, bit)| bit.value != 0);
        if has_rex {
            if marks & HIGH_BYTE != 0 {
                return Err(
                    "ah, ch, dh and bh cannot be used where a REX prefix is needed: with one, their numbers mean spl, bpl, sil and dil",
                );
            }
            if self.mode != 64 {
                return Err("this needs a REX prefix, which only 64-bit mode has");
            }
            self.part(layout.rex);
            self.set(slot.wide, is_wide.into(), 0);
            extensions.into_iter().for_each(|(slot, bit)| self.set(slot, bit.value, bit.credit));
        }
        for (escape, is_present) in [
            (layout.escape, self.facts.map > 0),
            (layout.escape_38, self.facts.map == 2),
            (layout.escape_3a, self.facts.map == 3),
        ] {
            if is_present {
                self.part(escape);
            }
        }
        Ok(has_rex)
    }

    fn vector_prefix(&mut self) -> Framed<bool> {
        let (slot, vector, extensions) = (&self.names.slot, &self.names.vector, self.extensions());
        extensions.into_iter().for_each(|(slot, bit)| self.set(slot, bit.value, bit.credit));
        let Facts { reg, vvvv, index, .. } = self.facts;
        let parts = if self.facts.frame == EVEX {
            // No instruction has both a vector index and a second source, so the two share a bit.
            let high = index.filter(|_| vvvv.credit == 0).unwrap_or(vvvv);
            self.set(slot.high_r, reg.value >> 4 & 1, reg.credit);
            self.set(slot.high_v, high.value >> 4 & 1, high.credit);
            &vector.evex
        } else if self.facts.frame == XOP {
            &vector.xop
        } else {
            let is_short = self.facts.map == 1
                && self.facts.wide != Some(1)
                && extensions[1..].iter().all(|(_, bit)| bit.value == 0);
            if is_short && !self.asks(self.names.feature.vex3) { &vector.vex2 } else { &vector.vex3 }
        };
        parts.iter().for_each(|&part| self.part(part));
        Ok(false)
    }

    fn modrm(&mut self, address_size: i64, has_rex: bool) -> Framed<()> {
        let (slot, layout, class) = (&self.names.slot, &self.names.layout, &self.names.class);
        let Some(field) = self.facts.displacement.map(|index| self.instruction.fields[index]) else {
            let rm = self.facts.rm.unwrap_or_default();
            self.set(slot.mode, 3, rm.credit);
            self.set(slot.way, rm.value, rm.credit);
            return Ok(());
        };
        let (base, index) = (self.facts.base.map(|base| base.value), self.facts.index.map(|index| index.value));
        // Each of these numbers stands for no register at all, so a base with that number needs a displacement.
        let no_base = if address_size == 16 { 6 } else { BP };
        let way = match (address_size, base, index) {
            (16, Some(base), _) => {
                PAIRS_16.iter().position(|&pair| pair == (base, index)).ok_or("this is no 16-bit address")? as i64
            }
            (_, Some(IP), _) if self.facts.needs_sib => return Err("this address needs SIB, which cannot name rip"),
            (_, Some(IP), _) => no_base,
            (_, None, None) if self.mode != 64 => no_base,
            (_, Some(base), None) if base & 7 != SP && !self.facts.needs_sib => base & 7,
            _ => {
                self.part(layout.sib);
                self.set(slot.sib_scale, self.facts.scale.max(1).ilog2().into(), field.credit);
                self.set(slot.sib_index, index.unwrap_or(SP), field.credit);
                self.set(slot.sib_base, base.unwrap_or(no_base), field.credit);
                SP
            }
        };
        let (feature, unit) = (&self.names.feature, self.displacement_unit(&field));
        let value = if address_size < 64 && fits_either_way(field.value, address_size as u8) {
            sign_extend(field.value, address_size as u8)
        } else {
            field.value
        };
        let base = base.filter(|&base| base != IP).map(|base| if address_size == 16 { way } else { base & 7 });
        // Such an operator only marks the instruction for the linker, and has no value to store.
        let is_mark = field.pending.is_some() && base.is_some() && self.displacement_class(class.mark).is_ok();
        let is_known = (is_mark || field.pending.is_none()) && base.is_some() && !self.asks(feature.disp32);
        let mode = if is_known && value == 0 && base != Some(no_base) && !self.asks(feature.disp8) {
            0
        } else if is_known && value % unit == 0 && i8::try_from(value / unit).is_ok() {
            self.part(layout.disp8);
            self.set(slot.short_displacement, value / unit, field.credit);
            self.set(slot.tuple, unit, 0);
            1
        } else {
            if address_size == 64 && i32::try_from(value).is_err() {
                return Err("the displacement does not fit in 32 bits, which the machine sign-extends");
            }
            self.part(if address_size == 16 { layout.disp16 } else { layout.disp32 });
            // A linker may rewrite some instructions that load an address from the global offset table.
            self.displacement_class(match (address_size, self.facts.got) {
                (16, _) => class.offset16,
                (_, 0) if self.facts.base.is_some_and(|base| base.value == IP) => class.rip,
                _ if self.facts.base.is_some_and(|base| base.value == IP) => {
                    if has_rex {
                        class.rip_relaxable_rex
                    } else {
                        class.rip_relaxable
                    }
                }
                _ if self.mode == 64 => class.signed32,
                (_, 2) if base.is_some() && index.is_none() && way != SP => class.loaded32,
                _ => class.offset32,
            })?;
            if base.is_some() { 2 } else { 0 }
        };
        self.set(slot.mode, mode, field.credit);
        self.set(slot.way, way, field.credit);
        Ok(())
    }

    /// Under EVEX a one-byte displacement counts in units of the operand's size, unless the form gives another.
    fn displacement_unit(&self, field: &Field) -> i64 {
        match field.class.map(|class| self.isa[class].values) {
            Some(Values::Address { bits, .. }) if self.facts.frame == EVEX => {
                self.instruction.value(self.isa, self.names.slot.tuple).unwrap_or(i64::from(bits / 8)).max(1)
            }
            _ => 1,
        }
    }

    /// Gives a symbolic displacement the class that has its fixups.
    fn displacement_class(&mut self, class: Id<Class>) -> Framed<()> {
        let coder = Coder::new(self.isa, class, self.instruction.features);
        let Some(field) = self.facts.displacement.map(|index| &mut self.instruction.fields[index]) else {
            return Ok(());
        };
        let Some(pending) = field.pending else { return Ok(()) };
        coder.fixup(pending.operator).ok_or("this relocation operator cannot be used in such an address")?;
        field.class = Some(class);
        Ok(())
    }
}
