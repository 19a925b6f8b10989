//! Reads the source and the files that it includes, and never more of one than the assembler would take.

use asmlens::limits::SOURCE_BYTES;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The text, or what is wrong with it. `-` is the standard input.
pub fn source(path: &Path) -> io::Result<Result<String, String>> {
    let bytes = if path == Path::new("-") { read(io::stdin()) } else { read(File::open(path)?) }?;
    if bytes.len() > SOURCE_BYTES {
        return Ok(Err(format!("passes the limit of {} MB", SOURCE_BYTES >> 20)));
    }
    Ok(String::from_utf8(bytes).map_err(|_| "is not UTF-8 text; save it in that encoding".to_owned()))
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
