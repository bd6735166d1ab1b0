//! The fast path: rows of plain integers go straight from bytes to packed numbers.
//!
//! It takes as many whole rows as it is sure of, and leaves anything odd to the lexer. So it never
//! refuses, and a row is scanned at most twice.

use super::cursor::{Cursor, pattern};
use super::patterns::ROW_MAKER;
use crate::paste::MOST_NUMBERS;

/// Any number this long is exact as an `f64`.
const MOST_DIGITS: usize = 15;

/// A run of rows, each as its length and its numbers, at `start..end` of the packed numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rows {
    pub start: usize,
    pub end: usize,
    pub count: usize,
}

/// Appends rows to `packed`, and stops just after the last one. In a comment or a string the next
/// line is for the lexer to judge.
#[inline(never)]
pub fn take_rows(cursor: &mut Cursor, crosses_lines: bool, packed: &mut Vec<f64>) -> Option<Rows> {
    let mut rows = Rows { start: packed.len(), end: packed.len(), count: 0 };
    let mut scanner = Scanner { rest: cursor.rest(), crosses_lines };
    if packed.capacity() == 0 {
        // A guess that holds a long list of queries, which growing would copy several times.
        packed.reserve((cursor.text.len() / 3).min(MOST_NUMBERS / 2));
    }
    let mut left = scanner.rest.len();
    while let Some(rest) = query(scanner.rest, packed).or_else(|| scanner.row(packed)) {
        scanner.rest = rest;
        (rows.end, rows.count, left) = (packed.len(), rows.count + 1, scanner.rest.len());
        if !scanner.separator() && scanner.rest.len() == left {
            break;
        }
    }
    cursor.at = cursor.text.len() - left;
    packed.truncate(rows.end);
    (rows.count > 0).then_some(rows)
}

/// Finds a row, or a number in it, among rows that were taken before.
pub fn locate_row(mut cursor: Cursor, index: usize, item: Option<usize>) -> usize {
    (0..index).for_each(|_| _ = cursor.eat(pattern!(br"\D+[\d\s,]+[\])}][\s,]*")));
    (0..item.map_or(0, |it| it + 1)).for_each(|_| _ = cursor.eat(pattern!(br"\d*\D+")));
    cursor.at
}

/// The commonest row, `[2, 1]`, at twice the speed of any other. Gives what follows it.
#[inline(always)]
fn query<'a>(text: &'a [u8], packed: &mut Vec<f64>) -> Option<&'a [u8]> {
    let [opening @ (b'[' | b'{'), command @ b'0'..=b'9', b',', rest @ ..] = text else {
        return None;
    };
    let (distance, rest) = number(if let [b' ', rest @ ..] = rest { rest } else { rest })?;
    let (closing, rest) = rest.split_first()?;
    (matches!([opening, closing], [b'[', b']'] | [b'{', b'}']) && packed.len() < MOST_NUMBERS)
        .then_some(())?;
    packed.extend([2.0, (command - b'0').into(), distance]);
    Some(rest)
}

/// Digits that need no second thought, and what follows them. A leading zero may come from `1,000`.
#[inline(always)]
fn number(text: &[u8]) -> Option<(f64, &[u8])> {
    let (mut value, mut count) = text.first_chunk().map_or((0, 0), leading_digits);
    while let Some(digit @ b'0'..=b'9') = text.get(count) {
        (value, count) = (value.wrapping_mul(10).wrapping_add((digit - b'0').into()), count + 1);
    }
    let is_plain = count == 1 || matches!(count, 2..=MOST_DIGITS) && text[0] != b'0';
    is_plain.then_some((value as f64, &text[count..]))
}

/// The value and the count of the digits that eight bytes start with, found without a branch.
#[inline(always)]
fn leading_digits(bytes: &[u8; 8]) -> (i64, usize) {
    let digits = u64::from_le_bytes(*bytes) ^ 0x3030_3030_3030_3030;
    let above_nine = (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
    let count = above_nine.trailing_zeros() / 8;
    // With the other bytes shifted out, neighbours join into two digits, then four, then eight.
    let digits = digits.unbounded_shl(64 - 8 * count);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    ((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64, count as usize)
}

#[derive(Clone, Copy)]
struct Scanner<'a> {
    rest: &'a [u8],
    crosses_lines: bool,
}

impl<'a> Scanner<'a> {
    /// Any row. It takes a copy, so that the scanner itself can stay in registers.
    #[inline(never)]
    fn row(mut self, packed: &mut Vec<f64>) -> Option<&'a [u8]> {
        let mut maker = Cursor { text: self.rest, at: 0 };
        maker.eat(ROW_MAKER);
        self.rest = maker.rest();
        let closing = match self.rest.split_off_first()? {
            b'[' => b']',
            b'{' => b'}',
            b'(' => b')',
            _ => return None,
        };
        self.spaces();
        let (length_at, mut length, mut commas) = (packed.len(), 0_u32, 0);
        packed.push(0.0);
        while packed.len() < MOST_NUMBERS {
            let (number, rest) = number(self.rest)?;
            packed.push(number);
            (self.rest, length) = (rest, length + 1);
            let has_comma = self.separator();
            if self.eat(closing) {
                packed[length_at] = length.into();
                // `[1, 2 3]` may be a typo for 23, and `(1)` is a number.
                let is_even = commas == 0 || commas == length - 1;
                return (is_even && (length > 1 || closing != b')')).then_some(self.rest);
            }
            commas += u32::from(has_comma);
        }
        None
    }

    /// Steps over white space with at most one comma in it, and says if there was one.
    #[inline(always)]
    fn separator(&mut self) -> bool {
        self.spaces();
        let has_comma = self.eat(b',');
        self.spaces();
        has_comma
    }

    #[inline(always)]
    fn spaces(&mut self) {
        while let [byte @ 0..=b' ', rest @ ..] = self.rest
            && (matches!(byte, b' ' | b'\t') || self.crosses_lines && byte.is_ascii_whitespace())
        {
            self.rest = rest;
        }
    }

    #[inline(always)]
    fn eat(&mut self, byte: u8) -> bool {
        self.rest.first() == Some(&byte) && self.rest.split_off_first().is_some()
    }
}
