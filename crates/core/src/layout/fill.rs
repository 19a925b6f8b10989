//! Puts the gaps' bytes in among the fixed ones.

use super::Layout;
use crate::Isa;
use crate::assemble::{Problem, Space};
use crate::limits;
use crate::parse::Value;
use arrayvec::ArrayVec;
use asmlens_tables::Features;

impl Layout<'_> {
    pub(super) fn fill_gaps(&mut self) {
        for section in 0..self.object.sections.len() {
            let fixed = std::mem::take(&mut self.object.sections[section].bytes);
            let is_reserved = self.object.sections[section].flags.is_reserved;
            let mut bytes =
                Vec::with_capacity(if is_reserved { 0 } else { self.object.sections[section].size as usize });
            let (mut copied, mut total) = (0, 0);
            for index in 0..self.object.sections[section].gaps.len() {
                let gap = &self.object.sections[section].gaps[index];
                let (statement, room) = (gap.statement, gap.total - std::mem::replace(&mut total, gap.total));
                let fault = match self.measure(section, index) {
                    Err(message) => Some(message.to_owned()),
                    Ok(_) if gap.size != room => {
                        let limit = if is_reserved { limits::RESERVED_BYTES } else { limits::OUTPUT_BYTES };
                        Some(format!("this takes the output past the limit of {} MB", limit >> 20))
                    }
                    Ok(_) => None,
                };
                if !is_reserved {
                    bytes.extend(&fixed[std::mem::replace(&mut copied, gap.fixed_before as usize)..copied]);
                    let end = bytes.len() + room as usize;
                    if let Some(space) = gap.space() {
                        self.fill(space, room, statement, &mut bytes);
                    }
                    bytes.resize(end, 0);
                }
                if let Some(message) = fault {
                    self.object.report_statement(statement, |span| Problem::error(span.fault(message)));
                }
            }
            if !is_reserved {
                bytes.extend(&fixed[copied..]);
            }
            self.object.sections[section].bytes = bytes;
        }
    }

    fn fill(&self, space: Space, size: u32, statement: u32, bytes: &mut Vec<u8>) {
        match space {
            Space::Align { fill: None, .. } => {
                pad_code(self.isa, self.object.features_of(statement), size as usize, bytes)
            }
            Space::Align { fill: Some(fill), .. } | Space::Origin { fill, .. } | Space::Repeat { fill, .. } => {
                bytes.extend(integer_bytes(self.isa, fill.value, fill.size).iter().cycle().take(size as usize));
            }
            Space::Leb { value, is_signed } => {
                bytes.extend(leb128(
                    self.unlinked().sum(Value::Open(value)).map_or(0, |sum| sum.constant),
                    is_signed,
                    size,
                ));
            }
        }
    }
}

/// The fewest instructions that do nothing, and zeros for what none of them fits.
fn pad_code(isa: &Isa, features: Features, mut size: usize, bytes: &mut Vec<u8>) {
    let available =
        || isa.paddings.iter().filter(|padding| isa.holds(padding.guard, features)).map(|padding| &isa[padding.bytes]);
    let mut runs = Vec::new();
    while size > 0 {
        let longest =
            available().filter(|code| code.len() <= size).min_by_key(|code| size - code.len()).unwrap_or(&[0]);
        runs.push((longest, size / longest.len()));
        size %= longest.len();
    }
    if isa.family().pads_short_first {
        runs.reverse();
    }
    runs.into_iter().for_each(|(code, count)| bytes.extend(code.iter().cycle().take(count * code.len())));
}

#[inline]
pub fn integer_bytes(isa: &Isa, value: i64, size: u8) -> ArrayVec<u8, 8> {
    let mut bytes = ArrayVec::from(value.to_le_bytes());
    bytes.truncate(size.into());
    if isa.family().is_big_endian {
        bytes.reverse();
    }
    bytes
}

/// At least `least` bytes, so that a gap never shrinks.
pub fn leb128(mut value: i64, is_signed: bool, least: u32) -> ArrayVec<u8, 10> {
    let mut bytes = ArrayVec::new();
    loop {
        let low = value as u8 & 0x7f;
        value = if is_signed { value >> 7 } else { (value as u64 >> 7) as i64 };
        let is_last =
            value == if is_signed && low & 0x40 != 0 { -1 } else { 0 } && bytes.len() as u32 + 1 >= least.min(10);
        bytes.push(if is_last { low } else { low | 0x80 });
        if is_last {
            return bytes;
        }
    }
}
