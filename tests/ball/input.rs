//! What is refused, what is warned of, and what random inputs are like.

use crate::support::seeded;
use gridstep::ball::{Backward, Ball, Event, PROBLEM};
use gridstep::{Arguments, Input, Size};
use proptest::prelude::*;

fn refusal(packed: &[f64]) -> String {
    Ball::try_from(&Arguments { packed: packed.to_vec() }).unwrap_err().to_string()
}

#[test]
fn a_refusal_names_the_field_and_the_index() {
    let bad =
        |n, m, x, y, queries: &[[i64; 2]]| Ball::new(n, m, x, y, queries).unwrap_err().to_string();
    assert_eq!(bad(0, 2, 0, 0, &[]), "n must be from 1 to 1000000000000");
    assert_eq!(bad(2, i64::MAX, 0, 0, &[]), "m must be from 1 to 1000000000000");
    assert_eq!(bad(2, 3, 2, 0, &[]), "x is off the grid: it must be from 0 to 1");
    assert_eq!(bad(2, 3, 0, -1, &[]), "y is off the grid: it must be from 0 to 2");
    assert!(bad(2, 2, 0, 0, &[[0, 1], [4, 1]]).starts_with("queries[1][0] is not a command"));
    assert_eq!(bad(2, 2, 0, 0, &[[0, -1]]), "queries[0][1] must be from 0 to 1000000000000");

    assert_eq!(refusal(&[1.5]), "n is not a whole number");
    assert_eq!(refusal(&[2.0, f64::NAN]), "m is not a number");
    assert_eq!(refusal(&[2.0, 2.0, 0.0, 0.0]), "queries is not a list");
    assert_eq!(
        refusal(&[2.0, 2.0, 0.0, 0.0, 1.0, 1.0, 0.0]),
        "queries[0] must have 2 numbers, but has 1"
    );
    assert_eq!(
        refusal(&[2.0, 2.0, 0.0, 0.0, 2_000_001.0]),
        "queries must have 0 to 2000000 items, but has 2000001"
    );
}

#[test]
fn the_judges_limits_only_warn() {
    let places = |n, queries: &[[i64; 2]]| -> Vec<String> {
        Ball::new(n, 2, 0, 0, queries)
            .unwrap()
            .warnings()
            .iter()
            .map(|it| it.place.to_string())
            .collect()
    };
    assert!(places(1_000_000_000, &vec![[0, 1_000_000_000]; 200_000]).is_empty());
    assert_eq!(places(1_000_000_001, &[]), ["n", "queries"]);
    assert_eq!(places(2, &[[0, 1], [0, 0], [0, 0]]), ["queries[1][1]"]);
    assert_eq!(places(2, &vec![[0, 1]; 200_001]), ["queries"]);
}

#[test]
fn random_inputs_survive_and_change_size() {
    for (size, seed) in Size::ALL.into_iter().flat_map(|size| (0..4).map(move |seed| (size, seed)))
    {
        let arguments = (PROBLEM.random)(size, seed);
        let ball = Ball::try_from(&arguments).unwrap();
        assert_eq!((ball.arguments(), ball.warnings()), (arguments, vec![]));
        assert!(ball.solve() > 1);
        let backward = Backward::new(&ball);
        let resizes =
            std::iter::successors(backward.resize_after(0), |&step| backward.resize_after(step));
        let events: Vec<Event> =
            resizes.map(|step| backward.frame(step).unwrap().undone.unwrap().event).collect();
        assert!(events.contains(&Event::Stretched) && events.contains(&Event::Cut));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_numbers_are_solved_or_refused(
        packed in prop::collection::vec(prop_oneof![8 => (0..4).prop_map(f64::from), 1 => any::<f64>()], 0..16),
    ) {
        if let Ok(ball) = Ball::try_from(&Arguments { packed }) {
            prop_assert!(ball.solve() <= ball.grid().area());
        }
    }
}
