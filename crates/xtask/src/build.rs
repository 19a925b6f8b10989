//! Rust -> wasm -> npm package -> static site.

use crate::setup::{self, WASM_TARGET};
use crate::typescript;
use anyhow::Result;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// Keeps function names for stack traces, and skips wasm-opt.
    Quick,
    Optimised,
}

pub fn package(sh: &Shell, finish: Finish) -> Result<()> {
    setup::npm_packages(sh)?;
    let generated = sh.create_dir("pkg/generated")?;
    engine(sh, &generated, finish)?;
    for (family, tables) in asmlens::family_tables() {
        sh.write_file(generated.join(format!("{family}.bin")), tables)?;
    }
    sh.write_file(generated.join("report.d.ts"), typescript::report_types())?;
    sh.write_file(generated.join("catalog.js"), typescript::catalog()?)?;
    sh.write_file(generated.join("catalog.d.ts"), typescript::CATALOG_TYPES)?;
    Ok(cmd!(sh, "npx tsc --project pkg").run()?)
}

/// The static site, and the parts of the package that are made of it.
pub fn site(sh: &Shell) -> Result<()> {
    for mode in ["production", "element", "single-file"] {
        cmd!(sh, "npx vite build --logLevel warn --mode {mode}").run()?;
    }
    Ok(())
}

fn engine(sh: &Shell, generated: &Path, finish: Finish) -> Result<()> {
    setup::wasm_cargo(sh)?
        .args(["build", "--package", "asmlens-wasm", "--profile", "wasm"])
        .args(["--target", WASM_TARGET, "--target-dir", "target"])
        .run()?;
    Bindgen::new()
        .input_path(sh.current_dir().join(format!("target/{WASM_TARGET}/wasm/asmlens_wasm.wasm")))
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(generated)?;
    if finish == Finish::Optimised {
        let wasm = generated.join("engine_bg.wasm");
        cmd!(sh, "npx wasm-opt -Os --strip-debug {wasm} -o {wasm}").run()?;
    }
    Ok(())
}
