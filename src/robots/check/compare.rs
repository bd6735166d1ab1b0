//! A solution's paths and risks beside the true ones, and the first tick at which they part.

use super::counts::{self, Meeting, Risk, true_risks};
use super::editable::{Editable, Point};
use super::paths::{self, Footprint, Solo};
use crate::check::trace::Indexed;
use crate::check::{Arrival, Comparison, Departure, Dispute, Mine, Run, Slip, Visit};
use crate::robots::Robots;
use crate::{Arguments, Cell};

/// With more, tracing each robot alone would take too long.
const MOST_ROBOTS: usize = 12;

/// Routes with distinctive numbers: each direction, then turns and middle points.
const WALKS: [&[Point]; 7] = [
    &[[13, 27], [17, 27]],
    &[[36, 52], [32, 52]],
    &[[45, 21], [45, 25]],
    &[[58, 74], [58, 70]],
    &[[23, 64], [26, 67]],
    &[[43, 85], [40, 82], [42, 84]],
    &[[71, 33], [73, 31], [70, 34]],
];

/// Two robots swap these points, and meet once, each pair at another tick.
const MEETINGS: [[Point; 2]; 5] = [
    [[23, 40], [23, 46]],
    [[30, 57], [40, 57]],
    [[64, 11], [64, 15]],
    [[70, 82], [78, 82]],
    [[51, 90], [51, 92]],
];

/// The meetings; then each walk and each of the input's routes, for one robot and for twins.
pub(super) fn probes(case: &Arguments) -> Vec<Arguments> {
    let meetings =
        MEETINGS.map(|it| Editable { points: it.into(), routes: vec![vec![1, 2], vec![2, 1]] });
    let walks = WALKS.map(|it| (it.to_vec(), (1..=it.len() as i64).collect()));
    let own = Robots::try_from(case).ok().filter(|it| it.routes().len() <= MOST_ROBOTS);
    let own = own.iter().map(Editable::of).flat_map(|Editable { points, routes }| {
        routes.into_iter().map(move |route| (points.clone(), route))
    });
    let alone = walks.into_iter().chain(own).flat_map(|(points, route)| {
        [1, 2]
            .map(|robots| Editable { points: points.clone(), routes: vec![route.clone(); robots] })
    });
    meetings.into_iter().chain(alone).map(|it| it.arguments()).collect()
}

pub(super) fn compare(run: &Run, probes: &[Run]) -> Option<Comparison> {
    let robots = Robots::try_from(&run.arguments()).ok()?;
    let (meetings, alone) = probes.split_at_checked(MEETINGS.len())?;
    let (walks, own) = alone.split_at_checked(2 * WALKS.len())?;
    let meetings: Vec<Meeting> = meetings.iter().filter_map(Meeting::new).collect();
    let walks: Vec<Solo> = solos(walks).flatten().collect();
    let own: Vec<Solo> = solos(own).collect::<Option<_>>().unwrap_or_default();

    let trace = run.indexed();
    let walking = paths::Reading::find(&walks)
        .filter(|reading| !own.is_empty() && own.iter().all(|solo| is_credible(*reading, solo)));
    let counting = counts::Reading::find(&meetings);
    let footprints: Vec<Vec<Footprint>> =
        walking.iter().flat_map(|it| own.iter().map(|solo| it.footprints(&solo.trace))).collect();
    let counted = match run.returned {
        Some(0) => Some(Vec::new()),
        _ => counting.as_ref().and_then(|reading| reading.counted(&trace)),
    };
    let disputes = counted.map(|counted| disputes(counted, true_risks(&robots)));
    if walking.is_none() && disputes.is_none() {
        return None;
    }

    let last = robots.last_tick() as usize;
    // If it is right on twins and wrong where more robots meet, only the counting is left to blame.
    let counts_twins =
        !own.is_empty() && own.iter().all(|it| it.twins == Some(it.right.len() as i128));
    let is_crowded = |tick: i64| {
        let frame = robots.frame(tick.clamp(0, last as i64) as u32, 0);
        frame.collisions.iter().map(|it| it.robots.len()).sum::<usize>() > 2
    };
    let miscount = disputes.iter().flatten().next().map(|&dispute| Departure {
        step: dispute.tick.clamp(0, last as i64) as usize,
        line: counting
            .as_ref()
            .and_then(|it| it.line(&trace))
            .filter(|_| counts_twins && is_crowded(dispute.tick)),
        slip: Slip::Miscounted { dispute },
    });
    let strayings = (1..).zip(own.iter().zip(&footprints));
    let straying = strayings.filter_map(|(robot, (solo, path))| straying(robot, solo, path));
    let straying = straying
        .min_by_key(|it| it.step)
        .map(|it| Departure { line: it.line.or_else(|| last_goal_line(walking?, &walks)), ..it });
    let paths: Vec<Vec<Cell>> =
        footprints.iter().map(|path| path.iter().map(|it| it.1).collect()).collect();
    let seen = walking.map_or_else(Vec::new, |reading| reading.footprints(&trace));
    Some(Comparison {
        steps: ticks(&trace, counting.as_ref(), &seen, &paths),
        departure: straying.or(miscount),
        mine: Mine::Robots { names: walking.map(paths::Reading::names), paths, disputes },
    })
}

