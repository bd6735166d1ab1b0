//! Text to tokens, by one set of rules for code, tables and prose.

use super::cursor::{Cursor, is_digit, is_name_part, is_prose};
use super::headings::Headings;
use super::markup::{self, Tag};
use super::number::number;
use super::regions::{Region, Regions, closing_quote, take_marker};
use super::token::{Bracket, Gap, Kind, Sign, Span, Token};
use super::vocabulary::{PARTICLES, Role, Words};
use crate::paste::Flaw;

/// Longest first, where one starts another.
#[rustfmt::skip]
const SIGNS: [(Sign, &[&str]); 17] = [
    (Sign::Comma, &[","]),
    (Sign::Equal, &["===", "=="]),
    (Sign::NotEqual, &["!==", "!="]),
    (Sign::Arrow, &["=>", "->", "-->", "→"]),
    (Sign::Assign, &["=", ":="]),
    (Sign::Change, &["++", "--"]),
    (Sign::Dot, &[".", "::"]),
    (Sign::Colon, &[":"]),
    (Sign::Semicolon, &[";"]),
    (Sign::Bar, &["|"]),
    (Sign::Plus, &["+"]),
    (Sign::Minus, &["-"]),
    (Sign::Times, &["*"]),
    (Sign::Shift, &["<<"]),
    (Sign::Slash, &["/"]),
    (Sign::Operator, &[">>", "%", "^", "×", "÷", "~", "?"]),
    (Sign::Compare, &["<=", ">=", "<", ">", "≤", "≥", "≠"]),
];

const OPERATORS: [&str; 7] = ["+", "-", "**", "*", "/ ", "%", "<<"];

const BLOCK_COMMENTS: [(&str, &str); 4] =
    [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("<!--", "-->")];

