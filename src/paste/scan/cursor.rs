//! Characters as they were meant, before an editor or a blog got to them.
//!
//! Full-width forms, odd spaces and HTML entities become ASCII, and invisible characters vanish.
//! The text itself is never rewritten, so every offset is an offset into the original.

/// A position in a text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a [u8],
    pub at: usize,
}

impl Iterator for Cursor<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        loop {
            let written = match *self.text.get(self.at)? {
                b'&' => self.entity().unwrap_or_else(|| self.decode()),
                byte @ b' '..=b'_' | byte @ b'a'..=b'~' => {
                    self.at += 1;
                    return Some(byte.into());
                }
                b'\r' if self.text.get(self.at + 1) == Some(&b'\n') => {
                    self.at += 2;
                    '\n'
                }
                _ => self.decode(),
            };
            if let Some(meant) = fold(written) {
                return Some(meant);
            }
        }
    }
}

impl Cursor<'_> {
    pub fn peek(mut self) -> Option<char> {
        self.next()
    }

    pub fn sees(self, wanted: fn(char) -> bool) -> bool {
        self.peek().is_some_and(wanted)
    }

    pub fn take_if(&mut self, wanted: fn(char) -> bool) -> Option<char> {
        let mut ahead = *self;
        let found = ahead.next().filter(|&found| wanted(found))?;
        *self = ahead;
        Some(found)
    }

    /// Steps over `expected`, if it comes next.
    pub fn eat(&mut self, expected: &str) -> bool {
        let mut ahead = *self;
        let is_there = expected.chars().all(|wanted| ahead.next() == Some(wanted));
        self.advance_if(is_there, ahead)
    }

    /// Steps over one of `choices`, if the right kind of character follows it.
    pub fn eat_before(&mut self, choices: &[&'static str], follows: fn(char) -> bool) -> bool {
        let mut ahead = *self;
        let is_there = ahead.eat_any(choices).is_some() && follows(ahead.peek().unwrap_or('\n'));
        self.advance_if(is_there, ahead)
    }

    /// Catches up with a look ahead, if that found what it looked for.
    pub fn advance_if(&mut self, is_there: bool, ahead: Self) -> bool {
        if is_there {
            *self = ahead;
        }
        is_there
    }

    pub fn eat_any(&mut self, choices: &[&'static str]) -> Option<&'static str> {
        let first = self.peek()?;
        choices.iter().copied().find(|choice| choice.starts_with(first) && self.eat(choice))
    }

    pub fn skip_all(&mut self, wanted: fn(char) -> bool) {
        while self.take_if(wanted).is_some() {}
    }

    #[must_use]
    pub fn past_spaces(mut self) -> Self {
        self.skip_all(|it| it == ' ');
        self
    }

    /// The characters from here to `end` with their offsets, and tabs as they are.
    pub fn until(mut self, end: usize) -> impl Iterator<Item = (usize, char)> {
        std::iter::from_fn(move || {
            let (at, meant) = (self.at, self.next().filter(|_| self.at <= end)?);
            Some((at, if self.text[self.at - 1] == b'\t' { '\t' } else { meant }))
        })
    }

    /// The `〉` after the judge's labels, which otherwise reads as a colon.
    pub fn sees_judges_mark(self) -> bool {
        let mut ahead = self.past_spaces();
        ahead.at < ahead.text.len() && matches!(ahead.decode(), '\u{3009}' | '\u{232A}')
    }

    /// Takes one UTF-8 character. A damaged one becomes some character that means nothing.
    fn decode(&mut self) -> char {
        let lead = self.text[self.at];
        let length = (lead.leading_ones() as usize).clamp(1, 4);
        let tail = self.text[self.at + 1..].iter().take(length - 1);
        let mut code = u32::from(if length == 1 { lead } else { lead & (0x7F >> length) });
        self.at += 1;
        for byte in tail.take_while(|&byte| byte & 0xC0 == 0x80) {
            code = code << 6 | u32::from(byte & 0x3F);
            self.at += 1;
        }
        char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    fn entity(&mut self) -> Option<char> {
        let rest = &self.text[self.at + 1..];
        let name = &rest[..rest.iter().take(8).position(|&byte| byte == b';')?];
        let number = |digits: &[u8], radix| {
            let add = |sum, &digit| Some(sum * radix + char::from(digit).to_digit(radix)?);
            char::from_u32(digits.iter().try_fold(0, add)?)
        };
        let meant = match name {
            [b'#', b'x', digits @ ..] => number(digits, 16)?,
            [b'#', digits @ ..] => number(digits, 10)?,
            b"nbsp" => ' ',
            b"lt" => '<',
            b"gt" => '>',
            b"amp" => '&',
            b"quot" => '"',
            b"hellip" => '…',
            b"rarr" => '→',
            _ => return None,
        };
        self.at += name.len() + 2;
        Some(meant)
    }
}

fn fold(written: char) -> Option<char> {
    Some(match written {
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{FE0F}' | '\u{FEFF}' => return None,
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\0'..' ' | '`' | '\u{A0}' | '\u{2000}'..='\u{200A}' => ' ',
        '\u{202F}' | '\u{205F}' | '\u{3000}' | '\u{3164}' => ' ',
        '！'..='～' => char::from((written as u32 - 0xFEE0) as u8),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '、' => ',',
        '│' | '┃' => '|',
        '\u{3009}' | '\u{232A}' | '⟩' | '›' | '》' => ':',
        '⇒' | '➡' | '➔' | '▶' => '→',
        '⋯' | '⋮' | '‥' => '…',
        _ => written,
    })
}

pub fn is_digit(it: char) -> bool {
    it.is_ascii_digit()
}

/// Part of a name in code.
pub fn is_name_part(it: char) -> bool {
    it.is_ascii_alphanumeric() || it == '_'
}

/// Part of a word in Korean, or in any other script but ASCII.
pub fn is_prose(it: char) -> bool {
    matches!(it, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='\u{1FFF}' | '\u{3040}'..='\u{D7A3}')
}
