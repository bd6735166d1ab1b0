//! Finds which risks a solution counts: by value, never by name.
//!
//! Either a variable becomes the answer, and others tell the tick and the cell whenever it goes up;
//! or a table is keyed by tick, row and column.

use crate::Cell;
use crate::check::trace::{Indexed, best};
use crate::check::{Arrival, Run};
use crate::robots::Robots;
use std::collections::BTreeSet;

/// How many probes a reading must explain.
const FEWEST_EXPLAINED: usize = 3;
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [2, 0, 1], [2, 1, 0], [1, 0, 2], [1, 2, 0]];

/// A tick, and the cell if it is known.
pub(super) type Risk = (i64, Option<Cell>);

pub(super) fn true_risks(robots: &Robots) -> Vec<Risk> {
    let frames = robots.ticks();
    let risks = frames.flat_map(|frame| {
        let cells = frame.collisions.into_iter().map(|it| Cell { r: it.r, c: it.c });
        cells.map(move |cell| (frame.tick.into(), Some(cell)))
    });
    risks.collect()
}

/// A run with one true risk.
pub(super) struct Meeting<'a> {
    trace: Indexed<'a>,
    tick: i64,
    cell: Cell,
}

impl<'a> Meeting<'a> {
    pub fn new(run: &'a Run) -> Option<Self> {
        let (tick, cell) = *true_risks(&Robots::try_from(&run.arguments()).ok()?).first()?;
        Some(Self { trace: run.indexed(), tick, cell: cell? })
    }
}

/// What tells the tick.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Clock<'a> {
    Variable(&'a str),
    /// The number of rounds that the loop on this line has begun.
    Laps(u32),
}

impl Clock<'_> {
    fn read(self, trace: &Indexed, at: usize) -> Option<i64> {
        match self {
            Self::Variable(place) => trace.value(place, at),
            Self::Laps(line) => {
                let laps = trace.run.arrivals(Arrival::Lap, line).take_while(|&it| it <= at);
                Some(laps.count() as i64).filter(|&count| count > 0)
            }
        }
    }
}

pub(super) enum Reading<'a> {
    Total {
        total: &'a str,
        clock: Clock<'a>,
        offset: i64,
        cell: Option<[&'a str; 2]>,
    },
    /// `order` has the positions of the tick, the row and the column in a key.
    Table {
        shape: String,
        order: [usize; 3],
    },
}

