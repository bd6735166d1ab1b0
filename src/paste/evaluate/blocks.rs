//! Functions, loops and blocks, which matter for the variables that they hide.
//!
//! The body of `solution` is skipped whole: its `x = 0` and its tables of directions are no input.

use super::{Data, Evaluator, Item, Source, Stream, Value};
use crate::paste::scan::{Bracket, Kind, Role, Sign, Token};

/// The most tokens between a function's parameters and its body.
const LONGEST_RETURN_TYPE: usize = 8;

/// Python functions nested deeper share their parent's variables.
const DEEPEST_FUNCTION: usize = 4;

pub(super) struct Branch {
    indent: u8,
    outer_floor: usize,
}

impl<'a> Evaluator<'a> {
    /// The items of a group, whose variables end with it.
    pub(super) fn enclosed_items(&mut self, group: &'a Token) -> Vec<Item> {
        let Kind::Group(bracket, _) = group.kind else { return Vec::new() };
        let (height, floor) = (self.scope.height(), self.block_floor);
        if bracket == Bracket::Curly {
            self.block_floor = height;
        }
        let items = self.items(self.inside(group), Some(bracket));
        self.comments_before(group.span.end);
        self.block_floor = floor;
        self.scope.unwind(height);
        items
    }

    /// An `if` or a `for` without braces reaches as far as the lines below it are indented.
    pub(super) fn follow_indentation(&mut self, token: &Token, branches: &mut Vec<Branch>) {
        if !token.starts_line() {
            return;
        }
        while let Some(branch) = branches.pop_if(|branch| token.indent <= branch.indent) {
            self.scope.unwind(self.block_floor);
            self.block_floor = branch.outer_floor;
        }
        if matches!(token.role(), Some(Role::If | Role::For)) {
            branches.push(Branch { indent: token.indent, outer_floor: self.block_floor });
            self.block_floor = self.scope.height();
        }
    }

    /// Takes a function's definition or the head of a loop, if one starts here.
    pub(super) fn block(&mut self, stream: &mut Stream<'a>) -> bool {
        if stream.peek(0).and_then(Token::role) == Some(Role::For) {
            return self.loop_head(stream);
        }
        let mut ahead = *stream;
        let mut has_keyword = take_role(&mut ahead, Role::Define);
        let name = ahead.peek(0).and_then(Token::role).filter(|&role| role != Role::If);
        ahead.at += usize::from(name.is_some());
        if name == Some(Role::Solution) && ahead.eat(Sign::Assign) {
            has_keyword = take_role(&mut ahead, Role::Define);
        }
        let Some(head) = ahead.peek(0).filter(|it| it.is_group(Bracket::Round)) else {
            return false;
        };
        let parameters = self.inside(head);
        let is_typed = matches!(parameters, [first, second, ..]
            if first.role().is_some_and(Role::is_type) && !second.is_literal() && !second.is(Sign::Dot));
        ahead.at += 1;
        let is_arrow = ahead.sees(Sign::Arrow)
            && name.is_none_or(|_| stream.peek(1).is_some_and(|it| it.is(Sign::Assign)));
        let is_named = name.is_some() && !parameters.iter().any(Token::is_literal);
        let is_sure = has_keyword || is_arrow || name.is_some() && is_typed;
        let skips_body = name == Some(Role::Solution) && !parameters.is_empty();
        let reach = if is_sure { LONGEST_RETURN_TYPE } else { usize::from(is_named) };
        let body = take_braces(&mut ahead, reach);
        if body.is_none() && !(has_keyword || is_sure && skips_body) {
            return false;
        }
        let indented =
            if body.is_none() && has_keyword { self.take_indented(&mut ahead, head) } else { &[] };
        *stream = ahead;
        let items = if skips_body { Vec::new() } else { self.function(parameters, body, indented) };
        self.add_list(items, stream.span_from(head.span.start), Source::Function);
        true
    }

    fn take_indented(&self, stream: &mut Stream<'a>, head: &Token) -> &'a [Token] {
        if self.function_depth == DEEPEST_FUNCTION {
            return &[];
        }
        let rest = &stream.tokens[stream.at..];
        let length =
            rest.iter().take_while(|it| !it.starts_line() || it.indent > head.indent).count();
        stream.at += length;
        &rest[..length]
    }

    fn function(
        &mut self,
        parameters: &[Token],
        body: Option<&'a Token>,
        indented: &'a [Token],
    ) -> Vec<Item> {
        let (height, floor) = (self.scope.height(), self.block_floor);
        self.hide(parameters);
        let items = if let Some(body) = body {
            self.enclosed_items(body)
        } else {
            // In Python an assignment never reaches outside its function.
            (self.block_floor, self.function_depth) = (0, self.function_depth + 1);
            let items = self.items(indented, None);
            (self.block_floor, self.function_depth) = (floor, self.function_depth - 1);
            items
        };
        self.scope.unwind(height);
        items
    }

    /// Makes the names among `tokens` unknown, whatever they are outside.
    fn hide(&mut self, tokens: &[Token]) {
        for token in tokens {
            if let Some(word) = token.word().filter(|word| word.id != 0) {
                let value = Value { data: Data::Unknown, at: token.span.start };
                self.scope.define(word.id, value, self.commented);
            }
            self.hide(self.inside(token));
        }
    }

    /// In `for q in tables` and `for (int[][] q : tables)`, `q` is each table in turn.
    fn loop_head(&mut self, stream: &mut Stream<'a>) -> bool {
        let Some(next) = stream.peek_on_line(1) else { return false };
        let is_enclosed =
            next.is_group(Bracket::Round) && stream.peek(2).and_then(Token::role) != Some(Role::In);
        let mut head = if is_enclosed {
            Stream { tokens: self.inside(next), at: 0, bracket: Some(Bracket::Round) }
        } else {
            Stream { at: stream.at + 1, ..*stream }
        };
        let rest = &head.tokens[head.at..];
        let is_link = |it: &Token| {
            matches!(it.role(), Some(Role::In | Role::Lister))
                || it.is(Sign::Colon)
                || it.is(Sign::Assign)
        };
        let Some(length) = rest.iter().take(2 * LONGEST_RETURN_TYPE).position(is_link) else {
            return false;
        };
        let names = &rest[..length];
        head.at += length + 1;
        if head.peek(0).is_none() || names.iter().skip(1).any(Token::starts_line) {
            return false;
        }
        let over = self.expression(&mut head).value;
        self.hide(names);
        if let (Data::List(id), Some(word)) = (over.data, names.last().and_then(Token::word))
            && !names.iter().any(|name| name.is(Sign::Comma))
        {
            self.scope.define(word.id, Value { data: Data::Each(id), ..over }, self.commented);
        }
        stream.at = if is_enclosed { stream.at + 2 } else { head.at };
        true
    }
}

fn take_role(stream: &mut Stream, role: Role) -> bool {
    let is_there = stream.peek(0).and_then(Token::role) == Some(role);
    stream.at += usize::from(is_there);
    is_there
}

/// Takes a `{` block among the next `reach` tokens, on this line or at the start of the next.
fn take_braces<'a>(stream: &mut Stream<'a>, reach: usize) -> Option<&'a Token> {
    for ahead in 0..reach {
        let token = stream.peek(ahead)?;
        if token.is_group(Bracket::Curly) {
            stream.at += ahead + 1;
            return Some(token);
        }
        if token.starts_line() || token.is(Sign::Semicolon) {
            break;
        }
    }
    None
}
