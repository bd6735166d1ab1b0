//! Calls: what they may do to their operands, and what they come to.

use super::*;
use Effect::{Adds, Anything, Copies, Derives, Duplicates, Picks, Shares, Sorts, Takes, Unknown};

impl<'a> Evaluator<'a> {
    /// `of` is what a method is called on.
    pub fn call(&mut self, mut callee: Word, of: Option<Item>, group: &'a Token) -> Step {
        let (items, span) = (self.enclosed_items(group), group.span);
        let ending = Cursor { text: self.text, at: span.start.saturating_sub(2) };
        if callee.effect == Derives && ending.sees(COPIER) {
            callee.effect = if items.is_empty() { Copies } else { Duplicates };
        }
        // Kotlin's `case.copy(x = 3)`.
        if callee.effect == Copies && items.iter().any(|it| it.parameter().is_some()) {
            callee.effect = Unknown;
        }
        // Prose in a string calls nothing.
        let is_code = callee.role != Solution && !self.is_in_string;
        let cell = if is_code { self.lend(callee, of, &items, span) } else { 0 };
        (self.returned(callee, of, items, group), cell)
    }

    /// Records what a call may do, and gives the cell of its result.
    pub fn lend(&mut self, callee: Word, of: Option<Item>, items: &[Item], span: Span) -> Cell {
        // `System.out.print` is not the text's own `print`, and a comment calls none of its own.
        let is_foreign = of.is_some() && callee.role == Role::Print || self.scope.commented;
        let (id, effect) = (if is_foreign { 0 } else { callee.id as Id }, callee.effect);
        let lists = || items.iter().filter_map(|it| it.value.data.contents());
        let adds_case = lists().any(|id| self.lists[id].form == Form::Bundle);
        // `eval("[[2, 1]]")` and `eval(input())` only parse.
        if effect == Anything && lists().next().is_none() {
            self.scope.note(callee.id as Id, 0, span.start, Act::ChangesAll);
        }
        // `list.append(q, …)` is called on `q`.
        let operands = of.iter().filter(|it| it.name != Container || !it.is_literal()).chain(items);
        // A wrapper, as in `timed(solution, …)`, hands its arguments on before anything else.
        let floor = if items.iter().any(|it| it.name == Solution) { span.end - 1 } else { 0 };
        let parts = |it: &Item| (it.cell, it.place, it.span.start.max(floor));
        for (index, (cell, place, at)) in operands.clone().map(parts).enumerate() {
            match effect {
                Effect::Rebinds => [place, cell].iter().for_each(|&it| self.change(it, at)),
                Sorts => self.change(cell, at),
                Adds | Takes if index == 0 && !adds_case => self.change(cell, at),
                _ => {}
            }
            let act = if matches!(effect, Unknown | Anything) { Act::Loses } else { Act::Lends };
            // A method of the text reaches its object by the names of the fields.
            let is_object = index == 0 && of.is_some() && self.scope.meanings[id].result > 0;
            self.scope.note(id, if is_object { 0 } else { cell }, at, act);
            self.scope.note(id, place, at, Act::Refers);
        }
        let (cells, mut given) = (&self.cells, operands.map(|it| it.cell));
        let new = |content| cells.holding(content, span.start);
        let result = match effect {
            // A constructor that changes its parameters changes the fields.
            Unknown | Shares | Picks if callee.is_capitalized && of.is_none() => {
                let object = new(cells.join(given));
                self.scope.note(id, cells.content(object), span.start, Act::Lends);
                object
            }
            Effect::Reads => 0,
            Shares => cells.flatten(cells.join(given)),
            Picks | Takes => cells.contents(given),
            Derives => new(cells.flatten(cells.contents(given))),
            Copies => new(cells.contents(given)),
            Adds => cells.join([given.next().unwrap_or(0), new(cells.join(given))]),
            Sorts => cells.join(given),
            _ => new(0),
        };
        self.scope.note(callee.id as Id, result, span.end, Act::Calls);
        result
    }

    fn returned(&mut self, by: Word, of: Option<Item>, items: Vec<Item>, group: &Token) -> Outcome {
        let Word { effect, is_capitalized, .. } = by;
        let role = if matches!(effect, Copies | Duplicates) { Container } else { by.role };
        let subject = of.map(|it| it.value).filter(|it| !matches!(it.data, Data::Unknown));
        let (arguments, span) = (Vec::from_iter(items.iter().map(|it| it.value.data)), group.span);
        let passed = [subject.map(|it| it.data).as_slice(), &arguments].concat();
        let is_open = passed.iter().any(|it| matches!(it, Each(..) | Column(_) | Flawed(..)));
        // `assertFalse(… == 6)`, `assertEquals(false, … == 6)`.
        if role == Not || items.iter().any(|item| item.name == Not) {
            passed.iter().for_each(|&data| self.deny(data));
        }
        let mut lists = passed.iter().filter_map(|it| Some(&self.lists[it.contents()?]));
        let is_of_case = effect == Unknown && lists.any(|it| it.depth > 2 && !it.is_call());
        let is_quoted = matches!(group.inside(), [only] if only.is_group(Quote));
        match (role, items.as_slice(), subject) {
            (Cast, [], Some(subject)) | (Container, _, Some(subject)) => return Ok(subject),
            // `expect(…)` is the start of an assertion, and the `is(4)` of `assertThat` its end.
            (Cast | Expected | Equals | Filler, [only], None) => return Ok(only.value),
            (Container, [only], None) if only.list().is_some() || is_open => return Ok(only.value),
            // NumPy's `array(…, dtype=int)`.
            (Container, [table, Item { label: Some(_), .. }], None) => return Ok(table.value),
            // A helper that parses a table from a string.
            (_, [only], None) if is_quoted && only.list().is_some() => return Ok(only.value),
            (Role::Power, [_, _], _) => return Err(apply(Sign::Power, arguments[0], arguments[1])),
            (Equals | Filler | Cast, ..) => _ = self.assert(&passed, span, true),
            (Role::Print | Lister | Solution, ..) => {}
            _ => _ = self.assert(&arguments, span, false),
        }
        let is_made = matches!(effect, Unknown | Derives | Shares | Sorts) && !is_capitalized;
        let source = if role == Solution { Source::Solution } else { Source::Brackets };
        let id = self.add_list(items, span, source);
        self.lists[id].owner = if role == Role::Print { role } else { Role::None };
        // Scala's `Vector(3, 1)` lists its arguments, and C++'s `vector<int>(3, 1)` repeats one.
        let is_listing = is_capitalized && (arguments.len() > 1 || self.lists[id].is_packed());
        Err(match (role, subject) {
            (Lister, _) => Data::List(id),
            (Container, _) if is_listing => Data::List(id),
            (Container, None) if matches!(arguments[..], [Number(_), ..]) => UNSUPPORTED,
            _ if is_made && (is_open || is_of_case) => UNSUPPORTED,
            (Solution, _) | (_, None) => Call(id),
            (_, Some(subject)) => return self.member(subject, role),
        })
    }
}
