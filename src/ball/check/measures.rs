//! What a ball input can have in common with others. The plainest measures come first.

use crate::Arguments;
use crate::ball::{Backward, Ball, Direction, Event};
use crate::check::traits::Measures;

pub(super) fn of(case: &Arguments) -> Option<Measures> {
    let ball = Ball::try_from(case).ok()?;
    let (grid, target, answer) = (ball.grid(), ball.target(), ball.solve());
    let longest = |direction| {
        let along = ball.queries().iter().filter(|query| query.direction == direction);
        along.map(|query| query.distance).max().unwrap_or(0)
    };
    let events: Vec<Event> =
        Backward::new(&ball).frames().filter_map(|it| Some(it.undone?.event)).collect();
    Some(vec![
        ("past-2-53", (answer > 1 << 53).into()),
        ("past-2-31", (answer >= 1 << 31).into()),
        ("vanishes", (answer == 0).into()),
        ("left", longest(Direction::Left)),
        ("right", longest(Direction::Right)),
        ("up", longest(Direction::Up)),
        ("down", longest(Direction::Down)),
        ("oblong", (grid.bottom != grid.right).into()),
        ("off-diagonal", (target.r != target.c).into()),
        ("stretched", events.contains(&Event::Stretched).into()),
        ("cut", events.contains(&Event::Cut).into()),
        ("queries", ball.queries().len() as i64),
    ])
}
