//! One cell of a grid.

/// A cell, by row and column. Cells sort by row, then column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Cell {
    /// The row, growing downward.
    pub r: i64,
    /// The column, growing to the right.
    pub c: i64,
}
