//! What can be done with any problem, given its name.

use super::{Worded, arguments, to_js};
use crate::paste::{self, Format};
use crate::{Input, Parameter, Problem, Size, Warning};
use js_sys::TypeError;
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn named(name: &str) -> Result<&'static Problem, JsValue> {
    Problem::named(name).ok_or_else(|| TypeError::new("unknown problem").into())
}

#[wasm_bindgen]
pub fn parameters(problem: &str) -> Result<Vec<Ts<Parameter>>, JsValue> {
    Ok(named(problem)?.parameters.iter().map(to_js).collect())
}

#[wasm_bindgen]
pub fn answer(problem: &str, packed: Vec<f64>) -> Result<u128, JsValue> {
    Ok((named(problem)?.check)(&arguments(packed))?.answer())
}

pub(super) fn warnings(input: &impl Input) -> Vec<JsValue> {
    input.warnings().into_iter().map(|it| to_js(&Worded::<Warning>::from(it)).into()).collect()
}

/// `size` is an index into [`Size::ALL`].
#[wasm_bindgen]
pub fn random(problem: &str, size: usize, seed: u32) -> Result<Vec<f64>, JsValue> {
    let size = Size::ALL.get(size).ok_or_else(|| TypeError::new("unknown size"))?;
    Ok((named(problem)?.random)(*size, seed.into()).packed)
}

/// `format` is an index into [`Format::ALL`].
#[wasm_bindgen(js_name = writePaste)]
pub fn write_paste(problem: &str, packed: Vec<f64>, format: usize) -> Result<String, JsValue> {
    let format = Format::ALL.get(format).ok_or_else(|| TypeError::new("unknown format"))?;
    let (problem, arguments) = (named(problem)?, arguments(packed));
    (problem.check)(&arguments)?;
    Ok(paste::write(problem, &arguments, *format))
}
