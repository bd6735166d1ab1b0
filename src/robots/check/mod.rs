//! What the checker knows about the robots.

mod cases;
mod editable;
mod mistakes;
mod model;
mod smaller;

use crate::check::Checker;

/// The robots' cases, mistakes and ways to shrink.
pub static CHECKER: Checker = Checker {
    problem: &super::PROBLEM,
    cases: cases::of_kind,
    mistakes: mistakes::MISTAKES,
    smaller: smaller::offer_all,
};
