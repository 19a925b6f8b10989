//! The dialects that courses teach. Each is a list of passes that edit a source into standard text, line for line.

pub mod armasm;
pub mod nasm;
pub mod signs;
pub mod simulator;
