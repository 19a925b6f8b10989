//! Instructions kept until layout. Most differ from many others only in their symbol, so all the rest is kept once.

use crate::instruction::{Field, Instruction};
use crate::parse::Expression;
use rustc_hash::FxHashMap;
use std::ops::Range;

#[derive(Default)]
pub struct Store {
    kept: Vec<Kept>,
    patterns: Vec<Instruction>,
    by_digest: FxHashMap<u64, u32>,
}

struct Kept {
    pattern: u32,
    /// Takes the place of the one in the pattern's first open field, wherever that occurs.
    expression: Option<Expression>,
}

impl Store {
    pub fn keep(&mut self, instructions: &[Instruction]) -> Range<u32> {
        let first = self.kept.len() as u32;
        for instruction in instructions {
            let mix =
                |digest: u64, value: i64| (digest.rotate_left(5) ^ value as u64).wrapping_mul(0x517c_c1b7_2722_0a95);
            let digest =
                instruction.fields.iter().map(|field| field.value).fold(instruction.form().index() as u64, mix);
            let expression = first_expression(instruction);
            let is_alike = |&pattern: &u32| {
                let pattern = &self.patterns[pattern as usize];
                (pattern.form, pattern.features, &pattern.parts)
                    == (instruction.form, instruction.features, &instruction.parts)
                    && fields_with(pattern, expression).eq(instruction.fields.iter().copied())
            };
            let pattern = self.by_digest.get(&digest).copied().filter(is_alike).unwrap_or_else(|| {
                self.by_digest.insert(digest, self.patterns.len() as u32);
                self.patterns.push(instruction.clone());
                self.patterns.len() as u32 - 1
            });
            self.kept.push(Kept { pattern, expression });
        }
        first..self.kept.len() as u32
    }

    #[inline]
    pub fn load(&self, index: u32, out: &mut Instruction) {
        let Kept { pattern, expression } = self.kept[index as usize];
        let pattern = &self.patterns[pattern as usize];
        (out.form, out.features) = (pattern.form, pattern.features);
        out.parts.clone_from(&pattern.parts);
        out.fields.clear();
        out.fields.extend(fields_with(pattern, expression));
    }

    pub fn get(&self, index: u32) -> Instruction {
        let mut instruction = Instruction::default();
        self.load(index, &mut instruction);
        instruction
    }
}

fn first_expression(instruction: &Instruction) -> Option<Expression> {
    instruction.fields.iter().find_map(|field| Some(field.pending?.expression))
}

#[inline]
fn fields_with(pattern: &Instruction, expression: Option<Expression>) -> impl Iterator<Item = Field> {
    let own = first_expression(pattern);
    pattern.fields.iter().copied().map(move |mut field| {
        if let Some((pending, expression)) =
            field.pending.as_mut().filter(|pending| Some(pending.expression) == own).zip(expression)
        {
            pending.expression = expression;
        }
        field
    })
}
