//! One move of the ball.

use crate::Cell;

/// Where a query moves the ball. The discriminants are the judge's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Direction {
    /// Toward column 0.
    Left = 0,
    /// Toward the last column.
    Right = 1,
    /// Toward row 0.
    Up = 2,
    /// Toward the last row.
    Down = 3,
}

impl Direction {
    /// In the order of their commands.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The other way along the same axis.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Whether it changes the row.
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// Whether it leads toward row or column 0.
    pub fn is_toward_zero(self) -> bool {
        matches!(self, Self::Left | Self::Up)
    }
}

/// A move of `distance` cells, or fewer if a wall comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Query {
    /// The judge's `command`.
    pub direction: Direction,
    /// The judge's `dx`.
    pub distance: i64,
}

impl Query {
    /// The change of row and of column where no wall is in the way.
    ///
    /// From a table, because a match would be a branch that no processor can predict.
    #[inline(always)]
    pub(super) fn offset(self) -> Cell {
        const STEPS: [[i64; 2]; 4] = [[0, -1], [0, 1], [-1, 0], [1, 0]];
        let [down, right] = STEPS[self.direction as usize];
        Cell { r: down * self.distance, c: right * self.distance }
    }

    /// That change along the query's own axis.
    pub(super) fn shift(self) -> i64 {
        self.offset().r + self.offset().c
    }
}
