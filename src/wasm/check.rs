//! The checker's cases, smaller candidates and models of mistakes.

use super::{arguments, to_js};
use crate::check::{Cases, Checker, Kind, Replay, Shrinker};
use js_sys::TypeError;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn checker(problem: &str) -> Result<&'static Checker, JsValue> {
    Checker::named(problem).ok_or_else(|| TypeError::new("unknown problem").into())
}

#[wasm_bindgen]
pub struct CaseStream(Cases);

#[wasm_bindgen]
impl CaseStream {
    /// `kind` is an index into [`Kind::ALL`].
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, kind: usize) -> Result<Self, JsValue> {
        let kind = Kind::ALL.get(kind).ok_or_else(|| TypeError::new("unknown kind"))?;
        Ok(Self((checker(problem)?.cases)(*kind)))
    }

    pub fn remaining(&self) -> usize {
        self.0.len()
    }

    pub fn take(&mut self) -> Option<Vec<f64>> {
        Some(self.0.next()?.packed)
    }
}

#[wasm_bindgen]
pub struct Shrinking(Shrinker);

#[wasm_bindgen]
impl Shrinking {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, packed: Vec<f64>) -> Result<Self, JsValue> {
        Ok(Self(checker(problem)?.shrinker(arguments(packed))))
    }

    pub fn propose(&mut self) -> Option<Vec<f64>> {
        Some(self.0.propose()?.packed)
    }

    pub fn accept(&mut self, packed: Vec<f64>) {
        self.0.accept(arguments(packed));
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KnownMistake {
    code: &'static str,
    shown_by: Kind,
}

#[wasm_bindgen]
pub fn mistakes(problem: &str) -> Result<Vec<Ts<KnownMistake>>, JsValue> {
    let mistakes = checker(problem)?.mistakes.iter();
    Ok(mistakes.map(|it| to_js(&KnownMistake { code: it.code, shown_by: it.shown_by })).collect())
}

/// `mistake` is an index into [`mistakes`].
#[wasm_bindgen]
pub fn replay(
    problem: &str,
    mistake: usize,
    packed: Vec<f64>,
) -> Result<Option<Ts<Replay>>, JsValue> {
    let mistake = checker(problem)?.mistakes.get(mistake);
    Ok(mistake.and_then(|it| it.model.replay(&arguments(packed))).as_ref().map(to_js))
}
