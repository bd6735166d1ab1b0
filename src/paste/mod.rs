//! Reads the inputs in a text, and writes an input as text.

mod position;
mod refusal;
mod write;

pub use refusal::{Cause, Flaw, Refusal};
pub use write::{Format, write};

use crate::{Arguments, PROBLEMS, Problem, Shape, Warning};
use position::Positions;
use refusal::Snag;

/// The largest text, in bytes of UTF-8.
pub const MOST_BYTES: usize = 64 << 20;

/// One case of a text, good or broken.
#[derive(Debug)]
pub struct Entry {
    /// Where it starts, from 1.
    pub line: u32,
    /// Whether it stands in a comment.
    pub commented: bool,
    /// The case, or why it is refused.
    pub case: Result<Case, Refusal>,
}

/// An input that its problem accepts.
#[derive(Debug)]
pub struct Case {
    /// The problem whose parameters the values fit.
    pub problem: &'static Problem,
    /// The values.
    pub arguments: Arguments,
    /// The answer that the text gives, where it clearly gives one. It may be wrong.
    pub expected: Option<u128>,
    /// The judge's rules that the input breaks.
    pub warnings: Vec<Warning>,
}

/// Reads one case whose arguments stand in order.
pub fn read(text: &[u8]) -> Result<Vec<Entry>, Refusal> {
    let mut positions = Positions::new(text);
    let (mut packed, mut shapes, mut open) = (Vec::new(), Vec::new(), Vec::<usize>::new());
    let mut at = 0;
    while let Some(&byte) = text.get(at) {
        let digits = text[at..].iter().take_while(|byte| byte.is_ascii_digit());
        let length = digits.clone().count();
        if length > 0 || byte == b'[' {
            match open.last() {
                Some(&list) => packed[list] += 1.0,
                None => shapes.push(if length > 0 { Shape::Number } else { Shape::Table }),
            }
            open.extend((length == 0).then_some(packed.len()));
            packed.push(digits.fold(0.0, |sum, digit| sum * 10.0 + f64::from(digit - b'0')));
        } else if byte == b']' && open.pop().is_none() {
            return Err(positions.refusal(Flaw::UnopenedBracket.at(at)));
        }
        at += length.max(1);
    }
    let fits = |it: &&Problem| it.parameters.iter().zip(&shapes).all(|(a, b)| a.shape == *b);
    let problem = PROBLEMS.into_iter().find(fits).filter(|_| !shapes.is_empty());
    let problem = problem.ok_or_else(|| positions.refusal(Flaw::NoCase.at(0)))?;
    let arguments = Arguments { packed };
    let case = (problem.check)(&arguments)
        .map(|input| Case { problem, arguments, expected: None, warnings: input.warnings() })
        .map_err(|error| positions.refusal(Snag { at: 0, cause: Cause::Value(error) }));
    Ok(vec![Entry { line: 1, commented: false, case }])
}
