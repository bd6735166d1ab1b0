//! What becomes of the names in a statement.
//!
//! A name is *loose* from its mention until something accounts for it: a function that only reads
//! it, a change, or the end of its statement.

use super::scope::{Act, Binding, Id};
use super::{Evaluator, Form, Item, Stream};
use crate::paste::scan::{Bracket, Effect, Sign, Word};

/// More names than this go on as one family, or each call of a long chain would pass over them all.
const MOST_LOOSE: usize = 32;

#[derive(Clone, Copy)]
pub struct Loose {
    pub id: Id,
    pub at: usize,
    /// It holds a number, so nothing but its own name can change it.
    pub is_number: bool,
}

impl Evaluator<'_> {
    /// Gives the item of a word its value, if it is a variable.
    pub(super) fn mention(&mut self, word: Word, item: &mut Item) {
        let id = self.scope.find(word);
        if let Some(variable) = self.scope.variable(id) {
            (item.value, item.depth) = (variable.value, variable.depth);
            self.scope.note(id, item.span.start, Act::Reads);
        }
        self.loosen(self.scope.target(id), item.span.start, false);
    }

    pub(super) fn loosen(&mut self, id: Id, at: usize, is_number: bool) {
        self.loose.push(Loose { id, at, is_number });
    }

    /// The name of a function shares rows with whatever else its statement names.
    pub(super) fn define_function(&mut self, id: Id, at: usize) {
        self.scope.note(id, at, Act::Defines);
        self.loosen(id, at, false);
    }

    /// Whether `&` stands before a name, which the lexer passes over.
    pub(super) fn is_referenced(&self, at: usize) -> bool {
        matches!(self.text[..at].trim_ascii_end(), [.., before, b'&'] if *before != b'&')
    }

    /// Records an act on the names that are loose since `mark`.
    pub(super) fn act(&mut self, mark: usize, act: Act) {
        let is_for_all = act == Act::Changes || self.has_references;
        for it in self.loose[mark..].iter().filter(|it| is_for_all || !it.is_number) {
            self.scope.note(it.id, it.at, act);
        }
        if self.loose.len() > mark + MOST_LOOSE {
            let first = self.loose[mark..].iter().copied().find(|it| !it.is_number);
            self.end_statement(mark);
            self.loose.extend(first);
        }
    }

    /// The names of one statement may all hold the same rows afterwards.
    pub(super) fn end_statement(&mut self, mark: usize) {
        let lists = self.loose[mark..].iter().filter(|it| !it.is_number);
        if lists.clone().nth(1).is_some() {
            let shares = Act::Shares(self.scope.mentions.len());
            lists.for_each(|it| self.scope.note(it.id, it.at, shares));
        }
        self.loose.truncate(mark);
    }

    /// Whether the term from `start` to `end` stands where it may be changed.
    pub(super) fn is_target(&self, start: Stream, end: Stream) -> bool {
        let (before, after) = (start.before_on_line(), end.on_line(0));
        let changes = ["++", "--"].iter().any(|it| self.is_spelled(before, it))
            || before.word().is_some_and(|word| word.effect == Effect::Rebinds)
            || self.is_spelled(before, ">>") && end.bracket != Some(Bracket::Round);
        let is_pointed_at = before.is(Sign::Assign) && self.is_referenced(start.peek(0).span.start);
        let appends = before.is(Sign::Semicolon) && end.peek(0).is(Sign::Shift);
        let is_set =
            (after.is(Sign::Assign) || after.is(Sign::Change)) && !self.is_placeholder(end.peek(1));
        !self.is_in_string && (changes || is_pointed_at || appends || is_set)
    }

    pub(super) fn assign(&mut self, word: Word, item: Item, binding: Binding) {
        let Item { value, span, .. } = item;
        let is_reference = self.is_referenced(span.start);
        if is_reference {
            self.has_references |= !self.text[..span.start].trim_ascii_end().ends_with(b">&");
            self.loose.iter_mut().rev().take(MOST_LOOSE).for_each(|it| it.is_number = false);
        }
        let old = self.scope.find(word);
        let is_new = self.is_in_string
            || binding == Binding::Declares
            || binding == Binding::Localizes && !self.scope.is_own(old) && self.scope.block > 0;
        let target = self.scope.target(old);
        let is_inner = self.scope.variable(old).map_or(0, |it| it.block) != self.scope.block;
        if !is_new && (is_inner || old >= self.scope.names) {
            let mut uses = self.loose.iter().rev().take_while(|it| it.at >= span.start);
            let is_made_from_old = uses.any(|it| it.id == target);
            let is_outside = self.scope.variable(old).is_some_and(|it| it.block < self.braces);
            let act = if is_made_from_old || is_outside { Act::Replaces } else { Act::Renews };
            // The new value is worked out before the old one goes.
            self.scope.note(target, if is_made_from_old { span.end } else { span.start }, act);
        }
        // Assigning to a reference changes what it refers to.
        let declared = self.scope.variable(old).map(|it| it.declaration.start);
        if !is_new && declared.is_some_and(|at| self.is_referenced(at)) {
            self.scope.note(old, span.start, Act::Changes);
        }
        let depth = match value.data.form(&self.lists) {
            Form::Table => 2,
            form if form == Form::Bundle || is_reference => u8::MAX,
            _ => word.depth.min(item.depth),
        };
        let id = self.scope.define(Word { depth, ..word }, value, span, is_new);
        if !is_inner && declared.is_some_and(|at| at < self.directive_at) {
            self.scope.note(id, span.start, Act::Changes);
        }
        self.loosen(id, span.start, depth == 0);
        if !is_new && is_inner {
            // After the block, the outer variable may hold this value.
            self.loosen(target, span.start, depth == 0);
            if let Some(outer) = self.scope.variables.get_mut(old.wrapping_sub(self.scope.names)) {
                outer.depth = outer.depth.max(depth);
            }
        }
    }
}
