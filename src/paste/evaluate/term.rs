//! Terms: a literal or a name, with the calls, members and indexes that follow it.

use super::arithmetic::apply;
use super::scope::{Act, Id};
use super::value::{UNSUPPORTED, UNSUPPORTED_TABLE};
use super::{Data, Evaluator, Form, Item, Source, Stream, Value, Whole};
use crate::Shape;
use crate::paste::Flaw;
use crate::paste::scan::Bracket::{Curly, Quote, Round, Square};
use crate::paste::scan::{Effect, Gap, IT, Kind, Role, Sign, Token, Word, number_at};

impl<'a> Evaluator<'a> {
    /// Takes at least one token.
    pub(super) fn term(&mut self, stream: &mut Stream<'a>) -> Item {
        let (start, first, mark) = (*stream, stream.peek(0), self.loose.len());
        stream.at += 1;
        if matches!(first.role(), Role::If | Role::While) {
            self.begin_condition(stream);
        }
        let mut item = self.primary(first);
        if matches!(first.kind, Kind::Sign(_) | Kind::Number) && !stream.peek(0).is(Sign::Dot) {
            return item;
        }
        let (mut word, at) = (first.word(), first.span.start);
        // What a method is called on. It stays as it is until the method's brackets are seen.
        let mut receiver = None;
        while let [next, ..] = stream.rest() {
            let is_index = next.gap == Gap::Tight && !next.holds_rows();
            let (own, name) = (item.value, word.take());
            let computed = |data| Value { data, at };
            let method = std::mem::take(&mut receiver);
            item.value = match (&next.kind, name) {
                (Kind::Sign(Sign::Dot), _) => {
                    let Token { kind: Kind::Word(member), gap: Gap::Tight, .. } = *stream.peek(1)
                    else {
                        break;
                    };
                    (word, receiver) = (Some(member), Some(own));
                    stream.at += 1;
                    // Jest's `.not` and the like end an assertion; Chai's `.to` does not.
                    match member.role {
                        Role::Filler => own,
                        Role::Not => {
                            self.deny(own.data);
                            computed(UNSUPPORTED)
                        }
                        _ => computed(self.derived(own.data)),
                    }
                }
                (Kind::Group(Round, _), Some(word)) if is_call(word, next.gap) => {
                    let items = self.arguments(word, method.map(|_| mark), next);
                    self.call(word, method, next, items).unwrap_or_else(computed)
                }
                // Kotlin's `q.forEach { it[1] = 2 }` reaches its rows by a name that is not declared.
                (Kind::Group(Curly, _), Some(Word { role, .. }))
                    if method.is_some() && !role.is_type() =>
                {
                    self.define_function(IT, next.span.start);
                    break;
                }
                // `int[][] {…}`, `vector<int>{…}` and `vec![…]`.
                (Kind::Group(Curly, _), Some(word)) if word.role.is_type() => {
                    self.group(next).value
                }
                (Kind::Group(Square, _), Some(word)) if word.role == Role::Lister => {
                    self.group(next).value
                }
                // The sizes in `new int[2, 2] {…}`, or with nothing in it, `new int[5][2]`.
                (Kind::Group(Square, _), Some(kept)) if kept.role == Role::Cast && is_index => {
                    word = Some(kept);
                    computed(UNSUPPORTED)
                }
                (Kind::Group(Square, _), _) if is_index => {
                    self.index(own, next).unwrap_or_else(computed)
                }
                _ => break,
            };
            let is_range = |it: &Token| {
                it.is(Sign::Colon)
                    || self.is_spelled(it, "::")
                    || matches!(it.kind, Kind::Flawed(_))
            };
            let depth = match word.or(name.filter(|_| next.is_group(Round))) {
                Some(member_or_callee) if member_or_callee.effect == Effect::Reads => 0,
                None if next.is_group(Square) => {
                    item.depth.saturating_sub((!next.inside().iter().any(is_range)).into())
                }
                _ => u8::MAX,
            };
            stream.at += 1;
            item =
                Item { value: item.value, depth, ..Item::new(Data::Unknown, stream.span_from(at)) };
        }
        let compares = |it: &Token| {
            matches!(it.kind, Kind::Sign(Sign::Compare | Sign::Equal | Sign::NotEqual))
        };
        let is_compared = compares(start.before_on_line()) || compares(stream.on_line(0));
        if self.is_target(start, *stream) {
            self.act(mark, Act::Changes);
        }
        if is_compared || first.is_group(Quote) || item.depth == 0 && !self.is_referenced(at) {
            // No rows are in `q.length`, `q[0][1]`, `q == w` or a string.
            self.loose[mark..].iter_mut().for_each(|it| it.is_number = true);
        }
        item
    }

