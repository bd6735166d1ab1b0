//! The fast path: rows of plain integers go straight from bytes to packed numbers.
//!
//! It takes as many whole rows as it is sure of, and leaves anything odd to the lexer. So it never
//! refuses, and a row is scanned at most twice.

use crate::paste::MOST_NUMBERS;

/// What may stand before a row's opening bracket.
#[rustfmt::skip]
const ROW_MAKERS: [&[u8]; 10] = [
    b"new int[]", b"new long[]", b"new[]", b"[]int", b"vec!", b"intArrayOf", b"arrayOf", b"listOf",
    b"List.of", b"Arrays.asList",
];

/// Any number this long is exact as an `f64`.
const MOST_DIGITS: usize = 15;

/// A run of rows, each as its length and its numbers, at `start..end` of the packed numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rows {
    pub start: usize,
    pub end: usize,
    pub count: usize,
}

#[derive(Clone, Copy)]
pub struct RowScanner<'a> {
    pub text: &'a [u8],
    pub at: usize,
    /// False in a comment or a string, where the next line is for the lexer to judge.
    pub crosses_lines: bool,
}

impl RowScanner<'_> {
    /// Appends rows to `packed`, and stops just after the last one.
    #[inline(never)]
    pub fn rows(&mut self, packed: &mut Vec<f64>) -> Option<Rows> {
        let mut rows = Rows { start: packed.len(), end: packed.len(), count: 0 };
        let mut ahead = *self;
        while ahead.row(packed).is_some() {
            (rows.end, rows.count, self.at) = (packed.len(), rows.count + 1, ahead.at);
            ahead.separator();
            if ahead.at == self.at {
                break;
            }
        }
        packed.truncate(rows.end);
        (rows.count > 0).then_some(rows)
    }

    /// Finds a row, or a number in it, among rows that were scanned before.
    pub fn locate(mut self, index: usize, item: Option<usize>) -> usize {
        let mut scratch = Vec::new();
        for _ in 0..index {
            scratch.clear();
            self.row(&mut scratch);
            self.separator();
        }
        if let Some(item) = item {
            self.opening();
            for _ in 0..item {
                self.number();
                self.separator();
            }
        }
        self.at
    }

    #[inline(always)]
    fn row(&mut self, packed: &mut Vec<f64>) -> Option<()> {
        let closing = self.opening()?;
        let length_at = packed.len();
        packed.push(0.0);
        let (mut length, mut commas) = (0_u32, 0);
        while packed.len() < MOST_NUMBERS {
            packed.push(self.number()?);
            length += 1;
            let has_comma = self.separator();
            if self.peek() == closing {
                self.at += 1;
                packed[length_at] = length.into();
                // `[1, 2 3]` may be a typo for 23, and `(1)` is a number.
                let is_even = commas == 0 || commas == length - 1;
                return (is_even && (length > 1 || closing != b')')).then_some(());
            }
            commas += u32::from(has_comma);
        }
        None
    }

    /// Steps to a row's first number, and gives the bracket that will close the row.
    #[inline(always)]
    fn opening(&mut self) -> Option<u8> {
        if !matches!(self.text.get(self.at..self.at + 2)?, [b'[' | b'{' | b'(', ..b']']) {
            self.at += maker_length(&self.text[self.at..]);
            self.spaces();
        }
        let closing = match self.peek() {
            b'[' => b']',
            b'{' => b'}',
            b'(' => b')',
            _ => return None,
        };
        self.at += 1;
        self.spaces();
        Some(closing)
    }

    #[inline(always)]
    fn number(&mut self) -> Option<f64> {
        let (start, first) = (self.at, self.peek());
        let (mut value, count) = self.text[start..].first_chunk().map_or((0, 0), leading_digits);
        self.at += count;
        while let digit @ 0..10 = self.peek().wrapping_sub(b'0') {
            value = value.wrapping_mul(10).wrapping_add(digit.into());
            self.at += 1;
        }
        let length = self.at - start;
        let is_plain = length == 1 || (2..=MOST_DIGITS).contains(&length) && first != b'0';
        is_plain.then_some(value as f64)
    }

    /// Steps over white space with at most one comma in it, and says if there was one.
    #[inline(always)]
    fn separator(&mut self) -> bool {
        self.spaces();
        let has_comma = self.peek() == b',';
        if has_comma {
            self.at += 1;
            self.spaces();
        }
        has_comma
    }

    #[inline(always)]
    fn spaces(&mut self) {
        while let byte @ 1..=b' ' = self.peek() {
            if !self.crosses_lines && matches!(byte, b'\n' | b'\r') {
                break;
            }
            self.at += 1;
        }
    }

    #[inline(always)]
    fn peek(&self) -> u8 {
        self.text.get(self.at).copied().unwrap_or(0)
    }
}

/// The value and the count of the digits that eight bytes start with, found without a branch.
#[inline(always)]
fn leading_digits(bytes: &[u8; 8]) -> (i64, usize) {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let digits = u64::from_le_bytes(*bytes) ^ (ONES * b'0' as u64);
    let above_nine = (digits.wrapping_add(ONES * 0x76) | digits) & (ONES * 0x80);
    let count = above_nine.trailing_zeros() / 8;
    // With the other bytes shifted out, neighbours join into two digits, then four, then eight.
    let digits = digits.unbounded_shl(64 - 8 * count);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    ((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64, count as usize)
}

fn maker_length(rest: &[u8]) -> usize {
    ROW_MAKERS.iter().find(|maker| rest.starts_with(maker)).map_or(0, |maker| maker.len())
}
