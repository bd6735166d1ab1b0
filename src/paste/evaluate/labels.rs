//! Values with names: `n = 2`, `"n": 2`, `| n | 2 |`, `n, m = 2, 5`, and changes to them.

use super::{Data, Evaluator, Form, Item, Stream, Value};
use crate::paste::Flaw;
use crate::paste::scan::{Bracket, Gap, Kind, Role, Sign, Token, Word};
use crate::{Parameter, Shape};

/// The most tokens in a type, and the most names before one `=`.
const LONGEST_LOOK: usize = 12;

/// How many items back a change to a number looks for the number's declaration.
const FARTHEST_DECLARATION: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Label {
    word: Word,
    /// How many tokens it takes, up to the value.
    length: usize,
    /// It sets a variable, and does not only describe a value.
    assigns: bool,
    /// A type or a keyword stands before it, so the variable is new.
    declares: bool,
}

impl<'a> Evaluator<'a> {
    pub(super) fn label(&self, stream: &Stream<'a>) -> Option<Label> {
        let first = stream.peek(0)?;
        let word = first.word()?;
        let before = stream.previous().filter(|_| !first.starts_line()).and_then(Token::role);
        let declares = before.is_some();
        let label = |length, assigns| Some(Label { word, length, assigns, declares });
        let length = 1 + self.annotation_length(stream, word.role, before);
        let next = stream.peek(length)?;
        match next.kind {
            Kind::Sign(Sign::Assign) => label(length + 1, word.id != 0 && !stream.is_enclosed()),
            Kind::Sign(Sign::Colon) => label(length + 1, false),
            // "반례 - 2, 2, …" and "points - [[…]]" subtract nothing.
            Kind::Sign(Sign::Minus)
                if word.role.is_heading() || self.holds_rows(stream.peek(length + 1)?) =>
            {
                label(length + 1, false)
            }
            // C++'s `vector<vector<int>> v{…}` and `v({…})`.
            Kind::Group(..) if before == Some(Role::Container) && self.is_initializer(next) => {
                label(length, true)
            }
            _ if !matches!(word.role, Role::Parameter(_)) || follows_parameter(stream) => None,
            Kind::Sign(Sign::Arrow) => label(length + 1, false),
            Kind::Sign(Sign::Bar) if self.is_bare_value(stream.peek_on_line(length + 1)?) => {
                label(length + 1, false)
            }
            _ if self.is_bare_value(next) => label(length, false),
            _ => None,
        }
    }

    /// The tokens between a name and its `=`: `: List[int]`, `[5][2]`, or an aside like `(행)`.
    fn annotation_length(&self, stream: &Stream<'a>, role: Role, before: Option<Role>) -> usize {
        let is_type = |token: &&Token| {
            token.role().is_some_and(|it| it.is_type() || it == Role::Lister)
                || token.is_group(Bracket::Square)
        };
        let Some(next) = stream.peek_on_line(1) else { return 0 };
        let is_wordy = |tokens: &[Token]| tokens.iter().take(2).any(|it| it.word().is_some());
        if next.is_group(Bracket::Round) {
            return usize::from(matches!(role, Role::Parameter(_)) && is_wordy(self.inside(next)));
        }
        let colon = usize::from(next.is(Sign::Colon));
        let types =
            (1 + colon..LONGEST_LOOK).map_while(|it| stream.peek_on_line(it).filter(is_type));
        let length = colon + types.count();
        let is_declared = colon == 1 || before.is_some() && !role.is_type();
        let is_set = stream.peek(1 + length).is_some_and(|it| it.is(Sign::Assign));
        if is_declared && is_set { length } else { 0 }
    }

    fn is_initializer(&self, group: &Token) -> bool {
        group.is_group(Bracket::Curly)
            || matches!(self.inside(group), [only] if only.is_group(Bracket::Curly))
    }

