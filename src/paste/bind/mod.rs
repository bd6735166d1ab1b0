//! Step 3: lists of values to cases.
//!
//! The surest evidence goes first: calls to `solution`, then the parameters' names, then order and
//! shape. A value that one case has taken is not offered again, and a table that looks like an
//! argument but fits no case is reported.

mod calls;
mod headers;
mod names;
mod order;
mod runs;

use super::evaluate::{Data, Form, Item, List, ListId, Source, Value};
use super::refusal::Snag;
use super::scan::Span;
use super::{Flaw, MOST_CASES};
use crate::{Problem, Shape};
use headers::Header;
use std::collections::BinaryHeap;

/// A case, or a failed attempt at one.
pub struct Finding {
    pub span: Span,
    pub commented: bool,
    pub binding: Result<Binding, Snag>,
    /// The answer that stands among its values, or that an assertion gives.
    pub stated: Option<i128>,
    /// It is one of several that the same words make, so no remark is about it alone.
    pub is_one_of_many: bool,
    /// See [`List::echoed_at`].
    pub echoed_at: Option<usize>,
}

#[derive(Clone)]
pub struct Binding {
    pub problem: &'static Problem,
    /// One for each parameter.
    pub values: Vec<Value>,
    /// A change to a list after this offset comes too late to matter.
    pub used_at: usize,
}

/// The offsets of the values that cases have taken, as bits.
pub struct Taken(Vec<u32>);

/// The cases in text order, with the values that they took.
pub fn bind(
    lists: &[List],
    unpaired: &[Snag],
    text_length: usize,
) -> Result<(Vec<Finding>, Taken), Snag> {
    let mut binder = Binder {
        lists,
        headers: headers::find(lists),
        taken: Taken(vec![0; text_length / 32 + 1]),
        latest_use: vec![None; lists.len()],
        findings: Vec::new(),
        near_miss: None,
    };
    for list in lists.iter().filter(|list| list.source == Source::Solution) {
        binder.call(list);
    }
    for list in lists.iter().filter(|list| list.source != Source::Solution) {
        binder.by_names(list);
        binder.by_order(list);
    }
    // Whatever case a stray bracket has torn apart, it is not dropped in silence.
    for &snag in unpaired {
        if !binder.taken.contains(snag.at) {
            binder.taken.insert(snag.at);
            binder.findings.push(Finding::of_bracket(snag));
        }
    }
    match binder.findings.get(MOST_CASES) {
        Some(excess) => Err(Flaw::TooManyValues.at(excess.span.start)),
        None if binder.findings.is_empty() => Err(binder.near_miss.unwrap_or(Flaw::NoCase.at(0))),
        None => Ok((in_text_order(binder.findings), binder.taken)),
    }
}

struct Binder<'a> {
    lists: &'a [List],
    headers: Vec<Header>,
    taken: Taken,
    /// For each list, the last finding that has it as its last argument.
    latest_use: Vec<Option<usize>>,
    findings: Vec<Finding>,
    /// What to say if the text turns out to hold no case.
    near_miss: Option<Snag>,
}

impl Binder<'_> {
    /// Adds a case, or one for each turn if some of its values come from a loop.
    fn add(&mut self, list: &List, span: Span, binding: Binding, stated: Option<i128>) {
        let lists = self.lists;
        binding.values.iter().for_each(|value| self.taken.insert(value.at));
        let turns_of = |value: &Value| match value.data {
            Data::Each(id) => Some(&lists[id]),
            _ => None,
        };
        let mut loops = binding.values.iter().filter_map(turns_of);
        let Some(first) = loops.next() else {
            return self.push(Finding { stated, ..Finding::new(list, span, Ok(binding)) });
        };
        let turns = first.items.len();
        if first.changed_at.is_some()
            || loops.any(|it| it.items.len() != turns || it.changed_at.is_some())
        {
            return self.report(list, span, Flaw::UnclearCase.at(span.start));
        }
        for turn in 0..turns.min((MOST_CASES + 1).saturating_sub(self.findings.len())) {
            let mut binding = binding.clone();
            for value in &mut binding.values {
                *value = turns_of(value).map_or(*value, |list| list.items[turn].value);
                self.taken.insert(value.at);
            }
            self.push(Finding { is_one_of_many: true, ..Finding::new(list, span, Ok(binding)) });
        }
    }

    /// The very same values, passed twice, are one case.
    fn push(&mut self, finding: Finding) {
        if let Some(Value { data: Data::List(id), .. }) = finding.values().last() {
            if let Some(earlier) = self.latest_use[*id].map(|index| &mut self.findings[index])
                && earlier
                    .values()
                    .iter()
                    .map(|it| it.at)
                    .eq(finding.values().iter().map(|it| it.at))
                && self.lists[*id].changed_at.is_none()
            {
                if earlier.commented && !finding.commented {
                    *earlier = finding;
                } else {
                    earlier.stated = earlier.stated.or(finding.stated);
                }
                return;
            }
            self.latest_use[*id] = Some(self.findings.len());
        }
        self.findings.push(finding);
    }

    fn report(&mut self, list: &List, span: Span, snag: Snag) {
        self.taken.insert(snag.at);
        self.findings.push(Finding::new(list, span, Err(snag)));
    }

    fn form(&self, item: &Item) -> Form {
        item.value.data.form(self.lists)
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

    fn list_of(&self, item: &Item) -> Option<ListId> {
        if let Data::List(id) = item.value.data { Some(id) } else { None }
    }
}

impl Finding {
    fn new(
        &List { commented, echoed_at, .. }: &List,
        span: Span,
        binding: Result<Binding, Snag>,
    ) -> Self {
        Self { span, commented, binding, stated: None, is_one_of_many: false, echoed_at }
    }

    fn of_bracket(snag: Snag) -> Self {
        let span = Span { start: snag.at, end: snag.at + 1 };
        Self {
            span,
            commented: false,
            binding: Err(snag),
            stated: None,
            is_one_of_many: false,
            echoed_at: None,
        }
    }

    pub fn values(&self) -> &[Value] {
        self.binding.as_ref().map_or(&[], |binding| &binding.values)
    }
}

impl Taken {
    fn insert(&mut self, at: usize) {
        self.0[at / 32] |= 1 << (at % 32);
    }

    pub fn contains(&self, at: usize) -> bool {
        self.0[at / 32] & 1 << (at % 32) != 0
    }
}

/// Through a heap, which takes far less code than the standard sorts.
fn in_text_order(findings: Vec<Finding>) -> Vec<Finding> {
    let mut order = BinaryHeap::new();
    let mut slots = Vec::new();
    for finding in findings {
        order.push(std::cmp::Reverse((finding.span.start as u64) << 32 | slots.len() as u64));
        slots.push(Some(finding));
    }
    std::iter::from_fn(|| slots[order.pop()?.0 as u32 as usize].take()).collect()
}

/// From the first item to the last.
fn span_of(items: &[Item]) -> Span {
    let (start, end) = items.iter().fold((usize::MAX, 0), |(start, end), item| {
        (start.min(item.span.start), end.max(item.span.end))
    });
    Span { start, end }
}
