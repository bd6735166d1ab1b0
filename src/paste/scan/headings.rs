//! The numbers of headings, such as "예제 1" or "Output 2", which are neither values nor answers.

use super::cursor::{Cursor, is_digit};

#[derive(Default)]
pub struct Headings {
    /// The number of the latest case's heading.
    latest: Option<u32>,
}

impl Headings {
    /// Takes the number in "Example 1" or "입출력 예 #2", but not the first value in "반례 2, 2, 0".
    pub fn take_case_number(&mut self, cursor: &mut Cursor) {
        let mut ahead = cursor.past_spaces();
        let has_hash = ahead.eat("#");
        if let Some(number) = take_number(&mut ahead)
            && (has_hash || !ahead.past_spaces().sees(|it| is_digit(it) || it == ','))
        {
            (*cursor, self.latest) = (ahead, Some(number));
        }
    }

    /// Takes the number in "정답 1" where it only says whose answer follows: in a Markdown heading,
    /// or above a line with the answer itself.
    pub fn take_answer_number(&self, cursor: &mut Cursor, is_markdown_heading: bool) {
        let mut ahead = *cursor;
        let Some(number) = take_last_number(&mut ahead) else { return };
        let mut below = ahead;
        below.skip_all(|it| it == ' ' || it == '\n');
        let heads_answer = take_last_number(&mut below).is_some_and(|next| match self.latest {
            Some(latest) => number == latest,
            // A 2 may be the number of the second case.
            None => number == 1 && next != 2,
        });
        if heads_answer || is_markdown_heading && number == self.latest.unwrap_or(1) {
            *cursor = ahead;
        }
    }
}

/// A number that ends its line.
fn take_last_number(cursor: &mut Cursor) -> Option<u32> {
    *cursor = cursor.past_spaces();
    take_number(cursor).filter(|_| cursor.past_spaces().peek().is_none_or(|it| it == '\n'))
}

fn take_number(cursor: &mut Cursor) -> Option<u32> {
    let digits = std::iter::from_fn(|| cursor.take_if(is_digit)?.to_digit(10));
    digits.reduce(|number, digit| number.saturating_mul(10).saturating_add(digit))
}
