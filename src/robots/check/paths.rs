//! Finds where a solution keeps a robot's path: by value, never by name.
//!
//! Solutions move their robots in any order, so each is traced alone. Its path is then either a
//! list with a cell for each tick, or the values that a pair of variables walks through.

use crate::Cell;
use crate::check::Run;
use crate::check::trace::{Indexed, best, name_of};
use crate::robots::{Robots, Route};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// How many probes a reading must explain from end to end.
const FEWEST_EXPLAINED: usize = 3;

/// A cell of a path, with the index of the visit that put it there.
pub(super) type Footprint = (usize, Cell);

/// One robot's run.
pub(super) struct Solo<'a> {
    pub trace: Indexed<'a>,
    pub right: Vec<Cell>,
    /// The solution's answer for two robots on this route, which is the length of its own path.
    pub twins: Option<i128>,
}

impl<'a> Solo<'a> {
    pub fn new(run: &'a Run, twins: Option<i128>) -> Option<Self> {
        let robots = Robots::try_from(&run.arguments()).ok().filter(|_| !run.visits.is_empty())?;
        Some(Self { trace: run.indexed(), right: path_of(&robots.routes()[0]), twins })
    }
}

pub(super) fn path_of(route: &Route) -> Vec<Cell> {
    (0..).map_while(|tick| route.position(tick)).collect()
}

/// Where one coordinate is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Keeper<'a> {
    /// The places `before`, a tick, `after`.
    List {
        before: &'a str,
        after: &'a str,
    },
    Variable(&'a str),
}

impl Keeper<'_> {
    fn values(self, trace: &Indexed) -> Vec<(usize, i64)> {
        match self {
            Self::Variable(place) => {
                trace.places.get(place).map_or_else(Vec::new, |it| it.0.clone())
            }
            // The first value, since a queue is emptied again.
            Self::List { before, after } => (0..)
                .map_while(|tick| trace.places.get(format!("{before}{tick}{after}").as_str()))
                .map(|history| history.0[0])
                .collect(),
        }
    }

    fn name(self) -> String {
        match self {
            Self::Variable(place) => name_of(place),
            Self::List { before, after } => name_of(&format!("{before}…{after}")),
        }
    }
}

/// The keepers of the row and of the column.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a>([Keeper<'a>; 2]);

impl<'a> Reading<'a> {
    pub fn find(probes: &[Solo<'a>]) -> Option<Self> {
        let places = probes.iter().flat_map(|probe| probe.trace.places.keys().copied());
        let keepers: BTreeSet<Keeper> = places.flat_map(keepers_of).collect();
        let following = |axis: fn(&Cell) -> i64| -> Vec<Keeper> {
            let follows =
                |keeper: &Keeper| probes.iter().any(|probe| follows(*keeper, axis, probe));
            keepers.iter().copied().filter(follows).collect()
        };
        let (rows, columns) = (following(|cell| cell.r), following(|cell| cell.c));
        let pairs =
            rows.iter().flat_map(|&row| columns.iter().map(move |&column| Self([row, column])));
        let explained = |reading: &Self| probes.iter().filter(|it| reading.explains(it)).count();
        let candidates = pairs.filter(|it| it.0[0] != it.0[1] && explained(it) >= FEWEST_EXPLAINED);
        // What the answers bear out is best. Then the earliest, which is made rather than replayed.
        best(candidates, |reading| {
            let paths: Vec<_> = probes.iter().map(|it| reading.footprints(&it.trace)).collect();
            let counted =
                probes.iter().zip(&paths).filter(|(it, path)| it.twins == Some(path.len() as i128));
            let lateness: usize = paths.iter().filter_map(|path| Some(path.get(1)?.0)).sum();
            (explained(reading), counted.count(), Reverse(lateness))
        })
    }

    pub fn names(self) -> [String; 2] {
        self.0.map(Keeper::name)
    }

    /// The cells that are kept in `trace`, in order.
    pub fn footprints(self, trace: &Indexed) -> Vec<Footprint> {
        let [rows, columns] = self.0.map(|keeper| keeper.values(trace));
        match self.0 {
            [Keeper::List { .. }, Keeper::List { .. }] => {
                rows.iter().zip(columns).map(|(&(at, r), (_, c))| (at, Cell { r, c })).collect()
            }
            [Keeper::Variable(row), Keeper::Variable(column)] => {
                let changes: BTreeSet<usize> = rows.iter().chain(&columns).map(|it| it.0).collect();
                let cell =
                    |at| Some(Cell { r: trace.value(row, at)?, c: trace.value(column, at)? });
                let mut path: Vec<Footprint> =
                    changes.into_iter().filter_map(|at| Some((at, cell(at)?))).collect();
                path.dedup_by_key(|footprint| footprint.1);
                // Variables often start at 0, which is no coordinate.
                path.into_iter().skip_while(|(_, cell)| cell.r * cell.c == 0).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether the path is the true one, or is wrong just as the solution's answer is.
    pub fn explains(self, solo: &Solo) -> bool {
        let path = self.footprints(&solo.trace);
        let is_right = path.iter().map(|it| it.1).eq(solo.right.iter().copied());
        let is_counted = solo.twins == Some(path.len() as i128);
        is_right || (is_counted && path.len() != solo.right.len() && path.len() > 1)
    }
}

fn keepers_of(place: &str) -> impl Iterator<Item = Keeper<'_>> {
    let lists = place.match_indices("[0]");
    let lists =
        lists.map(|(at, _)| Keeper::List { before: &place[..=at], after: &place[at + 2..] });
    lists.chain([Keeper::Variable(place)])
}

/// Whether a keeper holds three values in a row that the robot walks through.
fn follows(keeper: Keeper, axis: fn(&Cell) -> i64, probe: &Solo) -> bool {
    let mut held: Vec<i64> = keeper.values(&probe.trace).iter().map(|it| it.1).collect();
    let mut right: Vec<i64> = probe.right.iter().map(axis).collect();
    held.dedup();
    right.dedup();
    right.windows(3).any(|three| held.windows(3).any(|it| it == three))
}
