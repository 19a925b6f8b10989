//! What must hold of every report, whatever the source.

use crate::common::code;
use asmlens::{Explanation, Instruction, Lens, Options, Report};

pub fn explains_every_bit(report: &Report) -> Result<(), String> {
    for instruction in report.instructions.iter().flatten() {
        let fault = match &instruction.explanation {
            Some(explanation) => fault_in(report, instruction, explanation),
            None => Some("there is no explanation"),
        };
        if let Some(fault) = fault {
            return Err(format!("`{}`: {fault}", instruction.text));
        }
    }
    Ok(())
}

fn fault_in(report: &Report, instruction: &Instruction, explanation: &Explanation) -> Option<&'static str> {
    let Explanation { summary, operands, fields, fixups, candidates, .. } = explanation;
    let (bytes, start) = (&instruction.bytes.0, instruction.offset);
    let section = report.sections.iter().find(|section| section.name == instruction.section).unwrap();
    let mut positions: Vec<u32> = fields.iter().flat_map(|field| field.positions.clone()).collect();
    positions.sort();
    let span = start..start + bytes.len() as u32;
    let is_relocated = report.relocations.iter().any(|own| own.section == section.name && span.contains(&own.offset));
    let faults = [
        (!section.bytes.as_ref().unwrap().0[start as usize..].starts_with(bytes), "the replay gives other bytes"),
        (positions.into_iter().ne(0..8 * bytes.len() as u32), "the fields do not tile the bytes"),
        (fields.iter().any(|own| own.name.is_empty() || own.meaning.is_empty()), "a field is not explained"),
        (summary.is_empty(), "there is no summary"),
        (operands.iter().any(|own| own.class.is_empty() || own.description.is_empty()), "an operand has no class"),
        (candidates.iter().filter(|own| own.chosen).count() != 1, "not just one candidate is chosen"),
        (candidates.iter().any(|own| own.reason.is_empty()), "a candidate has no reason"),
        (is_relocated && fixups.is_empty(), "it is relocated, but shows no fixup"),
    ];
    faults.into_iter().find(|&(is_there, _)| is_there).map(|(_, fault)| fault)
}

/// Only for a source of plain instructions: a directive may change the mode or the features, or add data.
pub fn decodes_to_the_same_bytes(lens: Lens, report: &Report, options: &Options, source: &str) -> Result<(), String> {
    if source.lines().any(|line| line.split_whitespace().any(|word| word.starts_with('.'))) || source.contains('=') {
        return Ok(());
    }
    let decoded = lens.disassemble(code(report), options);
    explains_every_bit(&decoded)?;
    let text: Vec<&str> = decoded.instructions.iter().flatten().map(|instruction| &*instruction.text).collect();
    if code(&lens.assemble(text.join("\n"), options)) == code(report) {
        Ok(())
    } else {
        Err(format!("it decodes to {text:?}"))
    }
}
