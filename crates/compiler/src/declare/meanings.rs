//! `field`: what the pieces of a diagram mean.

use super::Scope;
use crate::error::Result;
use crate::read::Cursor;
use asmlens_tables::*;
use rustc_hash::FxHashMap;

/// A field's first meaning holds everywhere. A later one holds to the end of its file.
#[derive(Default)]
pub struct Meanings {
    everywhere: FxHashMap<String, Id<Meaning>>,
    in_file: FxHashMap<(usize, String), Id<Meaning>>,
}

impl Scope {
    /// `field opcode "Picks the group." { 0x63="branch" }`, for one name or several.
    pub(super) fn declare_meaning(&mut self, cursor: &mut Cursor) -> Result<()> {
        let mut names = vec![cursor.word()?];
        while cursor.peek_word().is_some() {
            names.push(cursor.word()?);
        }
        let text = self.out.text(cursor.string()?);
        let mut readings = Vec::new();
        if !cursor.is_at_end() {
            let mut inside = cursor.inside('{')?;
            while !inside.is_at_end() {
                let value = inside.number()?;
                inside.expect("=")?;
                readings.push(Reading { value, text: self.out.text(inside.name()?) });
            }
        }
        let readings = self.out.list(&readings);
        let meaning = self.out.intern(Meaning { text, readings });
        for name in names {
            self.meanings.everywhere.entry(name.to_owned()).or_insert(meaning);
            self.meanings.in_file.insert((cursor.place.file, name.to_owned()), meaning);
        }
        Ok(())
    }

    pub(super) fn meaning(&mut self, name: &str, cursor: &Cursor) -> Id<Meaning> {
        let local = self.meanings.in_file.get(&(cursor.place.file, name.to_owned()));
        if let Some(&meaning) = local.or(self.meanings.everywhere.get(name)) {
            return meaning;
        }
        self.warnings.push(cursor.error(format!("nothing says what `{name}` means: add `field {name} \"...\"` above")));
        let text = self.out.text("");
        let blank = self.out.intern(Meaning { text, readings: List::EMPTY });
        self.meanings.everywhere.insert(name.to_owned(), blank);
        blank
    }
}
