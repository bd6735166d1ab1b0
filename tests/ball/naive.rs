//! The problem as it is stated, with no thought for speed.

use gridstep::Cell;
use gridstep::ball::{Ball, Range};

#[derive(Debug)]
pub struct Naive {
    pub n: i64,
    pub m: i64,
    pub target: Cell,
    pub queries: Vec<[i64; 2]>,
}

impl Naive {
    pub fn checked(&self) -> Ball {
        Ball::new(self.n, self.m, self.target.r, self.target.c, &self.queries).unwrap()
    }

    pub fn cells(&self) -> Vec<Cell> {
        (0..self.n).flat_map(|r| (0..self.m).map(move |c| Cell { r, c })).collect()
    }

    pub fn roll(&self, mut ball: Cell, queries: &[[i64; 2]]) -> Cell {
        for &[command, dx] in queries {
            let (down, right) = [(0, -1), (0, 1), (-1, 0), (1, 0)][command as usize];
            for _ in 0..dx {
                let next = Cell { r: ball.r + down, c: ball.c + right };
                if (0..self.n).contains(&next.r) && (0..self.m).contains(&next.c) {
                    ball = next;
                }
            }
        }
        ball
    }

    /// The cells from which `queries` lead to the target.
    pub fn winners(&self, queries: &[[i64; 2]]) -> Vec<Cell> {
        self.cells().into_iter().filter(|&cell| self.roll(cell, queries) == self.target).collect()
    }

    pub fn cells_in(&self, range: Option<Range>) -> Vec<Cell> {
        let inside = |cell: &Cell| {
            range.is_some_and(|it| {
                (it.top..=it.bottom).contains(&cell.r) && (it.left..=it.right).contains(&cell.c)
            })
        };
        self.cells().into_iter().filter(inside).collect()
    }
}
