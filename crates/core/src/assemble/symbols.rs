//! Directives that define symbols or say what they are.

use super::data::optional_constant;
use super::directives::each_item;
use super::*;
use crate::parse::{Binding, Symbol, SymbolId, SymbolKind, Value};

impl Assembler<'_> {
    pub(super) fn define(&mut self, id: SymbolId, definition: Definition, span: Span, symbols: &mut Symbols) -> Done {
        if symbols[id].definition != Definition::Undefined {
            return Err(span.fault(format!("`{}` is already defined", symbols.name(id).unwrap_or_default())));
        }
        symbols.define(id, definition);
        symbols[id].span = Some(self.object.sources.root(self.current.0, span));
        symbols[id].is_in_odd_code = self.isa.has_odd_functions(self.state.features);
        Ok(())
    }

    fn symbol(&self, reader: &mut Reader) -> Result<SymbolId, Fault> {
        let (span, name) = (self.object.sources.root(self.current.0, reader.span()), reader.name()?);
        let id = reader.symbols.named(name);
        reader.symbols[id].span.get_or_insert(span);
        Ok(id)
    }

    /// `name = value`, or `name, value` after a directive.
    pub(super) fn assignment(&mut self, reader: &mut Reader, separator: u8, may_replace: bool) -> Done {
        let (span, name) = (reader.span(), reader.name()?);
        reader.expect(separator)?;
        if name == "." {
            return self.origin(reader).and_then(|()| reader.expect_end());
        }
        let value = reader.value()?;
        reader.expect_end()?;
        let symbols = &mut *reader.symbols;
        let earlier = symbols.named(name);
        let is_replaced = may_replace && matches!(symbols[earlier].definition, Definition::Equals(_));
        let id = if is_replaced { symbols.next(name) } else { earlier };
        symbols[id].binding = symbols[earlier].binding;
        self.define(id, Definition::Equals(value), span, symbols)
    }

    pub(super) fn each_symbol(&mut self, reader: &mut Reader, mark: fn(&mut Symbol)) -> Done {
        each_item(reader, |reader| self.symbol(reader).map(|id| mark(&mut reader.symbols[id])))
    }

    pub(super) fn symbol_type(&mut self, reader: &mut Reader) -> Done {
        let id = self.symbol(reader)?;
        reader.eat(b',');
        let _marked = reader.eat(b'@') || reader.eat(b'%') || reader.eat(b'#');
        let span = reader.span();
        reader.symbols[id].kind = match reader.name()? {
            "function" | "STT_FUNC" => SymbolKind::Function,
            "gnu_indirect_function" | "STT_GNU_IFUNC" => SymbolKind::IndirectFunction,
            "object" | "STT_OBJECT" | "common" | "STT_COMMON" | "gnu_unique_object" => SymbolKind::Object,
            "tls_object" | "STT_TLS" => SymbolKind::ThreadLocal,
            "notype" | "STT_NOTYPE" => SymbolKind::Plain,
            _ => return Err(span.fault("a symbol's type is `function`, `object`, `tls_object` or `notype`")),
        };
        Ok(())
    }

    pub(super) fn symbol_size(&mut self, reader: &mut Reader) -> Done {
        let id = self.symbol(reader)?;
        reader.expect(b',')?;
        reader.symbols[id].size = Some(reader.value()?);
        Ok(())
    }

    /// `.comm name, size, alignment`. A local one is simply space in `.bss`.
    pub(super) fn common(&mut self, reader: &mut Reader, is_local: bool) -> Done {
        let (span, id) = (reader.span(), self.symbol(reader)?);
        reader.expect(b',')?;
        let (size, alignment) = (reader.constant()?, optional_constant(reader)?.unwrap_or(1).max(1) as u64);
        if size < 0 || !alignment.is_power_of_two() || alignment > 1 << 31 {
            return Err(self.current.1.fault("this takes a size, and an alignment that is a power of two"));
        }
        let symbols = &mut *reader.symbols;
        (symbols[id].kind, symbols[id].size) = (SymbolKind::Object, Some(Value::Known(size)));
        if !is_local && symbols[id].binding != Binding::Local {
            symbols[id].binding = Binding::Global;
            return self.define(
                id,
                Definition::Common { size: size as u64, alignment: alignment as u32 },
                span,
                symbols,
            );
        }
        let (outer, zero) = (self.section, Fill { value: 0, size: 1 });
        self.enter_section(".bss");
        self.align(alignment, Some(zero), u64::MAX, symbols);
        let done = self
            .define(id, Definition::Label(self.here()), span, symbols)
            .and_then(|()| self.repeated(Value::Known(size), zero, symbols));
        self.section = outer;
        done
    }

    /// `name .req register`
    pub(super) fn register_alias(&mut self, reader: &mut Reader) -> Done {
        let name = reader.name()?;
        reader.at += 1;
        let (span, register) = (reader.span(), reader.name()?);
        let word = reader.word(register).filter(|&word| self.isa[word].is_register);
        let word = word.ok_or_else(|| span.fault(format!("`{register}` is no register")))?;
        self.memo.forget();
        reader.symbols.set_register_alias(name, Some(word));
        reader.expect_end()
    }

    pub(super) fn forget_register_alias(&mut self, reader: &mut Reader) -> Done {
        self.memo.forget();
        reader.name().map(|name| reader.symbols.set_register_alias(name, None))
    }
}
