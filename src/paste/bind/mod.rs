//! Step 4: lists of values to cases.
//!
//! The surest evidence goes first: calls to `solution`, then the parameters' names, then order and
//! shape. A value that one case has taken is not offered again, and a table that looks like an
//! argument but fits no case is reported.

mod calls;
mod headers;
mod misfit;
mod names;
mod order;
mod runs;

use super::{Flaw, MOST_CASES, evaluate::*, refusal::*, scan::Gap::*, scan::*};
use crate::{Fault, PROBLEMS, Parameter, Place, Problem, Shape};
use headers::{Header, column};
use std::collections::{HashMap, HashSet};

/// A case, or a failed attempt at one.
pub struct Finding<'a> {
    /// The list that it stands in.
    pub list: &'a List,
    pub span: Span,
    pub binding: Result<Binding, Snag>,
    /// The answer that stands among its values, or that an assertion gives.
    pub stated: Option<i128>,
    /// It is one of several that the same words make, so no remark is about it alone.
    pub is_one_of_many: bool,
}

pub struct Binding {
    pub problem: &'static Problem,
    /// One for each parameter.
    pub values: Vec<Value>,
}

/// The cases in text order, or why there are none.
type Found<'a> = Result<Vec<Finding<'a>>, Snag>;

/// The remarks that cannot be answers are struck from the tree.
pub fn bind<'a>(text: &'a [u8], lists: &'a [List], doubts: Doubts, tree: &mut Tree) -> Found<'a> {
    let has_table = lists.iter().any(|list| list.form == Form::Table);
    let headers = headers::find(lists);
    let mut binder = Binder { text, lists, doubts, has_table, headers, ..Binder::default() };
    lists.iter().filter(|list| list.is_call()).for_each(|list| binder.call(list));
    binder.has_calls = binder.findings.iter().any(|finding| !finding.list.commented);
    if !binder.has_calls {
        lists.iter().filter(|it| calls::is_altered_case(it)).for_each(|it| binder.call(it));
    }
    for list in lists.iter().filter(|list| !list.is_call()) {
        binder.by_names(list);
        binder.by_order(list);
    }
    // Whatever case a stray bracket has torn apart, it is not dropped in silence.
    tree.unpaired.retain(|it| !binder.taken.contains(&it.at));
    for &snag in &tree.unpaired {
        binder.report(&lists[lists.len() - 1], Span { start: snag.at, end: snag.at + 1 }, snag);
    }
    binder.findings.sort_by_key(|finding| finding.span.start);
    binder.strike_remarks(&mut tree.remarks.all);
    binder.apply_listed_answers();
    match binder.findings.get(MOST_CASES) {
        Some(excess) => Err(Flaw::TooManyValues.at(excess.span.start)),
        None if binder.findings.is_empty() => Err(binder.near_miss.unwrap_or(Flaw::NoCase.at(0))),
        None => Ok(binder.findings),
    }
}

#[derive(Default)]
struct Binder<'a> {
    text: &'a [u8],
    lists: &'a [List],
    doubts: Doubts,
    has_calls: bool,
    /// A call has an argument that cannot be worked out, so a table may have been meant for it.
    has_broken_call: bool,
    /// A harness may not pass its cases on as they are written, so none of them is given.
    has_broken_harness: bool,
    /// A harness takes an id or an answer before the arguments: `check(4, n, m, x, y, queries)`.
    has_leading_column: bool,
    has_table: bool,
    headers: Vec<Header>,
    taken: HashSet<usize>,
    /// The index of the finding that has these numbers, and the tables at these offsets.
    by_values: HashMap<Vec<i64>, usize>,
    findings: Vec<Finding<'a>>,
    /// What to say if the text turns out to hold no case.
    near_miss: Option<Snag>,
}

impl<'a> Binder<'a> {
    /// Adds a case or its refusal, or a case for each turn if some of its values come from a loop.
    fn add(&mut self, items: &[Item], finding @ Finding { list, span, .. }: Finding<'a>) {
        let (lists, is_data) = (self.lists, list.source == Source::Brackets && !list.commented);
        self.take(items);
        let stated = self.doubts.in_uses(list.assertion).map(|_| UNCLEAR.0).or(finding.stated);
        let binding = match (&finding.binding, self.doubt(list, items)) {
            _ if self.has_broken_harness && is_data => return,
            (&Err(snag), _) | (_, Some(snag)) => return self.report(list, span, snag),
            (Ok(binding), None) => binding,
        };
        let turns_of = |value: &Value| match value.data {
            Data::Each(id, counter) => Some((&lists[id].items, counter)),
            _ => None,
        };
        let mut loops = binding.values.iter().filter_map(turns_of).map(|it| (it.0.len(), it.1));
        let Some((turns, counter)) = loops.next() else {
            return self.push(Finding { stated, ..finding });
        };
        if loops.any(|other| other != (turns, counter)) {
            return self.report(list, span, Flaw::UnclearCase.at(span.start));
        }
        for turn in 0..turns.min((MOST_CASES + 1).saturating_sub(self.findings.len())) {
            let in_turn = |it: &Value| turns_of(it).map_or(*it, |(items, _)| items[turn].value);
            let values: Vec<_> = binding.values.iter().map(in_turn).collect();
            self.taken.extend(values.iter().map(|value| value.at));
            let binding = Ok(Binding { values, ..*binding });
            self.push(Finding { binding, stated: None, is_one_of_many: true, ..finding });
        }
    }

