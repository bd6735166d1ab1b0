//! Random inputs that have something to show.
//!
//! With a random target the range vanishes at once or stays one cell. So the target is where a
//! rolled ball ends, and an input is drawn again until the walls both stretch and cut the range.

use super::{Direction, Query, Range};
use crate::{Arguments, Cell, Size};
use fastrand::Rng;
use std::ops::RangeInclusive;

struct Recipe {
    side: RangeInclusive<i64>,
    queries: usize,
    /// Short enough that the whole walk crosses the grid about once.
    longest_move: i64,
}

fn recipe(size: Size) -> Recipe {
    let (side, queries, longest_move) = match size {
        Size::Tiny => (4..=6, 5, 3),
        Size::Small => (9..=14, 12, 5),
        Size::Medium => (600..=1_000, 100, 150),
        Size::Large => (600_000..=1_000_000, 5_000, 22_000),
        Size::Largest => (1_000_000_000..=1_000_000_000, 200_000, 3_800_000),
    };
    Recipe { side, queries, longest_move }
}

pub(super) fn instructive(size: Size, seed: u64) -> Arguments {
    let recipe = recipe(size);
    let mut rng = Rng::with_seed(seed);
    loop {
        let (n, m) = (rng.i64(recipe.side.clone()), rng.i64(recipe.side.clone()));
        let grid = Range { top: 0, bottom: n - 1, left: 0, right: m - 1 };
        let queries: Vec<Query> = (0..recipe.queries)
            .map(|_| Query {
                direction: Direction::ALL[rng.u64(0..4) as usize],
                distance: rng.i64(1..=recipe.longest_move),
            })
            .collect();
        let start = Range::cell(Cell { r: rng.i64(0..n), c: rng.i64(0..m) });
        let end = queries.iter().fold(start, |ball, &query| ball.roll(query, grid));
        if is_eventful(end, &queries, grid) {
            let rows = queries.iter().map(|query| [query.direction as i64, query.distance]);
            return Arguments::default()
                .number(n)
                .number(m)
                .number(end.top)
                .number(end.left)
                .table(rows);
        }
    }
}

/// Whether the range is cut on the way, and ends with some height and width but short of the grid.
fn is_eventful(target: Range, queries: &[Query], grid: Range) -> bool {
    let mut was_cut = false;
    let starts = queries.iter().rev().try_fold(target, |range, &query| {
        let next = range.undo(query, grid)?;
        was_cut |= next.girth() < range.girth();
        Some(next)
    });
    was_cut && starts.is_some_and(|it| it.top < it.bottom && it.left < it.right && it != grid)
}
