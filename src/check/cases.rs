//! The kinds of cases, and the two ways to make them: all of them, or seeded at random.

use crate::Arguments;
use fastrand::Rng;

/// A family of cases. They take turns, so that a slow solution meets them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Kind {
    /// Every input up to some size, smallest first.
    Tiny,
    /// Random, and crowded enough that something happens in each.
    Small,
    /// Random, and growing.
    Medium,
    /// Short inputs that reach one of the judge's limits. The first five cover every theme.
    Extreme,
    /// The longest inputs that the judge allows.
    Largest,
}

impl Kind {
    /// In the order to try them.
    pub const ALL: [Self; 5] =
        [Self::Tiny, Self::Small, Self::Medium, Self::Extreme, Self::Largest];
}

/// A known number of cases.
pub type Cases = Box<dyn ExactSizeIterator<Item = Arguments>>;

/// `count` cases, each drawn from its index and a generator seeded with that index.
pub(crate) fn seeded(count: u32, draw: fn(i64, &mut Rng) -> Arguments) -> Cases {
    Box::new((0..count).map(move |index| draw(index.into(), &mut Rng::with_seed(index.into()))))
}

/// Every list of `length` items from `items`, repeats allowed.
pub(crate) fn lists<T: Clone>(items: &[T], length: u32) -> impl Iterator<Item = Vec<T>> {
    let base = items.len();
    (0..base.pow(length)).map(move |number| {
        (0..length).rev().map(|place| items[number / base.pow(place) % base].clone()).collect()
    })
}

/// One of `items`. Drawn as 64 bits, because a `usize` would differ between wasm and native.
pub(crate) fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.i64(0..items.len() as i64) as usize]
}
