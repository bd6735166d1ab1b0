//! Functions, which may run at any time, and on whatever they are given.
//!
//! The body of `solution` is skipped whole: its `x = 0` and its tables of directions are no input.

use super::*;

/// Finding where a body without braces ends takes a pass over it, so such bodies nest only so deep.
const DEEPEST_FUNCTION: usize = 8;

type Code<'a> = &'a [Token];

/// The innermost function.
#[derive(Clone, Copy, Default)]
pub struct Function {
    pub depth: usize,
    pub result: Cell,
    /// In Python an assignment does not reach outside its function.
    pub is_indented: bool,
}

impl<'a> Evaluator<'a> {
    /// Takes a function, if one starts here, whose cell holds its parameters.
    /// `label` is what it is assigned to.
    pub fn take_function(&mut self, stream: &mut Stream<'a>, label: Option<Word>) -> Option<Item> {
        let first = stream.peek(0);
        if !self.is_in_string
            && let Some(parameters) = take_lambda_head(stream, label.is_some())
        {
            let ends = |it: &Token| it.is(Comma) || it.is(Semicolon);
            let is_enclosed = stream.is_enclosed();
            let body = self.take_body(stream, |it| ends(it) || it.starts_line() && !is_enclosed);
            let span = stream.span_from(first.span.start);
            return Some(self.function(span, label.unwrap_or_default(), parameters, body));
        }
        // C++ has `[&]` for a keyword.
        let has_keyword = first.role() == Role::Define
            || first.is_group(Square) && stream.peek(1).is_group(Round);
        let mut ahead = stream.skipping(has_keyword.into());
        let name = ahead.peek(0).word().filter(|it| !it.role.is_control());
        let head = ahead.peek(name.is_some().into());
        ahead.at += 1 + usize::from(name.is_some());
        let parameters = head.inside();
        let is_declared = |[a, b]: &[Token; 2]| a.role().is_type() && !b.is_literal() && !b.is(Dot);
        let is_typed = name.is_some() && parameters.first_chunk().is_some_and(is_declared);
        let is_named = name.is_some() && !parameters.iter().any(Token::is_literal);
        let reach = if has_keyword || is_typed { LONGEST_HEAD / 2 } else { usize::from(is_named) };
        let is_prototype = is_typed && name.is_some_and(|it| it.role == Solution);
        let body = match take_braces(&mut ahead, reach) {
            _ if !head.is_group(Round) => return None,
            Some(braces) => std::slice::from_ref(braces),
            None if has_keyword && name.is_some() => {
                self.take_body(&mut ahead, |it| it.starts_line() && it.indent <= head.indent)
            }
            None if is_prototype => &[],
            None => return None,
        };
        *stream = ahead;
        let name = name.or(label).unwrap_or_default();
        Some(self.function(stream.span_from(head.span.start), name, parameters, body))
    }

