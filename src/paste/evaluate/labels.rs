//! Values with names: `n = 2`, `"n": 2`, `| n | 2 |`, `n, m = 2, 5`.

use super::arithmetic::starts_operand;
use super::scope::{Act, Binding};
use super::{Data, Evaluator, Form, Item, Stream, Value};
use crate::Shape;
use crate::paste::Flaw;
use crate::paste::scan::{Bracket, Gap, Kind, Role, Sign, Token, Word};

/// The most tokens in a type, or before the `=` that several names share.
const LONGEST_LOOK: usize = 24;

#[derive(Clone, Copy)]
pub(super) struct Label {
    word: Word,
    /// How many tokens it takes, up to the value.
    length: usize,
    /// It sets a variable, and does not only describe a value.
    assigns: bool,
}

impl<'a> Evaluator<'a> {
    pub(super) fn label(&self, stream: &Stream<'a>) -> Option<Label> {
        let first = stream.peek(0)?;
        let word = first.word()?;
        let before = keyword_before(stream);
        let label = |length, assigns| Some(Label { word, length, assigns });
        let length = 1 + self.annotation_length(stream, word.role, before);
        let next = stream.peek(length)?;
        let follows_operator =
            stream.previous().is_some_and(|it| it.is(Sign::Operator) && it.gap == Gap::Space);
        match next.kind {
            Kind::Sign(Sign::Assign) => label(length + 1, word.id != 0),
            // The `q` of `c ? q : r` is a value.
            Kind::Sign(Sign::Colon) if follows_operator && !first.starts_line() => None,
            Kind::Sign(Sign::Colon) => label(length + 1, false),
            // "반례 - 2, 2, …" and "points - [[…]]" subtract nothing.
            Kind::Sign(Sign::Minus)
                if word.role.is_heading() || self.holds_rows(stream.peek_on_line(length + 1)?) =>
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
            Kind::Number | Kind::Fraction => true,
            Kind::Flawed(flaw) => flaw != Flaw::Ellipsis,
            Kind::Group(..) => self.holds_rows(token),
            _ => false,
        }
    }

    /// Takes a label with its value, or a chain of them: `x = y = 0`.
    pub(super) fn labelled(&mut self, stream: &mut Stream<'a>, items: &mut Vec<Item>) -> bool {
        let (start, head) = (stream.tokens[stream.at].span.start, *stream);
        let mut labels: Vec<Label> = Vec::new();
        while let Some(label) = self.label(stream) {
            // "Input: n = 2" is a heading and then a label.
            if labels.last().is_some_and(|last| !last.assigns || stream.peek_on_line(0).is_none()) {
                break;
            }
            stream.at += label.length;
            labels.push(label);
        }
        let Some(&last) = labels.last() else { return false };
        let binding = self.binding(&head);
        let is_heading =
            self.label(stream).is_some() || !last.assigns && self.targets(stream).is_some();
        let (mut item, mark) =
            (Item::new(Data::Unknown, stream.span_from(start)), self.loose.len());
        let is_placeholder = stream.starts_placeholder(0);
        let name = last.assigns.then_some(last.word);
        if !is_heading && stream.peek(0).is_some_and(starts_operand) && !self.block(stream, name) {
            item.value = self.whole_value(stream);
            item.span = stream.span_from(start);
        }
        for Label { word, assigns, .. } in labels {
            let mut label = Word { id: 0, ..word };
            if assigns && !stream.is_enclosed() {
                let value = self.checked(item.value, stream);
                self.assign(word, value, item.span, binding);
                label = word;
            } else if assigns && !is_placeholder && !self.is_in_string {
                // In brackets it may be a keyword argument, and it may be an assignment.
                let old = self.scope.find(word);
                let old = self.scope.target(old);
                if item.is_literal() || self.loose[mark..].iter().all(|it| it.id != old) {
                    self.scope.note(old, item.span.start, Act::Renews);
                }
            }
            items.push(self.with_label(label, item));
        }
        true
    }

    fn binding(&mut self, stream: &Stream) -> Binding {
        self.latest_binding = match keyword_before(stream) {
            // `self.n` belongs to the object.
            _ if self.text[..stream.tokens[stream.at].span.start].ends_with(b".") => {
                Binding::Assigns
            }
            Some(Role::Var) => Binding::Localizes,
            Some(_) => Binding::Declares,
            None if self.function.is_indented => Binding::Localizes,
            // In `int n = 2, m = 5` the type declares both.
            None if stream.previous().is_some_and(|it| it.is(Sign::Comma)) => self.latest_binding,
            None => Binding::Assigns,
        };
        self.latest_binding
    }

    /// A variable has the value only if its statement has no further operand: `n = 7 & 5`.
    fn checked(&mut self, value: Value, stream: &Stream<'a>) -> Value {
        for ahead in 0..3 {
            let rest = Stream { at: stream.at + ahead, ..*stream };
            let Some(token) = rest.peek_on_line(0).filter(|it| !it.is(Sign::Semicolon)) else {
                break;
            };
            let is_operand = match token.word() {
                Some(_) if self.label(&rest).is_some() => break,
                Some(word) => word.role == Role::Not || self.scope.find(word) >= self.scope.names,
                None => self.is_bare_value(token),
            };
            if is_operand && !matches!(value.data, Data::Flawed(..) | Data::Call(_)) {
                return Value { data: Data::unsupported(Shape::Number), at: token.span.start };
            }
        }
        value
    }

