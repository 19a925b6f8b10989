//! What has been assembled before. In a compiler's output most lines have, or differ only in a label.

mod lines;
mod recipes;

pub use recipes::Patterns;

use super::*;

pub struct Memo {
    lines: lines::Lines,
    recipes: recipes::Recipes,
    features: Features,
    /// What is of an earlier era is void: the features, the macros or the names of registers have changed since.
    era: u32,
}

impl Memo {
    pub fn new(source: &str) -> Self {
        Self { lines: lines::Lines::new(source), recipes: Default::default(), features: Features::default(), era: 1 }
    }

    pub fn forget(&mut self) {
        self.era += 1;
    }
}

impl Assembler<'_> {
    /// Whether what the next statement means depends only on its text, its symbols and the era.
    #[inline]
    fn may_recall(&mut self) -> bool {
        if self.state.queued().is_some() {
            return false;
        }
        if self.memo.features != self.state.features {
            self.memo.features = self.state.features;
            self.memo.forget();
        }
        true
    }
}
