//! Expressions that have to wait for a symbol, as trees.

use super::{SymbolId, Symbols, Value};
use std::num::NonZeroU32;

/// A node's place among the nodes, counted from 1. Most are just a symbol, and those need no place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Expression(NonZeroU32);

/// The other bits of an expression that has this one are its symbol's.
const IS_SYMBOL: u32 = 1 << 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    BitOr,
    BitXor,
    BitAnd,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Node {
    Number(i64),
    Symbol(SymbolId),
    Binary(Binary, Expression, Expression),
}

impl Symbols {
    #[inline]
    pub fn expression(&mut self, node: Node) -> Expression {
        if let Node::Symbol(SymbolId(symbol)) = node {
            return Expression(symbol | IS_SYMBOL);
        }
        self.nodes.push(node);
        Expression(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32 - 1))
    }

    pub fn as_expression(&mut self, value: Value) -> Expression {
        match value {
            Value::Known(number) => self.expression(Node::Number(number)),
            Value::Open(expression) => expression,
        }
    }

    #[inline]
    pub fn node(&self, Expression(bits): Expression) -> Node {
        match NonZeroU32::new(bits.get() & !IS_SYMBOL) {
            Some(symbol) if symbol != bits => Node::Symbol(SymbolId(symbol)),
            _ => self.nodes[bits.get() as usize - 1],
        }
    }
}
