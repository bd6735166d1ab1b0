//! Whether some values, in their order, are the arguments of a problem.

use super::*;

impl<'a> Binder<'a> {
    pub(super) fn take_case(&mut self, list: &'a List, piece: &[Item]) -> bool {
        let Some(mut finding) = self.fit(list, piece) else { return false };
        // `first = [table, table]` may as well be two cases' worth of one argument.
        let mut forms = list.items.iter().take(3).map(|it| self.form(it));
        if list.owner == Role::Plain && forms.all(|it| it == Form::Table) {
            finding.binding = Err(Flaw::UnclearCase.at(list.span.start));
        } else if piece.len() == list.items.len() {
            finding.span.end = finding.span.end.max(list.span.end);
        }
        self.add(piece, finding);
        true
    }

    pub(super) fn header_above(&self, at: usize) -> Option<&Header> {
        self.headers[..self.headers.partition_point(|header| header.at < at)].last()
    }

    pub(super) fn fit(&self, list: &'a List, piece: &[Item]) -> Option<Finding<'a>> {
        PROBLEMS.into_iter().find_map(|problem| self.fit_to(problem, list, piece))
    }

    /// The answer may be absent from the last column.
    fn fit_to(&self, to: &'static Problem, list: &'a List, all: &[Item]) -> Option<Finding<'a>> {
        let (parameters, count) = (to.parameters, to.parameters.len());
        let header = self.header_above(all[0].span.start);
        let header = header.filter(|header| std::ptr::eq(header.problem, to));
        // In `check(1, table, table)` the number is an id or an answer, but no argument.
        let is_led = parameters[0].shape == Shape::Table && all[0].is_bare_number()
            || self.has_leading_column && all.get(count - 1).is_some_and(Item::is_number);
        let piece = match header {
            Some(header) => self.cells_under(header, list, all)?,
            _ if is_led && list.source == Source::Brackets => &all[1..],
            _ => all,
        };
        if piece.len() != count + 1 && (piece.len() != count || column(header, count) != count) {
            return None;
        }
        let (mut values, mut answer) = (vec![piece[0].value; count], None);
        for (index, item) in piece.iter().enumerate() {
            let index = column(header, index);
            let is_near = item.gap < BlankLine || piece[1].gap == BlankLine;
            match parameters.get(index) {
                Some(parameter) if self.suits(item, parameter) => values[index] = item.value,
                None if item.label.is_none() && is_near => answer = Some(item.number()?),
                _ => return None,
            }
        }
        let finding = Finding::new(list, span_of(all), Ok(Binding { problem: to, values }));
        // Code is full of empty lists and of things that cannot be worked out.
        let is_plain_table = |item: &Item| item.list().is_some() && self.form(item) == Form::Table;
        let is_case = piece.iter().any(is_plain_table) || piece[0].is_bare_number();
        is_case.then_some(Finding { stated: answer.or(finding.stated), ..finding })
    }

    /// The values of a row, without those under the header's other words.
    fn cells_under<'p>(&self, header: &Header, list: &List, row: &'p [Item]) -> Option<&'p [Item]> {
        let (width, is_numbered) = (header.columns.len(), header.has_more_before);
        // With a cell empty, the row's own number would pass for an argument.
        if is_numbered && row.len() <= width && self.empty_cell(list, &row[0]).is_some() {
            return None;
        }
        let is_number = |it: &Item| self.shape(it) == Some(Shape::Number);
        let lacks_answer = row.len() == width
            && header.columns[width - 1] == header.problem.parameters.len()
            && !is_number(&row[width - 1]);
        let has_id = is_numbered && (row.len() > width || lacks_answer) && is_number(&row[0]);
        let row = &row[usize::from(has_id)..];
        let (own, more) = row.split_at(width.min(row.len()));
        let are_notes = more.iter().all(|it| it.gap < Line && self.form(it) != Form::Table);
        Some(if header.has_more_after && are_notes { own } else { row })
    }

    fn suits(&self, item: &Item, parameter: &Parameter) -> bool {
        let claimed = item.name.parameter().or(item.parameter());
        let is_incidental = item.label.is_some()
            && claimed.is_none()
            && match item.value.data {
                Data::List(_) => self.form(item) == Form::Empty || self.has_negative(item),
                Data::Flawed(flaw, _) => flaw == Flaw::UnsupportedExpression,
                _ => false,
            };
        let is_row = self.form(item) == Form::Row && parameter.shape == Shape::Table;
        let fits = self.shape(item) == Some(parameter.shape) || is_row;
        fits && claimed.is_none_or(|own| own == parameter) && !is_incidental
    }
}
