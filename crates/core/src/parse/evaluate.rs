//! Works an expression out as far as what is known allows.

use super::{Binary, Definition, Expression, Location, Node, SymbolId, Symbols, Value};
use crate::limits;

/// `plus - minus + constant`: all that a relocation can express.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sum {
    pub plus: Option<SymbolId>,
    pub minus: Option<SymbolId>,
    pub constant: i64,
}

/// How far one place in a section is past another, in addresses, if that is known yet.
pub type Distances<'a> = &'a dyn Fn(Location, Location) -> Option<i64>;

type Evaluated<T> = Result<T, &'static str>;

impl Sum {
    pub fn number(self) -> Option<i64> {
        (self.plus.is_none() && self.minus.is_none()).then_some(self.constant)
    }
}

impl Binary {
    /// As in GNU as, a true comparison is -1, and `>>` shifts zeros in.
    pub fn apply(self, left: i64, right: i64) -> Evaluated<i64> {
        let amount = u32::try_from(right).unwrap_or(u32::MAX);
        Ok(match self {
            Self::Or => i64::from(left != 0 || right != 0),
            Self::And => i64::from(left != 0 && right != 0),
            Self::Equal => -i64::from(left == right),
            Self::Unequal => -i64::from(left != right),
            Self::Less => -i64::from(left < right),
            Self::AtMost => -i64::from(left <= right),
            Self::Greater => -i64::from(left > right),
            Self::AtLeast => -i64::from(left >= right),
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::BitOr => left | right,
            Self::BitXor => left ^ right,
            Self::BitAnd => left & right,
            Self::Multiply => left.wrapping_mul(right),
            Self::Divide | Self::Remainder if right == 0 => return Err("this divides by zero"),
            Self::Divide => left.wrapping_div(right),
            Self::Remainder => left.wrapping_rem(right),
            Self::ShiftLeft => left.unbounded_shl(amount),
            Self::ShiftRight => (left as u64).unbounded_shr(amount) as i64,
        })
    }

    /// Its spelling, and how tightly it binds.
    pub const ALL: [(Self, &'static str, u8); 19] = [
        (Self::Or, "||", 1),
        (Self::And, "&&", 2),
        (Self::ShiftLeft, "<<", 6),
        (Self::ShiftRight, ">>", 6),
        (Self::Equal, "==", 3),
        (Self::Unequal, "!=", 3),
        (Self::Unequal, "<>", 3),
        (Self::AtMost, "<=", 3),
        (Self::AtLeast, ">=", 3),
        (Self::Less, "<", 3),
        (Self::Greater, ">", 3),
        (Self::Add, "+", 4),
        (Self::Subtract, "-", 4),
        (Self::BitOr, "|", 5),
        (Self::BitXor, "^", 5),
        (Self::BitAnd, "&", 5),
        (Self::Multiply, "*", 6),
        (Self::Divide, "/", 6),
        (Self::Remainder, "%", 6),
    ];
}

struct Evaluator<'a> {
    symbols: &'a Symbols,
    distances: Distances<'a>,
    terms: u32,
}

impl Symbols {
    pub fn evaluate(&self, expression: Expression, distances: Distances) -> Evaluated<Sum> {
        Evaluator { symbols: self, distances, terms: 0 }.sum(expression, 0)
    }

    pub fn combine(&mut self, operator: Binary, left: Value, right: Value) -> Evaluated<Value> {
        if let (Value::Known(left), Value::Known(right)) = (left, right) {
            return operator.apply(left, right).map(Value::Known);
        }
        let node = Node::Binary(operator, self.as_expression(left), self.as_expression(right));
        Ok(Value::Open(self.expression(node)))
    }

    /// The expression as source text that means the same at the present time.
    pub fn spell(&self, expression: Expression) -> String {
        self.spell_within(expression, 0, 0)
    }

