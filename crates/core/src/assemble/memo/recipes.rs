//! The instructions of statements that name one symbol, such as `call puts` or `jne .L4`.

use super::*;
use crate::parse::{Expression, Node, SymbolId};
use arrayvec::ArrayVec;

/// No syntax has a word that starts so, which makes one such label as good as another.
const LOCAL: &str = ".L";

/// One for each instruction of a statement.
pub type Patterns = ArrayVec<PatternId, 2>;

#[derive(Default)]
pub struct Recipes {
    by_stem: NameMap<Recipe>,
    /// The statement in hand, with the name of its local label cut short.
    stem: String,
}

struct Recipe {
    era: u32,
    patterns: Patterns,
    symbol: SymbolId,
}

/// Stands for the statement in hand.
#[derive(Clone, Copy)]
pub struct Stem {
    local_label: Option<SymbolId>,
}

impl Assembler<'_> {
    /// `None` if the statement is not one to recall or to remember.
    #[inline]
    pub(in crate::assemble) fn stem(&mut self, reader: &mut Reader) -> Option<Stem> {
        let (text, [first, .., last]) = (reader.text, reader.tokens) else { return None };
        if !self.may_recall() || self.implied_block().is_some() {
            return None;
        }
        let is_local = |token: &&Token| {
            token.kind == Kind::Name && text.as_bytes()[token.span.start as usize..].starts_with(LOCAL.as_bytes())
        };
        let (label, end) = (reader.tokens[1..].iter().find(is_local).map(|token| token.span), last.span.end);
        let cut = label.map_or(end..end, |label| label.start + LOCAL.len() as u32..label.end);
        let stem = &mut self.memo.recipes.stem;
        stem.clear();
        stem.push_str(Span { start: first.span.start, end: cut.start }.of(text));
        stem.push_str(Span { start: cut.end, end }.of(text));
        Some(Stem { local_label: label.map(|label| reader.symbols.named(label.of(text))) })
    }

    /// What the statement gave before, and the expression that it has now.
    #[inline]
    pub(in crate::assemble) fn recall_recipe(
        &self,
        stem: Stem,
        symbols: &mut Symbols,
    ) -> Option<(Patterns, Expression)> {
        let Recipes { by_stem, stem: text } = &self.memo.recipes;
        let recipe = by_stem.get(text).filter(|recipe| recipe.era == self.memo.era)?;
        let symbol = Some(stem.local_label.unwrap_or(recipe.symbol)).filter(|&symbol| is_place(symbol, symbols))?;
        Some((recipe.patterns.clone(), symbols.expression(Node::Symbol(symbol))))
    }

    /// With the selector's instructions just placed, from a statement that named one symbol and had nothing said of it.
    pub(in crate::assemble) fn remember_recipe(&mut self, stem: Stem, patterns: Patterns, symbols: &Symbols) {
        let (isa, era, made) = (self.isa, self.memo.era, &*self.selector.instructions());
        let mut open = made.iter().flat_map(|own| own.open_fields()).map(|(.., pending)| pending.expression);
        if let Some(expression) = open.next()
            && open.all(|other| other == expression)
            && let Node::Symbol(symbol) = symbols.node(expression)
            && stem.local_label.is_none_or(|label| label == symbol)
            && is_place(symbol, symbols)
            && !symbols[symbol].is_anonymous()
            && !made.iter().any(|own| own.is_pooled(isa))
            && patterns.len() == made.len()
            && self.state.queued().is_none()
        {
            let Recipes { by_stem, stem } = &mut self.memo.recipes;
            by_stem.insert(stem, Recipe { era, patterns, symbol });
        }
    }
}

/// The alternative is a constant, whose value would have a say in the match.
fn is_place(symbol: SymbolId, symbols: &Symbols) -> bool {
    matches!(symbols.definition(symbol), Definition::Undefined | Definition::Label(_))
}
