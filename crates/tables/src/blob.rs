//! The blob: a length before each table, every table aligned, and nothing else.

use crate::store::Store;
use crate::*;
use bytemuck::CheckedBitPattern;
use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Index;

const ALIGNMENT: usize = 8;

#[derive(Debug)]
pub struct Malformed;

/// A type that has a table.
pub trait Record: 'static + Copy + Eq + Hash + Store + CheckedBitPattern {
    #[doc(hidden)]
    fn table<'a>(tables: &Tables<'a>) -> &'a [Self];
    #[doc(hidden)]
    fn column(builder: &mut Builder) -> &mut Column<Self>;
    #[doc(hidden)]
    fn built(builder: &Builder) -> &[Self];
}

pub struct Column<T> {
    records: Vec<T>,
    starts: HashMap<Vec<T>, usize>,
}

impl<T> Default for Column<T> {
    fn default() -> Self {
        Self { records: Vec::new(), starts: HashMap::new() }
    }
}

macro_rules! tables {
    ($($name:ident: $type:ty,)*) => {
        /// A family's tables, read in place.
        #[derive(Clone, Copy)]
        pub struct Tables<'a> {
            characters: &'a str,
            $(pub $name: &'a [$type],)*
        }

        #[derive(Default)]
        pub struct Builder {
            characters: String,
            texts: HashMap<String, Text>,
            has_overflowed: bool,
            $($name: Column<$type>,)*
        }

        impl<'a> Tables<'a> {
            /// `blob` must be aligned as a [`Blob`] is.
            pub fn read(mut blob: &'a [u8]) -> Result<Self, Malformed> {
                let characters = str::from_utf8(take(&mut blob)?).map_err(|_| Malformed)?;
                let tables = Self { characters, $($name: take(&mut blob)?,)* };
                if tables.families.len() == 1 && blob.is_empty() { Ok(tables) } else { Err(Malformed) }
            }

            /// The form that [`unpack`] takes.
            pub fn packed(&self) -> Vec<u8> {
                crate::packed::pack(&[stored(self.characters.as_bytes(), "characters"), $(stored(self.$name, stringify!($name)),)*])
            }
        }

        impl Builder {
            /// `None` if a table has outgrown its 16-bit indexes.
            pub fn finish(&self) -> Option<Vec<u8>> {
                let mut blob = Vec::new();
                put(&mut blob, self.characters.as_bytes());
                $(put(&mut blob, &self.$name.records);)*
                (!self.has_overflowed).then_some(blob)
            }

            /// What has been built so far.
            pub fn tables(&self) -> Tables<'_> {
                Tables { characters: &self.characters, $($name: &self.$name.records,)* }
            }
        }

        $(impl Record for $type {
            #[inline]
            fn table<'a>(tables: &Tables<'a>) -> &'a [Self] {
                tables.$name
            }
            fn column(builder: &mut Builder) -> &mut Column<Self> {
                &mut builder.$name
            }
            fn built(builder: &Builder) -> &[Self] {
                &builder.$name.records
            }
        })*
    };
}

tables! {
    text_ends: u32,
    texts_in_lists: Text,
    bytes: u8,
    families: Family,
    features: Feature,
    guards: Guard,
    word_buckets: Option<Id<Word>>,
    words: Word,
    names: Name,
    classes: Class,
    outputs: Output,
    operators: Operator,
    relocations: Relocation,
    fixups: Fixup,
    rows: Row,
    row_ids: Id<Row>,
    respellings: Respelling,
    steps: Step,
    alternatives: List<Step>,
    forms: Form,
    constants: Constant,
    checks: Check,
    comparisons: Comparison,
    notes: Note,
    blocks: Block,
    rewrites: Rewrite,
    templates: Template,
    assignments: Assignment,
    layouts: Layout,
    layout_ids: Id<Layout>,
    diagrams: Diagram,
    pieces: Piece,
    meanings: Meaning,
    readings: Reading,
    radixes: Radix,
    word_sizes: WordSize,
    elves: Elf,
    mappings: Mapping,
    targets: Target,
    syntaxes: Syntax,
    directives: Directive,
    data: Datum,
    paddings: Padding,
    hooks: Hook,
    exports: Export,
}

/// A table's bytes, and the size of a row. One that is read in runs compresses better left whole, for its runs repeat.
fn stored<T: Store>(table: &[T], name: &str) -> (Vec<u8>, usize) {
    let mut bytes = Vec::new();
    table.iter().for_each(|record| record.store(&mut bytes));
    let is_in_runs = ["steps", "pieces", "notes"].contains(&name);
    (bytes, if is_in_runs || size_of::<T>() % 2 == 1 { 1 } else { size_of::<T>() })
}

fn put<T: Store>(blob: &mut Vec<u8>, table: &[T]) {
    (size_of_val(table) as u64).store(blob);
    table.iter().for_each(|record| record.store(blob));
    blob.resize(blob.len().next_multiple_of(ALIGNMENT), 0);
}

