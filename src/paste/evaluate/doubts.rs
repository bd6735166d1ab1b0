//! The one rule: a value is used only if all that may have been done with its name is understood.
//!
//! A change to a list counts for every variable that may hold it. In a loop or a function, a change
//! may come before a use that stands above it.

use super::*;
use std::collections::HashMap;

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
pub type Change = (usize, usize);

/// A row, in a table, in the arguments, in a case, in a list of cases.
const DEEPEST_ROW: usize = 5;

struct Audit<'a> {
    scope: &'a Scope,
    cells: &'a Cells,
    /// By the heads of the cells. A change to cell 0 is one to all.
    changes: HashMap<Cell, Change>,
}

pub fn doubts(text: &[u8], scope: &mut Scope, cells: &Cells) -> Doubts {
    // Comments and comprehensions are read out of turn, and uses must be judged in text order.
    scope.mentions.sort_by_key(|it| matches!(it.act, Act::Reads | Act::Calls).then_some(it.at));
    follow_names(text, scope, cells);
    let mut audit = Audit { scope, cells, changes: HashMap::new() };
    audit.follow_calls();
    let (mut doubts, mut latest_call) = (Doubts::default(), 0);
    for &Mention { id, at, act, block, .. } in &scope.mentions {
        let is_own_call = act == Act::Calls && scope.meanings[id].result > 0;
        latest_call = if is_own_call { at } else { latest_call };
        let cause = match (act, scope.variable(id)) {
            // A field, which its class may have changed at any time.
            (Act::Reads, None) => audit.change(id, 2).map(|it| it.1),
            (Act::Reads, Some(it @ &Variable { declaration, .. })) => {
                let end = scope.period(block, at, declaration.start).end;
                let changes = [audit.change(it.place, it.depth), it.renewal].into_iter().flatten();
                let change = changes.min().filter(|it| it.0 < end).map(|it| it.1);
                // A function that sets an outer variable loses track of it by calling another.
                let is_lost = !scope.is_at_home(it) && latest_call > declaration.end;
                doubts.in_uses(declaration).or(change).or(is_lost.then_some(latest_call))
            }
            _ => None,
        };
        doubts.uses.extend(cause.map(|cause| (at, cause)));
    }
    for &Variable { value, place, depth, renewal, declaration, .. } in &scope.variables {
        // Data that no call takes may give way to the next case, but not to a function.
        let change = audit.change(place, depth).or(renewal.filter(|it| it.0 == 0));
        if let (Number(_) | Data::List(_) | Call(_), Some((_, cause))) = (value.data, change) {
            while doubts.declarations.pop_if(|(inner, _)| inner.end > declaration.end).is_some() {}
            doubts.declarations.push((declaration, cause));
        }
    }
    doubts
}

/// What a function does to a name, it may do to any variable of that name around it. But Python's
/// `self.x` is no variable that is declared below.
fn follow_names(text: &[u8], scope: &mut Scope, cells: &Cells) {
    let mut from_afar = Vec::new();
    for &Mention { id, cell, at, act, block } in &scope.mentions {
        match act {
            // Keywords and library names would tie every statement to every other.
            Act::Names | Act::Field if scope.meanings[id].is_defined => _ = cells.join([cell, id]),
            Act::Calls => _ = cells.join([cell, scope.meanings[id].result]),
            _ => {}
        }
        let is_afar = act == Act::Names && scope.blocks[block].function > 0;
        if is_afar || matches!(act, Act::Field | Act::Assigns) {
            from_afar.push(((id, act == Act::Assigns, text[..at].ends_with(b"self.")), at));
        }
    }
    from_afar.sort_unstable();
    for index in 0..scope.variables.len() {
        let variable @ Variable { name, place, home, renewal, .. } = scope.variables[index];
        let (Span { start, end }, below) = (scope.blocks[home].span, variable.declaration.end);
        let is_in_reach = scope.is_at_home(&variable) && !variable.commented;
        let find = |key, start| {
            let found = from_afar.get(from_afar.partition_point(|&it| it < (key, start)));
            found.filter(|&&it| it < (key, end) && is_in_reach)
        };
        let first = |sets| find((name, sets, false), start).or(find((name, sets, true), below));
        cells.join([place, first(false).map_or(0, |_| name)]);
        scope.variables[index].renewal = first(true).map(|it| (0, it.1)).or(renewal);
    }
}

impl Audit<'_> {
    /// A function of the text that changes its parameters does so where it is called. Any other
    /// may still hand them on, so its parameters join what it is given.
    fn follow_calls(&mut self) {
        let Self { scope: Scope { mentions, meanings, .. }, cells, .. } = *self;
        let is_loan = |it: &Mention| matches!(it.act, Act::Lends | Act::Loses | Act::Refers);
        let is_own = |it: &&Mention| is_loan(it) && meanings[it.id].result > 0;
        let others = mentions.iter().filter(|it| !is_own(it));
        others.clone().for_each(|it| self.record(it, false));
        // A function's cell stands for its references, and the content of that for its parameters.
        let taker = |it: &Mention| if it.act == Act::Refers { it.id } else { cells.content(it.id) };
        let is_harmful = |it: &Mention| self.change(cells.content(taker(it)), 0).is_some();
        let loans = mentions.iter().filter(is_own).copied();
        let (harmful, rest): (Vec<_>, _) = loans.partition(is_harmful);
        for it in rest.iter().filter(|it| it.act != Act::Refers) {
            cells.join([it.cell, cells.content(cells.content(it.id))]);
        }
        others.for_each(|it| self.record(it, false));
        harmful.iter().for_each(|it| self.record(it, true));
    }

    /// A function that is known to do harm does not take its own arguments as they are written.
    fn record(&mut self, &Mention { cell, at, block, act, .. }: &Mention, is_harmful: bool) {
        let is_change = matches!(act, Act::Changes | Act::ChangesAll);
        let depth = if is_harmful || act == Act::Loses { DEEPEST_ROW } else { is_change.into() };
        let early = at.saturating_sub(is_harmful.into());
        for (head, born) in self.cells.downwards(cell).take(depth) {
            let change = (self.scope.period(block, early, born).start, at);
            self.changes.entry(head).and_modify(|it| *it = change.min(*it)).or_insert(change);
        }
    }

    /// The first change to a cell, or to the lists in it down to this depth.
    fn change(&self, cell: Cell, depth: u8) -> Option<Change> {
        let heads = self.cells.downwards(cell).take(1 + usize::from(depth)).map(|it| it.0);
        heads.chain([0]).filter_map(|it| self.changes.get(&it).copied()).min()
    }
}
