//! Reads the inputs in whatever text people paste, and writes an input as text.
//!
//! There is one method for every language and layout, and it knows of a problem only its
//! parameters. Each step has a module:
//!
//! 1. `plain` undoes what editors and blogs do to characters.
//! 2. `scan` makes a tree of tokens, and packs tables of plain numbers as it meets them.
//! 3. `evaluate` follows variables and arithmetic, and leaves lists of labelled values.
//! 4. `bind` matches those to parameters: by call, then by name, then by order and shape.
//! 5. `answers` finds the answer that the text gives for each case.
//! 6. `validate` has the problem judge the values, and traces a refusal back to the text.

mod answers;
mod bind;
mod evaluate;
mod plain;
mod position;
mod refusal;
mod scan;
mod validate;
mod write;

pub use refusal::{Cause, Flaw, Refusal};
pub use write::{Format, write};

use crate::{Arguments, Problem, Warning};
use {position::Positions, refusal::Snag, scan::HUGE, validate::Validator};

/// The largest text, in bytes of UTF-8.
pub const MOST_BYTES: usize = 64 << 20;
const MOST_NESTING: usize = 32;
/// These three bound memory. Rows of plain numbers take no tokens, nor do long runs of words.
const MOST_TOKENS: usize = 1_500_000;
const MOST_NUMBERS: usize = 1 << 24;
const MOST_CASES: usize = 100_000;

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
    /// Our answer, where it was cheap, which spares the caller a second check of the values.
    pub answer: Option<u128>,
    /// The answer that the text gives, where it clearly gives one. It may be wrong.
    pub expected: Option<u128>,
    /// The judge's rules that the input breaks.
    pub warnings: Vec<Warning>,
}

/// Every case of a UTF-8 text in order, broken ones included. There is at least one.
///
/// ```
/// let entries = gridstep::paste::read(b"print(solution(2, 2, 0, 0, [[2, 1], [0, 1]]))  # 4")?;
/// let case = entries[0].case.as_ref().unwrap();
/// assert_eq!((case.problem.name, case.expected), ("ball", Some(4)));
///
/// let entries = gridstep::paste::read(b"points = [[1, 1]]\nroutes = [[0]]")?;
/// let refusal = entries[0].case.as_ref().unwrap_err();
/// assert_eq!(refusal.to_string(), "routes[0][0] is 0, but points count from 1 (line 2, column 12)");
/// # Ok::<(), gridstep::paste::Refusal>(())
/// ```
pub fn read(text: &[u8]) -> Result<Vec<Entry>, Refusal> {
    if text.len() > MOST_BYTES {
        return Err(Positions::new(text).refusal(Flaw::TooLarge.at(0)));
    }
    let (text, mut positions) = plain::plain(text);
    entries(&text, &mut positions).map_err(|snag| positions.refusal(snag))
}

fn entries(text: &[u8], positions: &mut Positions) -> Result<Vec<Entry>, Snag> {
    let mut tree = scan::parse(text)?;
    let (lists, doubts) = evaluate::evaluate(text, &mut tree);
    let mut findings = bind::bind(text, &lists, doubts, &mut tree)?;
    answers::state(text, &mut findings, &tree.remarks, positions);
    let mut validator = Validator { text, lists: &lists, rows: &tree.packed, room: MOST_NUMBERS };
    let entry = |finding: bind::Finding| {
        let expected = finding.stated.filter(|it| (0..HUGE).contains(it)).map(|it| it as u128);
        let case = finding.binding.and_then(|binding| validator.validate(&binding, expected));
        let case = case.map_err(|snag| positions.refusal(snag));
        let (line, _) = positions.line_column(finding.span.start);
        Entry { line, commented: finding.list.commented, case }
    };
    Ok(findings.into_iter().map(entry).collect())
}
