//! The one rule: a value is used only if all that may have been done with its name is understood.
//!
//! Names that may hold the same rows make a family, and a change to one is a change to all. In a
//! loop or a function, a change may come before a use that stands above it.

use super::scope::{Act, Id, Mention, Run, Scope};
use super::value::Data;
use crate::paste::scan::Span;

/// Stretches of text that cannot be taken as written, in order, each with the offset of the cause.
#[derive(Default)]
pub struct Doubts {
    uses: Vec<(usize, usize)>,
    declarations: Vec<(Span, usize)>,
}

impl Doubts {
    /// What may have changed a variable that is used in `span`, before that use.
    pub fn in_uses(&self, span: Span) -> Option<usize> {
        let first = self.uses.partition_point(|&(at, _)| at < span.start);
        self.uses.get(first).filter(|&&(at, _)| at < span.end).map(|&(_, cause)| cause)
    }

    /// The same for values that no call takes, which must stay as they are to the end.
    pub fn in_data(&self, span: Span) -> Option<usize> {
        let next = self.declarations.partition_point(|(it, _)| it.end <= span.start);
        let around = self.declarations.get(next).filter(|(it, _)| it.start <= span.start);
        self.in_uses(span).or(around.map(|&(_, cause)| cause))
    }
}

/// The earliest offset at which a change may have happened, and where it is written.
type Change = (usize, usize);
const NEVER: Change = (usize::MAX, 0);

struct Audit<'a> {
    scope: &'a Scope,
    /// For each variable, an earlier one of its family, or itself.
    elders: Vec<Id>,
    /// For each name, whether the text defines a function by it.
    is_function: Vec<bool>,
}

pub fn doubts(scope: &mut Scope) -> Doubts {
    // Comments are read a little out of turn, and uses must be judged in text order.
    scope.mentions.sort_by_key(|it| matches!(it.act, Act::Reads | Act::Calls).then_some(it.at));
    let count = scope.names + scope.variables.len();
    let mut audit =
        Audit { scope, elders: (0..count).collect(), is_function: vec![false; scope.names] };
    let mut replaced = vec![NEVER; count];
    audit.gather_families(&mut replaced);
    let changed = audit.follow_calls();
    let (mut doubts, mut latest_call) = (Doubts::default(), 0);
    for mention @ &Mention { id, at, act, .. } in &scope.mentions {
        if act == Act::Calls && audit.is_function[id] {
            latest_call = at;
        }
        let variable =
            scope.variable(id).filter(|it| act == Act::Reads && !audit.is_function[it.name]);
        let Some(variable) = variable else { continue };
        let (from, cause) = changed[audit.head(id)].min(replaced[id]);
        // A function that sets an outer variable loses track of it by calling another.
        let is_lost = variable.home != scope.blocks[variable.block].function
            && latest_call > variable.declaration.end;
        let cause = (doubts.in_uses(variable.declaration))
            .or((from < audit.period(mention, id).end).then_some(cause))
            .or(is_lost.then_some(latest_call));
        doubts.uses.extend(cause.map(|cause| (at, cause)));
    }
    // Data that no call takes may give way to the next case, but not to a function or a block.
    let replacements = scope.mentions.iter().filter(|it| it.act == Act::Replaces);
    replaced.iter_mut().filter(|it| it.0 > 0).for_each(|it| *it = NEVER);
    replacements.for_each(|it| replaced[it.id] = replaced[it.id].min((it.at, it.at)));
    for (id, variable) in (scope.names..).zip(&scope.variables) {
        let change = changed[audit.head(id)].min(replaced[id]);
        if change != NEVER && matches!(variable.value.data, Data::Number(_) | Data::List(_)) {
            let span = variable.declaration;
            while doubts.declarations.pop_if(|(inner, _)| inner.end > span.end).is_some() {}
            doubts.declarations.push((span, change.1));
        }
    }
    doubts
}

