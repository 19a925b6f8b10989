//! A run of bytes to a report.

use super::{Decoded, Decoder, Printed};
use crate::encode::encode;
use crate::explain::{History, Stage, Subject, words};
use crate::instruction::Instruction;
use crate::parse::{Location, Scanner, Span, Symbols};
use crate::program::address;
use crate::select::{Input, Selector};
use crate::{Isa, State, limits};
use asmlens_report::{self as report, Bytes, Detail, Diagnostic, Report, Section};

pub fn disassemble(isa: &'static Isa, mut state: State, bytes: &[u8], base: i64, detail: Detail) -> Report {
    let (scanner, mut selector, decoder) = (Scanner::new(isa), Selector::new(isa), Decoder::new(isa, state.features));
    let (mut instructions, mut diagnostics, mut offset) = (Vec::new(), Vec::new(), 0);
    let smallest = isa.first_part_sizes(state.features).min().unwrap_or(1);
    while offset < bytes.len() {
        let (rest, symbols) = (&bytes[offset..], &mut Symbols::default());
        let mut stage =
            Stage { isa, scanner: &scanner, selector: &mut selector, state: &state, here: Location::default() };
        let candidates = decoder.candidates(rest, state.features);
        let found = candidates.iter().find_map(|decoded| Some((decoded, decoded.printed(isa, &state)?.instruction)));
        match &found {
            Some((decoded, instruction)) => {
                let place = base.wrapping_add((offset / usize::from(isa.family().address_unit)) as i64);
                let (line, section) = (instructions.len() as u32 + 1, ".text".to_owned());
                let listed = list(&mut stage, decoded, instruction, &rest[..decoded.size], detail, symbols);
                instructions.extend(listed.map(|listed| report::Instruction {
                    line,
                    section,
                    offset: offset as u32,
                    address: address(place),
                    ..listed
                }));
                offset += decoded.size;
            }
            None => {
                if diagnostics.len() < limits::DIAGNOSTICS {
                    diagnostics.push(Diagnostic::unplaced(
                        why_not(isa, &candidates, &decoder, rest, &state),
                        Some(offset as u32),
                    ));
                }
                offset +=
                    candidates.first().filter(|_| isa.framer().is_none()).map_or(smallest, |decoded| decoded.size);
            }
        }
        state.advance(isa, found.as_ref().map(|(_, instruction)| instruction));
    }
    let section = Section {
        name: ".text".to_owned(),
        address: address(base),
        size: bytes.len() as u32,
        bytes: Some(Bytes(bytes.to_vec())),
    };
    let instructions = (detail != Detail::Bytes).then_some(instructions);
    Report { ok: diagnostics.is_empty(), sections: vec![section], diagnostics, instructions, ..Report::default() }
}

fn list(
    stage: &mut Stage,
    decoded: &Decoded,
    instruction: &Instruction,
    bytes: &[u8],
    detail: Detail,
    symbols: &mut Symbols,
) -> Option<report::Instruction> {
    let isa = stage.isa;
    let Printed { text, operands, notes, mut instruction, row } = stage.spelling(instruction, bytes, true, symbols)?;
    let (form, own) = stage.identify(&instruction, symbols);
    let candidates = (detail == Detail::Explain).then(|| {
        let tokens = stage.tokens(&text, 0);
        let input = Input { text: &text, tokens: &tokens, state: stage.state, here: stage.here };
        let is_reproduced =
            stage.reproduces(&text, &instruction, bytes, symbols) && stage.selector.shrunk_from() == [None];
        let matched = stage.select(&text, &tokens, symbols).ok().filter(|_| is_reproduced);
        match matched.and_then(|found| History::new(stage, input, found.row, None, symbols)) {
            Some(history) => history.candidates(stage, &instruction, &form, None, symbols),
            None => History::lone(stage, &instruction, &form),
        }
    });
    // The bytes may have parts that the assembler would not have chosen, such as a needless prefix.
    if encode(isa, &instruction, &mut ())[..] != *bytes {
        instruction.parts.clone_from(&decoded.parts);
    }
    let span = Span { start: 0, end: text.len() as u32 };
    let subject = Subject {
        isa,
        instruction: &instruction,
        bytes,
        settled: &[],
        text: &text,
        span,
        lines: None,
        row,
        operands: &operands,
        notes: &notes,
        own: own.as_ref(),
        symbols,
    };
    let (words, open_words) = subject.listed_words();
    let explanation = candidates.map(|candidates| subject.explain(candidates, Vec::from_iter(stage.block_step(&text))));
    let (line, section, offset, address) = Default::default();
    Some(report::Instruction {
        line,
        section,
        offset,
        address,
        bytes: Bytes(bytes.to_vec()),
        words,
        open_words,
        form,
        text,
        target_line: None,
        explanation,
    })
}

fn why_not(isa: &Isa, candidates: &[Decoded], decoder: &Decoder, bytes: &[u8], state: &State) -> String {
    let name = |decoded: &Decoded| super::form_name(isa, decoded.form, &[]);
    let barred = |decoded: &Decoded| isa[decoded.form].guard.filter(|&guard| !isa[guard].holds(state.features));
    let lacks_only_extensions = |decoded: &&Decoded| {
        barred(decoded)
            .is_some_and(|guard| words::unmet(isa, guard, state.features).all(|(_, feature, _)| feature.is_extension))
    };
    let padded = [&bytes[..bytes.len().min(16)], &[0; 16]].concat();
    if let Some(decoded) = candidates.iter().find(|decoded| barred(decoded).is_none()) {
        format!("these bits have the opcode of {}, but operands that it does not allow", name(decoded))
    } else if let Some((decoded, guard)) =
        candidates.iter().filter(lacks_only_extensions).find_map(|decoded| Some((decoded, barred(decoded)?)))
    {
        format!("these bits would be {}, which {}", name(decoded), words::guard(isa, guard, state.features))
    } else if bytes.len() < 16
        && decoder
            .candidates(&padded, state.features)
            .iter()
            .any(|decoded| decoded.size > bytes.len() && barred(decoded).is_none())
    {
        "the bytes end in the middle of an instruction".to_owned()
    } else {
        "no instruction of this target has these bits".to_owned()
    }
}
