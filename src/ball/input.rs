//! The checked input, with our limits and the judge's.

use super::{Direction, Query, Range};
use crate::{Arguments, Cell, Fault, Input, InputError, Place, Warning};
use std::ops::RangeInclusive;
use std::sync::Arc;

const SIDE: RangeInclusive<i64> = 1..=1_000_000_000_000;
const DISTANCE: RangeInclusive<i64> = 0..=1_000_000_000_000;
const QUERIES: RangeInclusive<usize> = 0..=2_000_000;

const JUDGE_SIDE: RangeInclusive<i64> = 1..=1_000_000_000;
const JUDGE_DISTANCE: RangeInclusive<i64> = 1..=1_000_000_000;
const JUDGE_QUERIES: RangeInclusive<usize> = 1..=200_000;

/// A grid, a target on it, and the queries. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ball {
    grid: Range,
    target: Cell,
    queries: Arc<Vec<Query>>,
}

impl Ball {
    /// Checks the judge's arguments: `n` rows, `m` columns, the target at row `x` and column `y`,
    /// and queries as `[command, dx]`.
    pub fn new(n: i64, m: i64, x: i64, y: i64, queries: &[[i64; 2]]) -> Result<Self, InputError> {
        Self::try_from(&Arguments::default().number(n).number(m).number(x).number(y).table(queries))
    }

    /// All the cells.
    pub fn grid(&self) -> Range {
        self.grid
    }

    /// Where the ball should end.
    pub fn target(&self) -> Cell {
        self.target
    }

    /// The queries, in the order that the ball follows them.
    pub fn queries(&self) -> &[Query] {
        &self.queries
    }
}

impl TryFrom<&Arguments> for Ball {
    type Error = InputError;

    fn try_from(arguments: &Arguments) -> Result<Self, InputError> {
        let mut reader = arguments.reader();
        let bottom = reader.number("n").within(SIDE)? - 1;
        let right = reader.number("m").within(SIDE)? - 1;
        let r = reader.number("x").within_or(0..=bottom, |_| Fault::OffGrid { max: bottom })?;
        let c = reader.number("y").within_or(0..=right, |_| Fault::OffGrid { max: right })?;
        let queries = reader.pairs("queries", QUERIES, |command, dx| {
            let command = command.within_or(0..=3, |_| Fault::UnknownCommand)?;
            Ok(Query {
                direction: Direction::ALL[command as usize],
                distance: dx.within(DISTANCE)?,
            })
        })?;
        let grid = Range { top: 0, bottom, left: 0, right };
        Ok(Self { grid, target: Cell { r, c }, queries: Arc::new(queries) })
    }
}

impl Input for Ball {
    fn answer(&self) -> u128 {
        self.solve()
    }

    fn cheap_answer(&self) -> Option<u128> {
        Some(self.solve())
    }

    fn warnings(&self) -> Vec<Warning> {
        let queries = Place::of("queries");
        let distances = self.queries.iter().enumerate();
        let distances = distances.map(|(index, query)| (queries.row(index).at(1), query.distance));
        let warnings = [
            Warning::of_values([(Place::of("n"), self.grid.bottom + 1)], JUDGE_SIDE),
            Warning::of_values([(Place::of("m"), self.grid.right + 1)], JUDGE_SIDE),
            Warning::of_lengths([(queries, self.queries.len())], JUDGE_QUERIES),
            Warning::of_values(distances, JUDGE_DISTANCE),
        ];
        warnings.into_iter().flatten().collect()
    }

    fn arguments(&self) -> Arguments {
        Arguments::default()
            .number(self.grid.bottom + 1)
            .number(self.grid.right + 1)
            .number(self.target.r)
            .number(self.target.c)
            .table(self.queries.iter().map(|query| [query.direction as i64, query.distance]))
    }
}
