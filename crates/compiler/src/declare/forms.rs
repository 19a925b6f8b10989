//! Forms, and the statements that lead to them: `alias`, `rename`, `respell`, `pseudo` and the rewrites.

use super::attributes::Attributes;
use super::{RowEntry, Scope};
use crate::error::Result;
use crate::read::Cursor;
use asmlens_tables::*;

/// The statements that, like forms, take the attributes of a `with` block.
pub const KEYWORDS: [&str; 6] = ["alias", "pseudo", "respell", "shrink", "relax", "exchange"];

#[derive(Default)]
struct Encoding {
    parts: Vec<Id<Layout>>,
    bindings: Vec<Step>,
}

impl Scope {
    pub(super) fn declare_form(&mut self, name: &str, cursor: &mut Cursor) -> Result<()> {
        let id = *self.forms.find(name, cursor)?;
        if id.index() < self.out.tables().forms.len() {
            return Err(
                cursor.error(format!("there is already a form called `{name}`; `{name}~2` would report as `{name}`"))
            );
        }
        let (stem, mut steps) = self.syntax(cursor)?;
        cursor.expect("=")?;
        let mut encoding = Encoding::default();
        self.encoding(&mut encoding, cursor)?;
        let attributes = self.attributes(cursor)?;
        let mut constants: Vec<Constant> = Vec::new();
        for binding in encoding.bindings {
            match binding {
                Step::Bind { slot, value: Term { slot: None, plus: value }, .. } => {
                    constants.retain(|earlier| earlier.slot != slot);
                    constants.push(Constant { slot, value });
                }
                copy => steps.push(copy),
            }
        }
        if attributes.summary.is_none() {
            self.warnings.push(cursor.error(format!("`{name}` has no summary")));
        }
        let form = Form {
            name: self.out.text(name.split('~').next().unwrap_or(name)),
            label: None,
            row: self.add_row(stem, &steps, RowAction::Form { form: id }, &attributes, cursor),
            guard: self.guard_id(attributes.needs),
            parts: self.out.list(&encoding.parts),
            constants: self.out.list(&constants),
            checks: self.out.list(&attributes.checks),
            notes: self.out.list(&attributes.notes),
            rewrites: List::EMPTY,
            printed_as: List::EMPTY,
            opens: attributes.opens,
            is_decoded: !attributes.is_parse_only,
        };
        self.out.push(form);
        Ok(())
    }

    /// Layouts by name or drawn in place, opcode bytes, `slot=value`, and shorthands for any of these.
    fn encoding(&mut self, encoding: &mut Encoding, cursor: &mut Cursor) -> Result<()> {
        while !(cursor.is_at_end() || cursor.sees(";")) {
            let mut ahead = cursor.clone();
            let item = ahead.run();
            let drawn = if let Some(text) = self.shorthands.entries.get(item).cloned() {
                *cursor = ahead;
                self.encoding(encoding, &mut Cursor::new(&text, cursor.place))?;
                continue;
            } else if cursor.sees("(") {
                let mut inside = cursor.inside('(')?;
                encoding.bindings.extend(self.bindings(&mut inside)?);
                inside.expect_end()?;
                continue;
            } else if item.contains('=') {
                *cursor = ahead;
                encoding.bindings.extend(self.bindings(&mut Cursor::new(item, cursor.place))?);
                continue;
            } else if cursor.sees("[") {
                let drawn = self.diagram(cursor)?;
                if encoding.parts.is_empty() { drawn } else { self.as_later_part(drawn) }
            } else if cursor.sees("0x") {
                self.diagram(&mut Cursor::new(&format!("[{}]", cursor.word()?), cursor.place))?
            } else {
                let found = self.layouts.find(cursor.word()?, cursor);
                found.map_err(|error| error.advising("bits that are drawn in place go in square brackets"))?.clone()
            };
            encoding.parts.push(self.layout_id(&drawn, cursor)?);
        }
        Ok(())
    }

    /// `short /0 = ModRM reg=0`. It is read once here, so it cannot name itself.
    pub(super) fn declare_shorthand(&mut self, cursor: &mut Cursor) -> Result<()> {
        let name = cursor.run();
        cursor.expect("=")?;
        self.encoding(&mut Encoding::default(), &mut cursor.clone())?;
        let text = cursor.take_rest();
        if text.split_whitespace().any(|item| item == name) {
            return Err(cursor.error("a shorthand cannot name itself"));
        }
        self.shorthands.define(name, text.to_owned(), cursor)
    }

    fn add_row(
        &mut self,
        stem: Text,
        steps: &[Step],
        action: RowAction,
        attributes: &Attributes,
        cursor: &Cursor,
    ) -> Id<Row> {
        self.rows.push(RowEntry {
            place: cursor.place,
            is_matched: !attributes.is_decode_only,
            is_printed: attributes.is_printed,
        });
        let guard = self.guard_id(attributes.needs.and(&attributes.spelled_in));
        let summary = attributes.summary.unwrap_or_else(|| self.out.text(""));
        let steps = self.out.list(steps);
        self.out.push(Row { stem, steps, guard, summary, action })
    }

    pub(super) fn form(&self, cursor: &mut Cursor) -> Result<Id<Form>> {
        self.forms.find(cursor.run(), cursor).copied()
    }

    /// `alias "syntax" -> FORM(slot=value ...)`
    pub(super) fn declare_alias(&mut self, cursor: &mut Cursor) -> Result<()> {
        let (stem, mut steps) = self.syntax(cursor)?;
        cursor.expect("->")?;
        let form = self.form(cursor)?;
        if cursor.sees("(") {
            let mut inside = cursor.inside('(')?;
            steps.extend(self.bindings(&mut inside)?);
            inside.expect_end()?;
        }
        let attributes = self.attributes(cursor)?;
        steps.extend(self.attribute_steps(&attributes));
        self.add_row(stem, &steps, RowAction::Form { form }, &attributes, cursor);
        Ok(())
    }

