//! Making a failing case smaller, one edit at a time, until no edit leaves it failing.
//!
//! A problem lists its edits in a fixed order. After one succeeds the shrinker carries on from
//! the same place in the list, so lowering a number by falling powers of two is a binary search.
//! It ends when a whole round of the list has had no success.

use super::Checker;
use crate::Arguments;
use std::iter::successors;
use std::ops::Range;

/// Takes one candidate. Most are passed over, so a candidate is only built when asked for.
pub(crate) type Offer<'a> = dyn FnMut(&dyn Fn() -> Arguments) + 'a;

/// Proposes smaller cases to a caller, who runs each and accepts those that still fail.
pub struct Shrinker {
    checker: &'static Checker,
    smallest: Arguments,
    next_edit: usize,
    has_shrunk_this_round: bool,
}

impl Shrinker {
    pub(super) fn new(checker: &'static Checker, failure: Arguments) -> Self {
        Self { checker, smallest: failure, next_edit: 0, has_shrunk_this_round: false }
    }

    /// The smallest failing case so far.
    pub fn smallest(&self) -> &Arguments {
        &self.smallest
    }

    /// The next case to try, or `None` when nothing can be removed or lowered.
    pub fn propose(&mut self) -> Option<Arguments> {
        let candidate = self.next_in_round();
        if candidate.is_some() || !self.has_shrunk_this_round {
            return candidate;
        }
        (self.next_edit, self.has_shrunk_this_round) = (0, false);
        self.next_in_round()
    }

    /// Takes the case that was proposed last as the new smallest.
    pub fn accept(&mut self, candidate: Arguments) {
        self.smallest = candidate;
        self.next_edit = self.next_edit.saturating_sub(1);
        self.has_shrunk_this_round = true;
    }

    fn next_in_round(&mut self) -> Option<Arguments> {
        let (mut edit, mut found) = (0, None);
        (self.checker.smaller)(&self.smallest, &mut |build| {
            if found.is_none() && edit == self.next_edit {
                self.next_edit += 1;
                found = Some(build()).filter(|it| *it != self.smallest && self.checker.is_fair(it));
            }
            edit += 1;
        });
        found
    }
}

/// The powers of two up to `most`, largest first: the amounts to lower a number by.
pub(crate) fn cuts(most: i64) -> impl Iterator<Item = i64> {
    let largest = most.checked_ilog2().map(|power| 1 << power);
    successors(largest, |&cut| (cut > 1).then_some(cut / 2))
}

/// The parts to remove from a list: its halves, then its quarters, and so on to single items.
pub(crate) fn parts(length: usize) -> impl Iterator<Item = Range<usize>> {
    cuts(length as i64 - 1).flat_map(move |size| {
        let size = size as usize;
        (0..length.div_ceil(size)).map(move |part| part * size..length.min((part + 1) * size))
    })
}
