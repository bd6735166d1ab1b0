//! A solution's range beside the true one, and the first step at which they part.

use super::edges::{Axis, Compared, Round, edges_of, find_axis};
use super::editable::axis_of;
use crate::Cell;
use crate::ball::Range;
use crate::check::trace::name_of;
use crate::check::{Comparison, Departure, Mine, Run, Slip, Visit, Witness};
use std::array::from_fn;

pub(super) fn compare(run: &Run, probes: &[Run]) -> Option<Comparison> {
    let probes: Vec<Compared> = probes.iter().filter_map(Compared::new).collect();
    let axes = [find_axis(&probes, 0)?, find_axis(&probes, 1)?];
    let compared = Compared::new(run)?;
    let rounds = from_fn(|axis| axes[axis].beat.rounds(&compared, axis));
    let reading = Reading { compared, axes, rounds };

    let last_round = reading.rounds.iter().flatten().map(|round| round.step).max().unwrap_or(0);
    let steps = 0..reading.compared.ranges.len().max(last_round + 1);
    let mine = Mine::Ball {
        names: from_fn(|side| reading.name(side)),
        offsets: from_fn(|side| reading.offset(side)),
        edges: steps.clone().map(|step| from_fn(|side| reading.edge(step, side))).collect(),
        witnesses: steps.map(|step| reading.witness(step)).collect(),
    };
    Some(Comparison { steps: reading.steps(), mine, departure: reading.departure() })
}

/// A side is an index into top, bottom, left and right, so `side / 2` is its axis.
struct Reading<'a> {
    compared: Compared<'a>,
    axes: [Axis<'a>; 2],
    rounds: [Vec<Round>; 2],
}

