//! AArch64: its encoded immediates, and the words that are too many to list.

pub mod bitmask;
pub mod immediates;

use asmlens_core::hooks::Spelling;

/// The letter before each number of a name such as `s3_0_c4_c2_0`, and the number's width in bits.
const COORDINATES: [(&str, u32); 5] = [("s", 2), ("", 3), ("c", 4), ("c", 4), ("", 3)];

/// A system register by its five numbers.
pub const SYSTEM_REGISTER: Spelling = Spelling {
    read: |name| {
        let name = name.to_ascii_lowercase();
        let mut parts = name.split('_');
        let value = COORDINATES.iter().try_fold(0, |value, &(letter, width)| {
            let number: u8 = parts.next()?.strip_prefix(letter)?.parse().ok()?;
            (number >> width == 0).then(|| value << width | i64::from(number))
        });
        value.filter(|_| parts.next().is_none())
    },
    print: |value| {
        let parts = COORDINATES.iter().scan(16, |low, &(letter, width)| {
            *low -= width;
            Some(format!("{letter}{}", value >> *low & !(-1 << width)))
        });
        Some(parts.collect::<Vec<_>>().join("_"))
    },
};

/// Extensions that directives and features call by different names.
const FEATURE_NAMES: [(&str, &str); 5] =
    [("fp", "fp-armv8"), ("simd", "neon"), ("fp16", "fullfp16"), ("memtag", "mte"), ("rdma", "rdm")];

/// `armv8.2-a+fp16+nocrc`, which starts afresh, or one extension alone. Those that the description lacks are passed over.
pub fn architecture(text: &str) -> Vec<String> {
    let changes = text.split('+').map(str::trim).flat_map(|item| match item.strip_prefix("no") {
        _ if item.starts_with("armv") => vec!["-a64".to_owned(), item.to_owned()],
        Some(name) => vec![format!("-{}?", feature_name(name))],
        None => vec![format!("{}?", feature_name(item))],
    });
    changes.collect()
}

fn feature_name(extension: &str) -> &str {
    FEATURE_NAMES.iter().find(|(known, _)| *known == extension).map_or(extension, |(_, feature)| feature)
}
