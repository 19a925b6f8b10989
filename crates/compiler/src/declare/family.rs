//! The settings of a whole family: its targets, source conventions, directives and object format.

use super::Scope;
use crate::error::{Result, suggestion};
use crate::read::Cursor;
use asmlens_tables::*;

/// Those that a first description is likely to use, and so to misspell.
const KEYWORDS: &str = "address-bits alias bare-labels big-endian class comment directive enum feature field fixup \
    instruction-bits layout mode optional program-counter pseudo radix regs relax rename shrink target word-bits";

impl Scope {
    pub(super) fn declare_setting(&mut self, keyword: &str, cursor: &mut Cursor) -> Result<()> {
        let mut family = match (keyword, self.family) {
            ("family", None) => self.new_family(cursor)?,
            (_, Some(family)) => family,
            _ => return Err(cursor.error("a description starts with `family NAME \"Title\"`")),
        };
        match keyword {
            "family" if self.family.is_none() => {}
            "big-endian" => family.is_big_endian = true,
            "bare-labels" => family.has_bare_labels = true,
            "register-aliases" => family.has_register_aliases = true,
            "optional-commas" => family.has_optional_commas = true,
            "lower-case-registers" => family.has_lower_case_registers = true,
            "pad-short-first" => family.pads_short_first = true,
            "odd-functions" => family.odd_functions = self.when(cursor)?,
            "program-counter" => family.program_counter = Some(self.class(cursor.take_rest(), cursor)?),
            "implied" => (family.implied_opener, family.implied_when) = (Some(self.form(cursor)?), self.when(cursor)?),
            "optional" => {
                self.optional_punctuation.push_str(cursor.string()?);
                if cursor.eat_word("or") {
                    family.other_mark = cursor.string()?.bytes().next().unwrap_or(0);
                }
            }
            "register-mark" => family.register_mark = cursor.string()?.bytes().next().unwrap_or(0),
            "address-bits" => family.address_unit = whole_bytes(cursor)?,
            "instruction-bits" => {
                while !cursor.is_at_end() {
                    self.instruction_bits.push(cursor.number()?);
                }
            }
            "word-bits" => {
                let size = WordSize { bytes: whole_bytes(cursor)?, guard: self.when(cursor)? };
                self.append(&mut family.words, size);
            }
            "comment" => {
                let mark = Some(cursor.string()?).filter(|mark| mark.starts_with(|c: char| c.is_ascii_punctuation()));
                let mark = self.out.text(mark.ok_or_else(|| cursor.error("a comment starts with punctuation"))?);
                self.append(&mut family.comments, mark);
            }
            "radix" => {
                let letter = cursor.name()?.bytes().next().ok_or_else(|| cursor.expected("a letter or a mark"))?;
                let radix = Radix { letter: letter.to_ascii_lowercase(), base: cursor.number()? };
                if !(2..=16).contains(&radix.base) {
                    return Err(cursor.error("a radix is from 2 to 16"));
                }
                self.append(&mut family.radixes, radix);
            }
            "elf" => {
                let elf = self.elf(cursor)?;
                self.append(&mut family.elf, elf);
            }
            "mapping" => {
                let (name, is_data) = (self.out.text(cursor.string()?), cursor.eat_word("data"));
                let guard = self.when(cursor)?;
                self.out.push(Mapping { name, guard, is_data });
            }
            "framer" => {
                family.framer = Some(self.hook(cursor)?);
                cursor.expect("owns")?;
                while !cursor.is_at_end() {
                    cursor.eat(",");
                    let slot = self.slot(cursor)?;
                    self.framed_slots.insert(slot);
                    self.out.intern(Export { name: slot, layout: None, class: None });
                }
            }
            "export" => self.declare_exports(cursor)?,
            "target" => self.declare_target(cursor)?,
            "syntax" => self.declare_syntax(cursor)?,
            "directive" => self.declare_directive(cursor)?,
            "ignore" => {
                while let Some(spelling) = cursor.optional_string() {
                    self.add_directive(spelling, Action::Ignore);
                    cursor.eat(",");
                }
            }
            "data" => {
                let size = cursor.number()?;
                cursor.expect("=")?;
                let class = self.class(cursor.take_rest(), cursor)?;
                self.out.push(Datum { class, size });
            }
            "padding" => {
                let bytes = hex::decode(cursor.string()?.replace(' ', "")).ok().filter(|bytes| !bytes.is_empty());
                let bytes = self.out.list(&bytes.ok_or_else(|| cursor.error("padding is bytes in hex"))?);
                let guard = self.when(cursor)?;
                self.out.push(Padding { guard, bytes });
            }
            _ if keyword.starts_with(['#', '/']) => return Err(cursor.error("a comment starts with `//`")),
            _ => {
                let advice = Some(suggestion(keyword, KEYWORDS.split(' '))).filter(|advice| !advice.is_empty());
                let advice = advice.unwrap_or_else(|| "; a form is `NAME \"syntax\" = encoding`".to_owned());
                return Err(cursor.error(format!("`{keyword}` starts no statement{advice}")));
            }
        }
        self.family = Some(family);
        Ok(())
    }

