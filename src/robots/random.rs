//! Random inputs that have something to show: they are drawn again until robots meet on their way.

use super::Robots;
use crate::{Arguments, Size};
use fastrand::Rng;

struct Recipe {
    side: i64,
    points: usize,
    robots: usize,
    stops: usize,
}

fn recipe(size: Size) -> Recipe {
    let (side, points, robots, stops) = match size {
        Size::Tiny => (5, 4, 3, 2),
        Size::Small => (9, 6, 5, 3),
        Size::Medium => (24, 14, 12, 6),
        Size::Large => (60, 40, 40, 20),
        Size::Largest => (100, 100, 100, 100),
    };
    Recipe { side, points, robots, stops }
}

pub(super) fn instructive(size: Size, seed: u64) -> Arguments {
    let recipe = recipe(size);
    let mut rng = Rng::with_seed(seed);
    loop {
        let points = distinct_points(&recipe, &mut rng);
        let routes = (0..recipe.robots).map(|_| route(&recipe, &mut rng));
        let arguments = Arguments::default().table(points).table(routes);
        if Robots::try_from(&arguments).is_ok_and(|robots| meet_from_apart(&robots)) {
            return arguments;
        }
    }
}

fn distinct_points(recipe: &Recipe, rng: &mut Rng) -> Vec<[i64; 2]> {
    let mut points = Vec::new();
    while points.len() < recipe.points {
        let point = [rng.i64(1..=recipe.side), rng.i64(1..=recipe.side)];
        if !points.contains(&point) {
            points.push(point);
        }
    }
    points
}

fn route(recipe: &Recipe, rng: &mut Rng) -> Vec<i64> {
    let mut stops = Vec::new();
    while stops.len() < recipe.stops {
        let point = rng.i64(1..=recipe.points as i64);
        if stops.last() != Some(&point) {
            stops.push(point);
        }
    }
    stops
}

/// Whether robots that began on different points ever share a cell.
fn meet_from_apart(robots: &Robots) -> bool {
    let start = |id: usize| robots.routes()[id - 1].stops()[0].point;
    let mut collisions = robots.ticks().flat_map(|frame| frame.collisions);
    collisions
        .any(|collision| collision.robots.windows(2).any(|pair| start(pair[0]) != start(pair[1])))
}