impl Reading<'_> {
    fn place(&self, side: usize) -> &str {
        self.axes[side / 2].edges[side % 2].place
    }

    fn name(&self, side: usize) -> String {
        name_of(self.place(side))
    }

    fn offset(&self, side: usize) -> i64 {
        self.axes[side / 2].edges[side % 2].offset
    }

    /// The round that gives an axis its value at `step`, unless the solution never got that far.
    fn round(&self, step: usize, axis: usize) -> Option<Round> {
        let round = *self.rounds[axis].iter().rfind(|round| round.step <= step)?;
        let is_behind = (round.step + 1..=step).any(|it| axis_of(self.compared.query(it)) == axis);
        let is_reached = self.rounds.iter().flatten().any(|round| round.step >= step);
        (is_reached && !is_behind).then_some(round)
    }

    fn edge(&self, step: usize, side: usize) -> Option<i64> {
        let end = self.round(step, side / 2)?.end;
        Some(self.compared.trace.value(self.place(side), end)? - self.offset(side))
    }

    fn steps(&self) -> Vec<usize> {
        let mut steps = vec![None; self.compared.trace.run.visits.len()];
        for round in self.rounds.iter().flatten() {
            steps[round.first] = Some(round.step);
        }
        let carry = |step: &mut usize, next: Option<usize>| {
            *step = next.unwrap_or(*step);
            Some(*step)
        };
        steps.into_iter().scan(0, carry).collect()
    }

    fn departure(&self) -> Option<Departure> {
        let Compared { trace, ranges, ball } = &self.compared;
        let is_right = trace.run.returned == Some(ball.solve() as i128);
        for (step, range) in ranges.iter().enumerate() {
            let moving = if step == 0 { 0 } else { axis_of(self.compared.query(step)) };
            if step > 0 && self.round(step, moving).is_none() {
                return self.early_end(step, moving).filter(|_| !is_right);
            }
            let Some(range) = range else {
                return self.survival(step, moving).filter(|_| !is_right);
            };
            let right = edges_of(*range);
            let differs = |&side: &usize| self.edge(step, side).is_some_and(|it| it != right[side]);
            // A query that moves the wrong axis is better told by the edge that it did move.
            let wrong =
                (0..4).filter(differs).filter_map(|it| self.wrong_edge(step, it, right[it]));
            if let Some(departure) = wrong.min_by_key(|it| it.line.is_none()) {
                return Some(departure);
            }
        }
        self.wrong_ending().filter(|_| !is_right)
    }

    fn wrong_edge(&self, step: usize, side: usize, right: i64) -> Option<Departure> {
        let Round { first, end, .. } = self.round(step, side / 2)?;
        let (changed, value) =
            self.compared.trace.places.get(self.place(side))?.last_change(end)?;
        let moved = changed >= first;
        let slip =
            Slip::Edge { name: self.name(side), value, right: right + self.offset(side), moved };
        let line = moved.then(|| self.origin(value, changed));
        Some(Departure { step, line, slip })
    }

    /// The line that worked out a value, which may have been passed on before the visit `stored`.
    fn origin(&self, value: i64, stored: usize) -> u32 {
        let visits = &self.compared.trace.run.visits;
        let callee =
            visits[..stored].iter().rev().take_while(|it| it.function != visits[stored].function);
        let made = callee
            .filter(|it| it.line != it.function)
            .find(|it| it.changes.iter().any(|change| change.1 == value));
        made.unwrap_or(&visits[stored]).line
    }

    /// The true range vanishes at `step`, and the solution does not return 0.
    fn survival(&self, step: usize, axis: usize) -> Option<Departure> {
        let query = self.compared.query(step);
        let sides = [2 * axis, 2 * axis + 1];
        let back = sides[usize::from(!query.direction.is_toward_zero())];
        let right = edges_of(self.compared.ranges[step - 1]?)[back] - query.shift();
        let [low, high] = [self.edge(step, sides[0])?, self.edge(step, sides[1])?];
        if low <= high && self.edge(step, back) != Some(right) {
            return self.wrong_edge(step, back, right);
        }
        let values = [low + self.offset(sides[0]), high + self.offset(sides[1])];
        let slip = Slip::WentOn { names: sides.map(|side| self.name(side)), values };
        Some(Departure { step, line: None, slip })
    }

    /// The solution never undoes the query of `step`.
    fn early_end(&self, step: usize, axis: usize) -> Option<Departure> {
        Some(match self.compared.trace.run.returned? {
            0 => Departure { step: step - 1, line: None, slip: Slip::GaveUp },
            _ => Departure { step, line: Some(self.axes[axis].beat.line), slip: Slip::Skipped },
        })
    }

    fn wrong_ending(&self) -> Option<Departure> {
        let Compared { trace, ranges, .. } = &self.compared;
        let (step, returned) = (ranges.len() - 1, trace.run.returned?);
        let [top, bottom, left, right] = edges_of(ranges[step]?);
        if returned == 0 {
            return Some(Departure { step, line: None, slip: Slip::GaveUp });
        }
        // `return answer` only hands over what the line before it worked out.
        let mut last_two = trace.run.visits.iter().rev().take(2);
        let stores = |it: &&Visit| it.changes.iter().any(|it| returned == it.1.into());
        let line = last_two.find(stores).or(trace.run.visits.last())?.line;
        let slip = Slip::Product { height: bottom - top + 1, width: right - left + 1 };
        Some(Departure { step, line: Some(line), slip })
    }

    fn witness(&self, step: usize) -> Option<Witness> {
        let Compared { ball, ranges, .. } = &self.compared;
        let edge = |side| self.edge(step, side);
        let mine = Range { top: edge(0)?, bottom: edge(1)?, left: edge(2)?, right: edge(3)? };
        let right = ranges.get(step).copied().flatten();
        let is_mine = |cell: Cell| {
            (mine.top..=mine.bottom).contains(&cell.r) && (mine.left..=mine.right).contains(&cell.c)
        };
        let corners = [Some(mine), right].into_iter().flatten().flat_map(|it| {
            [it.top, it.bottom]
                .into_iter()
                .flat_map(move |r| [it.left, it.right].map(|c| Cell { r, c }))
        });
        let mut inside = corners.map(|cell| ball.grid().nearest(cell));
        let start =
            inside.find(|&it| is_mine(it) != right.is_some_and(|range| range.contains(it)))?;

        let mut stops = vec![start];
        for undone in (1..=step).rev() {
            let from = Range::cell(stops[stops.len() - 1]);
            let to = from.roll(self.compared.query(undone), ball.grid());
            stops.push(Cell { r: to.top, c: to.left });
        }
        Some(Witness { stops, arrives: !is_mine(start) })
    }
}
