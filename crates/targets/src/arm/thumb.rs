//! Thumb: its modified immediates, and what the masks of IT and VPT blocks say.

use arrayvec::ArrayVec;
use asmlens_core::explain::working;
use asmlens_core::hooks::{BlockRule, Codec};
use asmlens_report::Working;

/// Twelve bits: a pattern above a byte to repeat, or a rotation of 8 or more above a byte less its leading 1.
pub const MODIFIED: Codec = Codec { encode: modify, decode: unmodify, explain: explain_modified };

/// What the byte is multiplied by, and how the result looks.
const PATTERNS: [(u32, &str); 4] =
    [(1, "0x000000XY"), (0x0001_0001, "0x00XY00XY"), (0x0100_0100, "0xXY00XY00"), (0x0101_0101, "0xXYXYXYXY")];

fn modify(value: i64, _: u16) -> Option<i64> {
    let value = value as u32;
    let repeats = |&(times, _): &(u32, &str)| value.is_multiple_of(times) && value / times < 256;
    if let Some(pattern) = PATTERNS.iter().position(repeats) {
        return Some((pattern as i64) << 8 | i64::from(value / PATTERNS[pattern].0));
    }
    let rotation = value.leading_zeros() + 8;
    let byte = value.rotate_left(rotation);
    (byte < 256).then(|| (rotation << 7 | byte & 0x7f).into())
}

fn unmodify(stored: i64, _: u16) -> Option<i64> {
    let (stored, byte) = (stored as u32 & 0xfff, stored as u32 & 0xff);
    let repeated = PATTERNS.get(stored as usize >> 8).map(|(times, _)| byte * times);
    Some(repeated.unwrap_or((byte | 0x80).rotate_right(stored >> 7)).into())
}

fn explain_modified(stored: i64, argument: u16) -> Vec<Working> {
    let value = unmodify(stored, argument).unwrap_or(0) as u32;
    let (byte, top, rotation) = (stored & 0xff, stored >> 8 & 15, stored >> 7 & 31);
    match PATTERNS.get(top as usize) {
        Some((1, _)) => vec![working("imm8", format!("{byte:08b}"), "the value fits in a byte, so i:imm3 is 0000")],
        Some((_, shape)) => vec![
            working("As 32 bits", format!("{value:#010x}"), format!("it repeats the byte {byte:#04x}")),
            working("i:imm3", format!("{top:04b}"), format!("this picks the pattern {shape}")),
            working("imm8", format!("{byte:08b}"), "the byte XY"),
        ],
        None => {
            let (bytes, whole) = (value.to_be_bytes().map(|byte| format!("{byte:08b}")), byte | 0x80);
            vec![
                working("As 32 bits", bytes.join(" "), "its ones all lie within eight bits"),
                working(
                    "Byte",
                    format!("{whole:08b}"),
                    format!("{whole:#x} rotated right by {rotation} is {value:#x}"),
                ),
                working(
                    "Rotation",
                    format!("{rotation} = {rotation:05b}"),
                    "it fills i, imm3 and the top bit of imm8, as the byte always starts with 1",
                ),
            ]
        }
    }
}

/// A list of one register, stored as that register's number.
pub const LONE: Codec = Codec {
    encode: |list, _| (list.count_ones() == 1).then(|| list.trailing_zeros().into()),
    decode: |number, _| 1_i64.checked_shl(number.try_into().ok()?),
    explain: |_, _| Vec::new(),
};

/// The bits of a four-bit mask above its last 1, highest first.
fn mask_bits(mask: i64) -> impl Iterator<Item = u8> {
    (mask.trailing_zeros() + 1..4).rev().map(move |bit| (mask >> bit & 1) as u8)
}

pub const IT: BlockRule = BlockRule { entries: conditions, explain: explain_condition };
pub const VPT: BlockRule = BlockRule { entries: predicates, explain: explain_predicate };

/// In an IT block, each bit of the mask takes the place of the first condition's low bit.
fn conditions(first: i64, mask: i64) -> ArrayVec<u8, 4> {
    let first = first as u8;
    [first].into_iter().chain(mask_bits(mask).map(|bit| first & !1 | bit)).collect()
}

/// The bit of the mask that governs an instruction after the first, and words that point it out.
fn governing_bit(mask: i64, index: usize) -> (i64, String) {
    let (place, bit) = (4 - index, mask >> (4 - index) & 1);
    (bit, format!("bit {place} of mask {mask:04b} = {bit}"))
}

fn explain_condition(first: i64, mask: i64, index: usize) -> (String, String) {
    let place = format!("instruction {} of {} in the IT block", index + 1, conditions(first, mask).len());
    if index == 0 {
        return (format!("firstcond = {first:04b}"), format!("{place} takes the condition that `it` holds"));
    }
    let (bit, bits) = governing_bit(mask, index);
    let side = if bit == first & 1 { "the same condition (then)" } else { "the opposite one (else)" };
    let condition = first & !1 | bit;
    (bits, format!("{place}: this bit replaces the last of firstcond {first:04b}, giving {condition:04b}, {side}"))
}

fn explain_predicate(mask: i64, _: i64, index: usize) -> (String, String) {
    let sides = predicates(mask, mask);
    let place = format!("instruction {} of {} in the VPT block", index + 1, sides.len());
    let lanes = if sides[index] == 0 { "that passed the test (then)" } else { "that failed the test (else)" };
    if index == 0 {
        return (format!("mask {mask:04b}"), format!("{place} needs no bit: it always acts on the lanes {lanes}"));
    }
    let (bit, bits) = governing_bit(mask, index);
    let change = if bit == 0 { "keeps the predicate" } else { "inverts the predicate" };
    (bits, format!("{place}: this bit {change}, so it acts on the lanes {lanes}"))
}

/// A VPT block starts with 0 for "then", and each 1 in the mask changes sides.
fn predicates(mask: i64, _: i64) -> ArrayVec<u8, 4> {
    let change_sides = |side: &mut u8, bit| {
        *side ^= bit;
        Some(*side)
    };
    [0].into_iter().chain(mask_bits(mask)).scan(0, change_sides).collect()
}
