//! x86: the two syntaxes, and the framer that picks prefixes and the shape of an address.

mod address;
mod att;
mod frame;
mod front;
mod intel;
mod names;
mod readings;
mod unframe;

use asmlens_core::Isa;
use asmlens_core::decode::{Bits, Decoded};
use asmlens_core::hooks::{Codec, Framer, Front};
use asmlens_core::instruction::{Field, Instruction, Role};
use asmlens_core::parse::Address;
use asmlens_core::select::classes::sign_extend;
use asmlens_report::Working;
use asmlens_tables::{Features, Piece, Tables, Text};
use names::Names;
use std::sync::OnceLock;

/// The values of the slot `frame`.
const VEX: i64 = 1;
const EVEX: i64 = 2;
const XOP: i64 = 3;

/// Bits in a byte register's number that say which of its two meanings 4 to 7 has.
const HIGH_BYTE: i64 = 0x20;
const NEEDS_REX: i64 = 0x40;

/// Register numbers with a meaning of their own in an address.
const BX: i64 = 3;
const SP: i64 = 4;
const BP: i64 = 5;
const SI: i64 = 6;
const DI: i64 = 7;
const IP: i64 = 16;
const ES: i64 = 0;
const DS: i64 = 3;

/// By the number of their register.
const SEGMENT_PREFIXES: [u8; 6] = [0x26, 0x2e, 0x36, 0x3e, 0x64, 0x65];
/// By the value of `pp`, less 1.
const MANDATORY_PREFIXES: [u8; 3] = [0x66, 0xf3, 0xf2];
/// The base and index that each value of r/m stands for in a 16-bit address.
const PAIRS_16: [(i64, Option<i64>); 8] =
    [(BX, Some(SI)), (BX, Some(DI)), (BP, Some(SI)), (BP, Some(DI)), (SI, None), (DI, None), (BP, None), (BX, None)];

pub fn att(tables: &Tables<'static>) -> Option<Box<dyn Front>> {
    Some(Box::new(att::Att(Names::find(tables)?)))
}

pub fn intel(tables: &Tables<'static>) -> Option<Box<dyn Front>> {
    Some(Box::new(intel::Intel(Names::find(tables)?)))
}

pub fn framer(tables: &Tables<'static>) -> Option<Box<dyn Framer>> {
    Some(Box::new(X86 { names: Names::find(tables)?, opcodes: OnceLock::new() }))
}

/// Keeps so many low bits of a number that has more.
pub const LOW_BITS: Codec = Codec {
    encode: |value, bits| Some(sign_extend(value, bits as u8)),
    decode: |stored, _| Some(stored),
    explain: |_, _| Vec::new(),
};

struct X86 {
    names: Names,
    /// Made when bytes are first decoded.
    opcodes: OnceLock<unframe::Opcodes>,
}

impl Framer for X86 {
    fn frame(&self, isa: &Isa, instruction: &mut Instruction) -> Result<(), &'static str> {
        frame::frame(&self.names, isa, instruction)
    }

    fn unframe(&self, isa: &Isa, features: Features, bytes: &[u8]) -> Vec<Decoded> {
        unframe::unframe(
            &self.names,
            isa,
            self.opcodes.get_or_init(|| unframe::opcodes(&self.names, isa)),
            features,
            bytes,
        )
    }

    fn accounts_for(&self, isa: &Isa, decoded: &Decoded, instruction: &Instruction) -> bool {
        unframe::accounts_for(&self.names, isa, decoded, instruction)
    }

    fn address(&self, values: &[Bits], shape: Text, bits: u16, features: Features) -> Option<Address> {
        address::recover(&self.names, values, shape, bits, features)
    }

    fn sample_address(&self, shape: Text, features: Features) -> Option<Address> {
        address::sample(&self.names, shape, features)
    }

    fn reading(&self, isa: &Isa, instruction: &Instruction, piece: &Piece, bits: u64) -> Option<String> {
        readings::reading(&self.names, isa, instruction, piece, bits)
    }

    fn working(&self, isa: &Isa, instruction: &Instruction) -> Vec<Working> {
        readings::working(&self.names, isa, instruction)
    }

    fn reason(&self, isa: &Isa, instruction: &Instruction) -> Option<String> {
        readings::reason(&self.names, isa, instruction)
    }

    fn doubt(&self, isa: &Isa, instruction: &Instruction) -> Option<&'static str> {
        let has = |slot| instruction.value(isa, slot).is_some();
        let slot = &self.names.slot;
        let is_legacy_prefix = |field: &Field| {
            field.role == Role::Prefix && [slot.repeat, slot.written_66, slot.written_rex].contains(&field.slot)
        };
        if has(slot.lock) && !has(slot.locks) {
            Some("`lock` is only for instructions that read, change and write memory: with this one, the machine traps")
        } else if has(slot.lock) && !has(slot.displacement) {
            Some("`lock` needs a destination in memory: with a register, the machine traps")
        } else if has(slot.frame) && instruction.fields.iter().any(is_legacy_prefix) {
            Some("this prefix cannot stand before a vector prefix: the machine traps")
        } else {
            None
        }
    }
}
