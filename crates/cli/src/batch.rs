//! One JSON request a line in, one report a line out.

use asmlens::{Diagnostic, Lens, Options, Report};
use serde::Deserialize;
use std::error::Error;
use std::io::{self, BufRead, Write};

#[derive(Deserialize)]
struct Request {
    #[serde(default)]
    target: String,
    source: Option<String>,
    bytes: Option<String>,
    #[serde(flatten)]
    options: Options,
}

pub fn run(described: Option<Lens>) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().split(b'\n') {
        let refusal = |error: Box<dyn Error>| Report {
            diagnostics: vec![Diagnostic::unplaced(error.to_string(), None)],
            ..Report::default()
        };
        serde_json::to_writer(&mut out, &answer(&line?, described).unwrap_or_else(refusal))?;
        writeln!(out)?;
        out.flush()?;
    }
    Ok(())
}

fn answer(line: &[u8], described: Option<Lens>) -> Result<Report, Box<dyn Error>> {
    let request: Request = serde_json::from_slice(line)?;
    let lens = described.map_or_else(|| Lens::new(&request.target), |lens| lens.with_target(&request.target))?;
    match (request.source, request.bytes) {
        (Some(source), None) => Ok(lens.assemble(source, &request.options)),
        (None, Some(bytes)) => Ok(lens.disassemble(&hex::decode(bytes)?, &request.options)),
        _ => Err("a request has either `source` or `bytes`".into()),
    }
}
