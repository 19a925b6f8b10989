//! Bytes beside their lines.

use asmlens::{Detail, Program, Relocation, Report, spaced_hex};
use std::collections::BTreeMap;

/// The most bytes of data that a row shows.
const ROW_BYTES: usize = 8;

fn row(address: Option<i128>, bytes: &str, text: &str) -> String {
    let address = address.map(|address| format!("{address:04x}")).unwrap_or_default();
    format!("{address:4}  {bytes:24}  {text}").trim_end().to_owned() + "\n"
}

pub fn of_source(program: &mut Program) -> String {
    let mut made: BTreeMap<u32, Vec<(i128, String)>> = BTreeMap::new();
    for instruction in program.instructions(1..=u32::MAX, Detail::Listing) {
        made.entry(instruction.line).or_default().push((instruction.address.0, spaced_hex(&instruction.bytes.0)));
    }
    for data in program.data(1..=u32::MAX) {
        made.entry(data.line).or_default().push((data.address.0, abridged(&data.bytes.0, data.size as usize)));
    }
    let mut listing = String::new();
    for (number, text) in (1..).zip(program.source().lines()) {
        let Some(rows) = made.get(&number) else {
            listing += &row(None, "", text);
            continue;
        };
        for (index, (address, bytes)) in rows.iter().enumerate() {
            listing += &row(Some(*address), bytes, if index == 0 { text } else { "" });
        }
    }
    for Relocation { section, offset, kind, symbol, addend, .. } in program.report(Detail::Bytes).relocations {
        listing += &format!("relocation at {section}+{offset:#x}: {kind} {symbol}{:+}\n", addend.0);
    }
    listing
}

/// The first bytes of some data, with `..` in the last place if there are more.
fn abridged(bytes: &[u8], size: usize) -> String {
    let shown = bytes.len().min(if size > ROW_BYTES { ROW_BYTES - 1 } else { ROW_BYTES });
    spaced_hex(&bytes[..shown]) + if shown < size { " .." } else { "" }
}

pub fn of_bytes(report: &Report) -> String {
    let instructions = report.instructions.iter().flatten();
    instructions.map(|own| row(Some(own.address.0), &spaced_hex(&own.bytes.0), &own.text)).collect()
}
