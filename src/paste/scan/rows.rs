//! The fast path: rows of plain integers go straight from bytes to packed numbers.
//!
//! It takes as many whole rows as it is sure of, and leaves anything odd to the lexer. So it never
//! refuses, and a row is scanned at most twice.

use super::pair::pair;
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
        if packed.capacity() == 0 {
            // A guess that holds a long list of queries, which growing would copy several times.
            packed.reserve((self.text.len() / 3).min(MOST_NUMBERS / 2));
        }
        let mut end = self.at;
        while ahead.row(packed).is_some() {
            (rows.end, rows.count, end) = (packed.len(), rows.count + 1, ahead.at);
            ahead.separator();
            if ahead.at == end {
                break;
            }
        }
        self.at = end;
        packed.truncate(rows.end);
        (rows.count > 0).then_some(rows)
    }

    /// Finds a row, or a number in it, among rows that were scanned before.
    pub fn locate(mut self, index: usize, item: Option<usize>) -> usize {
        let mut scratch = Vec::new();
        for _ in 0..index {
            scratch.clear();
            self.at = self.any_row(&mut scratch).unwrap_or(self.at);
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
        if let Some(window) = self.text[self.at..].first_chunk()
            && let Some(([first, second], length)) = pair(window)
            && packed.len() < MOST_NUMBERS
        {
            packed.extend([2.0, first, second]);
            self.at += length;
            return Some(());
        }
        // A copy goes, so that the scanner itself can stay in registers.
        self.at = self.any_row(packed)?;
        Some(())
    }

    /// Where the row ends.
    #[inline(never)]
    fn any_row(mut self, packed: &mut Vec<f64>) -> Option<usize> {
        let closing = self.opening()?;
        let length_at = packed.len();
        packed.push(0.0);
        let (mut length, mut commas) = (0_u32, 0);
        while packed.len() < MOST_NUMBERS {
            packed.push(self.number()?);
            length += 1;
            let (has_comma, next) = self.separator();
            if next == closing {
                self.at += 1;
                packed[length_at] = length.into();
                // `[1, 2 3]` may be a typo for 23, and `(1)` is a number.
                let is_even = commas == 0 || commas == length - 1;
                return (is_even && (length > 1 || closing != b')')).then_some(self.at);
            }
            commas += u32::from(has_comma);
        }
        None
    }

    /// Steps to a row's first number, and gives the bracket that will close the row.
    fn opening(&mut self) -> Option<u8> {
        self.at += maker_length(&self.text[self.at..]);
        let closing = match self.spaces() {
            b'[' => b']',
            b'{' => b'}',
            b'(' => b')',
            _ => return None,
        };
        self.at += 1;
        self.spaces();
        Some(closing)
    }

    fn number(&mut self) -> Option<f64> {
        let (start, first) = (self.at, self.peek());
        let mut value = 0_i64;
        while let digit @ 0..10 = self.peek().wrapping_sub(b'0') {
            value = value.wrapping_mul(10).wrapping_add(digit.into());
            self.at += 1;
        }
        is_plain(first, self.at - start).then_some(value as f64)
    }

    /// Steps over white space with at most one comma in it. Says if there was one, and what is next.
    #[inline(always)]
    fn separator(&mut self) -> (bool, u8) {
        match self.spaces() {
            b',' => {
                self.at += 1;
                (true, self.spaces())
            }
            next => (false, next),
        }
    }

    /// Steps over white space, and gives the byte after it.
    #[inline(always)]
    fn spaces(&mut self) -> u8 {
        loop {
            let byte = self.peek();
            if byte > b' ' || byte == 0 || !self.crosses_lines && matches!(byte, b'\n' | b'\r') {
                return byte;
            }
            self.at += 1;
        }
    }

    #[inline(always)]
    fn peek(&self) -> u8 {
        if self.at < self.text.len() { self.text[self.at] } else { 0 }
    }
}

/// Whether so many digits need no second thought. A leading zero may come from `1,000`.
#[inline(always)]
pub fn is_plain(first: u8, length: usize) -> bool {
    length == 1 || (2..=MOST_DIGITS).contains(&length) && first != b'0'
}

fn maker_length(rest: &[u8]) -> usize {
    if let [b'[' | b'{', b'0'..=b'9', ..] = rest {
        return 0;
    }
    ROW_MAKERS.iter().find(|maker| rest.starts_with(maker)).map_or(0, |maker| maker.len())
}
