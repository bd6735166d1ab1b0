//! The arguments of a `solution` call, not yet checked, packed into one flat list.
//!
//! A number stands for itself. A table is its count of rows, then each row as its length and its
//! numbers: `5, [[1, 2], [3]]` is `5, 2, 2, 1, 2, 1, 3`. NaN stands where a caller gave something
//! of the wrong type. The list crosses to JavaScript and to workers as one typed array, and every
//! input, wherever it came from, is checked by reading it.

use crate::{Fault, InputError, Place};
use std::ops::RangeInclusive;

/// Unchecked arguments for any problem. [`Problem::check`](crate::Problem::check) checks them.
///
/// ```
/// use gridstep::{Arguments, robots};
///
/// let arguments = Arguments::default().table([[1, 1], [1, 3]]).table([[1, 2], [2, 1]]);
/// assert_eq!((robots::PROBLEM.check)(&arguments)?.answer(), 1);
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arguments {
    /// The numbers, in the layout above.
    pub packed: Vec<f64>,
}

impl Arguments {
    /// Appends a number.
    #[must_use]
    pub fn number(mut self, number: i64) -> Self {
        self.packed.push(number as f64);
        self
    }

    /// Appends a table.
    #[must_use]
    pub fn table(mut self, rows: impl IntoIterator<Item = impl AsRef<[i64]>>) -> Self {
        let count_at = self.packed.len();
        self.packed.push(0.0);
        for row in rows {
            let row = row.as_ref();
            self.packed[count_at] += 1.0;
            self.packed.push(row.len() as f64);
            self.packed.extend(row.iter().map(|&number| number as f64));
        }
        self
    }

    pub(crate) fn reader(&self) -> Reader<'_> {
        Reader { rest: &self.packed }
    }
}

/// Takes arguments from the front, one by one.
pub(crate) struct Reader<'a> {
    rest: &'a [f64],
}

impl Reader<'_> {
    pub fn number(&mut self, field: &'static str) -> Value {
        Value { raw: self.take(), place: Place::of(field) }
    }

    /// A table whose rows have two numbers each.
    #[inline]
    pub fn pairs<T>(
        &mut self,
        field: &'static str,
        limit: RangeInclusive<usize>,
        mut check_pair: impl FnMut(Value, Value) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        self.table(field, limit, |reader, place| {
            let Some((&[2.0, first, second], rest)) = reader.rest.split_first_chunk() else {
                let found = reader.length(place)?;
                return Err(place.refuse(Fault::RowLength { expected: 2, found }));
            };
            reader.rest = rest;
            check_pair(
                Value { raw: first, place: place.at(0) },
                Value { raw: second, place: place.at(1) },
            )
        })
    }

    /// A list of numbers, as one row of a table.
    pub fn row<T>(
        &mut self,
        place: Place,
        limit: RangeInclusive<usize>,
        mut check_value: impl FnMut(Value) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        self.list(place, limit, |reader, item| {
            check_value(Value { raw: reader.take(), place: place.at(item) })
        })
    }

    #[inline(always)]
    pub fn table<T>(
        &mut self,
        field: &'static str,
        limit: RangeInclusive<usize>,
        mut check_row: impl FnMut(&mut Self, Place) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let table = Place::of(field);
        self.list(table, limit, |reader, index| check_row(reader, table.row(index)))
    }

    #[inline(always)]
    fn list<T>(
        &mut self,
        place: Place,
        limit: RangeInclusive<usize>,
        mut check_item: impl FnMut(&mut Self, usize) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let found = self.length(place)?;
        if !limit.contains(&found) {
            return Err(place.refuse(Fault::ListLength {
                min: *limit.start(),
                max: *limit.end(),
                found,
            }));
        }
        let mut items = Vec::with_capacity(found);
        for index in 0..found {
            items.push(check_item(self, index)?);
        }
        Ok(items)
    }

    #[inline(always)]
    fn take(&mut self) -> f64 {
        self.rest.split_off_first().map_or(f64::NAN, |&raw| raw)
    }

    #[inline(always)]
    fn length(&mut self, place: Place) -> Result<usize, InputError> {
        let raw = self.take();
        if raw >= 0.0 { Ok(raw as usize) } else { Err(place.refuse(Fault::NotAList)) }
    }
}

/// One unchecked number.
pub(crate) struct Value {
    raw: f64,
    place: Place,
}

impl Value {
    #[inline(always)]
    pub fn within(self, limit: RangeInclusive<i64>) -> Result<i64, InputError> {
        let fault = Fault::OutOfRange { min: *limit.start(), max: *limit.end() };
        self.within_or(limit, |_| fault)
    }

    /// Like [`Self::within`], for a limit that has a better explanation than its two ends.
    #[inline(always)]
    pub fn within_or(
        self,
        limit: RangeInclusive<i64>,
        outside: impl FnOnce(i64) -> Fault,
    ) -> Result<i64, InputError> {
        if let Some(whole) = whole_number(self.raw)
            && *limit.start() <= whole
            && whole <= *limit.end()
        {
            return Ok(whole);
        }
        Err(self.place.refuse(if self.raw.is_nan() {
            Fault::NotANumber
        } else if self.raw.trunc() != self.raw {
            Fault::Fractional
        } else {
            outside(self.raw as i64)
        }))
    }
}

/// `raw` as an integer, if it is one from 0 up to 2^52. Every limit lies in that range.
///
/// In wasm a cast costs several branches. But from 2^52 on, consecutive doubles are consecutive
/// integers, so adding 2^52 rounds a number and leaves it in the low bits.
#[inline(always)]
fn whole_number(raw: f64) -> Option<i64> {
    const OFFSET: f64 = (1u64 << 52) as f64;
    let shifted = raw + OFFSET;
    let whole = shifted.to_bits().wrapping_sub(OFFSET.to_bits());
    (shifted - OFFSET == raw && whole < 1 << 52).then_some(whole as i64)
}
