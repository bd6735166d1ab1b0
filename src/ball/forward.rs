//! Why the answer is right: every ball rolls at once, and the start range shrinks onto the target.
//!
//! Balls never overtake each other. So after any number of queries a ball is where the sum of the
//! moves would put it, held inside the rectangle of all balls. That sum and that rectangle are all
//! that has to be kept to know where every ball is.

use super::trace::{Process, Trace};
use super::{Ball, Query, Range};
use crate::Cell;

/// [`Forward::piles`] visits every cell, so it serves grids up to this size.
const MOST_PILED_CELLS: u128 = 900;

/// The balls after some queries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct ForwardFrame {
    /// How many queries have been followed.
    pub step: usize,
    /// The query that this step followed. Step 0 has none.
    pub query: Option<Query>,
    /// The cells that hold a ball, if every cell began with one.
    pub reach: Range,
    /// How many cells that is.
    pub reach_count: u128,
    /// The cells that hold the balls which will end on the target, if there are any.
    pub range: Option<Range>,
    /// How many cells that is.
    pub count: u128,
}

/// The balls that share a cell. They stay together from here on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Pile {
    /// Where they are.
    pub cell: Cell,
    /// Where the next query takes them.
    pub next: Cell,
    /// How many they are.
    pub balls: usize,
    /// Whether they end on the target.
    pub wins: bool,
}

/// The forward run, open at any step.
#[derive(Clone, Debug)]
pub struct Forward {
    trace: Trace<Rolling>,
}

#[derive(Clone, Debug)]
struct Rolling {
    ball: Ball,
    starts: Option<Range>,
}

#[derive(Clone, Copy, Debug)]
struct Rolled {
    /// The sum of the moves. Our limits keep it under 2^61.
    shift: Cell,
    reach: Range,
}

impl Rolled {
    #[inline(always)]
    fn position(self, start: Cell) -> Cell {
        self.reach.nearest(Cell { r: start.r + self.shift.r, c: start.c + self.shift.c })
    }

    #[inline(always)]
    fn range(self, starts: Range) -> Range {
        let Cell { r: top, c: left } = self.position(Cell { r: starts.top, c: starts.left });
        let Cell { r: bottom, c: right } =
            self.position(Cell { r: starts.bottom, c: starts.right });
        Range { top, bottom, left, right }
    }
}

impl Rolling {
    /// The range to watch: the winners, or all the balls where none wins.
    #[inline(always)]
    fn watched(&self, rolled: Rolled) -> Range {
        self.starts.map_or(rolled.reach, |starts| rolled.range(starts))
    }
}

impl Process for Rolling {
    type State = Rolled;

    #[inline(always)]
    fn advance(&self, Rolled { shift, reach }: Rolled, step: usize) -> Rolled {
        let query = self.ball.queries()[step];
        let shift = Cell { r: shift.r + query.offset().r, c: shift.c + query.offset().c };
        Rolled { shift, reach: reach.roll(query, self.ball.grid()) }
    }

    #[inline(always)]
    fn is_resized(&self, before: Rolled, after: Rolled) -> bool {
        // The winners can only shrink when all the balls do, which is rare and cheaper to see.
        before.reach.girth() != after.reach.girth()
            && self.watched(before).girth() != self.watched(after).girth()
    }
}

impl Forward {
    /// Rolls the balls once, so that every step can be had at once.
    pub fn new(ball: &Ball) -> Self {
        let rolling = Rolling { ball: ball.clone(), starts: ball.starts() };
        let first = Rolled { shift: Cell { r: 0, c: 0 }, reach: ball.grid() };
        Self { trace: Trace::record(rolling, first, ball.queries().len(), |_| false) }
    }

    /// The number of queries.
    pub fn last_step(&self) -> usize {
        self.trace.last_step
    }

    /// The frame after `step` queries, or `None` past the last step.
    pub fn frame(&self, step: usize) -> Option<ForwardFrame> {
        let Rolling { ball, starts } = &self.trace.process;
        let rolled = self.trace.state(step)?;
        let range = starts.map(|starts| rolled.range(starts));
        Some(ForwardFrame {
            step,
            query: step.checked_sub(1).map(|index| ball.queries()[index]),
            reach: rolled.reach,
            reach_count: rolled.reach.area(),
            range,
            count: range.map_or(0, Range::area),
        })
    }

    /// Where the ball from `start` is after `step` queries, or `None` if there is no such cell or step.
    pub fn position(&self, start: Cell, step: usize) -> Option<Cell> {
        let rolled = self.trace.state(step)?;
        self.trace.process.ball.grid().contains(start).then(|| rolled.position(start))
    }

    /// The start cells of the balls that are on `cell` after `step` queries, if there are any.
    pub fn origins(&self, cell: Cell, step: usize) -> Option<Range> {
        let Rolled { shift, reach } = self.trace.state(step)?;
        let grid = self.trace.process.ball.grid();
        // Only the outermost balls have others piled on them: all that began further out.
        let origin = |at, shift, outermost, wall| if at == outermost { wall } else { at - shift };
        reach.contains(cell).then(|| Range {
            top: origin(cell.r, shift.r, reach.top, grid.top),
            bottom: origin(cell.r, shift.r, reach.bottom, grid.bottom),
            left: origin(cell.c, shift.c, reach.left, grid.left),
            right: origin(cell.c, shift.c, reach.right, grid.right),
        })
    }

    /// Every pile of balls after `step` queries, or `None` on a grid of more than 900 cells.
    pub fn piles(&self, step: usize) -> Option<Vec<Pile>> {
        let Rolling { ball, starts } = &self.trace.process;
        let grid = Some(ball.grid()).filter(|grid| grid.area() <= MOST_PILED_CELLS)?;
        let now = self.trace.state(step)?;
        let then = self.trace.state(step + 1).unwrap_or(now);
        let mut piles: Vec<Pile> = Vec::new();
        for start in (0..=grid.bottom).flat_map(|r| (0..=grid.right).map(move |c| Cell { r, c })) {
            let cell = now.position(start);
            match piles.binary_search_by_key(&cell, |pile| pile.cell) {
                Ok(index) => piles[index].balls += 1,
                Err(index) => {
                    let wins = starts.is_some_and(|starts| starts.contains(start));
                    piles.insert(index, Pile { cell, next: then.position(start), balls: 1, wins });
                }
            }
        }
        Some(piles)
    }

    /// The first step after `step` that shrinks the winners' range, or all the balls' if none wins.
    pub fn resize_after(&self, step: usize) -> Option<usize> {
        self.trace.resize_after(step)
    }

    /// The last such step before `step`.
    pub fn resize_before(&self, step: usize) -> Option<usize> {
        self.trace.resize_before(step)
    }

    /// Splits `steps` into at most `most` parts, and gives the hull of that same range in each.
    pub fn outline(&self, steps: std::ops::Range<usize>, most: usize) -> Vec<Option<Range>> {
        self.trace.outline(steps, most, |rolled| Some(self.trace.process.watched(rolled)))
    }

    /// Like [`Self::outline`], but always for all the balls, so that it gives no winner away.
    pub fn reach_outline(&self, steps: std::ops::Range<usize>, most: usize) -> Vec<Option<Range>> {
        self.trace.outline(steps, most, |rolled| Some(rolled.reach))
    }
}
