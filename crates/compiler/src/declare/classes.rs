//! `class`: a set of values, and then what qualifies it, after commas.

use super::Scope;
use crate::error::Result;
use crate::read::Cursor;
use asmlens_tables::*;

const ANY_INTEGER: Range = Range {
    min: i64::MIN,
    max: i64::MAX,
    step: 1,
    except_zero: false,
    except_minus_zero: false,
    wrap: 0,
    wrap_guard: None,
};

impl Scope {
    pub(super) fn declare_class(&mut self, cursor: &mut Cursor) -> Result<()> {
        let name = cursor.word()?;
        cursor.expect("=")?;
        let class = self.read_class(name, cursor)?;
        self.classes.define(name, class, cursor)
    }

    /// A class by its name or, as a hole may have it, spelled out.
    pub(super) fn class(&mut self, text: &str, cursor: &Cursor) -> Result<Id<Class>> {
        let text = text.trim();
        if let Some(class) = self.named_class(text).or(self.inline_classes.get(text).copied()) {
            return Ok(class);
        }
        let mut inline = Cursor::new(text, cursor.place);
        let class = self.read_class(text.split(',').next().unwrap_or(text), &mut inline)?;
        self.inline_classes.insert(text.to_owned(), class);
        Ok(class)
    }

    /// A set of names is a class too.
    pub(super) fn named_class(&mut self, name: &str) -> Option<Id<Class>> {
        if let Some(&class) = self.classes.entries.get(name) {
            return Some(class);
        }
        let set = self.sets.get_mut(name)?;
        set.is_used = true;
        let (is_register, members) = (set.is_register, self.out.list(&set.members));
        let values = Values::Names { is_register, set: self.out.text(name), members, excluded: [0; 2] };
        let class = plain_class(self.out.text(name), values);
        let class = self.out.intern(class);
        self.classes.entries.insert(name.to_owned(), class);
        Some(class)
    }

    fn read_class(&mut self, name: &str, cursor: &mut Cursor) -> Result<Id<Class>> {
        let name = self.out.text(name);
        let mut class = match self.read_values(cursor)? {
            Some(values) => plain_class(name, values),
            None => Class { name, description: None, ..self.narrowed_class(cursor)? },
        };
        while cursor.eat(",") {
            self.qualify(&mut class, cursor)?;
        }
        cursor.expect_end().map_err(|error| error.advising("a comma goes before each qualifier"))?;
        Ok(self.out.intern(class))
    }

    fn read_values(&mut self, cursor: &mut Cursor) -> Result<Option<Values>> {
        let integers = |min, max| Values::Integer { range: Range { min, max, ..ANY_INTEGER } };
        Ok(Some(if cursor.sees_number() {
            let min = cursor.number()?;
            let max = if cursor.eat("..") { cursor.number()? } else { min };
            if min > max {
                return Err(cursor.error(format!("{min}..{max} is empty")));
            }
            integers(min, max)
        } else if cursor.eat_word("sint") {
            let unused = 64 - width(cursor, 64)?;
            integers(i64::MIN >> unused, i64::MAX >> unused)
        } else if cursor.eat_word("uint") {
            integers(0, i64::MAX >> (63 - width(cursor, 63)?))
        } else if cursor.eat_word("list") {
            let element = self.narrowed_class(cursor)?;
            Values::List { element: self.out.intern(element) }
        } else if cursor.eat_word("symbol") {
            Values::Symbol
        } else if cursor.eat_word("float") {
            Values::Float
        } else if cursor.eat_word("spelled") {
            Values::Spelled { hook: self.hook(cursor)? }
        } else if cursor.eat_word("address") {
            let shape = self.slot(cursor)?;
            let bits = if cursor.sees_number() { cursor.number()? } else { 0 };
            Values::Address { shape, bits, must_be_sized: cursor.eat_word("sized") }
        } else {
            return Ok(None);
        }))
    }

    /// Another class, perhaps with the members to keep, and after a `-` those to drop.
    fn narrowed_class(&mut self, cursor: &mut Cursor) -> Result<Class> {
        let name = cursor.word()?;
        self.named_class(name);
        let found = self.classes.find_or_suggest(name, self.sets.keys(), cursor);
        let advice = "declare it above with `class` or `regs`, or write a number's as `uint 8` or `sint 8`";
        let mut class = self.out[*found.map_err(|error| error.advising(advice))?];
        if let Values::Names { members, excluded, .. } = &mut class.values {
            let kept = self.member_bits(*members, cursor)?.unwrap_or(u128::MAX);
            let dropped = if cursor.eat("-") { self.member_bits(*members, cursor)?.unwrap_or(0) } else { 0 };
            let present =
                self.out[*members].iter().filter(|m| m.value < 128).fold(0, |bits, m| bits | 1_u128 << m.value);
            let gone = (!kept | dropped) & present;
            *excluded = [excluded[0] | gone as u64, excluded[1] | (gone >> 64) as u64];
        }
        Ok(class)
    }

