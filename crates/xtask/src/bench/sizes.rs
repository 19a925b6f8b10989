//! What a browser fetches to assemble, against its budget.

use anyhow::{Result, ensure};
use std::io::Write;
use xshell::Shell;

/// In KB, for the engine and one family's tables together.
const BUDGETS: [(&str, f64); 6] =
    [("x86", 400.0), ("arm", 400.0), ("aarch64", 400.0), ("riscv", 400.0), ("mips", 400.0), ("lc3", 400.0)];

pub fn check(sh: &Shell) -> Result<()> {
    let engine = compressed(sh, "engine_bg.wasm")?;
    println!("\n| Family | Tables | With the engine ({engine:.0} KB) | Budget |\n|---|---|---|---|");
    for (family, budget) in BUDGETS {
        let tables = compressed(sh, &format!("{family}.bin"))?;
        println!("| `{family}` | {tables:.0} KB | {:.0} KB | {budget} KB |", engine + tables);
        ensure!(engine + tables <= budget, "the engine and the tables of {family} pass their budget");
    }
    Ok(())
}

/// In KB, by brotli at its best.
fn compressed(sh: &Shell, name: &str) -> Result<f64> {
    let (bytes, mut compressed) = (sh.read_binary_file(format!("pkg/generated/{name}"))?, Vec::new());
    brotli::CompressorWriter::new(&mut compressed, 4096, 11, 24).write_all(&bytes)?;
    Ok(compressed.len() as f64 / 1000.0)
}
