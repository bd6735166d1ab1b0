//! Whether some values, in their order, are the arguments of a problem; and if not, why not.

use super::headers::{Column, Header};
use super::{Binder, Binding, span_of};
use crate::paste::Flaw;
use crate::paste::evaluate::{Data, Form, Item, List, Source};
use crate::paste::refusal::Snag;
use crate::paste::scan::{Gap, Role};
use crate::{PROBLEMS, Parameter, Problem, Shape};

/// The arguments, and the answer if one stands among them.
type Fit = (Binding, Option<i128>);

impl Binder<'_> {
    pub(super) fn take_case(&mut self, list: &List, piece: &[Item]) -> bool {
        let Some((binding, answer)) = self.fit(list, piece) else { return false };
        let mut span = span_of(piece);
        // `first = [table, table]` may as well be two cases' worth of one argument.
        if list.owner == Some(Role::Plain)
            && list.items.iter().take(3).all(|it| self.form(it) == Form::Table)
        {
            self.report(list, span, Flaw::UnclearCase.at(list.span.start));
            return true;
        }
        if piece.len() == list.items.len() {
            span.end = span.end.max(list.span.end);
        }
        piece.iter().for_each(|item| self.taken.insert(item.value.at));
        self.add(list, span, binding, answer.or(list.asserted));
        true
    }

    pub(super) fn fit(&self, list: &List, piece: &[Item]) -> Option<Fit> {
        let above = self.headers.iter().filter(|header| header.at < piece[0].span.start);
        let header = above.max_by_key(|header| header.at);
        let used_at = if piece.iter().all(Item::is_literal) { usize::MAX } else { list.span.end };
        let (mut binding, answer) = PROBLEMS.into_iter().find_map(|problem| {
            match header.filter(|header| std::ptr::eq(header.problem, problem)) {
                Some(header) => self.fit_header(header, piece),
                None => {
                    let count = problem.parameters.len();
                    let columns: Vec<_> =
                        (0..count).map(Column::Argument).chain([Column::Answer]).collect();
                    // In `check(1, table, table)` the number is an id or an answer, but no argument.
                    let has_id = list.source == Source::Brackets
                        && problem.parameters[0].shape == Shape::Table
                        && piece[0].is_bare_number();
                    self.fit_columns(problem, &columns, &piece[usize::from(has_id)..])
                }
            }
        })?;
        binding.used_at = used_at;
        Some((binding, answer))
    }

    fn fit_header(&self, header: &Header, mut piece: &[Item]) -> Option<Fit> {
        let width = header.columns.len();
        if header.has_more_before
            && piece.len() > width
            && self.shape(&piece[0]) == Some(Shape::Number)
        {
            piece = &piece[1..];
        }
        if header.has_more_after
            && piece
                .iter()
                .skip(width)
                .all(|it| it.gap < Gap::Line && self.shape(it) == Some(Shape::Number))
        {
            piece = &piece[..width.min(piece.len())];
        }
        let mut columns = header.columns.clone();
        if !columns.contains(&Column::Answer) {
            columns.push(Column::Answer);
        }
        self.fit_columns(header.problem, &columns, piece)
    }

    /// An answer in the last column may be absent.
    fn fit_columns(
        &self,
        problem: &'static Problem,
        columns: &[Column],
        piece: &[Item],
    ) -> Option<Fit> {
        let lacks_answer = columns.get(piece.len()..) == Some(&[Column::Answer]);
        if piece.len() != columns.len() && !lacks_answer {
            return None;
        }
        let (mut values, mut answer) = (vec![piece[0].value; problem.parameters.len()], None);
        for (item, column) in piece.iter().zip(columns) {
            match (*column, item.value.data) {
                (Column::Argument(index), _) if self.suits(item, &problem.parameters[index]) => {
                    values[index] = item.value;
                }
                (Column::Answer, Data::Number(number))
                    if item.label.is_none()
                        && (item.gap < Gap::BlankLine || piece[1].gap == Gap::BlankLine) =>
                {
                    answer = Some(number);
                }
                _ => return None,
            }
        }
        // Code is full of empty lists and of things that cannot be worked out.
        let is_plain_table =
            |item: &Item| self.list_of(item).is_some() && self.form(item) == Form::Table;
        (piece.iter().any(is_plain_table) || piece[0].is_bare_number())
            .then_some((Binding { problem, values, used_at: 0 }, answer))
    }

    fn suits(&self, item: &Item, parameter: &Parameter) -> bool {
        let claimed = item.name.and_then(Role::parameter).or(item.parameter());
        let is_incidental = item.label.is_some()
            && claimed.is_none()
            && match item.value.data {
                Data::List(id) => {
                    self.form(item) == Form::Empty || self.has_negative(&self.lists[id].items)
                }
                Data::Flawed(flaw, _) => flaw == Flaw::UnsupportedExpression,
                _ => false,
            };
        let is_row = self.form(item) == Form::Row && parameter.shape == Shape::Table;
        (self.shape(item) == Some(parameter.shape) || is_row)
            && claimed.is_none_or(|own| own == parameter)
            && !is_incidental
    }

    /// Why `items` are not the arguments of `problem`. They end at `end`.
    pub(super) fn misfit(&self, problem: &Problem, items: &[Item], end: usize) -> Snag {
        let parameters = problem.parameters;
        let flawed = items.iter().find_map(|item| match item.value.data {
            Data::Flawed(flaw, _) => Some(flaw.at(item.value.at)),
            _ => None,
        });
        let grouped = items.windows(2).find(|pair| is_thousands(&pair[0], &pair[1]));
        let grouped = grouped.filter(|_| items.len() > parameters.len());
        if let Some(snag) =
            flawed.or(grouped.map(|pair| Flaw::AmbiguousNumber.at(pair[0].value.at)))
        {
            return snag;
        }
        // Names take their own items, and the other parameters the next of their shape.
        let mut left: Vec<&Item> = items.iter().take(4 * parameters.len()).collect();
        for parameter in parameters {
            let is_named = |item: &&Item| item.parameter() == Some(parameter);
            let is_alike = |item: &&Item| {
                item.parameter().is_none()
                    && self.shape(item).is_none_or(|it| it == parameter.shape)
            };
            let is_table =
                |item: &&Item| self.shape(item) == Some(Shape::Table) && item.parameter().is_none();
            // A number after a table is an answer.
            let table = left.iter().position(is_table);
            let in_reach = &left[..table.map_or(left.len(), |table| table + 1)];
            let Some(index) =
                left.iter().position(is_named).or_else(|| in_reach.iter().position(is_alike))
            else {
                let at = table.map_or(end, |table| left[table].span.start);
                return Flaw::MissingArgument { field: parameter.name }.at(at);
            };
            left.remove(index);
        }
        match left.first() {
            Some(extra) => Flaw::ExtraArgument.at(extra.span.start),
            None => Flaw::UnclearCase.at(items[0].span.start),
        }
    }
}

/// `1,500`: three digits straight after a comma straight after a number.
fn is_thousands(before: &Item, after: &Item) -> bool {
    matches!(
        (before.value.data, after.value.data),
        (Data::Number(1..1000), Data::Number(100..1000))
    ) && after.follows_comma
        && after.gap == Gap::Tight
}
