//! The comments and strings that the lexer is inside.
//!
//! Both hold cases, so they are read like any other text. Line comments nest the way Markdown's
//! quotations do: each line carries on as many of them as it repeats the markers of.

use super::cursor::Cursor;
use super::token::Bracket;

/// Markers past this depth are ignored.
const DEEPEST: usize = 4;

#[derive(Clone, Copy)]
pub enum Region {
    /// With the marker that carries it on. One that stands after code ends with its line.
    LineComment(Option<&'static str>),
    /// With what closes it.
    BlockComment(&'static str),
    /// With the offset of its closing quote.
    Quote(usize),
}

#[derive(Default)]
pub struct Regions {
    open: Vec<Region>,
    /// How many of the innermost have ended, and are yet to be closed.
    ended: usize,
}

impl Regions {
    pub fn is_in_quote(&self) -> bool {
        matches!(self.open.last(), Some(Region::Quote(_)))
    }

    pub fn is_in_block(&self) -> bool {
        self.open.iter().any(|region| matches!(region, Region::BlockComment(_)))
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn enter(&mut self, region: Region) -> Option<Bracket> {
        (self.open.len() < DEEPEST).then(|| {
            self.open.push(region);
            region.bracket()
        })
    }

    /// Closes one region that has ended, or that ends at the cursor.
    pub fn leave(&mut self, cursor: &mut Cursor) -> Option<Bracket> {
        if self.ended == 0 {
            let outermost = self.open.iter().position(|region| region.take_closing(cursor))?;
            self.ended = self.open.len() - outermost;
        }
        self.ended -= 1;
        self.open.pop().map(Region::bracket)
    }

    /// At the start of a line, steps over the markers that carry comments on, and ends the rest.
    pub fn carry_on(&mut self, cursor: &mut Cursor) {
        let first_ended = self.open.iter().position(|region| match *region {
            Region::LineComment(Some(marker)) => {
                let mut ahead = cursor.past_spaces();
                !cursor.advance_if(take_marker(&mut ahead, marker), ahead)
            }
            Region::BlockComment(_) => false,
            Region::LineComment(None) | Region::Quote(_) => true,
        });
        self.ended = first_ended.map_or(0, |index| self.open.len() - index);
    }
}

impl Region {
    fn bracket(self) -> Bracket {
        if matches!(self, Self::Quote(_)) { Bracket::Quote } else { Bracket::Comment }
    }

    fn take_closing(self, cursor: &mut Cursor) -> bool {
        match self {
            _ if cursor.at == cursor.text.len() => true,
            Self::LineComment(_) => false,
            Self::BlockComment(closing) => cursor.eat(closing),
            Self::Quote(closing_at) => {
                if cursor.at == closing_at {
                    cursor.next();
                }
                cursor.at > closing_at
            }
        }
    }
}

/// Takes `//` or `#`, however long it is drawn: `///`, `####`.
pub fn take_marker(cursor: &mut Cursor, marker: &str) -> bool {
    let is_there = cursor.eat(marker);
    // `get`, because the message of a failed slice would add 3 KB to the wasm.
    while is_there && marker.get(..1).is_some_and(|first| cursor.eat(first)) {}
    is_there
}

/// Where the string that was just opened closes, if it does so on this line.
pub fn closing_quote(mut cursor: Cursor, quote: char) -> Option<usize> {
    loop {
        let at = cursor.at;
        match cursor.next()? {
            '\n' => return None,
            found if found == quote => return Some(at),
            '\\' => _ = cursor.take_if(|it| it != '\n'),
            _ => {}
        }
    }
}
