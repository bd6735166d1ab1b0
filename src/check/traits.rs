//! What the inputs that a solution fails have in common.

use super::Checker;
use crate::Arguments;

/// Fewer failures than this share all sorts of things by chance.
const FEWEST_FAILURES: usize = 5;

/// Numbers that describe a case, always the same ones in the same order. 0 means "none" or "no".
pub(crate) type Measures = Vec<(&'static str, i64)>;

/// A measure, and the least that any failing input has of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Trait {
    /// The name by which the page finds its words.
    pub code: &'static str,
    /// At least 1.
    pub least: i64,
}

impl Checker {
    /// The trait of every failing input that most sets them apart from the passing ones.
    pub fn shared_trait(&self, failing: &[Arguments], passing: &[Arguments]) -> Option<Trait> {
        let measure = |cases: &[Arguments]| -> Vec<Measures> {
            cases.iter().filter_map(self.measures).collect()
        };
        let (failing, passing) = (measure(failing), measure(passing));
        let first = failing.first().filter(|_| failing.len() >= FEWEST_FAILURES)?;
        let candidates = first.iter().enumerate().filter_map(|(index, &(code, _))| {
            let least = failing.iter().map(|it| it[index].1).min()?;
            let lacking = passing.iter().filter(|it| it[index].1 < least).count();
            (lacking > passing.len() / 4).then_some((lacking, Trait { code, least }))
        });
        candidates.rev().max_by_key(|&(lacking, _)| lacking).map(|(_, shared)| shared)
    }
}
