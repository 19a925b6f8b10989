//! The `asmlens` command.

mod arguments;
mod batch;
mod description;
mod diagnostics;
mod exercises;
mod files;
mod listing;
mod story;

use arguments::{AssembleOutput, Cli, Command, Look, Output};
use asmlens::teaching::{self, Style};
use asmlens::{Detail, Report};
use clap::Parser;
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

/// A call that could not be carried out, as opposed to faults in the input.
type Call<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        // A reader such as `head` has all that it wants.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

/// Whether the input was free of errors.
fn run(command: Command) -> Call<bool> {
    match command {
        Command::Assemble { file, machine, emit, output } => {
            let has_lines = matches!(emit, AssembleOutput::Json | AssembleOutput::Listing);
            let (lens, options) = machine.resolve(if has_lines { Detail::Listing } else { Detail::Bytes })?;
            let name = file.display().to_string();
            let source = match files::source(&file).map_err(|error| format!("{name}: {error}"))? {
                Ok(source) => source,
                Err(fault) => {
                    eprintln!("error: {name} {fault}");
                    return Ok(false);
                }
            };
            let mut program = lens.open_with_files(source, &options, |name| files::included(name, &file));
            let is_ok = program.is_ok();
            let result = match emit {
                AssembleOutput::Json => json(&program.report(options.detail))?,
                AssembleOutput::Listing => listing::of_source(&mut program).into_bytes(),
                _ if !is_ok => Vec::new(),
                AssembleOutput::Hex => {
                    (hex::encode(listing::image(&program.report(Detail::Bytes))?) + "\n").into_bytes()
                }
                AssembleOutput::Bin => listing::image(&program.report(Detail::Bytes))?,
                AssembleOutput::Obj => program.object()?,
            };
            if emit != AssembleOutput::Json {
                diagnostics::print(&program.diagnostics(), &name, program.source());
            }
            match output {
                Some(path) if is_ok || !result.is_empty() => {
                    std::fs::write(&path, result).map_err(|error| format!("{}: {error}", path.display()))?
                }
                _ => io::stdout().write_all(&result)?,
            }
            // The process is about to end, which frees it faster.
            std::mem::forget(program);
            Ok(is_ok)
        }
        Command::Explain { source, machine, emit, look } => {
            let (lens, options) = machine.resolve(Detail::Explain)?;
            finish(&lens.assemble(&source, &options), emit, look, &source, story::of_report)
        }
        Command::Disassemble { bytes, machine, emit, explain, look } => {
            let explain = explain || matches!(emit, Output::Svg | Output::Wavedrom);
            let (lens, options) = machine.resolve(if explain { Detail::Explain } else { Detail::Listing })?;
            let digits: String = bytes.split([' ', ',', '\n', '\t']).collect();
            let bytes = hex::decode(digits)
                .map_err(|error| format!("the bytes must be pairs of hex digits, in memory order: {error}"))?;
            finish(
                &lens.disassemble(&bytes, &options),
                emit,
                look,
                "",
                if explain { story::of_report } else { listing::of_bytes },
            )
        }
        Command::Questions { file, machine, choice } => exercises::set(machine, file.as_deref(), choice),
        Command::Mark { questions, answers, machine } => exercises::mark(machine, &questions, &answers),
        Command::Batch { isa } => {
            batch::run(isa.map(|path| description::load(&path, "")).transpose()?)?;
            Ok(true)
        }
    }
}

fn finish(report: &Report, emit: Output, look: Look, source: &str, as_text: fn(&Report) -> String) -> Call<bool> {
    let style = Style { blank: look.blank, monochrome: look.monochrome };
    let instructions = report.instructions.as_deref().unwrap_or_default();
    let result = match emit {
        Output::Json => json(report)?,
        Output::Text => as_text(report).into_bytes(),
        _ if !report.ok => Vec::new(),
        _ if instructions.is_empty() => return Err("there is no instruction to draw".into()),
        Output::Svg => teaching::figure(instructions, style).svg.into_bytes(),
        Output::Wavedrom => {
            let diagrams =
                instructions.iter().flat_map(|one| &one.explanation).map(|one| teaching::wavedrom(one, style));
            diagrams.map(|diagram| Ok(serde_json::to_string(&diagram)? + "\n")).collect::<Call<String>>()?.into_bytes()
        }
    };
    io::stdout().write_all(&result)?;
    if emit != Output::Json {
        diagnostics::print(&report.diagnostics, "<argument>", source);
    }
    Ok(report.ok)
}

fn json(value: &impl serde::Serialize) -> Call<Vec<u8>> {
    Ok((serde_json::to_string_pretty(value)? + "\n").into_bytes())
}
