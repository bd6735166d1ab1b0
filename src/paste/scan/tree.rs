//! Tokens to a tree of brackets, with the comments set aside.

use super::lexer::Lexer;
use super::remarks::{RemarkFinder, Remarks};
use super::rows::RowScanner;
use super::token::{Bracket, Gap, Kind, Sign, Span, Token};
use super::vocabulary::{Role, Word};
use crate::paste::refusal::Snag;
use crate::paste::{Flaw, MOST_NESTING, MOST_TOKENS};

#[derive(Default)]
pub struct Tree {
    /// Everything outside comments.
    pub top: Vec<Token>,
    /// What each [`Kind::Group`] holds.
    pub groups: Vec<Vec<Token>>,
    /// What each comment holds, in text order.
    pub comments: Vec<Vec<Token>>,
    /// The numbers of every [`Kind::Rows`].
    pub packed: Vec<f64>,
    /// The brackets without partners that are flaws.
    pub unpaired: Vec<Snag>,
}

pub fn parse(text: &[u8]) -> Result<(Tree, Remarks), Snag> {
    let mut parser = Parser {
        lexer: Lexer::new(text),
        tree: Tree::default(),
        remarks: RemarkFinder::default(),
        open: Vec::new(),
        held: None,
        dropped_gap: Gap::Tight,
        token_count: 0,
    };
    parser.tree.top = parser.contents()?;
    Ok((parser.tree, parser.remarks.finish()))
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    tree: Tree,
    remarks: RemarkFinder,
    open: Vec<Bracket>,
    /// The token that ended a group, for whichever group it belongs to.
    held: Option<Token>,
    /// The gap before dropped tokens, which the next token inherits.
    dropped_gap: Gap,
    token_count: usize,
}

