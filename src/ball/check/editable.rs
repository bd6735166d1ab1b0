//! An input that can be edited. Rows and columns are axis 0 and axis 1, so rules are written once.

use crate::Arguments;
use crate::ball::{Ball, Query};

#[derive(Clone)]
pub(super) struct Editable {
    /// `n` and `m`.
    pub sides: [i64; 2],
    /// `x` and `y`.
    pub target: [i64; 2],
    pub queries: Vec<Query>,
}

/// The axis along which a query moves.
pub(super) fn axis_of(query: Query) -> usize {
    usize::from(!query.direction.is_vertical())
}

impl Editable {
    pub fn read(case: &Arguments) -> Option<Self> {
        let ball = Ball::try_from(case).ok()?;
        Some(Self {
            sides: [ball.grid().bottom + 1, ball.grid().right + 1],
            target: [ball.target().r, ball.target().c],
            queries: ball.queries().to_vec(),
        })
    }

    pub fn arguments(&self) -> Arguments {
        let numbers = self.sides.into_iter().chain(self.target);
        let rows = self.queries.iter().map(|query| [query.direction as i64, query.distance]);
        numbers.fold(Arguments::default(), Arguments::number).table(rows)
    }

    /// Moves the target to where a ball that starts on it ends, so that the answer is not 0.
    pub fn roll_target(&mut self) {
        for &query in &self.queries {
            let axis = axis_of(query);
            self.target[axis] =
                (self.target[axis] + query.shift()).min(self.sides[axis] - 1).max(0);
        }
    }
}
