//! Known mistakes, as solvers that make them.

use super::Kind;
use crate::Arguments;

/// One way to get a problem wrong. Mistakes that differ only in detail share a code.
pub struct Mistake {
    /// The name by which the page finds its explanation.
    pub code: &'static str,
    /// The kind of cases in which it often changes the answer.
    pub shown_by: Kind,
    /// A solver that makes it.
    pub model: &'static dyn Model,
}

impl Mistake {
    pub(crate) const fn small(code: &'static str, model: &'static dyn Model) -> Self {
        Self { code, shown_by: Kind::Small, model }
    }

    pub(crate) const fn extreme(code: &'static str, model: &'static dyn Model) -> Self {
        Self { code, shown_by: Kind::Extreme, model }
    }
}

/// A solver with a mistake in it.
pub trait Model: Sync {
    /// Solves a case, unless it is invalid or too far past the judge's limits to solve at once.
    fn replay(&self, case: &Arguments) -> Option<Replay>;
}

/// What a [`Model`] does with one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Replay {
    /// What it returns, or `None` if it crashes.
    pub answer: Option<i128>,
    /// The first step of the right run that it departs from, or the last if it follows them all.
    pub step: usize,
}
