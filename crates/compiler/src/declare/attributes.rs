//! What may follow a row or an alternative after a `;`, and the values and comparisons in it.

use super::Scope;
use crate::error::Result;
use crate::read::Cursor;
use asmlens_tables::*;

const FLAGS: [&str; 10] =
    ["branch", "conditional", "indirect", "call", "return", "load", "store", "barrier", "trap", "privileged"];

#[derive(Default)]
pub struct Attributes {
    pub summary: Option<Text>,
    pub needs: Guard,
    /// Limits the spelling, but not the form.
    pub spelled_in: Guard,
    /// What to say of an alternative whose guard does not hold, or of why a rewrite is made.
    pub reason: Option<Text>,
    /// Why the spelling is not the standard one.
    pub lenience: Option<Text>,
    pub notes: Vec<Note>,
    pub checks: Vec<Check>,
    pub opens: Option<Id<Block>>,
    pub is_printed: bool,
    pub is_parse_only: bool,
    pub is_decode_only: bool,
}

impl Scope {
    pub(super) fn attributes(&mut self, cursor: &mut Cursor) -> Result<Attributes> {
        let mut attributes = Attributes::default();
        while cursor.eat(";") {
            if let Some(summary) = cursor.optional_string() {
                attributes.summary.get_or_insert_with(|| self.out.text(summary));
            } else if !(cursor.is_at_end() || cursor.sees(";")) {
                self.attribute(&mut attributes, cursor)?;
            }
        }
        Ok(attributes)
    }

    fn attribute(&mut self, attributes: &mut Attributes, cursor: &mut Cursor) -> Result<()> {
        match cursor.word()? {
            "needs" => attributes.needs = attributes.needs.and(&self.guard(cursor)?),
            "in" => attributes.spelled_in = attributes.spelled_in.and(&self.guard(cursor)?),
            "else" | "because" => attributes.reason = Some(self.out.text(cursor.string()?)),
            "lenient" => attributes.lenience = Some(self.out.text(cursor.string()?)),
            "print" => attributes.is_printed = true,
            "parse-only" => attributes.is_parse_only = true,
            "decode-only" => attributes.is_decode_only = true,
            keyword @ ("uses" | "defs" | "updates" | "ignores" | "name") => {
                while cursor.peek_word().is_some() || cursor.sees("\"") {
                    let name = self.out.text(cursor.name()?);
                    attributes.notes.push(match keyword {
                        "uses" => Note::Uses { name },
                        "defs" => Note::Defines { name },
                        "updates" => Note::Updates { slot: name },
                        "ignores" => Note::Ignores { slot: name },
                        _ => {
                            cursor.expect("=")?;
                            Note::Fragment { key: name, text: self.out.text(cursor.name()?) }
                        }
                    });
                }
            }
            keyword @ ("require" | "warn-unless") => {
                let mut comparisons = vec![self.comparison(cursor)?];
                while cursor.eat_word("or") {
                    comparisons.push(self.comparison(cursor)?);
                }
                let (any_of, message) = (self.out.list(&comparisons), self.out.text(cursor.string()?));
                attributes.checks.push(Check { any_of, message, only_warns: keyword == "warn-unless" });
            }
            "warn" => {
                let message = self.out.text(cursor.string()?);
                attributes.checks.push(Check { any_of: List::EMPTY, message, only_warns: true });
            }
            "unpredictable" => self.unpredictable(attributes, cursor)?,
            "opens" => {
                let (inside, before_last) = (self.feature_bit(cursor)? as u8, self.feature_bit(cursor)? as u8);
                let hook = self.hook(cursor)?;
                let mut arguments = cursor.inside('(')?;
                let (first, second) = (self.slot(&mut arguments)?, self.slot(&mut arguments)?);
                attributes.opens = Some(self.out.intern(Block { hook, first, second, inside, before_last }));
            }
            flag if FLAGS.contains(&flag) => {
                attributes.notes.push(Note::Flag { name: self.out.text(flag) });
                if cursor.peek_word().is_some() {
                    self.attribute(attributes, cursor)?;
                }
            }
            other => return Err(cursor.error(format!("`{other}` is no attribute"))),
        }
        Ok(())
    }

