//! The ways to make a robots input smaller. The shrinker drops those that break the judge's limits.

use super::editable::Editable;
use crate::Arguments;
use crate::check::shrink::{Offer, cuts, parts};
use crate::robots::Robots;

pub(super) fn offer_all(case: &Arguments, offer: &mut Offer) {
    let Ok(robots) = Robots::try_from(case) else { return };
    let editable = Editable::of(&robots);
    let mut edit = |change: &dyn Fn(&mut Editable)| {
        offer(&|| {
            let mut edited = editable.clone();
            change(&mut edited);
            edited.drop_unused_points();
            edited.arguments()
        });
    };

    edit(&|_| {});
    for part in parts(editable.routes.len()) {
        edit(&|it| drop(it.routes.drain(part.clone())));
    }
    let stops = editable.routes[0].len();
    for part in parts(stops) {
        edit(&|it| it.drop_stops(&|stop| part.contains(&stop)));
    }
    // Between two points a single stop cannot go, since its neighbours would be the same.
    for first in 0..stops {
        edit(&|it| it.drop_stops(&|stop| stop == first || stop == first + 1));
    }
    for number in 2..=editable.points.len() as i64 {
        for lower in 1..number {
            edit(&|it| it.merge_points(number, lower));
        }
    }
    for (index, point) in editable.points.iter().enumerate() {
        for (axis, &at) in point.iter().enumerate() {
            for cut in cuts(at - 1) {
                edit(&|it| it.close_gap(axis, at, cut));
                edit(&|it| it.points[index][axis] -= cut);
            }
        }
    }
    for (robot, route) in editable.routes.iter().enumerate() {
        for (stop, &number) in route.iter().enumerate() {
            for lower in 1..number {
                edit(&|it| it.routes[robot][stop] = lower);
            }
        }
    }
}

impl Editable {
    fn drop_stops(&mut self, is_dropped: &dyn Fn(usize) -> bool) {
        for route in &mut self.routes {
            let mut stops = 0..;
            route.retain(|_| !stops.next().is_some_and(is_dropped));
        }
    }

    fn merge_points(&mut self, number: i64, into: i64) {
        for stop in self.routes.iter_mut().flatten().filter(|stop| **stop == number) {
            *stop = into;
        }
    }

    /// Lowers every coordinate from `at` up, which keeps those points' distances to each other.
    fn close_gap(&mut self, axis: usize, at: i64, cut: i64) {
        for point in self.points.iter_mut().filter(|point| point[axis] >= at) {
            point[axis] -= cut;
        }
    }

    fn drop_unused_points(&mut self) {
        for number in (1..=self.points.len() as i64).rev() {
            if !self.routes.iter().any(|route| route.contains(&number)) {
                self.points.remove(number as usize - 1);
                for stop in self.routes.iter_mut().flatten() {
                    *stop -= i64::from(*stop > number);
                }
            }
        }
    }
}
