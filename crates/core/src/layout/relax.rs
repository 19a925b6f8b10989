//! Sizes the gaps. Instructions only ever grow along their declared edges, so the passes come to an end.

use super::resolve::{Site, Trouble};
use super::watch::Watch;
use super::{Layout, leb128};
use crate::assemble::{GapKind, Lag, Problem, Section, Subject};
use crate::instruction::Instruction;
use crate::limits;
use crate::parse::{Definition, Location, Value};
use crate::select::rewrite;
use asmlens_tables::RewriteKind;
use std::ops::Range;

/// One step by which an instruction grew.
pub struct Relaxation {
    pub statement: u32,
    pub ordinal: u8,
    /// Both are in the object's store.
    pub from: u32,
    pub to: Range<u32>,
    pub cause: Trouble,
    /// It was linking that changed it, and not its size.
    pub is_exchange: bool,
}

/// More than compiled code has been seen to need.
const PLAIN_PASSES: usize = 12;

/// A gap's index, and its section's.
type GapId = (usize, usize);

impl Layout<'_> {
    /// Each pass measures every instruction against the same layout, as llvm-mc does: in another order,
    /// alignment could lead to another fixed point.
    pub(super) fn size_gaps(&mut self) {
        let mut instruction = Instruction::default();
        let mut watches: Vec<Vec<Watch>> =
            self.object.sections.iter().map(|section| vec![Watch::Always; section.gaps.len()]).collect();
        self.add_up();
        for pass in 0_usize.. {
            let mut changed = None;
            for (section, watches) in watches.iter_mut().enumerate() {
                for (index, watch) in watches.iter_mut().enumerate() {
                    let size = match self.object.sections[section].gaps[index].kind {
                        GapKind::Code(_) if watch.is_calm(&self.object.sections[section], index) => None,
                        GapKind::Code(patch) => {
                            let size = self.relax(section, patch as usize, &mut instruction);
                            let watched =
                                size.is_none().then(|| self.unlinked().watch(section, patch as usize, &instruction));
                            *watch = watched.flatten().unwrap_or(Watch::Always);
                            size
                        }
                        GapKind::Align { .. } => None,
                        _ => Some(self.measure((index, section)).unwrap_or(0)),
                    };
                    let gap = &mut self.object.sections[section].gaps[index];
                    if let Some(size) = size.filter(|&size| size != gap.size || matches!(gap.kind, GapKind::Code(_))) {
                        (gap.size, changed) = (size, Some(gap.statement));
                    }
                }
            }
            let Some(statement) = changed else { break };
            self.add_up();
            if let Some(doublings) = pass.checked_sub(PLAIN_PASSES) {
                for section in 0..self.object.sections.len() {
                    self.follow_chains(section, 8 << doublings.min(16), &mut instruction);
                }
                self.add_up();
            }
            if pass == limits::LAYOUT_PASSES {
                let message = format!("the size of this has not settled after {pass} passes of layout");
                return self.object.report_statement(statement, |span| Problem::error(span.fault(message)));
            }
        }
    }

    /// Where each branch that grows pushes just one more out of reach, passes would take quadratic time. This walk
    /// sees each growth at once, and after one steps back until `patience` gaps in a row have stayed as they are.
    fn follow_chains(&mut self, section: usize, patience: u32, instruction: &mut Instruction) {
        let (mut index, mut steps_back) = (0, 0);
        while let Some(gap) = self.object.sections[section].gaps.get(index) {
            let grown = if let GapKind::Code(patch) = gap.kind {
                self.relax(section, patch as usize, instruction)
            } else {
                None
            };
            let Section { gaps, lag, .. } = &mut self.object.sections[section];
            if let Some(size) = grown {
                lag.bytes += size.saturating_sub(std::mem::replace(&mut gaps[index].size, size));
                steps_back = patience;
            } else if steps_back > 0 && index > 0 {
                (index, steps_back) = (index - 1, steps_back - 1);
                gaps[index].total = gaps[index].total.wrapping_sub(lag.bytes);
            } else {
                gaps[index].total = gaps[index].total.wrapping_add(lag.bytes);
                (index, steps_back) = (index + 1, 0);
            }
            lag.from = index as u32;
        }
        self.object.sections[section].lag = Lag::default();
    }

    /// Works out every offset and address from the sizes that the gaps now have.
    fn add_up(&mut self) {
        let unit = i64::from(self.isa.family().address_unit);
        let mut address = self.link.map_or(self.object.origin.unwrap_or(0), |link| link.base.0 as i64);
        let is_placed = self.link.is_some() || self.isa.family().elf.is_empty();
        let (mut output, mut reserved) = (self.object.fixed_bytes, 0);
        for (index, section) in self.object.sections.iter_mut().enumerate() {
            let (used, limit) = if section.flags.is_reserved {
                (&mut reserved, limits::RESERVED_BYTES)
            } else {
                (&mut output, limits::OUTPUT_BYTES)
            };
            let mut total = 0;
            for gap in &mut section.gaps {
                if let GapKind::Align { alignment, most, .. } = gap.kind {
                    let padding = u64::from(gap.fixed_before + total).wrapping_neg() & (alignment - 1);
                    gap.size = if padding <= most { padding as u32 } else { 0 };
                }
                // A gap that would pass the limit takes no room, which is how filling knows to refuse it.
                if *used + u64::from(gap.size) <= limit {
                    *used += u64::from(gap.size);
                    total += gap.size;
                }
                gap.total = total;
            }
            section.size = section.bytes.len() as u32 + total;
            if is_placed && section.flags.is_allocated {
                let slack = if index == 0 { 0 } else { (section.alignment as i64 / unit - 1).max(0) };
                section.address = address.wrapping_add(slack) & !slack;
                address = section.address.wrapping_add(i64::from(section.size) / unit);
            }
        }
    }

    /// The size of a gap that depends on an expression.
    pub(super) fn measure(&self, (index, section): GapId) -> Result<u32, &'static str> {
        let (resolver, gap) = (self.unlinked(), &self.object.sections[section].gaps[index]);
        let constant = |value| resolver.sum(value)?.number().ok_or("this must come to a constant");
        let size = match gap.kind {
            GapKind::Repeat { count, fill } => {
                u64::try_from(constant(count)?).map_err(|_| "the count is negative")?.saturating_mul(fill.size.into())
            }
            GapKind::Leb { value, is_signed } => {
                leb128(constant(Value::Open(value))?, is_signed, gap.size).len() as u64
            }
            GapKind::Origin { target, .. } => {
                let (sum, unit) = (resolver.sum(target)?, i64::from(self.isa.family().address_unit));
                let from = match sum.plus.map(|symbol| self.symbols[symbol].definition) {
                    None if sum.minus.is_none() => 0,
                    Some(Definition::Label(at)) if sum.minus.is_none() && at.section as usize == section => {
                        self.object.offset_of(at)
                    }
                    _ => return Err("the place must be in this section"),
                };
                let here = self.object.offset_of(Location {
                    section: section as u32,
                    gaps_before: index as u32,
                    fixed_before: gap.fixed_before,
                });
                let distance = sum.constant.saturating_mul(unit).saturating_add(i64::from(from) - i64::from(here));
                u64::try_from(distance).map_err(|_| "this place is behind: the section has already passed it")?
            }
            GapKind::Code(_) | GapKind::Align { .. } => gap.size.into(),
        };
        Ok(size.try_into().unwrap_or(u32::MAX))
    }

    /// Takes one edge if an instruction of the patch needs it, and returns the patch's new size.
    fn relax(&mut self, section: usize, patch: usize, instruction: &mut Instruction) -> Option<u32> {
        let isa = self.isa;
        let record = &self.object.sections[section].patches[patch];
        let Subject::Code { instructions, ordinal } = record.subject.clone() else { return None };
        let (statement, mut offset) = (record.statement, self.object.offset_of(record.at));
        for index in instructions.clone() {
            self.object.store.load(index, instruction);
            let site = Site { section: section as u32, offset };
            offset += instruction.size(isa);
            let Some((tested, cause)) = self.unlinked().obstacle(instruction, site) else { continue };
            let mut edges = rewrite::applicable(isa, &tested, RewriteKind::Relax, tested.features);
            let Some(grown) = edges.find_map(|edge| rewrite::apply(isa, edge, instruction, self.symbols)) else {
                continue;
            };
            let store = &mut self.object.store;
            let mut all: Vec<Instruction> = instructions.clone().map(|index| store.get(index)).collect();
            let (place, count) = (index - instructions.start, grown.len() as u32);
            all.splice(place as usize..=place as usize, grown);
            let kept = store.keep(&all);
            let to = kept.start + place..kept.start + place + count;
            self.outcome.relaxations.push(Relaxation {
                statement,
                ordinal,
                from: index,
                to,
                cause,
                is_exchange: false,
            });
            self.object.sections[section].patches[patch].subject = Subject::Code { instructions: kept, ordinal };
            return Some(all.iter().map(|instruction| instruction.size(isa)).sum());
        }
        None
    }
}
