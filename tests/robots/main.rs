//! The robots, against a simulation that writes out every path and compares every pair.

mod input;
mod naive;
mod runs;
#[path = "../support/mod.rs"]
mod support;
