//! A row of the parameters' names says what the columns below it hold.

use super::*;

pub struct Header {
    pub at: usize,
    pub problem: &'static Problem,
    /// The index of each column's parameter. The one past the last parameter is the answer.
    pub columns: Vec<usize>,
    /// Other words stand before or after it on its line, such as "No." and "Notes".
    pub has_more_before: bool,
    pub has_more_after: bool,
}

/// The headers in text order.
pub fn find(lists: &[List]) -> Vec<Header> {
    let mut headers = Vec::new();
    for list in lists.iter().filter(|list| list.source == Source::Text) {
        let items = &list.items;
        let is_heading = |it: &Item| matches!(it.name, Role::Parameter(_)) || it.name.is_answer();
        let ends_row = |a: &Item, b: &Item| a.name.is_answer() && b.gap >= Line;
        let mut start = 0;
        for run in items.chunk_by(|a, b| is_heading(a) && is_heading(b) && !ends_row(a, b)) {
            let has_more_before = start > 0 && run[0].gap < Line;
            start += run.len();
            let after = items.get(start).filter(|it| it.gap < Line).map(|it| it.value.data);
            let has_more_after = matches!(after, Some(Data::Unknown | Data::Call(_)));
            headers.extend(PROBLEMS.into_iter().find_map(|problem| {
                let (at, columns) = (run[0].span.start, columns(problem, run)?);
                Some(Header { at, problem, columns, has_more_before, has_more_after })
            }));
        }
    }
    headers.sort_by_key(|header| header.at);
    headers
}

/// The columns, if the words name each of the problem's parameters once.
fn columns(problem: &Problem, words: &[Item]) -> Option<Vec<usize>> {
    let answer = problem.parameters.len();
    let slot = |own| problem.parameters.iter().position(|it| it == own);
    let column = |word: &Item| word.name.parameter().map_or(Some(answer), slot);
    let mut columns: Vec<_> = words.iter().map(column).collect::<Option<_>>()?;
    // "expected result" is one column.
    columns.dedup_by(|a, b| [*a, *b] == [answer; 2]);
    (0..answer).all(|own| columns.iter().filter(|&&it| it == own).count() == 1).then_some(columns)
}

/// What the column at `index` holds. With no heading for it, that goes by the usual order.
pub fn column(header: Option<&Header>, index: usize) -> usize {
    header.and_then(|it| it.columns.get(index)).map_or(index, |&it| it)
}
