//! Step 2: bytes to a tree of tokens, with tables already packed and comments set aside.

mod cursor;
mod headings;
mod lexer;
mod number;
mod patterns;
mod regions;
mod remarks;
mod rows;
mod token;
mod tree;
mod unpaired;
mod vocabulary;

pub(crate) use cursor::pattern;
pub use {cursor::Cursor, number::*, patterns::COPIER, remarks::*, rows::*};
pub use {token::*, tree::*, vocabulary::*};

use super::{Flaw, MOST_NESTING, MOST_NUMBERS, MOST_TOKENS, refusal::Snag};
use token::{Bracket::*, Sign::*};
use {cursor::Pattern, lexer::Lexer, patterns::*, regions::Regions};
