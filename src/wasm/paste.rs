//! The paste reader and writer.

use super::problem::named;
use super::{Worded, arguments, to_js};
use crate::Warning;
use crate::paste::{self, Case, Entry, Format, Refusal};
use js_sys::{Array, Float64Array, TypeError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const ENTRY_TYPES: &str = "
export type RawCase = [problem: string, packed: Float64Array, expected: bigint | undefined, warnings: Worded<Warning>[]];
export type RawEntry = [line: number, commented: boolean, outcome: RawCase | Worded<Refusal>];
";

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        to_js(&Worded::<Refusal>::from(refusal)).into()
    }
}

impl From<Case> for JsValue {
    fn from(Case { problem, arguments, expected, warnings }: Case) -> Self {
        let worded = Array::new();
        for warning in warnings {
            worded.push(&to_js(&Worded::<Warning>::from(warning)).into());
        }
        let packed = Float64Array::from(arguments.packed.as_slice());
        Array::of4(&problem.name.into(), &packed, &expected.into(), &worded).into()
    }
}

/// `text` is UTF-8. Throws a `Worded<Refusal>` when the whole text is refused.
#[wasm_bindgen(js_name = readPaste, unchecked_return_type = "RawEntry[]")]
pub fn read_paste(text: &[u8]) -> Result<Array, JsValue> {
    let entries = Array::new();
    for Entry { line, commented, case } in paste::read(text)? {
        let outcome = case.map_or_else(JsValue::from, JsValue::from);
        entries.push(&Array::of3(&line.into(), &commented.into(), &outcome));
    }
    Ok(entries)
}

/// `format` is an index into [`Format::ALL`].
#[wasm_bindgen(js_name = writePaste)]
pub fn write_paste(problem: &str, packed: Vec<f64>, format: usize) -> Result<String, JsValue> {
    let format = Format::ALL.get(format).ok_or_else(|| TypeError::new("unknown format"))?;
    let (problem, arguments) = (named(problem)?, arguments(packed));
    (problem.check)(&arguments)?;
    Ok(paste::write(problem, &arguments, *format))
}
