//! `regs` and `enum`: spellings and their numbers.

use super::Scope;
use crate::error::Result;
use crate::read::Cursor;
use asmlens_tables::*;

const LONGEST_RUN: u32 = 1024;

#[derive(Default)]
pub struct Set {
    pub is_register: bool,
    /// The first with each number is the one printed.
    pub members: Vec<Name>,
    /// A class has taken a copy of the members, so there can be no more.
    pub is_used: bool,
}

impl Scope {
    /// `regs GPR = zero|x0 ra t3..t6=28`. Numbers run on from 0, and a set may take several statements.
    pub(super) fn declare_names(&mut self, cursor: &mut Cursor, is_register: bool) -> Result<()> {
        let name = cursor.word()?;
        cursor.expect("=")?;
        let mut spellings: Vec<(String, u16)> = Vec::new();
        let mut next = 0;
        while !(cursor.is_at_end() || cursor.eat(";")) {
            let mut runs = vec![spelling_run(cursor)?];
            while cursor.eat("|") {
                runs.push(spelling_run(cursor)?);
            }
            let first: u16 = if cursor.eat("=") { cursor.number()? } else { next };
            next = first.saturating_add(runs[0].len() as u16);
            spellings.extend(runs.into_iter().flat_map(|run| run.into_iter().zip(first..=u16::MAX)));
            cursor.eat(",");
        }
        let (guard, set) = (self.when(cursor)?, self.out.text(name));
        if self.sets.get(name).is_some_and(|set| set.is_used) {
            return Err(cursor.error(format!("`{name}` gains members after a class has used it")));
        }
        for (spelling, value) in spellings {
            let member = Name { value, text: self.out.text(&spelling), set, guard };
            let (_, word) = self.word(&spelling);
            word.names.push(member);
            word.is_register |= is_register;
            if is_register {
                self.registers.entry(spelling).or_insert(value);
            }
            let set = self.sets.entry(name.to_owned()).or_insert_with(|| Set { is_register, ..Set::default() });
            set.members.push(member);
        }
        Ok(())
    }
}

/// One spelling, or a run such as `x0..x31` or `r8d..r15d`.
fn spelling_run(cursor: &mut Cursor) -> Result<Vec<String>> {
    let first = cursor.name()?;
    if !cursor.eat("..") {
        return Ok(vec![first.to_owned()]);
    }
    match (numbered(first), numbered(cursor.name()?)) {
        (Some((before, from, after)), Some((b, to, a)))
            if (before, after) == (b, a) && (from..from + LONGEST_RUN).contains(&to) =>
        {
            Ok((from..=to).map(|number| format!("{before}{number}{after}")).collect())
        }
        _ => Err(cursor.error("the ends of a run must differ only in a number that rises, as in `r0..r7`")),
    }
}

fn numbered(name: &str) -> Option<(&str, u32, &str)> {
    let stem = name.trim_end_matches(|c: char| !c.is_ascii_digit());
    let before = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((before, stem[before.len()..].parse::<u16>().ok()?.into(), &name[stem.len()..]))
}
