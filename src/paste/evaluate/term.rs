//! Terms: a literal or a name, with the calls, members and indexes that follow it.

use super::arithmetic::apply;
use super::{Data, Evaluator, Form, Item, ListId, Source, Stream, Value};
use crate::Shape;
use crate::paste::Flaw;
use crate::paste::scan::{Bracket, Gap, Kind, Role, Sign, Token, Word};

impl<'a> Evaluator<'a> {
    /// Takes at least one token.
    pub(super) fn term(&mut self, stream: &mut Stream<'a>) -> Item {
        let first = &stream.tokens[stream.at];
        stream.at += 1;
        if first.role() == Some(Role::If) {
            self.begin_condition(stream);
        }
        let mut item = self.primary(first);
        if matches!(first.kind, Kind::Sign(_) | Kind::Number(_)) && !stream.sees(Sign::Dot) {
            return item;
        }
        let mut word = first.word();
        // What a method is called on. It stays as it is until the method's brackets are seen.
        let mut receiver = None;
        while let Some(next) = stream.peek(0) {
            let own = item.value;
            let computed = |data| Value { data, at: first.span.start };
            let method = std::mem::take(&mut receiver);
            item.value = match (next.kind, word.take()) {
                (Kind::Sign(Sign::Dot), _) => {
                    let member = stream.peek(1).filter(|it| it.gap == Gap::Tight);
                    let Some(member) = member.and_then(Token::word) else { break };
                    (word, receiver) = (Some(member), Some(own));
                    stream.at += 1;
                    // Jest's `.not` and the like end an assertion; Chai's `.to` does not.
                    match member.role {
                        Role::Filler => own,
                        Role::Not => {
                            self.deny(own.data);
                            computed(Data::unsupported(Shape::Number))
                        }
                        _ => computed(self.derived(own.data)),
                    }
                }
                (Kind::Group(Bracket::Round, _), Some(word)) if is_call(word.role, next.gap) => {
                    self.call(word, method, next).unwrap_or_else(computed)
                }
                (Kind::Group(bracket, _), Some(word)) if is_typed_list(word.role, bracket) => {
                    self.group(next).value
                }
                // The sizes in `new int[2, 2] {…}`, or with nothing in it, `new int[5][2]`.
                (Kind::Group(Bracket::Square, _), Some(kept))
                    if kept.role == Role::Cast && self.is_index(next) =>
                {
                    word = Some(kept);
                    computed(Data::unsupported(Shape::Number))
                }
                (Kind::Group(Bracket::Square, _), _) if self.is_index(next) => {
                    self.index(own, next).unwrap_or_else(computed)
                }
                _ => break,
            };
            stream.at += 1;
            item =
                Item { span: stream.span_from(first.span.start), name: None, label: None, ..item };
        }
        item
    }

    fn primary(&mut self, token: &'a Token) -> Item {
        let data = match token.kind {
            Kind::Number(number) => Data::Number(number),
            Kind::Fraction => Data::Fraction,
            Kind::Rows(rows) => Data::Rows(rows),
            Kind::Flawed(flaw @ (Flaw::UnclosedBracket | Flaw::UnopenedBracket)) => {
                Data::Flawed(flaw, Shape::Table)
            }
            Kind::Flawed(flaw) => Data::Flawed(flaw, Shape::Number),
            Kind::Group(..) => return self.group(token),
            _ => Data::Unknown,
        };
        let mut item = Item { name: token.role(), ..Item::new(data, token.span) };
        if let Some(word) = token.word()
            && let Some((_, variable)) = self.scope.find(word.id, self.commented)
        {
            item.value = variable.value;
            if let Data::Call(id) = item.value.data {
                self.lists[id].echoed_at = Some(token.span.end);
            }
        }
        item
    }

    /// Round brackets and quotes around one value are that value. Anything else is a list.
    fn group(&mut self, group: &'a Token) -> Item {
        let items = self.enclosed_items(group);
        let tokens = self.inside(group);
        let is_quote = group.is_group(Bracket::Quote);
        let is_tuple = tokens.last().is_some_and(|last| last.is(Sign::Comma));
        if let [only] = items[..]
            && (is_quote || group.is_group(Bracket::Round) && !is_tuple)
            && !matches!(only.value.data, Data::Rows(_))
        {
            return Item { span: group.span, ..only };
        }
        let source = if is_quote { Source::Text } else { Source::Brackets };
        let id = self.add_list(items, group.span, source);
        let is_comprehension = !group.is_group(Bracket::Curly)
            && tokens.iter().skip(1).any(|token| token.role() == Some(Role::For));
        let data = match () {
            () if is_quote => Data::Unknown,
            () if is_comprehension => Data::unsupported(Shape::Table),
            () => Data::List(id),
        };
        Item::new(data, group.span)
    }

