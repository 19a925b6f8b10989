//! `assemble`: a file in, and its bytes out in the form that is asked for.

use crate::arguments::{AssembleOutput, Machine};
use crate::{Call, diagnostics, files, image, json, listing};
use asmlens::{Detail, Program};
use std::io::{self, Write};
use std::path::Path;

pub fn run(file: &Path, machine: Machine, emit: AssembleOutput, output: Option<&Path>) -> Call<bool> {
    let has_lines = matches!(emit, AssembleOutput::Json | AssembleOutput::Listing);
    let (lens, options) = machine.resolve(if has_lines { Detail::Listing } else { Detail::Bytes })?;
    let source = match files::source(file)? {
        Ok(source) => source,
        Err(fault) => {
            eprintln!("error: {fault}");
            return Ok(false);
        }
    };
    let mut program = lens.open_with_files(source, &options, |name| files::included(name, file));
    let (is_ok, result) = (program.is_ok(), emitted(&mut program, emit)?);
    if emit != AssembleOutput::Json {
        diagnostics::print(&program.diagnostics(), &file.display().to_string(), program.source());
    }
    match output {
        Some(path) if is_ok || !result.is_empty() => std::fs::write(path, result).map_err(files::about(path))?,
        _ => io::stdout().write_all(&result)?,
    }
    // The process is about to end, which frees it faster.
    std::mem::forget(program);
    Ok(is_ok)
}

/// Only what shows its lines is given for a source with errors.
fn emitted(program: &mut Program, emit: AssembleOutput) -> Call<Vec<u8>> {
    Ok(match emit {
        AssembleOutput::Json => json(&program.report(Detail::Listing))?,
        AssembleOutput::Listing => listing::of_source(program).into_bytes(),
        _ if !program.is_ok() => Vec::new(),
        AssembleOutput::Hex => (hex::encode(image::of(&program.report(Detail::Bytes))?) + "\n").into_bytes(),
        AssembleOutput::Bin => image::of(&program.report(Detail::Bytes))?,
        AssembleOutput::Obj => program.object()?,
    })
}