    fn member_bits(&self, members: List<Name>, cursor: &mut Cursor) -> Result<Option<u128>> {
        let tables = self.out.tables();
        let number = |cursor: &mut Cursor| {
            let name = cursor.name()?;
            let member =
                tables[members].iter().find(|member| [name, &self.marked(name)].contains(&tables.text(member.text)));
            let number = member.map(|member| member.value).filter(|&value| value < 128);
            number.ok_or_else(|| cursor.error(format!("`{name}` is no member of this set, or has a number past 127")))
        };
        let mut bits = None;
        while cursor.peek_word().is_some() || cursor.sees("\"") {
            let first = number(cursor)?;
            let last = if cursor.eat("..") { number(cursor)? } else { first };
            bits = Some((first..=last).fold(bits.unwrap_or(0), |bits, number| bits | 1 << number));
        }
        Ok(bits)
    }

    fn qualify(&mut self, class: &mut Class, cursor: &mut Cursor) -> Result<()> {
        if let Some(description) = cursor.optional_string() {
            class.description = Some(self.out.text(description));
            return Ok(());
        }
        match (cursor.word()?, &mut class.values) {
            ("step", Values::Integer { range }) => {
                range.step = cursor.number::<u16>()?.max(1);
                range.max -= range.max.rem_euclid(range.step.into());
            }
            ("nonzero", Values::Integer { range }) => range.except_zero = true,
            ("no-minus-zero", Values::Integer { range }) => range.except_minus_zero = true,
            ("wrap", Values::Integer { range }) => {
                (range.wrap, range.wrap_guard) = (width(cursor, 63)?, self.when(cursor)?)
            }
            ("negated", Values::Integer { .. }) => class.sign = Sign::Negated,
            ("inverted", Values::Integer { .. }) => class.sign = Sign::Inverted,
            ("sign-magnitude", Values::Integer { .. }) => class.map = Map::SignMagnitude { width: width(cursor, 62)? },
            ("hex", _) => class.prints_hex = true,
            ("pool", _) => (class.pool, class.pools_float) = (width(cursor, 8)?, cursor.eat_word("float")),
            ("cycle", Values::Names { .. }) => class.cycle = cursor.number()?,
            ("stored", _) => class.map = self.affine_map(cursor)?,
            ("codec", _) => {
                let hook = self.hook(cursor)?;
                class.map = Map::Codec { hook, argument: if cursor.sees_number() { cursor.number()? } else { 0 } };
            }
            ("into", _) => {
                let mut outputs = Vec::new();
                while cursor.peek_word().is_some() {
                    let slot = self.slot(cursor)?;
                    cursor.expect(":")?;
                    outputs.push(Output { slot, width: width(cursor, 32)? });
                }
                class.outputs = self.out.list(&outputs);
            }
            ("fixup", _) => {
                let mut fixups = Vec::new();
                while cursor.peek_word().is_some() {
                    let found = self.fixups.find(cursor.word()?, cursor);
                    fixups.extend(found.map_err(|error| error.advising("declare it above, as in `fixup near = pc`"))?);
                }
                class.fixups = self.out.list(&fixups);
            }
            (name, &mut Values::Names { members, .. }) if cursor.peek_word() == Some("when") => {
                let tables = self.out.tables();
                let member = tables[members].iter().find(|member| tables.text(member.text) == name);
                class.guarded_member =
                    member.ok_or_else(|| cursor.error(format!("`{name}` is no member of this set")))?.value;
                class.member_guard = self.when(cursor)?;
            }
            (other, _) => return Err(cursor.error(format!("`{other}` does not qualify a class of this kind"))),
        }
        Ok(())
    }

    /// `x*2`, `x/4`, `x-8`, `32-x`, `x + lsb - 1 at-most 31`
    fn affine_map(&mut self, cursor: &mut Cursor) -> Result<Map> {
        let (mut times, mut over, mut other, mut plus, mut sign) = (0_i8, 1, None, 0_i32, 1);
        loop {
            if cursor.sees_number() {
                plus = cursor.number::<i32>()?.saturating_mul(sign.into()).saturating_add(plus);
            } else if cursor.eat("-x") {
                times = -1;
            } else if cursor.eat_word("x") {
                times = if cursor.eat("*") { cursor.number::<i8>()?.saturating_mul(sign) } else { sign };
                over = if cursor.eat("/") { cursor.number()? } else { 1 };
            } else {
                other = Some(self.slot(cursor)?);
            }
            sign = match (cursor.eat("+"), cursor.eat("-")) {
                (false, false) => break,
                (_, is_minus) => 1 - 2 * i8::from(is_minus),
            };
        }
        if times == 0 || over == 0 || over > 1 && (plus != 0 || other.is_some()) {
            return Err(cursor.error("what is stored is `x` times a number plus another, or `x` over a number"));
        }
        Ok(Map::Affine {
            times,
            over,
            other,
            plus,
            limit: if cursor.eat_word("at-most") { cursor.number()? } else { 0 },
        })
    }
}

fn plain_class(name: Text, values: Values) -> Class {
    let (sign, map, outputs, fixups) = (Sign::Plain, Map::Identity, List::EMPTY, List::EMPTY);
    let (description, guarded_member, member_guard) = (None, 0, None);
    Class {
        values,
        name,
        description,
        guarded_member,
        member_guard,
        sign,
        map,
        outputs,
        fixups,
        pool: 0,
        pools_float: false,
        cycle: 0,
        prints_hex: false,
    }
}

pub(super) fn width(cursor: &mut Cursor, most: u8) -> Result<u8> {
    let width = Some(cursor.number()?).filter(|width| (1..=most).contains(width));
    width.ok_or_else(|| cursor.error(format!("a width here is from 1 to {most}")))
}
