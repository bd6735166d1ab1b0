//! An index of the whole run, from one sweep.
//!
//! A run can hold 50,000,000 risks, so they are never stored. A running count for each tick is
//! enough to find the tick of any risk, and that tick's frame is cheap to work out again.

use super::frame::Crowd;
use super::sweep::Sweep;
use super::{Collision, Frame, Robots};
use crate::Cell;
use crate::timeline::buckets;
use std::ops::Range;

/// Which risks a survey counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// All of them.
    All,
    /// Those of the robot with this number, from 1.
    Robot(usize),
    /// Those in this cell.
    Cell(Cell),
}

/// One risk of the run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Risk {
    /// When.
    pub tick: u32,
    /// Where, and who.
    pub collision: Collision,
}

/// How often the robot in focus shares a cell with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Meeting {
    /// The other robot's number.
    pub robot: usize,
    /// The first tick at which they meet.
    pub first: u32,
    /// In how many ticks they meet.
    pub ticks: u32,
}

/// The risks of a run, open at any tick and at any risk.
///
/// ```
/// use gridstep::robots::{Focus, Robots, Survey};
///
/// let robots = Robots::new(&[[1, 1], [1, 5]], &[[1, 2], [2, 1]])?;
/// let survey = Survey::new(&robots, Focus::All);
/// assert_eq!(survey.risk(0).unwrap().tick, 2);
/// assert_eq!(survey.frame(4).unwrap().total, 1);
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Survey {
    robots: Robots,
    focus: Focus,
    /// The risks before each tick, then the risks in all.
    before: Vec<u32>,
    heat: Vec<u32>,
    meetings: Vec<Meeting>,
}

impl Survey {
    /// Sweeps the whole run. [`Surveyor`] does the same in slices.
    pub fn new(robots: &Robots, focus: Focus) -> Self {
        Surveyor::new(robots, focus).finish()
    }

    /// The frame at `tick`, or `None` past the last. Its collisions and total are those in focus.
    pub fn frame(&self, tick: u32) -> Option<Frame> {
        let total = *self.before.get((tick as usize).checked_add(1)?)?;
        let mut frame = self.robots.frame(tick, 0);
        frame.collisions.retain(|collision| self.focus.includes(collision));
        Some(Frame { total, ..frame })
    }

    /// How many risks come before `tick`. Past the last tick, that is all of them.
    pub fn risks_before(&self, tick: u32) -> u32 {
        self.before[(tick as usize).min(self.before.len() - 1)]
    }

    /// The tick of the risk at `index`, counting from 0 in order of tick, row and column.
    pub fn tick_of(&self, index: u32) -> Option<u32> {
        let after = self.before.partition_point(|&before| before <= index);
        (after < self.before.len()).then(|| after as u32 - 1)
    }

    /// The risk at `index`, in that same order.
    pub fn risk(&self, index: u32) -> Option<Risk> {
        let tick = self.tick_of(index)?;
        let collisions = Crowd::new(&self.robots.positions(tick)).collisions();
        let mut in_focus =
            collisions.into_iter().filter(|collision| self.focus.includes(collision));
        Some(Risk { tick, collision: in_focus.nth((index - self.risks_before(tick)) as usize)? })
    }

    /// Splits `ticks` into at most `most` parts, and gives the most risks of any tick in each.
    pub fn peaks(&self, ticks: Range<usize>, most: usize) -> Vec<u32> {
        let risks = |tick: usize| self.before[tick + 1] - self.before[tick];
        buckets(ticks.start..ticks.end.min(self.before.len() - 1), most)
            .map(|bucket| bucket.map(risks).max().unwrap_or(0))
            .collect()
    }

    /// With [`Focus::All`], the risks in each cell, row by row from (0, 0) to the far corner.
    pub fn heat(&self) -> &[u32] {
        &self.heat
    }

    /// With [`Focus::Robot`], the robots that it meets, by number.
    pub fn meetings(&self) -> impl Iterator<Item = Meeting> {
        self.meetings.iter().copied().filter(|meeting| meeting.ticks > 0)
    }
}

impl Focus {
    fn includes(self, collision: &Collision) -> bool {
        match self {
            Self::All => true,
            Self::Robot(id) => collision.robots.contains(&id),
            Self::Cell(cell) => cell == Cell { r: collision.r, c: collision.c },
        }
    }
}

/// A [`Survey`] in the making, for callers that must stay responsive.
#[derive(Clone, Debug)]
pub struct Surveyor {
    survey: Survey,
    sweep: Sweep,
    ticks: Range<u32>,
    /// The index of the cell in focus.
    cell: Option<usize>,
    /// For each cell, one more than the last tick that added to its heat.
    heated_until: Vec<u32>,
}

impl Surveyor {
    /// Stands before tick 0.
    pub fn new(robots: &Robots, focus: Focus) -> Self {
        let sweep = Sweep::new(robots);
        let ticks = 0..robots.last_tick() + 1;
        let mut before = Vec::with_capacity(ticks.len() + 1);
        before.push(0);
        let heat = vec![0; if focus == Focus::All { sweep.cells() } else { 0 }];
        let meetings =
            (1..=robots.routes().len()).map(|robot| Meeting { robot, first: 0, ticks: 0 });
        Self {
            cell: if let Focus::Cell(cell) = focus { sweep.index(cell) } else { None },
            heated_until: heat.clone(),
            survey: Survey {
                robots: robots.clone(),
                focus,
                before,
                heat,
                meetings: meetings.collect(),
            },
            sweep,
            ticks,
        }
    }

    /// Sweeps up to `ticks` more ticks, and returns the share of the run that is done.
    pub fn advance(&mut self, ticks: usize) -> f64 {
        for tick in self.ticks.clone().take(ticks) {
            let risks = self.sweep.tick();
            let in_focus = if risks == 0 { 0 } else { self.record(tick, risks) };
            self.survey.before.push(self.survey.risks_before(tick) + in_focus);
            self.ticks.start += 1;
        }
        f64::from(self.ticks.start) / f64::from(self.ticks.end)
    }

    /// Sweeps whatever is left.
    pub fn finish(mut self) -> Survey {
        self.advance(usize::MAX);
        self.survey
    }

    /// Notes what the focus asks about a tick with risks, and returns how many of them it includes.
    fn record(&mut self, tick: u32, risks: u32) -> u32 {
        match self.survey.focus {
            Focus::All => {
                self.record_heat(tick);
                risks
            }
            Focus::Robot(id) => self.record_meetings(id, tick).into(),
            Focus::Cell(_) => self.cell.is_some_and(|cell| self.sweep.is_risk(cell)).into(),
        }
    }

    fn record_heat(&mut self, tick: u32) {
        for (_, cell) in self.sweep.robots() {
            if self.sweep.is_risk(cell) && self.heated_until[cell] <= tick {
                self.heated_until[cell] = tick + 1;
                self.survey.heat[cell] += 1;
            }
        }
    }

    fn record_meetings(&mut self, id: usize, tick: u32) -> bool {
        let own = self.sweep.robots().find(|&(index, _)| index + 1 == id);
        let Some((own, cell)) = own.filter(|&(_, cell)| self.sweep.is_risk(cell)) else {
            return false;
        };
        for (other, _) in self.sweep.robots().filter(|&(other, at)| at == cell && other != own) {
            let meeting = &mut self.survey.meetings[other];
            if meeting.ticks == 0 {
                meeting.first = tick;
            }
            meeting.ticks += 1;
        }
        true
    }
}
