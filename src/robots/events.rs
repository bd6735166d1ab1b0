//! What happens in a tick besides its risks, above all the near misses that learners count.

use super::Robots;
use super::frame::Crowd;
use crate::Cell;

/// Two robots that traded cells. They never shared one, so it is no risk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Swap {
    /// Their numbers, the lower first.
    pub robots: [usize; 2],
    /// Where each is now.
    pub cells: [Cell; 2],
}

/// A robot alone on the cell where another has finished. That one is gone, so it is no risk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Passing {
    /// The robot that is there now.
    pub robot: usize,
    /// The robot that finished there.
    pub gone: usize,
    /// The cell.
    pub cell: Cell,
}

/// What happens in one tick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Events {
    /// One for each pair of cells that robots traded.
    pub swaps: Vec<Swap>,
    /// One for each robot that passes where another has left.
    pub passings: Vec<Passing>,
    /// The robots that reach their last point, and will be gone in the next tick.
    pub arrived: Vec<usize>,
    /// The robots that reached their last point a tick ago, and are now gone.
    pub left: Vec<usize>,
    /// How many robots changed their row.
    pub vertical: usize,
    /// How many robots changed their column.
    pub horizontal: usize,
}

impl Robots {
    /// What happens in `tick`.
    pub fn events(&self, tick: u32) -> Events {
        let crowd = Crowd::new(&self.positions(tick));
        let mut events = Events::default();
        for (id, route) in (1..).zip(self.routes()) {
            let end = route.end();
            if end.tick == tick {
                events.arrived.push(id);
            } else if end.tick + 1 == tick {
                events.left.push(id);
            }
            if end.tick < tick {
                events.note_passing(id, end.cell(), &crowd);
            } else if let Some((from, to)) = self.move_of(id, tick) {
                *(if from.r == to.r { &mut events.horizontal } else { &mut events.vertical }) += 1;
                let is_new = !events
                    .swaps
                    .iter()
                    .any(|swap| swap.cells == [to, from] || swap.cells == [from, to]);
                let swapped = |&other: &usize| self.move_of(other, tick) == Some((to, from));
                if is_new && let Some(other) = crowd.at(from).find(swapped) {
                    events.swaps.push(Swap { robots: [id, other], cells: [to, from] });
                }
            }
        }
        events
    }

    /// The cells that a robot moved from and to in `tick`.
    fn move_of(&self, id: usize, tick: u32) -> Option<(Cell, Cell)> {
        let route = self.route(id)?;
        route.position(tick.checked_sub(1)?).zip(route.position(tick))
    }
}

impl Events {
    fn note_passing(&mut self, gone: usize, cell: Cell, crowd: &Crowd) {
        let mut there = crowd.at(cell);
        if let (Some(robot), None) = (there.next(), there.next())
            && !self.passings.iter().any(|passing| passing.robot == robot)
        {
            self.passings.push(Passing { robot, gone, cell });
        }
    }
}
