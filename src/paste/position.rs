//! Byte offsets as lines and columns.
//!
//! Offsets are asked for in any order, so the count is remembered at regular marks. The marks are
//! made on demand: a large table after the last offset costs nothing.

use super::refusal::{Refusal, Snag};

const BYTES_BETWEEN_MARKS: usize = 256;

#[derive(Clone, Copy)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

pub struct Positions<'a> {
    text: &'a [u8],
    marks: Vec<Position>,
}

impl<'a> Positions<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, marks: vec![Position { line: 1, column: 1 }] }
    }

    pub fn of(&mut self, offset: usize) -> Position {
        let mark = offset / BYTES_BETWEEN_MARKS;
        for last in self.marks.len() - 1..mark {
            self.marks.push(self.count_on(last, (last + 1) * BYTES_BETWEEN_MARKS));
        }
        self.count_on(mark, offset)
    }

    pub fn refusal(&mut self, Snag { at, cause }: Snag) -> Refusal {
        let Position { line, column } = self.of(at);
        Refusal { line, column, cause }
    }

    fn count_on(&self, mark: usize, end: usize) -> Position {
        let Position { mut line, mut column } = self.marks[mark];
        for at in mark * BYTES_BETWEEN_MARKS..end.min(self.text.len()) {
            match self.text[at] {
                b'\r' if self.text.get(at + 1) == Some(&b'\n') => {}
                b'\r' | b'\n' => (line, column) = (line + 1, 1),
                0x80..=0xBF => {}
                // A four-byte character is a surrogate pair.
                0xF0.. => column += 2,
                _ => column += 1,
            }
        }
        Position { line, column }
    }
}
