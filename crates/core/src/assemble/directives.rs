//! Which directive does what: the family's own first, then the engine's.

use super::*;
use crate::explain::words;
use crate::hooks::Hook;
use crate::parse::{Binding, Visibility};
use asmlens_tables::{Action, Directive};

type Handler = fn(&mut Assembler, &mut Reader) -> Done;

/// The family's own directives of a name, and the engine's.
pub type Meaning = (Rc<[&'static Directive]>, Option<Handler>);

/// Each with its names. Conditionals are apart, as they are read even in text that is being skipped.
const BUILT_IN: &[(&[&str], Handler)] = &[
    (&[".long", ".int", ".4byte", ".dc.l"], |own, reader| own.integers(reader, 4)),
    (&[".byte", ".dc.b"], |own, reader| own.integers(reader, 1)),
    (&[".short", ".hword", ".2byte", ".value", ".dc", ".dc.w"], |own, reader| own.integers(reader, 2)),
    (&[".quad", ".8byte"], |own, reader| own.integers(reader, 8)),
    (&[".loc", ".cfi_startproc"], |own, reader| {
        own.object.first_dropped.get_or_insert(own.object.sources.root(own.current.0, own.current.1));
        own.ignore(reader)
    }),
    (&[".file", ".ident", ".addrsig", ".addrsig_sym", ".cg_profile", ".extern", ".print"], |own, reader| {
        own.ignore(reader)
    }),
    (&[".p2align"], |own, reader| own.alignment(reader, true, 1)),
    (&[".balign", ".align"], |own, reader| own.alignment(reader, false, 1)),
    (&[".globl", ".global"], |own, reader| own.each_symbol(reader, |symbol| symbol.binding = Binding::Global)),
    (&[".type"], |own, reader| own.symbol_type(reader)),
    (&[".size"], |own, reader| own.symbol_size(reader)),
    (&[".ascii"], |own, reader| own.strings(reader, false)),
    (&[".asciz", ".string"], |own, reader| own.strings(reader, true)),
    (&[".section"], |own, reader| own.section_directive(reader)),
    (&[".text"], |own, reader| own.named_section(".text", reader)),
    (&[".data"], |own, reader| own.named_section(".data", reader)),
    (&[".bss"], |own, reader| own.named_section(".bss", reader)),
    (&[".rodata"], |own, reader| own.named_section(".rodata", reader)),
    (&[".pushsection"], |own, reader| own.push_section(reader)),
    (&[".popsection"], |own, reader| own.pop_section(reader)),
    (&[".previous"], |own, _| own.previous_section()),
    (&[".float", ".single", ".dc.s"], |own, reader| own.floats(reader, 4)),
    (&[".double", ".dc.d"], |own, reader| own.floats(reader, 8)),
    (&[".uleb128"], |own, reader| own.leb128(reader, false)),
    (&[".sleb128"], |own, reader| own.leb128(reader, true)),
    (&[".zero", ".space", ".skip"], |own, reader| own.space(reader)),
    (&[".ds.b", ".dcb.b"], |own, reader| own.units(reader, 1)),
    (&[".ds", ".ds.w", ".dcb", ".dcb.w"], |own, reader| own.units(reader, 2)),
    (&[".ds.l", ".dcb.l"], |own, reader| own.units(reader, 4)),
    (&[".fill"], |own, reader| own.fill(reader)),
    (&[".org"], |own, reader| own.origin(reader)),
    (&[".origin"], |own, reader| own.first_address(reader)),
    (&[".p2alignw"], |own, reader| own.alignment(reader, true, 2)),
    (&[".p2alignl"], |own, reader| own.alignment(reader, true, 4)),
    (&[".balignw"], |own, reader| own.alignment(reader, false, 2)),
    (&[".balignl"], |own, reader| own.alignment(reader, false, 4)),
    (&[".set", ".equ"], |own, reader| own.assignment(reader, b',', true)),
    (&[".equiv"], |own, reader| own.assignment(reader, b',', false)),
    (&[".weak"], |own, reader| own.each_symbol(reader, |symbol| symbol.binding = Binding::Weak)),
    (&[".local"], |own, reader| own.each_symbol(reader, |symbol| symbol.binding = Binding::Local)),
    (&[".hidden"], |own, reader| own.each_symbol(reader, |symbol| symbol.visibility = Visibility::Hidden)),
    (&[".protected"], |own, reader| own.each_symbol(reader, |symbol| symbol.visibility = Visibility::Protected)),
    (&[".internal"], |own, reader| own.each_symbol(reader, |symbol| symbol.visibility = Visibility::Internal)),
    (&[".comm", ".common"], |own, reader| own.common(reader, false)),
    (&[".lcomm"], |own, reader| own.common(reader, true)),
    (&[".unreq"], |own, reader| own.forget_register_alias(reader)),
    (&[".reloc"], |own, reader| own.relocation(reader)),
    (&[".macro"], |own, reader| own.define_macro(reader)),
    (&[".purgem"], |own, reader| own.forget_macro(reader)),
    (&[".exitm"], |own, reader| own.exit_macro(reader)),
    (&[".rept", ".rep"], |own, reader| own.repeat(reader)),
    (&[".while"], |own, reader| own.repeat_while(reader)),
    (&[".irp"], |own, reader| own.iterate(reader, false)),
    (&[".irpc"], |own, reader| own.iterate(reader, true)),
    (&[".endm", ".endmacro", ".endr", ".endw"], |own, _| {
        Err(own.current.1.fault("this closes no macro or repeated block"))
    }),
    (&[".ltorg", ".pool"], |own, reader| {
        own.flush_pool(reader.symbols);
        Ok(())
    }),
    (&[".error", ".err"], |own, reader| Err(own.message(reader)?)),
    (&[".warning"], |own, reader| own.message(reader).map(|fault| own.report(Problem::warning(fault)))),
    (&[".include"], |own, reader| own.include(reader)),
    (&[".incbin"], |own, reader| own.include_bytes(reader)),
    (&[".end"], |own, reader| {
        own.stop();
        own.ignore(reader)
    }),
];

impl Assembler<'_> {
    /// False if there is no such directive, for it may yet be an instruction.
    pub(super) fn directive(&mut self, name: &str, reader: &mut Reader) -> Result<bool, Fault> {
        let isa = self.isa;
        reader.at = 1;
        if name.starts_with(".cfi_") && name != ".cfi_startproc" {
            return Ok(true);
        }
        let meaning = || {
            let own = isa.directives.iter().filter(|own| isa.text(own.name).eq_ignore_ascii_case(name));
            (own.collect(), built_in(name))
        };
        let (own, handler) = self.directives.get_or_insert_with(name, meaning).clone();
        if !own.is_empty() {
            self.family_directive(&own, reader)?;
        } else if let Some(handle) = handler {
            handle(self, reader)?;
        } else {
            reader.at = 0;
            return Ok(false);
        }
        reader.expect_end().map(|()| true)
    }

    fn family_directive(&mut self, directives: &[&Directive], reader: &mut Reader) -> Done {
        let isa = self.isa;
        let argument_of = |directive: &&Directive| directive.argument.map(|text| isa.text(text));
        let written =
            reader.tokens.get(1..).and_then(|rest| Some(rest.first()?.span.to(rest.last()?.span))).unwrap_or_default();
        let is_written = |known: &&str| known.eq_ignore_ascii_case(written.of(reader.text).trim_matches('"'));
        let argument = directives.iter().filter_map(argument_of).find(is_written);
        let mut chosen = directives.iter().filter(|directive| argument_of(directive) == argument).peekable();
        if chosen.peek().is_none() {
            let mut known: Vec<&str> = directives.iter().filter_map(argument_of).collect();
            known.dedup();
            return Err(self.current.1.fault(format!(
                "`{}` takes one of: {}",
                isa.text(directives[0].name),
                known.join(", ")
            )));
        }
        if argument.is_some() {
            reader.rest();
        }
        chosen.try_for_each(|directive| self.act(directive.action, reader))
    }

    fn act(&mut self, action: Action, reader: &mut Reader) -> Done {
        let (isa, span) = (self.isa, self.current.1);
        let features = &mut self.state.features;
        match action {
            Action::Ignore => return self.ignore(reader),
            Action::Same { name } => {
                return built_in(isa.text(name)).ok_or_else(|| span.fault("this stands for no directive"))?(
                    self, reader,
                );
            }
            Action::Change { change } => *features = isa.changed(*features, &isa[change]),
            Action::PushFeatures => self.saved_features.push(*features),
            Action::PopFeatures => {
                *features = self.saved_features.pop().ok_or_else(|| span.fault("nothing has been pushed"))?
            }
            Action::Align { guard, .. } if !isa.holds(guard, *features) => {}
            Action::Align { bytes, .. } => {
                self.align(bytes.max(1).into(), Some(Fill { value: 0, size: 1 }), u64::MAX, reader.symbols)
            }
            Action::Require { guard } if isa[guard].holds(*features) => {}
            Action::Require { guard } => {
                return Err(span.fault(format!("this directive {}", words::guard(isa, guard, *features))));
            }
            Action::Lenient { reason } => self.report(Problem::lenient(span.fault(isa.text(reason)))),
            Action::EachOperand => return self.each_operand(reader),
            Action::MarkFunction => self.next_label_is_function = true,
            Action::ReadFeatures { hook } => {
                let changes = if let Hook::Features(read) = isa.hook(hook) { read(reader.rest()) } else { Vec::new() };
                for change in changes {
                    let unknown =
                        || span.fault(format!("`{}` is not known here", change.trim_start_matches(['+', '-'])));
                    *features = isa
                        .with_feature(*features, change.trim_end_matches('?'))
                        .or(change.ends_with('?').then_some(*features))
                        .ok_or_else(unknown)?;
                }
            }
        }
        Ok(())
    }

    fn ignore(&mut self, reader: &mut Reader) -> Done {
        reader.rest();
        Ok(())
    }

    fn message(&self, reader: &mut Reader) -> Result<Fault, Fault> {
        let mut message = Vec::new();
        if !reader.is_at_end() {
            reader.string(|byte| message.push(byte))?;
        }
        let message = String::from_utf8_lossy(&message).into_owned();
        Ok(self.current.1.fault(if message.is_empty() {
            "the source asks for this message".to_owned()
        } else {
            message
        }))
    }
}

/// The engine's and the family's, conditionals aside.
pub fn directive_names(isa: &Isa) -> impl Iterator<Item = &'static str> {
    let built_in = BUILT_IN.iter().flat_map(|(names, _)| names.iter().copied());
    built_in.chain(isa.directives.iter().map(|own| isa.text(own.name)))
}

fn built_in(name: &str) -> Option<Handler> {
    BUILT_IN
        .iter()
        .find(|(names, _)| names.iter().any(|known| known.eq_ignore_ascii_case(name)))
        .map(|&(_, handler)| handler)
}

/// Reads items between commas. There may be none.
pub(super) fn each_item(reader: &mut Reader, mut item: impl FnMut(&mut Reader) -> Done) -> Done {
    if !reader.is_at_end() {
        item(reader)?;
        while reader.eat(b',') {
            item(reader)?;
        }
    }
    Ok(())
}
