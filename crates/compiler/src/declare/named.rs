//! Things of one kind by name, and what to say of a name that is taken or unknown.

use crate::error::{Result, suggestion};
use crate::read::Cursor;
use rustc_hash::FxHashMap;

pub struct Named<T> {
    kind: &'static str,
    pub entries: FxHashMap<String, T>,
}

impl<T> Named<T> {
    pub fn new(kind: &'static str) -> Self {
        Self { kind, entries: FxHashMap::default() }
    }

    pub fn define(&mut self, name: &str, value: T, cursor: &Cursor) -> Result<()> {
        if self.entries.contains_key(name) {
            return Err(cursor.error(format!("there is already a {} called `{name}`", self.kind)));
        }
        self.entries.insert(name.to_owned(), value);
        Ok(())
    }

    pub fn find(&self, name: &str, cursor: &Cursor) -> Result<&T> {
        self.find_or_suggest(name, [], cursor)
    }

    /// `others` are names that would have served too.
    pub fn find_or_suggest<'a>(
        &'a self,
        name: &str,
        others: impl IntoIterator<Item = &'a String>,
        cursor: &Cursor,
    ) -> Result<&'a T> {
        self.entries.get(name).ok_or_else(|| {
            let suggestion = suggestion(name, self.entries.keys().chain(others).map(String::as_str));
            cursor.error(format!("no {} is called `{name}`{suggestion}", self.kind))
        })
    }
}
