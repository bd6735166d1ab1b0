//! One robot's way across the floor. Knowing when it reaches each point, its cell at any tick is a
//! binary search away.

use crate::Cell;

/// A point on a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Stop {
    /// The point's number, from 1.
    pub point: u16,
    /// Its row.
    pub r: u16,
    /// Its column.
    pub c: u16,
    /// The tick at which the robot stands on it.
    pub tick: u32,
}

impl Stop {
    /// Where it is.
    pub fn cell(self) -> Cell {
        Cell { r: self.r.into(), c: self.c.into() }
    }

    /// The tick at which a robot on its way here from `from` has reached the right row.
    pub(super) fn turn_tick(self, from: Self) -> u32 {
        from.tick + u32::from(self.r.abs_diff(from.r))
    }
}

/// The stops of one robot, at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    stops: Vec<Stop>,
}

impl Route {
    /// Works out the ticks of `stops`.
    pub(super) fn timed(mut stops: Vec<Stop>) -> Self {
        for index in 1..stops.len() {
            let (from, to) = (stops[index - 1], stops[index]);
            stops[index].tick = to.turn_tick(from) + u32::from(to.c.abs_diff(from.c));
        }
        Self { stops }
    }

    /// The points that the robot visits, in order.
    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }

    /// The last point. The robot is on the floor at its tick, and gone in the next.
    pub fn end(&self) -> Stop {
        self.stops[self.stops.len() - 1]
    }

    /// The robot's cell at `tick`, or `None` once it has left.
    pub fn position(&self, tick: u32) -> Option<Cell> {
        let next = self.stops.partition_point(|stop| stop.tick < tick);
        let to = *self.stops.get(next)?;
        let from = self.stops[next.saturating_sub(1)];
        let rows_left = to.turn_tick(from).saturating_sub(tick);
        let columns_left = to.tick - tick - rows_left;
        let (to, from) = (to.cell(), from.cell());
        Some(Cell {
            r: to.r + (from.r - to.r).signum() * i64::from(rows_left),
            c: to.c + (from.c - to.c).signum() * i64::from(columns_left),
        })
    }

    /// The way from tick `first` to tick `last` as a line: its two ends and the corners between.
    pub fn corners(&self, first: u32, last: u32) -> Vec<Cell> {
        let last = last.min(self.end().tick);
        if first > last {
            return Vec::new();
        }
        let leg = self.stops.partition_point(|stop| stop.tick <= first) - 1;
        let legs = self.stops[leg..].windows(2);
        let bends = legs.flat_map(|leg| [leg[1].turn_tick(leg[0]), leg[1].tick]);
        let between = bends.skip_while(|&tick| tick <= first).take_while(|&tick| tick < last);
        let ticks = [first].into_iter().chain(between).chain([last]);
        let mut corners: Vec<Cell> = ticks.filter_map(|tick| self.position(tick)).collect();
        corners.dedup();
        corners
    }
}
