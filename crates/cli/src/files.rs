//! Reads the source and the files that it includes, and never more of one than the assembler would take.

use crate::Call;
use asmlens::limits::SOURCE_BYTES;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The text, or what is wrong with it. `-` is the standard input.
pub fn source(path: &Path) -> Call<Result<String, String>> {
    let bytes = if path == Path::new("-") { read(io::stdin()) } else { File::open(path).and_then(read) };
    let (bytes, name) = (bytes.map_err(about(path))?, path.display());
    if bytes.len() > SOURCE_BYTES {
        return Ok(Err(format!("{name} passes the limit of {} MB", SOURCE_BYTES >> 20)));
    }
    Ok(String::from_utf8(bytes).map_err(|_| format!("{name} is not UTF-8 text; save it in that encoding")))
}

/// Puts a file's name before an error.
pub fn about<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

/// Looks in the working folder, as other assemblers do, and then beside the source.
pub fn included(name: &str, source: &Path) -> Result<Vec<u8>, String> {
    let beside = || File::open(source.with_file_name("").join(name));
    File::open(name).or_else(|_| beside()).and_then(read).map_err(|error| error.to_string())
}

fn read(from: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    from.take(SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}
