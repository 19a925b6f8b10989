//! Adds records to tables that are being built. Equal ones are stored once.

use crate::*;
use std::ops::Index;

impl Builder {
    pub fn text(&mut self, text: &str) -> Text {
        if let Some(&known) = self.texts.get(text) {
            return known;
        }
        self.characters.push_str(text);
        let id = self.id(self.text_ends.records.len());
        self.text_ends.records.push(self.characters.len() as u32);
        self.texts.insert(text.to_owned(), id);
        id
    }

    /// Stores a record, unless an equal one was stored this way before.
    pub fn intern<T: Record>(&mut self, record: T) -> Id<T> {
        let start = self.start_of(&[record]);
        self.id(start)
    }

    pub fn list<T: Record>(&mut self, records: &[T]) -> List<T> {
        if records.is_empty() {
            return List::EMPTY;
        }
        let list = List::at(self.start_of(records), records.len());
        self.has_overflowed |= list.is_none();
        list.unwrap_or(List::EMPTY)
    }

    /// Stores a record that has a place of its own in its table, and may yet be changed.
    pub fn push<T: Record>(&mut self, record: T) -> Id<T> {
        let id = self.id(T::built(self).len());
        T::column(self).records.push(record);
        id
    }

    pub fn record_mut<T: Record>(&mut self, id: Id<T>) -> &mut T {
        &mut T::column(self).records[id.index()]
    }

    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed
    }

    fn start_of<T: Record>(&mut self, records: &[T]) -> usize {
        let column = T::column(self);
        if let Some(&start) = column.starts.get(records) {
            return start;
        }
        column.starts.insert(records.to_vec(), column.records.len());
        column.records.extend(records);
        column.records.len() - records.len()
    }

    fn id<T>(&mut self, index: usize) -> Id<T> {
        self.has_overflowed |= Id::<T>::at(index).is_none();
        Id::at(index).or(Id::at(0)).expect("index 0 has an id")
    }
}

impl<T: Record> Index<Id<T>> for Builder {
    type Output = T;
    fn index(&self, id: Id<T>) -> &T {
        &T::built(self)[id.index()]
    }
}

impl<T: Record> Index<List<T>> for Builder {
    type Output = [T];
    fn index(&self, list: List<T>) -> &[T] {
        &T::built(self)[list.range()]
    }
}
