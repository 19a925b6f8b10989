//! `;` parts statements in llvm-mc, and starts a comment in most other assemblers. The source has to show which it means.

use super::*;

impl Assembler<'_> {
    /// Weighs a statement that follows a `;`. True if it is prose, so that the source must be read again.
    pub(super) fn is_comment(
        &mut self,
        text: &str,
        start: usize,
        tokens: &[Token],
        has_failed: bool,
        symbols: &mut Symbols,
    ) -> bool {
        let before = text[..start].trim_end_matches(';');
        let stands_apart = before.is_empty() || before.ends_with(char::is_whitespace);
        let is_first = !self.line_has_separator;
        self.line_has_separator = true;
        let input = Input { text, tokens, state: &self.state, here: self.here() };
        if has_failed {
            return is_first && (stands_apart || !self.selector.knows(input, symbols));
        }
        if is_first && stands_apart && !self.is_skipping() {
            let (mark, span) = (self.scanner.comments()[0], Span { start: before.len() as u32, end: start as u32 });
            let statement = tokens[0].span.to(tokens[tokens.len() - 1].span).of(text);
            let message =
                format!("`{statement}` was assembled, for `;` parts statements here; a comment starts with `{mark}`");
            let mut problem = Problem::warning(span.fault(message));
            problem.repairs.push(Repair::replace(span, mark.to_owned()));
            self.report(problem);
        }
        false
    }

    /// Says that a `;` in `tail`, which follows a statement, was taken for a comment.
    pub(super) fn note_comment(&mut self, text: &str, tail: Range<usize>, symbols: &mut Symbols) {
        let comment = text[tail.clone()].trim_start();
        if !comment.starts_with(';') {
            return;
        }
        let (start, after) = (tail.end - comment.len(), tail.end - comment.trim_start_matches(';').len());
        let (mark, span) = (self.scanner.comments()[0], Span { start: start as u32, end: after as u32 });
        let mut tokens = Vec::new();
        self.scanner.statement(&text[..tail.end], after, &mut tokens);
        let input = Input { text, tokens: &tokens, state: &self.state, here: self.here() };
        let mut problem = if !tokens.is_empty() && self.selector.select(input, symbols).is_ok() {
            Problem::lenient(
                span.fault("what follows could be an instruction, but was read as a comment, as after each other `;`"),
            )
        } else {
            let message = format!("`;` was read as the start of a comment throughout; the standard mark is `{mark}`");
            Problem { severity: Severity::Warning, ..Problem::habit("semicolon", span.fault(message)) }
        };
        problem.repairs.push(Repair::replace(span, mark.to_owned()));
        self.report(problem);
    }
}
