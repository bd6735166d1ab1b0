//! One number as any language writes it: `4`, `4L`, `4n`, `1_000`, `1'000`, `1e9`, `10^9`, `0xFF`.
//!
//! The value is exact. A spelling that could mean two numbers, such as the `000` of `1,000`, is
//! flawed rather than guessed at.

use super::cursor::{Cursor, is_digit, is_name_part, is_prose};
use super::token::Kind;
use crate::paste::Flaw;

/// Larger numbers are cut to this one. Every limit is far below it.
pub const HUGE: i128 = 10_i128.pow(36);

const SUFFIXES: [&str; 13] =
    ["ull", "ULL", "ll", "LL", "ul", "UL", "l", "L", "u", "U", "n", "i32", "i64"];

/// The value of the [`Kind::Number`] that starts here.
pub fn number_at(text: &[u8], at: usize) -> i128 {
    number(&mut Cursor { text, at }).unwrap_or(HUGE)
}

/// Reads on from a digit. `Err` is what stands there instead of a whole number.
pub fn number(cursor: &mut Cursor) -> Result<i128, Kind> {
    let mut value = 0;
    let outcome = if cursor.eat("0x") {
        digits(cursor, 16, &mut value);
        Ok(value)
    } else {
        decimal(cursor)
    };
    if cursor.sees(is_name_part) {
        cursor.eat_any(&SUFFIXES);
    }
    if take_multiplier(cursor) { Err(Kind::Flawed(Flaw::UnsupportedExpression)) } else { outcome }
}

fn decimal(cursor: &mut Cursor) -> Result<i128, Kind> {
    let starts_with_zero = cursor.peek() == Some('0');
    let mut value = 0;
    let length = digits(cursor, 10, &mut value);
    let decimals =
        if cursor.eat_before(&["."], is_digit) { digits(cursor, 10, &mut value) } else { 0 };
    let mut exponent = 0;
    if cursor.eat_before(&["e+", "E+", "e", "E"], is_digit) {
        digits(cursor, 10, &mut exponent);
    } else if (value, decimals) == (10, 0) && cursor.eat_before(&["^", " ^ ", "<sup>"], is_digit) {
        // Nobody means xor by this.
        value = 1;
        digits(cursor, 10, &mut exponent);
    }
    // 1.000 is a thousand in much of Europe.
    let may_be_grouped = decimals == 3 && exponent == 0 && !starts_with_zero;
    if may_be_grouped || starts_with_zero && length > 1 {
        return Err(Kind::Flawed(Flaw::AmbiguousNumber));
    }
    let scale = 10_i128.pow((exponent - decimals).abs().min(36) as u32);
    if exponent >= decimals {
        return Ok(HUGE.min(value.saturating_mul(scale)));
    }
    if value == HUGE || value % scale != 0 { Err(Kind::Fraction) } else { Ok(value / scale) }
}

/// Appends digits to `value`, and counts them.
fn digits(cursor: &mut Cursor, radix: u32, value: &mut i128) -> i128 {
    let mut count = 0;
    while let Some(digit) = cursor.peek().and_then(|it| it.to_digit(radix)) {
        cursor.next();
        *value = HUGE.min(*value * i128::from(radix) + i128::from(digit));
        count += 1;
        if !cursor.sees(is_digit) {
            cursor.eat_before(&["_", "'"], is_digit);
        }
    }
    count
}

/// Takes what would make the number another one: `5k`, `10억`, `10⁹`.
fn take_multiplier(cursor: &mut Cursor) -> bool {
    let is_myriad = |it| matches!(it, '십' | '백' | '천' | '만' | '억' | '조');
    let start = cursor.at;
    let mut spaced = *cursor;
    if spaced.eat(" ") && spaced.take_if(is_myriad).is_some() && !spaced.sees(is_prose) {
        *cursor = spaced;
    }
    cursor.skip_all(is_myriad);
    cursor.skip_all(|it| is_name_part(it) || matches!(it, '¹' | '²' | '³' | '⁰'..='⁹'));
    cursor.at > start
}
