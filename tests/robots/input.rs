//! What is refused, what is warned of, and what random inputs are like.

use crate::support::seeded;
use gridstep::robots::{PROBLEM, Robots};
use gridstep::{Arguments, Concern, Input, Size};
use proptest::prelude::*;

#[test]
fn a_refusal_names_the_field_and_the_index() {
    let bad = |points: &[[i64; 2]], routes: &[Vec<i64>]| {
        Robots::new(points, routes).unwrap_err().to_string()
    };
    let two = [[1, 1], [2, 2]];
    assert_eq!(bad(&[], &[vec![1]]), "points must have 1 to 10000 items, but has 0");
    assert_eq!(bad(&[[1, 1], [1, 1001]], &[vec![1]]), "points[1][1] must be from 0 to 1000");
    assert_eq!(bad(&two, &[]), "routes must have 1 to 1000 items, but has 0");
    assert_eq!(bad(&two, &[vec![1], vec![]]), "routes[1] must have 1 to 1000 items, but has 0");
    assert_eq!(bad(&two, &[vec![1, 0]]), "routes[0][1] is 0, but points count from 1");
    assert_eq!(bad(&two, &[vec![3]]), "routes[0][0] is not a point number: the points are 1 to 2");
    let long = vec![[1, 2].repeat(500); 51];
    assert_eq!(bad(&[[0, 0], [1000, 1000]], &long), "routes add up to more than 100000000 moves");
}

#[test]
fn the_judges_limits_only_warn() {
    let robots = Robots::new(&[[1, 1], [0, 5], [1, 1]], &[vec![1, 2], vec![2, 1, 3]]).unwrap();
    let warnings: Vec<_> =
        robots.warnings().iter().map(|it| (it.place.to_string(), it.concern)).collect();
    let expected = [
        ("points[1][0]", Concern::JudgeValue { min: 1, max: 100 }),
        ("points[2]", Concern::RepeatedPoint),
        ("routes[1]", Concern::UnevenRoutes),
        ("routes[1][2]", Concern::RepeatedStop),
    ];
    assert_eq!(warnings, expected.map(|(place, concern)| (place.to_string(), concern)));
    assert_eq!(Robots::new(&[[1, 1]], &[[1]]).unwrap().warnings().len(), 3);
}

#[test]
fn random_inputs_are_the_judges_kind_and_have_risks() {
    for (size, seed) in Size::ALL.into_iter().flat_map(|size| (0..8).map(move |seed| (size, seed)))
    {
        let arguments = (PROBLEM.random)(size, seed);
        let robots = Robots::try_from(&arguments).unwrap();
        assert_eq!((robots.arguments(), robots.warnings()), (arguments, vec![]));
        assert!(robots.solve() > robots.ticks().next().unwrap().total);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_numbers_are_solved_or_refused(
        packed in prop::collection::vec(prop_oneof![9 => (1..3).prop_map(f64::from), 1 => any::<f64>()], 0..16),
    ) {
        if let Ok(robots) = Robots::try_from(&Arguments { packed }) {
            prop_assert_eq!(robots.solve(), robots.ticks().last().unwrap().total);
        }
    }
}
