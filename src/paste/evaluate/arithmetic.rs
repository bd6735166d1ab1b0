//! Expressions: exact `+`, `-`, `*`, `**` and `<<` on whole numbers.

use super::assertions::follows_denial;
use super::{Data, Evaluator, Item, Stream, Whole};
use crate::Shape;
use crate::paste::scan::{Gap, HUGE, Kind, Sign, Token};

fn precedence(sign: Sign) -> Option<u8> {
    match sign {
        Sign::Equal | Sign::NotEqual => Some(1),
        Sign::Shift => Some(2),
        Sign::Plus | Sign::Minus => Some(3),
        Sign::Times | Sign::Slash | Sign::Operator => Some(4),
        Sign::Power => Some(5),
        _ => None,
    }
}

impl<'a> Evaluator<'a> {
    pub(super) fn expression(&mut self, stream: &mut Stream<'a>) -> Item {
        self.operation(stream, 0)
    }

    /// Takes a term, and all the operators after it that bind tighter than `floor`.
    fn operation(&mut self, stream: &mut Stream<'a>, floor: u8) -> Item {
        let is_denied = follows_denial(stream);
        let mut left = self.signed_term(stream, floor);
        let mut was_power = false;
        while let Some((sign, level)) = self.operator(stream).filter(|&(_, level)| level > floor) {
            if is_punctuation(left.value.data, sign, stream) {
                break;
            }
            let is_condition = stream.tokens[stream.at].span.start < self.condition_end;
            stream.at += 1;
            let has_operand = stream.peek(0).is_some_and(starts_operand);
            let right =
                if has_operand { self.operation(stream, level).value.data } else { Data::Unknown };
            let claim = self.compare_operands(sign, left.value.data, right, is_condition);
            // Powers group from the right, which nobody needs.
            let sign = if was_power && sign == Sign::Power { Sign::Operator } else { sign };
            was_power = sign == Sign::Power;
            let span = stream.span_from(left.span.start);
            left = Item::new(claim.unwrap_or_else(|| apply(sign, left.value.data, right)), span);
        }
        if is_denied {
            self.deny(left.value.data);
        }
        left
    }

    fn signed_term(&mut self, stream: &mut Stream<'a>, floor: u8) -> Item {
        let is_signed = stream.peek_on_line(1).is_some_and(|it| !matches!(it.kind, Kind::Sign(_)));
        let first = &stream.tokens[stream.at];
        // In `-n = 2` it is a bullet.
        if !(is_signed && (first.is(Sign::Minus) || first.is(Sign::Plus)))
            || self.precedes_label(stream)
        {
            return self.term(stream);
        }
        stream.at += 1;
        let operand = self.operation(stream, floor.max(4)).value.data;
        let sign = if first.is(Sign::Minus) { Sign::Minus } else { Sign::Plus };
        Item::new(apply(sign, Data::Number(Whole(0)), operand), stream.span_from(first.span.start))
    }

    fn operator(&self, stream: &Stream<'a>) -> Option<(Sign, u8)> {
        let token = if stream.is_enclosed() { stream.peek(0) } else { stream.peek_on_line(0) }?;
        let Kind::Sign(sign) = token.kind else { return None };
        let level = precedence(sign)?;
        // In `n = 2 / m = 5` and `0 / [[2, 1]]` it only parts two values.
        let precedes_table =
            sign == Sign::Slash && stream.peek(1).is_some_and(|it| self.holds_rows(it));
        (!precedes_table && !self.precedes_label(stream)).then_some((sign, level))
    }

    fn precedes_label(&self, stream: &Stream<'a>) -> bool {
        self.label(&Stream { at: stream.at + 1, ..*stream }).is_some()
    }
}

/// Prose ends its lines with `?`, `~`, `28%` or `====`, and puts a dash or a slash after a table.
fn is_punctuation(left: Data, sign: Sign, stream: &Stream) -> bool {
    let ends_line = !stream.is_enclosed() && stream.peek_on_line(1).is_none();
    let is_mark =
        matches!(sign, Sign::Slash | Sign::Operator) && stream.tokens[stream.at].gap == Gap::Tight;
    match left {
        Data::Unknown => {
            ends_line || is_mark && stream.peek(1).is_some_and(|it| it.gap == Gap::Space)
        }
        Data::List(_) if matches!(sign, Sign::Minus | Sign::Slash) => stream.bracket.is_none(),
        _ => ends_line && (is_mark || !stream.is_in_value),
    }
}

pub(super) fn starts_operand(token: &Token) -> bool {
    !matches!(token.kind, Kind::Sign(_)) || token.is(Sign::Minus) || token.is(Sign::Plus)
}

pub(super) fn apply(sign: Sign, left: Data, right: Data) -> Data {
    let is_numeric = |it| matches!(it, Data::Fraction | Data::Each(..) | Data::Column(_));
    match (left, right) {
        _ if matches!(sign, Sign::Equal | Sign::NotEqual) => Data::Unknown,
        (Data::Unknown, _) if sign == Sign::Shift => Data::Unknown,
        (Data::Number(Whole(left)), Data::Number(Whole(right))) => calculate(sign, left, right)
            .map(Whole)
            .map_or(Data::unsupported(Shape::Number), Data::Number),
        (flawed @ Data::Flawed(..), _) | (Data::Number(_), flawed @ Data::Flawed(..)) => flawed,
        (Data::List(_) | Data::Rows(_), _) | (_, Data::List(_)) => Data::unsupported(Shape::Table),
        _ if is_numeric(left) || is_numeric(right) => Data::unsupported(Shape::Number),
        _ => Data::Unknown,
    }
}

fn calculate(sign: Sign, left: i128, right: i128) -> Option<i128> {
    let exact = |number: i128| (-HUGE < number && number < HUGE).then_some(number);
    let repeat = |factor: i128| factor.checked_pow(u8::try_from(right).ok()?.into());
    exact(match sign {
        Sign::Plus => exact(left)? + exact(right)?,
        Sign::Minus => exact(left)? - exact(right)?,
        Sign::Times => exact(left)?.checked_mul(exact(right)?)?,
        Sign::Power => repeat(left)?,
        Sign::Shift => repeat(2)?.checked_mul(left)?,
        _ => return None,
    })
}