fn solos(pairs: &[Run]) -> impl Iterator<Item = Option<Solo<'_>>> {
    pairs.chunks_exact(2).map(|pair| Solo::new(&pair[0], pair[1].returned))
}

/// A wrong path is believed only if it starts right and has the length that the answers imply.
fn is_credible(reading: paths::Reading, solo: &Solo) -> bool {
    let path = reading.footprints(&solo.trace);
    let starts_right = path.first().map(|it| &it.1) == solo.right.first();
    reading.explains(solo) || (starts_right && solo.twins == Some(path.len() as i128))
}

fn straying(robot: usize, solo: &Solo, path: &[Footprint]) -> Option<Departure> {
    let cell = |tick: usize| path.get(tick).map(|it| it.1);
    let right = |tick: usize| solo.right.get(tick).copied();
    let step = (0..path.len().max(solo.right.len())).find(|&tick| cell(tick) != right(tick))?;
    let line = path.get(step).map(|&(at, _)| solo.trace.run.visits[at].line);
    Some(Departure {
        step,
        line,
        slip: Slip::Strayed { robot, cell: cell(step), right: right(step) },
    })
}

/// If robots leave at a middle point: the line that makes that point their goal.
fn last_goal_line(reading: paths::Reading, walks: &[Solo]) -> Option<u32> {
    let walk = walks.last()?;
    let [r, c] = WALKS[WALKS.len() - 1][1];
    reading.footprints(&walk.trace).last().filter(|it| it.1 == Cell { r, c })?;
    let mut visits = walk.trace.run.visits.iter().filter(|it| it.arrival == Arrival::Plain);
    let takes =
        |visit: &Visit, value| visit.changes.iter().any(|it| it.1 == value && !it.0.contains("]["));
    visits.find(|visit| takes(visit, r) && takes(visit, c)).map(|visit| visit.line)
}

fn disputes(counted: Vec<Risk>, mut missed: Vec<Risk>) -> Vec<Dispute> {
    let (truth, mut invented) = (missed.clone(), Vec::new());
    let is_true = |(tick, cell): Risk| {
        truth.iter().any(|it| *it == (tick, cell) || (cell.is_none() && it.0 == tick))
    };
    for risk @ (tick, cell) in counted {
        let Some(at) = missed.iter().position(|it| *it == risk || (cell.is_none() && it.0 == tick))
        else {
            invented.push(risk);
            continue;
        };
        missed.remove(at);
        // Without its cell, it may have been any of this tick's risks.
        missed.iter_mut().filter(|it| cell.is_none() && it.0 == tick).for_each(|it| it.1 = None);
    }
    let mark = |missed: bool| {
        move |(tick, cell)| Dispute {
            tick,
            cell,
            missed,
            repeated: !missed && is_true((tick, cell)),
        }
    };
    let mut all: Vec<Dispute> =
        missed.into_iter().map(mark(true)).chain(invented.into_iter().map(mark(false))).collect();
    all.sort_by_key(|dispute| dispute.tick);
    all
}

/// The tick of each visit: by the solution's own clock, or else by how far a robot has come.
fn ticks(
    trace: &Indexed,
    counting: Option<&counts::Reading>,
    seen: &[Footprint],
    paths: &[Vec<Cell>],
) -> Vec<usize> {
    let mut expected = paths.iter().flat_map(|path| path.iter().enumerate()).peekable();
    let mut seen = seen.iter().peekable();
    let mut tick = 0;
    let tick_at = |at| {
        while let Some((_, cell)) = seen.next_if(|it| it.0 <= at) {
            tick = expected.next_if(|it| it.1 == cell).map_or(tick, |it| it.0);
        }
        let clock = counting.and_then(|reading| reading.tick(trace, at));
        clock.map_or(tick, |it| it.max(0) as usize)
    };
    (0..trace.run.visits.len()).map(tick_at).collect()
}
