//! Terms: a literal or a name, with the calls, members and indexes that follow it.

use super::{Flaw::UnclosedBracket, Flaw::UnopenedBracket, Role::Doubt, *};

/// A value that is written elsewhere, or `Err` with what the term itself comes to.
pub type Outcome = Result<Value, Data>;
/// What a member, a call or an index makes of a term, with its cell.
pub type Step = (Outcome, Cell);

impl<'a> Evaluator<'a> {
    /// Takes at least one token.
    pub fn term(&mut self, stream: &mut Stream<'a>) -> Item {
        let (start, first) = (*stream, stream.peek(0));
        stream.at += 1;
        if matches!(first.role(), Role::If | Role::While) {
            self.begin_condition(stream);
        }
        let mut item = self.primary(first);
        if !matches!(first.kind, Kind::Word(_) | Kind::Group(..)) && !stream.peek(0).is(Dot) {
            return item;
        }
        let (mut word, at) = (first.word(), first.span.start);
        // What a method is called on. It stays as it is until the method's brackets are seen.
        let mut receiver = None;
        while let [next, ..] = stream.rest() {
            let (name, method) = (word.take().unwrap_or_default(), receiver.take());
            let is_index = next.gap == Tight && !next.holds_rows();
            let member = stream.peek(1).word().filter(|_| stream.peek(1).gap == Tight);
            let (outcome, cell) = match (next.bracket(), name.role, member) {
                (_, _, Some(member)) if next.is(Dot) || is_index && next.is(Arrow) => {
                    (word, receiver, stream.at) = (Some(member), Some(item), stream.at + 1);
                    self.dotted(item, member, stream.skipping(1))
                }
                (Some(Round), ..) if is_call(name, next.gap) => self.call(name, method, next),
                // `int[][] {…}`, `vector<int>{…}` and `vec![…]`.
                (Some(Curly), Cast | Container, _) | (Some(Square), Lister, _) => {
                    let Item { value, cell, .. } = self.group(next);
                    (Ok(value), cell)
                }
                // The sizes in `new int[2, 2] {…}`, or with nothing in it, `new int[5][2]`.
                (Some(Square), Cast, _) if is_index => {
                    word = Some(name);
                    (Err(UNSUPPORTED), 0)
                }
                (Some(Square), ..) if is_index => self.index(item, next),
                _ => break,
            };
            stream.at += 1;
            // `case.actual = …` and `case["actual"] = …` change no argument.
            let quoted = next.inside().first().and_then(Token::word).filter(|it| it.id == 0);
            let place = match method {
                _ if matches!(word.or(quoted).map(|it| it.role), Some(Doubt | Role::Result)) => 0,
                _ if !next.is_group(Round) => item.cell,
                _ => method.map_or(cell, |it| it.cell),
            };
            let value = outcome.unwrap_or_else(|data| Value { data, at });
            item = Item { value, cell, place, span: stream.span_from(at), ..Item::default() };
        }
        // A function with no name, such as `(r => …)(q)`, meets its arguments at any depth.
        let is_called = stream.peek(0).is_group(Round) && stream.peek(0).gap == Tight;
        self.cells.flatten(if is_called { item.cell } else { 0 });
        self.apply_context(&mut item, start, *stream);
        item
    }

    /// `stream` stands just after the member.
    fn dotted(&mut self, of: Item, member: Word, stream: Stream<'a>) -> Step {
        let (id, effect, next) = (member.id as Id, member.effect, stream.peek(0));
        let (cell, at) = (self.cells.content(of.cell), of.span.start);
        let is_edit = matches!(effect, Effect::Adds | Effect::Takes | Effect::Sorts)
            || effect == Effect::Unknown && self.is_spelled(stream.behind(2), "::");
        self.scope.meanings[id].is_defined |= next.is(Assign) || effect == Effect::Picks;
        if !next.is_group(Round) && !self.is_in_string {
            // A field may be declared as a variable. Only a class's own may be a number.
            let is_static = self.text[at].is_ascii_uppercase();
            let place = if is_static { of.cell } else { self.cells.holding(cell, at) };
            self.scope.note(id, place, at, Act::Field);
        }
        if effect == Effect::Picks && !self.scope.commented {
            self.scope.note(id, 0, of.span.end, Act::Reads);
        } else if next.is_group(Curly) {
            // Kotlin's `q.forEach { r -> … }`, whose parameter is `it` unless it names one.
            self.lend(member, Some(of), &[], of.span);
            let arrow = next.inside().iter().take(LONGEST_HEAD).position(|it| it.is(Arrow));
            self.bind_columns(&next.inside()[..arrow.unwrap_or(0)], of.cell, Declares);
            let it = Item { cell: self.cells.flatten(cell), ..Item::new(Column(None), of.span) };
            self.assign(Word { id: IT, ..Word::default() }, it, Declares);
        } else if is_edit && !next.is_group(Round) {
            // `add = q.append` and `Arrays::sort` may be called anywhere.
            self.scope.note(id, cell, at, Act::Loses);
        }
        (self.member(of.value, member.role), if effect == Effect::Reads { 0 } else { cell })
    }

