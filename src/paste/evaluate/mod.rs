//! Step 3: tokens to lists of values, with their labels.
//!
//! This is just enough of an interpreter to follow test code from top to bottom: variables, whole
//! number arithmetic, the usual ways to spell a list, and assertions. An expression that it cannot
//! follow becomes an unknown or a flawed value, and `doubts` has the rule for variables.

mod arithmetic;
mod assertions;
mod blocks;
mod calls;
mod cells;
mod doubts;
mod functions;
mod labels;
mod names;
mod scope;
mod stream;
mod term;
mod value;

pub use {doubts::Doubts, value::*};

use super::{Flaw, scan::Bracket::*, scan::Gap::*, scan::Sign::*, scan::*};
use crate::Shape;
use Role::{Cast, Container, Equals, Expected, Filler, Lister, Not, Plain, Solution};
use scope::{Binding::Declares, Binding::Localizes, *};
use std::mem::{replace, take};
use value::Data::{Call, Claim, Column, Each, Flawed, Fraction, Number};
use {arithmetic::*, blocks::*, cells::*, functions::Function, stream::Stream, term::*};

/// The lists of a text, inner ones first. The last two are its comments and its top level.
pub fn evaluate(text: &[u8], tree: &mut Tree) -> (Vec<List>, Doubts) {
    let (tokens, comments) = (take(&mut tree.top), take(&mut tree.comments));
    let (scope, cells, comments_left) = (Scope::new(tree.names), Cells::new(tree.names), &comments);
    let mut evaluator = Evaluator { text, scope, cells, comments_left, ..Evaluator::default() };
    let top = evaluator.items(&tokens, None);
    evaluator.comments_before(usize::MAX);
    let comment_items = take(&mut evaluator.comment_items);
    for (items, commented) in [(comment_items, true), (top, false)] {
        evaluator.scope.commented = commented;
        evaluator.add_list(items, Span::default(), Source::Text);
    }
    let Evaluator { lists, mut scope, cells, .. } = evaluator;
    drop((tokens, comments));
    (lists, doubts::doubts(text, &mut scope, &cells))
}

#[derive(Default)]
struct Evaluator<'a> {
    text: &'a [u8],
    lists: Vec<List>,
    scope: Scope,
    cells: Cells,
    latest_binding: Binding,
    /// The block of the latest field that has a parameter's name, and that parameter's place.
    last_field: (usize, u8),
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
        let stream = &mut Stream::new(tokens, bracket);
        let mut items: Vec<Item> = Vec::with_capacity(tokens.len().div_ceil(3));
        let (mut gap, mut follows_comma) = (Tight, false);
        let (mut branches, outer, mut held) = (Vec::new(), self.scope.block, 0);
        while let [token, ..] = stream.rest() {
            gap = gap.max(token.gap);
            self.comments_before(token.span.start);
            self.follow_branches(stream, &mut branches);
            if let Kind::Sign(sign @ (Comma | Semicolon | Bar | Slash)) = token.kind
                && (sign != Slash || bracket.is_none())
            {
                if sign == Comma && (follows_comma || items.is_empty()) {
                    items.push(Item::new(Flawed(Flaw::MissingValue, Shape::Number), token.span));
                }
                // In `3;3;0` it only parts the cells of a row.
                let cell = items.last().filter(|it| it.label.is_none() && !it.follows_comma);
                let is_wall = cell.is_some() && bracket.is_none() && stream.peek(1).gap == Tight;
                gap = gap.max(if sign == Semicolon && !is_wall { Line } else { Tight });
                follows_comma = sign == Comma;
                stream.at += 1;
                continue;
            }
            // `int m, n;` or `m: int`, outside any function.
            let ends = [Comma, Semicolon].iter().any(|&it| stream.peek(1).is(it));
            let is_typed = stream.peek(1).is(Colon) && stream.peek(2).role().is_type();
            if self.function.depth == 0 && (ends && bracket == Some(Curly) || is_typed) {
                self.declare_field(token);
            }
            let first_new = items.len();
            if token.role() == Role::For && self.loop_head(stream) {
                items.push(Item::new(Data::Unknown, token.span));
            } else if let Some(function) = self.take_function(stream, None) {
                items.push(function);
            } else if !(self.unpacking(stream, &mut items) || self.labelled(stream, &mut items)) {
                items.push(self.expression(stream));
            }
            let item = &mut items[first_new];
            (item.gap, item.follows_comma) = (gap, follows_comma);
            // What stands side by side may be one expression: `a if c else b`, `q[0] = row`.
            let is_next = gap >= Line && !follows_comma || item.label.is_some();
            let is_apart = if stream.is_enclosed() { follows_comma } else { is_next };
            held = self.cells.join([if is_apart { 0 } else { held }, item.cell]);
            (gap, follows_comma) = (Tight, false);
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
            self.comments_left = rest;
            let Some(start) = tokens.first().map(|it| it.span.start) else { continue };
            let marked = Cursor { text: self.text, at: start.saturating_sub(1) };
            if let [_, name, head, body @ ..] = &tokens[..]
                && marked.sees(pattern!(br"#define +\w+\("))
            {
                let span = Span { start, end: tokens[tokens.len() - 1].span.end };
                let name = Word { role: Role::Define, ..name.word().unwrap_or_default() };
                self.function(span, name, head.inside(), body);
                continue;
            } else if marked.sees(pattern!(br"#(if|el|endif)")) {
                self.directive_at = if marked.sees(pattern!(b"#endif")) { 0 } else { start };
            }
            self.scope.commented = true;
            let items = self.items(tokens, None);
            self.scope.commented = false;
            let wall = items.first().map(|_| Item::new(Data::Unknown, Span { start, end: start }));
            self.comment_items.extend(wall.into_iter().chain(items));
        }
    }

    fn add_list(&mut self, mut items: Vec<Item>, span: Span, source: Source) -> ListId {
        items.shrink_to_fit();
        let (form, commented) = (Form::of(&items, &self.lists), self.scope.commented);
        let depths = items.iter().map(|it| it.value.data.depth(&self.lists));
        let depth = depths.fold(0, u8::max).saturating_add(1);
        self.lists.push(List { items, span, source, form, depth, commented, ..List::default() });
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
