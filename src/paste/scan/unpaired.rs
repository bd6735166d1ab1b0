//! Brackets without partners.
//!
//! Prose and clipped code are full of them, so one is a flaw only where it stands against values.
//! The flaw then takes the place of those values, and what follows is read as usual.

use super::token::{Bracket, Kind, Sign, Token};
use super::tree::Tree;
use super::vocabulary::Role;
use crate::paste::Flaw;

impl Tree {
    /// Puts what an unclosed bracket holds into the list around it. `is_cut_off` says that another
    /// kind of bracket ended it, and not just the end of the text.
    pub(super) fn unclosed(
        &mut self,
        opening: Token,
        inside: &[Token],
        is_cut_off: bool,
        out: &mut Vec<Token>,
    ) {
        let mut length = 0;
        while inside.get(length).is_some_and(is_value_part)
            && (length == 0 || is_joined(&inside[length - 1], &inside[length]))
        {
            length += 1;
        }
        let (values, rest) = inside.split_at(length);
        let is_list = !matches!(opening.kind, Kind::Open(Bracket::Round)) && values.len() > 2;
        let is_object = matches!(inside, [key, colon, ..]
            if key.role().is_some_and(Role::is_parameter) && colon.is(Sign::Colon));
        let on_its_line = inside.iter().take_while(|it| !it.starts_line()).count();
        let suspects = if is_cut_off { inside } else { &inside[..length.max(on_its_line)] };
        if is_list || is_object || self.has_list(suspects) {
            // The innermost bracket is the likeliest to blame.
            let is_inner = |it: &&Token| matches!(it.kind, Kind::Flawed(Flaw::UnclosedBracket));
            let inner = values.iter().find(is_inner).or(self.torn_row(values));
            let span = inner.unwrap_or(&opening).span;
            out.push(self.flaw(Flaw::UnclosedBracket, Token { span, ..opening }));
            out.extend_from_slice(rest);
        } else {
            out.push(Token { kind: Kind::Sign(Sign::Other), ..opening });
            out.extend_from_slice(inside);
        }
    }

    pub(super) fn unopened(&mut self, closing: Token, out: &mut Vec<Token>) {
        let mut start = out.len();
        while start > 0
            && is_value_part(&out[start - 1])
            && is_joined(&out[start - 1], out.get(start).unwrap_or(&closing))
        {
            start -= 1;
        }
        let is_call = start > 0 && out.get(start).is_some_and(|it| it.is_group(Bracket::Round));
        if !closing.starts_line() && !is_call && self.has_list(&out[start..]) {
            let gap = out[start].gap;
            out.truncate(start);
            out.push(self.flaw(Flaw::UnopenedBracket, Token { gap, ..closing }));
        } else {
            out.push(Token { kind: Kind::Sign(Sign::Other), ..closing });
        }
    }

    /// A row that runs on into the next, and so took the table's bracket: `[0, 1, [1, 1]]`.
    fn torn_row<'t>(&self, values: &'t [Token]) -> Option<&'t Token> {
        values.iter().find(|row| {
            let inside = self.inside(row);
            inside.first().is_some_and(|it| it.kind == Kind::Number) && self.has_list(inside)
        })
    }

    fn flaw(&mut self, flaw: Flaw, token: Token) -> Token {
        self.unpaired.push(flaw.at(token.span.start));
        Token { kind: Kind::Flawed(flaw), ..token }
    }

    fn has_list(&self, tokens: &[Token]) -> bool {
        tokens.iter().any(|token| match token.kind {
            Kind::Rows(_) | Kind::Flawed(Flaw::UnclosedBracket | Flaw::UnopenedBracket) => true,
            Kind::Group(bracket, _) => match self.inside(token) {
                [] => bracket == Bracket::Square,
                [first, second, ..] if first.is_literal() && second.is(Sign::Comma) => true,
                inside => self.has_list(inside),
            },
            _ => false,
        })
    }
}

fn is_value_part(token: &Token) -> bool {
    token.is_literal() || token.is(Sign::Comma)
}

fn is_joined(before: &Token, after: &Token) -> bool {
    !after.starts_line() || before.is(Sign::Comma)
}
