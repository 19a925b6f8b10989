//! Any bytes get a report, and the fields of each instruction cover its bits once.

#![no_main]

mod setting;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(((lens, options), bytes)) = setting::of(input) else { return };
    for instruction in lens.disassemble(bytes, options).instructions.unwrap() {
        let fields = instruction.explanation.unwrap().fields;
        let bits: u32 = fields.iter().flat_map(|field| &field.mask.0).map(|byte| byte.count_ones()).sum();
        assert_eq!(bits as usize, 8 * instruction.bytes.0.len(), "{}", instruction.text);
    }
});