    /// A value that is written elsewhere, or `Err` with what the call itself comes to.
    fn call(
        &mut self,
        Word { role, is_capitalized, .. }: Word,
        receiver: Option<Value>,
        group: &'a Token,
    ) -> Result<Value, Data> {
        let items = self.enclosed_items(group);
        let subject = receiver.filter(|it| !matches!(it.data, Data::Unknown));
        self.notice_denial(role, subject, &items);
        let is_list = |item: &Item| matches!(item.value.data, Data::List(_));
        let is_quoted = matches!(self.inside(group), [only] if only.is_group(Bracket::Quote));
        match (role, items.as_slice(), subject) {
            (Role::Cast | Role::Container, [], Some(subject)) => return Ok(subject),
            // `expect(…)` is the start of an assertion.
            (Role::Cast | Role::Expected, [only], None) => return Ok(only.value),
            (Role::Container, [only], None) if is_list(only) => return Ok(only.value),
            // NumPy's `array(…, dtype=int)`.
            (Role::Container, [table, Item { label: Some(_), .. }], None) => return Ok(table.value),
            // The `is(4)` of `assertThat(…, is(4))`.
            (Role::Equals | Role::Filler, [only], None) => return Ok(only.value),
            // A helper that parses a table from a string.
            (_, [only], None) if is_quoted && is_list(only) => return Ok(only.value),
            (Role::Power, [base, exponent], _) => {
                return Err(apply(Sign::Power, base.value.data, exponent.value.data));
            }
            (Role::Equals | Role::Filler | Role::Cast, ..) => {
                self.compare_arguments(subject, &items, true)
            }
            (Role::Mutator | Role::Sorter, _, Some(subject)) => {
                self.change(subject.data, group.span.start)
            }
            (Role::Sorter, ..) => {
                if let Some(first) = self.inside(group).first().filter(|it| it.word().is_some()) {
                    let sorted = self.primary(first).value;
                    self.change(sorted.data, group.span.start);
                }
            }
            (Role::Print | Role::Lister | Role::Solution, ..) => {}
            _ => self.compare_arguments(None, &items, false),
        }
        // Scala's `Vector(3, 1)` lists its arguments, and C++'s `vector<int>(3, 1)` repeats one.
        let is_listing = is_capitalized
            && (items.len() > 1
                || matches!(self.inside(group), [Token { kind: Kind::Rows(_), .. }]));
        let is_sized = items.first().is_some_and(|it| matches!(it.value.data, Data::Number(_)));
        let source = if role == Role::Solution { Source::Solution } else { Source::Brackets };
        let id = self.add_list(items, group.span, source);
        Err(match (role, subject) {
            (Role::Lister, _) => Data::List(id),
            (Role::Container, _) if is_listing => Data::List(id),
            (Role::Container, None) if is_sized => Data::unsupported(Shape::Number),
            (Role::Solution, _) | (_, None) => Data::Call(id),
            (_, Some(subject)) => self.derived(subject.data),
        })
    }

    fn is_index(&self, group: &Token) -> bool {
        group.gap == Gap::Tight && !self.holds_rows(group)
    }

    fn index(&mut self, of: Value, group: &'a Token) -> Result<Value, Data> {
        let index = self.enclosed_items(group);
        let Data::List(id) = of.data else { return Err(self.derived(of.data)) };
        let list = &self.lists[id];
        let data = index.first().filter(|_| index.len() == 1).map(|item| item.value.data);
        match (data, list.changed_at) {
            (_, Some(at)) => {
                Ok(Value { data: Data::Flawed(Flaw::ChangedVariable, Shape::Table), at })
            }
            (Some(Data::Number(index)), _) if self.is_indexable(id) => {
                let item = usize::try_from(index).ok().and_then(|index| list.items.get(index));
                item.map(|item| item.value).ok_or(Data::unsupported(Shape::Number))
            }
            (Some(Data::Unknown), _) if self.is_indexable(id) => Err(Data::Each(id)),
            _ => Err(self.derived(of.data)),
        }
    }

    /// In a table or an object, items and indexes do not match one to one.
    pub(super) fn is_indexable(&self, id: ListId) -> bool {
        let list = &self.lists[id];
        matches!(list.form, Form::Row | Form::Bundle) && list.items[0].label.is_none()
    }

    /// Something made from a value in a way that is not followed.
    fn derived(&self, from: Data) -> Data {
        match from {
            Data::Flawed(..) => from,
            _ if from.form(&self.lists) == Form::Table => Data::unsupported(Shape::Number),
            _ => Data::Unknown,
        }
    }
}

/// In prose, a bracket after a space is an aside.
fn is_call(role: Role, gap: Gap) -> bool {
    gap == Gap::Tight || gap == Gap::Space && matches!(role, Role::Solution | Role::Lister)
}

/// `int[][] {…}`, `vector<int>{…}` and `vec![…]`.
fn is_typed_list(role: Role, bracket: Bracket) -> bool {
    match bracket {
        Bracket::Curly => role.is_type(),
        Bracket::Square => role == Role::Lister,
        _ => false,
    }
}
