//! A family's tables, joined to the hooks that they name.

use crate::hooks::{Codec, Dialect, Framer, Front, Hook, Registry};
use asmlens_tables::{self as tables, Elf, Features, Guard, Id, Tables, Target};
use std::ops::Deref;

pub struct Isa {
    tables: Tables<'static>,
    hooks: Vec<Hook>,
    /// One for each syntax.
    fronts: Vec<Option<Box<dyn Front>>>,
    framer: Option<Box<dyn Framer>>,
}

impl Deref for Isa {
    type Target = Tables<'static>;
    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.tables
    }
}

impl Isa {
    pub fn new(blob: &'static [u8], registry: &Registry) -> Result<Self, String> {
        let tables = Tables::read(blob).map_err(|_| "the tables are damaged, or from another version of asmlens")?;
        let find = |hook: &tables::Hook| {
            let name = tables.text(hook.name);
            let found = registry.iter().find(|(known, _)| *known == name);
            found.map(|&(_, hook)| hook).ok_or_else(|| format!("no hook is called `{name}`"))
        };
        let hooks: Vec<Hook> = tables.hooks.iter().map(find).collect::<Result<_, _>>()?;
        let unfit =
            |id: Id<tables::Hook>| format!("the hook `{}` does not fit this description", tables.text(tables[id].name));
        let front = |id: Id<tables::Hook>| match hooks[id.index()] {
            Hook::Front(make) => make(&tables).ok_or_else(|| unfit(id)),
            _ => Err(unfit(id)),
        };
        let framer = |id: Id<tables::Hook>| match hooks[id.index()] {
            Hook::Framer(make) => make(&tables).ok_or_else(|| unfit(id)),
            _ => Err(unfit(id)),
        };
        let fronts =
            tables.syntaxes.iter().map(|syntax| syntax.front.map(front).transpose()).collect::<Result<_, _>>()?;
        let framer = tables.family().framer.map(framer).transpose()?;
        Ok(Self { tables, hooks, fronts, framer })
    }

    pub fn hook(&self, id: Id<tables::Hook>) -> &Hook {
        &self.hooks[id.index()]
    }

    pub fn codec(&self, id: Id<tables::Hook>) -> Option<&Codec> {
        if let Hook::Codec(codec) = self.hook(id) { Some(codec) } else { None }
    }

    pub fn framer(&self) -> Option<&dyn Framer> {
        self.framer.as_deref()
    }

    pub fn front(&self, features: Features) -> Option<&dyn Front> {
        let in_force = self.syntaxes.iter().position(|syntax| self[syntax.change].holds(features))?;
        self.fronts[in_force].as_deref()
    }

    pub fn dialect(&self, features: Features) -> Option<&Dialect> {
        let in_force = self.syntaxes.iter().find(|syntax| self[syntax.change].holds(features))?;
        if let Hook::Dialect(dialect) = self.hook(in_force.dialect?) { Some(dialect) } else { None }
    }

    pub fn elf(&self, features: Features) -> Option<&'static Elf> {
        self.list(self.family().elf).iter().find(|elf| self.holds(elf.guard, features))
    }

    /// The size of the words that instructions are stored in, if they are not simply stored whole.
    #[inline]
    pub fn word_size(&self, features: Features) -> Option<usize> {
        self[self.family().words].iter().find(|size| self.holds(size.guard, features)).map(|size| size.bytes.into())
    }

    /// Of each form that there is.
    pub fn first_part_sizes(&self, features: Features) -> impl Iterator<Item = usize> {
        let forms = self.forms.iter().filter(move |form| self.holds(form.guard, features));
        forms.filter_map(|form| self[form.parts].first()).map(|&part| self[part].size.into())
    }

    pub fn preset(&self, target: &Target) -> Features {
        self.changed(Features::default(), &self[target.change])
    }

    pub fn has_odd_functions(&self, features: Features) -> bool {
        self.family().odd_functions.is_some_and(|guard| self[guard].holds(features))
    }

    /// Applies `c`, `+c` or `-c`. `None` if there is no such feature.
    pub fn with_feature(&self, features: Features, change: &str) -> Option<Features> {
        let name = change.trim().trim_start_matches(['+', '-']);
        let bit = Features::only(self.features.iter().position(|f| self.text(f.name).eq_ignore_ascii_case(name))?);
        let none = Features::default();
        let change =
            if change.trim().starts_with('-') { Guard { on: none, off: bit } } else { Guard { on: bit, off: none } };
        Some(self.changed(features, &change))
    }
}
