//! The hooks of AArch64.

pub mod bitmask;
pub mod extensions;
pub mod immediates;
pub mod system;
