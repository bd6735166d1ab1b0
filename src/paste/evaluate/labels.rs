//! Values with names: `n = 2`, `"n": 2`, `| n | 2 |`, `n, m = 2, 5`.

use super::{Role::Parameter, *};
use crate::paste::Flaw::{Ellipsis, UnsupportedExpression};

/// The most tokens in a type, or before the `=` that several names share.
const LONGEST_LOOK: usize = 24;

/// A name with the count of tokens up to its value. Its id is 0 if it only describes that value.
pub fn label(stream: Stream) -> Option<(Word, usize)> {
    let word = stream.peek(0).word().filter(|it| it.role != Role::Define)?;
    let length = 1 + annotation_length(stream, word.role);
    let (next, value) = (stream.peek(length), stream.on_line(length + 1));
    let (key, before) = (Word { id: 0, ..word }, stream.before_on_line());
    let describes = Some((key, length + 1));
    let is_filled = next.holds_rows() || next.gap == Tight;
    let is_type = |it: Word| it.role == Container || it.is_capitalized && is_filled;
    let has_braces = next.is_group(Curly) || matches!(next.inside(), [it] if it.is_group(Curly));
    match next.kind {
        Kind::Sign(Assign) => Some((word, length + 1)),
        // The `q` of `c ? q : r` is a value.
        Kind::Sign(Colon) if before.is(Operator) && before.gap == Space => None,
        // In "쿼리: queries = …" the first name is only a title.
        Kind::Sign(Colon) if value.role() == word.role && stream.peek(3).is(Assign) => None,
        Kind::Sign(Colon) => describes,
        // "반례 - 2, 2, …" and "points - [[…]]" subtract nothing.
        Kind::Sign(Minus) if word.role.is_heading() || value.holds_rows() => describes,
        // C++'s `vector<vector<int>> v{…}`, `v({…})` and `Case c{…}`.
        _ if has_braces && before.word().is_some_and(is_type) => Some((word, length)),
        _ if !matches!(word.role, Parameter(_)) || follows_parameter(stream) => None,
        Kind::Sign(Arrow) => describes,
        Kind::Sign(Bar) if is_bare_value(value) => describes,
        _ => is_bare_value(next).then_some((key, length)),
    }
}

/// The tokens between a name and its `=`: `: List[int]`, `[5][2]`, or an aside like `(행)`.
fn annotation_length(stream: Stream, role: Role) -> usize {
    let next = stream.on_line(1);
    if next.is_group(Round) {
        let is_wordy = next.inside().iter().take(2).any(Token::is_word);
        return usize::from(matches!(role, Parameter(_)) && is_wordy);
    }
    let is_type = |it: &&Token| it.role().is_type() || it.role() == Lister || it.is_group(Square);
    let colon = usize::from(next.is(Colon));
    let types = (1 + colon..LONGEST_LOOK).map(|it| stream.on_line(it)).take_while(is_type);
    let length = colon + types.count();
    let is_declared = colon == 1 || keyword_before(stream).is_some() && !role.is_type();
    if is_declared && stream.peek(1 + length).is(Assign) { length } else { 0 }
}

/// A number or a table, which a parameter's name labels even with no sign between.
fn is_bare_value(token: &Token) -> bool {
    matches!(token.kind, Kind::Number | Kind::Fraction)
        || matches!(token.kind, Kind::Flawed(flaw) if flaw != Ellipsis)
        || token.holds_rows()
}

/// The type or the keyword that declares the next name.
fn keyword_before(stream: Stream) -> Option<Role> {
    stream.before_on_line().word().map(|it| it.role).filter(|role| !role.is_control())
}

/// In `n m x y`, the last name heads a column and does not label the number after it.
fn follows_parameter(stream: Stream) -> bool {
    let has_wall = [Comma, Bar, Semicolon].iter().any(|&it| stream.behind(1).is(it));
    let role = stream.behind(1 + usize::from(has_wall)).role();
    role.is_parameter() || role.is_answer()
}