    /// A value of a case is no answer, nor is one that changes, or one in a function with no case.
    fn strike_remarks(&mut self, remarks: &mut Vec<Remark>) {
        let cases_before = |at| self.findings.partition_point(|it| it.span.start < at);
        let remarks_before = |at| remarks.partition_point(|it| it.at < at);
        for List { span, .. } in self.lists.iter().filter(|it| it.source == Source::Function) {
            if cases_before(span.start) == cases_before(span.end) {
                let inside = &remarks[remarks_before(span.start)..remarks_before(span.end)];
                self.taken.extend(inside.iter().map(|it| it.at));
            }
        }
        let is_changed = |at| self.doubts.in_data(Span { start: at, end: at }).is_some();
        remarks.retain(|it| !self.taken.contains(&it.at) && !is_changed(it.at));
    }

    /// `answers = [6, 15]`, if it is the only such list and has one number for each case.
    fn apply_listed_answers(&mut self) {
        let is_answers = |it: &&List| it.form == Form::Row && !it.commented && it.owner.is_answer();
        if let [list] = self.lists.iter().filter(is_answers).collect::<Vec<_>>()[..]
            && list.items.len() == self.findings.len()
            && self.doubts.in_data(list.span).is_none()
            && self.findings.iter().all(|it| !it.list.commented)
        {
            for (finding, item) in self.findings.iter_mut().zip(&list.items) {
                finding.stated.get_or_insert(item.number().unwrap_or(UNCLEAR.0));
            }
        }
    }

    /// What may have changed one of the values, unless that is flawed to begin with.
    fn doubt(&self, list: &List, items: &[Item]) -> Option<Snag> {
        let is_final = list.is_call() || list.source == Source::Text && self.is_in_sentence(items);
        let in_span = if is_final { Doubts::in_uses } else { Doubts::in_data };
        let mut sound = items.iter().filter(|it| it.flaw().is_none());
        sound.find_map(|it| in_span(&self.doubts, it.span)).map(|at| Flaw::ChangedVariable.at(at))
    }

    /// Values that a sentence runs on from are no variables, whatever code stands below.
    fn is_in_sentence(&self, items: &[Item]) -> bool {
        let words = pattern!(r"[ *]*((?&prose)|[,.]? [A-Za-z]+\.? [0-9A-Za-z])");
        Cursor { text: self.text, at: span_of(items).end }.eat_unless(words, pattern!(b" +as "))
    }

    fn take(&mut self, items: &[Item]) {
        self.taken.extend(items.iter().map(|item| item.value.at));
    }

    /// Whether a table has gone into a case, or may have gone into a broken one.
    fn is_spoken_for(&self, item: &Item) -> bool {
        self.taken.contains(&item.value.at)
            || self.has_broken_call && item.list().is_some_and(|id| self.lists[id].is_mentioned)
    }

    /// The very same values, passed twice, are one case. So are those that go to a brute force too.
    fn push(&mut self, finding @ Finding { list, .. }: Finding<'a>) {
        let values = finding.binding.iter().flat_map(|binding| &binding.values);
        let key = values.map(|it| it.data.number().unwrap_or(it.at as i128) as i64);
        let index = *self.by_values.entry(key.collect()).or_insert(self.findings.len());
        let is_same = |it: &&mut Finding| !list.is_call() || it.offsets().eq(finding.offsets());
        match self.findings.get_mut(index).filter(is_same) {
            Some(earlier) if earlier.list.commented && !list.commented => *earlier = finding,
            Some(earlier) => earlier.stated = earlier.stated.or(finding.stated),
            None => self.findings.push(finding),
        }
    }

    fn report(&mut self, list: &'a List, span: Span, snag: Snag) {
        self.taken.insert(snag.at);
        self.findings.push(Finding::new(list, span, Err(snag)));
    }

    /// Whether it starts with Hangul, as prose does and code hardly ever.
    fn is_korean(&self, item: &Item) -> bool {
        matches!(self.text[item.span.start], 0xEA..=0xED)
    }

    fn form(&self, item: &Item) -> Form {
        item.value.data.form(self.lists)
    }

    /// The items of an item that is a list.
    fn items_of(&self, item: &Item) -> &'a [Item] {
        item.list().map_or(&[], |id| &self.lists[id].items)
    }

    /// Which kind of argument an item could be.
    fn shape(&self, item: &Item) -> Option<Shape> {
        match item.value.data {
            Data::Number(_) | Data::Fraction => Some(Shape::Number),
            Data::Flawed(Flaw::MissingValue, _) => None,
            Data::Flawed(_, shape) => Some(shape),
            _ => matches!(self.form(item), Form::Table | Form::Empty).then_some(Shape::Table),
        }
    }
}

impl<'a> Finding<'a> {
    fn new(list: &'a List, span: Span, binding: Result<Binding, Snag>) -> Self {
        Self { list, span, binding, stated: list.asserted.map(|it| it.0), is_one_of_many: false }
    }

    /// Where its values are written.
    pub fn offsets(&self) -> impl Iterator<Item = usize> {
        self.binding.iter().flat_map(|binding| &binding.values).map(|value| value.at)
    }
}

/// From the first item to the last.
fn span_of(items: &[Item]) -> Span {
    let start = items.iter().map(|item| item.span.start).min().unwrap_or(0);
    Span { start, end: items.iter().map(|item| item.span.end).max().unwrap_or(0) }
}

fn first_flaw(items: &[Item]) -> Option<Snag> {
    items.iter().find_map(|item| Some(item.flaw()?.at(item.value.at)))
}
