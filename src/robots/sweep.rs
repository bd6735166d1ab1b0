//! The method itself: move every robot one cell, and count the robots in each cell.
//!
//! Two things keep a move down to a few instructions. A cell is one index, so a straight run is a
//! repeated addition. And counts are never cleared: each tick counts up from a base above anything
//! that an earlier tick left behind.

use super::{Robots, Stop};
use crate::Cell;

/// A robot on the floor.
#[derive(Clone, Copy, Debug)]
struct Walker {
    /// Its cell at the tick that was swept last.
    cell: u32,
    /// What a move adds to `cell`.
    stride: i32,
    /// The last tick of this straight run.
    turns_at: u32,
    /// The stop that it is heading for.
    stop: u16,
    /// Its index among the routes.
    robot: u16,
}

#[derive(Clone, Debug)]
pub(super) struct Sweep {
    robots: Robots,
    width: u32,
    walkers: Vec<Walker>,
    /// For each cell, `base` plus the robots in it at the last tick, or less if it was empty.
    counts: Vec<u32>,
    base: u32,
    next_tick: u32,
}

impl Sweep {
    pub fn new(robots: &Robots) -> Self {
        let corner = robots.far_corner();
        let width = corner.c as u32 + 1;
        let walkers = (0..).zip(robots.routes()).map(|(robot, route)| {
            let Stop { r, c, .. } = route.stops()[0];
            Walker {
                cell: u32::from(r) * width + u32::from(c),
                stride: 0,
                turns_at: 0,
                stop: 0,
                robot,
            }
        });
        let counts = vec![0; width as usize * (corner.r as usize + 1)];
        Self {
            robots: robots.clone(),
            width,
            walkers: walkers.collect(),
            counts,
            base: 0,
            next_tick: 0,
        }
    }

    /// Moves on to the next tick, starting with tick 0, and returns its number of risks.
    #[inline(always)]
    pub fn tick(&mut self) -> u32 {
        // At most 1,000 robots for 2,000,000 ticks, so this stays below 2^31.
        self.base += self.walkers.len() as u32;
        let (tick, base) = (self.next_tick, self.base);
        let (mut risks, mut anyone_left) = (0, false);
        let counts = self.counts.as_mut_slice();
        for walker in &mut self.walkers {
            if tick > walker.turns_at && !walker.turn(&self.robots, self.width) {
                anyone_left = true;
                continue;
            }
            walker.cell = walker.cell.wrapping_add_signed(walker.stride);
            let count = &mut counts[walker.cell as usize];
            *count = (*count).max(base) + 1;
            risks += u32::from(*count == base + 2);
        }
        if anyone_left {
            self.walkers.retain(|walker| tick <= walker.turns_at);
        }
        self.next_tick += 1;
        risks
    }

    /// Each robot on the floor at the last tick, as its index among the routes and its cell's index.
    pub fn robots(&self) -> impl Iterator<Item = (usize, usize)> {
        self.walkers.iter().map(|walker| (walker.robot.into(), walker.cell as usize))
    }

    /// Whether the cell with this index was a risk at the last tick.
    pub fn is_risk(&self, cell: usize) -> bool {
        self.counts[cell] >= self.base + 2
    }

    /// How many cells there are, from row and column 0 to the far corner.
    pub fn cells(&self) -> usize {
        self.counts.len()
    }

    /// The index of `cell`, if a robot can be there.
    pub fn index(&self, Cell { r, c }: Cell) -> Option<usize> {
        let corner = self.robots.far_corner();
        let inside = (0..=corner.r).contains(&r) && (0..=corner.c).contains(&c);
        inside.then(|| (r * i64::from(self.width) + c) as usize)
    }
}

impl Walker {
    /// Starts the next straight run, or returns false at the end of the route.
    #[inline(never)]
    fn turn(&mut self, robots: &Robots, width: u32) -> bool {
        let stops = robots.routes()[usize::from(self.robot)].stops();
        while stops[usize::from(self.stop)].tick == self.turns_at {
            if usize::from(self.stop) + 1 == stops.len() {
                return false;
            }
            self.stop += 1;
        }
        let (from, to) = (stops[usize::from(self.stop) - 1], stops[usize::from(self.stop)]);
        (self.stride, self.turns_at) = if self.turns_at < to.turn_tick(from) {
            (to.r.cmp(&from.r) as i32 * width as i32, to.turn_tick(from))
        } else {
            (to.c.cmp(&from.c) as i32, to.tick)
        };
        true
    }
}
