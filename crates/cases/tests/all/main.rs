//! One binary, so that the engine is linked once.

mod descriptions;
mod exercises;
mod figures;
mod invariants;
mod messages;
mod properties;
mod recorded;
