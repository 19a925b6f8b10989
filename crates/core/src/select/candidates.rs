//! The rows that a mnemonic could be, worked out once for each spelling.

use super::{Matcher, Trace};
use crate::Isa;
use asmlens_tables::{Features, Id, List, Row, Step, Values};
use rustc_hash::FxHashMap;
use std::ops::Range;

pub const LONGEST_MNEMONIC: usize = 32;

#[derive(Default)]
pub struct Candidates {
    known: FxHashMap<([u8; LONGEST_MNEMONIC], Features), (Range<usize>, bool)>,
    rows: Vec<Candidate>,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub row: Id<Row>,
    /// The letters that the stem takes up, which under a `rename` are not the row's own.
    pub stem_length: u8,
}

impl Candidates {
    /// The rows in order, and whether they take addresses of more than one size.
    pub fn of(&mut self, matcher: &mut Matcher<()>) -> (&[Candidate], bool) {
        let (isa, mnemonic, features) = (matcher.isa(), matcher.mnemonic(), matcher.features());
        let mut spelling = [0; LONGEST_MNEMONIC];
        let Some(start) = spelling.get_mut(..mnemonic.len()) else { return (&[], false) };
        start.copy_from_slice(mnemonic.as_bytes());
        let (range, has_several_sizes) = self.known.entry((spelling, features)).or_insert_with(|| {
            let start = self.rows.len();
            let rows = matcher.rows_by_stem();
            self.rows.extend(
                rows.into_iter().filter(|&each| isa.holds(isa[each.row].guard, features) && matcher.spells(each)),
            );
            let mut sizes = Vec::new();
            self.rows[start..].iter().for_each(|each| address_sizes(isa, isa[each.row].steps, &mut sizes));
            (start..self.rows.len(), sizes.iter().any(|&size| size != sizes[0]))
        });
        (&self.rows[range.clone()], *has_several_sizes)
    }
}

impl<T: Trace> Matcher<'_, T> {
    /// Every row whose stem starts the mnemonic, in order of priority.
    pub fn rows_by_stem(&self) -> Vec<Candidate> {
        let (isa, mnemonic) = (self.isa(), self.mnemonic());
        let mut rows: Vec<Candidate> = Vec::new();
        for length in 1..=mnemonic.len().min(LONGEST_MNEMONIC) {
            for &row in
                mnemonic.get(..length).and_then(|stem| isa.word(stem)).map_or(&[][..], |stem| &isa[isa[stem].rows])
            {
                let place = rows.partition_point(|earlier| earlier.row.index() <= row.index());
                rows.insert(place, Candidate { row, stem_length: length as u8 });
            }
        }
        rows
    }
}

fn address_sizes(isa: &Isa, steps: List<Step>, sizes: &mut Vec<u16>) {
    for step in &isa[steps] {
        match *step {
            Step::Hole { class, .. } if let Values::Address { bits: bits @ 1.., .. } = isa[class].values => {
                sizes.push(bits)
            }
            Step::Choice { alternatives } => {
                isa[alternatives].iter().for_each(|&steps| address_sizes(isa, steps, sizes))
            }
            _ => {}
        }
    }
}
