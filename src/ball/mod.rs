//! The ball simulation (Programmers lesson 87391).
//!
//! Each query moves a ball some cells left, right, up or down, and a wall stops it. From how many
//! start cells does it end on the target? Rolling every ball is hopeless on a 10^9 grid, so start
//! from the target and undo the queries, last first. The cells that still lead to the target
//! always form a rectangle, and its final area is the answer.
//!
//! ```
//! use gridstep::ball::{Backward, Ball, Event};
//!
//! let ball = Ball::new(1, 9, 0, 0, &[[1, 2], [0, 3]])?;
//! assert_eq!(ball.solve(), 2);
//!
//! let backward = Backward::new(&ball);
//! let frame = backward.frame(1).unwrap();
//! assert_eq!((frame.count, frame.undone.unwrap().event), (4, Event::Stretched));
//! # Ok::<(), gridstep::InputError>(())
//! ```

mod backward;
pub mod check;
mod forward;
mod input;
mod query;
mod random;
mod range;
mod trace;

pub use backward::{Backward, BackwardFrame, Event, Undone};
pub use forward::{Forward, ForwardFrame, Pile};
pub use input::Ball;
pub use query::{Direction, Query};
pub use range::Range;

use crate::{Parameter, Problem, Shape};

/// The ball simulation, for code that serves every problem.
pub static PROBLEM: Problem = Problem {
    name: "ball",
    parameters: &[
        Parameter { name: "n", shape: Shape::Number },
        Parameter { name: "m", shape: Shape::Number },
        Parameter { name: "x", shape: Shape::Number },
        Parameter { name: "y", shape: Shape::Number },
        Parameter { name: "queries", shape: Shape::Table },
    ],
    check: |arguments| Ok(Box::new(Ball::try_from(arguments)?)),
    random: random::instructive,
};

impl Ball {
    /// The number of start cells from which the ball ends on the target.
    pub fn solve(&self) -> u128 {
        self.starts().map_or(0, Range::area)
    }

    /// The start cells from which the ball ends on the target, if there are any.
    pub fn starts(&self) -> Option<Range> {
        let grid = self.grid();
        let mut last_first = self.queries().iter().rev();
        last_first.try_fold(Range::cell(self.target()), |range, &query| range.undo(query, grid))
    }
}