    /// `label T3 = FORM FORM ...`
    pub(super) fn declare_label(&mut self, cursor: &mut Cursor) -> Result<()> {
        let label = Some(self.out.text(cursor.name()?));
        cursor.expect("=")?;
        while !cursor.is_at_end() {
            let form = self.form(cursor)?;
            if form.index() >= self.out.tables().forms.len() {
                return Err(cursor.error("a form is labelled after it is declared"));
            }
            self.out.record_mut(form).label = label;
            cursor.eat(",");
        }
        Ok(())
    }

    /// `rename sal -> shl`
    pub(super) fn declare_rename(&mut self, cursor: &mut Cursor) -> Result<()> {
        let other = cursor.run();
        cursor.expect("->")?;
        self.renames.push((other.to_owned(), cursor.run().to_owned(), cursor.place));
        Ok(())
    }

    /// `respell "ldr<cond>b" -> "ldrb<cond>"`
    pub(super) fn declare_respelling(&mut self, cursor: &mut Cursor) -> Result<()> {
        let (written, infix) = self.around_infix(cursor)?;
        cursor.expect("->")?;
        let (standard, again) = self.around_infix(cursor)?;
        if infix != again {
            return Err(cursor.error("both mnemonics must have the same `<set>` in them, or neither have one"));
        }
        let Attributes { needs, lenience, .. } = self.attributes(cursor)?;
        let guard = self.guard_id(needs);
        self.out.push(Respelling { written, standard, infix, guard, lenience });
        Ok(())
    }

    fn around_infix(&mut self, cursor: &mut Cursor) -> Result<(Affixes, Option<Id<Class>>)> {
        let mut parts = cursor.string()?.splitn(3, ['<', '>']);
        let (before, infix, after) = (parts.next().unwrap_or_default(), parts.next(), parts.next().unwrap_or_default());
        let affixes = Affixes { before: self.out.text(before), after: self.out.text(after) };
        Ok((affixes, infix.map(|name| self.class(name, cursor)).transpose()?))
    }

    /// `pseudo "syntax" => FORM(...), FORM(...)`, or `=> by hook(slot) FORM(...), ...`
    pub(super) fn declare_pseudo(&mut self, cursor: &mut Cursor) -> Result<()> {
        let (stem, mut steps) = self.syntax(cursor)?;
        cursor.expect("=>")?;
        let (mut expander, mut argument) = (None, None);
        if cursor.eat_word("by") {
            expander = Some(self.hook(cursor)?);
            argument = Some(self.slot(&mut cursor.inside('(')?)?);
        }
        let results = if cursor.eat_word("nothing") { List::EMPTY } else { self.templates(cursor)? };
        let attributes = self.attributes(cursor)?;
        steps.extend(self.attribute_steps(&attributes));
        let (kind, conditions) = (RewriteKind::Expand, List::EMPTY);
        let rewrite = Rewrite { kind, guard: None, conditions, results, expander, argument, reason: None };
        let rewrite = self.out.intern(rewrite);
        self.add_row(stem, &steps, RowAction::Pseudo { rewrite }, &attributes, cursor);
        Ok(())
    }

    /// `shrink FORM(condition ...) -> FORM(slot=value ...)`, and likewise `relax` and `exchange`.
    pub(super) fn declare_rewrite(&mut self, cursor: &mut Cursor, kind: RewriteKind) -> Result<()> {
        let from = self.form(cursor)?;
        let mut conditions = Vec::new();
        if cursor.sees("(") {
            let mut inside = cursor.inside('(')?;
            while !inside.is_at_end() {
                conditions.push(self.comparison(&mut inside)?);
            }
        }
        cursor.expect("->")?;
        let results = self.templates(cursor)?;
        let Attributes { needs, reason, .. } = self.attributes(cursor)?;
        let (guard, conditions) = (self.guard_id(needs), self.out.list(&conditions));
        self.rewrites.push((
            cursor.place,
            from,
            Rewrite { kind, guard, conditions, results, expander: None, argument: None, reason },
        ));
        Ok(())
    }

    fn templates(&mut self, cursor: &mut Cursor) -> Result<List<Template>> {
        let mut templates = Vec::new();
        while templates.is_empty() || cursor.eat(",") {
            let form = self.form(cursor)?;
            let mut assignments = Vec::new();
            if cursor.sees("(") {
                let mut inside = cursor.inside('(')?;
                while !inside.is_at_end() {
                    assignments.push(self.assignment(&mut inside)?);
                }
            }
            templates.push(Template { form, assignments: self.out.list(&assignments) });
        }
        Ok(self.out.list(&templates))
    }

    /// `slot=value`, `slot=operator(slot)` or `slot=operator(here slot)`, where `slot` gets the credit.
    fn assignment(&mut self, cursor: &mut Cursor) -> Result<Assignment> {
        let slot = self.slot(cursor)?;
        cursor.expect("=")?;
        let mut ahead = cursor.clone();
        match ahead.word() {
            Ok(name) if ahead.sees("(") => {
                let operator = Some(*self.operators.find(name, cursor)?);
                let mut inside = ahead.inside('(')?;
                *cursor = ahead;
                let is_here = inside.eat_word("here");
                Ok(Assignment { value: self.term(&mut inside)?, slot, operator, is_here })
            }
            _ => Ok(Assignment { value: self.term(cursor)?, slot, operator: None, is_here: false }),
        }
    }
}
