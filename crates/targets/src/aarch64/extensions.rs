//! The strings that name extensions, in `.arch` and its kin.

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
