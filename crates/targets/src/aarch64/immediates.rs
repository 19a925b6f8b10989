//! Immediates that are not stored as they are written. Where a codec has an argument, it is the register's size.

use asmlens_core::explain::working;
use asmlens_core::hooks::Codec;

/// Sixteen bits among zeros, stored as `hw:imm16`.
pub const WIDE: Codec = Codec {
    encode: |value, bits| {
        let place = (0..i64::from(bits) / 16).find(|place| value & !(0xffff << (16 * place)) == 0)?;
        Some(place << 16 | value >> (16 * place) & 0xffff)
    },
    decode: |stored, _| Some((stored & 0xffff) << (16 * (stored >> 16 & 3))),
    explain: |stored, _| {
        let (piece, place) = (stored & 0xffff, stored >> 16);
        vec![working(
            "Piece",
            format!("{piece:#x} << {}", 16 * place),
            format!("hw = {place}, which counts in sixteens"),
        )]
    },
};

/// A shift to the left as the move of a bit field, stored as `immr:imms`.
pub const LEFT_SHIFT: Codec = Codec {
    encode: |shift, bits| Some(opposite(shift, bits) << 6 | (i64::from(bits) - 1 - shift)),
    decode: |stored, bits| Some(i64::from(bits) - 1 - (stored & 63)),
    explain: |stored, bits| {
        let (top, shift) = (stored & 63, i64::from(bits) - 1 - (stored & 63));
        let kept =
            working("Kept", format!("{} - {shift} = {top}", bits - 1), "imms: the highest bit that is not shifted out");
        (LEFT_ROTATION.explain)(stored >> 6, bits).into_iter().chain([kept]).collect()
    },
};

/// A distance to the left, stored as the rotation to the right that does the same.
pub const LEFT_ROTATION: Codec = Codec {
    encode: |left, bits| Some(opposite(left, bits)),
    decode: |right, bits| Some(opposite(right, bits)),
    explain: |right, bits| {
        let left = opposite(right, bits);
        let remark = format!("immr: to rotate left by {left} is to rotate right by {right}");
        vec![working("Rotation", format!("-{left} mod {bits} = {right}"), remark)]
    },
};

fn opposite(rotation: i64, bits: u16) -> i64 {
    rotation.wrapping_neg().rem_euclid(bits.into())
}

/// A double in eight bits: a sign, three of exponent and four of fraction.
pub const FLOAT: Codec = Codec {
    encode: |double, _| Some(double >> 56 & 0x80 | double >> 48 & 0x7f).filter(|&byte| widened(byte) == double),
    decode: |byte, _| Some(widened(byte)),
    explain: |byte, _| {
        let (sign, power, fraction) = (if byte & 0x80 == 0 { "+" } else { "-" }, (byte >> 4 & 7 ^ 4) - 3, byte & 15);
        vec![
            working("Value", format!("{sign}(1 + {fraction}/16) × 2^{power}"), ""),
            working(
                "As 8 bits",
                format!("{} {:03b} {fraction:04b}", byte >> 7, byte >> 4 & 7),
                "the sign; the power less 1, in two's complement; the sixteenths",
            ),
        ]
    },
};

/// The one float that an instruction can imply, and so need not store.
pub const ZERO: Codec =
    Codec { encode: |double, _| (double == 0).then_some(0), decode: |_, _| Some(0), explain: |_, _| Vec::new() };

fn widened(byte: i64) -> i64 {
    let exponent_head = if byte & 0x40 == 0 { 0x4000 } else { 0x3fc0 };
    ((byte & 0x80) << 8 | exponent_head | byte & 0x3f) << 48
}

/// Eight bytes that are each all ones or all zeros, stored as a bit each.
pub const BYTE_MASK: Codec = Codec {
    encode: |value, _| {
        Some((0..8).fold(0, |bits, byte| bits | (value >> (8 * byte) & 1) << byte))
            .filter(|&bits| spread(bits) == value)
    },
    decode: |bits, _| Some(spread(bits)),
    explain: |bits, _| vec![working("As 8 bits", format!("{bits:08b}"), "a bit for each byte: 1 for 0xff, 0 for 0x00")],
};

fn spread(bits: i64) -> i64 {
    i64::from_le_bytes(std::array::from_fn(|byte| if bits >> byte & 1 == 1 { 0xff } else { 0 }))
}
