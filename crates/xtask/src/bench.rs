//! Lines a second, natively and in wasm, and the size of what a browser fetches.

use anyhow::Result;
use std::io::Write;
use std::path::Path;
use std::time::Instant;
use xshell::{Cmd, Shell, cmd};

const LINES: usize = 500_000;
const RUNS: usize = 5;

/// Times `assemble` alone, with the detail `bytes`, and prints the median in seconds.
const IN_NODE: &str = r#"
import { readFileSync } from "node:fs";
import { load } from "asmlens";
const [target, path, runs] = process.argv.slice(1);
const [lens, source] = [await load(target), readFileSync(path, "utf8")];
const times = Array.from({ length: Number(runs) }, () => {
  const start = performance.now();
  if (!lens.assemble(source, { detail: "bytes" }).ok) throw new Error("the source has errors");
  return (performance.now() - start) / 1000;
});
console.log(times.sort((a, b) => a - b)[runs >> 1]);
"#;

pub fn all(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo build --release --package asmlens-cli").run()?;
    let scratch = sh.create_temp_dir()?;
    let (source, object) = (scratch.path().join("source.s"), scratch.path().join("source.o"));
    println!(
        "Millions of lines a second, the median of {RUNS} runs\n{:12}{:>10}{:>10}{:>10}",
        "", "native", "wasm", "GNU as"
    );
    for sample in sh.read_dir("crates/xtask/samples")? {
        let (target, runs) = (sample.file_stem().unwrap_or_default().to_string_lossy(), RUNS.to_string());
        let lines = write_source(&sh.read_file(&sample)?, &source)?;
        let rate = |seconds: f64| format!("{:.2}", lines as f64 / seconds / 1e6);
        let native =
            median(cmd!(sh, "target/release/asmlens assemble {source} --emit obj -o {object} --target").arg(&*target))?;
        let wasm = cmd!(sh, "node --input-type=module -e {IN_NODE}")
            .arg(&*target)
            .arg(&source)
            .arg(runs)
            .quiet()
            .read()?
            .parse()?;
        let has_peer = target == "x86-64" && cfg!(target_arch = "x86_64") && which::which("as").is_ok();
        let peer = has_peer.then(|| median(cmd!(sh, "as {source} -o {object}"))).transpose()?;
        println!("{target:12}{:>10}{:>10}{:>10}", rate(native), rate(wasm), peer.map_or("-".to_owned(), rate));
    }
    println!("\nKB, compressed by brotli at quality 11");
    for path in fetched_files(sh, Path::new("pkg"))? {
        let mut compressed = Vec::new();
        brotli::CompressorWriter::new(&mut compressed, 4096, 11, 24).write_all(&sh.read_binary_file(&path)?)?;
        println!(
            "{:24}{:>8.1}",
            path.file_name().unwrap_or_default().to_string_lossy(),
            compressed.len() as f64 / 1000.0
        );
    }
    Ok(())
}

/// The sample over and over, with `_N` in its labels numbered anew each time. Returns the count of lines.
fn write_source(sample: &str, path: &Path) -> Result<usize> {
    let copies = LINES / sample.lines().count();
    std::fs::write(path, (0..copies).map(|copy| sample.replace("_N", &format!("_{copy}"))).collect::<String>())?;
    Ok(copies * sample.lines().count())
}

/// In seconds, for the whole process.
fn median(command: Cmd) -> Result<f64> {
    let (command, mut times) = (command.quiet(), Vec::new());
    for _ in 0..RUNS {
        let start = Instant::now();
        command.run()?;
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[RUNS / 2].as_secs_f64())
}

/// The engine and each family's tables.
fn fetched_files(sh: &Shell, folder: &Path) -> Result<Vec<std::path::PathBuf>> {
    let mut files = Vec::new();
    for path in sh.read_dir(folder)? {
        if path.is_dir() {
            files.extend(fetched_files(sh, &path)?);
        } else if path.extension().is_some_and(|extension| extension == "wasm" || extension == "bin") {
            files.push(path);
        }
    }
    Ok(files)
}
