//! Text to tokens, expressions and the operands of one statement.

mod evaluate;
mod expressions;
mod line;
mod reader;
mod scanner;
mod symbols;

pub use evaluate::{Distances, Sum};
pub use expressions::{Binary, Expression, Node};
pub use line::{Address, Line};
pub use reader::Reader;
pub use scanner::{Kind, Scanner, Token, unescape};
pub use symbols::*;

use asmlens_tables::{Id, Operator};
use std::borrow::Cow;

/// Byte offsets in the text being read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start.min(last.start), end: self.end.max(last.end) }
    }

    #[inline]
    pub fn of(self, text: &str) -> &str {
        text.get(self.start as usize..self.end as usize).unwrap_or_default()
    }

    pub fn fault(self, message: impl Into<Cow<'static, str>>) -> Fault {
        Fault { span: self, message: message.into() }
    }
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub span: Span,
    pub message: Cow<'static, str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Known(i64),
    /// It names a symbol whose value has to wait for layout, or for the linker.
    Open(Expression),
}

/// An expression as an operand.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub value: Value,
    pub operator: Option<Id<Operator>>,
    /// `-0`, which an offset with a sign bit of its own keeps apart from `0`.
    pub is_minus_zero: bool,
    /// It has a symbol that is spelled like a register.
    pub names_register: bool,
}

impl Operand {
    pub fn known(value: i64) -> Self {
        Self { value: Value::Known(value), operator: None, is_minus_zero: false, names_register: false }
    }
}

/// What a fixup will work out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pending {
    pub expression: Expression,
    pub operator: Option<Id<Operator>>,
}

impl From<Pending> for Operand {
    fn from(pending: Pending) -> Self {
        Self { value: Value::Open(pending.expression), operator: pending.operator, ..Self::known(0) }
    }
}
