//! The answer, every frame, and all that a survey says of them.

use crate::naive::Naive;
use crate::support::{cases, lists, seeded};
use gridstep::Cell;
use gridstep::robots::{Collision, Focus, Meeting, Risk, Robots, Survey, Surveyor};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn check_frames(naive: &Naive) {
    let (robots, frames) = (naive.checked(), naive.frames());
    assert_eq!(robots.solve(), frames.last().unwrap().total, "{naive:?}");
    assert_eq!(robots.ticks().len(), frames.len());
    assert_eq!(robots.ticks().collect::<Vec<_>>(), frames, "{naive:?}");
    let survey = Survey::new(&robots, Focus::All);
    for frame in frames.iter().rev() {
        assert_eq!(survey.frame(frame.tick).as_ref(), Some(frame), "{naive:?}");
    }
    assert_eq!(survey.frame(frames.len() as u32), None);
}

fn risks_where(naive: &Naive, wanted: impl Fn(&Collision) -> bool) -> Vec<Risk> {
    let of_frame = |frame: gridstep::robots::Frame| {
        frame.collisions.into_iter().map(move |collision| Risk { tick: frame.tick, collision })
    };
    naive.frames().into_iter().flat_map(of_frame).filter(|risk| wanted(&risk.collision)).collect()
}

fn listed(survey: &Survey) -> Vec<Risk> {
    (0..).map_while(|index| survey.risk(index)).collect()
}

#[test]
fn recorded_cases() {
    for (name, input, answer) in cases(include_str!("../cases/robots.json")) {
        let points = serde_json::from_value(input["points"].clone()).unwrap();
        let naive =
            Naive { points, routes: serde_json::from_value(input["routes"].clone()).unwrap() };
        assert_eq!(u128::from(naive.checked().solve()), answer, "{name}");
        check_frames(&naive);
    }
}

#[test]
fn every_tiny_input() {
    let points = vec![[1, 1], [1, 2], [1, 3], [2, 1], [2, 2], [2, 3]];
    let routes_of = |stops| lists(&[1, 2, 3, 4, 5, 6], stops);
    let any_length: Vec<Vec<i64>> = (1..=3).flat_map(routes_of).collect();
    for routes in [lists(&any_length, 2), lists(&routes_of(2), 3)].concat() {
        check_frames(&Naive { points: points.clone(), routes });
    }
}

fn inputs() -> impl Strategy<Value = Naive> {
    prop::collection::vec([0..6i64, 0..6i64], 1..8).prop_flat_map(|points| {
        let route = prop::collection::vec(1..=points.len() as i64, 1..6);
        prop::collection::vec(route, 1..9)
            .prop_map(move |routes| Naive { points: points.clone(), routes })
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn random_inputs(naive in inputs()) {
        check_frames(&naive);
    }

    #[test]
    fn a_survey_in_slices_lists_and_maps_every_risk(naive in inputs()) {
        let robots = naive.checked();
        let mut surveyor = Surveyor::new(&robots, Focus::All);
        while surveyor.advance(3) < 1.0 {}
        let survey = surveyor.finish();
        prop_assert_eq!(listed(&survey), risks_where(&naive, |_| true));
        let per_tick: Vec<u32> = naive.frames().iter().map(|it| it.collisions.len() as u32).collect();
        prop_assert_eq!(survey.peaks(0..999, 1), [*per_tick.iter().max().unwrap()]);
        prop_assert_eq!(survey.peaks(0..999, 999), per_tick);

        let width = robots.far_corner().c + 1;
        for (index, &heat) in (0..).zip(survey.heat()) {
            let (r, c) = (index / width, index % width);
            let here = risks_where(&naive, |it| (it.r, it.c) == (r, c));
            prop_assert_eq!(heat as usize, here.len());
            prop_assert_eq!(listed(&Survey::new(&robots, Focus::Cell(Cell { r, c }))), here);
        }
    }

    #[test]
    fn a_robots_survey_has_its_risks_and_whom_it_meets(naive in inputs(), id in 1..10usize) {
        let survey = Survey::new(&naive.checked(), Focus::Robot(id));
        let own = risks_where(&naive, |it| it.robots.contains(&id));
        let meeting = |robot: usize| {
            let ticks: Vec<u32> = own.iter().filter(|it| it.collision.robots.contains(&robot)).map(|it| it.tick).collect();
            Some(Meeting { robot, first: *ticks.first()?, ticks: ticks.len() as u32 })
        };
        let expected: Vec<Meeting> = (1..10).filter(|&other| other != id).filter_map(meeting).collect();
        prop_assert_eq!(survey.meetings().collect::<Vec<_>>(), expected);
        prop_assert_eq!(listed(&survey), own);
    }

    #[test]
    fn corners_trace_the_path(naive in inputs(), first in 0..12u32, length in 0..20u32) {
        let corners = naive.checked().routes()[0].corners(first, first + length);
        let through = (1..=corners.len() as i64).collect();
        let redrawn = Naive { points: corners.iter().map(|it| [it.r, it.c]).collect(), routes: vec![through] };
        let part: Vec<Cell> = naive.paths()[0].iter().copied().skip(first as usize).take(length as usize + 1).collect();
        prop_assert!(corners.windows(2).all(|it| it[0].r == it[1].r || it[0].c == it[1].c));
        prop_assert_eq!(if corners.is_empty() { vec![] } else { redrawn.paths().remove(0) }, part);
    }

    #[test]
    fn events_find_every_swap_and_passing(naive in inputs(), tick in 1..12usize) {
        let events = naive.checked().events(tick as u32);
        let paths = naive.paths();
        let moves: Vec<(Cell, Cell)> = paths.iter().filter_map(|it| Some((*it.get(tick - 1)?, *it.get(tick)?))).collect();
        let traded: BTreeSet<_> = moves.iter().filter(|&&(from, to)| from < to && moves.contains(&(to, from))).collect();
        prop_assert_eq!(events.swaps.len(), traded.len());
        prop_assert_eq!(events.vertical + events.horizontal, moves.len());
        for swap in events.swaps {
            let [a, b] = swap.robots.map(|id| &paths[id - 1]);
            prop_assert_eq!([[a[tick], b[tick]], [b[tick - 1], a[tick - 1]]], [swap.cells; 2]);
        }

        let is_alone = |cell: Cell| moves.iter().filter(|it| it.1 == cell).count() == 1;
        let ends = paths.iter().filter(|path| path.len() <= tick).map(|path| path[path.len() - 1]);
        let passed: BTreeSet<Cell> = ends.filter(|&cell| is_alone(cell)).collect();
        prop_assert_eq!(events.passings.iter().map(|it| it.cell).collect::<BTreeSet<_>>(), passed);
    }
}

#[test]
fn a_thousand_robots_in_one_cell_are_one_risk_a_tick() {
    let robots = Robots::new(&[[0, 0], [1000, 1000]], &vec![[1, 2, 1]; 1000]).unwrap();
    assert_eq!(robots.solve(), 4001);
}
