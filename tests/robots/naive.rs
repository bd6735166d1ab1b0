//! The problem as it is stated, with no thought for speed.

use gridstep::Cell;
use gridstep::robots::{Collision, Frame, Robot, Robots};
use std::collections::BTreeSet;

#[derive(Debug)]
pub struct Naive {
    pub points: Vec<[i64; 2]>,
    pub routes: Vec<Vec<i64>>,
}

impl Naive {
    pub fn checked(&self) -> Robots {
        Robots::new(&self.points, &self.routes).unwrap()
    }

    /// Each robot's cell at each of its ticks.
    pub fn paths(&self) -> Vec<Vec<Cell>> {
        let path = |route: &Vec<i64>| {
            let [mut r, mut c] = self.points[route[0] as usize - 1];
            let mut path = vec![Cell { r, c }];
            for &point in route {
                let [to_r, to_c] = self.points[point as usize - 1];
                while (r, c) != (to_r, to_c) {
                    if r == to_r {
                        c += (to_c - c).signum()
                    } else {
                        r += (to_r - r).signum()
                    }
                    path.push(Cell { r, c });
                }
            }
            path
        };
        self.routes.iter().map(path).collect()
    }

    pub fn frames(&self) -> Vec<Frame> {
        let paths = self.paths();
        let mut total = 0;
        let frame = |tick: usize| {
            let on_floor = (1..).zip(&paths).filter_map(|(id, path)| Some((id, *path.get(tick)?)));
            let robots: Vec<Robot> =
                on_floor.map(|(id, Cell { r, c })| Robot { id, r, c }).collect();
            let cells: BTreeSet<(i64, i64)> = robots.iter().map(|it| (it.r, it.c)).collect();
            let crowd = |(r, c)| {
                let there = robots.iter().filter(|it| (it.r, it.c) == (r, c));
                Collision { r, c, robots: there.map(|it| it.id).collect() }
            };
            let collisions: Vec<_> =
                cells.into_iter().map(crowd).filter(|it| it.robots.len() > 1).collect();
            total += collisions.len() as u32;
            Frame { tick: tick as u32, robots, collisions, total }
        };
        (0..paths.iter().map(Vec::len).max().unwrap()).map(frame).collect()
    }
}
