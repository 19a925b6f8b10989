//! Labels, and the directives that define names or share them.

use super::expressions::MAP_COUNTER;
use super::{Line, Standard, Translator};

/// The names whose addresses a line hands on whole, to a register, a table or another file.
pub fn addressed<'a>(line: &Line<'a>) -> Vec<&'a str> {
    let takes_addresses = ["DCD", "DCDU", "&", "EXPORT", "GLOBAL"].iter().any(|directive| line.is(directive));
    let address = |item: &'a str| if takes_addresses { Some(item) } else { item.strip_prefix('=') };
    line.items().into_iter().filter_map(address).map(|item| without_attributes(item).0).collect()
}

/// `name [WEAK]`
fn without_attributes(item: &str) -> (&str, &str) {
    let (name, attributes) = item.split_once('[').unwrap_or((item, ""));
    (name.trim(), attributes)
}

impl<'a> Translator<'a> {
    pub(super) fn label(&mut self, line: &Line<'a>) -> Standard {
        let Some(label) = line.label else { return Ok(String::new()) };
        if let Some(number) = self.names.define_local(label) {
            return Ok(format!("{number}: "));
        }
        self.unplaced.extend(self.addressed.get(label));
        let name = self.names.symbol(label)?;
        // A macro's parameter may be empty.
        Ok(if label.starts_with('$') { format!(".ifnb {name}; {name}:; .endif; ") } else { format!("{name}: ") })
    }

    /// Says that the labels just before this place are of code.
    pub(super) fn mark_code(&mut self) -> String {
        let names = self.unplaced.drain(..).filter_map(|label| self.names.symbol(label).ok());
        names.map(|name| format!(".type {name}, %function; ")).collect()
    }

    fn name(&self, line: &Line) -> Standard {
        self.names.symbol(line.label.unwrap_or_default())
    }

    pub(super) fn assign(&self, line: &Line, directive: &str) -> Standard {
        let [value] = line.items()[..] else { return Err(format!("`{}` takes one value, and no type", line.head)) };
        let (tests, value) = self.names.condition(value)?;
        Ok(format!("{tests}{directive} {}, {value}", self.name(line)?))
    }

    pub(super) fn register(&self, line: &Line, letter: char) -> Standard {
        let register = self.names.expression(line.operands)?;
        let letter = String::from_iter(register.starts_with(|c: char| c.is_ascii_digit()).then_some(letter));
        Ok(format!("{} .req {letter}{register}", self.name(line)?))
    }

    /// A name for an operand that is no single register. Its number, if it has one, follows `letter`.
    pub(super) fn stand_in(&mut self, line: &Line<'a>, letter: &str) -> Standard {
        let letter = if line.operands.starts_with(|c: char| c.is_ascii_digit()) { letter } else { "" };
        if line.operands.len() > LONGEST_STAND_IN {
            return Err(format!("`{}` takes at most {LONGEST_STAND_IN} bytes of text", line.head));
        }
        let text = letter.to_owned() + &self.names.substituted(line.operands)?;
        self.names.stand_ins.insert(line.label.unwrap_or_default(), text);
        Ok(String::new())
    }

    pub(super) fn map(&self, line: &Line) -> Standard {
        let [origin] = line.items()[..] else {
            return Err("asmlens does not read a `MAP` with a base register".into());
        };
        Ok(format!(".set {MAP_COUNTER}, {}", self.names.expression(origin)?))
    }

    pub(super) fn field(&self, line: &Line) -> Standard {
        let name = line.label.map(|_| self.name(line)).transpose()?;
        let naming = name.map(|name| format!(".equiv {name}, {MAP_COUNTER}; ")).unwrap_or_default();
        let size = self.names.expression(line.operands)?;
        let start = format!(".ifndef {MAP_COUNTER}; .set {MAP_COUNTER}, 0; .endif");
        Ok(format!("{start}; {naming}.set {MAP_COUNTER}, {MAP_COUNTER} + ({size})"))
    }

    pub(super) fn share(&self, line: &Line) -> Standard {
        let share = |item: &str| {
            let (name, attributes) = without_attributes(item);
            let directive = if attributes.to_ascii_uppercase().contains("WEAK") { ".weak" } else { ".globl" };
            Ok(format!("{directive} {}; ", self.names.symbol(name)?))
        };
        line.items().into_iter().map(share).collect()
    }

    pub(super) fn start_procedure(&mut self, line: &Line<'a>) -> Standard {
        self.procedure = line.label;
        self.addressed.extend(line.label);
        Ok([self.align_code(), &self.label(line)?, &self.mark_code()].concat())
    }

    pub(super) fn end_procedure(&mut self) -> Standard {
        let name = self.procedure.take().map(|label| self.names.symbol(label)).transpose()?;
        Ok(name.map(|name| format!(".size {name}, . - {name}")).unwrap_or_default())
    }
}

/// Room for every register, named one by one.
const LONGEST_STAND_IN: usize = 200;