    /// A number or a table, which a parameter's name labels even with no sign between.
    fn is_bare_value(&self, token: &Token) -> bool {
        match token.kind {
            Kind::Number(_) | Kind::Fraction => true,
            Kind::Flawed(flaw) => flaw != Flaw::Ellipsis,
            Kind::Group(..) => self.holds_rows(token),
            _ => false,
        }
    }

    /// Takes a label with its value, or a chain of them: `x = y = 0`.
    pub(super) fn labelled(&mut self, stream: &mut Stream<'a>, items: &mut Vec<Item>) -> bool {
        let start = stream.tokens[stream.at].span.start;
        let mut labels: Vec<Label> = Vec::new();
        while let Some(label) = self.label(stream) {
            // "Input: n = 2" is a heading and then a label.
            if labels
                .last()
                .is_some_and(|last| !last.assigns || stream.tokens[stream.at].starts_line())
            {
                break;
            }
            stream.at += label.length;
            labels.push(label);
        }
        if labels.is_empty() {
            return false;
        }
        let is_heading = self.label(stream).is_some() || self.unpacked_names(stream).is_some();
        let is_value = |it: &Token| !matches!(it.kind, Kind::Sign(sign) if sign != Sign::Minus && sign != Sign::Plus);
        let mut item = Item::new(Data::Unknown, stream.span_from(start));
        if !is_heading && stream.peek(0).is_some_and(is_value) && !self.block(stream) {
            item.value = self.whole_value(stream);
            item.span = stream.span_from(start);
        }
        for label in labels {
            items.push(self.assign(label, item));
        }
        true
    }

    /// An expression, unless the line goes on with what would make it another: `5 if a else 6`,
    /// `1 shl 20`, `[[0, 1]] x 500`.
    fn whole_value(&mut self, stream: &mut Stream<'a>) -> Value {
        let value = self.expression(stream).value;
        let Some(next) = stream.peek_on_line(0) else { return value };
        let has_operand =
            stream.peek_on_line(1).is_some_and(|it| matches!(it.kind, Kind::Number(_)));
        let flaw = match (value.data, next.kind, next.role()) {
            (.., Some(Role::If)) => Flaw::UnsupportedExpression,
            (
                Data::List(_),
                Kind::Flawed(flaw @ (Flaw::Ellipsis | Flaw::UnsupportedExpression)),
                _,
            ) => flaw,
            (Data::List(_), _, Some(Role::Parameter(Parameter { name: "x", .. })))
            | (Data::Number(_), Kind::Sign(Sign::Compare | Sign::Other), _)
            | (Data::Number(_), _, Some(Role::Plain))
                if has_operand =>
            {
                Flaw::UnsupportedExpression
            }
            _ => return value,
        };
        Value { data: Data::Flawed(flaw, Shape::Number), at: next.span.start }
    }

    fn assign(&mut self, Label { mut word, assigns, declares, .. }: Label, item: Item) -> Item {
        let is_table = matches!(item.value.data.form(&self.lists), Form::Table | Form::Bundle);
        if matches!(word.role, Role::Initial(_)) && !is_table {
            word.role = Role::Plain;
        }
        if let Data::List(id) = item.value.data {
            self.lists[id].owner.get_or_insert(word.role);
        }
        if assigns {
            // After the block, nobody knows whether it ran.
            if let Some((height, outer)) = self.scope.find(word.id, false)
                && height < self.block_floor
                && !(declares || self.commented)
            {
                outer.value = changed(item.span.start);
            }
            self.scope.define(word.id, item.value, self.commented);
        }
        Item { label: Some(word), ..item }
    }

