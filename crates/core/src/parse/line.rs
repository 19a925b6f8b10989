//! An instruction as the matcher sees it: a mnemonic, and the tokens of its operands.

use super::*;
use crate::instruction::Field;
use crate::limits;
use arrayvec::ArrayVec;
use asmlens_tables::{Features, Slot, Text};

#[derive(Default)]
pub struct Line {
    pub mnemonic: Span,
    pub tokens: Vec<Token>,
    /// The state's, and any that a prefix asks for.
    pub features: Features,
    pub immediates: Vec<Operand>,
    /// Immediates have no mark of their own, so one may be a branch's target.
    pub has_bare_immediates: bool,
    pub addresses: Vec<Address>,
    pub prefixes: Vec<Field>,

    /// A doubt about how the line was read.
    pub warning: Option<Fault>,
    /// Why the operands are not spelled in the standard way, which the warning will then show.
    pub lenience: Option<&'static str>,
}

/// An operand that a front has taken apart.
#[derive(Clone)]
pub struct Address {
    /// Each shape of address that it can serve as.
    pub shapes: ArrayVec<Text, 6>,
    /// The size of what it points at; 0 if that is not written.
    pub bits: u16,
    pub parts: ArrayVec<(Slot, i64), 6>,
    pub displacement: (Slot, Operand),
    /// It is an expression and no more, so it can be a branch's target too.
    pub is_plain: bool,
}

impl Line {
    /// Reads the statement that `reader` stands at the start of.
    pub fn read(&mut self, reader: &mut Reader, features: Features) -> Result<(), Fault> {
        self.tokens.clear();
        self.immediates.clear();
        self.addresses.clear();
        self.prefixes.clear();

        self.features = features;
        (self.warning, self.lenience) = (None, None);
        if reader.tokens.len() > limits::OPERAND_TOKENS {
            return Err(reader.span().fault(format!("an instruction has at most {} tokens", limits::OPERAND_TOKENS)));
        }
        if let Some(stray) = reader.tokens.iter().find(|token| token.kind == Kind::Stray) {
            return Err(stray.stray_fault(reader.text));
        }
        if let Some(front) = reader.isa.front(features) {
            return front.read(reader, self);
        }
        self.mnemonic = reader.span();
        for &token in &reader.tokens[1..] {
            let word =
                if let Kind::Name | Kind::Number = token.kind { reader.word(token.span.of(reader.text)) } else { None };
            self.tokens.push(Token { word, ..token });
        }
        Ok(())
    }
}