fn take<'a, T: CheckedBitPattern>(blob: &mut &'a [u8]) -> Result<&'a [T], Malformed> {
    bytemuck::checked::try_cast_slice(take_bytes(blob)?).map_err(|_| Malformed)
}

/// Apart, so that it is not compiled again for each type of record.
#[inline(never)]
fn take_bytes<'a>(blob: &mut &'a [u8]) -> Result<&'a [u8], Malformed> {
    let (length, rest) = blob.split_first_chunk().ok_or(Malformed)?;
    let length = usize::try_from(u64::from_le_bytes(*length)).map_err(|_| Malformed)?;
    let table = rest.get(..length).ok_or(Malformed)?;
    *blob = rest.get(length.next_multiple_of(ALIGNMENT)..).ok_or(Malformed)?;
    Ok(table)
}

/// Bytes aligned for [`Tables::read`].
#[repr(C, align(8))]
pub struct Blob<Bytes: ?Sized = [u8]>(pub Bytes);

impl Blob {
    /// The bytes of aligned words, to last as long as the program, as a family's tables do once loaded.
    pub fn leak(words: Vec<u64>) -> &'static [u8] {
        bytemuck::cast_slice(words.leak())
    }

    /// From a blob's bytes, wherever they lie, to the form that is sent to a browser.
    pub fn packed(bytes: &[u8]) -> Result<Vec<u8>, Malformed> {
        let words: Vec<u64> = bytemuck::pod_collect_to_vec(bytes);
        Ok(Tables::read(bytemuck::cast_slice(&words))?.packed())
    }
}

/// FNV-1a, blind to the case of letters.
#[inline]
pub fn word_hash(word: &str) -> usize {
    let hash =
        word.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte | 0x20)).wrapping_mul(0x0100_0193));
    (hash ^ hash >> 16) as usize
}

impl<'a> Tables<'a> {
    pub fn family(&self) -> &'a Family {
        &self.families[0]
    }

    #[inline]
    pub fn text(&self, text: Text) -> &'a str {
        &self.characters[self.range_of(text)]
    }

    /// Whether `written` starts with a text, in either case. If so, gives its length.
    #[inline]
    pub fn starts(&self, text: Text, written: &[u8]) -> Option<usize> {
        let own = &self.characters.as_bytes()[self.range_of(text)];
        let is_same = |(own, written): (&u8, &u8)| own == written || own.eq_ignore_ascii_case(written);
        own.iter().zip(written.get(..own.len())?).all(is_same).then_some(own.len())
    }

    #[inline]
    fn range_of(&self, text: Text) -> std::ops::Range<usize> {
        let start = text.index().checked_sub(1).map_or(0, |previous| self.text_ends[previous]);
        start as usize..self.text_ends[text.index()] as usize
    }

    /// As indexing, but the result may outlive this view of the tables.
    #[inline]
    pub fn list<T: Record>(&self, list: List<T>) -> &'a [T] {
        &T::table(self)[list.range()]
    }

    /// Every record of a table, with its id.
    pub fn all<T: Record>(&self) -> impl Iterator<Item = (Id<T>, &'a T)> + use<'a, T> {
        T::table(self).iter().enumerate().filter_map(|(index, record)| Some((Id::at(index)?, record)))
    }

    #[inline]
    pub fn word(&self, spelling: &str) -> Option<Id<Word>> {
        let mut bucket = word_hash(spelling);
        loop {
            let word = self.word_buckets[bucket & (self.word_buckets.len() - 1)]?;
            if self.starts(self[word].text, spelling.as_bytes()) == Some(spelling.len()) {
                return Some(word);
            }
            bucket += 1;
        }
    }

    #[inline]
    pub fn holds(&self, guard: Option<Id<Guard>>, features: Features) -> bool {
        guard.is_none_or(|guard| self[guard].holds(features))
    }

    /// `features` after a change, with the derived ones brought up to date.
    pub fn changed(&self, features: Features, change: &Guard) -> Features {
        let mut features = features.changed(change, self.features);
        for (bit, feature) in self.features.iter().enumerate().filter(|(_, f)| !f.derived_from.is_empty()) {
            let is_on = self[feature.derived_from].iter().any(|guard| guard.holds(features));
            features = if is_on { features | Features::only(bit) } else { features & !Features::only(bit) };
        }
        features
    }

    #[inline(always)]
    pub fn diagram(&self, layout: Id<Layout>, features: Features) -> Option<&'a [Piece]> {
        let diagram = self[self[layout].diagrams].iter().find(|diagram| self.holds(diagram.guard, features))?;
        Some(self.list(diagram.pieces))
    }
}

impl<T: Record> Index<Id<T>> for Tables<'_> {
    type Output = T;
    #[inline]
    fn index(&self, id: Id<T>) -> &T {
        &T::table(self)[id.index()]
    }
}

impl<T: Record> Index<List<T>> for Tables<'_> {
    type Output = [T];
    #[inline]
    fn index(&self, list: List<T>) -> &[T] {
        self.list(list)
    }
}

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
