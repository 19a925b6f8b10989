//! What must hold of every report, whatever the source.

use asmlens::{Instruction, Lens, Options, Report};

fn require(holds: bool, instruction: &Instruction, what: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("`{}`: {what}", instruction.text)) }
}

pub fn explains_every_bit(report: &Report) -> Result<(), String> {
    for instruction in report.instructions.iter().flatten() {
        let (bytes, start) = (&instruction.bytes.0, instruction.offset as usize);
        let explanation =
            instruction.explanation.as_ref().ok_or(format!("`{}` has no explanation", instruction.text))?;
        let section = report.sections.iter().find(|section| section.name == instruction.section).unwrap();
        require(
            section.bytes.as_ref().unwrap().0[start..].starts_with(bytes),
            instruction,
            "the replay gives other bytes",
        )?;

        let mut positions: Vec<u32> = explanation.fields.iter().flat_map(|field| field.positions.clone()).collect();
        positions.sort();
        require(positions.into_iter().eq(0..8 * bytes.len() as u32), instruction, "the fields do not tile the bytes")?;
        require(
            explanation.fields.iter().all(|field| !field.name.is_empty() && !field.meaning.is_empty()),
            instruction,
            "a field is not explained",
        )?;
        require(!explanation.summary.is_empty(), instruction, "there is no summary")?;
        require(
            explanation.operands.iter().all(|operand| !operand.class.is_empty() && !operand.description.is_empty()),
            instruction,
            "an operand has no class",
        )?;
        require(
            explanation.candidates.iter().filter(|candidate| candidate.chosen).count() == 1,
            instruction,
            "not just one candidate is chosen",
        )?;
        require(
            explanation.candidates.iter().all(|candidate| !candidate.reason.is_empty()),
            instruction,
            "a candidate has no reason",
        )?;

        let span = instruction.offset..instruction.offset + bytes.len() as u32;
        let is_relocated =
            report.relocations.iter().any(|own| own.section == instruction.section && span.contains(&own.offset));
        require(!is_relocated || !explanation.fixups.is_empty(), instruction, "it is relocated, but shows no fixup")?;
    }
    Ok(())
}

/// Only for a source of plain instructions: a directive may change the mode or the features, or add data.
pub fn decodes_to_the_same_bytes(lens: Lens, report: &Report, options: &Options, source: &str) -> Result<(), String> {
    if source.lines().any(|line| line.split_whitespace().any(|word| word.starts_with('.'))) || source.contains('=') {
        return Ok(());
    }
    let bytes = &report.sections[0].bytes;
    let decoded = lens.disassemble(&bytes.as_ref().unwrap().0, options);
    explains_every_bit(&decoded)?;
    let text: Vec<&str> = decoded.instructions.iter().flatten().map(|instruction| &*instruction.text).collect();
    if lens.assemble(text.join("\n"), options).sections[0].bytes == *bytes {
        Ok(())
    } else {
        Err(format!("it decodes to {text:?}"))
    }
}