    /// An expression, unless the line goes on with what would make it another: `5 if a else 6`,
    /// `1 shl 20`, `[[0, 1]] x 500`.
    fn whole_value(&mut self, stream: &mut Stream<'a>) -> Value {
        stream.is_in_value = true;
        let value = self.expression(stream).value;
        stream.is_in_value = false;
        let Some(next) = stream.peek_on_line(0) else { return value };
        let has_operand = stream.peek_on_line(1).is_some_and(|it| it.kind == Kind::Number);
        let is_times = next.role().and_then(Role::parameter).is_some_and(|it| it.name == "x");
        let is_operator = matches!(next.kind, Kind::Sign(Sign::Compare | Sign::Other))
            || matches!(next.role(), Some(Role::Plain | Role::Not));
        let flaw = match (value.data, next.kind) {
            _ if next.has_role(Role::If) => Flaw::UnsupportedExpression,
            (Data::List(_), Kind::Flawed(it @ (Flaw::Ellipsis | Flaw::UnsupportedExpression))) => {
                it
            }
            (Data::List(_), _) if has_operand && is_times => Flaw::UnsupportedExpression,
            (Data::Number(_), _) if has_operand && is_operator => Flaw::UnsupportedExpression,
            _ => return value,
        };
        Value { data: Data::Flawed(flaw, Shape::Number), at: next.span.start }
    }

    fn with_label(&mut self, mut word: Word, item: Item) -> Item {
        let is_table = matches!(item.value.data.form(&self.lists), Form::Table | Form::Bundle);
        if matches!(word.role, Role::Initial(_)) && !is_table {
            word.role = Role::Plain;
        }
        if let Data::List(id) = item.value.data {
            self.lists[id].owner.get_or_insert(word.role);
        }
        Item { label: Some(word), ..item }
    }

    /// The tokens between the brackets or commas of `n, m =` or `[n, m] =`, and their length with
    /// the sign.
    fn targets(&self, stream: &Stream<'a>) -> Option<(&'a [Token], usize)> {
        let rest = &stream.tokens[stream.at..];
        let goes_on = stream.previous().is_some_and(|it| it.is(Sign::Comma));
        if stream.is_enclosed()
            || goes_on && rest.first()?.word().is_some() && !rest[0].starts_line()
        {
            return None;
        }
        let is_part = |(index, it): (usize, &Token)| match it.kind {
            Kind::Word(_) => index == 0 || matches!(rest[index - 1].kind, Kind::Sign(_)),
            Kind::Group(..) if index == 0 => {
                self.inside(it).first().is_some_and(|it| it.word().is_some())
            }
            Kind::Group(bracket, _) => {
                bracket == Bracket::Square && !it.starts_line() && !self.holds_rows(it)
            }
            kind => index > 0 && matches!(kind, Kind::Sign(Sign::Comma | Sign::Dot | Sign::Times)),
        };
        let length = rest.iter().take(LONGEST_LOOK).enumerate().position(|it| !is_part(it))?;
        let tokens = if length == 1 { self.inside(&rest[0]) } else { &rest[..length] };
        let is_parameter =
            |it: &Token| it.role().is_some_and(Role::is_parameter) || it.is(Sign::Comma);
        let is_listed = stream.bracket.is_none() && tokens.iter().all(is_parameter);
        let is_set = rest[length].is(Sign::Assign) || is_listed && rest[length].is(Sign::Colon);
        let has_names = (length == 1 || tokens.iter().any(|it| it.is(Sign::Comma)))
            && tokens.iter().any(|it| it.word().is_some());
        (is_set && has_names && length + 1 < rest.len()).then_some((tokens, length + 1))
    }

    pub(super) fn unpacking(&mut self, stream: &mut Stream<'a>, items: &mut Vec<Item>) -> bool {
        let Some((targets, length)) = self.targets(stream) else { return false };
        let (start, binding) = (stream.tokens[stream.at].span.start, self.binding(stream));
        let name = |target: &[Token]| if let [only] = target { only.word() } else { None };
        let words: Vec<_> = targets.split(|it| it.is(Sign::Comma)).map(name).collect();
        stream.at += length;
        let mark = self.loose.len();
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
        } else if words.len() == 1 {
            values.clear();
        }
        let unknown = Item::new(Data::Unknown, stream.span_from(start));
        let Some(words) = words.into_iter().collect::<Option<Vec<_>>>() else {
            self.items(targets, Some(Bracket::Round));
            self.act(mark, Act::Changes);
            items.push(unknown);
            return true;
        };
        for (index, &word) in words.iter().enumerate() {
            let column = Value { data: Data::Column(index as u32), ..unknown.value };
            let value = if values.len() == words.len() { values[index] } else { column };
            let checked = self.checked(value, stream);
            self.assign(word, checked, unknown.span, binding);
            items.push(self.with_label(word, Item { value, ..unknown }));
        }
        true
    }
}

/// The type or the keyword that declares the next name.
fn keyword_before(stream: &Stream) -> Option<Role> {
    stream.peek_on_line(0).and(stream.previous()?.role()).filter(|role| !role.is_control())
}

/// In `n m x y`, the last name heads a column and does not label the number after it.
fn follows_parameter(stream: &Stream) -> bool {
    let mut before = stream.tokens[..stream.at].iter().rev().take(2);
    let word = before.find(|token| !token.is(Sign::Comma) && !token.is(Sign::Bar));
    word.and_then(Token::role).is_some_and(|role| role.is_parameter() || role.is_answer())
}
