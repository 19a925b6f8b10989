//! Numbers, strings and floats as NASM writes them.

use super::{Read, fault};

/// A letter before or after the digits gives the radix. Where there are both, as in `0bh`, the greater counts.
pub fn integer(word: &str) -> Read<'_, i64> {
    let radix = |letter: u8| match letter | 0x20 {
        b'h' | b'x' => 16,
        b'd' | b't' => 10,
        b'q' | b'o' => 8,
        b'b' | b'y' => 2,
        _ => 0,
    };
    let (before, after) = match word.as_bytes() {
        [b'0', letter, .., last] => (radix(*letter), radix(*last)),
        bytes => (0, bytes.last().map_or(0, |&last| radix(last))),
    };
    let (digits, radix) = match word.strip_prefix('$') {
        Some(digits) => (digits, 16),
        None if before > after => (&word[2..], before),
        None if after > before => (&word[..word.len() - 1], after),
        None => (word, 10),
    };
    match u64::from_str_radix(&digits.replace('_', ""), radix) {
        Ok(number) => Ok(number as i64),
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
            fault(word, "this number does not fit in 64 bits")
        }
        Err(_) if is_float(word) => {
            fault(word, "a float stands only in data, or inside `__float32__(...)` or `__float64__(...)`")
        }
        Err(_) => fault(word, "this is not a whole number"),
    }
}

/// Only a string in backquotes has escapes.
pub fn string(word: &str) -> Read<'_, Vec<u8>> {
    let (quote, rest) = word.split_at(1);
    let Some(mut rest) = rest.strip_suffix(quote) else { return fault(word, "this string has no closing quote") };
    let mut bytes = Vec::new();
    while let Some((before, escape)) = rest.split_once('\\').filter(|_| quote == "`") {
        bytes.extend(before.bytes());
        let mut after = escape.chars();
        let Some(letter) = after.next() else { return fault(word, "this string has no closing quote") };
        rest = after.as_str();
        let mut digits = |text: &'_ str, radix, most| {
            let length = text.chars().take(most).take_while(|c| c.is_digit(radix)).count();
            rest = &escape[escape.len() - text.len() + length..];
            u32::from_str_radix(&text[..length], radix).ok()
        };
        let code = match letter {
            '0'..='7' => digits(escape, 8, 3),
            'x' | 'X' => digits(after.as_str(), 16, 2),
            'u' | 'U' => digits(after.as_str(), 16, if letter == 'u' { 4 } else { 8 }),
            'e' => Some(27),
            _ => Some("abtnvfr".find(letter).map_or(letter.into(), |place| 7 + place as u32)),
        };
        match code.map(|code| (code, char::from_u32(code))) {
            Some((code, _)) if letter.is_ascii() && !"uU".contains(letter) => bytes.push(code as u8),
            Some((_, Some(character))) => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            _ => return fault(word, format!("`\\{letter}` needs the hex digits of a character after it")),
        }
    }
    bytes.extend(rest.bytes());
    Ok(bytes)
}

/// Up to eight bytes as a number, with the first lowest.
pub fn packed(bytes: &[u8]) -> i64 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | i64::from(byte))
}

pub fn is_float(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
        && word.contains(['.', 'e', 'E'])
        && word.replace('_', "").parse::<f64>().is_ok()
}

/// The bytes of a float with no sign, rounded to the nearest.
pub fn float(word: &str, is_negative: bool, size: usize) -> Read<'_, Vec<u8>> {
    let text = word.replace('_', "");
    let mut bytes = match (size, text.parse::<f64>()) {
        (4, Ok(_)) => text.parse::<f32>().unwrap_or_default().to_le_bytes().to_vec(),
        (8, Ok(double)) => double.to_le_bytes().to_vec(),
        (10, Ok(double)) if double.is_normal() => extended(&text).to_le_bytes()[..10].to_vec(),
        (10, Ok(_)) if text.bytes().all(|byte| b"0.".contains(&byte)) => vec![0; 10],
        (10, Ok(_)) => return fault(word, "asmlens reads an 80-bit float only within the range of a double"),
        _ => return fault(word, "asmlens reads only decimal floats, of 32, 64 or 80 bits"),
    };
    bytes[size - 1] |= u8::from(is_negative) << 7;
    Ok(bytes)
}

/// The x87's format has more bits than a double, so they are worked out from the decimal digits by long arithmetic.
fn extended(text: &str) -> u128 {
    /// Enough for the least double, and for all the digits that can sway its rounding.
    const PLACES: usize = 1200;
    let (mantissa, power) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let digits = mantissa.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0');
    let zeros = digits.clone().take_while(|&digit| digit == 0).count();
    let point = mantissa.find('.').unwrap_or(mantissa.len()) as i64 - zeros as i64 + power.parse::<i64>().unwrap_or(0);
    let mut fraction = vec![0; (-point).max(0) as usize];
    fraction.extend(digits.skip(zeros).take(PLACES));
    fraction.resize(fraction.len().max(point.max(0) as usize), 0);
    let mut whole: Vec<u8> = fraction.drain(..point.max(0) as usize).collect();

    let is_left = |digits: &[u8]| digits.iter().any(|&digit| digit != 0);
    let mut bits = Vec::new();
    while is_left(&whole) {
        let halve = |carry: u8, digit: &mut u8| std::mem::replace(digit, (carry * 10 + *digit) / 2) % 2;
        bits.insert(0, whole.iter_mut().fold(0, halve));
    }
    let mut exponent = 0x3ffe + bits.len() as u128;
    while bits.len() < 65 {
        let double = |carry: u8, digit: &mut u8| std::mem::replace(digit, (*digit * 2 + carry) % 10) / 5;
        match fraction.iter_mut().rfold(0, double) {
            0 if bits.is_empty() => exponent -= 1,
            bit => bits.push(bit),
        }
    }
    let rounds_up = bits[64] == 1 && (bits[63] == 1 || is_left(&bits[65..]) || is_left(&fraction));
    let significand = bits[..64].iter().fold(0, |all, &bit| all << 1 | u128::from(bit)) + u128::from(rounds_up);
    let carry = significand >> 64;
    (exponent + carry) << 64 | significand >> carry
}
