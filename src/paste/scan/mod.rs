//! Step 1: bytes to a tree of tokens, with tables already packed and comments set aside.

mod cursor;
mod headings;
mod lexer;
mod markup;
mod number;
mod pair;
mod regions;
mod remarks;
mod rows;
mod token;
mod tree;
mod unpaired;
mod vocabulary;

pub use cursor::Cursor;
pub use number::{HUGE, number_at};
pub use remarks::{Rank, Remark, Remarks};
pub use rows::{RowScanner, Rows};
pub use token::{Bracket, Gap, Kind, Sign, Span, Token};
pub use tree::{Tree, parse};
pub use vocabulary::{Effect, Role, Word};
