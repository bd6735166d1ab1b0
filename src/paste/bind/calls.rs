//! A call to `solution` is a case, whatever is wrong with it. Its arguments bind as Python's do:
//! by keyword, and the rest in order.

use super::*;

impl<'a> Binder<'a> {
    pub(super) fn call(&mut self, list: &'a List) {
        let (arguments, end) = (self.without_lengths(&list.items), list.span.end - 1);
        // `solution(*case)`, `solution(...case)`: one value, and the mark before it.
        let is_spread = arguments.iter().skip(1).all(|item| !item.follows_comma);
        let is_case = |it: &Item| is_spread && self.form(it) == Form::Bundle;
        if arguments.iter().any(is_case) || !arguments.iter().any(|it| self.is_given(it)) {
            // A harness. Its cases stand elsewhere, and share its fate; or nothing else was pasted.
            let mut others = arguments.split(|it| it.flaw() == Some(Flaw::Ellipsis));
            let flawed = others.find_map(first_flaw);
            let snag = flawed.or(self.doubt(list, &arguments)).or(self.layout(&arguments));
            let first = arguments.first().map(|item| Flaw::UnknownName.at(item.span.start));
            self.near_miss = self.near_miss.or(first);
            self.has_broken_harness |= snag.is_some() && !list.commented;
            return snag.into_iter().for_each(|it| self.report(list, list.span, it));
        }
        let is_lost = |it: &Item| matches!(it.value.data, Data::Flawed(..) | Data::Call(_));
        self.has_broken_call |= arguments.iter().any(is_lost);
        self.has_broken_harness |= !list.commented && arguments.iter().any(Item::is_column);
        let binding = first_flaw(&arguments).map_or_else(|| self.match_up(&arguments, end), Err);
        self.add(&arguments, Finding::new(list, list.span, binding));
    }

    /// Notes where a harness finds its arguments in a case. It must pass on one case, in order.
    fn layout(&mut self, arguments: &[Item]) -> Option<Snag> {
        let values = self.match_up(arguments, 0).ok().filter(|_| self.headers.is_empty())?.values;
        let place = |it: &Value| if let Data::Column(place) = it.data { place } else { None };
        let ends = place(&values[0]).zip(values.get(4).and_then(place));
        self.has_leading_column |= ends.is_some_and(|(n, queries)| n > 0 && queries == n + 4);
        let owner = |at| Cursor { text: self.text, at }.take(pattern!(br"\w{1,24}[.\[]"));
        let is_astray = |it: &[Value]| {
            let is_mixed = owner(it[0].at).zip(owner(it[1].at)).is_some_and(|(a, b)| a != b);
            place(&it[0]).zip(place(&it[1])).is_some_and(|(a, b)| b <= a || is_mixed)
        };
        Some(Flaw::UnclearCase.at(arguments[values.windows(2).position(is_astray)?].span.start))
    }

    /// Whether the text itself says something of this argument's value.
    fn is_given(&self, item: &Item) -> bool {
        let has_shape = |it| self.shape(it).is_some();
        match item.value.data {
            Data::Unknown | Data::Column(_) | Data::Flawed(..) => false,
            Data::Each(id, _) => self.lists[id].items.first().is_some_and(has_shape),
            Data::Call(id) => self.lists[id].items.iter().all(has_shape),
            _ => true,
        }
    }

    /// C passes a table's two lengths after it.
    fn without_lengths(&self, mut rest: &[Item]) -> Vec<Item> {
        let mut kept = Vec::new();
        while let Some(item) = rest.split_off_first() {
            kept.push(*item);
            let table = self.items_of(item);
            let lengths = match (table.first().map(|it| it.value.data), table.len()) {
                (Some(Data::Rows(all)), 1) => [all.count, (all.end - all.start) / all.count - 1],
                (Some(Data::List(row)), height) => [height, self.lists[row].items.len()],
                _ => continue,
            };
            if rest.iter().take(2).map(Item::number).eq(lengths.map(|it| Some(it as i128))) {
                rest = &rest[2..];
            }
        }
        kept
    }

    /// The problem that these items have most in common with, by names, shapes and count.
    pub(super) fn likeliest_problem(&self, items: &[Item]) -> &'static Problem {
        let names = || items.iter().filter_map(Item::parameter);
        let score = |&&Problem { parameters, .. }: &&Problem| {
            let named = names().filter(|it| parameters.contains(it));
            let pairs = items.iter().zip(parameters);
            let alike = pairs.filter(|(item, it)| self.shape(item) == Some(it.shape));
            4 * named.count() + alike.count() + usize::from(items.len() == parameters.len())
        };
        PROBLEMS.into_iter().rev().max_by_key(score).unwrap_or(PROBLEMS[0])
    }

    fn match_up(&self, arguments: &[Item], end: usize) -> Result<Binding, Snag> {
        let problem = self.likeliest_problem(arguments);
        let parameters = problem.parameters;
        if let Some(item) = arguments.iter().skip(1).find(|item| !item.follows_comma) {
            let flaw = self.shape(item).map_or(Flaw::UnsupportedExpression, |_| Flaw::MissingComma);
            return Err(flaw.at(item.span.start));
        }
        let mut in_order = arguments.iter().filter(|item| item.parameter().is_none());
        let by_name = |own| arguments.iter().find(|item| item.parameter() == Some(own));
        let items = parameters.iter().filter_map(|own| by_name(own).or_else(|| in_order.next()));
        let values: Vec<_> = items.map(|item| item.value).collect();
        let fits = values.len() == parameters.len() && arguments.len() == parameters.len();
        if fits { Ok(Binding { problem, values }) } else { Err(self.misfit(arguments, end)) }
    }
}

/// `(n, m, x - 1, y - 1, q)` may be on its way to `solution`, whatever call or list it stands in.
pub fn is_altered_case(list: &List) -> bool {
    let [first, rest @ ..] = &list.items[..] else { return false };
    let is_altered = match (first.name, rest) {
        (Role::Parameter(0), [_, _, _, _, ..]) => first_flaw(&rest[..4]).is_some(),
        (_, [next, ..]) => matches!(next.value.data, Data::Flawed(_, Shape::Table)),
        _ => false,
    };
    let is_listed = list.source == Source::Brackets && list.owner != Role::Print;
    is_altered && is_listed && first.is_column() && first.name.is_parameter()
}