    /// `Rd Rn == pc Rt unless W == 0`: a warning for each pair of a term on the left and one on the right.
    fn unpredictable(&mut self, attributes: &mut Attributes, cursor: &mut Cursor) -> Result<()> {
        let subjects = self.named_terms(cursor)?;
        cursor.expect("==")?;
        let others = self.named_terms(cursor)?;
        let excuse = cursor.eat_word("unless").then(|| self.comparison(cursor)).transpose()?;
        for &(subject, left) in &subjects {
            for &(other, right) in &others {
                let differs = Comparison { left, added: None, right, relation: Relation::Unequal };
                let any_of = self.out.list(&Vec::from_iter([differs].into_iter().chain(excuse)));
                let relation = if right.slot.is_some() { "is the same register as" } else { "is" };
                let message = format!("the architecture calls this unpredictable, as {subject} {relation} {other}");
                attributes.checks.push(Check { any_of, message: self.out.text(&message), only_warns: true });
            }
        }
        Ok(())
    }

    fn named_terms<'a>(&mut self, cursor: &mut Cursor<'a>) -> Result<Vec<(&'a str, Term)>> {
        let mut terms = Vec::new();
        while cursor.peek_word().is_some_and(|word| word != "unless") {
            terms.push((cursor.clone().run(), self.term(cursor)?));
        }
        Ok(terms)
    }

    /// A number, a register, or a slot with perhaps a number added.
    pub(super) fn term(&mut self, cursor: &mut Cursor) -> Result<Term> {
        if cursor.sees_number() {
            return Ok(Term { slot: None, plus: cursor.number()? });
        }
        let name = cursor.word()?;
        if let Some(&number) = self.registers.get(name) {
            return Ok(Term { slot: None, plus: number.into() });
        }
        let mut ahead = cursor.clone();
        let has_offset = (ahead.eat("+") || ahead.sees("-")) && ahead.sees_number();
        if has_offset {
            *cursor = ahead;
        }
        Ok(Term { slot: Some(self.out.text(name)), plus: if has_offset { cursor.number()? } else { 0 } })
    }

    pub(super) fn comparison(&mut self, cursor: &mut Cursor) -> Result<Comparison> {
        use Relation::*;
        let left = self.term(cursor)?;
        let added = if cursor.eat("+") { Some(self.slot(cursor)?) } else { None };
        let signs = [("==", Equal), ("=", Equal), ("!=", Unequal), ("<", Less), ("in ", In), ("not-in ", NotIn)];
        let found = signs.into_iter().find(|(sign, _)| cursor.eat(sign));
        let (_, relation) = found.ok_or_else(|| cursor.expected("==, !=, <, `in` or `not-in`"))?;
        Ok(Comparison { left, added, right: self.term(cursor)?, relation })
    }

    /// `slot=value`, as far as they go.
    pub(super) fn bindings(&mut self, cursor: &mut Cursor) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        while cursor.peek_word().is_some() {
            let slot = self.slot(cursor)?;
            cursor.expect("=")?;
            steps.push(Step::Bind { slot, class: None, value: self.term(cursor)? });
        }
        Ok(steps)
    }

    /// The notes and checks of an alias or an alternative, which travel with its steps.
    pub(super) fn attribute_steps(&mut self, attributes: &Attributes) -> Vec<Step> {
        let checks = attributes.checks.iter().map(|&check| Step::Check { check: self.out.intern(check) });
        let notes = attributes.notes.iter().map(|&note| Step::Note { note });
        checks.chain(notes).chain(attributes.lenience.map(|reason| Step::Lenient { reason })).collect()
    }
}
