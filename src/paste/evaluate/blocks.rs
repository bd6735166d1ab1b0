//! Functions, loops and branches, which say where a variable is known and when code runs.
//!
//! The body of `solution` is skipped whole: its `x = 0` and its tables of directions are no input.

use super::scope::{Act, Binding, Id, Run};
use super::{Data, Evaluator, Item, List, Source, Stream, UNCLEAR, Value};
use crate::paste::scan::Bracket::{Curly, Quote, Round};
use crate::paste::scan::{Kind, Role, Sign, Span, Token, Word};

/// The most tokens between a function's parameters and its body, or in the names of a loop.
const LONGEST_HEAD: usize = 16;

/// Finding where a body without braces ends takes a pass over it, so such bodies nest only so deep.
const DEEPEST_FUNCTION: usize = 8;

/// An `if` or a loop, which reaches as far as the lines below it are indented.
pub(super) struct Branch {
    indent: u8,
    outer: usize,
    /// The index of its keyword, while a `;` on that line could still end it.
    head: Option<usize>,
}

/// The innermost function.
#[derive(Clone, Copy, Default)]
pub(super) struct Function {
    depth: usize,
    pub name: Option<Id>,
    /// In Python an assignment does not reach outside its function.
    pub is_indented: bool,
}

impl<'a> Evaluator<'a> {
    /// The items of a group. The variables of braces and of a string end with them.
    pub(super) fn enclosed_items(&mut self, group: &'a Token) -> Vec<Item> {
        let (outer, braces, is_in_string) = (self.scope.block, self.braces, self.is_in_string);
        if let Some(bracket @ (Curly | Quote)) = group.bracket() {
            self.scope.enter(Run::Maybe, group.span.start);
            (self.braces, self.is_in_string) = (self.scope.block, bracket == Quote);
        }
        let items = self.items(group.inside(), group.bracket());
        self.comments_before(group.span.end);
        self.scope.leave(outer, group.span.end);
        (self.braces, self.is_in_string) = (braces, is_in_string);
        items
    }

    pub(super) fn follow_branches(&mut self, stream: &Stream, branches: &mut Vec<Branch>) {
        let token = stream.peek(0);
        let is_new_line = token.starts_line() && !token.is_group(Curly);
        let ends_head = is_new_line || token.is(Sign::Semicolon);
        let head = branches.last_mut().and_then(|it| it.head.take_if(|_| ends_head));
        // `if (c) a; b;` ends at the first `;`. Python's `if c: a; b` and Go's `if a; c` do not.
        let is_braceless = head.map(|at| &stream.tokens[at..stream.at]).is_some_and(|head| {
            let has_condition = head.get(1).is_some_and(|it| it.is_group(Round));
            (has_condition || self.is_spelled(&head[0], "else"))
                && !head.iter().any(|it| it.is(Sign::Colon))
        });
        let has_ended =
            |it: &mut Branch| (is_new_line || is_braceless) && token.indent <= it.indent;
        while let Some(branch) = branches.pop_if(has_ended) {
            self.scope.leave(branch.outer, token.span.start);
        }
        let run = if token.role() == Role::If { Run::Maybe } else { Run::Repeatedly };
        // One block serves the rest of a line, unless a loop starts in it.
        let is_covered = branches.last().is_some_and(|it| it.indent == token.indent)
            && (run == Run::Maybe || self.scope.blocks[self.scope.block].run == run);
        if token.role().is_control() && !is_covered {
            let (indent, outer) = (token.indent, self.scope.block);
            branches.push(Branch { indent, outer, head: Some(stream.at) });
            self.scope.enter(run, token.span.start);
        }
    }

