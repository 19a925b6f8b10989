//! Directives that choose the section.

use super::*;

/// The flags that a section has by its name alone, in the letters of `.section`; `b` is for reserved space.
const CONVENTIONS: [(&str, &str); 12] = [
    (".text", "ax"),
    (".init", "ax"),
    (".fini", "ax"),
    (".rodata", "a"),
    (".data", "aw"),
    (".bss", "awb"),
    (".sbss", "awb"),
    (".tdata", "awT"),
    (".tbss", "awTb"),
    (".init_array", "aw"),
    (".fini_array", "aw"),
    (".preinit_array", "aw"),
];

impl SectionFlags {
    fn with(mut self, letters: &str) -> Self {
        let flags = [
            ('a', &mut self.is_allocated),
            ('w', &mut self.is_writable),
            ('x', &mut self.is_code),
            ('M', &mut self.is_merged),
            ('S', &mut self.has_strings),
            ('T', &mut self.is_thread_local),
            ('b', &mut self.is_reserved),
        ];
        flags.into_iter().for_each(|(letter, flag)| *flag |= letters.contains(letter));
        self
    }
}

impl Assembler<'_> {
    /// Makes it the section being filled, and says whether it is new.
    pub(super) fn enter_section(&mut self, name: &str) -> bool {
        let count = self.object.sections.len() as u32;
        let index = *self.section_numbers.get_or_insert_with(name, || count);
        if index == count {
            let is_kin =
                |stem: &str| name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
            let flags = SectionFlags::default()
                .with(CONVENTIONS.iter().find(|(stem, _)| is_kin(stem)).map_or("", |(_, letters)| letters));
            self.object.sections.push(Section { name: name.to_owned(), flags, alignment: 1, ..Section::default() });
        }
        self.section = (index, self.section.0);
        index == count
    }

    pub(super) fn named_section(&mut self, name: &str, reader: &mut Reader) -> Done {
        if !reader.is_at_end() && reader.constant()? != 0 {
            return Err(self
                .current
                .1
                .fault("numbered subsections are not supported: give the section a name of its own"));
        }
        self.enter_section(name);
        Ok(())
    }

    /// `.section name, "flags", @type, entry size`. Groups and the like are read and dropped.
    pub(super) fn section_directive(&mut self, reader: &mut Reader) -> Done {
        let start = reader.at;
        reader.at += reader.tokens[start..].iter().take_while(|token| !token.is(b',')).count();
        if reader.at == start {
            return Err(self.current.1.fault("a section needs a name"));
        }
        let name = reader.span_from(start).of(reader.text).trim_matches('"');
        let (mut letters, mut kind) = (String::new(), None);
        if reader.eat(b',') {
            reader.string(|letter| letters.push(letter.into()))?;
            if let Some(stray) = letters.chars().find(|&letter| !"awxMSTGeoRlyd?".contains(letter)) {
                return Err(self.current.1.fault(format!("`{stray}` is no section flag")));
            }
        }
        // Where `@` starts a comment, the type has gone with it.
        if reader.eat(b',') && !reader.is_at_end() {
            let _marked = reader.eat(b'@') || reader.eat(b'%');
            kind = Some(reader.span().of(reader.text).trim_matches('"').to_owned());
            reader.at += 1;
        }
        let entry_size = if letters.contains('M') { data::optional_constant(reader)? } else { None };
        reader.rest();
        if self.enter_section(name) {
            let section = self.section();
            section.flags = section.flags.with(&letters);
            section.flags.is_reserved = kind.as_ref().map_or(section.flags.is_reserved, |kind| kind == "nobits");
            (section.kind, section.entry_size) = (kind, entry_size.unwrap_or(0) as u64);
        }
        Ok(())
    }

    pub(super) fn push_section(&mut self, reader: &mut Reader) -> Done {
        self.saved_sections.push(self.section);
        self.section_directive(reader)
    }

    pub(super) fn pop_section(&mut self, reader: &Reader) -> Done {
        self.section =
            self.saved_sections.pop().ok_or_else(|| reader.span().fault("no `.pushsection` comes before this"))?;
        Ok(())
    }

    pub(super) fn previous_section(&mut self) -> Done {
        self.section = (self.section.1, self.section.0);
        Ok(())
    }
}
