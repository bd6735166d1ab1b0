//! What test code says that a call returns: `== 4`, `assertEquals(4, …)`, `if got != 4`.

use super::*;

/// The most tokens in the condition of an `if`.
const LONGEST_CONDITION: usize = 12;

impl Evaluator<'_> {
    /// Notes how far the condition reaches, just after its `if`.
    pub fn begin_condition(&mut self, stream: &Stream) {
        let is_part = |it: &&Token| !it.is_group(Curly) && !it.is(Colon) && !it.starts_line();
        let tokens = stream.rest().iter().take(LONGEST_CONDITION).take_while(is_part);
        self.condition_end = tokens.last().map_or(0, |last| last.span.end);
    }

    /// `if got != 4 { fail }` gives the answer, and `assert got != 4` does not.
    pub fn compare(&mut self, sign: Sign, operands: [Data; 2], span: Span) -> Option<Data> {
        let is_condition = span.start < self.condition_end;
        // `if result == 0` more often guards against that answer than tests for it.
        let is_guard = is_condition && operands.iter().any(|it| it.number() == Some(0));
        let is_equality = sign == Equal || sign == NotEqual && is_condition;
        is_equality.then(|| self.assert(&operands, span, !is_guard))?
    }

    /// Notes the answer, if a call stands beside a number, and returns that claim. `assertEquals`
    /// is clear about it, and `assertLess` is not.
    pub fn assert(&mut self, values: &[Data], span: Span, is_clear: bool) -> Option<Data> {
        let values = Vec::from_iter(values.iter().filter(|it| matches!(it, Number(_) | Call(_))));
        let ([&Call(id), &Number(answer)] | [&Number(answer), &Call(id)]) = values[..] else {
            return None;
        };
        let call = &mut self.lists[id];
        let is_clear = is_clear && call.asserted.is_none_or(|earlier| earlier == answer);
        (call.asserted, call.assertion) = (Some(if is_clear { answer } else { UNCLEAR }), span);
        Some(Claim(id))
    }

    pub fn deny(&mut self, data: Data) {
        if let Claim(call) = data {
            self.lists[call].asserted = Some(UNCLEAR);
        }
    }
}
