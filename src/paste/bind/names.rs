//! Values labelled with the parameters' names make a case, in any order and with anything between.

use super::*;

impl<'a> Binder<'a> {
    pub(super) fn by_names(&mut self, list: &'a List) {
        // `{...base, x: 3}` and `base | {"x": 3}` make a case of another, which is not followed.
        let is_spread = |it: &Item| self.text[..it.span.start].ends_with(b"...");
        let is_base = |it: &Item| self.form(it) == Form::Bundle || is_spread(it);
        let overrides = |it: &&Item| match self.items_of(it) {
            [first, ..] if self.form(it) == Form::Other => first.parameter().is_some(),
            _ => it.parameter().is_some() && !it.is_variable(),
        };
        let mut after = list.items.iter().skip_while(|it| it.is_literal() || !is_base(it)).skip(1);
        if let Some(it) = after.find(overrides).filter(|_| list.source == Source::Brackets) {
            return self.report(list, list.span, Flaw::UnsupportedExpression.at(it.span.start));
        }
        for problem in PROBLEMS {
            // Each labelled item, with the index of its parameter.
            let slotted = |(index, item): (usize, &Item)| {
                let slot = problem.parameters.iter().position(|it| Some(it) == item.parameter())?;
                Some((slot, self.with_overflow(*item, list.items.get(index + 1))))
            };
            let named: Vec<_> = list.items.iter().enumerate().filter_map(slotted).collect();
            let width = problem.parameters.len();
            let sets = sets(&named, width);
            for (index, set) in sets.chunks(width).enumerate() {
                let next = sets.get((index + 1) * width).map_or(usize::MAX, |it| it.span.start);
                let before = |at| named.partition_point(|(_, it)| it.span.start < at);
                let rest = named.get(before(span_of(set).end)..before(next)).unwrap_or(&[]);
                let rest = if sets.len() < named.len() { rest } else { &[] };
                let (span, replacement) = (span_of(set), self.replacement(set, rest));
                let is_known = replacement.is_some_and(|it| self.taken.contains(&it.value.at));
                let tag = |item: &Item| item.label.map(|word| word.tag);
                let is_mixed = sets.len() > width && set.iter().any(|it| tag(it) != tag(&set[0]));
                let binding = match replacement {
                    Some(it) => Err(Flaw::ChangedVariable.at(it.span.start)),
                    None if is_mixed => Err(Flaw::UnclearCase.at(span.start)),
                    None => Ok(self.named_binding(problem, set)),
                };
                if !is_known && self.is_new_case(problem, set) {
                    self.take(replacement.as_slice());
                    self.add(set, Finding::new(list, span, binding));
                }
                self.take(set);
            }
        }
    }

    /// It is not, if its tables are spoken for or it is prose, as "좌표 3개, 경로 2개" is.
    fn is_new_case(&self, problem: &Problem, set: &[Item]) -> bool {
        let pairs = || set.iter().zip(problem.parameters);
        let tables = || pairs().filter(|(_, it)| it.shape == Shape::Table).map(|(item, _)| item);
        let is_no_table =
            |it: &Item| matches!(self.form(it), Form::Row | Form::Other) && it.flaw().is_none();
        let has_numbers = pairs().any(|(item, it)| it.shape == Shape::Number && item.is_number());
        let is_prose = !has_numbers && tables().any(|it| !it.is_variable() || self.is_korean(it));
        set.iter().any(|it| it.is_number() || self.form(it) != Form::Other)
            && !tables().all(|it| it.is_literal() && self.is_spoken_for(it))
            && !(is_prose && tables().all(is_no_table) && self.has_table)
    }

    fn named_binding(&self, problem: &'static Problem, set: &[Item]) -> Binding {
        // Parallel lists: `ns = [9, 7]`, `ms = [9, 9]`, and so on.
        let form_of_many = |shape| if shape == Shape::Table { Form::Bundle } else { Form::Row };
        let mut pairs = set.iter().zip(problem.parameters);
        let is_parallel = pairs.all(|(item, it)| self.form(item) == form_of_many(it.shape));
        let value_of = |item: &Item| match item.value.data {
            Data::List(id) if is_parallel => Value { data: Data::Each(id, 0), ..item.value },
            _ => item.value,
        };
        Binding { problem, values: set.iter().map(value_of).collect() }
    }

    /// An assignment among `rest` to a variable of the set, unless it starts another case.
    fn replacement(&self, set: &[Item], rest: &[(usize, Item)]) -> Option<Item> {
        let id = |item: &Item| item.label.map(|word| word.id);
        let item = rest.iter().find(|(slot, it)| it.is_variable() && id(it) == id(&set[*slot]))?.1;
        let is_most = 2 * rest.len() > set.len();
        let is_case = is_most && rest.iter().all(|(_, it)| self.shape(it).is_some());
        let is_apart = self.is_in_sentence(set) || item.gap == BlankLine && item.list().is_some();
        (!is_case && !is_apart).then_some(item)
    }

    /// `n = 1,500` and `n = 1 500` are not `n = 1`, and `points | table | table` is not one case.
    fn with_overflow(&self, mut item: Item, next: Option<&Item>) -> Item {
        let is_loose = |it: &&Item| it.label.is_none() && it.gap < Line && it.is_literal();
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
