//! Values labelled with the parameters' names make a case, in any order and with anything between.

use super::{Binder, Binding, Finding, span_of};
use crate::paste::Flaw;
use crate::paste::evaluate::{Data, Form, Item, List, Source, Value};
use crate::paste::scan::Gap;
use crate::{PROBLEMS, Problem, Shape};

impl<'a> Binder<'a> {
    pub(super) fn by_names(&mut self, list: &'a List) {
        // `{...base, x: 3}` and `base | {"x": 3}` make a case of another, which is not followed.
        let is_base = |it: &Item| {
            !it.is_literal()
                && (self.form(it) == Form::Bundle || self.text[..it.span.start].ends_with(b"..."))
        };
        let overrides = |it: &&Item| match it.list().map(|id| &self.lists[id]) {
            Some(List { form: Form::Other, items, .. }) => items[0].parameter().is_some(),
            _ => it.parameter().is_some() && !it.is_variable(),
        };
        let mut after_base = list.items.iter().skip_while(|it| !is_base(it)).skip(1);
        if let Some(it) = after_base.find(overrides).filter(|_| list.source == Source::Brackets) {
            return self.report(list, list.span, Flaw::UnsupportedExpression.at(it.span.start));
        }
        for problem in PROBLEMS {
            // Each labelled item, with the index of its parameter.
            let mut named = Vec::new();
            for (index, item) in list.items.iter().enumerate() {
                let is_its = |parameter| Some(parameter) == item.parameter();
                if let Some(slot) = problem.parameters.iter().position(is_its) {
                    named.push((slot, self.with_overflow(*item, list.items.get(index + 1))));
                }
            }
            let width = problem.parameters.len();
            let sets = sets(&named, width);
            for (index, set) in sets.chunks(width).enumerate() {
                let next = sets.get((index + 1) * width).map_or(usize::MAX, |it| it.span.start);
                let before = |at| named.partition_point(|(_, it)| it.span.start < at);
                let rest = named.get(before(span_of(set).end)..before(next)).unwrap_or(&[]);
                let rest = if sets.len() < named.len() { rest } else { &[] };
                self.named_case(list, problem, set, sets.len() > width, rest);
            }
        }
    }

    /// `rest` is the labelled items between this set and the next.
    fn named_case(
        &mut self,
        list: &'a List,
        problem: &'static Problem,
        set: &[Item],
        has_others: bool,
        rest: &[(usize, Item)],
    ) {
        let pairs = || set.iter().zip(problem.parameters);
        let tables = || pairs().filter(|(_, it)| it.shape == Shape::Table).map(|(item, _)| item);
        let is_given = |item: &Item| item.is_number() || self.form(item) != Form::Other;
        let span = span_of(set);
        let replacement = self.replacement(set, rest);
        let is_passed = |item: &Item| item.is_literal() && self.is_spoken_for(item);
        // "좌표 3개, 경로 2개" is prose.
        let is_no_table =
            |it: &Item| matches!(self.form(it), Form::Row | Form::Other) && it.flaw().is_none();
        let has_numbers = pairs().any(|(item, it)| it.shape == Shape::Number && item.is_number());
        let is_prose = !has_numbers && tables().any(|it| !it.is_variable() || self.is_korean(it));
        if tables().all(is_passed)
            || !set.iter().any(is_given)
            || replacement.is_some_and(|it| self.taken.contains(&it.value.at))
            || is_prose && tables().all(is_no_table) && self.has_table
        {
            return self.take(set);
        }
        let tag = |item: &Item| item.label.map(|word| word.tag);
        let is_mixed = has_others && set.iter().any(|it| tag(it) != tag(&set[0]));
        let changed = replacement.map(|it| Flaw::ChangedVariable.at(it.span.start));
        if let Some(snag) = changed.or(is_mixed.then_some(Flaw::UnclearCase.at(span.start))) {
            self.take(set);
            self.take(replacement.as_slice());
            return self.report(list, span, snag);
        }
        // Parallel lists: `ns = [9, 7]`, `ms = [9, 9]`, and so on.
        let form_of_many = |shape| if shape == Shape::Table { Form::Bundle } else { Form::Row };
        let is_parallel = pairs().all(|(item, it)| self.form(item) == form_of_many(it.shape));
        let value_of = |item: &Item| match item.value.data {
            Data::List(id) if is_parallel => Value { data: Data::Each(id, 0), ..item.value },
            _ => item.value,
        };
        let values = set.iter().map(value_of).collect();
        self.add(set, Finding::new(list, span, Ok(Binding { problem, values })));
    }

    /// A later assignment to a variable of the set, unless it starts another case.
    fn replacement(&self, set: &[Item], rest: &[(usize, Item)]) -> Option<Item> {
        let id = |item: &Item| item.label.map(|word| word.id).filter(|&id| id != 0);
        let &(_, item) =
            rest.iter().find(|(slot, it)| id(it).is_some() && id(it) == id(&set[*slot]))?;
        let starts_case = 2 * rest.len() > set.len()
            && rest.iter().all(|(_, it)| self.shape(it).is_some())
            || item.gap == Gap::BlankLine && item.list().is_some();
        (!starts_case).then_some(item)
    }

    /// `n = 1,500` and `n = 1 500` are not `n = 1`, and `points | table | table` is not one case.
    fn with_overflow(&self, mut item: Item, next: Option<&Item>) -> Item {
        let is_loose =
            |it: &&Item| it.label.is_none() && it.gap < Gap::Line && it.value.at == it.span.start;
        let Some(next) = next.filter(is_loose) else { return item };
        if item.is_number() && (next.is_number() || next.flaw() == Some(Flaw::AmbiguousNumber)) {
            item.value.data = Data::Flawed(Flaw::AmbiguousNumber, Shape::Number);
        } else if item.list().and(next.list()).is_some() && self.form(next) == Form::Table {
            item.value.data = Data::Flawed(Flaw::UnclearCase, Shape::Table);
        }
        item
    }
}

/// Complete sets of `width` items, one after another and each in the parameters' order.
///
/// If every name is used equally often, the first uses go together, then the second, and so on.
/// If not, some case is incomplete, and only names in their usual order are sure to be one case.
fn sets(named: &[(usize, Item)], width: usize) -> Vec<Item> {
    let uses = |slot| named.iter().filter(move |(own, _)| *own == slot).map(|&(_, item)| item);
    if (0..width).all(|slot| uses(slot).count() * width == named.len()) {
        let mut sets: Vec<Item> = named.iter().map(|&(_, item)| item).collect();
        for slot in 0..width {
            uses(slot).enumerate().for_each(|(turn, item)| sets[turn * width + slot] = item);
        }
        return sets;
    }
    let is_in_order = |window: &&[(usize, Item)]| window.iter().map(|it| it.0).eq(0..width);
    named.windows(width).filter(is_in_order).flatten().map(|&(_, item)| item).collect()
}