/// The names and commas of `n, m =` or `[n, m] =`, and how many tokens lead up to the value.
fn targets(stream: Stream<'_>) -> Option<(&[Token], usize)> {
    let rest = stream.rest();
    let goes_on = stream.before_on_line().is(Comma) || is_bare_value(stream.before_on_line());
    if rest.first()?.is_word() && (stream.is_enclosed() || goes_on) {
        return None;
    }
    let is_part = |(index, it): (usize, &Token)| match it.kind {
        _ if index > 0 && it.starts_line() => false,
        Kind::Word(_) => index == 0 || matches!(rest[index - 1].kind, Kind::Sign(_)),
        _ if index == 0 => matches!(it.inside(), [Token { kind: Kind::Word(_), .. }, ..]),
        Kind::Group(Square, _) => !it.holds_rows(),
        _ => matches!(it.kind, Kind::Sign(Comma | Dot | Times)),
    };
    let length = (0..LONGEST_LOOK.min(rest.len() - 1)).zip(rest).position(|it| !is_part(it))?;
    let tokens = if length == 1 { rest[0].inside() } else { &rest[..length] };
    let is_parameter = |it: &Token| it.role().is_parameter() || it.is(Comma);
    let is_listed = stream.bracket.is_none() && tokens.iter().all(is_parameter);
    let is_set = rest[length].is(Assign) || is_listed && rest[length].is(Colon);
    let is_list = length == 1 && !rest[0].is_word() || tokens.iter().any(|it| it.is(Comma));
    // In "for example, n = 3" one value goes to one name, and the comma is prose.
    let (value, next) = (stream.peek(length + 1), stream.on_line(length + 2));
    let is_one = is_bare_value(value) && !value.inside().iter().any(Token::holds_rows);
    let ends = next.is(Semicolon) || next.is_word() || label(stream.skipping(length + 3)).is_some();
    let is_clause = matches!(tokens, [a, _, b] if !is_parameter(a) && is_parameter(b));
    (is_set && is_list && !(is_clause && is_one && ends)).then_some((tokens, length + 1))
}

impl<'a> Evaluator<'a> {
    /// Takes a label with its value, or a chain of them: `x = y = 0`.
    pub fn labelled(&mut self, stream: &mut Stream<'a>, items: &mut Vec<Item>) -> bool {
        let (start, head) = (stream.peek(0).span.start, *stream);
        let mut labels: Vec<Word> = Vec::new();
        // "Input: n = 2" is a heading and then a label.
        while labels.last().is_none_or(|last| last.id != 0 && !stream.peek(0).starts_line())
            && let Some((word, length)) = label(*stream)
        {
            stream.at += length;
            labels.push(word);
        }
        let Some(&last) = labels.last() else { return false };
        let (binding, name) = (self.binding(head), Some(last).filter(|it| it.id != 0));
        // `*it = …` assigns to what `it` points at, but a post's `*queries = …*` is in italics.
        if head.behind(1).is(Times) && !matches!((last.role, head.bracket), (Parameter(_), None)) {
            let pointer = self.primary(head.peek(0));
            self.change(pointer.cell, start);
        }
        // After `try:` or `case 1:` comes a statement, and no value.
        let is_statement = || stream.peek(0).role().is_control() || targets(*stream).is_some();
        let is_heading = label(*stream).is_some() || name.is_none() && is_statement();
        let mut item = Item::new(Data::Unknown, stream.span_from(start));
        let is_placeholder = self.is_placeholder(stream.peek(0));
        if !is_heading && starts_operand(stream.peek(0)) {
            item = self.take_function(stream, name).unwrap_or_else(|| self.whole_value(stream));
            item.span = stream.span_from(start);
        }
        for word in labels {
            let is_variable = word.id != 0 && !stream.is_enclosed();
            if is_variable {
                let is_field = self.text[..start].ends_with(b".");
                let binding = if is_field { self.set_field(word, item) } else { binding };
                item.cell = self.assign_checked(word, item, binding, *stream);
            } else if word.id != 0 && !is_placeholder && !self.is_in_string {
                // In brackets it may be a keyword argument, and it may be an assignment.
                let is_condition = start < self.condition_end && !word.role.is_parameter();
                let is_sure = is_condition || self.is_spelled(head.peek(1), ":=");
                if is_sure || item.is_literal() || !self.is_made_from(word, item) {
                    self.displace(word, Item { cell: 0, ..item }, is_sure);
                }
                self.scope.note(0, if is_sure { item.cell } else { 0 }, start, Act::Loses);
            }
            let id = if is_variable { word.id } else { 0 };
            items.push(self.with_label(Word { id, ..word }, item));
        }
        true
    }

    fn binding(&mut self, stream: Stream) -> Binding {
        self.latest_binding = match keyword_before(stream) {
            Some(Role::Var) => Localizes,
            Some(_) => Declares,
            None if self.function.is_indented => Localizes,
            // In `int n = 2, m = 5` the type declares both.
            None if stream.behind(1).is(Comma) => self.latest_binding,
            None => Binding::Assigns,
        };
        self.latest_binding
    }

    /// `this.q` belongs to the object, whose methods may reach it by its bare name. A constructor
    /// must store a parameter as it gets it.
    fn set_field(&mut self, word: Word, item: Item) -> Binding {
        let (id, at) = (word.id as Id, item.span.start);
        let is_own = !item.name.is_parameter() || item.name.parameter() == word.role.parameter();
        let is_parameter = item.is_column() && is_own;
        let is_written = matches!(item.value.data, Number(_) | Data::List(_));
        self.scope.note(id, if is_parameter || is_written { 0 } else { id }, at, Act::Changes);
        self.scope.note(id, item.place, at, Act::Names);
        if is_parameter { Declares } else { Binding::Assigns }
    }

