//! The way from a place in edited text back to the place in the source.

use crate::parse::Span;
use std::collections::BinaryHeap;

/// For each pass, its edits in order: where the new text stands, and where the old text stood.
#[derive(Default)]
pub struct Trail(Vec<Vec<(Span, Span)>>);

impl Trail {
    pub(super) fn apply(&mut self, text: &str, edits: &[(Span, String)]) -> String {
        // A heap sorts in a tenth of the code that `sort` takes.
        let order: BinaryHeap<(u32, bool, usize)> =
            edits.iter().enumerate().map(|(index, (span, _))| (span.start, span.end > span.start, index)).collect();
        let (mut edited, mut moves, mut copied) = (String::with_capacity(text.len()), Vec::new(), 0);
        for &(old, ref new) in order.into_sorted_vec().into_iter().map(|(.., index)| &edits[index]) {
            let Some(between) = text.get(copied..old.start as usize) else { continue };
            let start = (edited.len() + between.len()) as u32;
            edited.extend([between, new]);
            moves.push((Span { start, end: edited.len() as u32 }, old));
            copied = old.end as usize;
        }
        self.0.push(moves);
        edited + &text[copied..]
    }

    /// A span that reaches into new text takes in all that the text replaced.
    pub fn back(&self, span: Span) -> Span {
        self.0.iter().rev().fold(span, |span, moves| {
            let last = |count: usize| moves[..count].last().copied().unwrap_or_default();
            let start = match last(moves.partition_point(|(new, _)| new.start <= span.start)) {
                (new, old) if span.start < new.end => old.start,
                (new, old) => old.end + (span.start - new.end),
            };
            let (new, old) = last(moves.partition_point(|(new, _)| new.start < span.end));
            Span { start, end: start.max(old.end + span.end.saturating_sub(new.end)) }
        })
    }
}
