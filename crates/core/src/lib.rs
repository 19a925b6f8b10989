//! The asmlens engine. It knows no instruction set: all that it does comes from a family's tables.
//!
//! ```text
//! text  -> parse -> select -> encode -> layout -> sections      (assemble drives these)
//! bytes -> decode -> lift -> print -> text
//! ```
//! `transcribe` comes first if the text is a dialect or a paste. `explain` replays one statement through the same steps, and records what they do.

pub mod assemble;
pub mod catalog;
pub mod decode;
pub mod encode;
pub mod explain;
pub mod hooks;
pub mod instruction;
mod isa;
pub mod layout;
pub mod limits;
pub mod names;
pub mod parse;
mod program;
pub mod select;
mod state;
pub mod transcribe;

pub use isa::Isa;
pub use program::Program;
pub use state::State;