    fn take_body(&self, stream: &mut Stream<'a>, ends: impl Fn(&Token) -> bool) -> &'a [Token] {
        let rest = stream.rest();
        let length = match rest.first() {
            Some(first) if first.is_group(Curly) => 1,
            _ if self.function.depth >= DEEPEST_FUNCTION => 0,
            _ => rest.iter().position(ends).unwrap_or(rest.len()),
        };
        stream.at += length;
        &rest[..length]
    }

    pub fn function(&mut self, span: Span, name: Word, head: Code<'a>, body: Code<'a>) -> Item {
        if name.role == Solution && !head.is_empty() {
            self.add_list(Vec::new(), span, Source::Function);
            return Item::new(Data::Unknown, span);
        }
        let (outer, around, cells) = (self.scope.block, self.function, &self.cells);
        self.scope.enter(Run::Anytime, span.start);
        let id = if self.scope.commented { 0 } else { name.id as Id };
        let cell = if id > 0 { cells.content(id) } else { cells.holding(0, span.start) };
        // What a callback returns goes where its parameters come from.
        let mut result = cells.content(cell);
        if let (1.., meaning) = (id, &mut self.scope.meanings[id]) {
            let own = if head.is_empty() { result } else { cells.holding(0, 0) };
            result = cells.join([own, meaning.result]);
            (meaning.is_defined, meaning.result) = (true, result);
        }
        let has_fields = name.is_capitalized || name.role == Role::Constructor;
        head.iter().filter(|_| has_fields).for_each(|it| self.declare_field(it));
        let fields = self.cells.flatten(if has_fields { self.cells.content(cell) } else { 0 });
        match name.role {
            // A macro works on its caller's variables, and a constructor on the object's fields.
            Role::Define => self.bind_columns(head, cell, Binding::Refers),
            _ if has_fields => self.bind_columns(head, fields, Binding::Refers),
            _ => self.bind_columns(head, cell, Declares),
        }
        let braces = body.first().filter(|it| it.is_group(Curly));
        let is_indented = body.first().is_some_and(|it| it.is(Colon) || it.is(Arrow));
        self.function = Function { depth: around.depth + 1, result, is_indented };
        let items = match braces {
            Some(braces) => self.enclosed_items(braces),
            None => self.items(body, (!is_indented).then_some(Round)),
        };
        if braces.is_none() && !is_indented {
            self.cells.join(items.iter().map(|it| it.cell).chain([result]));
        }
        // A getter stands for the field that it returns, and changes it if it works anything out.
        if let ([.., last], Effect::Picks, []) = (&items[..], name.effect, head) {
            let is_plain = last.name != Role::None || matches!(last.value.data, Call(_));
            self.change(if is_plain { 0 } else { id }, last.span.start);
            self.cells.join([id, last.place]);
        }
        self.function = around;
        self.scope.leave(outer, span.end);
        // As in `timeit(lambda: solution(…), 1000)`, a function that is one call stands for it.
        let only = items.first().filter(|it| items.len() == 1 && matches!(it.value.data, Call(_)));
        let data = only.map_or(Data::Unknown, |it| it.value.data);
        self.add_list(items, span, Source::Function);
        Item { cell, ..Item::new(data, span) }
    }
}

/// Takes a `{` block among the next `reach` tokens, on this line or at the start of the next.
fn take_braces<'a>(stream: &mut Stream<'a>, reach: usize) -> Option<&'a Token> {
    let stops = |it: &Token| it.is_group(Curly) || it.starts_line() || it.is(Semicolon);
    let ahead = stream.rest().iter().take(reach).position(stops)?;
    let braces = Some(stream.peek(ahead)).filter(|it| it.is_group(Curly))?;
    stream.at += ahead + 1;
    Some(braces)
}

/// Takes `(a, b) =>`, `a ->` or `lambda a:`, and gives the parameters.
fn take_lambda_head<'a>(stream: &mut Stream<'a>, is_assigned: bool) -> Option<&'a [Token]> {
    let (first, rest) = stream.rest().split_first()?;
    if first.role() == Role::Define && !rest.iter().take(2).any(|it| it.is_group(Round)) {
        let length = rest.iter().take(LONGEST_HEAD).position(|it| it.is(Colon))?;
        stream.at += length + 2;
        return Some(&rest[..length]);
    }
    let is_group = first.is_group(Round);
    let parameters = if is_group { first.inside() } else { std::slice::from_ref(first) };
    // Prose has arrows too.
    let has_braces = rest.get(1)?.is_group(Curly) && is_group;
    let is_code = has_braces || is_assigned || stream.bracket == Some(Round);
    let has_names = parameters.first().is_none_or(|it| match it.kind {
        Kind::Word(word) if !is_group => word.id > 0 && !word.role.is_answer(),
        _ => is_group && !matches!(it.kind, Kind::Number | Kind::Rows(_)),
    });
    let is_there = rest[0].is(Arrow) && is_code && has_names;
    stream.at += if is_there { 2 } else { 0 };
    is_there.then_some(parameters)
}
