//! The robots' collision risks (Programmers lesson 340211).
//!
//! Robots visit points on a floor, one cell a tick, changing their row before their column, and
//! leave after their last point. A risk is a tick and a cell with two or more robots. To count
//! them, move every robot by one cell, count the robots in each cell, and add one when a cell's
//! count reaches exactly 2.
//!
//! ```
//! use gridstep::robots::Robots;
//!
//! let robots = Robots::new(&[[1, 1], [1, 3]], &[[1, 2], [2, 1]])?;
//! let totals: Vec<u32> = robots.ticks().map(|frame| frame.total).collect();
//! assert_eq!(totals, [0, 1, 1]);
//! # Ok::<(), gridstep::InputError>(())
//! ```

pub mod check;
mod events;
mod frame;
mod input;
mod random;
mod route;
mod survey;
mod sweep;

pub use events::{Events, Passing, Swap};
pub use frame::{Collision, Frame, Robot, Ticks};
pub use input::Robots;
pub use route::{Route, Stop};
pub use survey::{Focus, Meeting, Risk, Survey, Surveyor};

use crate::{Parameter, Problem, Shape};

/// The robots' collision risks, for code that serves every problem.
pub static PROBLEM: Problem = Problem {
    name: "robots",
    parameters: &[
        Parameter { name: "points", shape: Shape::Table },
        Parameter { name: "routes", shape: Shape::Table },
    ],
    check: |arguments| Ok(Box::new(Robots::try_from(arguments)?)),
    random: random::instructive,
};

impl Robots {
    /// The number of collision risks.
    pub fn solve(&self) -> u32 {
        let mut sweep = sweep::Sweep::new(self);
        (0..=self.last_tick()).map(|_| sweep.tick()).sum()
    }
}
