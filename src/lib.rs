//! Solvers and step-by-step traces for two coding-test problems from Programmers: the [`ball`]
//! simulation and the [`robots`]' collision risks.
//!
//! An input is checked once, when its type is built. After that nothing can fail.
//!
//! ```
//! use gridstep::{ball::Ball, robots::Robots};
//!
//! let ball = Ball::new(2, 2, 0, 0, &[[2, 1], [0, 1], [1, 1], [0, 1], [2, 1]])?;
//! assert_eq!(ball.solve(), 4);
//!
//! let robots = Robots::new(&[[1, 1], [1, 3]], &[[1, 2], [2, 1]])?;
//! assert_eq!(robots.solve(), 1);
//!
//! let error = Ball::new(2, 2, 0, 0, &[[0, 1], [7, 1]]).unwrap_err();
//! assert_eq!(error.place.to_string(), "queries[1][0]");
//! # Ok::<(), gridstep::InputError>(())
//! ```

mod arguments;
pub mod ball;
mod cell;
pub mod check;
mod error;
pub mod paste;
mod problem;
pub mod robots;
mod timeline;
mod warning;
#[cfg(feature = "wasm")]
mod wasm;

pub use arguments::Arguments;
pub use cell::Cell;
pub use error::{Fault, InputError, Place};
pub use problem::{Input, Parameter, Problem, Shape, Size};
pub use warning::{Concern, Warning};

/// Every problem that the crate knows.
pub static PROBLEMS: [&Problem; 2] = [&ball::PROBLEM, &robots::PROBLEM];
