//! The method as learners write it, with a switch at each place where they go wrong: note every
//! robot's cell under each tick, then count the cells that were noted more than once.

use super::editable::{Editable, Point};
use crate::Arguments;
use crate::check::{Model, Replay};
use crate::robots::Robots;

/// Twice the judge's most. Every position is kept, so our own limit would not fit in memory.
const MOST_POSITIONS: usize = 4_000_000;

pub(super) struct Rules {
    /// The axes, in the order that a robot moves along them.
    pub axes: [usize; 2],
    pub most_stops: usize,
    pub at_middle_stop: Pause,
    pub leaves_when_done: bool,
    pub first_counted_tick: usize,
    /// The length of the array of ticks. Going past it is a crash.
    pub most_ticks: usize,
    /// What tells one cell from another.
    pub key: fn(i64, i64) -> i64,
    /// The risks added when a cell's count of robots reaches this number.
    pub risks_on_reaching: fn(u16) -> u32,
    pub most_risks_a_tick: u32,
}

pub(super) enum Pause {
    None,
    /// A tick in which the robot is not counted.
    Unseen,
    /// A tick in which it is counted again.
    Seen,
}

pub(super) const RIGHT: Rules = Rules {
    axes: [0, 1],
    most_stops: usize::MAX,
    at_middle_stop: Pause::None,
    leaves_when_done: true,
    first_counted_tick: 0,
    most_ticks: usize::MAX,
    key: |r, c| r << 10 | c,
    risks_on_reaching: |robots| u32::from(robots == 2),
    most_risks_a_tick: u32::MAX,
};

/// A robot's row and column at each tick, where it is counted.
type Path = Vec<Option<[u16; 2]>>;

impl Model for Rules {
    fn replay(&self, case: &Arguments) -> Option<Replay> {
        let robots = Robots::try_from(case).ok()?;
        let last_tick = robots.last_tick() as usize;
        if last_tick * robots.routes().len() > MOST_POSITIONS {
            return None;
        }
        let editable = Editable::of(&robots);
        let (paths, right_paths) = (self.paths(&editable), RIGHT.paths(&editable));
        let (risks, right_risks) = (self.risks(&paths), RIGHT.risks(&right_paths));
        let departs = |&tick: &usize| {
            tick >= self.most_ticks
                || risks.get(tick) != right_risks.get(tick)
                || paths.iter().zip(&right_paths).any(|(a, b)| a.get(tick) != b.get(tick))
        };
        Some(Replay {
            answer: (risks.len() <= self.most_ticks).then(|| risks.iter().sum::<u32>().into()),
            step: (0..last_tick).find(departs).unwrap_or(last_tick),
        })
    }
}

impl Rules {
    fn paths(&self, editable: &Editable) -> Vec<Path> {
        let mut paths: Vec<Path> =
            editable.routes.iter().map(|it| self.path(it, editable)).collect();
        if !self.leaves_when_done {
            let ticks = longest(&paths);
            paths.iter_mut().for_each(|path| path.resize(ticks, path[path.len() - 1]));
        }
        paths
    }

    fn path(&self, route: &[i64], editable: &Editable) -> Path {
        let seen = |[r, c]: Point| Some([r as u16, c as u16]);
        let mut at = editable.point(route[0]);
        let mut path = vec![seen(at)];
        for (leg, &number) in route[1..route.len().min(self.most_stops)].iter().enumerate() {
            match self.at_middle_stop {
                Pause::Unseen if leg > 0 => path.push(None),
                Pause::Seen if leg > 0 => path.push(seen(at)),
                _ => {}
            }
            let goal = editable.point(number);
            for axis in self.axes {
                while at[axis] != goal[axis] {
                    at[axis] += (goal[axis] - at[axis]).signum();
                    path.push(seen(at));
                }
            }
        }
        path
    }

    /// The risks of each tick.
    fn risks(&self, paths: &[Path]) -> Vec<u32> {
        let mut counts: Vec<u16> = Vec::new();
        let risks_at = |tick: usize| {
            let cells = paths.iter().filter_map(|path| *path.get(tick)?);
            let keys = cells.map(|[r, c]| (self.key)(r.into(), c.into()) as usize);
            let mut risks = 0;
            for key in keys.clone() {
                counts.resize(counts.len().max(key + 1), 0);
                counts[key] += 1;
                risks += (self.risks_on_reaching)(counts[key]);
            }
            keys.for_each(|key| counts[key] = 0);
            if tick < self.first_counted_tick { 0 } else { risks.min(self.most_risks_a_tick) }
        };
        (0..longest(paths)).map(risks_at).collect()
    }
}

fn longest(paths: &[Path]) -> usize {
    paths.iter().map(Vec::len).max().unwrap_or(0)
}