    fn spell_within(&self, expression: Expression, outer: u8, depth: u32) -> String {
        match self.node(expression) {
            _ if depth > limits::EXPRESSION_DEPTH => "…".to_owned(),
            Node::Number(number) => number.to_string(),
            Node::Symbol(id) => match self.name(id) {
                None => ".".to_owned(),
                Some(name) if !self[id].is_anonymous() => name.to_owned(),
                Some(digits) => {
                    format!("{digits}{}", if self.definition(id) == Definition::Undefined { 'f' } else { 'b' })
                }
            },
            Node::Binary(operator, left, right) => {
                let (_, sign, tightness) =
                    Binary::ALL.into_iter().find(|entry| entry.0 == operator).unwrap_or(Binary::ALL[0]);
                let (left, right) =
                    (self.spell_within(left, tightness, depth + 1), self.spell_within(right, tightness + 1, depth + 1));
                let sign = if operator == Binary::Add && right.starts_with('-') { "" } else { sign };
                if tightness < outer { format!("({left}{sign}{right})") } else { format!("{left}{sign}{right}") }
            }
        }
    }
}

impl Evaluator<'_> {
    fn sum(&mut self, expression: Expression, depth: u32) -> Evaluated<Sum> {
        self.terms += 1;
        if depth > limits::EXPRESSION_DEPTH || self.terms > limits::EXPRESSION_TERMS {
            return Err("this expression depends on itself, nests more than 256 deep, or has over 10,000 terms");
        }
        let number = |constant| Sum { constant, ..Sum::default() };
        match self.symbols.node(expression) {
            Node::Number(constant) => Ok(number(constant)),
            Node::Symbol(id) => match self.symbols.definition(id) {
                Definition::Equals(Value::Known(constant)) => Ok(number(constant)),
                Definition::Equals(Value::Open(inner)) if !self.symbols[id].is_global() => self.sum(inner, depth + 1),
                // Another file may replace a global name for a place, so the name stays.
                Definition::Equals(Value::Open(inner)) => {
                    Ok(self.sum(inner, depth + 1)?.number().map_or(Sum { plus: Some(id), ..Sum::default() }, number))
                }
                _ => Ok(Sum { plus: Some(id), ..Sum::default() }),
            },
            Node::Binary(operator, left, right) => {
                let (left, right) = (self.sum(left, depth + 1)?, self.sum(right, depth + 1)?);
                match (operator, left.number().zip(right.number())) {
                    (_, Some((left, right))) => operator.apply(left, right).map(number),
                    (Binary::Add, _) => self.add(left, right),
                    (Binary::Subtract, _) => self.add(
                        left,
                        Sum { plus: right.minus, minus: right.plus, constant: right.constant.wrapping_neg() },
                    ),
                    _ => Err("an address that only the linker knows can be added to or subtracted from, and no more"),
                }
            }
        }
    }

    fn add(&self, left: Sum, right: Sum) -> Evaluated<Sum> {
        let (mut plus, mut minus) = ([left.plus, right.plus], [left.minus, right.minus]);
        let mut constant = left.constant.wrapping_add(right.constant);
        for (p, m) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            if let Some(distance) = plus[p].zip(minus[m]).and_then(|(to, from)| self.distance(to, from)) {
                (plus[p], minus[m], constant) = (None, None, constant.wrapping_add(distance));
            }
        }
        if plus.iter().all(Option::is_some) || minus.iter().all(Option::is_some) {
            return Err("two addresses cannot be added");
        }
        Ok(Sum { plus: plus[0].or(plus[1]), minus: minus[0].or(minus[1]), constant })
    }

    fn distance(&self, to: SymbolId, from: SymbolId) -> Option<i64> {
        match (self.symbols.definition(to), self.symbols.definition(from)) {
            _ if to == from => Some(0),
            (Definition::Label(end), Definition::Label(start)) if end.section == start.section => {
                Some((self.distances)(end, start)? | i64::from(self.symbols[to].is_odd()))
            }
            _ => None,
        }
    }
}
