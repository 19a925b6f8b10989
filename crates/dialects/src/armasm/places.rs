//! armasm aligns data and code by itself, and knows which labels are of code. Standard text has to say both.

use super::Translator;

/// What is certain about the next address, which saves asking for alignment that it has.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Place {
    #[default]
    Word,
    AfterInstruction,
    Halfword,
    Unknown,
}

impl Translator<'_> {
    /// The padding that data needs before its label.
    pub fn align_data(&mut self, alignment: u8) -> &'static str {
        self.unplaced.clear();
        let (after, padding) = match (alignment, self.place) {
            (4, Place::Word) => (Place::Word, ""),
            (4, _) => (Place::Word, ".balign 4, 0; "),
            (2, Place::Unknown) => (Place::Halfword, ".balign 2, 0; "),
            (2, _) => (Place::Halfword, ""),
            _ => (Place::Unknown, ""),
        };
        self.place = after;
        padding
    }

    /// What comes before code: its padding, its label, and a mark for each label that turns out to be of code.
    pub fn start_code(&mut self, label: &str) -> String {
        let padding = match std::mem::replace(&mut self.place, Place::AfterInstruction) {
            Place::Word | Place::AfterInstruction => "",
            Place::Halfword | Place::Unknown => ".align_code; ",
        };
        let mut text = padding.to_owned() + label;
        for label in self.unplaced.drain(..) {
            if let Ok(name) = self.names.symbol(label) {
                text += &format!(".type {name}, %function; ");
            }
        }
        text
    }
}
