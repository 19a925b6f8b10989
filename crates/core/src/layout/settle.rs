//! Writes each patch's final bytes, and collects what is left for the linker.

use super::resolve::{Opening, Resolution, Resolver, Site, Trouble};
use super::{Against, Failed, Layout, PatchId, Unresolved, integer_bytes};
use crate::assemble::{Blank, Patched, Problem, Request, Stored};
use crate::explain::words;
use crate::instruction::{Field, Instruction};
use crate::parse::{Binding, Definition, Pending, Span};
use crate::select::classes::{Coder, fits_either_way};
use crate::select::rewrite;
use asmlens_tables::{Features, Fixup, Guard, Resolve, RewriteKind};

/// The story of one open field.
#[derive(Clone, Copy)]
pub struct Settled {
    pub field: usize,
    pub opening: Option<Opening>,
    pub resolution: Resolution,
    pub trouble: Option<Trouble>,
}

impl Resolver<'_> {
    /// Gives an open field its final value, in a copy of the stored instruction.
    #[inline]
    pub fn settle(&self, stored: Stored, blank: &Blank, site: Site, instruction: &mut Instruction) -> Settled {
        let mut settled =
            Settled { field: blank.field, opening: None, resolution: Resolution::default(), trouble: None };
        let value = stored.opening(blank, site).and_then(|opening| {
            settled.opening = Some(opening);
            settled.resolution = self.resolve(opening)?;
            self.stored(blank.class, opening, &settled.resolution, instruction)
        });
        instruction.settle(self.isa, blank.field, value.unwrap_or(0));
        settled.trouble = value.err();
        settled
    }

    /// The features of the code that a linked branch reaches, and whether those are another instruction set's.
    fn destination(&self, stored: Stored, site: Site) -> Option<(Features, bool)> {
        let odd = self.isa[self.isa.family().odd_functions.filter(|_| self.link.is_some())?];
        let mut openings = stored.pattern.blanks.iter().flat_map(|blank| stored.opening(blank, site));
        let opening = openings.find(|opening| opening.fixup.is_branch)?;
        let worked = self.resolve(opening).ok().filter(|resolution| resolution.relocation.is_some())?.worked?;
        let is_odd = worked.is_odd_code?;
        let change = if is_odd { odd } else { Guard { on: odd.off, off: odd.on } };
        Some((self.isa.changed(opening.features, &change), is_odd != odd.holds(opening.features)))
    }
}

