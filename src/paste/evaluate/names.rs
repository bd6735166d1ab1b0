//! What the text does with a name: it mentions it, changes it, or gives it a value.

use super::{Effect::Rebinds, *};

impl Evaluator<'_> {
    /// Gives the item of a word its cells, and its value if it is a variable.
    pub fn mention(&mut self, word: Word, item: &mut Item) {
        let (id, at) = (self.scope.find(word), item.span.start);
        let variable = self.scope.variable(id).copied();
        if let Some(variable) = variable {
            (item.value, item.place) = (variable.value, variable.place);
            self.scope.note(id, 0, at, Act::Reads);
        } else if let (Role::Parameter(place), 1..) = (word.role, self.function.depth) {
            // In a method it is a field.
            item.value.data = Column(Some(place.into()));
            self.scope.note(id, 0, at, Act::Reads);
        }
        // A string or a comment does nothing to the code around it.
        if self.is_in_string || self.scope.commented && variable.is_none_or(|it| !it.commented) {
            item.place = 0;
        } else if !self.scope.is_own(id) {
            // What a function finds outside itself may be of any age.
            item.place = self.cells.holding(0, if self.function.depth > 0 { 0 } else { at });
            self.scope.note(word.id as Id, item.place, at, Act::Names);
        }
        if variable.is_none_or(|it| it.depth > 0) {
            item.cell = self.cells.content(item.place);
        }
    }

    pub fn change(&mut self, cell: Cell, at: usize) {
        self.scope.note(0, cell, at, Act::Changes);
    }

    /// Cases are read in the judge's order, so a class that has its fields in another changes them.
    pub fn declare_field(&mut self, name: &Token) {
        if let Some(Word { id, role: Role::Parameter(place), .. }) = name.word() {
            let (block, earlier) = replace(&mut self.last_field, (self.scope.block, place));
            if block == self.scope.block && earlier > place && !self.scope.commented {
                self.change(id as Cell, name.span.start);
            }
        }
    }

    /// Whether `&` stands before a name, which the lexer passes over.
    pub fn is_referenced(&self, at: usize) -> bool {
        let before = self.text[..at].trim_ascii_end();
        before.ends_with(b"&") && (!before.ends_with(b"&&") || before.ends_with(b"auto&&"))
    }

    /// Does to the term from `start` to `end` what the signs and keywords around it say.
    pub fn apply_context(&mut self, item: &mut Item, start: Stream, end: Stream) {
        let (before, after, at) = (start.before_on_line(), end.on_line(0), item.span.start);
        let is_address = end.bracket.is_some() && self.text[..at].ends_with(b"&");
        let reach = if self.is_spelled(before, "as") { LONGEST_HEAD } else { 1 };
        let rebinds = |back| start.behind(back).word().is_some_and(|it| it.effect == Rebinds);
        let is_changed = ["++", "--"].iter().any(|it| self.is_spelled(before, it))
            || before.is_word() && (1..=reach).any(rebinds) && !after.is_word() && !after.is(Dot)
            || self.is_spelled(before, ">>") && end.bracket != Some(Round)
            || self.is_referenced(at) && (before.is(Assign) || is_address && item.is_number())
            || after.is(Assign) && !self.is_placeholder(end.peek(1));
        if after.is(Sign::Change) || before.is(Semicolon) && end.peek(0).is(Shift) {
            // `a += b` may also add to the list `a` what `b` holds.
            let is_list = item.name != Role::None || end.peek(1).is_group(Square);
            self.change(item.place, at);
            self.change(if is_list { item.cell } else { 0 }, at);
            item.cell = self.cells.holding(self.cells.content(item.cell), at);
        } else if is_changed {
            self.change(item.place, at);
        } else if before.is(Compare) || after.is(Compare) {
            item.cell = 0;
        } else if before.is_spread() && before.span.end == at {
            item.cell = self.cells.content(item.cell);
        }
    }

    /// Makes a variable, and gives the cell of its value.
    pub fn assign(&mut self, word: Word, mut item: Item, binding: Binding) -> Cell {
        let (value, declaration @ Span { start, .. }) = (item.value, item.span);
        let depth = match value.data {
            _ if item.is_number() || word.declared == Cast => 0,
            Data::List(id) => self.lists[id].depth,
            // A table, or else a case.
            _ => 3 - u8::from(word.role.is_parameter()),
        };
        let is_reference = binding == Binding::Refers || self.is_referenced(start);
        // C++ copies a `vector` whole.
        let held = if depth > 0 && word.declared != Container { item.cell } else { 0 };
        let is_alias = is_reference && item.place > 0;
        let place = if is_alias { item.place } else { self.cells.holding(held, start) };
        item.cell = if depth > 0 { self.cells.content(place) } else { 0 };
        let (id, block) = (self.scope.find(word), self.scope.block);
        let old = self.scope.variable(id).copied();
        let is_local = binding == Localizes && !self.scope.is_own(id) && block > 0;
        let is_new = is_local || self.is_in_string || matches!(binding, Declares | Binding::Refers);
        if !is_new {
            self.displace(word, item, false);
        }
        // A harness may put something unknown in the place of a case's value.
        let was_column = !is_new && old.is_some_and(|it| matches!(it.value.data, Column(_)));
        let is_lost = was_column && matches!(value.data, Data::Unknown | Call(_));
        // Under `#if`, it is unknown whether this value is compiled or the earlier one.
        let rival = old.filter(|it| it.declaration.end < self.directive_at);
        let is_lost = is_lost || rival.is_some_and(|it| it.block == block || !is_new);
        self.change(if is_lost { place } else { 0 }, start);
        let blank = Variable { declaration, ..Variable::default() };
        if is_local && old.is_some() {
            // It hides the outer variable even after its block, where it may or may not be set.
            let (renewal, block) = (Some((0, start)), self.scope.function());
            self.scope.define(word, Variable { renewal, block, ..blank }, true);
        }
        let new = Variable { value, place, depth, is_reference, block, ..blank };
        self.scope.define(word, new, is_new);
        item.cell
    }

    pub fn is_made_from(&mut self, word: Word, Item { span, .. }: Item) -> bool {
        let id = self.scope.find(word);
        self.scope.mentions.iter().rev().take_while(|it| it.at >= span.start).any(|it| it.id == id)
    }

    /// Records that a name gets the item for its value. If that may only start the text's next
    /// case, it is no change to the old value.
    pub fn displace(&mut self, word: Word, item @ Item { cell, .. }: Item, is_change: bool) {
        let (id, block, Span { start, end }) = (self.scope.find(word), self.scope.block, item.span);
        // After the block, the outer variable may hold this value.
        let holder = if block > 0 && cell > 0 { self.cells.holding(cell, start) } else { 0 };
        let is_near = |it: &Variable| self.scope.is_own(id) && it.commented == self.scope.commented;
        let Some(old) = self.scope.variable(id).copied().filter(is_near) else {
            self.scope.note(word.id as Id, 0, start, Act::Assigns);
            return self.scope.note(word.id as Id, holder, start, Act::Names);
        };
        // The new value is worked out before the old one goes.
        let at = if self.is_made_from(word, item) { end } else { start };
        if is_change || at > start || old.block < self.braces || old.is_reference {
            self.change(old.place, at);
        }
        if old.block != block && holder > 0 {
            self.scope.variables[id - self.scope.names].depth = old.depth.max(2);
            self.cells.join([old.place, holder]);
        }
        let renewal = Some((self.scope.period(block, at, old.declaration.start).start, at));
        self.scope.variables[id - self.scope.names].renewal = old.renewal.or(renewal).min(renewal);
    }
}