impl<'a> Reading<'a> {
    pub fn find(probes: &[Meeting<'a>]) -> Option<Self> {
        let places: BTreeSet<&str> =
            probes.iter().flat_map(|it| it.trace.places.keys()).copied().collect();
        let shapes: BTreeSet<String> = places.iter().filter_map(|it| Some(key_of(it)?.0)).collect();
        let tables = shapes
            .into_iter()
            .flat_map(|shape| ORDERS.map(|order| Self::Table { shape: shape.clone(), order }));
        let readings = totals(&places, probes).into_iter().chain(tables);
        let scored = readings.map(|it| (it.explained(probes), it));
        let (count, reading) = best(scored, |(count, it)| (*count, it.has_cells()))?;
        (count >= FEWEST_EXPLAINED).then_some(reading)
    }

    /// The risks that the solution counted, if they add up to its answer.
    pub fn counted(&self, trace: &Indexed) -> Option<Vec<Risk>> {
        let risks: Vec<Risk> = match self {
            Self::Total { total, cell, .. } => {
                let risk = |at| {
                    let cell = cell.and_then(|[r, c]| {
                        Some(Cell { r: trace.value(r, at)?, c: trace.value(c, at)? })
                    });
                    Some((self.tick(trace, at)?, cell))
                };
                rises(trace, total)?.into_iter().map(risk).collect::<Option<_>>()?
            }
            Self::Table { shape, order } => {
                let crowded = trace.places.iter().filter(|(_, it)| it.after(usize::MAX) >= Some(2));
                let keys =
                    crowded.filter_map(|(place, _)| key_of(place).filter(|it| it.0 == *shape));
                let risk = |[tick, r, c]: [i64; 3]| (tick, Some(Cell { r, c }));
                keys.map(|(_, key)| risk(order.map(|at| key[at]))).collect()
            }
        };
        (trace.run.returned == Some(risks.len() as i128)).then_some(risks)
    }

    /// The tick that the solution is at, once the visit at `at` is over.
    pub fn tick(&self, trace: &Indexed, at: usize) -> Option<i64> {
        let Self::Total { clock, offset, .. } = self else { return None };
        Some(clock.read(trace, at)? - offset)
    }

    /// The line that first adds to the total, or that returns what is added.
    pub fn line(&self, trace: &Indexed) -> Option<u32> {
        let Self::Total { total, .. } = self else { return None };
        let [.., before, rise] = &trace.run.visits[..=*rises(trace, total)?.first()?] else {
            return None;
        };
        Some(if before.function == rise.function { rise.line } else { before.line })
    }

    fn has_cells(&self) -> bool {
        !matches!(self, Self::Total { cell: None, .. })
    }

    fn explained(&self, probes: &[Meeting]) -> usize {
        let explains = |probe: &&Meeting| {
            let right = (probe.tick, self.has_cells().then_some(probe.cell));
            self.counted(&probe.trace).is_some_and(|risks| risks.contains(&right))
        };
        probes.iter().filter(explains).count()
    }
}

fn totals<'a>(places: &BTreeSet<&'a str>, probes: &[Meeting<'a>]) -> Vec<Reading<'a>> {
    let visits = probes.iter().flat_map(|it| &it.trace.run.visits);
    let laps = visits.filter(|it| it.arrival == Arrival::Lap).map(|it| Clock::Laps(it.line));
    let clocks: BTreeSet<Clock> =
        places.iter().map(|&it| Clock::Variable(it)).chain(laps).collect();
    let mut readings = Vec::new();
    for &total in places {
        let is_answer = |probe: &Meeting| {
            probe.trace.value(total, usize::MAX).map(i128::from) == probe.trace.run.returned
        };
        let first_rises: Vec<(&Meeting, usize)> = probes
            .iter()
            .filter(|probe| is_answer(probe))
            .filter_map(|probe| Some((probe, *rises(&probe.trace, total)?.first()?)))
            .collect();
        if first_rises.len() < FEWEST_EXPLAINED {
            continue;
        }
        let holder = |axis: fn(Cell) -> i64| {
            places.iter().copied().find(|place| {
                first_rises.iter().all(|(it, at)| it.trace.value(place, *at) == Some(axis(it.cell)))
            })
        };
        let cell = holder(|it| it.r).zip(holder(|it| it.c)).map(<[&str; 2]>::from);
        for offset in [0, 1, -1] {
            readings.extend(clocks.iter().map(|&clock| Reading::Total {
                total,
                clock,
                offset,
                cell,
            }));
        }
    }
    readings
}

/// The visit of each rise by one, unless the total ever falls or leaps past all reason.
fn rises(trace: &Indexed, total: &str) -> Option<Vec<usize>> {
    let mut rises = Vec::new();
    for &(at, value) in &trace.places.get(total)?.0 {
        let count = usize::try_from(value).ok()?;
        if !(rises.len()..=trace.run.visits.len()).contains(&count) {
            return None;
        }
        rises.resize(count, at);
    }
    Some(rises)
}

/// A place with three numbers in its keys, as its name without them and those numbers.
fn key_of(place: &str) -> Option<(String, [i64; 3])> {
    let (variable, keys) = place.split_once('[')?;
    let numbers = keys.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let shape = variable.chars().chain(keys.chars().filter(|it| !it.is_ascii_digit())).collect();
    Some((shape, numbers.collect::<Vec<i64>>().try_into().ok()?))
}