impl Audit<'_> {
    /// Also finds when each variable first loses its name.
    fn gather_families(&mut self, replaced: &mut [Change]) {
        let scope = self.scope;
        let mut is_defined = vec![false; scope.names];
        scope.variables.iter().for_each(|it| is_defined[it.name] = true);
        for it in scope.mentions.iter().filter(|it| it.act == Act::Defines) {
            (is_defined[it.id], self.is_function[it.id]) = (true, true);
        }
        let (mut sharer, mut from_afar) = ((Act::Reads, 0), Vec::new());
        for mention @ &Mention { id, at, act, .. } in &scope.mentions {
            let is_assignment = matches!(act, Act::Renews | Act::Replaces);
            // Keywords and library names would tie every statement to every other.
            if matches!(act, Act::Shares(_)) && (id >= scope.names || is_defined[id]) {
                sharer = if sharer.0 == act { sharer } else { (act, id) };
                self.join(id, sharer.1);
            } else if is_assignment {
                replaced[id] = replaced[id].min((self.period(mention, id).start, at));
            }
            if id < scope.names && scope.blocks[mention.block].function > 0 {
                from_afar.push((id, is_assignment, at));
            }
        }
        // What a function does to a name, it may do to any variable of that name around it.
        from_afar.sort_unstable();
        for (id, variable) in (scope.names..).zip(&scope.variables) {
            let home = scope.blocks[variable.home].span;
            let first = |is_assignment| {
                let key = |at| (variable.name, is_assignment, at);
                let found = from_afar.get(from_afar.partition_point(|&it| it < key(home.start)));
                found.filter(|&&it| it < key(home.end) && !variable.commented).map(|it| it.2)
            };
            if variable.home == scope.blocks[variable.block].function {
                if first(false).is_some() {
                    self.join(id, variable.name);
                }
                replaced[id] = first(true).map_or(replaced[id], |at| (0, at));
            }
        }
    }

    /// The first change to each family, under the id of its head.
    fn changes(&mut self, harmful: &[Change]) -> Vec<Change> {
        let blind = self.scope.mentions.iter().filter(|it| it.act == Act::ChangesAll);
        let first = blind.map(|it| (self.period(it, 0).start, it.at)).min();
        let mut changed = vec![first.unwrap_or(NEVER); self.elders.len()];
        for mention in &self.scope.mentions {
            let is_change = match mention.act {
                Act::Lends { callee, .. } if self.is_function[callee as Id] => {
                    harmful.get(callee as Id).is_some_and(|&it| it != NEVER)
                }
                Act::Lends { is_known, .. } => !is_known,
                act => act == Act::Changes,
            };
            if is_change {
                let head = self.head(mention.id);
                changed[head] = changed[head].min((self.period(mention, head).start, mention.at));
            }
        }
        changed
    }

    /// A function of the text that changes its parameters does so where it is called. Any other
    /// may still hand them on, so what it is given joins its family.
    fn follow_calls(&mut self) -> Vec<Change> {
        let direct = self.changes(&[]);
        let harmful: Vec<_> = (0..self.scope.names).map(|name| direct[self.head(name)]).collect();
        drop(direct);
        for mention in &self.scope.mentions {
            if let Act::Lends { callee, .. } = mention.act
                && self.is_function[callee as Id]
                && harmful[callee as Id] == NEVER
            {
                self.join(mention.id, callee as Id);
            }
        }
        self.changes(&harmful)
    }

    /// When a mention may run in the life of a variable, as offsets into the text.
    fn period(&self, mention: &Mention, id: Id) -> Span {
        let born = self.scope.variable(id).map_or(0, |it| it.declaration.start);
        let (mut period, mut index) = (Span { start: mention.at, end: mention.at }, mention.block);
        while let block = self.scope.blocks[index]
            && index > 0
            && (block.span.start > born || id < self.scope.names)
        {
            match block.run {
                Run::Anytime => return Span { start: 0, end: usize::MAX },
                Run::Repeatedly => period = block.span,
                Run::Maybe => {}
            }
            index = block.parent;
        }
        period
    }

    /// The earliest of a family.
    fn head(&mut self, mut id: Id) -> Id {
        while self.elders[id] != id {
            self.elders[id] = self.elders[self.elders[id]];
            id = self.elders[id];
        }
        id
    }

    fn join(&mut self, one: Id, other: Id) {
        let (one, other) = (self.head(one), self.head(other));
        self.elders[one.max(other)] = one.min(other);
    }
}