    /// Takes a function or a loop's head, if one starts here. `label` is what it is assigned to.
    pub(super) fn block(&mut self, stream: &mut Stream<'a>, label: Option<Word>) -> bool {
        let first = stream.peek(0);
        if first.role() == Role::For {
            return self.loop_head(stream);
        }
        if let Some(parameters) = take_lambda_head(stream, label.is_some()) {
            let ends = |it: &Token| it.is(Sign::Comma) || it.is(Sign::Semicolon);
            let is_enclosed = stream.is_enclosed();
            let body = self.take_body(stream, |it| ends(it) || it.starts_line() && !is_enclosed);
            self.function(stream.span_from(first.span.start), label, parameters, body);
            // The number in `timeit(lambda: solution(…), 1000)` is no answer.
            if let [.., call, List { items, .. }] = &mut self.lists[..]
                && matches!(items[..], [Item { value: Value { data: Data::Call(_), .. }, .. }])
                && is_enclosed
                && !body[0].is_group(Curly)
            {
                call.asserted.get_or_insert(UNCLEAR);
            }
            return true;
        }
        let has_keyword = first.role() == Role::Define;
        let mut ahead = stream.skipping(has_keyword.into());
        let name = ahead.peek(0).word().filter(|it| !it.role.is_control());
        let head = ahead.peek(name.is_some().into());
        ahead.at += 1 + usize::from(name.is_some());
        let parameters = head.inside();
        let is_typed = name.is_some()
            && matches!(parameters, [first, second, ..]
            if first.role().is_type() && !second.is_literal() && !second.is(Sign::Dot));
        let is_named = name.is_some() && !parameters.iter().any(Token::is_literal);
        let reach = if has_keyword || is_typed { LONGEST_HEAD / 2 } else { usize::from(is_named) };
        let is_prototype = is_typed && name.is_some_and(|it| it.role == Role::Solution);
        let body = match take_braces(&mut ahead, reach) {
            _ if !head.is_group(Round) => return false,
            Some(braces) => std::slice::from_ref(braces),
            None if has_keyword => {
                self.take_body(&mut ahead, |it| it.starts_line() && it.indent <= head.indent)
            }
            None if is_prototype => &[],
            None => return false,
        };
        *stream = ahead;
        self.function(stream.span_from(head.span.start), name.or(label), parameters, body);
        true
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

    fn function(&mut self, span: Span, name: Option<Word>, head: &[Token], body: &'a [Token]) {
        if name.is_some_and(|it| it.role == Role::Solution) && !head.is_empty() {
            self.add_list(Vec::new(), span, Source::Function);
            return;
        }
        let (name, outer, mark) = (name.map(|it| it.id as Id), self.scope.block, self.loose.len());
        self.scope.enter(Run::Anytime, span.start);
        // The parameters share rows with the name, or else with what the function is passed to.
        self.bind_columns(head, true, Binding::Declares, u8::MAX);
        if let Some(id) = name {
            self.define_function(id, span.start);
            self.end_statement(mark);
        }
        let braces = body.first().filter(|it| it.is_group(Curly));
        let is_indented = body.first().is_some_and(|it| it.is(Sign::Colon) || it.is(Sign::Arrow));
        let around = self.function;
        self.function = Function { depth: around.depth + 1, name, is_indented };
        let items = match braces {
            Some(braces) => self.enclosed_items(braces),
            // A body of one expression hands its value to the statement around it.
            None => self.items(body, (!is_indented).then_some(Round)),
        };
        self.function = around;
        // Noted from inside, these reach whichever variable has the name when the function runs.
        self.act(mark, Act::Reads);
        self.scope.leave(outer, span.end);
        self.add_list(items, span, Source::Function);
    }

    /// Makes the names among `tokens` stand for the places of a case. An object's keys have none.
    fn bind_columns(&mut self, tokens: &[Token], is_ordered: bool, binding: Binding, depth: u8) {
        let mut column = 0;
        for (index, token) in tokens.iter().enumerate() {
            column += u32::from(token.is(Sign::Comma));
            let is_type = token.role() == Role::Cast
                || tokens.get(index + 1).is_some_and(|it| it.word().is_some());
            if let Some(word) = token.word().filter(|it| it.id != 0 && !is_type) {
                let data = if is_ordered { Data::Column(Some(column)) } else { Data::Unknown };
                self.assign(word, Item { depth, ..Item::new(data, token.span) }, binding);
            }
            self.bind_columns(token.inside(), is_ordered && !token.is_group(Curly), binding, depth);
        }
    }

    /// In `for q in tables` and `for (int[][] q : tables)`, `q` is each table in turn.
    fn loop_head(&mut self, stream: &mut Stream<'a>) -> bool {
        let next = stream.on_line(1);
        let is_enclosed = next.is_group(Round) && stream.peek(2).role() != Role::In;
        let inside = Stream::new(next.inside(), Some(Round));
        let mut head = if is_enclosed { inside } else { stream.skipping(1) };
        let rest = head.rest();
        let is_sign = |it: &Token| it.is(Sign::Colon) || it.is(Sign::Assign);
        let is_link = |it: &Token| is_sign(it) || matches!(it.role(), Role::In | Role::Lister);
        let Some(length) = rest.iter().take(LONGEST_HEAD).position(is_link) else { return false };
        let mut names = &rest[..length];
        head.at += length + 1;
        if head.rest().is_empty() || next.starts_line() || names.iter().any(Token::starts_line) {
            return false;
        }
        let (mark, over) = (self.loose.len(), self.expression(&mut head));
        let is_unpacked = names.iter().any(|it| it.is(Sign::Comma) || it.is_literal());
        let depth = over.depth.saturating_sub(1 + u8::from(is_unpacked));
        let mut binding = match () {
            () if stream.is_enclosed() => Binding::Declares,
            () if is_enclosed && rest[length].is(Sign::Assign) => Binding::Assigns,
            () => Binding::Localizes,
        };
        while let [keyword, next, ..] = names
            && keyword.word().is_some()
            && !next.is(Sign::Comma)
        {
            names = &names[1..];
            binding =
                if keyword.role() == Role::Var { Binding::Localizes } else { Binding::Declares };
        }
        if let ([name], Data::List(id)) = (names, over.value.data)
            && let Some(word) = name.word()
        {
            let value = Value { data: Data::Each(id, word.id), ..over.value };
            let span = head.span_from(name.span.start);
            self.assign(word, Item { value, span, depth, ..over }, binding);
        } else {
            self.bind_columns(names, true, binding, depth);
        }
        if is_enclosed && !head.rest().is_empty() {
            self.items(head.rest(), None);
            // A counter has no one value, so its `i++` changes nothing that was known.
            self.bind_columns(names, true, Binding::Declares, depth);
        }
        if !stream.is_enclosed() {
            self.end_statement(mark);
        }
        stream.at = if is_enclosed { stream.at + 2 } else { head.at };
        true
    }
}

/// Takes a `{` block among the next `reach` tokens, on this line or at the start of the next.
fn take_braces<'a>(stream: &mut Stream<'a>, reach: usize) -> Option<&'a Token> {
    let stops = |it: &Token| it.is_group(Curly) || it.starts_line() || it.is(Sign::Semicolon);
    let ahead = stream.rest().iter().take(reach).position(stops)?;
    let braces = Some(stream.peek(ahead)).filter(|it| it.is_group(Curly))?;
    stream.at += ahead + 1;
    Some(braces)
}

/// Takes `(a, b) =>`, `a ->` or `lambda a:`, and gives the parameters.
fn take_lambda_head<'a>(stream: &mut Stream<'a>, is_assigned: bool) -> Option<&'a [Token]> {
    let (first, rest) = stream.rest().split_first()?;
    if first.role() == Role::Define && !rest.iter().take(2).any(|it| it.is_group(Round)) {
        let length = rest.iter().take(LONGEST_HEAD).position(|it| it.is(Sign::Colon))?;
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
    let is_there = rest[0].is(Sign::Arrow) && is_code && has_names;
    stream.at += if is_there { 2 } else { 0 };
    is_there.then_some(parameters)
}
