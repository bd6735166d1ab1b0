//! Values labelled with the parameters' names make a case, in any order and with anything between.

use super::{Binder, Binding, span_of};
use crate::paste::Flaw;
use crate::paste::evaluate::{Data, Form, Item, List, Value};
use crate::paste::scan::Gap;
use crate::{PROBLEMS, Problem, Shape};

impl Binder<'_> {
    pub(super) fn by_names(&mut self, list: &List) {
        if list.items.iter().all(|item| item.parameter().is_none()) {
            return;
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
            let sets = sets(&named, problem.parameters.len());
            for set in sets.chunks(problem.parameters.len()) {
                self.named_case(list, problem, set, sets.len() > set.len());
            }
        }
    }

    fn named_case(
        &mut self,
        list: &List,
        problem: &'static Problem,
        set: &[Item],
        has_others: bool,
    ) {
        let pairs = || set.iter().zip(problem.parameters);
        let mut tables = pairs().filter(|(_, parameter)| parameter.shape == Shape::Table);
        let is_spoken_for = |item: &Item| item.is_literal() && self.taken.contains(item.value.at);
        let is_given = |item: &Item| {
            matches!(item.value.data, Data::Number(_)) || self.form(item) != Form::Other
        };
        let span = span_of(set);
        if tables.all(|(item, _)| is_spoken_for(item)) || !set.iter().any(is_given) {
            return set.iter().for_each(|item| self.taken.insert(item.value.at));
        }
        let mut tags = set.iter().filter_map(|item| item.label).map(|word| word.tag);
        let first_tag = tags.next();
        if has_others && tags.any(|tag| Some(tag) != first_tag) {
            set.iter().for_each(|item| self.taken.insert(item.value.at));
            return self.report(list, span, Flaw::UnclearCase.at(span.start));
        }
        // Parallel lists: `ns = [9, 7]`, `ms = [9, 9]`, and so on.
        let is_parallel = pairs().all(|(item, parameter)| {
            self.form(item)
                == if parameter.shape == Shape::Table { Form::Bundle } else { Form::Row }
        });
        let value_of = |item: &Item| match item.value.data {
            Data::List(id) if is_parallel => Value { data: Data::Each(id), ..item.value },
            _ => item.value,
        };
        let values = set.iter().map(value_of).collect();
        self.add(list, span, Binding { problem, values, used_at: usize::MAX }, None);
    }

    /// `n = 1,500` and `n = 1 500` are not `n = 1`, and `points | table | table` is not one case.
    fn with_overflow(&self, mut item: Item, next: Option<&Item>) -> Item {
        let is_loose =
            |it: &&Item| it.label.is_none() && it.gap < Gap::Line && it.value.at == it.span.start;
        let Some(next) = next.filter(is_loose) else { return item };
        item.value.data = match (item.value.data, next.value.data) {
            (Data::Number(_), Data::Number(_) | Data::Flawed(Flaw::AmbiguousNumber, _)) => {
                Data::Flawed(Flaw::AmbiguousNumber, Shape::Number)
            }
            (Data::List(_), Data::List(_)) if self.form(next) == Form::Table => {
                Data::Flawed(Flaw::UnclearCase, Shape::Table)
            }
            (data, _) => data,
        };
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
