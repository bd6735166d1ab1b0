//! The checked input, with our limits and the judge's.

use super::{Route, Stop};
use crate::arguments::Value;
use crate::{Arguments, Cell, Concern, Fault, Input, InputError, Place, Warning};
use std::ops::RangeInclusive;
use std::sync::Arc;

const COORDINATE: RangeInclusive<i64> = 0..=1_000;
const POINTS: RangeInclusive<usize> = 1..=10_000;
const ROBOTS: RangeInclusive<usize> = 1..=1_000;
const STOPS: RangeInclusive<usize> = 1..=1_000;
const MOST_MOVES: i64 = 100_000_000;

const JUDGE_COORDINATE: RangeInclusive<i64> = 1..=100;
/// The same for points, robots and the stops of a route.
const JUDGE_LENGTH: RangeInclusive<usize> = 2..=100;

/// The points and one route for each robot. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Robots {
    points: Arc<Vec<Cell>>,
    routes: Arc<Vec<Route>>,
}

impl Robots {
    /// Checks the judge's arguments: points as `[r, c]`, and routes as point numbers from 1.
    pub fn new(points: &[[i64; 2]], routes: &[impl AsRef<[i64]>]) -> Result<Self, InputError> {
        Self::try_from(&Arguments::default().table(points).table(routes))
    }

    /// Point `i + 1` is at index `i`.
    pub fn points(&self) -> &[Cell] {
        &self.points
    }

    /// The route of robot `i + 1` is at index `i`.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// The route of the robot with this number, from 1.
    pub fn route(&self, id: usize) -> Option<&Route> {
        self.routes.get(id.checked_sub(1)?)
    }

    /// The tick at which the last robot arrives.
    pub fn last_tick(&self) -> u32 {
        self.routes.iter().map(|route| route.end().tick).max().unwrap_or(0)
    }

    /// The largest row and the largest column of any point. No robot goes past them.
    pub fn far_corner(&self) -> Cell {
        let farther = |a: Cell, b: &Cell| Cell { r: a.r.max(b.r), c: a.c.max(b.c) };
        self.points.iter().fold(Cell { r: 0, c: 0 }, farther)
    }

    fn repeated_point(&self) -> Option<Place> {
        let corner = self.far_corner();
        let mut taken = vec![false; ((corner.r + 1) * (corner.c + 1)) as usize];
        let is_taken = |point: &Cell| {
            std::mem::replace(&mut taken[(point.r * (corner.c + 1) + point.c) as usize], true)
        };
        Some(Place::of("points").row(self.points.iter().position(is_taken)?))
    }

    fn uneven_route(&self) -> Option<Place> {
        let first = self.routes[0].stops().len();
        Some(
            Place::of("routes")
                .row(self.routes.iter().position(|route| route.stops().len() != first)?),
        )
    }

    fn repeated_stop(&self) -> Option<Place> {
        self.routes.iter().enumerate().find_map(|(index, route)| {
            let leg = route.stops().windows(2).position(|leg| leg[0].tick == leg[1].tick)?;
            Some(Place::of("routes").row(index).at(leg + 1))
        })
    }
}

impl TryFrom<&Arguments> for Robots {
    type Error = InputError;

    fn try_from(arguments: &Arguments) -> Result<Self, InputError> {
        let mut reader = arguments.reader();
        let points = reader.pairs("points", POINTS, |r, c| {
            Ok(Cell { r: r.within(COORDINATE)?, c: c.within(COORDINATE)? })
        })?;
        let routes = reader.table("routes", ROBOTS, |reader, route| {
            reader.row(route, STOPS, |point| check_stop(point, &points)).map(Route::timed)
        })?;
        if routes.iter().map(|route| i64::from(route.end().tick)).sum::<i64>() > MOST_MOVES {
            return Err(Place::of("routes").refuse(Fault::TooManyMoves { max: MOST_MOVES }));
        }
        Ok(Self { points: Arc::new(points), routes: Arc::new(routes) })
    }
}

fn check_stop(point: Value, points: &[Cell]) -> Result<Stop, InputError> {
    let max = points.len() as i64;
    let unknown = |point| if point == 0 { Fault::PointZero } else { Fault::UnknownPoint { max } };
    let point = point.within_or(1..=max, unknown)?;
    let Cell { r, c } = points[point as usize - 1];
    Ok(Stop { point: point as u16, r: r as u16, c: c as u16, tick: 0 })
}

impl Input for Robots {
    fn answer(&self) -> u128 {
        self.solve().into()
    }

    fn warnings(&self) -> Vec<Warning> {
        let (points, routes) = (Place::of("points"), Place::of("routes"));
        let coordinates = self.points.iter().enumerate().flat_map(|(index, point)| {
            [(points.row(index).at(0), point.r), (points.row(index).at(1), point.c)]
        });
        let lengths = self.routes.iter().enumerate();
        let lengths = lengths.map(|(index, route)| (routes.row(index), route.stops().len()));
        let warn = |place: Option<Place>, concern| Some(Warning { place: place?, concern });
        let warnings = [
            Warning::of_lengths([(points, self.points.len())], JUDGE_LENGTH),
            Warning::of_values(coordinates, JUDGE_COORDINATE),
            warn(self.repeated_point(), Concern::RepeatedPoint),
            Warning::of_lengths([(routes, self.routes.len())], JUDGE_LENGTH),
            Warning::of_lengths(lengths, JUDGE_LENGTH),
            warn(self.uneven_route(), Concern::UnevenRoutes),
            warn(self.repeated_stop(), Concern::RepeatedStop),
        ];
        warnings.into_iter().flatten().collect()
    }

    fn arguments(&self) -> Arguments {
        let numbers = |route: &Route| {
            route.stops().iter().map(|stop| stop.point.into()).collect::<Vec<i64>>()
        };
        Arguments::default()
            .table(self.points.iter().map(|point| [point.r, point.c]))
            .table(self.routes.iter().map(numbers))
    }
}