    /// The names of `n, m =`, `(x, y) =` or `[n, m] =`, and the stream after the sign.
    fn unpacked_names(&self, stream: &Stream<'a>) -> Option<(Vec<Word>, Stream<'a>)> {
        let first = stream.peek(0)?;
        let is_bracketed = first.word().is_none();
        let goes_on =
            stream.previous().is_some_and(|it| it.is(Sign::Comma)) && !first.starts_line();
        if stream.is_enclosed() || goes_on && !is_bracketed {
            return None;
        }
        let tokens = if is_bracketed { self.inside(first) } else { &stream.tokens[stream.at..] };
        let mut names = Stream { tokens, at: 0, bracket: None };
        let mut words = Vec::new();
        while words.len() < LONGEST_LOOK && (words.is_empty() || names.eat(Sign::Comma)) {
            words.push(names.peek(0)?.word()?);
            names.at += 1;
        }
        let mut rest =
            Stream { at: stream.at + if is_bracketed { 1 } else { names.at }, ..*stream };
        let is_listed = stream.bracket.is_none() && words.iter().all(|it| it.role.is_parameter());
        let is_set = rest.eat(Sign::Assign) || is_listed && rest.eat(Sign::Colon);
        (words.len() > 1 && is_set && rest.peek(0).is_some()).then_some((words, rest))
    }

    pub(super) fn unpacking(&mut self, stream: &mut Stream<'a>, items: &mut Vec<Item>) -> bool {
        let Some((words, rest)) = self.unpacked_names(stream) else { return false };
        let start = stream.tokens[stream.at].span.start;
        *stream = rest;
        let mut values = vec![self.whole_value(stream)];
        while stream.sees(Sign::Comma) && stream.peek(1).is_some() && values.len() < words.len() {
            stream.at += 1;
            values.push(self.whole_value(stream));
        }
        if let [Value { data: Data::List(id), .. }] = values[..]
            && self.is_indexable(id)
            && self.lists[id].items.len() == words.len()
        {
            values = self.lists[id].items.iter().map(|item| item.value).collect();
        }
        let unknown = Item::new(Data::Unknown, stream.span_from(start));
        for (index, &word) in words.iter().enumerate() {
            let value = if values.len() == words.len() { values[index] } else { unknown.value };
            let label = Label { word, length: 0, assigns: true, declares: false };
            items.push(self.assign(label, Item { value, ..unknown }));
        }
        true
    }

    /// Notices `queries[0][1] = 5` and `n += 1`, after the expression that began at `start`.
    pub(super) fn notice_change(&mut self, stream: &Stream<'a>, start: usize, items: &mut [Item]) {
        let is_change = |sign: &Token| sign.is(Sign::Assign) || sign.is(Sign::Change);
        let first = &stream.tokens[start];
        let Some(word) = first.word().filter(|_| !self.commented) else { return };
        let is_prefixed = start > 0 && !first.starts_line() && {
            let before = &stream.tokens[start - 1];
            before.is(Sign::Change) && first.gap == Gap::Tight
                || before.role() == Some(Role::Mutator)
        };
        let calls_mutator = stream.tokens[start + 1..stream.at]
            .iter()
            .any(|it| it.role().is_some_and(Role::is_mutator));
        if !(is_prefixed || calls_mutator || stream.peek_on_line(0).is_some_and(is_change)) {
            return;
        }
        let Some((_, variable)) = self.scope.find(word.id, false) else { return };
        let data = variable.value.data;
        if let Data::Number(_) = data {
            variable.value = changed(first.span.start);
            let mut recent = items.iter_mut().rev().take(FARTHEST_DECLARATION);
            if let Some(declaration) =
                recent.find(|item| item.label.is_some_and(|it| it.id == word.id))
            {
                declaration.value = variable.value;
            }
        }
        self.change(data, first.span.start);
    }

    pub(super) fn change(&mut self, data: Data, at: usize) {
        if let (Data::List(id) | Data::Each(id), false) = (data, self.commented) {
            self.lists[id].changed_at.get_or_insert(at);
        }
    }
}

fn changed(at: usize) -> Value {
    Value { data: Data::Flawed(Flaw::ChangedVariable, Shape::Number), at }
}

/// In `n m x y`, the last name heads a column and does not label the number after it.
fn follows_parameter(stream: &Stream) -> bool {
    let mut before = stream.tokens[..stream.at].iter().rev().take(2);
    let word = before.find(|token| !token.is(Sign::Comma) && !token.is(Sign::Bar));
    word.and_then(Token::role).is_some_and(|role| role.is_parameter() || role.is_answer())
}
