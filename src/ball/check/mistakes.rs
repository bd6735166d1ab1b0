//! The known mistakes, each as the rules that it changes.

use super::model::{CROSSED, EmptyTest, OFF_GRID, PastWall, RIGHT, Rules, When};
use crate::check::Mistake;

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