    pub fn primary(&mut self, token: &'a Token) -> Item {
        let data = match token.kind {
            Kind::Number => Number(Whole(number_at(self.text, token.span.start))),
            Kind::Fraction => Fraction,
            Kind::Rows(rows) => Data::Rows(rows),
            Kind::Flawed(flaw @ (UnclosedBracket | UnopenedBracket)) => Flawed(flaw, Shape::Table),
            Kind::Flawed(flaw) => Flawed(flaw, Shape::Number),
            Kind::Group(..) => return self.group(token),
            _ => Data::Unknown,
        };
        let mut item = Item { name: token.role(), ..Item::new(data, token.span) };
        let result = self.function.result;
        match token.word() {
            // What a generator yields, its caller finds at some depth.
            _ if self.is_spelled(token, "yield") => item.cell = self.cells.flatten(result),
            Some(Word { role: Role::Return, .. }) => item.cell = result,
            Some(word) => self.mention(word, &mut item),
            None => {}
        }
        match item.value.data {
            Call(id) => self.lists[id].echoed_at = Some(token.span.end),
            Data::List(id) => self.lists[id].is_mentioned = true,
            _ => {}
        }
        item
    }

    /// Round brackets and quotes around one value are that value. Anything else is a list.
    fn group(&mut self, group: &'a Token) -> Item {
        let items = self.enclosed_items(group);
        let is_quote = group.is_group(Quote);
        let is_tuple = group.inside().last().is_some_and(|last| last.is(Comma));
        let is_pointer = group.inside().first().is_some_and(|first| first.is(Times));
        if let [only] = items[usize::from(is_pointer)..]
            && (is_quote || group.is_group(Round) && !is_tuple)
            && !matches!(only.value.data, Data::Rows(_))
        {
            return Item { span: group.span, ..only };
        }
        // The statements of a block hold nothing together.
        let is_next = |it: &Item| group.is_group(Curly) && it.gap >= Line && !it.follows_comma;
        let length = items.iter().skip(1).position(is_next).map_or(items.len(), |it| it + 1);
        let content = self.cells.join(items[..length].iter().map(|it| it.cell));
        let cell = if content == 0 { 0 } else { self.cells.holding(content, group.span.start) };
        let source = if is_quote { Source::Text } else { Source::Brackets };
        let id = self.add_list(items, group.span, source);
        let is_written = split_comprehension(group).1.is_empty();
        let data = if is_written { Data::List(id) } else { UNSUPPORTED_TABLE };
        Item { cell, ..Item::new(if is_quote { Data::Unknown } else { data }, group.span) }
    }

    fn index(&mut self, Item { value, cell, .. }: Item, group: &'a Token) -> Step {
        let content = self.cells.content(cell);
        let index = self.enclosed_items(group);
        let counter = if let [it] = group.inside() { it.word().map_or(0, |it| it.id) } else { 0 };
        let is_indexable = |id: ListId| self.lists[id].is_indexable();
        let is_range = |it| [":", "::", ".."].iter().any(|sign| self.is_spelled(it, sign));
        let is_slice = group.inside().iter().any(is_range);
        let place = index.first().and_then(Item::number).filter(|_| index.len() == 1);
        let outcome = match (value.data, place.map(|it| it.try_into().unwrap_or(usize::MAX))) {
            (Each(..) | Column(_), _) if is_slice => Err(UNSUPPORTED),
            // The rows of a written table hold only numbers.
            (Data::List(id), _) if self.lists[id].is_packed() && !is_slice => Err(Each(id, 0)),
            (Each(id, _), _) if self.lists[id].is_packed() => return (Err(UNSUPPORTED), 0),
            (Each(..) | Column(_), Some(place)) => Err(Column(Some(place as u32))),
            (Data::List(id), Some(place)) if is_indexable(id) => {
                self.lists[id].items.get(place).map(|item| item.value).ok_or(UNSUPPORTED)
            }
            (Data::List(id), None) if counter > 0 && is_indexable(id) => Err(Each(id, counter)),
            _ => self.member(value, index.first().map_or(Role::None, |key| key.name)),
        };
        // A slice is a new list, but NumPy's `q[:, 1]` is a view.
        let is_copy = is_slice && index.iter().all(|it| !it.follows_comma);
        (outcome, if is_copy { self.cells.holding(content, group.span.start) } else { content })
    }

    /// A part of a value, or something made from it. Only a case's own fields are followed.
    pub fn member(&mut self, of: Value, role: Role) -> Outcome {
        Err(match (of.data, role) {
            // Chai's `.to` leaves an assertion as it is, and Jest's `.not` ends it.
            (_, Filler) => return Ok(of),
            (data, Not) => {
                self.deny(data);
                UNSUPPORTED
            }
            (data @ Flawed(..), _) => data,
            (data, _) if data.form(&self.lists) == Form::Table => UNSUPPORTED,
            (_, Role::Parameter(place)) => Column(Some(place.into())),
            (Each(..) | Column(_), _) => Column(None),
            (data, _) if data.depth(&self.lists) > 2 => Column(None),
            _ => Data::Unknown,
        })
    }
}

/// In prose, a bracket after a space is an aside.
fn is_call(Word { role, effect, .. }: Word, gap: Gap) -> bool {
    let is_condition = role.is_control() && effect == Effect::Reads;
    let may_be_spaced = is_condition || matches!(role, Solution | Lister);
    gap == Tight && role != Role::None || gap == Space && may_be_spaced
}
