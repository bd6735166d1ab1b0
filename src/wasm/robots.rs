//! The robots' run, its tick iterator and its surveys, as handles that JavaScript keeps.

use super::{arguments, cell, to_js};
use crate::Cell;
use crate::robots::{
    Events, Focus, Frame, Meeting, Risk, Robots, Route, Stop, Survey, Surveyor, Ticks,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Short enough that the clock is read about every millisecond with 1,000 robots.
const TICKS_BETWEEN_CLOCK_READINGS: usize = 128;

#[wasm_bindgen]
extern "C" {
    /// The global of windows, workers and Node alike.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

fn flatten(cells: &[Cell]) -> Vec<u16> {
    cells.iter().flat_map(|cell| [cell.r as u16, cell.c as u16]).collect()
}

#[wasm_bindgen]
pub struct RobotsRun(Robots);

#[wasm_bindgen]
impl RobotsRun {
    #[wasm_bindgen(constructor)]
    pub fn new(packed: Vec<f64>) -> Result<Self, JsValue> {
        Ok(Self(Robots::try_from(&arguments(packed))?))
    }

    #[wasm_bindgen(unchecked_return_type = "Worded<Warning>[]")]
    pub fn warnings(&self) -> Vec<JsValue> {
        super::problem::warnings(&self.0)
    }

    #[wasm_bindgen(js_name = lastTick)]
    pub fn last_tick(&self) -> u32 {
        self.0.last_tick()
    }

    #[wasm_bindgen(js_name = robotCount)]
    pub fn robot_count(&self) -> usize {
        self.0.routes().len()
    }

    #[wasm_bindgen(js_name = farCorner)]
    pub fn far_corner(&self) -> Ts<Cell> {
        to_js(&self.0.far_corner())
    }

    pub fn points(&self) -> Vec<Ts<Cell>> {
        self.0.points().iter().map(to_js).collect()
    }

    pub fn stops(&self, id: usize) -> Vec<Ts<Stop>> {
        self.0.route(id).into_iter().flat_map(Route::stops).map(to_js).collect()
    }

    /// Row and column of each corner in turn.
    pub fn corners(&self, id: usize, first: u32, last: u32) -> Vec<u16> {
        self.0.route(id).map_or_else(Vec::new, |route| flatten(&route.corners(first, last)))
    }

    pub fn events(&self, tick: u32) -> Ts<Events> {
        to_js(&self.0.events(tick))
    }

    pub fn ticks(&self) -> RobotsTicks {
        RobotsTicks(self.0.ticks())
    }

    #[wasm_bindgen(js_name = surveyAll)]
    pub fn survey_all(&self) -> RobotsSurveyor {
        RobotsSurveyor(Surveyor::new(&self.0, Focus::All))
    }

    #[wasm_bindgen(js_name = surveyRobot)]
    pub fn survey_robot(&self, id: usize) -> RobotsSurveyor {
        RobotsSurveyor(Surveyor::new(&self.0, Focus::Robot(id)))
    }

    #[wasm_bindgen(js_name = surveyCell)]
    pub fn survey_cell(&self, r: f64, c: f64) -> RobotsSurveyor {
        RobotsSurveyor(Surveyor::new(&self.0, Focus::Cell(cell(r, c))))
    }
}

#[wasm_bindgen]
pub struct RobotsTicks(Ticks);

#[wasm_bindgen]
impl RobotsTicks {
    #[wasm_bindgen(js_name = next)]
    pub fn next_frame(&mut self) -> Option<Ts<Frame>> {
        self.0.next().as_ref().map(to_js)
    }
}

#[wasm_bindgen]
pub struct RobotsSurveyor(Surveyor);

#[wasm_bindgen]
impl RobotsSurveyor {
    /// Works for about this long, and returns the share of the run that is done.
    pub fn advance(&mut self, milliseconds: f64) -> f64 {
        let now = || CLOCK.with(web_sys::Performance::now);
        let deadline = now() + milliseconds;
        loop {
            let done = self.0.advance(TICKS_BETWEEN_CLOCK_READINGS);
            if done == 1.0 || now() >= deadline {
                return done;
            }
        }
    }

    pub fn finish(self) -> RobotsSurvey {
        RobotsSurvey(self.0.finish())
    }
}

#[wasm_bindgen]
pub struct RobotsSurvey(Survey);

#[wasm_bindgen]
impl RobotsSurvey {
    pub fn frame(&self, tick: u32) -> Option<Ts<Frame>> {
        self.0.frame(tick).as_ref().map(to_js)
    }

    #[wasm_bindgen(js_name = risksBefore)]
    pub fn risks_before(&self, tick: u32) -> u32 {
        self.0.risks_before(tick)
    }

    #[wasm_bindgen(js_name = tickOf)]
    pub fn tick_of(&self, index: u32) -> Option<u32> {
        self.0.tick_of(index)
    }

    pub fn risk(&self, index: u32) -> Option<Ts<Risk>> {
        self.0.risk(index).as_ref().map(to_js)
    }

    pub fn peaks(&self, first: usize, end: usize, most: usize) -> Vec<u32> {
        self.0.peaks(first..end, most)
    }

    pub fn heat(&self) -> js_sys::Uint32Array {
        self.0.heat().into()
    }

    pub fn meetings(&self) -> Vec<Ts<Meeting>> {
        self.0.meetings().map(|meeting| to_js(&meeting)).collect()
    }
}
