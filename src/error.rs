//! Why an input is refused, and where in its arguments.

use std::fmt;
use thiserror::Error;

/// An argument, or a part of one: `n`, `queries[3]`, `routes[0][2]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Place {
    /// The parameter's name.
    pub field: &'static str,
    /// The row of a table, from 0.
    pub index: Option<usize>,
    /// The position in that row, from 0.
    pub item: Option<usize>,
}

impl Place {
    /// A whole argument.
    pub const fn of(field: &'static str) -> Self {
        Self { field, index: None, item: None }
    }

    /// One row of this table.
    pub const fn row(self, index: usize) -> Self {
        Self { index: Some(index), ..self }
    }

    /// One number of this row.
    pub const fn at(self, item: usize) -> Self {
        Self { item: Some(item), ..self }
    }

    pub(crate) const fn refuse(self, fault: Fault) -> InputError {
        InputError { place: self, fault }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.field)?;
        self.index.iter().chain(&self.item).try_for_each(|index| write!(f, "[{index}]"))
    }
}

/// What is wrong with a value. Each message reads on from the value's [`Place`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "code", rename_all = "kebab-case"))]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Fault {
    #[error("is not a number")]
    NotANumber,
    #[error("is not a whole number")]
    Fractional,
    #[error("is not a list")]
    NotAList,
    #[error("must be from {min} to {max}")]
    OutOfRange { min: i64, max: i64 },
    #[error("must have {expected} numbers, but has {found}")]
    RowLength { expected: usize, found: usize },
    #[error("must have {min} to {max} items, but has {found}")]
    ListLength { min: usize, max: usize, found: usize },
    #[error("is off the grid: it must be from 0 to {max}")]
    OffGrid { max: i64 },
    #[error("is not a command: 0 is left, 1 right, 2 up and 3 down")]
    UnknownCommand,
    #[error("is 0, but points count from 1")]
    PointZero,
    #[error("is not a point number: the points are 1 to {max}")]
    UnknownPoint { max: i64 },
    #[error("add up to more than {max} moves")]
    TooManyMoves { max: i64 },
}

/// An input that cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[error("{place} {fault}")]
pub struct InputError {
    /// The value at fault.
    pub place: Place,
    /// What is wrong with it.
    pub fault: Fault,
}
