//! `.if` and its kin.

use super::*;

pub struct Conditional {
    pub text: u32,
    pub span: Span,
    is_active: bool,
    /// No later branch may be taken: one has been, or the whole conditional is in skipped text.
    is_settled: bool,
    has_else: bool,
}

type Test = fn(&mut Reader) -> Result<bool, Fault>;

/// Each with the outcome that it asks for.
const TESTS: [(&str, Test, bool); 16] = [
    (".if", is_nonzero, true),
    (".ifne", is_nonzero, true),
    (".ifeq", is_nonzero, false),
    (".iflt", is_negative, true),
    (".ifge", is_negative, false),
    (".ifgt", is_positive, true),
    (".ifle", is_positive, false),
    (".ifdef", is_defined, true),
    (".ifndef", is_defined, false),
    (".ifnotdef", is_defined, false),
    (".ifb", is_blank, true),
    (".ifnb", is_blank, false),
    (".ifc", are_alike, true),
    (".ifnc", are_alike, false),
    (".ifeqs", are_alike, true),
    (".ifnes", are_alike, false),
];

impl Assembler<'_> {
    #[inline]
    pub(super) fn is_skipping(&self) -> bool {
        self.conditionals.last().is_some_and(|conditional| !conditional.is_active)
    }

    /// False if the directive is no conditional.
    pub(super) fn conditional(&mut self, name: &str, reader: &mut Reader) -> Result<bool, Fault> {
        if !name.as_bytes().get(1).is_some_and(|letter| b"ieIE".contains(letter)) {
            return Ok(false);
        }
        let is = |known: &str| known.eq_ignore_ascii_case(name);
        let (text, span) = self.current;
        let (test, wanted): (Test, bool) = if let Some(&(_, test, wanted)) = TESTS.iter().find(|(known, ..)| is(known))
        {
            self.conditionals.push(Conditional {
                text,
                span,
                is_active: false,
                is_settled: self.is_skipping(),
                has_else: false,
            });
            (test, wanted)
        } else if is(".elseif") {
            (is_nonzero, true)
        } else if is(".else") {
            (is_blank, true)
        } else if is(".endif") {
            return self.conditionals.pop().map(|_| true).ok_or_else(|| span.fault("no `.if` comes before this"));
        } else {
            return Ok(false);
        };
        let open = self.conditionals.last_mut().filter(|open| !open.has_else);
        let open = open.ok_or_else(|| span.fault("no `.if` or `.elseif` comes before this"))?;
        (open.is_active, open.has_else, reader.at) = (false, is(".else"), 1);
        // If the test is at fault, no branch is taken.
        if !std::mem::replace(&mut open.is_settled, true) {
            open.is_active = test(reader)? == wanted;
            open.is_settled = open.is_active;
            reader.expect_end()?;
        }
        Ok(true)
    }
}

fn is_nonzero(reader: &mut Reader) -> Result<bool, Fault> {
    Ok(reader.constant()? != 0)
}

fn is_negative(reader: &mut Reader) -> Result<bool, Fault> {
    Ok(reader.constant()? < 0)
}

fn is_positive(reader: &mut Reader) -> Result<bool, Fault> {
    Ok(reader.constant()? > 0)
}

fn is_defined(reader: &mut Reader) -> Result<bool, Fault> {
    reader.name().map(|name| reader.symbols.previous(name).is_some())
}

fn is_blank(reader: &mut Reader) -> Result<bool, Fault> {
    Ok(reader.is_at_end() || reader.rest().is_empty())
}

fn are_alike(reader: &mut Reader) -> Result<bool, Fault> {
    let start = reader.at;
    reader.at += reader.tokens[start..].iter().take_while(|token| !token.is(b',')).count();
    let first = if reader.at == start { "" } else { reader.span_from(start).of(reader.text) };
    reader.expect(b',').map(|()| first == reader.rest())
}
