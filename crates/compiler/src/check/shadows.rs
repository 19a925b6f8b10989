//! The first row that fits wins, so a row is dead if an earlier one takes every line that it would.

use super::guard_of;
use crate::declare::Scope;
use crate::error::Error;
use asmlens_tables::*;

pub fn check(scope: &Scope, tables: &Tables) -> Vec<Error> {
    let mut errors = Vec::new();
    for word in tables.words {
        let rows: Vec<Id<Row>> =
            tables[word.rows].iter().copied().filter(|&row| tables[row].stem == word.text).collect();
        for (index, &row) in rows.iter().enumerate() {
            if let Some(earlier) = rows[..index].iter().find(|&&earlier| hides(tables, &tables[earlier], &tables[row]))
            {
                let message = format!(
                    "this `{}` is shadowed: an earlier row takes every line that it would; move it up, or mark it `decode-only`",
                    tables.text(word.text)
                );
                let other = Some(scope.rows[earlier.index()].place);
                errors.push(Error { place: scope.rows[row.index()].place, message, other });
            }
        }
    }
    errors
}

fn hides(tables: &Tables, earlier: &Row, later: &Row) -> bool {
    let can_refuse = match earlier.action {
        RowAction::Form { form } => tables[tables[form].checks].iter().any(|check| !check.only_warns),
        RowAction::Pseudo { .. } => false,
    };
    !can_refuse
        && guard_of(tables, earlier.guard).follows_from(&guard_of(tables, later.guard))
        && covers(tables, earlier.steps, later.steps)
}

/// Compares step by step, so it misses a shadow that only shows once alternatives are multiplied out.
fn covers(tables: &Tables, wide: List<Step>, narrow: List<Step>) -> bool {
    let tests = |steps: List<Step>| {
        tables
            .list(steps)
            .iter()
            .filter(|step| !matches!(step, Step::Space | Step::Note { .. } | Step::Bind { class: None, .. }))
    };
    tests(wide).count() == tests(narrow).count()
        && tests(wide).zip(tests(narrow)).all(|pair| match pair {
            (&Step::Hole { class: wide, .. }, &Step::Hole { class: narrow, .. })
            | (&Step::Suffix { class: wide, .. }, &Step::Suffix { class: narrow, .. }) => {
                tables[narrow].is_subclass_of(&tables[wide], tables)
            }
            (&Step::Choice { alternatives: wide }, &Step::Choice { alternatives: narrow }) => {
                tables[narrow].iter().all(|&narrow| tables[wide].iter().any(|&wide| covers(tables, wide, narrow)))
            }
            (wide, narrow) => wide == narrow,
        })
}
