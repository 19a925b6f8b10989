//! Compiles each folder of `isa/` to its tables.

use asmlens_compiler::{Compiled, File, compile};
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_EMBEDDED").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=isa");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let mut list = String::new();
    for folder in sorted_entries(Path::new("isa"))? {
        let family = folder.file_name().unwrap_or_default().to_string_lossy();
        let Compiled { blob, targets, .. } = compiled(&folder)?;
        fs::write(out.join(format!("{family}.bin")), blob)?;
        let tables = format!("{{ static BLOB: &Blob = &Blob(*include_bytes!(\"{family}.bin\")); &BLOB.0 }}");
        list += &format!("({family:?}, &{targets:?}, {tables}),\n");
    }
    fs::write(out.join("families.rs"), format!("&[{list}]"))
}

/// Files are read in the order of their names. A built-in description may leave nothing unexplained.
fn compiled(folder: &Path) -> std::io::Result<Compiled> {
    let read = |path: PathBuf| Ok((path.display().to_string(), fs::read_to_string(path)?));
    let texts: Vec<(String, String)> = sorted_entries(folder)?.into_iter().map(read).collect::<std::io::Result<_>>()?;
    let files: Vec<File> = texts.iter().map(|(name, text)| File { name, text }).collect();
    let errors = match compile(&files) {
        Ok(compiled) if compiled.warnings.is_empty() => return Ok(compiled),
        Ok(compiled) => compiled.warnings,
        Err(errors) => errors,
    };
    for error in errors {
        eprintln!("error: {}", error.render(&files));
    }
    std::process::exit(1)
}

fn sorted_entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