impl Layout<'_> {
    fn resolver(&self) -> Resolver<'_> {
        Resolver { link: self.link, ..self.unlinked() }
    }

    pub(super) fn settle_patches(&mut self) {
        let mut instruction = Instruction::default();
        for section in 0..self.object.sections.len() {
            for index in 0..self.object.sections[section].patches.len() {
                let patch = &self.object.sections[section].patches[index];
                let (statement, mut site) = (patch.statement, self.resolver().site(patch.at));
                match patch.subject {
                    Patched::Datum { size, pending, span } => self.settle_datum(site, size, pending, span, statement),
                    Patched::Relocation(ref request) => self.add_relocation(site, **request, statement),
                    Patched::Code { ref instructions, .. } => {
                        for place in 0..instructions.len() as u32 {
                            let stored = self.exchange((section, index), place, site);
                            site.offset += self.settle_instruction(stored, site, statement, &mut instruction);
                        }
                    }
                }
            }
        }
    }

    /// Turns a call into the one that reaches its target's instruction set, as a linker does.
    /// Either way, returns the index in the store of the instruction that is at this place in the patch.
    fn exchange(&mut self, patch: PatchId, place: u32, site: Site) -> u32 {
        let (isa, index) = (self.isa, self.instructions_of(patch).start + place);
        let stored = self.object.store.get(index);
        let Some((features, is_foreign)) = self.resolver().destination(stored, site) else { return index };
        let instruction = stored.instruction();
        let exchanged = rewrite::applicable(isa, &instruction, RewriteKind::Exchange, features)
            .find_map(|edge| rewrite::apply(isa, edge, &instruction, self.symbols));
        if let Some([exchanged, ..]) = exchanged.as_deref() {
            let cause = Trouble::Other("the function is in the other instruction set");
            self.rewrite(patch, index, std::slice::from_ref(exchanged), cause, RewriteKind::Exchange);
        } else if is_foreign
            && !isa[isa[instruction.form()].rewrites].iter().any(|edge| edge.kind == RewriteKind::Exchange)
        {
            let message =
                "this branch cannot reach another instruction set: that takes a veneer, which only a real linker adds";
            let statement = self.object.sections[patch.0].patches[patch.1].statement;
            self.outcome.failures.push(Failed { statement, credit: 0, message: message.to_owned() });
        }
        self.instructions_of(patch).start + place
    }

    /// Returns its size. `instruction` is only memory to work in.
    fn settle_instruction(&mut self, index: u32, site: Site, statement: u32, instruction: &mut Instruction) -> u32 {
        self.object.store.get(index).load(instruction);
        for blank in 0..self.object.store.get(index).pattern.blanks.len() {
            let stored = self.object.store.get(index);
            let settled = self.resolver().settle(stored, &stored.pattern.blanks[blank], site, instruction);
            if let Some(trouble) = settled.trouble {
                let Field { class, pending, credit, .. } = instruction.fields[settled.field];
                let message = words::trouble(self.isa, trouble, class, pending, instruction.features, self.symbols);
                self.outcome.failures.push(Failed { statement, credit, message });
            } else if let Some(opening) = settled.opening.filter(|_| settled.resolution.relocation.is_some()) {
                self.leave_to_linker(opening, settled.resolution, statement);
            }
        }
        let code = self.object.store.get(index).pattern.stencil.filled(self.isa, instruction);
        self.write(site, &code);
        code.len() as u32
    }

    fn settle_datum(&mut self, site: Site, size: u8, pending: Pending, span: Span, statement: u32) {
        /// For a family that declares nothing of its data: it has a value, or it is an error.
        static PLAIN: std::sync::LazyLock<Fixup> = std::sync::LazyLock::new(Fixup::default);
        let (isa, resolver, features) = (self.isa, self.resolver(), self.object.features_of(statement));
        let coder =
            isa.data.iter().find(|datum| datum.size == size).map(|datum| Coder::new(isa, datum.class, features));
        let fixup =
            coder.and_then(|coder| coder.fixup(pending.operator)).or(pending.operator.is_none().then_some(&*PLAIN));
        let settled = fixup
            .ok_or(Trouble::Other("this relocation operator cannot be used for data of this size"))
            .and_then(|fixup| {
                let opening = Opening { site, size: size.into(), field_offset: 0, features, fixup, pending };
                let resolution = resolver.resolve(opening)?;
                let value = match coder {
                    Some(coder) => resolver.stored(coder.id, opening, &resolution, &Instruction::default())?,
                    None => resolution.worked.map_or(0, |worked| worked.value()),
                };
                if fits_either_way(value, 8 * size) {
                    Ok((opening, resolution, value))
                } else {
                    Err(Trouble::Range(value))
                }
            });
        match settled {
            Ok((opening, resolution, value)) => {
                self.write(site, &integer_bytes(isa, value, size));
                self.leave_to_linker(opening, resolution, statement);
            }
            Err(trouble) => {
                let message =
                    words::trouble(isa, trouble, coder.map(|coder| coder.id), Some(pending), features, self.symbols);
                self.object
                    .report(self.object.statements[statement as usize].text, Problem::error(span.fault(message)));
            }
        }
    }

    fn add_relocation(&mut self, here: Site, Request { kind, place, target }: Request, statement: u32) {
        let resolver = self.resolver();
        let placed = resolver.sum(place).ok().zip(resolver.sum(target).ok()).and_then(|(place, target)| {
            let site = place.plus.map_or(Some(Site { offset: 0, ..here }), |symbol| resolver.site_of(symbol))?;
            let relocation = resolver.relocation(kind, &Fixup::default(), target.plus, target.constant);
            Some(Unresolved {
                relocation,
                section: site.section,
                offset: site.offset.checked_add_signed(place.constant.try_into().ok()?)?,
                statement,
            })
        });
        match placed {
            Some(placed) => {
                self.mark_needed(placed.relocation.against, statement);
                self.outcome.relocations.push(placed);
            }
            None => self.object.report_statement(statement, |span| {
                Problem::error(span.fault("this takes a place in a section, a type and a symbol"))
            }),
        }
    }

    fn leave_to_linker(&mut self, opening: Opening, resolution: Resolution, statement: u32) {
        for relocation in [resolution.relocation, resolution.subtracted].into_iter().flatten() {
            self.mark_needed(relocation.against, statement);
            if let (Against::Symbol(id), true) = (relocation.against, opening.fixup.is_thread_local) {
                self.symbols[id].kind = crate::parse::SymbolKind::ThreadLocal;
            }
        }
        if resolution.worked.is_some() || resolution.relocation.is_none() {
            return;
        }
        let (section, offset) = (opening.site.section, opening.site.offset + opening.field_offset);
        let relocations = [resolution.relocation, resolution.subtracted].into_iter().flatten();
        self.outcome.relocations.extend(relocations.map(|relocation| Unresolved {
            relocation,
            section,
            offset,
            statement,
        }));
        if self.link.is_some() {
            let why = if opening.fixup.resolve == Resolve::Never {
                "it needs a table that only a real linker builds"
            } else {
                "no address was given for its symbol"
            };
            let message = format!("`{}` stays a relocation: {why}", opening.pending.spell(self.isa, self.symbols));
            self.object.report_statement(statement, |span| Problem::note(span.fault(message)));
        }
    }

    fn mark_needed(&mut self, against: Against, statement: u32) {
        let Against::Symbol(id) = against else { return };
        let features = self.object.features_of(statement);
        let statement = &self.object.statements[statement as usize];
        let (symbol, span) = (&mut self.symbols[id], self.object.sources.root(statement.text, statement.span));
        symbol.span.get_or_insert(span);
        if !std::mem::replace(&mut symbol.is_needed, true)
            && let (symbol, Some(name)) = (&self.symbols[id], self.symbols.name(id))
            && symbol.definition == Definition::Undefined
        {
            let though = match self.isa.dialect(features).and_then(|dialect| dialect.importer) {
                _ if symbol.is_temporary() => "though its name says that it is this file's own".to_owned(),
                Some(importer) if symbol.binding == Binding::Unstated => format!("nor named by `{importer}`"),
                _ => return,
            };
            let message = format!("`{name}` is never defined, {though}; it was left to the linker");
            self.object.report(0, Problem::lenient(span.fault(message)));
        }
    }

    fn write(&mut self, site: Site, bytes: &[u8]) {
        let start = site.offset as usize;
        if let Some(room) = self.object.sections[site.section as usize].bytes.get_mut(start..start + bytes.len()) {
            room.copy_from_slice(bytes);
        }
    }
}
