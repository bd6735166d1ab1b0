//! How the answer is found: the range grows from the target as the queries are undone.

use super::trace::{Process, Trace};
use super::{Ball, Direction, Query, Range};
use std::cmp::Ordering;

/// What undoing a query did to the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "wasm", tsify(rename = "BallEvent"))]
pub enum Event {
    /// It moved and kept its size.
    Slid,
    /// One edge stayed on its wall while the other moved away.
    Stretched,
    /// A part of it left the grid.
    Cut,
    /// All of it left the grid.
    Vanished,
    /// It already reached from wall to wall, or the distance was 0.
    Unchanged,
}

/// One undone query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Undone {
    /// The query's position in the input, from 0.
    pub index: usize,
    /// The query.
    pub query: Query,
    /// The range before it was undone.
    pub before: Range,
    /// What that did.
    #[cfg_attr(feature = "wasm", tsify(type = "BallEvent"))]
    pub event: Event,
    /// The wall that stretched the range, cut it or made it vanish.
    pub wall: Option<Direction>,
    /// How many rows or columns the range gained or lost.
    pub lines: i64,
}

/// The range after some queries are undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct BackwardFrame {
    /// How many queries are undone.
    pub step: usize,
    /// The cells from which those queries lead to the target, if there are any.
    pub range: Option<Range>,
    /// How many such cells there are.
    pub count: u128,
    /// The query that this step undid. Step 0 has none.
    pub undone: Option<Undone>,
}

/// The backward run, open at any step. It ends early if the range vanishes.
#[derive(Clone, Debug)]
pub struct Backward(Trace<Undoing>);

#[derive(Clone, Debug)]
struct Undoing(Ball);

impl Undoing {
    /// The position in the input of the query that is undone after `step` others.
    fn index(&self, step: usize) -> usize {
        self.0.queries().len() - 1 - step
    }
}

impl Process for Undoing {
    type State = Option<Range>;

    #[inline(always)]
    fn advance(&self, range: Option<Range>, step: usize) -> Option<Range> {
        range?.undo(self.0.queries()[self.index(step)], self.0.grid())
    }

    #[inline(always)]
    fn is_resized(&self, before: Option<Range>, after: Option<Range>) -> bool {
        before.map(Range::girth) != after.map(Range::girth)
    }
}

impl Backward {
    /// Undoes the queries once, so that every step can be had at once.
    pub fn new(ball: &Ball) -> Self {
        let target = Some(Range::cell(ball.target()));
        Self(Trace::record(Undoing(ball.clone()), target, ball.queries().len(), Option::is_none))
    }

    /// The number of queries, or the step at which the range vanishes.
    pub fn last_step(&self) -> usize {
        self.0.last_step
    }

    /// The frame with `step` queries undone, or `None` past the last step.
    pub fn frame(&self, step: usize) -> Option<BackwardFrame> {
        let range = self.0.state(step)?;
        let undone = step.checked_sub(1).and_then(|previous| {
            let index = self.0.process.index(previous);
            Some(Undone::new(
                index,
                self.0.process.0.queries()[index],
                self.0.state(previous)??,
                range,
            ))
        });
        Some(BackwardFrame { step, range, count: range.map_or(0, Range::area), undone })
    }

    /// Every frame, in order.
    pub fn frames(&self) -> impl Iterator<Item = BackwardFrame> {
        (0..).map_while(|step| self.frame(step))
    }

    /// The first step after `step` that changes the range's size.
    pub fn resize_after(&self, step: usize) -> Option<usize> {
        self.0.resize_after(step)
    }

    /// The last step before `step` that changed the range's size.
    pub fn resize_before(&self, step: usize) -> Option<usize> {
        self.0.resize_before(step)
    }

    /// Splits `steps` into at most `most` parts, and gives the hull of the ranges in each.
    pub fn outline(&self, steps: std::ops::Range<usize>, most: usize) -> Vec<Option<Range>> {
        self.0.outline(steps, most, |range| range)
    }
}

impl Undone {
    fn new(index: usize, query: Query, before: Range, after: Option<Range>) -> Self {
        let length = |range: Range| range.span(query.direction).length();
        let gained = after.map_or(0, length) - length(before);
        let (event, wall) = match gained.cmp(&0) {
            Ordering::Greater => (Event::Stretched, Some(query.direction)),
            Ordering::Less if after.is_some() => (Event::Cut, Some(query.direction.opposite())),
            Ordering::Less => (Event::Vanished, Some(query.direction.opposite())),
            Ordering::Equal if after == Some(before) => (Event::Unchanged, None),
            Ordering::Equal => (Event::Slid, None),
        };
        Self { index, query, before, event, wall, lines: gained.abs() }
    }
}
