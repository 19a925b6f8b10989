//! Spares layout from working a branch out again in each pass, when its distance has hardly changed.

use super::Resolver;
use crate::assemble::{Section, Subject};
use crate::instruction::Instruction;
use crate::parse::{Definition, Location, Node};
use crate::select::classes::Coder;
use asmlens_tables::{Map, Pc, Sign, Values};

/// When an instruction that did not grow has to be looked at again.
#[derive(Clone, Copy)]
pub enum Watch {
    Always,
    Never,
    /// When the distance to this place, by its gaps and fixed bytes before, is out of reach or out of step.
    Distance {
        target: (u32, u32),
        last: i32,
        reach: (i32, i32),
        step: u16,
    },
}

/// More than a distance can differ by, as the machine measures it and from the instruction's start.
const MARGIN: i64 = 16;

impl Watch {
    #[inline]
    pub fn is_calm(&self, section: &Section, gap: usize) -> bool {
        let &Watch::Distance { target, last, reach, step } = self else { return matches!(self, Watch::Never) };
        let distance = distance(section, (gap as u32, section.gaps[gap].fixed_before), target);
        distance == last
            || (reach.0..=reach.1).contains(&distance) && distance.wrapping_sub(last) % i32::from(step) == 0
    }
}

#[inline]
fn distance(section: &Section, from: (u32, u32), to: (u32, u32)) -> i32 {
    let offset = |(gaps_before, fixed_before)| section.offset_of(Location { section: 0, gaps_before, fixed_before });
    offset(to).wrapping_sub(offset(from)) as i32
}

impl Resolver<'_> {
    /// For a patch that is this one instruction, if that has one open field, and the field a bare symbol.
    pub(super) fn watch(&self, section: usize, patch: usize, instruction: &Instruction) -> Option<Watch> {
        let (own, mut open) = (&self.object.sections[section], instruction.open_fields());
        let (at, (_, class, pending)) = (own.patches[patch].at, open.next().filter(|_| open.next().is_none())?);
        let is_alone =
            matches!(&own.patches[patch].subject, Subject::Code { instructions, .. } if instructions.len() == 1);
        let coder = Coder::new(self.isa, class, instruction.features);
        let (Node::Symbol(symbol), fixup) = (self.symbols.node(pending.expression), coder.fixup(pending.operator)?)
        else {
            return None;
        };
        let is_plain = matches!(fixup.pc, Pc::Start | Pc::End)
            && (fixup.pc_align.max(1), fixup.shift, fixup.page_bits, self.isa.family().address_unit) == (1, 0, 0, 1)
            && (coder.class.sign, coder.class.map) == (Sign::Plain, Map::Identity)
            && i64::from(fixup.pc_bias).abs() <= MARGIN;
        match (self.symbols[symbol].definition, coder.class.values) {
            _ if !is_alone => None,
            (Definition::Undefined, _) => Some(Watch::Never),
            (Definition::Label(label), Values::Integer { range })
                if is_plain && !range.except_zero && label.section as usize == section =>
            {
                let target = (label.gaps_before, label.fixed_before);
                let inside = |end: i64| end.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
                let reach = (inside(range.min.saturating_add(MARGIN)), inside(range.max.saturating_sub(MARGIN)));
                let last = distance(own, (at.gaps_before, at.fixed_before), target);
                Some(Watch::Distance { target, last, reach, step: range.step.max(1) })
            }
            _ => None,
        }
    }
}