pub struct Lexer<'a> {
    pub cursor: Cursor<'a>,
    pub regions: Regions,
    pub words: Words,
    headings: Headings,
    last: Kind,
    gap: Gap,
    line_start: usize,
    indent: u8,
    /// The line starts with `##`. One `#` is as likely a comment.
    is_markdown_heading: bool,
    /// In an HTML table's row, a line break is only a space.
    is_in_row: bool,
    /// The line so far is like Python's `x = n`, so `//` may divide.
    is_assignment: bool,
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let start = self.cursor.at;
            if let Some(bracket) = self.regions.leave(&mut self.cursor) {
                let span = Span { start, end: self.cursor.at };
                let kind = Kind::Close(bracket);
                return Some(Token { kind, span, gap: Gap::Tight, indent: 0 });
            }
            let Some(first) = self.cursor.peek() else {
                self.cursor.at = self.cursor.text.len();
                if self.regions.is_empty() { return None } else { continue }
            };
            if let Some(kind) = self.kind(first) {
                return Some(self.token(kind, start));
            }
        }
    }
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let cursor = Cursor { text, at: 0 };
        Self {
            cursor,
            regions: Regions::default(),
            words: Words::default(),
            headings: Headings::default(),
            last: Kind::Sign(Sign::Other),
            gap: Gap::BlankLine,
            line_start: 0,
            indent: 0,
            is_markdown_heading: { cursor }.eat("##"),
            is_in_row: false,
            is_assignment: false,
        }
    }

    fn token(&mut self, kind: Kind, start: usize) -> Token {
        let gap = self.gap;
        if gap >= Gap::Line {
            self.indent = (start - self.line_start).min(u8::MAX.into()) as u8;
            self.is_assignment = false;
        }
        match kind {
            Kind::Sign(Sign::Assign) => self.is_assignment = true,
            Kind::Open(Bracket::Square) if gap == Gap::Tight && self.follows_value() => {}
            Kind::Open(Bracket::Square | Bracket::Curly) => self.is_assignment = false,
            Kind::Word(word) if word.role == Role::Solution => self.is_assignment = false,
            _ => {}
        }
        // What a comment starts with starts the line as much as its marker does.
        if !matches!(kind, Kind::Open(Bracket::Comment)) {
            self.gap = Gap::Tight;
        }
        self.last = kind;
        Token { kind, span: Span { start, end: self.cursor.at }, gap, indent: self.indent }
    }

    /// Takes the next thing, which is a token unless it is white space or decoration.
    fn kind(&mut self, first: char) -> Option<Kind> {
        let bracket = match first {
            ' ' | '\n' | '\\' => return self.white_space(),
            '0'..='9' | '(' if self.may_start_item() && markup::item_number(&mut self.cursor) => {
                return None;
            }
            '0'..='9' => return Some(number(&mut self.cursor).err().unwrap_or(Kind::Number)),
            _ if is_name_part(first) || is_prose(first) => return Some(self.word()),
            '#' if markup::cell_error(&mut self.cursor) => {
                return Some(Kind::Word(self.words.take(&mut Cursor { text: b"NaN", at: 0 })));
            }
            '[' if markup::leading_dimensions(&mut self.cursor) => return None,
            '(' => Kind::Open(Bracket::Round),
            '[' => Kind::Open(Bracket::Square),
            '{' => Kind::Open(Bracket::Curly),
            ')' => Kind::Close(Bracket::Round),
            ']' => Kind::Close(Bracket::Square),
            '}' => Kind::Close(Bracket::Curly),
            _ => return self.punctuation(first),
        };
        self.cursor.next();
        Some(bracket)
    }

    /// After a comma, `2)` is the end of a wrapped list.
    fn may_start_item(&self) -> bool {
        self.gap >= Gap::Line
            && !matches!(
                self.last,
                Kind::Sign(Sign::Comma)
                    | Kind::Open(Bracket::Round | Bracket::Square | Bracket::Curly)
            )
    }

    fn white_space(&mut self) -> Option<Kind> {
        match self.cursor.next() {
            Some('\n') if !self.is_in_row => {
                self.break_line();
                if self.cursor.past_spaces().peek() != Some('\n') {
                    self.regions.carry_on(&mut self.cursor);
                }
            }
            Some('\\') if self.cursor.eat_any(&["n", "r"]).is_some() => self.widen(Gap::Line),
            // An escaped quote opens nothing, or each one would search its line for a partner.
            Some('\\') if self.cursor.eat_any(&["\"", "'", "\\"]).is_some() => {}
            Some('\\') if self.cursor.eat_any(&["t", "\n"]).is_none() => {}
            _ => self.widen(Gap::Space),
        }
        None
    }

    fn break_line(&mut self) {
        self.gap = if self.gap >= Gap::Line { Gap::BlankLine } else { Gap::Line };
        self.line_start = self.cursor.at;
        self.is_markdown_heading = { self.cursor }.eat("##");
    }

    fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    fn word(&mut self) -> Kind {
        let follows_name = self.gap < Gap::Line && matches!(self.last, Kind::Word(_));
        if follows_name && self.cursor.eat_before(&PARTICLES, |it| !is_prose(it)) {
            return Kind::Sign(Sign::Colon);
        }
        let mut word = self.words.take(&mut self.cursor);
        self.cursor.eat_before(&["!"], |it| it == '[' || it == '(');
        markup::type_arguments(&mut self.cursor);
        markup::dimensions(&mut self.cursor, word.role.is_type() || word.role == Role::Qualifier);
        let follows =
            |role| self.gap == Gap::Space && matches!(self.last, Kind::Word(it) if it.role == role);
        // "Sample output 1" is a title too.
        if word.role.is_heading() || word.role == Role::Result && follows(Role::Title) {
            self.headings.take_case_number(&mut self.cursor);
        } else if word.role.is_answer() {
            self.headings.take_answer_number(&mut self.cursor, self.is_markdown_heading);
            // The judge's "출력 〉" is what a solution printed.
            if word.role == Role::Result
                && self.cursor.sees_judges_mark()
                && !follows(Role::Expected)
            {
                word.role = Role::Doubt;
            }
        }
        Kind::Word(word)
    }

    fn punctuation(&mut self, first: char) -> Option<Kind> {
        if let Some(tag) = markup::tag(&mut self.cursor) {
            return self.tag(tag);
        }
        if self.continues_assignment() {
            self.gap = Gap::Space;
        }
        if self.gap >= Gap::Line && markup::bullet(&mut self.cursor) {
            return None;
        }
        if self.take_compound_assignment() {
            return Some(Kind::Sign(Sign::Change));
        }
        if !self.regions.is_in_quote() {
            if self.take_floor_division() {
                return Some(Kind::Sign(Sign::Operator));
            }
            if let Some(region) = self.opening(first) {
                return self.regions.enter(region).map(Kind::Open);
            }
        }
        if self.cursor.eat("**") {
            return self.is_power().then_some(Kind::Sign(Sign::Power));
        }
        if self.cursor.eat_any(&["..", "…", "··"]).is_some() {
            self.cursor.skip_all(|it| matches!(it, '.' | '…' | '·'));
            return Some(Kind::Flawed(Flaw::Ellipsis));
        }
        let known = SIGNS.iter().find(|(_, spellings)| self.cursor.eat_any(spellings).is_some());
        if let Some(&(sign, _)) = known {
            return Some(Kind::Sign(sign));
        }
        self.cursor.next();
        (!matches!(first, '"' | '\'' | '$' | '&')).then_some(Kind::Sign(Sign::Other))
    }

    fn tag(&mut self, tag: Tag) -> Option<Kind> {
        match tag {
            Tag::RowStart | Tag::RowEnd => {
                self.is_in_row = tag == Tag::RowStart;
                self.widen(Gap::Line);
            }
            Tag::LineBreak if !self.is_in_row => self.widen(Gap::Line),
            Tag::Cell | Tag::LineBreak => self.widen(Gap::Space),
            Tag::Superscript => return Some(Kind::Sign(Sign::Operator)),
            Tag::Inline => {}
        }
        None
    }

    /// Takes the start of a comment or a string.
    fn opening(&mut self, first: char) -> Option<Region> {
        let cursor = &mut self.cursor;
        if !self.regions.is_in_block()
            && let Some(&(_, closing)) = BLOCK_COMMENTS.iter().find(|block| cursor.eat(block.0))
        {
            return Some(Region::BlockComment(closing));
        }
        // A `#` between bars heads a column.
        let has_own_line = self.gap >= Gap::Line;
        if (has_own_line || !matches!(self.last, Kind::Sign(Sign::Bar)))
            && let Some(marker) = ["//", "#"].into_iter().find(|it| take_marker(cursor, it))
        {
            return Some(Region::LineComment(has_own_line.then_some(marker)));
        }
        let mut inside = *cursor;
        inside.take_if(|it| it == '"' || it == '\'')?;
        let closing_at = closing_quote(inside, first)?;
        *cursor = inside;
        Some(Region::Quote(closing_at))
    }

    /// Taken for a bullet, the `+ 7` on the line below `n = 3` would silently be left out.
    fn continues_assignment(&self) -> bool {
        let mut ahead = self.cursor;
        if !(self.is_assignment && self.follows_value() && self.gap == Gap::Line)
            || ahead.eat_any(&OPERATORS).is_none()
        {
            return false;
        }
        ahead = ahead.past_spaces();
        let is_number = ahead.sees(is_digit);
        ahead.skip_all(is_name_part);
        ahead = ahead.past_spaces();
        let is_indented = self.cursor.at - self.line_start > self.indent.into();
        let ends_or_goes_on = ahead.eat_any(&["\n", ",\n", ")"]).or(ahead.eat_any(&OPERATORS));
        ahead.eat(";") || is_indented && is_number && ends_or_goes_on.is_some()
    }

    fn follows_value(&self) -> bool {
        use Bracket::{Round, Square};
        matches!(self.last, Kind::Number | Kind::Word(_) | Kind::Close(Round | Square))
    }

    /// Any operator with `=` after it: `+=`, `//=`, `>>>=`, `||=`.
    fn take_compound_assignment(&mut self) -> bool {
        let mut ahead = self.cursor;
        let is_operator = |it| "+-*/%&|^@?<>".contains(it);
        let length = (0..3).map_while(|_| ahead.take_if(is_operator)).count();
        let compares = length == 1 && self.cursor.sees(|it| it == '<' || it == '>');
        let is_there =
            length > 0 && !compares && ahead.eat("=") && !ahead.sees(|it| it == '=' || it == '>');
        self.cursor.advance_if(is_there && self.follows_value() && self.gap < Gap::Line, ahead)
    }

    /// Taken for a comment, the `// 2` of `x = n // 2` would silently change a value.
    fn take_floor_division(&mut self) -> bool {
        let mut after = self.cursor;
        if !(self.is_assignment && self.follows_value() && self.gap < Gap::Line && after.eat("//"))
        {
            return false;
        }
        // A comment is words, and a divisor is a number, a name from above or a call.
        let mut divisor = after.past_spaces();
        let is_operand = if divisor.sees(|it| it.is_ascii_alphabetic() || it == '_') {
            let known = self.words.count();
            self.words.take(&mut divisor).id as usize <= known || divisor.peek() == Some('(')
        } else {
            divisor.eat_any(&["(", "-"]) == Some("(") || divisor.sees(is_digit)
        };
        divisor.skip_all(is_digit);
        divisor = divisor.past_spaces();
        let goes_on = divisor.sees(|it| is_name_part(it) || is_prose(it)) && !divisor.eat("if ");
        self.cursor.advance_if(is_operand && !goes_on, after)
    }

    /// Tells `10**9` and `10 ** 9` from Markdown's `**bold** 9`, just after the stars.
    fn is_power(&self) -> bool {
        let is_spaced = self.cursor.peek() == Some(' ');
        self.follows_value()
            && self.gap == if is_spaced { Gap::Space } else { Gap::Tight }
            && self.cursor.past_spaces().sees(|it| is_name_part(it) || it == '(' || it == '-')
    }
}