    /// A variable has the value only if its statement has no further operand: `n = 7 & 5`.
    fn assign_checked(&mut self, word: Word, mut item: Item, how: Binding, stream: Stream) -> Cell {
        let goes_on = |it: &Stream| !it.on_line(0).is(Semicolon) && label(*it).is_none();
        let next = (0..3).map(|it| stream.skipping(it)).take_while(goes_on).map(|it| it.peek(0));
        let is_plain = !matches!(item.value.data, Flawed(..) | Call(_));
        let operand = next.filter(|_| is_plain).find(|token| match token.word() {
            Some(word) => word.role == Not || self.scope.find(word) >= self.scope.names,
            None => is_bare_value(token) || stream.peek(0).is(Bar) && token.is_literal(),
        });
        item.value = operand.map_or(item.value, |it| Item::new(UNSUPPORTED, it.span).value);
        self.assign(word, item, how)
    }

    /// An expression, unless the line goes on with what would make it another: `5 if a else 6`,
    /// `1 shl 20`, `[[0, 1]] x 500`.
    fn whole_value(&mut self, stream: &mut Stream<'a>) -> Item {
        stream.is_in_value = true;
        let item = self.expression(stream);
        stream.is_in_value = false;
        let (next, has_operand) = (stream.on_line(0), stream.on_line(1).kind == Kind::Number);
        let is_times = next.role().parameter().is_some_and(|it| it.name == "x");
        let is_operator = next.is(Compare) || next.is(Other) || matches!(next.role(), Plain | Not);
        let flaw = match (item.value.data, &next.kind) {
            _ if self.is_spelled(next, "if") => UnsupportedExpression,
            (Data::List(_), &Kind::Flawed(flaw @ (Ellipsis | UnsupportedExpression))) => flaw,
            (Data::List(_), _) if has_operand && is_times => UnsupportedExpression,
            (Number(_), _) if has_operand && is_operator => UnsupportedExpression,
            _ => return item,
        };
        Item { cell: item.cell, ..Item::new(Flawed(flaw, Shape::Number), next.span) }
    }

    fn with_label(&mut self, mut word: Word, item: Item) -> Item {
        let is_table = matches!(item.value.data.form(&self.lists), Form::Table | Form::Bundle);
        if matches!(word.role, Role::Initial(_)) && !is_table {
            word.role = Plain;
        }
        if let Data::List(id) = item.value.data
            && self.lists[id].owner == Role::None
        {
            self.lists[id].owner = word.role;
        }
        Item { label: Some(word), name: Role::None, ..item }
    }

    pub fn unpacking(&mut self, stream: &mut Stream<'a>, items: &mut Vec<Item>) -> bool {
        let Some((targets, length)) = targets(*stream) else { return false };
        let (start, binding) = (stream.peek(0).span.start, self.binding(*stream));
        let name = |target: &[Token]| if let [only] = target { only.word() } else { None };
        let words: Vec<_> = targets.split(|it| it.is(Comma)).map(name).collect();
        stream.at += length;
        let mut values = vec![self.whole_value(stream)];
        while values.len() < words.len() && matches!(stream.rest(), [it, _, ..] if it.is(Comma)) {
            stream.at += 1;
            values.push(self.whole_value(stream));
        }
        let unknown = Item::new(Data::Unknown, stream.span_from(start));
        let whole = Some(values[0]).filter(|_| values.len() == 1);
        if let Some(id) = whole.and_then(|it| it.list())
            && self.lists[id].is_indexable()
            && self.lists[id].items.len() == words.len()
        {
            values = self.lists[id].items.clone();
        } else if words.len() == 1 || values.len() < words.len() {
            let flawed = whole.filter(|it| it.flaw().is_some());
            let column = |index| flawed.unwrap_or(Item::new(Column(Some(index)), unknown.span));
            values = (0..words.len() as u32).map(column).collect();
        }
        let cell = whole.map(|it| self.cells.content(it.cell));
        values.iter_mut().for_each(|it| it.cell = cell.unwrap_or(it.cell));
        let Some(words) = words.into_iter().collect::<Option<Vec<_>>>() else {
            let places = self.items(targets, Some(Round));
            let all = places.iter().chain(&values).flat_map(|it| [it.place, it.cell]);
            self.scope.note(0, self.cells.join(all), start, Act::Loses);
            items.push(unknown);
            return true;
        };
        for (word, Item { value, cell, .. }) in words.into_iter().zip(values) {
            let item = Item { value, cell, ..unknown };
            self.assign_checked(word, item, binding, *stream);
            items.push(self.with_label(word, item));
        }
        true
    }
}
