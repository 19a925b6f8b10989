//! `MACRO` to `MEND`, as a standard macro. The parameter for a call's label comes last, and is passed by name.

use super::{Line, Place, Standard, Translator};

pub struct Prototype<'a> {
    label: Option<&'a str>,
    /// For each parameter, what an argument of `|` stands for.
    defaults: Vec<&'a str>,
}

impl<'a> Translator<'a> {
    pub(super) fn prototype(&mut self, line: &Line<'a>) -> Standard {
        if line.head.contains('$') {
            return Err("asmlens does not read a parameter in a macro's name: make it an operand".into());
        }
        let parts = |item: &'a str| item.split_once('=').map_or((item, ""), |(name, rest)| (name.trim(), rest.trim()));
        let (names, defaults): (Vec<&str>, Vec<&str>) = line.items().into_iter().map(parts).unzip();
        let bare = |name: &'a str| name.strip_prefix('$').ok_or("a macro's parameter starts with `$`");
        let names: Vec<&str> = names.into_iter().chain(line.label).map(bare).collect::<Result<_, _>>()?;
        let declared: String = names.iter().map(|name| format!(" _{name}")).collect();
        self.macros.insert(line.head, Prototype { label: line.label.and(names.last().copied()), defaults });
        self.names.parameters = names.into_iter().collect();
        Ok(format!(".macro {}{declared}", line.head))
    }

    pub(super) fn call(&mut self, line: &Line<'a>) -> Standard {
        self.place = Place::Unknown;
        let (Prototype { label, defaults }, items) = (&self.macros[line.head], line.items());
        if items.len() > defaults.len() {
            return Err(format!("`{}` takes only {} arguments", line.head, defaults.len()));
        }
        let written = items.iter().zip(defaults).map(|(&item, &default)| if item == "|" { default } else { item });
        let mut arguments: Vec<String> = written.map(|item| self.argument(item)).collect::<Result<_, _>>()?;
        let own_label = match line.label.zip(*label) {
            Some((label, parameter)) => {
                arguments.push(format!("_{parameter}={}", self.names.symbol(label)?));
                String::new()
            }
            None => self.label(line)?,
        };
        Ok(format!("{own_label}{} {}", line.head, arguments.join(", ")))
    }

    /// In quotes, which both kinds of macro take off.
    fn argument(&self, item: &str) -> Standard {
        match self.names.whole_string(item)? {
            Some(string) => Ok(string),
            None => Ok(format!("\"{}\"", self.names.operands(item)?)),
        }
    }
}
