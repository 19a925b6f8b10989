//! An assembled source, kept so that any of its lines can be listed or explained later.

mod listed;
mod listing;
mod reading;
mod replay;
mod steps;

use crate::assemble::{Lines, Object, Problem, StatementKind};
use crate::layout::{Against, Outcome, Resolver};
use crate::parse::{Definition, Scanner, Span, Symbols};
use crate::select::Selector;
use crate::{Isa, State, limits};
use asmlens_report::{self as report, Bytes, Detail, Integer, Link, Report};
use std::cell::OnceCell;
use std::rc::Rc;

pub struct Program {
    pub isa: &'static Isa,
    pub object: Object,
    pub symbols: Symbols,
    pub outcome: Outcome,
    /// The state that the source starts in.
    pub state: State,
    link: Option<Rc<Link>>,
    scanner: Scanner,
    selector: Selector,
    lines: OnceCell<Lines>,
    /// What was wrong with the request, if it could not be carried out at all.
    refusal: Option<String>,
}

impl Program {
    fn report_late_problems(&mut self) {
        for failed in std::mem::take(&mut self.outcome.failures).into_iter().take(limits::DIAGNOSTICS) {
            let operand = self.operand_span(failed.statement, failed.credit);
            self.object.report_statement(failed.statement, |span| {
                Problem::error(operand.unwrap_or(span).fault(failed.message))
            });
        }
        self.symbols.see_all();
        for (text, span) in std::mem::take(&mut self.object.register_symbols) {
            let name = span.of(self.object.sources.text(text));
            if self.isa.word(name).is_some() && self.symbols.previous(name).is_none() {
                let message = format!(
                    "`{name}` is a register, but no register can stand here: it was read as the name of a symbol in another file"
                );
                self.object.report(text, Problem::lenient(span.fault(message)));
            }
        }
    }