    fn primary(&mut self, token: &'a Token) -> Item {
        let data = match token.kind {
            Kind::Number => Data::Number(Whole(number_at(self.text, token.span.start))),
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
        if token.role() == Role::Return
            && let Some(id) = self.function.name
        {
            // What a function returns, its name stands for.
            self.loosen(id, token.span.start, false);
        }
        if let Some(word) = token.word() {
            self.mention(word, &mut item);
        }
        match item.value.data {
            Data::Call(id) => self.lists[id].echoed_at = Some(token.span.end),
            Data::List(id) => self.lists[id].is_mentioned = true,
            _ => {}
        }
        item
    }

    /// Round brackets and quotes around one value are that value. Anything else is a list.
    fn group(&mut self, group: &'a Token) -> Item {
        let items = self.enclosed_items(group);
        let tokens = group.inside();
        let is_quote = group.is_group(Quote);
        let is_tuple = tokens.last().is_some_and(|last| last.is(Sign::Comma));
        if let [only] = items[..]
            && (is_quote || group.is_group(Round) && !is_tuple)
            && !matches!(only.value.data, Data::Rows(_))
        {
            return Item { span: group.span, ..only };
        }
        let source = if is_quote { Source::Text } else { Source::Brackets };
        let id = self.add_list(items, group.span, source);
        let is_comprehension =
            !group.is_group(Curly) && tokens.iter().skip(1).any(|token| token.role() == Role::For);
        let data = if is_comprehension { UNSUPPORTED_TABLE } else { Data::List(id) };
        Item::new(if is_quote { Data::Unknown } else { data }, group.span)
    }

    /// The items of a call, with a record of what it may do to them, and to the names since
    /// `receiver`.
    fn arguments(&mut self, callee: Word, receiver: Option<usize>, group: &'a Token) -> Vec<Item> {
        let mark = receiver.unwrap_or(self.loose.len());
        let items = self.enclosed_items(group);
        // Prose in a string calls nothing.
        if callee.role != Role::Solution && !self.is_in_string {
            let is_case = |it: &Item| matches!(it.value.data, Data::List(id) | Data::Call(id) if self.lists[id].form == Form::Bundle);
            let is_known = callee.effect != Effect::Unknown
                && (callee.effect != Effect::Adds || items.iter().any(is_case));
            // `System.out.print` is not the text's own `print`.
            let id = if receiver.is_some() && callee.role == Role::Print { 0 } else { callee.id };
            let lends = Act::Lends { callee: id, is_known };
            self.act(mark, if callee.effect == Effect::Rebinds { Act::Changes } else { lends });
            self.scope.note(callee.id as Id, group.span.end, Act::Calls);
            // `eval("[[2, 1]]")` and `eval(input())` only parse.
            let parses =
                items.iter().any(|it| matches!(it.value.data, Data::List(_) | Data::Call(_)));
            if callee.effect == Effect::Anything && !parses {
                self.scope.note(0, group.span.start, Act::ChangesAll);
            }
        }
        if callee.effect == Effect::Reads {
            self.loose.truncate(mark);
        } else if receiver.is_none()
            && mark > 0
            && self.loose[mark..].iter().any(|it| !it.is_number)
        {
            // The arguments stand for what it returns, and `doubts` ties them to it if need be.
            self.loose.remove(mark - 1);
        }
        items
    }

    /// A value that is written elsewhere, or `Err` with what the call itself comes to.
    fn call(
        &mut self,
        Word { role, effect, is_capitalized, .. }: Word,
        receiver: Option<Value>,
        group: &'a Token,
        items: Vec<Item>,
    ) -> Result<Value, Data> {
        let role = if effect == Effect::Copies { Role::Container } else { role };
        let subject = receiver.filter(|it| !matches!(it.data, Data::Unknown));
        let arguments = items.iter().map(|item| item.value.data);
        let passed = subject.map(|it| it.data).into_iter().chain(arguments.clone());
        // `assertFalse(… == 6)`, `assertEquals(false, … == 6)`.
        if role == Role::Not || items.iter().any(|item| item.name == Role::Not) {
            passed.clone().for_each(|data| self.deny(data));
        }
        let is_quoted = matches!(group.inside(), [only] if only.is_group(Quote));
        match (role, items.as_slice(), subject) {
            (Role::Cast | Role::Container, [], Some(subject)) => return Ok(subject),
            // `expect(…)` is the start of an assertion, and the `is(4)` of `assertThat` its end.
            (Role::Cast | Role::Expected | Role::Equals | Role::Filler, [only], None) => {
                return Ok(only.value);
            }
            (Role::Container, [only], None) if only.list().is_some() => return Ok(only.value),
            // NumPy's `array(…, dtype=int)`.
            (Role::Container, [table, Item { label: Some(_), .. }], None) => return Ok(table.value),
            // A helper that parses a table from a string.
            (_, [only], None) if is_quoted && only.list().is_some() => return Ok(only.value),
            (Role::Power, [base, exponent], _) => {
                return Err(apply(Sign::Power, base.value.data, exponent.value.data));
            }
            (Role::Equals | Role::Filler | Role::Cast, ..) => {
                _ = self.assert(passed.collect(), group.span, true)
            }
            (Role::Print | Role::Lister | Role::Solution, ..) => {}
            _ => _ = self.assert(arguments.collect(), group.span, false),
        }
        // Scala's `Vector(3, 1)` lists its arguments, and C++'s `vector<int>(3, 1)` repeats one.
        let is_listing = is_capitalized
            && (items.len() > 1 || matches!(group.inside(), [Token { kind: Kind::Rows(_), .. }]));
        let is_sized = items.first().is_some_and(Item::is_number);
        let source = if role == Role::Solution { Source::Solution } else { Source::Brackets };
        let id = self.add_list(items, group.span, source);
        Err(match (role, subject) {
            (Role::Lister, _) => Data::List(id),
            (Role::Container, _) if is_listing => Data::List(id),
            (Role::Container, None) if is_sized => UNSUPPORTED,
            (Role::Solution, _) | (_, None) => Data::Call(id),
            (_, Some(subject)) => self.derived(subject.data),
        })
    }

    fn index(&mut self, of: Value, group: &'a Token) -> Result<Value, Data> {
        if let (Data::List(id), [Token { kind: Kind::Word(counter), .. }]) =
            (of.data, group.inside())
            && let variable = self.scope.find(*counter)
            && self.scope.variable(variable).is_none_or(|it| it.value.data.number().is_none())
            && counter.id > 0
            && self.lists[id].is_indexable()
        {
            return Err(Data::Each(id, counter.id));
        }
        let mark = self.loose.len();
        let index = self.enclosed_items(group);
        self.loose.truncate(mark);
        let only = index.first().filter(|_| index.len() == 1).map(|item| item.value.data);
        match (of.data, only) {
            (Data::List(id), Some(Data::Number(index))) if self.lists[id].is_indexable() => {
                let item =
                    usize::try_from(index.0).ok().and_then(|it| self.lists[id].items.get(it));
                item.map(|item| item.value).ok_or(UNSUPPORTED)
            }
            (Data::Each(..) | Data::Column(_), Some(Data::Number(Whole(index)))) => {
                Err(Data::Column(index as u32))
            }
            // A slice.
            (Data::Each(..) | Data::Column(_), None) => Err(UNSUPPORTED),
            _ => Err(self.derived(of.data)),
        }
    }

    /// Something made from a value in a way that is not followed.
    fn derived(&self, from: Data) -> Data {
        match from {
            Data::Flawed(..) => from,
            Data::Each(..) | Data::Column(_) => Data::Column(u32::MAX),
            _ if from.form(&self.lists) == Form::Table => UNSUPPORTED,
            _ => Data::Unknown,
        }
    }
}

/// In prose, a bracket after a space is an aside.
fn is_call(Word { role, effect, .. }: Word, gap: Gap) -> bool {
    let is_keyword = matches!(role, Role::Solution | Role::Lister)
        || role.is_control() && effect == Effect::Reads;
    gap == Gap::Tight || gap == Gap::Space && is_keyword
}
