//! The answer and every frame of both runs.

use crate::naive::Naive;
use crate::support::{cases, lists, seeded};
use gridstep::Cell;
use gridstep::ball::{Backward, Ball, Direction, Event, Forward, Range};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn check_backward(naive: &Naive) {
    let backward = Backward::new(&naive.checked());
    let count = naive.queries.len();
    let mut sizes = Vec::new();
    for frame in backward.frames() {
        let winners = naive.winners(&naive.queries[count - frame.step..]);
        assert_eq!(naive.cells_in(frame.range), winners, "{naive:?} at {}", frame.step);
        assert_eq!(frame.count, winners.len() as u128);
        if let Some(undone) = frame.undone {
            let before = naive.cells_in(Some(undone.before));
            let expected = match winners.len() {
                0 => Event::Vanished,
                now if now > before.len() => Event::Stretched,
                now if now < before.len() => Event::Cut,
                _ if winners == before => Event::Unchanged,
                _ => Event::Slid,
            };
            assert_eq!((undone.index, undone.event), (count - frame.step, expected), "{naive:?}");
        }
        sizes.push(winners.len());
    }
    assert_eq!(backward.last_step(), sizes.iter().position(|&size| size == 0).unwrap_or(count));
    assert_eq!(naive.checked().solve(), naive.winners(&naive.queries).len() as u128);
    for step in 0..sizes.len() {
        assert_eq!(
            (backward.resize_before(step), backward.resize_after(step)),
            resizes_around(&sizes, step)
        );
    }
}

fn check_forward(naive: &Naive) {
    let forward = Forward::new(&naive.checked());
    let winners = naive.winners(&naive.queries);
    let mut sizes = Vec::new();
    for step in 0..=naive.queries.len() {
        let frame = forward.frame(step).unwrap();
        let roll = |&start: &Cell| naive.roll(start, &naive.queries[..step]);
        let occupied =
            |starts: &[Cell]| Vec::from_iter(starts.iter().map(roll).collect::<BTreeSet<_>>());
        assert_eq!(naive.cells_in(Some(frame.reach)), occupied(&naive.cells()), "{naive:?}");
        assert_eq!(naive.cells_in(frame.range), occupied(&winners), "{naive:?}");
        for start in naive.cells() {
            assert_eq!(forward.position(start, step), Some(roll(&start)));
            let origins = forward.origins(start, step);
            for other in naive.cells() {
                assert_eq!(origins.is_some_and(|it| it.contains(other)), roll(&other) == start);
            }
        }
        let piles = forward.piles(step).unwrap();
        assert_eq!(piles.len() as u128, frame.reach_count);
        for pile in piles {
            assert_eq!(
                pile.balls,
                naive.cells().iter().filter(|start| roll(start) == pile.cell).count()
            );
            assert_eq!(pile.wins, naive.roll(pile.cell, &naive.queries[step..]) == naive.target);
            assert_eq!(
                pile.next,
                naive.roll(pile.cell, naive.queries.get(step..=step).unwrap_or(&[]))
            );
        }
        sizes.push(if winners.is_empty() { frame.reach_count } else { frame.count } as usize);
    }
    assert_eq!(forward.frame(naive.queries.len() + 1), None);
    for step in 0..sizes.len() {
        assert_eq!(
            (forward.resize_before(step), forward.resize_after(step)),
            resizes_around(&sizes, step)
        );
    }
}

fn resizes_around(sizes: &[usize], step: usize) -> (Option<usize>, Option<usize>) {
    let resizes = |&at: &usize| sizes[at] != sizes[at - 1];
    ((1..step).rfind(resizes), (step + 1..sizes.len()).find(resizes))
}

#[test]
fn recorded_cases() {
    for (name, input, answer) in cases(include_str!("../cases/ball.json")) {
        let number = |field: &str| input[field].as_i64().unwrap();
        let queries: Vec<[i64; 2]> = serde_json::from_value(input["queries"].clone()).unwrap();
        let ball = Ball::new(number("n"), number("m"), number("x"), number("y"), &queries).unwrap();
        assert_eq!(ball.solve(), answer, "{name}");
        assert_eq!(Backward::new(&ball).frames().last().unwrap().count, answer, "{name}");
    }
}

#[test]
fn every_tiny_input() {
    let queries: Vec<[i64; 2]> =
        (0..4).flat_map(|command| (0..=3).map(move |dx| [command, dx])).collect();
    for (n, m) in [(1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 2), (3, 3)] {
        for queries in (0..=3).flat_map(|length| lists(&queries, length)) {
            for target in (0..n).flat_map(|r| (0..m).map(move |c| Cell { r, c })) {
                let naive = Naive { n, m, target, queries: queries.clone() };
                check_backward(&naive);
                check_forward(&naive);
            }
        }
    }
}

/// Half of the targets are where a ball ends, so that the range lives through long runs too.
fn inputs() -> impl Strategy<Value = Naive> {
    let queries = prop::collection::vec([0..4i64, 0..4i64], 0..80);
    (1..9i64, 1..9i64, 0..99i64, 0..99i64, queries, any::<bool>()).prop_map(
        |(n, m, r, c, queries, rolled)| {
            let naive = Naive { n, m, target: Cell { r: r % n, c: c % m }, queries };
            let target =
                if rolled { naive.roll(naive.target, &naive.queries) } else { naive.target };
            Naive { target, ..naive }
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn random_inputs(naive in inputs()) {
        check_backward(&naive);
        check_forward(&naive);
    }

    #[test]
    fn outlines_hold_their_steps(naive in inputs(), first in 0..40usize, most in 1..20usize) {
        let backward = Backward::new(&naive.checked());
        let ranges: Vec<Option<Range>> = backward.frames().skip(first).map(|frame| frame.range).collect();
        prop_assert_eq!(&backward.outline(first..1000, 1000), &ranges);
        let coarse = backward.outline(first..1000, most);
        prop_assert_eq!(coarse.len(), most.min(ranges.len()));
        let rightmost = |ranges: &[Option<Range>]| ranges.iter().flatten().map(|it| it.right).max();
        prop_assert_eq!(rightmost(&coarse), rightmost(&ranges));
    }
}

#[test]
fn a_step_names_its_wall_and_its_lines() {
    let ball = Ball::new(1, 9, 0, 0, &[[1, 9], [1, 2], [0, 4]]).unwrap();
    let steps = Backward::new(&ball).frames().filter_map(|frame| frame.undone).collect::<Vec<_>>();
    let told: Vec<_> = steps.iter().map(|it| (it.event, it.wall, it.lines)).collect();
    let left = Some(Direction::Left);
    assert_eq!(
        told,
        [(Event::Stretched, left, 4), (Event::Cut, left, 2), (Event::Vanished, left, 3)]
    );
}

#[test]
fn our_largest_input_does_not_overflow() {
    let side = 1_000_000_000_000;
    let mut queries = vec![[1, side]; 2_000_000];
    queries[0] = [3, side];
    let ball = Ball::new(side, side, side - 1, side - 1, &queries).unwrap();
    assert_eq!(ball.solve(), 10u128.pow(24));
    let end = Forward::new(&ball).position(Cell { r: 0, c: 0 }, queries.len());
    assert_eq!(end, Some(ball.target()));
}
