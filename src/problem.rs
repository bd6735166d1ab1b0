//! What shared code knows about a problem. Each problem's folder fills in one [`Problem`].

use crate::{Arguments, InputError, PROBLEMS, Warning};

/// One problem: its signature, and the ways to get an input for it.
#[derive(Debug)]
pub struct Problem {
    /// The name in links and in the JavaScript surface.
    pub name: &'static str,
    /// The parameters of `solution`, in order.
    pub parameters: &'static [Parameter],
    /// Checks arguments against our limits.
    pub check: fn(&Arguments) -> Result<Box<dyn Input>, InputError>,
    /// An instructive input within the judge's limits. Links hold only the size and the seed, so
    /// the result for a seed must never change.
    pub random: fn(Size, u64) -> Arguments,
}

impl Problem {
    /// The problem with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        PROBLEMS.into_iter().find(|problem| problem.name == name)
    }
}

/// One parameter of `solution`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Parameter {
    /// The judge's name for it.
    pub name: &'static str,
    /// What it holds.
    pub shape: Shape,
}

/// What a parameter holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Shape {
    /// One integer.
    Number,
    /// A list of lists of integers.
    Table,
}

/// A checked input of any problem.
pub trait Input {
    /// What `solution` should return.
    fn answer(&self) -> u128;
    /// The answer, if finding it costs less than checking the input did.
    fn cheap_answer(&self) -> Option<u128> {
        None
    }
    /// The judge's rules that the input breaks, one warning a rule.
    fn warnings(&self) -> Vec<Warning>;
    /// The input as arguments again.
    fn arguments(&self) -> Arguments;
}

/// How large a random input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Can be followed in the head.
    Tiny,
    /// Every cell can be seen.
    Small,
    /// Too long to step through by hand.
    Medium,
    /// Too large for a naive solution.
    Large,
    /// The judge's largest.
    Largest,
}

impl Size {
    /// From the smallest to the largest.
    pub const ALL: [Self; 5] = [Self::Tiny, Self::Small, Self::Medium, Self::Large, Self::Largest];
}