    fn new_family(&mut self, cursor: &mut Cursor) -> Result<Family> {
        Ok(Family {
            name: self.out.text(cursor.word()?),
            title: self.out.text(cursor.string()?),
            comments: List::EMPTY,
            radixes: List::EMPTY,
            framer: None,
            words: List::EMPTY,
            odd_functions: None,
            program_counter: None,
            implied_opener: None,
            implied_when: None,
            elf: List::EMPTY,
            is_big_endian: false,
            address_unit: 1,
            other_mark: 0,
            register_mark: 0,
            has_bare_labels: false,
            has_register_aliases: false,
            has_optional_commas: false,
            has_lower_case_registers: false,
            pads_short_first: false,
        })
    }

    fn append<T: Record>(&mut self, list: &mut List<T>, record: T) {
        *list = self.out.list(&[&self.out[*list], &[record]].concat());
    }

    /// `elf 64 rela machine 243 flags 5 when rv64`
    fn elf(&mut self, cursor: &mut Cursor) -> Result<Elf> {
        let is_64_bit = cursor.number::<u8>()? == 64;
        let has_addends = cursor.word()? == "rela";
        cursor.expect("machine")?;
        let machine = cursor.number()?;
        let flags = if cursor.eat_word("flags") { cursor.number()? } else { 0 };
        Ok(Elf { flags, guard: self.when(cursor)?, machine, is_64_bit, has_addends })
    }

    fn declare_exports(&mut self, cursor: &mut Cursor) -> Result<()> {
        while !cursor.is_at_end() {
            let name = cursor.word()?;
            let layout =
                self.layouts.entries.get(name).cloned().map(|drawn| self.layout_id(&drawn, cursor)).transpose()?;
            let export = Export { name: self.out.text(name), layout, class: self.named_class(name) };
            self.out.intern(export);
            cursor.eat(",");
        }
        Ok(())
    }

    fn change(&mut self, cursor: &mut Cursor) -> Result<Id<Guard>> {
        let change = self.guard(cursor)?;
        Ok(self.out.intern(change))
    }

    fn declare_target(&mut self, cursor: &mut Cursor) -> Result<()> {
        let (id, title) = (self.out.text(cursor.run()), self.out.text(cursor.string()?));
        cursor.eat("=");
        let change = self.change(cursor)?;
        self.out.push(Target { id, title, change });
        Ok(())
    }

    fn declare_syntax(&mut self, cursor: &mut Cursor) -> Result<()> {
        let (id, title) = (cursor.word()?, cursor.string()?);
        let own = Features::only(self.add_feature(id, &format!("{title} syntax"), false, cursor)?.index());
        let tables = self.out.tables();
        self.make_exclusive(tables.syntaxes.iter().fold(own, |group, syntax| group | tables[syntax.change].on));
        let front = cursor.eat_word("front").then(|| self.hook(cursor)).transpose()?;
        let dialect = cursor.eat_word("dialect").then(|| self.hook(cursor)).transpose()?;
        let change = self.out.intern(Guard { on: own, ..Guard::default() });
        let syntax = Syntax { id: self.out.text(id), title: self.out.text(title), change, front, dialect };
        self.out.push(syntax);
        Ok(())
    }

    fn declare_directive(&mut self, cursor: &mut Cursor) -> Result<()> {
        let spelling = cursor.string()?;
        cursor.expect("=")?;
        loop {
            let action = if cursor.sees("+") || cursor.sees("-") {
                Action::Change { change: self.change(cursor)? }
            } else if let Some(name) = cursor.optional_string() {
                Action::Same { name: self.out.text(name) }
            } else {
                match cursor.word()? {
                    "push" => Action::PushFeatures,
                    "pop" => Action::PopFeatures,
                    "function" => Action::MarkFunction,
                    "needs" => Action::Require { guard: self.change(cursor)? },
                    "lenient" => Action::Lenient { reason: self.out.text(cursor.string()?) },
                    "skip" => Action::Ignore,
                    "each" => Action::EachOperand,
                    "align" => Action::Align { bytes: cursor.number()?, guard: self.when(cursor)? },
                    "features" => Action::ReadFeatures { hook: self.hook(cursor)? },
                    other => return Err(cursor.error(format!("a directive cannot `{other}`"))),
                }
            };
            self.add_directive(spelling, action);
            if !cursor.eat(",") {
                return Ok(());
            }
        }
    }

    fn add_directive(&mut self, spelling: &str, action: Action) {
        let (name, argument) = spelling.split_once(' ').map_or((spelling, None), |(name, rest)| (name, Some(rest)));
        let directive =
            Directive { name: self.out.text(name), argument: argument.map(|text| self.out.text(text)), action };
        self.out.push(directive);
    }
}

fn whole_bytes(cursor: &mut Cursor) -> Result<u8> {
    match cursor.number::<u8>()? {
        bits @ (8 | 16 | 32 | 64) => Ok(bits / 8),
        _ => Err(cursor.error("this takes 8, 16, 32 or 64 bits")),
    }
}
