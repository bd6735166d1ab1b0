//! Step 3: tokens to lists of values, with their labels.
//!
//! This is just enough of an interpreter to follow test code from top to bottom: variables, whole
//! number arithmetic, the usual ways to spell a list, and assertions. An expression that it cannot
//! follow becomes an unknown or a flawed value, and `doubts` has the rule for variables.

mod arithmetic;
mod assertions;
mod blocks;
mod doubts;
mod labels;
mod names;
mod scope;
mod stream;
mod term;
mod value;

pub use doubts::Doubts;
pub use value::{Data, Form, Item, List, ListId, Source, UNCLEAR, Value, Whole};

use super::Flaw;
use super::scan::{Bracket, Cursor, Gap, Kind, Sign, Span, Token, Tree, pattern};
use crate::Shape;
use blocks::Function;
use names::Loose;
use scope::{Binding, Scope};
use std::mem::take;
use stream::Stream;

/// The lists of a text, inner ones first. The last two are its comments and its top level.
pub fn evaluate(text: &[u8], tree: &mut Tree) -> (Vec<List>, Doubts) {
    let (tokens, comments) = (take(&mut tree.top), take(&mut tree.comments));
    let scope = Scope::new(tree.names);
    let mut evaluator = Evaluator { text, scope, comments_left: &comments, ..Evaluator::default() };
    let top = evaluator.items(&tokens, None);
    evaluator.comments_before(usize::MAX);
    let comment_items = take(&mut evaluator.comment_items);
    for (items, commented) in [(comment_items, true), (top, false)] {
        evaluator.scope.commented = commented;
        evaluator.add_list(items, Span::default(), Source::Text);
    }
    let Evaluator { lists, mut scope, .. } = evaluator;
    drop((tokens, comments));
    (lists, doubts::doubts(&mut scope))
}

#[derive(Default)]
struct Evaluator<'a> {
    text: &'a [u8],
    lists: Vec<List>,
    scope: Scope,
    loose: Vec<Loose>,
    latest_binding: Binding,
    /// C++'s `int&` has been seen, so a function may change even a number.
    has_references: bool,
    /// The block of the innermost braces.
    braces: usize,
    function: Function,
    /// Outside its `{…}`, a string does nothing to a variable.
    is_in_string: bool,
    /// Where the condition of the latest `if` ends.
    condition_end: usize,
    /// Where the branch of C's `#if` starts that this is in, or 0. It may not be compiled.
    directive_at: usize,
    comments_left: &'a [Box<[Token]>],
    /// All comments make one list, as the lines of a commented-out case may lie far apart.
    comment_items: Vec<Item>,
}

impl<'a> Evaluator<'a> {
    fn items(&mut self, tokens: &'a [Token], bracket: Option<Bracket>) -> Vec<Item> {
        let mut stream = Stream::new(tokens, bracket);
        let mut items: Vec<Item> = Vec::with_capacity(tokens.len().div_ceil(3));
        let (mut gap, mut follows_comma) = (Gap::Tight, false);
        let (mut branches, outer, mark) = (Vec::new(), self.scope.block, self.loose.len());
        while let [token, ..] = stream.rest() {
            gap = gap.max(token.gap);
            if gap >= Gap::Line && !follows_comma && !stream.is_enclosed() {
                self.end_statement(mark);
            }
            self.comments_before(token.span.start);
            self.follow_branches(&stream, &mut branches);
            if let Kind::Sign(sign @ (Sign::Comma | Sign::Semicolon | Sign::Bar | Sign::Slash)) =
                token.kind
                && (sign != Sign::Slash || bracket.is_none())
            {
                if sign == Sign::Comma && (follows_comma || items.is_empty()) {
                    let missing = Data::Flawed(Flaw::MissingValue, Shape::Number);
                    items.push(Item::new(missing, token.span));
                }
                gap = gap.max(if sign == Sign::Semicolon { Gap::Line } else { Gap::Tight });
                follows_comma = sign == Sign::Comma;
                stream.at += 1;
                continue;
            }
            let first_new = items.len();
            if self.block(&mut stream, None) {
                items.push(Item::new(Data::Unknown, token.span));
            } else if !self.unpacking(&mut stream, &mut items)
                && !self.labelled(&mut stream, &mut items)
            {
                items.push(self.expression(&mut stream));
            }
            (items[first_new].gap, items[first_new].follows_comma) = (gap, follows_comma);
            (gap, follows_comma) = (Gap::Tight, false);
        }
        // The names in any other brackets belong to the statement around them.
        if bracket.is_none() || gap >= Gap::Line && !follows_comma {
            self.end_statement(mark);
        }
        self.scope.leave(outer, stream.span_from(0).end);
        items
    }

    /// Comments are followed in their turn, so that they see the variables of the code around them.
    fn comments_before(&mut self, offset: usize) {
        while let [tokens, rest @ ..] = self.comments_left
            && !self.scope.commented
            && tokens.first().is_none_or(|first| first.span.start < offset)
        {
            (self.comments_left, self.scope.commented) = (rest, true);
            let mut items = self.items(tokens, None);
            self.scope.commented = false;
            if let Some(&Item { span: Span { start, .. }, .. }) = items.first() {
                let marked = Cursor { text: self.text, at: start.saturating_sub(1) };
                if marked.sees(pattern!(br"#(if|el|endif)")) {
                    self.directive_at = if marked.sees(pattern!(b"#endif")) { 0 } else { start };
                }
                self.comment_items.push(Item::new(Data::Unknown, Span { start, end: start }));
                self.comment_items.append(&mut items);
            }
        }
    }

    fn add_list(&mut self, mut items: Vec<Item>, span: Span, source: Source) -> ListId {
        items.shrink_to_fit();
        let (form, commented) = (Form::of(&items, &self.lists), self.scope.commented);
        self.lists.push(List { items, span, source, form, commented, ..List::default() });
        self.lists.len() - 1
    }

    /// The `{n}` of a template's `n = ${n}`, since a backtick is only a space to the lexer.
    fn is_placeholder(&self, token: &Token) -> bool {
        self.text[..token.span.start].ends_with(b"$")
    }

    fn is_spelled(&self, token: &Token, spelling: &str) -> bool {
        self.text[token.span.start..token.span.end] == *spelling.as_bytes()
    }
}
