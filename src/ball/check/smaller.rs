//! The ways to make a ball input smaller. The shrinker drops those that break the judge's limits.

use super::editable::{Editable, axis_of};
use crate::Arguments;
use crate::ball::Direction;
use crate::check::shrink::{Offer, cuts, parts};

pub(super) fn offer_all(case: &Arguments, offer: &mut Offer) {
    let Some(editable) = Editable::read(case) else { return };
    let mut edit = |change: &dyn Fn(&mut Editable)| {
        offer(&|| {
            let mut edited = editable.clone();
            change(&mut edited);
            edited.arguments()
        });
    };

    for part in parts(editable.queries.len()) {
        edit(&|it| drop(it.queries.drain(part.clone())));
        // Without those queries the old target may be out of reach.
        edit(&|it| {
            it.queries.drain(part.clone());
            it.roll_target();
        });
    }
    for axis in 0..2 {
        for divisor in cuts(editable.sides[axis]) {
            edit(&|it| it.scale_down(axis, divisor));
        }
        for cut in cuts(editable.sides[axis] - 1) {
            edit(&|it| it.sides[axis] -= cut);
            edit(&|it| it.target[axis] -= cut);
            for lowers_target in [true, false] {
                edit(&|it| it.trim(axis, cut, lowers_target));
            }
            edit(&|it| {
                it.sides[axis] -= cut;
                it.target[axis] -= cut;
            });
        }
    }
    for (index, query) in editable.queries.iter().enumerate() {
        for cut in cuts(query.distance - 1) {
            edit(&|it| it.queries[index].distance -= cut);
        }
        for &direction in &Direction::ALL[..query.direction as usize] {
            edit(&|it| it.queries[index].direction = direction);
        }
    }
}

impl Editable {
    /// Divides every length along an axis. A target on a wall stays on it.
    fn scale_down(&mut self, axis: usize, divisor: i64) {
        self.sides[axis] = (self.sides[axis] - 1) / divisor + 1;
        self.target[axis] /= divisor;
        self.shorten(axis, |distance| (distance - 1) / divisor + 1);
    }

    /// Takes `cut` lines out of the grid, and out of every move that is long enough to cross them.
    fn trim(&mut self, axis: usize, cut: i64, lowers_target: bool) {
        self.sides[axis] -= cut;
        self.target[axis] -= if lowers_target { cut } else { 0 };
        self.shorten(axis, |distance| if distance > cut { distance - cut } else { distance });
    }

    fn shorten(&mut self, axis: usize, shorter: impl Fn(i64) -> i64) {
        for query in self.queries.iter_mut().filter(|query| axis_of(**query) == axis) {
            query.distance = shorter(query.distance);
        }
    }
}
