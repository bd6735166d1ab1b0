//! The ball, against a simulation that rolls every ball one cell at a time.

mod input;
mod naive;
mod runs;
#[path = "../support/mod.rs"]
mod support;
