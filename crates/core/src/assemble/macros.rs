//! `.macro`, `.rept`, `.while`, `.irp` and `.irpc`.

use super::*;
use crate::limits;

const REPEATERS: [&str; 4] = [".rept", ".rep", ".irp", ".irpc"];

pub struct Macro {
    parameters: Vec<Parameter>,
    body: String,
}

#[derive(Default)]
struct Parameter {
    name: String,
    default: String,
    is_required: bool,
    takes_rest: bool,
    /// A string keeps its quotes, as in other assemblers' macros.
    is_verbatim: bool,
}

impl Assembler<'_> {
    #[inline]
    pub(super) fn macro_named(&self, name: &str) -> Option<Rc<Macro>> {
        if self.macros.is_empty() { None } else { self.macros.get(name)?.clone() }
    }

    pub(super) fn define_macro(&mut self, reader: &mut Reader) -> Done {
        let body = self.take_body(reader.text, &[".macro"], &[".endm", ".endmacro"])?;
        let (span, name) = (reader.span(), reader.name()?);
        let mut parameters = Vec::new();
        while reader.eat(b',') || !reader.is_at_end() {
            let mut parameter = Parameter { name: reader.name()?.to_owned(), ..Parameter::default() };
            match reader.eat(b':').then(|| reader.name()).transpose()? {
                Some("req") => parameter.is_required = true,
                Some("vararg") => parameter.takes_rest = true,
                Some("verbatim") => parameter.is_verbatim = true,
                Some(_) => return Err(self.current.1.fault("a parameter may be `:req`, `:vararg` or `:verbatim`")),
                None => {}
            }
            if reader.eat(b'=') {
                parameter.default = argument(reader).to_owned();
            }
            parameters.push(parameter);
        }
        if self.macro_named(name).is_some() {
            return Err(span.fault(format!("the macro `{name}` is already defined")));
        }
        self.memo.forget();
        self.macros.insert(name, Some(Rc::new(Macro { parameters, body: reader.text[body].to_owned() })));
        Ok(())
    }

    pub(super) fn forget_macro(&mut self, reader: &mut Reader) -> Done {
        let (span, name) = (reader.span(), reader.name()?);
        let purged = self.macros.get_mut(name).and_then(Option::take);
        purged.map(drop).ok_or_else(|| span.fault(format!("no macro is called `{name}`")))
    }

    pub(super) fn exit_macro(&mut self, reader: &Reader) -> Done {
        let depth = self
            .frames
            .iter()
            .rposition(|frame| frame.is_macro)
            .ok_or_else(|| reader.span().fault("this is not inside a macro"))?;
        self.conditionals.truncate(self.frames[depth].conditionals);
        self.frames.truncate(depth);
        Ok(())
    }

    pub(super) fn expand_macro(&mut self, name: &str, definition: &Macro, reader: &mut Reader) -> Done {
        let parameters = &definition.parameters;
        let mut values: Vec<(&str, &str)> =
            parameters.iter().map(|parameter| (&*parameter.name, &*parameter.default)).collect();
        let mut next = 0;
        while !reader.is_at_end() {
            let span = reader.span();
            if let [first, second, rest @ ..] = &reader.tokens[reader.at..]
                && (first.kind, second.kind) == (Kind::Name, Kind::Punctuation(b'='))
                && !rest.first().is_some_and(|third| third.is(b'='))
            {
                let named = parameters.iter().position(|parameter| parameter.name == span.of(reader.text));
                next = named.ok_or_else(|| span.fault(format!("`{name}` has no parameter of this name")))?;
                reader.at += 2;
            }
            let parameter = parameters
                .get(next)
                .ok_or_else(|| span.fault(format!("`{name}` takes only {} arguments", parameters.len())))?;
            let start = reader.at;
            let value = if parameter.takes_rest { reader.rest() } else { argument(reader) };
            let value = if parameter.is_verbatim && reader.at > start {
                reader.span_from(start).of(reader.text)
            } else {
                value
            };
            if !value.is_empty() {
                values[next].1 = value;
            }
            next += 1;
            reader.eat(b',');
        }
        if let Some((missing, _)) =
            parameters.iter().zip(&values).find(|(parameter, (_, value))| parameter.is_required && value.is_empty())
        {
            return Err(self.current.1.fault(format!("`{name}` needs a value for `{}`", missing.name)));
        }
        let mut text = String::new();
        self.substitute(&definition.body, &values, 0, &mut text)?;
        self.expansions += 1;
        self.read_next(&text, name, Origin::Macro)
    }

    pub(super) fn repeat(&mut self, reader: &mut Reader) -> Done {
        let body = self.take_body(reader.text, &REPEATERS, &[".endr"])?;
        let count = u64::try_from(reader.constant()?).map_err(|_| self.current.1.fault("the count is negative"))?;
        if reader.text[body.clone()].contains("\\+") {
            let mut text = String::new();
            (0..count).try_for_each(|index| self.substitute(&reader.text[body.clone()], &[], index, &mut text))?;
            return self.read_next(&text, ".rept", Origin::Repeat);
        }
        // The block is read where it stands, so that its lines keep their own bytes and errors.
        let bytes = (body.len() as u64).max(4).saturating_mul(count);
        // A block that the blocks round it are sure to repeat past the limit is refused now, and not once it has got there.
        let is_sure =
            |frame: &&Frame| reader.tokens[1].kind == Kind::Number && frame.conditionals == self.conditionals.len();
        let outer = self.frames.iter().rev().take_while(is_sure);
        let in_all = outer.fold(bytes, |bytes, frame| bytes.saturating_mul(frame.repeat.1 + 1));
        self.spend(if in_all > limits::EXPANDED_BYTES { in_all } else { bytes })?;
        count.checked_sub(1).map_or(Ok(()), |more| self.push_frame(self.current.0, body, more, false))
    }

    /// `.while condition` to `.endw`, which only a dialect has. The directive is read again after each turn.
    pub(super) fn repeat_while(&mut self, reader: &mut Reader) -> Done {
        let body = self.take_body(reader.text, &[".while"], &[".endw"])?;
        if self.isa.dialect(self.state.features).is_none() {
            return Err(self.current.1.fault("standard syntax has no `.while`; `.rept` repeats a block"));
        }
        let goes_on = reader.constant()? != 0;
        let Some(frame) = self.frames.last_mut().filter(|_| goes_on) else { return Ok(()) };
        frame.at = self.current.1.start as usize;
        self.spend((body.len() as u64).max(64))?;
        self.push_frame(self.current.0, body, 0, false)
    }

    /// `.irp name, values` and `.irpc name, characters`
    pub(super) fn iterate(&mut self, reader: &mut Reader, by_character: bool) -> Done {
        let body = &reader.text[self.take_body(reader.text, &REPEATERS, &[".endr"])?];
        let name = reader.name()?;
        let mut values = Vec::new();
        while reader.eat(b',') || !reader.is_at_end() {
            values.push(argument(reader));
        }
        if by_character {
            values = values.iter().flat_map(|value| value.split_inclusive(|_| true)).collect();
        }
        let mut text = String::new();
        (0..).zip(values).try_for_each(|(index, value)| self.substitute(body, &[(name, value)], index, &mut text))?;
        self.read_next(&text, if by_character { ".irpc" } else { ".irp" }, Origin::Repeat)
    }

    /// `name a, b` is `name a` and then `name b`.
    pub(super) fn each_operand(&mut self, reader: &mut Reader) -> Done {
        let name = reader.tokens[0].span.of(reader.text);
        if reader.tokens.iter().any(|token| token.is(b',')) {
            let operand = |tokens: &[Token]| Some(tokens.first()?.span.to(tokens.last()?.span).of(reader.text));
            let operands = reader.tokens[1..].split(|token| token.is(b',')).map(operand);
            let text: String = operands.map(|operand| format!("{name} {}\n", operand.unwrap_or_default())).collect();
            self.read_next(&text, name, Origin::Repeat)?;
        } else {
            reader.at = 0;
            self.instruction(reader)?;
        }
        reader.rest();
        Ok(())
    }

    /// Skips to the directive that closes the block in hand, and returns what lies between.
    fn take_body(&mut self, text: &str, openers: &[&str], closers: &[&str]) -> Result<Range<usize>, Fault> {
        let unclosed = self.current.1.fault(format!("this block has no `{}`", closers[0]));
        let Some(frame) = self.frames.last_mut() else { return Err(unclosed) };
        let (start, mut depth, mut tokens) = (frame.at, 1, Vec::new());
        while frame.at < frame.end {
            frame.at = self.scanner.statement(&text[..frame.end], frame.at, &mut tokens);
            let labels = tokens.chunks(2).take_while(|pair| pair.get(1).is_some_and(|colon| colon.is(b':'))).count();
            let Some(first) = tokens.get(2 * labels) else { continue };
            let is_among = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(first.span.of(text)));
            depth += i32::from(is_among(openers)) - i32::from(is_among(closers));
            if depth == 0 {
                return Ok(start..first.span.start as usize);
            }
        }
        Err(unclosed)
    }

    /// Appends `body` with `\name`, `\@` (the macros run so far), `\+` (the iteration) and `\()` replaced.
    fn substitute(&mut self, mut body: &str, values: &[(&str, &str)], iteration: u64, out: &mut String) -> Done {
        self.spend((body.len() as u64).max(16))?;
        while let Some((before, after)) = body.split_once('\\') {
            out.push_str(before);
            let name = &after
                [..after.find(|c: char| !(c.is_ascii_alphanumeric() || "_$.".contains(c))).unwrap_or(after.len())];
            let (value, length) = match values.iter().find(|(known, _)| *known == name) {
                Some(&(_, value)) => (value.to_owned(), name.len()),
                None if after.starts_with('@') => (self.expansions.to_string(), 1),
                None if after.starts_with('+') => (iteration.to_string(), 1),
                None if after.starts_with("()") => (String::new(), 2),
                None => ("\\".to_owned(), 0),
            };
            self.spend(value.len() as u64)?;
            out.push_str(&value);
            body = &after[length..];
        }
        out.extend([body, "\n"]);
        Ok(())
    }

    fn spend(&mut self, bytes: u64) -> Done {
        self.expanded_bytes = self.expanded_bytes.saturating_add(bytes);
        if self.expanded_bytes > if self.setup.is_trial { limits::TRIAL_BYTES } else { limits::EXPANDED_BYTES } {
            self.stop();
            return Err(self.current.1.fault(limits::too_much_text("macros and repeats")));
        }
        Ok(())
    }

    pub(super) fn read_next(&mut self, text: &str, name: &str, origin: Origin) -> Done {
        let call = self.object.sources.root(self.current.0, self.current.1);
        let number =
            self.object.sources.add(Expansion { text: Rc::new(text.to_owned()), name: name.to_owned(), origin, call });
        self.push_frame(number, 0..text.len(), 0, origin == Origin::Macro)
    }

    fn push_frame(&mut self, text: u32, range: Range<usize>, repeats: u64, is_macro: bool) -> Done {
        if self.frames.len() > limits::MACRO_DEPTH {
            self.stop();
            return Err(self.current.1.fault(limits::macros_too_deep()));
        }
        let conditionals = self.conditionals.len();
        self.frames.push(Frame {
            text,
            at: range.start,
            end: range.end,
            repeat: (range.start, repeats),
            conditionals,
            is_macro,
        });
        Ok(())
    }
}

/// One argument: up to a comma, or to a space that is not beside an operator or inside brackets.
fn argument<'a>(reader: &mut Reader<'a>) -> &'a str {
    let is_operator = |token: Token| matches!(token.kind, Kind::Punctuation(byte) if b"+-*/|&^<>=!~".contains(&byte));
    let (start, mut depth, mut previous) = (reader.at, 0, None::<Token>);
    while let Some(token) = reader.peek() {
        let stands_apart = previous.is_some_and(|previous| {
            previous.span.end < token.span.start && !is_operator(previous) && !is_operator(token)
        });
        if depth <= 0 && (token.is(b',') || stands_apart) {
            break;
        }
        depth += i32::from(token.is(b'(')) - i32::from(token.is(b')'));
        (previous, reader.at) = (Some(token), reader.at + 1);
    }
    match &reader.tokens[start..reader.at] {
        [] => "",
        [only] if only.kind == Kind::String => &reader.text[only.span.start as usize + 1..only.span.end as usize - 1],
        _ => reader.span_from(start).of(reader.text),
    }
}
