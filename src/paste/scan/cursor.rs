//! A position in the plain text, which moves on by patterns.

use logos::Logos;

/// Steps over its match, if one starts at the cursor.
pub type Pattern = fn(&mut Cursor) -> bool;

/// A regular expression as a [`Pattern`], which `logos` compiles with the crate. It takes the
/// longest match. `(?&prose)` is a letter of Korean, or of any other script but ASCII.
macro_rules! pattern {
    ($regex:literal) => {
        |cursor: &mut $crate::paste::scan::Cursor| {
            #[derive(logos::Logos)]
            #[logos(utf8 = false, subpattern prose = r"[À-ÖØ-öø-\u{1FFF}\u{3040}-\u{D7A3}]")]
            enum Only {
                #[regex($regex, allow_greedy = true)]
                Match,
            }
            cursor.lex::<Only>().is_some()
        }
    };
}
pub(crate) use pattern;

/// Copy it to look ahead.
#[derive(Clone, Copy, Default)]
pub struct Cursor<'a> {
    pub text: &'a [u8],
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn rest(self) -> &'a [u8] {
        &self.text[self.at..]
    }

    /// Takes the longest of the things that `T` has patterns for.
    pub fn lex<T: Logos<'a, Source = [u8], Extras = ()>>(&mut self) -> Option<T> {
        let mut lexer = T::lexer(self.rest());
        lexer.next()?.ok().inspect(|_| self.at += lexer.span().end)
    }

    pub fn sees(mut self, pattern: Pattern) -> bool {
        pattern(&mut self)
    }

    pub fn eat(&mut self, pattern: Pattern) -> bool {
        pattern(self)
    }

    pub fn take(&mut self, pattern: Pattern) -> Option<&'a [u8]> {
        let start = self.at;
        pattern(self).then(|| &self.text[start..self.at])
    }

    /// Steps over a match, but not where the longer pattern `unless` matches too.
    pub fn eat_unless(&mut self, pattern: Pattern, unless: Pattern) -> bool {
        !self.sees(unless) && pattern(self)
    }
}
