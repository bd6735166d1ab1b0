//! Squeezing a run of steps into the few hundred columns of a timeline picture.

use std::ops::Range;

/// Splits `steps` into at most `most` adjacent, non-empty parts of nearly equal length.
pub(crate) fn buckets(steps: Range<usize>, most: usize) -> impl Iterator<Item = Range<usize>> {
    let count = most.min(steps.len());
    // In 64 bits, because the product can pass the 32-bit `usize` of wasm.
    let edge = move |index: usize| {
        steps.start + (steps.len() as u64 * index as u64 / count as u64) as usize
    };
    (0..count).map(move |index| edge(index)..edge(index + 1))
}
