//! Bounds on the input, all far above real use. Past one, the answer is an error that names it.

pub const SOURCE_BYTES: usize = 32 << 20;
pub const OUTPUT_BYTES: u64 = 64 << 20;
/// Space in sections such as `.bss`, which costs no memory.
pub const RESERVED_BYTES: u64 = 1 << 30;
pub const MACRO_DEPTH: usize = 100;
/// All the text that macros and repeats may produce, with each expansion counting at least 16 bytes.
pub const EXPANDED_BYTES: u64 = 16 << 20;
/// The same where a source is only tried in another syntax, which is done many times over.
pub const TRIAL_BYTES: u64 = 1 << 16;
pub const EXPRESSION_DEPTH: u32 = 256;
/// The terms that one expression may visit, through all the symbols that it names.
pub const EXPRESSION_TERMS: u32 = 10_000;
pub const OPERAND_TOKENS: usize = 2000;
pub const DIAGNOSTICS: usize = 1000;
pub const LAYOUT_PASSES: usize = 50;

/// `what` is a plural, such as "macros and repeats".
pub fn too_much_text(what: &str) -> String {
    format!("{what} pass the limit of {} MB of text", EXPANDED_BYTES >> 20)
}

pub fn macros_too_deep() -> String {
    format!("macros and repeats nest at most {MACRO_DEPTH} deep")
}

pub fn expression_too_deep() -> String {
    format!("an expression nests at most {EXPRESSION_DEPTH} deep")
}
