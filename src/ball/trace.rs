//! Any step of a long run at once, from a state saved every few steps.

use super::Range;
use crate::timeline::buckets;

/// A state is never more than this many steps from a saved one.
const STRIDE: usize = 32;

/// A state that each step turns into the next.
pub(super) trait Process {
    type State: Copy;

    /// The state at `step + 1`, from the one at `step`.
    fn advance(&self, state: Self::State, step: usize) -> Self::State;

    /// Whether a step between these two states is worth jumping to.
    fn is_resized(&self, before: Self::State, after: Self::State) -> bool;
}

#[derive(Clone, Debug)]
pub(super) struct Trace<P: Process> {
    pub process: P,
    pub last_step: usize,
    saved: Vec<P::State>,
    resizes: Vec<u32>,
}

impl<P: Process> Trace<P> {
    /// Runs `process` for `steps` steps, or until a state `is_final`.
    pub fn record(
        process: P,
        first: P::State,
        steps: usize,
        is_final: impl Fn(&P::State) -> bool,
    ) -> Self {
        let mut trace = Self { process, last_step: 0, saved: vec![first], resizes: Vec::new() };
        let mut state = first;
        while trace.last_step < steps && !is_final(&state) {
            let next = trace.process.advance(state, trace.last_step);
            trace.last_step += 1;
            if trace.process.is_resized(state, next) {
                trace.resizes.push(trace.last_step as u32);
            }
            if trace.last_step.is_multiple_of(STRIDE) {
                trace.saved.push(next);
            }
            state = next;
        }
        trace
    }

    pub fn state(&self, step: usize) -> Option<P::State> {
        (step <= self.last_step).then(|| {
            let since_saved = step - step % STRIDE..step;
            since_saved
                .fold(self.saved[step / STRIDE], |state, step| self.process.advance(state, step))
        })
    }

    pub fn resize_after(&self, step: usize) -> Option<usize> {
        let index = self.resizes.partition_point(|&resize| resize as usize <= step);
        self.resizes.get(index).map(|&resize| resize as usize)
    }

    pub fn resize_before(&self, step: usize) -> Option<usize> {
        let count = self.resizes.partition_point(|&resize| (resize as usize) < step);
        self.resizes[..count].last().map(|&resize| resize as usize)
    }

    /// For each of at most `most` parts of `steps`, the hull of the ranges that it goes through.
    pub fn outline(
        &self,
        steps: std::ops::Range<usize>,
        most: usize,
        range_of: impl Fn(P::State) -> Option<Range>,
    ) -> Vec<Option<Range>> {
        let Some(mut state) = self.state(steps.start) else { return Vec::new() };
        let mut visit = |step| {
            let range = range_of(state);
            if step < self.last_step {
                state = self.process.advance(state, step);
            }
            range
        };
        buckets(steps.start..steps.end.min(self.last_step + 1), most)
            .map(|bucket| bucket.filter_map(&mut visit).reduce(Range::hull))
            .collect()
    }
}
