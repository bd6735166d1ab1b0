//! The known mistakes, each as the rules that it changes.

use super::model::{CROSSED, EmptyTest, OFF_GRID, PastWall, RIGHT, Rules, When};
use crate::check::{Clues, Comparison, Mine, Mistake, Slip};

const NEVER: EmptyTest = |_, _| false;
const ONE_TOO_FAR: EmptyTest = |span, side| span.low > side || span.high < 0;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::small("empty-test-first", &Rules { tests_empty: When::BeforeEachQuery, ..RIGHT }),
    Mistake::small("empty-test-never", &Rules { is_empty: [NEVER, NEVER], ..RIGHT }),
    Mistake::small("empty-test-never", &Rules { is_empty: [NEVER, OFF_GRID], ..RIGHT }),
    Mistake::small("empty-test-never", &Rules { is_empty: [OFF_GRID, NEVER], ..RIGHT }),
    Mistake::small("empty-test-last", &Rules { tests_empty: When::AfterTheLoop, ..RIGHT }),
    Mistake::small("empty-test-off-by-one", &Rules { is_empty: [ONE_TOO_FAR; 2], ..RIGHT }),
    Mistake::small("move-skipped", &Rules { front_edge: PastWall::DoesNotMove, ..RIGHT }),
    Mistake::small(
        "move-skipped",
        &Rules { front_edge: PastWall::DoesNotMove, back_edge: PastWall::DoesNotMove, ..RIGHT },
    ),
    Mistake::small("clamped-back", &Rules { back_edge: PastWall::Stops, ..RIGHT }),
    Mistake::small("order-not-reversed", &Rules { undoes_last_first: false, ..RIGHT }),
    Mistake::small("wall-edge-moved", &Rules { keeps_wall_edge: false, ..RIGHT }),
    Mistake::small(
        "target-swapped",
        &Rules { swaps_target: true, is_empty: [CROSSED; 2], ..RIGHT },
    ),
    Mistake::small("target-swapped", &Rules { swaps_target: true, ..RIGHT }),
    Mistake::extreme("double-product", &Rules { product: in_doubles, ..RIGHT }),
    Mistake::extreme("int-product", &Rules { product: in_32_bits, ..RIGHT }),
    Mistake::extreme("int-product", &Rules { product: in_doubles_then_32_bits, ..RIGHT }),
];

fn in_doubles(height: i64, width: i64) -> i128 {
    (height as f64 * width as f64) as i128
}

fn in_32_bits(height: i64, width: i64) -> i128 {
    (height.wrapping_mul(width) as i32).into()
}

/// JavaScript's `height * width | 0`.
fn in_doubles_then_32_bits(height: i64, width: i64) -> i128 {
    (in_doubles(height, width) as i32).into()
}

/// The mistakes that take too many forms for a model, and show in the solution's own variables.
pub(super) fn seen_in_variables(comparison: &Comparison, clues: &Clues) -> Option<&'static str> {
    const FEWEST_OBLONG_FAILURES: usize = 30;
    let Mine::Ball { offsets, .. } = comparison.mine else { return None };
    let slip = &comparison.departure.as_ref()?.slip;
    let is_oblong = |packed: &Vec<f64>| packed.first() != packed.get(1);
    if clues.failing.len() >= FEWEST_OBLONG_FAILURES && clues.failing.iter().all(is_oblong) {
        return Some("sides-swapped");
    }
    if clues.is_off_by_one {
        return (offsets[0] != offsets[1]).then_some("half-open-off-by-one");
    }
    let Slip::WentOn { names, values } = slip else { return None };
    let tests = clues.zero_tests.join(";").replace([' ', '='], "");
    // The low edge leaves by growing too large, and the high edge by growing too small.
    let [low, high] = names;
    let (outside, inside, [sign, mirrored]) =
        if values[1] < offsets[1] { (high, low, ['<', '>']) } else { (low, high, ['>', '<']) };
    let is_tested = |name: &String| {
        tests.contains(&format!("{name}{sign}")) || tests.contains(&format!("{mirrored}{name}"))
    };
    (is_tested(inside) && !is_tested(outside)).then_some("empty-test-wrong-edges")
}
