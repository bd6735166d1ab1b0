//! Loops and branches, which say where a variable is known and when code runs.

use super::*;

/// The most tokens between a function's parameters and its body, or in the names of a loop.
pub const LONGEST_HEAD: usize = 16;

/// An `if` or a loop, which reaches as far as the lines below it are indented.
pub struct Branch {
    indent: u8,
    outer: usize,
    /// The index of its keyword, while a `;` on that line could still end it.
    head: Option<usize>,
}

impl<'a> Evaluator<'a> {
    /// The items of a group. The variables of braces and of a string end with them.
    pub fn enclosed_items(&mut self, group: &'a Token) -> Vec<Item> {
        let (outer, braces, is_in_string) = (self.scope.block, self.braces, self.is_in_string);
        let (tokens, clauses) = split_comprehension(group);
        if !clauses.is_empty() {
            self.scope.enter(Run::Repeatedly, group.span.start);
        } else if let Some(bracket @ (Curly | Quote)) = group.bracket() {
            self.scope.enter(Run::Maybe, group.span.start);
            (self.braces, self.is_in_string) = (self.scope.block, bracket == Quote);
        }
        let clause = self.items(clauses, Some(Round)).first().copied();
        let mut items = self.items(tokens, group.bracket());
        items.extend(clause);
        self.comments_before(group.span.end);
        self.scope.leave(outer, group.span.end);
        (self.braces, self.is_in_string) = (braces, is_in_string);
        items
    }

    pub fn follow_branches(&mut self, stream: &Stream, branches: &mut Vec<Branch>) {
        let token = stream.peek(0);
        let is_new_line = token.starts_line() && !token.is_group(Curly);
        let ends_head = is_new_line || token.is(Semicolon);
        let head = branches.last_mut().and_then(|it| it.head.take_if(|_| ends_head));
        // `if (c) a; b;` ends at the first `;`. Python's `if c: a; b` and Go's `if a; c` do not.
        let head = head.map_or(&[][..], |at| &stream.tokens[at..stream.at]);
        let is_like_c = |[a, b]: &[Token; 2]| b.is_group(Round) || self.is_spelled(a, "else");
        let has_colon = head.iter().any(|it| it.is(Colon));
        let may_end = is_new_line || head.first_chunk().is_some_and(is_like_c) && !has_colon;
        while let Some(branch) = branches.pop_if(|it| may_end && token.indent <= it.indent) {
            self.scope.leave(branch.outer, token.span.start);
        }
        let run = if token.role() == Role::If { Run::Maybe } else { Run::Repeatedly };
        // One block serves the rest of a line, unless a loop starts in it.
        let is_covered = branches.last().is_some_and(|it| it.indent == token.indent)
            && (run == Run::Maybe || self.scope.blocks[self.scope.block].run == run);
        if token.role().is_control() && !is_covered && !stream.is_enclosed() {
            let (indent, outer) = (token.indent, self.scope.block);
            branches.push(Branch { indent, outer, head: Some(stream.at) });
            self.scope.enter(run, token.span.start);
        }
    }

    /// Makes the names among `tokens` stand for the places of a case, which is the cell `of`.
    pub fn bind_columns(&mut self, tokens: &'a [Token], of: Cell, binding: Binding) {
        let cell = self.cells.content(of);
        self.cells.flatten(if tokens.iter().any(Token::is_spread) { cell } else { 0 });
        for (column, part) in (0..).zip(tokens.split(|it| it.is(Comma))) {
            let names = part.split(|it| it.is(Assign)).next().unwrap_or_default();
            let default = self.items(&part[names.len()..], Some(Round));
            self.cells.join(default.iter().map(|it| it.cell).chain([cell]));
            for (at, token @ &Token { span, .. }) in names.iter().enumerate() {
                let is_type = token.role() == Cast || names.get(at + 1).is_some_and(Token::is_word);
                let how = if self.is_referenced(span.start) { Binding::Refers } else { binding };
                if let Some(mut word) = token.word().filter(|it| it.id != 0 && !is_type) {
                    // In its own place or a later one, `n`, `m`, `x` or `y` is a number.
                    let is_placed = matches!(word.role, Role::Parameter(it) if column >= it.into());
                    let is_number = is_placed && span.end == span.start + 1;
                    word.declared = if is_number { Cast } else { word.declared };
                    let item = Item::new(Column(Some(column)), span);
                    self.assign(word, Item { cell, place: of, ..item }, how);
                } else if token.bracket().is_some() {
                    self.bind_columns(token.inside(), cell, how);
                }
            }
        }
    }

    /// In `for q in tables` and `for (int[][] q : tables)`, `q` is each table in turn.
    pub fn loop_head(&mut self, stream: &mut Stream<'a>) -> bool {
        let next = stream.on_line(1);
        let is_enclosed = next.is_group(Round) && stream.peek(2).role() != Role::In;
        let inside = Stream::new(next.inside(), Some(Round));
        let mut head = if is_enclosed { inside } else { stream.skipping(1) };
        let rest = head.rest();
        // Prose has "it fails for n = 3" and "for example:".
        let signs: &[_] = if is_enclosed { &[":", "=", "of"] } else { &[":="] };
        let is_sign = |it: &Token| signs.iter().any(|sign| self.is_spelled(it, sign));
        let is_link = |it: &Token| is_sign(it) || it.role() == Role::In;
        let reach = rest.iter().take(LONGEST_HEAD.min(rest.len().saturating_sub(1)));
        let mut line = reach.take_while(|it| is_enclosed || !it.starts_line());
        let Some(length) = line.position(is_link) else { return false };
        let mut names = &rest[..length];
        head.at += length + 1;
        let over = self.expression(&mut head);
        let each = self.cells.content(over.cell);
        let of = if names.iter().any(|it| it.is(Comma)) { each } else { over.cell };
        let mut binding = match () {
            () if stream.is_enclosed() => Declares,
            () if is_enclosed && rest[length].role() != Role::In => Binding::Assigns,
            () => Localizes,
        };
        while let [keyword, next, ..] = names
            && keyword.is_word()
            && !next.is(Comma)
        {
            names = &names[1..];
            binding = if keyword.role() == Role::Var { Localizes } else { Declares };
        }
        if let ([name], Data::List(id)) = (names, over.value.data)
            && let Some(word) = name.word()
        {
            let value = Value { data: Each(id, word.id), ..over.value };
            let span = head.span_from(name.span.start);
            self.assign(word, Item { value, span, cell: each, place: over.cell, ..over }, binding);
        } else {
            self.bind_columns(names, of, binding);
        }
        if is_enclosed && !head.rest().is_empty() {
            self.items(head.rest(), None);
            // A counter has no one value, so its `i++` changes nothing that was known.
            self.bind_columns(names, of, Declares);
        }
        stream.at = if is_enclosed { stream.at + 2 } else { head.at };
        true
    }
}

/// What stands before the `for` of a comprehension, and its clauses, which are read first.
pub fn split_comprehension(group: &Token) -> (&[Token], &[Token]) {
    let (tokens, is_block) = (group.inside(), group.is_group(Curly));
    let is_for = |it: &Token| it.role() == Role::For && !(is_block && it.starts_line());
    let is_clause = |&at: &usize| at > 0 && tokens[at..].iter().any(|it| it.role() == Role::In);
    tokens.split_at(tokens.iter().position(is_for).filter(is_clause).unwrap_or(tokens.len()))
}