    pub fn resolver(&self) -> Resolver<'_> {
        Resolver { isa: self.isa, object: &self.object, symbols: &self.symbols, link: self.link.as_deref() }
    }

    fn lines(&self) -> &Lines {
        self.lines.get_or_init(|| self.object.sources.lines())
    }

    /// The place in the source that a statement is owed to.
    fn root_of(&self, statement: usize) -> Span {
        let statement = &self.object.statements[statement];
        self.object.sources.root(statement.text, statement.span)
    }

    /// The lines' data statements, or else their instructions.
    fn statements_in(&self, lines: &std::ops::RangeInclusive<u32>, are_data: bool) -> Vec<usize> {
        let offsets = self.lines().offsets(lines);
        let is_of_kind = |index: usize| (self.object.statements[index].kind == StatementKind::Data) == are_data;
        (0..self.object.statements.len())
            .filter(|&index| is_of_kind(index) && offsets.contains(&self.root_of(index).start))
            .collect()
    }

    /// The offsets that a statement fills in its section.
    fn extent_of(&self, statement: usize) -> std::ops::Range<u32> {
        let (at, later) = (self.object.statements[statement].at, &self.object.statements[statement + 1..]);
        let section = &self.object.sections[at.section as usize];
        let next = later.iter().find(|next| next.at.section == at.section);
        section.offset_of(at)..next.map_or(section.size, |next| section.offset_of(next.at))
    }

    fn bytes_of(&self, statement: usize) -> &[u8] {
        let (extent, at) = (self.extent_of(statement), self.object.statements[statement].at);
        self.object.sections[at.section as usize]
            .bytes
            .get(extent.start as usize..extent.end as usize)
            .unwrap_or_default()
    }

    /// Of the lines up to this one: how many errors they have, lenient readings aside, and how many statements with bytes.
    pub fn tally(&self, last_line: u32) -> (usize, usize) {
        let end = self.lines().offsets(&(1..=last_line)).end;
        let statements = (0..self.object.statements.len()).take_while(|&index| self.root_of(index).start < end);
        let (problems, statements) = (&self.object.problems, statements.count());
        let foreign = problems.count_of(listed::FOREIGN_BYTES).min(statements);
        (problems.faults().filter(|fault| fault.span.start < end).count() + foreign, statements - foreign)
    }

    pub fn is_linked(&self) -> bool {
        self.link.is_some()
    }

    /// Adds a warning if an object file will lack something that the source asks for.
    pub fn warn_of_dropped_directives(&mut self) {
        if let Some(span) = self.object.first_dropped.take() {
            let message = "directives for unwinding and debugging, such as this one, are left out of the object file";
            self.object.report(0, Problem::warning(span.fault(message)));
        }
    }

    pub fn is_ok(&self) -> bool {
        self.refusal.is_none() && !self.object.problems.has_errors()
    }

    pub fn diagnostics(&self) -> Vec<report::Diagnostic> {
        let placed =
            if self.object.problems.is_empty() { Vec::new() } else { self.object.problems.placed(self.lines()) };
        self.refusal.iter().map(|message| report::Diagnostic::unplaced(message.clone(), None)).chain(placed).collect()
    }

    /// The diagnostics are given, since a caller may know better ones.
    pub fn report(&mut self, detail: Detail, diagnostics: Vec<report::Diagnostic>) -> Report {
        let instructions = (detail != Detail::Bytes).then(|| self.instructions(1..=u32::MAX, detail));
        let sections = self.object.sections.iter().map(|section| report::Section {
            name: section.name.clone(),
            address: address(section.address),
            size: section.size,
            bytes: (!section.flags.is_reserved).then(|| Bytes(section.bytes.clone())),
        });
        Report {
            ok: self.is_ok(),
            sections: sections.collect(),
            relocations: self.relocations(),
            symbols: self.symbol_table(),
            diagnostics,
            instructions,
        }
    }

    fn relocations(&self) -> Vec<report::Relocation> {
        let name_of = |section: u32| self.object.sections[section as usize].name.clone();
        let relocations = self.outcome.relocations.iter().map(|placed| report::Relocation {
            section: name_of(placed.section),
            offset: placed.offset,
            kind: self.isa.text(self.isa[placed.relocation.kind].name).to_owned(),
            symbol: match placed.relocation.against {
                Against::Symbol(id) => self.symbols.name(id).unwrap_or(".").to_owned(),
                Against::Section(section) => name_of(section),
                Against::Nothing => String::new(),
            },
            addend: Integer(placed.relocation.addend.into()),
            line: self.lines().line(self.root_of(placed.statement as usize).start),
        });
        relocations.collect()
    }

    fn symbol_table(&self) -> Vec<report::Symbol> {
        let resolver = self.resolver();
        let symbols = self.symbols.in_object_file().map(|id| (id, &self.symbols[id]));
        let listed = symbols.filter(|(_, symbol)| !symbol.is_temporary()).filter_map(|(id, symbol)| {
            let (section, value) = match (resolver.site_of(id), symbol.definition) {
                (Some(site), _) => (
                    Some(&*self.object.sections[site.section as usize].name),
                    address(resolver.address(site) | i64::from(symbol.is_odd())),
                ),
                (_, Definition::Equals(value)) => (Some("*ABS*"), Integer(resolver.sum(value).ok()?.number()?.into())),
                (_, Definition::Common { size, .. }) => (Some("*COM*"), Integer(size.into())),
                _ => (
                    None,
                    self.link
                        .as_ref()
                        .and_then(|link| link.symbols.get(self.symbols.name(id)?).copied())
                        .unwrap_or_default(),
                ),
            };
            let (name, line) = (self.symbols.name(id)?.to_owned(), self.lines().line(symbol.span?.start));
            Some(report::Symbol {
                name,
                global: symbol.is_global() || section.is_none(),
                section: section.map(str::to_owned),
                value,
                line,
            })
        });
        listed.collect()
    }
}

pub(crate) fn address(address: i64) -> Integer {
    Integer((address as u64).into())
}
