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
    Mistake::extreme(
        "double-product",
        &Rules { product: |a, b| (a as f64 * b as f64) as i128, ..RIGHT },
    ),
    Mistake::extreme(
        "int-product",
        &Rules { product: |a, b| (a.wrapping_mul(b) as i32).into(), ..RIGHT },
    ),
];
