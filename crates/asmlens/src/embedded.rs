//! The built-in targets, whose tables are linked into the program.

use crate::{Error, Lens, Target};
use asmlens_core::{Isa, catalog};
use asmlens_targets::{FAMILIES, HOOKS};
use std::sync::LazyLock;

static BUILT_IN: LazyLock<Vec<Isa>> = LazyLock::new(|| {
    FAMILIES.iter().map(|(_, blob)| Isa::new(blob, HOOKS).expect("the built-in tables fit the engine")).collect()
});

pub fn targets() -> Vec<Target> {
    BUILT_IN.iter().flat_map(catalog::targets).collect()
}

/// Each family's name, and the tables that [`Lens::from_tables`] takes.
pub fn family_tables() -> &'static [(&'static str, &'static [u8])] {
    FAMILIES
}

impl Lens {
    pub fn new(target: &str) -> Result<Self, Error> {
        BUILT_IN.iter().find_map(|isa| Self::of(isa, target).filter(|_| !target.is_empty())).ok_or_else(|| {
            let known: Vec<String> = targets().into_iter().map(|target| target.id).collect();
            Error(format!("`{target}` is no target; there are {}", known.join(", ")))
        })
    }
}