impl Parser<'_> {
    /// Reads up to a bracket that closes an open group, and holds that back.
    fn contents(&mut self) -> Result<Vec<Token>, Snag> {
        let mut tokens = Vec::new();
        while let Some(mut token) = self.held.take().or_else(|| self.next(&tokens)) {
            token.gap = token.gap.max(std::mem::replace(&mut self.dropped_gap, Gap::Tight));
            if self.ends_group(&token, &tokens) {
                self.held = Some(token);
                break;
            }
            match token.kind {
                Kind::Close(_) => self.tree.unopened(token, &mut tokens),
                Kind::Open(bracket) => self.group(token, bracket, &mut tokens)?,
                Kind::Word(Word { role: Role::Qualifier, .. }) => {
                    self.lexer.cursor.eat(".");
                    self.dropped_gap = token.gap;
                }
                Kind::Word(_) if shorten_prose(token, &mut tokens) => continue,
                _ => tokens.push(token),
            }
            self.token_count += 1;
            if self.token_count > MOST_TOKENS {
                return Err(Flaw::TooManyValues.at(token.span.start));
            }
        }
        Ok(tokens)
    }

    fn next(&mut self, before: &[Token]) -> Option<Token> {
        let mut token = self.lexer.next()?;
        let may_be_row = matches!(token.kind, Kind::Open(_) | Kind::Word(_))
            && matches!(self.open.last(), Some(Bracket::Round | Bracket::Square | Bracket::Curly))
            && self.open.len() < MOST_NESTING
            && before.last().is_none_or(|last| last.is(Sign::Comma));
        let (text, crosses_lines) = (self.lexer.cursor.text, self.lexer.regions.is_empty());
        let mut scanner = RowScanner { text, at: token.span.start, crosses_lines };
        if may_be_row && let Some(rows) = scanner.rows(&mut self.tree.packed) {
            (token.kind, token.span.end) = (Kind::Rows(rows), scanner.at);
            self.lexer.cursor.at = scanner.at;
        }
        self.remarks.note(&token);
        Some(token)
    }

    fn sees_value(&self) -> bool {
        let mut ahead = self.lexer.cursor;
        ahead.skip_all(|it| it == ' ' || it == '\n');
        ahead.sees(|it| matches!(it, '[' | '{' | '0'..='9'))
    }

    fn ends_group(&self, token: &Token, inside: &[Token]) -> bool {
        let is_region = |it: Bracket| matches!(it, Bracket::Comment | Bracket::Quote);
        match token.kind {
            // A bracket in a comment or a string closes nothing outside it.
            Kind::Close(bracket) => {
                let mut reachable = self.open.iter().rev().take_while(|&&open| !is_region(open));
                is_region(bracket) || reachable.any(|&open| open == bracket)
            }
            // No table has a `;` in it, so its closing brace is missing.
            Kind::Sign(Sign::Semicolon) => {
                self.open.last() == Some(&Bracket::Curly)
                    && inside.first().is_some_and(|it| {
                        matches!(it.kind, Kind::Rows(_) | Kind::Group(Bracket::Curly, _))
                    })
            }
            _ => false,
        }
    }

    fn group(
        &mut self,
        opening: Token,
        bracket: Bracket,
        out: &mut Vec<Token>,
    ) -> Result<(), Snag> {
        if self.open.len() >= MOST_NESTING && bracket != Bracket::Comment {
            return Err(Flaw::TooDeep.at(opening.span.start));
        }
        let comment = self.tree.comments.len();
        if bracket == Bracket::Comment {
            self.tree.comments.push(Vec::new());
        }
        self.open.push(bracket);
        let inside = self.contents()?;
        self.open.pop();
        let closes = |it: &mut Token| matches!(it.kind, Kind::Close(own) if own == bracket);
        let Some(closing) = self.held.take_if(closes) else {
            let is_cut_off = self.held.is_some_and(|it| {
                !matches!(it.kind, Kind::Close(Bracket::Comment | Bracket::Quote))
            });
            self.tree.unclosed(opening, &inside, is_cut_off, out);
            return Ok(());
        };
        let span = Span { start: opening.span.start, end: closing.span.end };
        let is_type = |token: &Token| token.role().is_some_and(Role::is_type);
        let is_row = |token: &Token| {
            matches!(token.kind, Kind::Rows(_) | Kind::Group(Bracket::Square | Bracket::Curly, _))
        };
        match (bracket, inside.as_slice()) {
            // `## routes` above a bare table is its label.
            (Bracket::Comment, &[Token { kind: Kind::Word(word), .. }])
                if word.role.is_parameter()
                    && opening.starts_line()
                    && self.open.is_empty()
                    && self.sees_value() =>
            {
                out.push(Token { kind: Kind::Word(Word { id: 0, ..word }), span, ..opening });
            }
            // `// ...` among rows stands for more rows, as it would without the marker.
            (Bracket::Comment, &[dots @ Token { kind: Kind::Flawed(Flaw::Ellipsis), .. }, ..])
                if !self.open.is_empty() && out.first().is_some_and(is_row) =>
            {
                out.push(Token { gap: opening.gap, ..dots });
            }
            (Bracket::Comment, _) => {
                self.tree.comments[comment] = inside;
                self.dropped_gap = opening.gap;
            }
            // A cast: `(int)`, `(long long)`.
            (Bracket::Round, [first, ..]) if is_type(first) && inside.iter().all(is_type) => {
                self.dropped_gap = opening.gap;
            }
            // A key: it labels like a word, but is no variable.
            (Bracket::Quote, &[Token { kind: Kind::Word(word), .. }]) => {
                out.push(Token { kind: Kind::Word(Word { id: 0, ..word }), span, ..opening });
            }
            _ => {
                out.push(Token {
                    kind: Kind::Group(bracket, self.tree.groups.len()),
                    span,
                    ..opening
                });
                self.tree.groups.push(inside);
            }
        }
        Ok(())
    }
}

/// Keeps only the ends of a long run of plain words, so that prose takes no memory.
fn shorten_prose(word: Token, tokens: &mut [Token]) -> bool {
    let [.., first, middle, last] = tokens else { return false };
    let is_prose = [&*first, middle, last, &word].iter().all(|it| it.role() == Some(Role::Plain));
    if is_prose {
        *middle = Token { gap: middle.gap.max(last.gap), ..*last };
        *last = word;
    }
    is_prose
}
