//! Inputs that grow in one way only, to see what a solution's time depends on.

use crate::Arguments;

/// One way for an input to grow.
pub struct Ladder {
    /// The name of what grows, by which the page finds its words.
    pub code: &'static str,
    /// The most that the judge allows of it.
    pub most: i64,
    /// The input of a size from 2 to `most`.
    pub rung: fn(i64) -> Arguments,
}
