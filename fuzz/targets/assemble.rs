//! Any text gets a report, whose diagnostics point into it.

#![no_main]

mod setting;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(((lens, options), rest)) = setting::of(input) else { return };
    let mut program = lens.open(String::from_utf8_lossy(rest), options);
    for diagnostic in program.diagnostics() {
        let line = program.source().split('\n').nth(diagnostic.line as usize - 1).unwrap();
        assert!(diagnostic.end_column as usize <= line.encode_utf16().count() + 1, "{diagnostic:?}");
    }
    // A repeated block is within the limits long after it is too slow to explain.
    if program.report(asmlens::Detail::Bytes).sections.iter().all(|section| section.size < 400) {
        program.report(options.detail);
        program.data(1..=u32::MAX);
        let _ = program.object();
    }
});
