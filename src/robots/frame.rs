//! The floor at one tick, and the iterator over all ticks.

use super::Robots;
use crate::Cell;
use std::collections::BinaryHeap;

/// A robot on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Robot {
    /// Its number, from 1.
    pub id: usize,
    /// Its row.
    pub r: i64,
    /// Its column.
    pub c: i64,
}

/// A cell with two or more robots: one risk.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Collision {
    /// The row.
    pub r: i64,
    /// The column.
    pub c: i64,
    /// The numbers of the robots in it, ascending.
    pub robots: Vec<usize>,
}

/// The floor at one tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Frame {
    /// The tick, from 0.
    pub tick: u32,
    /// The robots on the floor, by number.
    pub robots: Vec<Robot>,
    /// The risks, by row and then column.
    pub collisions: Vec<Collision>,
    /// The risks so far, this tick's included.
    pub total: u32,
}

/// The frames from tick 0 to the last arrival. [`Survey`](super::Survey) gives them in any order.
#[derive(Clone, Debug)]
pub struct Ticks {
    robots: Robots,
    ticks: std::ops::Range<u32>,
    total: u32,
}

impl Iterator for Ticks {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        let frame = self.robots.frame(self.ticks.next()?, self.total);
        self.total = frame.total;
        Some(frame)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ticks.size_hint()
    }
}

impl ExactSizeIterator for Ticks {}

impl Robots {
    /// The floor, tick by tick.
    pub fn ticks(&self) -> Ticks {
        Ticks { robots: self.clone(), ticks: 0..self.last_tick() + 1, total: 0 }
    }

    /// The robots on the floor at `tick`, by number.
    pub fn positions(&self, tick: u32) -> Vec<Robot> {
        let robot = |(id, route): (usize, &super::Route)| {
            route.position(tick).map(|Cell { r, c }| Robot { id, r, c })
        };
        (1..).zip(self.routes()).filter_map(robot).collect()
    }

    pub(super) fn frame(&self, tick: u32, risks_before: u32) -> Frame {
        let robots = self.positions(tick);
        let collisions = Crowd::new(&robots).collisions();
        Frame { tick, total: risks_before + collisions.len() as u32, robots, collisions }
    }
}

/// Robots sorted by cell, to find who shares one.
pub(super) struct Crowd(Vec<(Cell, usize)>);

impl Crowd {
    pub fn new(robots: &[Robot]) -> Self {
        let placed = robots.iter().map(|&Robot { id, r, c }| (Cell { r, c }, id));
        // A heap sort, because the slice's own sort would add 4 KB to the page's download.
        Self(placed.collect::<BinaryHeap<_>>().into_sorted_vec())
    }

    pub fn collisions(&self) -> Vec<Collision> {
        let shared = self.0.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1);
        let collision = |group: &[(Cell, usize)]| {
            let Cell { r, c } = group[0].0;
            Collision { r, c, robots: group.iter().map(|&(_, id)| id).collect() }
        };
        shared.map(collision).collect()
    }

    /// The numbers of the robots in `cell`, ascending.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let from = self.0.partition_point(|&(at, _)| at < cell);
        self.0[from..].iter().take_while(move |&&(at, _)| at == cell).map(|&(_, id)| id)
    }
}
