//! Any description is refused, or gives tables that the engine can use.

#![no_main]

use asmlens::{Detail, Lens, Options};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(lens) = Lens::from_description("fuzz.isa", text, "") else { return };
    let options = Options { detail: Detail::Explain, ..Options::default() };
    lens.vocabulary(&options);
    lens.disassemble(&text.as_bytes()[text.len().saturating_sub(8)..], &options);
    for form in lens.forms(&options).iter().take(20) {
        lens.assemble(format!("here: {}", form.example), &options);
    }
});
