//! Whether some values, in their order, are the arguments of a problem.

use super::headers::{Column, Header};
use super::{Binder, Binding, span_of};
use crate::paste::Flaw;
use crate::paste::evaluate::{Data, Form, Item, List, Source};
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
        self.add(list, piece, span, binding, answer.or(list.asserted.map(|it| it.0)));
        true
    }

    pub(super) fn header_above(&self, at: usize) -> Option<&Header> {
        self.headers[..self.headers.partition_point(|header| header.at < at)].last()
    }

    pub(super) fn fit(&self, list: &List, piece: &[Item]) -> Option<Fit> {
        let header = self.header_above(piece[0].span.start);
        PROBLEMS.into_iter().find_map(|problem| {
            match header.filter(|header| std::ptr::eq(header.problem, problem)) {
                // With a cell empty, the row's own number would pass for an argument.
                Some(header)
                    if header.has_more_before
                        && piece.len() <= header.columns.len()
                        && self.empty_cell(list, &piece[0]).is_some() =>
                {
                    None
                }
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
        })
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
                    answer = Some(number.0);
                }
                _ => return None,
            }
        }
        // Code is full of empty lists and of things that cannot be worked out.
        let is_plain_table =
            |item: &Item| item.value.data.list().is_some() && self.form(item) == Form::Table;
        (piece.iter().any(is_plain_table) || piece[0].is_bare_number())
            .then_some((Binding { problem, values }, answer))
    }

    fn suits(&self, item: &Item, parameter: &Parameter) -> bool {
        let claimed = item.name.and_then(Role::parameter).or(item.parameter());
        let is_incidental = item.label.is_some()
            && claimed.is_none()
            && match item.value.data {
                Data::List(_) => self.form(item) == Form::Empty || self.has_negative(item),
                Data::Flawed(flaw, _) => flaw == Flaw::UnsupportedExpression,
                _ => false,
            };
        let is_row = self.form(item) == Form::Row && parameter.shape == Shape::Table;
        (self.shape(item) == Some(parameter.shape) || is_row)
            && claimed.is_none_or(|own| own == parameter)
            && !is_incidental
    }
}
