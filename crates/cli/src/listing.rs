//! Bytes beside their lines, and bytes alone.

use crate::Call;
use asmlens::{Detail, Program, Report};
use std::collections::BTreeMap;

/// Sections far apart would make a file that is nearly all padding.
const LARGEST_IMAGE: i128 = 1 << 28;

fn spaced(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(" ")
}

fn row(address: i128, bytes: &str, text: &str) -> String {
    format!("{address:04x}  {bytes:24}  {text}").trim_end().to_owned() + "\n"
}

pub fn of_source(program: &mut Program) -> String {
    let mut made: BTreeMap<u32, Vec<(i128, String)>> = BTreeMap::new();
    for instruction in program.instructions(1..=u32::MAX, Detail::Listing) {
        made.entry(instruction.line).or_default().push((instruction.address.0, spaced(&instruction.bytes.0)));
    }
    for data in program.data(1..=u32::MAX) {
        let shown = &data.bytes.0[..data.bytes.0.len().min(if data.size > 8 { 7 } else { 8 })];
        made.entry(data.line)
            .or_default()
            .push((data.address.0, spaced(shown) + if shown.len() < data.size as usize { " .." } else { "" }));
    }
    let mut listing = String::new();
    for (number, text) in (1..).zip(program.source().lines()) {
        match made.get(&number) {
            Some(rows) => listing.extend(
                rows.iter()
                    .enumerate()
                    .map(|(index, (address, bytes))| row(*address, bytes, if index == 0 { text } else { "" })),
            ),
            None => listing.extend([format!("{:32}{text}", "").trim_end(), "\n"]),
        }
    }
    for relocation in program.report(Detail::Bytes).relocations {
        listing += &format!(
            "relocation at {}+{:#x}: {} {}{:+}\n",
            relocation.section, relocation.offset, relocation.kind, relocation.symbol, relocation.addend.0
        );
    }
    listing
}

pub fn of_bytes(report: &Report) -> String {
    report
        .instructions
        .iter()
        .flatten()
        .map(|instruction| row(instruction.address.0, &spaced(&instruction.bytes.0), &instruction.text))
        .collect()
}

/// `.text`, and after it each section that has been given an address.
pub fn image(report: &Report) -> Call<Vec<u8>> {
    let (mut image, mut left_out) = (Vec::new(), Vec::new());
    let base = report.sections.first().map_or(0, |text| text.address.0);
    for (section, bytes) in report.sections.iter().filter_map(|section| Some((section, &section.bytes.as_ref()?.0))) {
        let offset = section.address.0 - base;
        if offset > LARGEST_IMAGE {
            return Err(format!("`{}` lies too far from `.text` to share a file with it", section.name).into());
        } else if offset >= image.len() as i128 {
            image.resize(offset as usize, 0);
            image.extend(bytes);
        } else if !bytes.is_empty() {
            left_out.push(&*section.name);
        }
    }
    if !left_out.is_empty() {
        eprintln!(
            "warning: sections with no address are left out ({}); --base places those that are loaded",
            left_out.join(", ")
        );
    }
    if !report.relocations.is_empty() {
        eprintln!(
            "warning: {} relocations are not applied; --base and --symbol give the addresses",
            report.relocations.len()
        );
    }
    Ok(image)
}
