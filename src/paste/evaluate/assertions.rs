//! What test code says that a call returns: `== 4`, `assertEquals(4, …)`, `if got != 4`.

use super::{Data, Evaluator, Stream, UNCLEAR};
use crate::paste::scan::{Bracket, Sign, Token};

/// The most tokens in the condition of an `if`.
const LONGEST_CONDITION: usize = 12;

impl Evaluator<'_> {
    /// Notes how far the condition reaches, just after its `if`.
    pub(super) fn begin_condition(&mut self, stream: &Stream) {
        let is_part =
            |it: &&Token| !it.is_group(Bracket::Curly) && !it.is(Sign::Colon) && !it.starts_line();
        let tokens = stream.rest().iter().take(LONGEST_CONDITION).take_while(is_part);
        self.condition_end = tokens.last().map_or(0, |last| last.span.end);
    }

    /// `if got != 4 { fail }` gives the answer, and `assert got != 4` does not.
    pub(super) fn compare(&mut self, operator: &Token, left: Data, right: Data) -> Option<Data> {
        let is_condition = operator.span.start < self.condition_end;
        if !(operator.is(Sign::Equal) || operator.is(Sign::NotEqual) && is_condition) {
            return None;
        }
        // `if result == 0` more often guards against that answer than tests for it.
        let is_guard = is_condition && left.number().or(right.number()) == Some(0);
        self.assert_equal(left, right, !is_guard)
    }

    /// A call passed beside a number: `assertEquals` gives its answer, and `assertLess` must not.
    pub(super) fn compare_arguments(&mut self, mut values: Vec<Data>, is_equality: bool) {
        values.retain(|it| matches!(it, Data::Number(_) | Data::Call(_)));
        if let [left, right] = values[..] {
            self.assert_equal(left, right, is_equality);
        }
    }

    /// Notes the answer, if one side is a call and the other a number, and returns that claim.
    fn assert_equal(&mut self, left: Data, right: Data, is_clear: bool) -> Option<Data> {
        let ((Data::Call(call), Data::Number(answer)) | (Data::Number(answer), Data::Call(call))) =
            (left, right)
        else {
            return None;
        };
        let asserted = &mut self.lists[call].asserted;
        let is_clear = is_clear && asserted.is_none_or(|earlier| earlier == answer);
        *asserted = Some(if is_clear { answer } else { UNCLEAR });
        Some(Data::Claim(call))
    }

    pub(super) fn deny(&mut self, data: Data) {
        if let Data::Claim(call) = data {
            self.lists[call].asserted = Some(UNCLEAR);
        }
    }
}
