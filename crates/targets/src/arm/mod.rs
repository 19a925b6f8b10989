//! Arm: A32's rotated immediates, and the flags that system instructions take in any order.

pub mod lists;
pub mod thumb;
pub mod vector;

use asmlens_core::hooks::{Codec, Spelling};
use asmlens_report::Working;

/// A byte rotated right by an even amount, stored as half that amount above the byte.
pub const ROTATED: Codec = Codec { encode: rotate, decode: unrotate, explain: explain_rotation };

/// Of several rotations that give the value, the smallest is the standard one.
fn rotate(value: i64, _: u16) -> Option<i64> {
    let byte = |rot: u32| (value as u32).rotate_left(2 * rot);
    (0..16).find(|&rot| byte(rot) < 256).map(|rot| (rot << 8 | byte(rot)).into())
}

fn unrotate(stored: i64, _: u16) -> Option<i64> {
    Some((stored as u32 & 0xff).rotate_right(2 * (stored as u32 >> 8 & 15)).into())
}

fn explain_rotation(stored: i64, _: u16) -> Vec<Working> {
    let (byte, rot) = (stored as u32 & 0xff, stored as u32 >> 8 & 15);
    if rot == 0 {
        return vec![line("imm8", format!("{byte:08b}"), "the value fits in a byte, so rot is 0".into())];
    }
    let value = byte.rotate_right(2 * rot);
    let bytes = value.to_be_bytes().map(|byte| format!("{byte:08b}"));
    vec![
        line("As 32 bits", bytes.join(" "), "its ones all lie within eight bits".into()),
        line("imm8", format!("{byte:08b}"), format!("{byte:#x} rotated right by {} is {value:#x}", 2 * rot)),
        line("rot", format!("{} ÷ 2 = {rot}", 2 * rot), "rotations are even, so half is stored".into()),
    ]
}

/// A distance: a bit that is 1 to add, above the rotated byte to add or subtract.
pub const SIGNED_ROTATED: Codec = Codec {
    // Addresses wrap, so the other direction may reach where the natural one cannot.
    encode: |value, _| {
        let (added, subtracted) = (rotate(value, 0).map(|stored| ADDS | stored), rotate(value.wrapping_neg(), 0));
        if value < 0 { subtracted.or(added) } else { added.or(subtracted) }
    },
    decode: |stored, _| {
        let size = unrotate(stored, 0)? as i32;
        Some(if stored & ADDS == 0 { size.wrapping_neg() } else { size }.into())
    },
    explain: |stored, _| {
        let direction = if stored & ADDS == 0 { "subtract" } else { "add" };
        let size = unrotate(stored, 0).unwrap_or(0);
        let first = line("Size", size.to_string(), format!("to {direction}"));
        [first].into_iter().chain(explain_rotation(stored, 0)).collect()
    },
};

/// One of two signed rotated bytes that add up to a distance: the lower, or with an argument of 1 the higher.
pub const HALF_DISTANCE: Codec = Codec {
    encode: |distance, half| {
        let size = distance.checked_abs()?;
        let lowest = size.trailing_zeros().min(24) & !1;
        let split = |shift: u32| Some([rotate(size & 0xff << shift, 0)?, rotate(size & !(0xff << shift), 0)?]);
        let halves = split(lowest & !7).or_else(|| split(lowest))?;
        Some(halves[usize::from(half != 0)] | if distance < 0 { 0 } else { ADDS })
    },
    explain: |stored, half| {
        let mut lines = (SIGNED_ROTATED.explain)(stored, 0);
        lines[0].label = if half == 0 { "Low part" } else { "High part" }.to_owned();
        lines
    },
    ..SIGNED_ROTATED
};

const ADDS: i64 = 1 << 12;

fn line(label: &str, value: String, remark: String) -> Working {
    Working { label: label.to_owned(), value, remark }
}

/// `cpsr_fc`, `spsr_x` or `apsr_nzcvq`: a bit for the saved register, above one for each byte to write.
pub const STATUS_FIELDS: Spelling = Spelling { read: read_status_fields, print: print_status_fields };

const STATUS_BYTES: &str = "fsxc";
const SAVED: i64 = 16;

fn read_status_fields(word: &str) -> Option<i64> {
    let word = word.to_ascii_lowercase();
    let (register, fields) = word.split_once('_').unwrap_or((&word, ""));
    let bytes = match (register, fields) {
        ("apsr", "" | "nzcvq") => "f",
        ("apsr", "g") => "s",
        ("apsr", "nzcvqg") => "fs",
        ("cpsr" | "spsr", "" | "all") => "fc",
        ("cpsr" | "spsr", _) => fields,
        _ => return None,
    };
    Some(read_letters(bytes, STATUS_BYTES)? | if register == "spsr" { SAVED } else { 0 })
}

fn print_status_fields(value: i64) -> Option<String> {
    let register = if value & SAVED == 0 { "cpsr" } else { "spsr" };
    match value {
        4 => Some("apsr_g".to_owned()),
        8 => Some("apsr_nzcvq".to_owned()),
        12 => Some("apsr_nzcvqg".to_owned()),
        _ => (value & 15 != 0).then(|| format!("{register}_{}", print_letters(value, STATUS_BYTES))),
    }
}

/// The interrupts that `cpsie` and `cpsid` name.
pub const INTERRUPT_FLAGS: Spelling = Spelling {
    read: |word| if word.eq_ignore_ascii_case("none") { Some(0) } else { read_letters(word, INTERRUPTS) },
    print: |value| Some(if value == 0 { "none".to_owned() } else { print_letters(value, INTERRUPTS) }),
};

const INTERRUPTS: &str = "aif";

/// Each of `letters` stands for a bit, the highest first, and may be written once.
fn read_letters(word: &str, letters: &str) -> Option<i64> {
    word.chars().try_fold(0, |bits, letter| {
        let bit = 1 << (letters.len() - 1 - letters.find(letter.to_ascii_lowercase())?);
        (bits & bit == 0).then_some(bits | bit)
    })
}

fn print_letters(bits: i64, letters: &str) -> String {
    letters.char_indices().filter(|(at, _)| bits >> (letters.len() - 1 - at) & 1 == 1).map(|(_, own)| own).collect()
}
