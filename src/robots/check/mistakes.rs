//! The known mistakes, each as the rules that it changes.

use super::model::{Pause, RIGHT, Rules};
use crate::check::Mistake;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::small("start-not-counted", &Rules { first_counted_tick: 1, ..RIGHT }),
    Mistake::small("one-risk-a-tick", &Rules { most_risks_a_tick: 1, ..RIGHT }),
    Mistake::small("finished-robots-stay", &Rules { leaves_when_done: false, ..RIGHT }),
    Mistake::small("columns-first", &Rules { axes: [1, 0], ..RIGHT }),
    Mistake::small("two-stops-only", &Rules { most_stops: 2, ..RIGHT }),
    Mistake::small("tick-lost-at-stop", &Rules { at_middle_stop: Pause::Unseen, ..RIGHT }),
    Mistake::small("stop-recorded-twice", &Rules { at_middle_stop: Pause::Seen, ..RIGHT }),
    Mistake::small("crowd-counted-again", &Rules { risks_on_reaching: each_newcomer, ..RIGHT }),
    Mistake::small("crowd-counted-again", &Rules { risks_on_reaching: each_pair, ..RIGHT }),
    Mistake::extreme("key-without-separator", &Rules { key: joined_digits, ..RIGHT }),
    Mistake::extreme("too-few-ticks", &Rules { most_ticks: 10_001, ..RIGHT }),
    Mistake::extreme("too-few-ticks", &Rules { most_ticks: 10_000, ..RIGHT }),
];

fn each_newcomer(robots: u16) -> u32 {
    u32::from(robots >= 2)
}

fn each_pair(robots: u16) -> u32 {
    u32::from(robots) - 1
}

fn joined_digits(r: i64, c: i64) -> i64 {
    r * 10_i64.pow(c.max(1).ilog10() + 1) + c
}
