//! The checker's cases, shrinker and models of mistakes.

mod cases;
mod compare;
mod mistakes;
mod shrink;

use gridstep::Arguments;
use gridstep::check::{Checker, Mistake};

fn right_answer(checker: &Checker, case: &Arguments) -> i128 {
    (checker.problem.check)(case).unwrap().answer() as i128
}

fn exposes(checker: &Checker, mistake: &Mistake, case: &Arguments) -> bool {
    mistake.model.replay(case).unwrap().answer != Some(right_answer(checker, case))
}
