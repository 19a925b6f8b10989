//! The hooks of 32-bit Arm.

pub mod flags;
pub mod lists;
pub mod rotated;
pub mod thumb;
pub mod vector;
