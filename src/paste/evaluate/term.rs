//! Terms: a literal or a name, with the calls, members and indexes that follow it.

use super::arithmetic::apply;
use super::scope::{Act, Id};
use super::value::{Data::Column, Data::Each, UNSUPPORTED, UNSUPPORTED_TABLE};
use super::{Data, Evaluator, Form, Item, Source, Stream, Value, Whole};
use crate::Shape;
use crate::paste::Flaw;
use crate::paste::scan::Bracket::{Curly, Quote, Round, Square};
use crate::paste::scan::Role::{Cast, Container, Equals, Expected, Filler, Lister, Solution};
use crate::paste::scan::{Effect, Gap, IT, Kind, Role, Sign, Span, Token, Word, number_at};

/// A value that is written elsewhere, or `Err` with what the term itself comes to.
type Outcome = Result<Value, Data>;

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
            let (own, method) = (item.value, receiver.take());
            let name = word.take().unwrap_or_default();
            let is_index = next.gap == Gap::Tight && !next.holds_rows();
            let member = stream.peek(1).word().filter(|_| stream.peek(1).gap == Gap::Tight);
            let mut depth = u8::MAX;
            let outcome = match (next.bracket(), name.role, member) {
                (_, _, Some(member)) if next.is(Sign::Dot) => {
                    (word, receiver, stream.at) = (Some(member), Some(own), stream.at + 1);
                    depth = if member.effect == Effect::Reads { 0 } else { depth };
                    self.member(own, member.role)
                }
                (Some(Round), ..) if is_call(name, next.gap) => self.call(name, method, mark, next),
                // `int[][] {…}`, `vector<int>{…}` and `vec![…]`.
                (Some(Curly), role, _) if role.is_type() => Ok(self.group(next).value),
                (Some(Square), Lister, _) => Ok(self.group(next).value),
                // Kotlin's `q.forEach { it[1] = 2 }` reaches its rows by an undeclared name.
                (Some(Curly), ..) if method.is_some() => {
                    self.define_function(IT, at);
                    break;
                }
                // The sizes in `new int[2, 2] {…}`, or with nothing in it, `new int[5][2]`.
                (Some(Square), Cast, _) if is_index => {
                    word = Some(name);
                    Err(UNSUPPORTED)
                }
                (Some(Square), ..) if is_index => {
                    depth = item.depth.saturating_sub((!self.is_slice(next)).into());
                    self.index(own, next)
                }
                _ => break,
            };
            stream.at += 1;
            let value = outcome.unwrap_or_else(|data| Value { data, at });
            item = Item { value, depth, span: stream.span_from(at), ..Item::default() };
        }
        let is_compared = [start.before_on_line(), stream.on_line(0)]
            .iter()
            .any(|it| matches!(it.kind, Kind::Sign(Sign::Compare | Sign::Equal | Sign::NotEqual)));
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

    /// Records what a call may do to the names since `mark`, its own among them.
    fn lend(&mut self, callee: Word, is_method: bool, mark: usize, items: &[Item], span: Span) {
        let effect = callee.effect;
        // Prose in a string calls nothing.
        if callee.role != Solution && !self.is_in_string {
            let lists = || items.iter().filter_map(|it| it.value.data.contents());
            let adds_case = lists().any(|id| self.lists[id].form == Form::Bundle);
            let is_known = effect != Effect::Unknown && (effect != Effect::Adds || adds_case);
            // `System.out.print` is not the text's own `print`.
            let id = if is_method && callee.role == Role::Print { 0 } else { callee.id };
            let lends = Act::Lends { callee: id, is_known };
            self.act(mark, if effect == Effect::Rebinds { Act::Changes } else { lends });
            self.scope.note(callee.id as Id, span.end, Act::Calls);
            // `eval("[[2, 1]]")` and `eval(input())` only parse.
            if effect == Effect::Anything && lists().next().is_none() {
                self.scope.note(0, span.start, Act::ChangesAll);
            }
        }
        let has_rows = self.loose.iter().skip(mark + 1).any(|it| !it.is_number);
        if effect == Effect::Reads {
            self.loose.truncate(mark);
        } else if !is_method && has_rows {
            // The arguments stand for what it returns, and `doubts` ties them to it if need be.
            self.loose.remove(mark);
        }
    }

    fn call(&mut self, callee: Word, of: Option<Value>, mark: usize, group: &'a Token) -> Outcome {
        let items = self.enclosed_items(group);
        self.lend(callee, of.is_some(), mark, &items, group.span);
        let role = if callee.effect == Effect::Copies { Container } else { callee.role };
        let subject = of.filter(|it| !matches!(it.data, Data::Unknown));
        let (arguments, span) = (Vec::from_iter(items.iter().map(|it| it.value.data)), group.span);
        let passed = [subject.map(|it| it.data).as_slice(), &arguments].concat();
        // `assertFalse(… == 6)`, `assertEquals(false, … == 6)`.
        if role == Role::Not || items.iter().any(|item| item.name == Role::Not) {
            passed.iter().for_each(|&data| self.deny(data));
        }
        let is_quoted = matches!(group.inside(), [only] if only.is_group(Quote));
        match (role, items.as_slice(), subject) {
            (Cast | Container, [], Some(subject)) => return Ok(subject),
            // `expect(…)` is the start of an assertion, and the `is(4)` of `assertThat` its end.
            (Cast | Expected | Equals | Filler, [only], None) => return Ok(only.value),
            (Container, [only], None) if only.list().is_some() => return Ok(only.value),
            // NumPy's `array(…, dtype=int)`.
            (Container, [table, Item { label: Some(_), .. }], None) => return Ok(table.value),
            // A helper that parses a table from a string.
            (_, [only], None) if is_quoted && only.list().is_some() => return Ok(only.value),
            (Role::Power, [_, _], _) => return Err(apply(Sign::Power, arguments[0], arguments[1])),
            (Equals | Filler | Cast, ..) => _ = self.assert(passed, span, true),
            (Role::Print | Lister | Solution, ..) => {}
            _ => _ = self.assert(arguments, span, false),
        }
        // Scala's `Vector(3, 1)` lists its arguments, and C++'s `vector<int>(3, 1)` repeats one.
        let is_listing = callee.is_capitalized
            && (items.len() > 1 || matches!(group.inside(), [Token { kind: Kind::Rows(_), .. }]));
        let is_sized = items.first().is_some_and(Item::is_number);
        let source = if role == Solution { Source::Solution } else { Source::Brackets };
        let id = self.add_list(items, group.span, source);
        Err(match (role, subject) {
            (Lister, _) => Data::List(id),
            (Container, _) if is_listing => Data::List(id),
            (Container, None) if is_sized => UNSUPPORTED,
            (Solution, _) | (_, None) => Data::Call(id),
            (_, Some(subject)) => return self.member(subject, Role::Plain),
        })
    }

    fn index(&mut self, of: Value, group: &'a Token) -> Outcome {
        if let (Data::List(id), [only]) = (of.data, group.inside())
            && let Some(counter) =
                only.word().filter(|it| it.id > 0 && self.lists[id].is_indexable())
            && let variable = self.scope.find(counter)
            && self.scope.variable(variable).is_none_or(|it| it.value.data.number().is_none())
        {
            return Err(Each(id, counter.id));
        }
        let mark = self.loose.len();
        let index = self.enclosed_items(group);
        self.loose.truncate(mark);
        let place = index.first().and_then(Item::number).filter(|_| index.len() == 1);
        match (of.data, place.map(|it| usize::try_from(it).unwrap_or(usize::MAX))) {
            (Each(..) | Column(_), _) if self.is_slice(group) => Err(UNSUPPORTED),
            (Each(..) | Column(_), Some(place)) => Err(Column(Some(place as u32))),
            (Data::List(id), Some(place)) if self.lists[id].is_indexable() => {
                self.lists[id].items.get(place).map(|item| item.value).ok_or(UNSUPPORTED)
            }
            _ => self.member(of, index.first().map_or(Role::None, |key| key.name)),
        }
    }

    fn is_slice(&self, index: &Token) -> bool {
        let is_range = |it: &Token| it.is(Sign::Colon) || self.is_spelled(it, "::");
        index.inside().iter().any(|it| is_range(it) || it.kind == Kind::Flawed(Flaw::Ellipsis))
    }

    /// A part of a value, or something made from it. Only a case's own fields are followed.
    fn member(&mut self, of: Value, role: Role) -> Outcome {
        Err(match (of.data, role) {
            // Chai's `.to` leaves an assertion as it is, and Jest's `.not` ends it.
            (_, Filler) => return Ok(of),
            (data, Role::Not) => {
                self.deny(data);
                UNSUPPORTED
            }
            (Each(..) | Column(_), Role::Parameter(place)) => Column(Some(place.into())),
            (Each(..) | Column(_), _) => Column(None),
            (data @ Data::Flawed(..), _) => data,
            (data, _) if data.form(&self.lists) == Form::Table => UNSUPPORTED,
            _ => Data::Unknown,
        })
    }
}

/// In prose, a bracket after a space is an aside.
fn is_call(Word { role, effect, .. }: Word, gap: Gap) -> bool {
    let is_condition = role.is_control() && effect == Effect::Reads;
    let may_be_spaced = is_condition || matches!(role, Solution | Lister);
    gap == Gap::Tight && role != Role::None || gap == Gap::Space && may_be_spaced
}
