//! The ball's two runs, as a handle that JavaScript keeps.

use super::{arguments, cell, to_js};
use crate::Cell;
use crate::ball::{Backward, BackwardFrame, Ball, Forward, ForwardFrame, Pile, Query, Range};
use std::cell::OnceCell;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct BallRun {
    ball: Ball,
    backward: Backward,
    /// Many visits never look forward.
    forward: OnceCell<Forward>,
}

impl BallRun {
    fn forward(&self) -> &Forward {
        self.forward.get_or_init(|| Forward::new(&self.ball))
    }
}

#[wasm_bindgen]
impl BallRun {
    #[wasm_bindgen(constructor)]
    pub fn new(packed: Vec<f64>) -> Result<Self, JsValue> {
        let ball = Ball::try_from(&arguments(packed))?;
        Ok(Self { backward: Backward::new(&ball), forward: OnceCell::new(), ball })
    }

    #[wasm_bindgen(unchecked_return_type = "Worded<Warning>[]")]
    pub fn warnings(&self) -> Vec<JsValue> {
        super::problem::warnings(&self.ball)
    }

    pub fn grid(&self) -> Ts<Range> {
        to_js(&self.ball.grid())
    }

    pub fn target(&self) -> Ts<Cell> {
        to_js(&self.ball.target())
    }

    pub fn query(&self, index: usize) -> Option<Ts<Query>> {
        self.ball.queries().get(index).map(to_js)
    }

    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(&self, forward: bool) -> usize {
        if forward { self.ball.queries().len() } else { self.backward.last_step() }
    }

    #[wasm_bindgen(js_name = backwardFrame)]
    pub fn backward_frame(&self, step: usize) -> Option<Ts<BackwardFrame>> {
        self.backward.frame(step).as_ref().map(to_js)
    }

    #[wasm_bindgen(js_name = forwardFrame)]
    pub fn forward_frame(&self, step: usize) -> Option<Ts<ForwardFrame>> {
        self.forward().frame(step).as_ref().map(to_js)
    }

    pub fn position(&self, r: f64, c: f64, step: usize) -> Option<Ts<Cell>> {
        self.forward().position(cell(r, c), step).as_ref().map(to_js)
    }

    pub fn origins(&self, r: f64, c: f64, step: usize) -> Option<Ts<Range>> {
        self.forward().origins(cell(r, c), step).as_ref().map(to_js)
    }

    /// Empty on a grid that is too large to show every ball.
    pub fn piles(&self, step: usize) -> Vec<Ts<Pile>> {
        self.forward().piles(step).iter().flatten().map(to_js).collect()
    }

    #[wasm_bindgen(js_name = resizeAfter)]
    pub fn resize_after(&self, forward: bool, step: usize) -> Option<usize> {
        if forward { self.forward().resize_after(step) } else { self.backward.resize_after(step) }
    }

    #[wasm_bindgen(js_name = resizeBefore)]
    pub fn resize_before(&self, forward: bool, step: usize) -> Option<usize> {
        if forward { self.forward().resize_before(step) } else { self.backward.resize_before(step) }
    }

    pub fn outline(&self, forward: bool, first: usize, end: usize, most: usize) -> Vec<f64> {
        flatten(if forward {
            self.forward().outline(first..end, most)
        } else {
            self.backward.outline(first..end, most)
        })
    }

    #[wasm_bindgen(js_name = reachOutline)]
    pub fn reach_outline(&self, first: usize, end: usize, most: usize) -> Vec<f64> {
        flatten(self.forward().reach_outline(first..end, most))
    }
}

/// Top, bottom, left and right of each range in turn, or NaN where there is none.
fn flatten(outline: Vec<Option<Range>>) -> Vec<f64> {
    let bounds = |it: Range| [it.top, it.bottom, it.left, it.right].map(|bound| bound as f64);
    outline.into_iter().flat_map(|range| range.map_or([f64::NAN; 4], bounds)).collect()
}
