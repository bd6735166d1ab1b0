//! The commonest row, `[2, 1]`, read at full speed.
//!
//! The row is read from a window that a `u8` cannot index past, so no byte needs a bounds check,
//! and digits are read eight at a time. This takes a third off the time for 200,000 queries.

use super::rows::is_plain;

/// Every `u8` index, and eight bytes from the last of them.
pub const WINDOW: usize = 256 + 8;

/// The two numbers of a row at the start of `bytes`, and the row's length in bytes.
#[inline(always)]
pub fn pair(bytes: &[u8; WINDOW]) -> Option<([f64; 2], usize)> {
    let closing = match bytes[0] {
        b'[' => b']',
        b'{' => b'}',
        b'(' => b')',
        _ => return None,
    };
    let mut window = Window { bytes, at: 1 };
    window.eat(b' ');
    let first = window.number()?;
    window.eat(b',').then_some(())?;
    window.eat(b' ');
    let second = window.number()?;
    let is_closed = window.eat(closing) || window.eat(b' ') && window.eat(closing);
    is_closed.then_some(([first, second], window.at.into()))
}

struct Window<'a> {
    bytes: &'a [u8; WINDOW],
    at: u8,
}

impl Window<'_> {
    #[inline(always)]
    fn byte(&self, ahead: usize) -> u8 {
        self.bytes[usize::from(self.at) + ahead]
    }

    #[inline(always)]
    fn eat(&mut self, byte: u8) -> bool {
        if self.byte(0) != byte {
            return false;
        }
        self.at += 1;
        true
    }

    #[inline(always)]
    fn number(&mut self) -> Option<f64> {
        let (start, first) = (self.at, self.byte(0));
        if first.is_ascii_digit() && !self.byte(1).is_ascii_digit() {
            self.at += 1;
            return Some((first - b'0').into());
        }
        let (mut value, count) = leading_digits(self.bytes[start.into()..].first_chunk()?);
        self.at += count;
        while self.byte(0).is_ascii_digit() && self.at - start < 16 {
            value = value * 10 + i64::from(self.byte(0) - b'0');
            self.at += 1;
        }
        is_plain(first, (self.at - start).into()).then_some(value as f64)
    }
}

/// The value and the count of the digits that eight bytes start with, found without a branch.
#[inline(always)]
fn leading_digits(bytes: &[u8; 8]) -> (i64, u8) {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let digits = u64::from_le_bytes(*bytes) ^ (ONES * b'0' as u64);
    let above_nine = (digits.wrapping_add(ONES * 0x76) | digits) & (ONES * 0x80);
    let count = above_nine.trailing_zeros() / 8;
    // With the other bytes shifted out, neighbours join into two digits, then four, then eight.
    let digits = digits.unbounded_shl(64 - 8 * count);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    ((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64, count as u8)
}
