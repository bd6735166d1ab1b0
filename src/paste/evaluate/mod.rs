//! Step 2: tokens to lists of values, with their labels.
//!
//! This is just enough of an interpreter to follow test code from top to bottom: variables, whole
//! number arithmetic, the usual ways to spell a list, and assertions. Whatever it cannot follow
//! becomes an unknown or a flawed value, never a guess.

mod arithmetic;
mod assertions;
mod blocks;
mod labels;
mod scope;
mod term;
mod value;

pub use value::{Data, Form, Item, List, ListId, Source, UNCLEAR, Value};

use super::Flaw;
use super::scan::{Bracket, Gap, Kind, Sign, Span, Token, Tree};
use crate::Shape;
use scope::Scope;

/// The lists of a text, inner ones first. The last two are its comments and its top level.
pub fn evaluate(tree: &Tree) -> Vec<List> {
    let mut evaluator = Evaluator {
        tree,
        lists: Vec::new(),
        scope: Scope::new(),
        block_floor: 0,
        function_depth: 0,
        condition_end: 0,
        commented: false,
        comments_left: &tree.comments,
        comment_items: Vec::new(),
    };
    let top = evaluator.items(&tree.top, None);
    evaluator.comments_before(usize::MAX);
    let comment_items = std::mem::take(&mut evaluator.comment_items);
    for (items, commented) in [(comment_items, true), (top, false)] {
        evaluator.commented = commented;
        evaluator.add_list(items, Span::default(), Source::Text);
    }
    evaluator.lists
}

struct Evaluator<'a> {
    tree: &'a Tree,
    lists: Vec<List>,
    scope: Scope,
    /// The scope's height where the innermost block began.
    block_floor: usize,
    function_depth: usize,
    /// Where the condition of the latest `if` ends.
    condition_end: usize,
    commented: bool,
    comments_left: &'a [Vec<Token>],
    /// All comments make one list, as the lines of a commented-out case may lie far apart.
    comment_items: Vec<Item>,
}

/// The tokens of one list, and how far they have been read.
#[derive(Clone, Copy)]
struct Stream<'a> {
    tokens: &'a [Token],
    at: usize,
    bracket: Option<Bracket>,
}

impl<'a> Evaluator<'a> {
    fn items(&mut self, tokens: &'a [Token], bracket: Option<Bracket>) -> Vec<Item> {
        let mut stream = Stream { tokens, at: 0, bracket };
        let mut items: Vec<Item> = Vec::new();
        let (mut gap, mut follows_comma) = (Gap::Tight, false);
        let (mut branches, floor) = (Vec::new(), self.block_floor);
        while let Some(token) = stream.peek(0) {
            self.comments_before(token.span.start);
            self.follow_indentation(token, &mut branches);
            gap = gap.max(token.gap);
            if let Kind::Sign(sign @ (Sign::Comma | Sign::Semicolon | Sign::Bar | Sign::Slash)) =
                token.kind
                && (sign != Sign::Slash || bracket.is_none())
            {
                if sign == Sign::Comma && (follows_comma || items.is_empty()) {
                    items.push(Item::new(
                        Data::Flawed(Flaw::MissingValue, Shape::Number),
                        token.span,
                    ));
                }
                gap = gap.max(if sign == Sign::Semicolon { Gap::Line } else { Gap::Tight });
                follows_comma = sign == Sign::Comma;
                stream.at += 1;
                continue;
            }
            let first_new = items.len();
            self.statement(&mut stream, &mut items);
            if let Some(item) = items.get_mut(first_new) {
                (item.gap, item.follows_comma) = (gap, follows_comma);
            }
            (gap, follows_comma) = (Gap::Tight, false);
        }
        self.block_floor = floor;
        items
    }

    /// Takes at least one token.
    fn statement(&mut self, stream: &mut Stream<'a>, items: &mut Vec<Item>) {
        let span = stream.tokens[stream.at].span;
        if self.block(stream) {
            items.push(Item::new(Data::Unknown, span));
        } else if !self.unpacking(stream, items) && !self.labelled(stream, items) {
            let start = stream.at;
            let item = self.expression(stream);
            self.notice_change(stream, start, items);
            items.push(item);
        }
    }

    /// Comments are followed in their turn, so that they see the variables of the code around them.
    fn comments_before(&mut self, offset: usize) {
        while let [comment, rest @ ..] = self.comments_left
            && !self.commented
            && comment.first().is_none_or(|first| first.span.start < offset)
        {
            (self.comments_left, self.commented) = (rest, true);
            let mut items = self.items(comment, None);
            self.commented = false;
            self.comment_items.push(Item::new(Data::Unknown, Span::default()));
            self.comment_items.append(&mut items);
        }
    }

    fn add_list(&mut self, items: Vec<Item>, span: Span, source: Source) -> ListId {
        let form = Form::of(&items, &self.lists);
        let commented = self.commented;
        self.lists.push(List {
            items,
            span,
            source,
            form,
            commented,
            owner: None,
            changed_at: None,
            asserted: None,
            echoed_at: None,
        });
        self.lists.len() - 1
    }

    fn holds_rows(&self, group: &Token) -> bool {
        self.inside(group)
            .first()
            .is_some_and(|it| matches!(it.kind, Kind::Rows(_) | Kind::Group(..)))
    }

    fn inside(&self, group: &Token) -> &'a [Token] {
        if let Kind::Group(_, index) = group.kind { &self.tree.groups[index] } else { &[] }
    }
}

impl<'a> Stream<'a> {
    fn peek(&self, ahead: usize) -> Option<&'a Token> {
        self.tokens.get(self.at + ahead)
    }

    /// The token that far ahead, unless it starts a new line.
    fn peek_on_line(&self, ahead: usize) -> Option<&'a Token> {
        self.peek(ahead).filter(|token| !token.starts_line())
    }

    fn previous(&self) -> Option<&'a Token> {
        self.tokens.get(self.at.checked_sub(1)?)
    }

    fn sees(&self, sign: Sign) -> bool {
        self.peek(0).is_some_and(|token| token.is(sign))
    }

    fn eat(&mut self, sign: Sign) -> bool {
        let is_there = self.sees(sign);
        self.at += usize::from(is_there);
        is_there
    }

    /// Whether these are arguments or elements, as opposed to statements.
    fn is_enclosed(&self) -> bool {
        matches!(self.bracket, Some(Bracket::Round | Bracket::Square))
    }

    /// From `start` to the end of the last token taken.
    fn span_from(&self, start: usize) -> Span {
        Span { start, end: self.previous().map_or(start, |token| token.span.end) }
    }
}
