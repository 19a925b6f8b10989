//! Decoding takes the most specific pattern, so bits that two forms both admit must have one.

use super::affine;
use crate::declare::Scope;
use crate::error::Error;
use asmlens_tables::*;
use rustc_hash::FxHashSet;

/// A form's first part, as it is on one target.
struct Pattern<'a> {
    id: Id<Form>,
    form: &'a Form,
    pieces: &'a [Piece],
    size: u8,
    mask: u64,
    value: u64,
}

pub fn check(scope: &Scope, tables: &Tables) -> Vec<Error> {
    let mut clashes = FxHashSet::default();
    for target in tables.targets {
        let features = tables.changed(Features::default(), &tables[target.change]);
        let mut patterns: Vec<Pattern> =
            tables.all().filter_map(|(id, form)| pattern(tables, id, form, features)).collect();
        if tables.family().framer.is_some() {
            // A framer adds bits of its own, so only forms that tell it the very same are known to clash.
            patterns.sort_by_key(|pattern| pattern.value);
            for group in patterns.chunk_by(|a, b| a.value == b.value) {
                let steps = |pattern: &Pattern| tables[pattern.form.row].steps;
                let same = |a: &Pattern, b: &Pattern| {
                    (a.form.parts, a.form.constants, steps(a)) == (b.form.parts, b.form.constants, steps(b))
                };
                clashes.extend(pairs(group).filter(|(a, b)| same(a, b)).map(|(a, b)| (b.id, a.id)));
            }
        } else {
            clashes.extend(pairs(&patterns).filter(|(a, b)| clash(tables, a, b, features)).map(|(a, b)| (b.id, a.id)));
        }
    }
    let mut clashes: Vec<_> = clashes.into_iter().collect();
    clashes.sort_by_key(|(later, earlier)| (later.index(), earlier.index()));
    let place = |form: Id<Form>| scope.rows[tables[form].row.index()].place;
    let name = |form: Id<Form>| tables.text(tables[form].name);
    let error = |(later, earlier)| {
        let message = format!(
            "`{}` is ambiguous: some bits decode as it and as `{}`; narrow one, or mark one `parse-only`",
            name(later),
            name(earlier)
        );
        Error { place: place(later), message, other: Some(place(earlier)) }
    };
    clashes.into_iter().map(error).collect()
}

fn pairs<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    items.iter().enumerate().flat_map(move |(index, later)| items[..index].iter().map(move |earlier| (earlier, later)))
}

fn pattern<'a>(tables: &Tables<'a>, id: Id<Form>, form: &'a Form, features: Features) -> Option<Pattern<'a>> {
    let &layout = tables[form.parts].first().filter(|_| form.is_decoded && tables.holds(form.guard, features))?;
    let pieces = tables.diagram(layout, features)?;
    let (mask, value) = form.fixed_bits(pieces, tables);
    Some(Pattern { id, form, pieces, size: tables[layout].size, mask, value })
}

fn clash(tables: &Tables, a: &Pattern, b: &Pattern, features: Features) -> bool {
    let common = a.mask & b.mask;
    let is_nested = a.mask != b.mask && (common == a.mask || common == b.mask);
    if (a.value ^ b.value) & common != 0 || a.size != b.size || is_nested {
        return false;
    }
    let is_whole = |pattern: &Pattern| tables[pattern.form.parts].len() == 1 && pattern.form.checks.is_empty();
    // A clash is only reported with a witness: one of a few fillings of the bits that neither form fixes.
    is_whole(a)
        && is_whole(b)
        && [0, u64::MAX, 0x1111_1111_1111_1111, 0x2492_4924_9249_2492].into_iter().any(|filling| {
            let word = a.value | b.value | filling & !(a.mask | b.mask);
            [a, b]
                .iter()
                .all(|pattern| Witness { tables, pattern, word, features }.admits(tables[pattern.form.row].steps))
        })
}

struct Witness<'a> {
    tables: &'a Tables<'a>,
    pattern: &'a Pattern<'a>,
    word: u64,
    features: Features,
}

impl Witness<'_> {
    /// The slot's bits in the word, and which of them are there.
    fn read(&self, wanted: Slot) -> (i64, i64) {
        let mut at = 8 * self.pattern.size;
        self.pattern.pieces.iter().fold((0, 0), |(value, known), piece| {
            at -= piece.width;
            let ones = u64::MAX >> (64 - piece.width);
            match piece.source {
                Source::Slice { low, is_inverted, slot } if slot == wanted => {
                    let bits = (if is_inverted { !self.word } else { self.word }) >> at & ones;
                    (value | (bits << low) as i64, known | (ones << low) as i64)
                }
                _ => (value, known),
            }
        })
    }

    /// True only if the row surely takes the word; what takes a hook to tell counts as a refusal.
    fn admits(&self, steps: List<Step>) -> bool {
        self.tables[steps].iter().all(|step| match *step {
            Step::Hole { slot, class, .. } | Step::Suffix { slot, class } => self.is_member(slot, &self.tables[class]),
            Step::Choice { alternatives } => self.tables[alternatives].iter().any(|&steps| self.admits(steps)),
            Step::Bind { slot, class: None, value: Term { slot: None, plus } } => {
                let (value, known) = self.read(slot);
                i64::from(plus) & known == value
            }
            Step::When { guard, .. } => self.tables[guard].holds(self.features),
            Step::Bind { .. } | Step::Check { .. } | Step::Queued { .. } | Step::Lenient { .. } => false,
            _ => true,
        })
    }

    fn is_member(&self, slot: Slot, class: &Class) -> bool {
        let (value, known) = self.read(slot);
        class.outputs.is_empty()
            && match class.values {
                Values::Integer { range } => affine(class) == Some((1, 0, 1)) && range.contains(value),
                Values::Names { members, excluded, .. } if let Some((times, plus, over)) = affine(class) => {
                    let is_there = |name: &&Name| {
                        let own = class.member_guard.filter(|_| name.value == class.guarded_member);
                        [name.guard, own].into_iter().all(|guard| self.tables.holds(guard, self.features))
                            && !is_excluded(&excluded, name.value.into())
                    };
                    let mut members = self.tables[members].iter().filter(is_there);
                    members.any(|name| ((i64::from(name.value) * times + plus) / over) & known == value)
                }
                _ => false,
            }
    }
}
