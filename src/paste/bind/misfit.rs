//! Why some values are not the arguments of a problem.

use super::*;

/// More cells than the row of any case has, which bounds the search for its ends.
const WIDEST_ROW: usize = 12;

impl Binder<'_> {
    /// The first cell that holds no value, if `item` stands in a row as wide as a case.
    pub(super) fn empty_cell(&self, list: &List, item: &Item) -> Option<Snag> {
        let cells = self.cells(list, item)?;
        let header = self.header_above(item.span.start);
        let cells = &cells[usize::from(header.is_some_and(|it| it.has_more_before))..];
        let fits = |it: &&Problem| cells.len().wrapping_sub(it.parameters.len()) <= 1;
        let problem = header.map(|it| it.problem).or(PROBLEMS.into_iter().find(fits))?;
        cells.iter().zip((0..).map(|it| column(header, it))).find_map(|(&(at, cell), column)| {
            let Parameter { name: field, shape } = *problem.parameters.get(column)?;
            let Some(cell) = cell.filter(|it| it.flaw() != Some(Flaw::MissingValue)) else {
                return Some(Flaw::MissingArgument { field }.at(at));
            };
            let written = Cursor { text: &self.text[..cell.span.end], at };
            let is_numeral = written.sees(pattern!(br"[[:ascii:]&&\W]*\d"));
            let cause = match shape {
                _ if self.shape(cell).is_some() => return None,
                // `"2,000"`.
                Shape::Number if is_numeral => Cause::Text(Flaw::AmbiguousNumber),
                Shape::Number => Cause::Value(Place::of(field).refuse(Fault::NotANumber)),
                Shape::Table => Cause::Value(Place::of(field).refuse(Fault::NotAList)),
            };
            Some(Snag { at, cause })
        })
    }

    /// The cells of the line that `item` stands on, each with its offset, if it is a table's row.
    fn cells<'l>(&self, list: &'l List, item: &Item) -> Option<Vec<(usize, Option<&'l Item>)>> {
        let index = list.items.partition_point(|it| it.span.start <= item.span.start);
        let first = (0..index).rev().take(WIDEST_ROW).find(|&at| list.items[at].gap >= Line)?;
        let row = list.items[first..].chunk_by(|_, next| next.gap < Line).next()?;
        let above = list.items[..first].last().map_or(0, |it| it.span.end);
        let margin = self.text.get(above..row[0].span.start)?;
        let line_start = margin.iter().rposition(|it| b"\r\n".contains(it)).unwrap_or(0);
        let (mut cells, mut end) = (Vec::new(), above + line_start);
        for cell in row.iter().take(WIDEST_ROW) {
            let between = (end..cell.span.start).map(|at| (at, self.text[at]));
            let mut walls = between.filter(|it| b"\t|,;".contains(&it.1)).peekable();
            // One wall parts two cells, and a bar may also start the row.
            let has_wall = walls.next_if(|it| !cells.is_empty() || it.1 == b'|').is_some();
            if !(has_wall || cells.is_empty() || cell.follows_comma) {
                return None;
            }
            cells.extend(walls.map(|(at, _)| (at, None)));
            cells.push((cell.span.start, Some(cell)));
            end = cell.span.end;
        }
        Some(cells)
    }

    /// Why `items` are not the arguments of the likeliest problem. They end at `end`.
    pub(super) fn misfit(&self, items: &[Item], end: usize) -> Snag {
        let parameters = self.likeliest_problem(items).parameters;
        let grouped = items.iter().map(|it| it.span.start).find(|&at| is_grouped(self.text, at));
        let grouped = grouped.filter(|_| items.len() > parameters.len());
        if let Some(snag) = first_flaw(items).or(grouped.map(|at| Flaw::AmbiguousNumber.at(at))) {
            return snag;
        }
        // Names take their own items, and the other parameters the next of their shape.
        let mut left: Vec<&Item> = items.iter().take(4 * parameters.len()).collect();
        for parameter @ &Parameter { name: field, shape } in parameters {
            let named = left.iter().position(|it| it.parameter() == Some(parameter));
            let shapes = left.iter().enumerate().filter(|it| it.1.parameter().is_none());
            let mut shapes = shapes.map(|(index, it)| (index, self.shape(it)));
            // A number after a table is an answer, so the search ends there.
            let next = shapes.find(|it| it.1 != Some(Shape::Number) || shape == Shape::Number);
            let alike = next.filter(|it| it.1.is_none_or(|it| it == shape));
            let Some(index) = named.or(alike.map(|it| it.0)) else {
                let at = next.map_or(end, |it| left[it.0].span.start);
                return Flaw::MissingArgument { field }.at(at);
            };
            left.remove(index);
        }
        let extra = left.first().map(|it| Flaw::ExtraArgument.at(it.span.start));
        extra.unwrap_or_else(|| Flaw::UnclearCase.at(items[0].span.start))
    }
}
