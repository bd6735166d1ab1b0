//! What a solution did on one input, line by line, in any language.

use crate::Arguments;
use std::collections::BTreeMap;

/// One call of a solution.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize, tsify::Tsify))]
pub struct Run {
    /// The input, as [`Arguments::packed`].
    pub packed: Vec<f64>,
    /// Every line that ran, in order. Empty if there were too many.
    pub visits: Vec<Visit>,
    /// What it returned, if that was a whole number.
    pub returned: Option<i128>,
}

/// One line being run once.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize, tsify::Tsify))]
pub struct Visit {
    /// From 1.
    pub line: u32,
    /// The line on which its function starts.
    pub function: u32,
    /// How the program got there.
    pub arrival: Arrival,
    /// The integers that it changed. A place is a variable, an element or a field, named after the
    /// line of its function, as in `3:range[0].top`.
    pub changes: Vec<(String, i64)>,
}

/// How a program got to a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Arrival {
    /// A loop begins a round.
    Lap,
    /// A function is called.
    Call,
    /// In any other way.
    Plain,
}

/// The values that one place took, each with the index of the visit that gave it.
#[derive(Default)]
pub(crate) struct History(pub Vec<(usize, i64)>);

impl History {
    /// The value once the visit at `index` is over.
    pub fn after(&self, index: usize) -> Option<i64> {
        self.last_change(index).map(|(_, value)| value)
    }

    pub fn last_change(&self, index: usize) -> Option<(usize, i64)> {
        self.0[..self.0.partition_point(|&(at, _)| at <= index)].last().copied()
    }
}

/// A run with its places indexed.
pub(crate) struct Indexed<'a> {
    pub run: &'a Run,
    pub places: BTreeMap<&'a str, History>,
}

impl Run {
    pub(crate) fn arguments(&self) -> Arguments {
        Arguments { packed: self.packed.clone() }
    }

    pub(crate) fn indexed(&self) -> Indexed<'_> {
        let mut places = BTreeMap::<&str, History>::new();
        for (index, visit) in self.visits.iter().enumerate() {
            for (place, value) in &visit.changes {
                places.entry(place).or_default().0.push((index, *value));
            }
        }
        Indexed { run: self, places }
    }

    /// The indices of the visits that reached `line` in one way.
    pub(crate) fn arrivals(&self, arrival: Arrival, line: u32) -> impl Iterator<Item = usize> {
        let visits = self.visits.iter().enumerate();
        visits.filter(move |(_, it)| (it.arrival, it.line) == (arrival, line)).map(|(at, _)| at)
    }
}

impl Indexed<'_> {
    pub fn value(&self, place: &str, index: usize) -> Option<i64> {
        self.places.get(place)?.after(index)
    }
}

/// A place as the learner wrote it.
pub(crate) fn name_of(place: &str) -> String {
    place.split_once(':').map_or(place, |(_, name)| name).to_owned()
}

/// The first of the items with the highest key.
pub(crate) fn best<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Option<T> {
    items.into_iter().min_by_key(|item| std::cmp::Reverse(key(item)))
}
