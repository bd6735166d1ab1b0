//! Rectangles of cells, and what one query does to them.
//!
//! Rows and columns never affect each other, so each rule is written once, for a [`Span`] of either.

use super::{Direction, Query};
use crate::Cell;

/// A rectangle of at least one cell. All four bounds are inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Range {
    /// The first row.
    pub top: i64,
    /// The last row.
    pub bottom: i64,
    /// The first column.
    pub left: i64,
    /// The last column.
    pub right: i64,
}

/// One axis of a [`Range`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Span {
    pub low: i64,
    pub high: i64,
}

impl Span {
    pub fn length(self) -> i64 {
        self.high - self.low + 1
    }

    /// The cells that `shift` takes into this span. Empty when `low > high`.
    #[inline(always)]
    fn undo(self, shift: i64, walls: Self) -> Self {
        // Balls pile up against the wall that they roll toward, so an edge on that wall stays.
        let low = if self.low == walls.low { walls.low } else { self.low - shift };
        let high = if self.high == walls.high { walls.high } else { self.high - shift };
        Self { low: low.max(walls.low), high: high.min(walls.high) }
    }

    /// Where `shift` takes the balls in this span.
    #[inline(always)]
    fn roll(self, shift: i64, walls: Self) -> Self {
        let roll = |at: i64| (at + shift).max(walls.low).min(walls.high);
        Self { low: roll(self.low), high: roll(self.high) }
    }
}

impl Range {
    /// The range of just this cell.
    pub fn cell(Cell { r, c }: Cell) -> Self {
        Self { top: r, bottom: r, left: c, right: c }
    }

    /// The number of cells.
    pub fn area(self) -> u128 {
        let length = |span: Span| u128::from(span.length().unsigned_abs());
        length(self.rows()) * length(self.columns())
    }

    /// Height plus width. A query changes only one of them, so this tells whether it resized.
    #[inline(always)]
    pub(super) fn girth(self) -> i64 {
        self.bottom - self.top + self.right - self.left
    }

    /// Whether the cell is inside.
    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    /// The cell inside that is closest to `cell`.
    pub(super) fn nearest(self, Cell { r, c }: Cell) -> Cell {
        Cell { r: r.max(self.top).min(self.bottom), c: c.max(self.left).min(self.right) }
    }

    /// The smallest range that holds both.
    pub(super) fn hull(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            bottom: self.bottom.max(other.bottom),
            left: self.left.min(other.left),
            right: self.right.max(other.right),
        }
    }

    /// The cells from which `query` leads into this range, if there are any.
    #[inline(always)]
    pub(super) fn undo(self, query: Query, grid: Self) -> Option<Self> {
        let shift = query.offset();
        let rows = self.rows().undo(shift.r, grid.rows());
        let columns = self.columns().undo(shift.c, grid.columns());
        (rows.low <= rows.high && columns.low <= columns.high).then_some(Self::of(rows, columns))
    }

    /// Where `query` takes the balls in this range.
    #[inline(always)]
    pub(super) fn roll(self, query: Query, grid: Self) -> Self {
        let shift = query.offset();
        Self::of(
            self.rows().roll(shift.r, grid.rows()),
            self.columns().roll(shift.c, grid.columns()),
        )
    }

    /// The axis along which `direction` moves.
    pub(super) fn span(self, direction: Direction) -> Span {
        if direction.is_vertical() { self.rows() } else { self.columns() }
    }

    #[inline(always)]
    fn rows(self) -> Span {
        Span { low: self.top, high: self.bottom }
    }

    #[inline(always)]
    fn columns(self) -> Span {
        Span { low: self.left, high: self.right }
    }

    #[inline(always)]
    fn of(rows: Span, columns: Span) -> Self {
        Self { top: rows.low, bottom: rows.high, left: columns.low, right: columns.high }
    }
}
