//! The three ways in which a ball input grows.

use super::editable::Editable;
use crate::Arguments;
use crate::ball::{Direction, Query};
use crate::check::Ladder;

pub(super) const LADDERS: &[Ladder] = &[
    Ladder { code: "side", most: 1_000_000_000, rung: |side| circling(side, 1, 100) },
    Ladder { code: "distance", most: 1_000_000_000, rung: |dx| circling(1_000_000_000, dx, 100) },
    Ladder { code: "queries", most: 200_000, rung: |count| circling(10, 3, count) },
];

/// The target can be reached, so no solution may stop early.
fn circling(side: i64, distance: i64, count: i64) -> Arguments {
    let directions = Direction::ALL.into_iter().cycle().take(count as usize);
    let queries = directions.map(|direction| Query { direction, distance }).collect();
    let mut editable = Editable { sides: [side; 2], target: [side / 2; 2], queries };
    editable.roll_target();
    editable.arguments()
}
