//! Tokens to a tree of brackets, with the comments set aside.

use super::cursor::{Cursor, pattern};
use super::lexer::Lexer;
use super::remarks::{RemarkFinder, Remarks};
use super::rows::take_rows;
use super::token::{Bracket, Gap, Kind, Sign, Span, Token};
use super::vocabulary::{Role, Word};
use crate::paste::refusal::Snag;
use crate::paste::{Flaw, MOST_NESTING, MOST_TOKENS};

/// How many round brackets may be open before those left open in prose are given up.
const MOST_OPEN_ASIDES: usize = MOST_NESTING / 2;

/// A run of plain words, or of numbers with no bracket among them, is cut to this many tokens.
/// That is more than the numbers and commas of any case.
const LONGEST_RUN: usize = 32;

#[derive(Default)]
pub struct Tree {
    /// Everything outside comments.
    pub top: Vec<Token>,
    /// What each [`Kind::Group`] and each comment holds, one after another.
    pub nested: Vec<Token>,
    /// The comments among those, in text order.
    pub comments: Vec<Span>,
    /// How many different words there are.
    pub names: usize,
    /// The id of the word `it`.
    pub implicit_name: usize,
    /// The numbers of every [`Kind::Rows`].
    pub packed: Vec<f64>,
    /// The brackets without partners that are flaws.
    pub unpaired: Vec<Snag>,
}

impl Tree {
    pub fn tokens(&self, Span { start, end }: Span) -> &[Token] {
        &self.nested[start..end]
    }

    pub fn inside(&self, group: &Token) -> &[Token] {
        if let Kind::Group(_, tokens) = group.kind { self.tokens(tokens) } else { &[] }
    }

    fn keep(&mut self, tokens: &[Token]) -> Span {
        self.nested.extend_from_slice(tokens);
        Span { start: self.nested.len() - tokens.len(), end: self.nested.len() }
    }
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
    parser.tree.top = parser.contents(false)?;
    parser.tree.top.shrink_to_fit();
    parser.tree.implicit_name = parser.lexer.words.get(b"it").id as usize;
    parser.tree.names = parser.lexer.words.0.len() + 1;
    Ok((parser.tree, parser.remarks.found))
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
    fn contents(&mut self, is_aside: bool) -> Result<Vec<Token>, Snag> {
        let (mut tokens, mut run) = (Vec::new(), 0);
        while let Some(mut token) = self.held.take().or_else(|| self.next(&tokens)) {
            token.gap = token.gap.max(std::mem::replace(&mut self.dropped_gap, Gap::Tight));
            if self.ends_group(&token, &tokens) || is_aside && token.starts_line() {
                self.held = Some(token);
                break;
            }
            if tokens.len() == tokens.capacity() && self.open.is_empty() {
                // Doubling would leave as much again unused, and wasm never gives memory back.
                let growth = self.lexer.cursor.text.len() as f64 / token.span.end as f64;
                tokens.reserve_exact((tokens.len() as f64 * (growth - 0.9).min(7.0)) as usize);
            }
            run = if self.is_bulk(&token) { run + 1 } else { 0 };
            if run == 2 * LONGEST_RUN {
                // Both ends stay, since they may have to do with what stands around the run.
                tokens.drain(tokens.len() - LONGEST_RUN * 3 / 2..tokens.len() - LONGEST_RUN / 2);
                (run, self.token_count) = (LONGEST_RUN, self.token_count - LONGEST_RUN);
            }
            match token.kind {
                Kind::Close(_) => self.tree.unopened(token, &mut tokens),
                Kind::Open(bracket) => self.group(token, bracket, &mut tokens)?,
                Kind::Word(Word { role: Role::Qualifier, .. }) => {
                    self.lexer.cursor.eat(pattern!(br"\."));
                    self.dropped_gap = token.gap;
                }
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
        let mut ahead = Cursor { text, at: token.span.start };
        if may_be_row
            && let Some(rows) = take_rows(&mut ahead, crosses_lines, &mut self.tree.packed)
        {
            (token.kind, token.span.end, self.lexer.cursor) = (Kind::Rows(rows), ahead.at, ahead);
        }
        self.remarks.note(&token, text);
        Some(token)
    }

    fn is_bulk(&self, token: &Token) -> bool {
        let is_loose = matches!(self.open.last(), None | Some(Bracket::Comment));
        token.has_role(Role::Plain)
            || is_loose && matches!(token.kind, Kind::Number | Kind::Sign(Sign::Comma | Sign::Bar))
    }

    fn ends_group(&self, token: &Token, inside: &[Token]) -> bool {
        match token.kind {
            // A bracket in a comment or a string closes nothing outside it.
            Kind::Close(bracket) => {
                let mut reachable = self.open.iter().rev().take_while(|open| !open.is_region());
                bracket.is_region() || reachable.any(|&open| open == bracket)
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
            self.tree.comments.push(Span::default());
        }
        let is_call = opening.gap == Gap::Tight && out.last().is_some_and(|it| it.word().is_some());
        let is_aside = bracket == Bracket::Round && !is_call && self.open.len() >= MOST_OPEN_ASIDES;
        self.open.push(bracket);
        let inside = self.contents(is_aside)?;
        self.open.pop();
        let closes = |it: &mut Token| matches!(it.kind, Kind::Close(own) if own == bracket);
        let Some(closing) = self.held.take_if(closes) else {
            let ends_region = |it: Token| matches!(it.kind, Kind::Close(own) if own.is_region());
            let is_cut_off = !is_aside && !self.held.is_none_or(ends_region);
            self.tree.unclosed(opening, &inside, is_cut_off, out);
            return Ok(());
        };
        let span = Span { start: opening.span.start, end: closing.span.end };
        let whole = |kind| Token { kind, span, ..opening };
        let key = |word| whole(Kind::Word(Word { id: 0, ..word }));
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
                    && self.lexer.cursor.sees(pattern!(br"\s*[\[{\d]")) =>
            {
                out.push(key(word));
            }
            // `// ...` among rows stands for more rows, as it would without the marker.
            (Bracket::Comment, &[dots @ Token { kind: Kind::Flawed(Flaw::Ellipsis), .. }, ..])
                if !self.open.is_empty() && out.first().is_some_and(is_row) =>
            {
                out.push(Token { gap: opening.gap, ..dots });
            }
            (Bracket::Comment, _) => {
                self.tree.comments[comment] = self.tree.keep(&inside);
                self.dropped_gap = opening.gap;
            }
            // A cast: `(int)`, `(long long)`.
            (Bracket::Round, [first, ..]) if is_type(first) && inside.iter().all(is_type) => {
                self.dropped_gap = opening.gap;
            }
            // A key: it labels like a word, but is no variable.
            (Bracket::Quote, &[Token { kind: Kind::Word(word), .. }]) => out.push(key(word)),
            _ => out.push(whole(Kind::Group(bracket, self.tree.keep(&inside)))),
        }
        Ok(())
    }
}
