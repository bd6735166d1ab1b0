//! Tokens to a tree of brackets, with the comments set aside.
//!
//! Prose and clipped code have brackets without partners, so one of those is a flaw only where it
//! stands against values. The flaw then takes the place of those values.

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
            match token.kind {
                Kind::Close(bracket) if self.is_open(bracket) => self.held = Some(token),
                // No table has a `;` in it, so its closing bracket is missing.
                Kind::Sign(Sign::Semicolon) if self.is_in_table(&tokens) => self.held = Some(token),
                Kind::Close(_) => self.unopened(token, &mut tokens),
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
            if self.held.is_some() {
                break;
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

    /// A bracket in a comment or a string closes nothing outside it.
    fn is_open(&self, bracket: Bracket) -> bool {
        let is_region = |it: Bracket| matches!(it, Bracket::Comment | Bracket::Quote);
        let mut reachable = self.open.iter().rev().take_while(|&&open| !is_region(open));
        is_region(bracket) || reachable.any(|&open| open == bracket)
    }

    fn is_in_table(&self, tokens: &[Token]) -> bool {
        self.open.last() == Some(&Bracket::Curly)
            && matches!(tokens.first(), Some(Token { kind: Kind::Rows(_), .. }))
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
            self.unclosed(opening, &inside, out);
            return Ok(());
        };
        let span = Span { start: opening.span.start, end: closing.span.end };
        let is_type = |token: &Token| token.role().is_some_and(Role::is_type);
        match (bracket, inside.as_slice()) {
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

    fn unclosed(&self, opening: Token, inside: &[Token], out: &mut Vec<Token>) {
        let is_on = |(index, token): &(usize, &Token)| {
            is_value_part(token) && (*index == 0 || is_joined(&inside[index - 1], token))
        };
        let (values, rest) = inside.split_at(inside.iter().enumerate().take_while(is_on).count());
        let is_list = !matches!(opening.kind, Kind::Open(Bracket::Round)) && values.len() > 1;
        let is_object = matches!(inside, [key, colon, ..]
            if key.role().is_some_and(Role::is_parameter) && colon.is(Sign::Colon));
        if is_list || is_object || values.iter().any(holds_values) {
            // The innermost bracket is the likeliest to blame.
            let inner = values.iter().find(|it| it.kind == Kind::Flawed(Flaw::UnclosedBracket));
            let span = inner.unwrap_or(&opening).span;
            out.push(Token { kind: Kind::Flawed(Flaw::UnclosedBracket), span, ..opening });
            out.extend_from_slice(rest);
        } else {
            out.push(Token { kind: Kind::Sign(Sign::Other), ..opening });
            out.extend_from_slice(inside);
        }
    }

    fn unopened(&self, mut closing: Token, out: &mut Vec<Token>) {
        let mut start = out.len();
        while start > 0
            && is_value_part(&out[start - 1])
            && is_joined(&out[start - 1], out.get(start).unwrap_or(&closing))
        {
            start -= 1;
        }
        let is_call = start > 0 && out.get(start).is_some_and(|it| it.is_group(Bracket::Round));
        closing.kind = Kind::Sign(Sign::Other);
        if !closing.starts_line() && !is_call && out[start..].iter().any(holds_values) {
            (closing.kind, closing.gap) = (Kind::Flawed(Flaw::UnopenedBracket), out[start].gap);
            out.truncate(start);
        }
        out.push(closing);
    }
}

fn is_value_part(token: &Token) -> bool {
    token.is_literal() || token.is(Sign::Comma)
}

fn is_joined(before: &Token, after: &Token) -> bool {
    !after.starts_line() || before.is(Sign::Comma)
}

fn holds_values(token: &Token) -> bool {
    match token.kind {
        Kind::Group(bracket, _) => bracket != Bracket::Quote,
        Kind::Rows(_) | Kind::Flawed(Flaw::UnclosedBracket | Flaw::UnopenedBracket) => true,
        _ => false,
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
