//! What a program can be asked about a few of its lines.

use super::{Program, address};
use crate::assemble::StatementKind;
use crate::decode::{Meanings, disassemble};
use asmlens_report::{self as report, Bytes, Detail, Report};
use std::ops::RangeInclusive;

impl Program {
    pub fn instructions(&mut self, lines: RangeInclusive<u32>, detail: Detail) -> Vec<report::Instruction> {
        let mut listed = Vec::new();
        for index in self.statements_in(&lines, false) {
            let own = match self.object.statements[index].kind {
                StatementKind::Listed => self.decode_listed(index, detail),
                _ => self.replay(index, detail),
            };
            listed.extend(own.unwrap_or_default());
        }
        self.symbols.see_all();
        listed
    }

    pub fn data(&self, lines: RangeInclusive<u32>) -> Vec<report::Data> {
        let (resolver, statements) = (self.resolver(), &self.object.statements);
        let listed = self.statements_in(&lines, true).into_iter().map(|index| {
            let site = resolver.site(statements[index].at);
            let section = &self.object.sections[site.section as usize];
            let (size, bytes) =
                (self.extent_of(index).len() as u32, self.bytes_of(index).iter().take(16).copied().collect());
            let line = self.lines().line(self.root_of(index).start);
            report::Data {
                line,
                section: section.name.clone(),
                offset: site.offset,
                address: address(resolver.address(site)),
                size,
                bytes: Bytes(bytes),
            }
        });
        listed.filter(|data| data.size > 0).collect()
    }

    /// Decodes in the mode, syntax and open block that a line's first instruction has, and at its address.
    pub fn disassemble_at(&self, line: u32, bytes: &[u8], detail: Detail) -> Report {
        let (state, base) = self.setting_of(line);
        disassemble(self.isa, state.clone(), bytes, base, detail)
    }

    pub fn meaning_at(&self, line: u32, bytes: &[u8]) -> Option<String> {
        Meanings::new(self.isa).of(self.setting_of(line).0, bytes)
    }

    /// The state and the address of a line's first instruction.
    fn setting_of(&self, line: u32) -> (&crate::State, i64) {
        let statement = self.statements_in(&(line..=line), false).first().map(|&index| self.object.statements[index]);
        let state = statement.map_or(&self.state, |statement| &self.object.states[statement.state as usize]);
        (state, statement.map_or(0, |statement| self.resolver().address(self.resolver().site(statement.at))))
    }
}
