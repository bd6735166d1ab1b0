//! Expressions: exact `+`, `-`, `*`, `**` and `<<` on whole numbers.

use super::{labels::label, *};

impl<'a> Evaluator<'a> {
    pub fn expression(&mut self, stream: &mut Stream<'a>) -> Item {
        self.operation(stream, 0)
    }

    /// Takes a term, and all the operators after it that bind tighter than `floor`.
    fn operation(&mut self, stream: &mut Stream<'a>, floor: u8) -> Item {
        let (before, gap) = (stream.before_on_line(), stream.peek(0).gap);
        // `not` and `!`.
        let is_denied = before.role() == Not || before.is(Sign::Other) && gap == Tight;
        let (mut left, mut was_power) = (self.signed_term(stream, floor), false);
        while let Some((sign, level)) = operator(*stream)
            && level > floor
            && !is_punctuation(left.value.data, sign, *stream)
        {
            stream.at += 1;
            let right = starts_operand(stream.peek(0)).then(|| self.operation(stream, level));
            let Item { value: Value { data: right, .. }, cell, .. } = right.unwrap_or_default();
            let (span, cells) = (stream.span_from(left.span.start), &self.cells);
            let cell = match sign {
                Plus | Times => cells.holding(cells.contents([left.cell, cell]), span.start),
                // `c ? q : w`.
                Operator => cell,
                _ => 0,
            };
            let claim = self.compare(sign, [left.value.data, right], span);
            // Powers group from the right, which nobody needs.
            let sign = if was_power && sign == Sign::Power { Operator } else { sign };
            was_power = sign == Sign::Power;
            let data = claim.unwrap_or_else(|| apply(sign, left.value.data, right));
            left = Item { cell, ..Item::new(data, span) };
        }
        if is_denied {
            self.deny(left.value.data);
        }
        left
    }

    fn signed_term(&mut self, stream: &mut Stream<'a>, floor: u8) -> Item {
        let (first, next) = (stream.peek(0), stream.on_line(1));
        // In `-n = 2` it is a bullet.
        if let Kind::Sign(sign @ (Minus | Plus)) = first.kind
            && !matches!(next.kind, Kind::Sign(_))
            && label(stream.skipping(1)).is_none()
        {
            stream.at += 1;
            let operand = self.operation(stream, floor.max(4)).value.data;
            let signed = apply(sign, Number(Whole(0)), operand);
            return Item::new(signed, stream.span_from(first.span.start));
        }
        self.term(stream)
    }
}

/// The operator that comes next, and how tightly it binds.
fn operator(stream: Stream) -> Option<(Sign, u8)> {
    let token = if stream.is_enclosed() { stream.peek(0) } else { stream.on_line(0) };
    let Kind::Sign(sign) = token.kind else { return None };
    let level = match sign {
        Equal | NotEqual => 1,
        Shift => 2,
        Plus | Minus => 3,
        // In `0 / [[2, 1]]` and `n = 2 / m = 5` it only parts two values.
        Slash if stream.peek(1).holds_rows() => return None,
        Times | Slash | Operator => 4,
        Sign::Power => 5,
        _ => return None,
    };
    label(stream.skipping(1)).is_none().then_some((sign, level))
}

/// Prose ends its lines with `?`, `~`, `28%` or `====`, and puts a dash or a slash after a table.
fn is_punctuation(left: Data, sign: Sign, stream: Stream) -> bool {
    let ends_line = !stream.is_enclosed() && stream.peek(1).starts_line();
    let is_mark = matches!(sign, Slash | Operator) && stream.peek(0).gap == Tight;
    match left {
        Data::Unknown => ends_line || is_mark && stream.peek(1).gap == Space,
        Data::List(_) if matches!(sign, Minus | Slash) => stream.bracket.is_none(),
        _ => ends_line && (is_mark || !stream.is_in_value),
    }
}

pub fn starts_operand(token: &Token) -> bool {
    !matches!(token.kind, Kind::Sign(_)) || token.is(Minus) || token.is(Plus)
}

pub fn apply(sign: Sign, left: Data, right: Data) -> Data {
    let is_numeric = |it| matches!(it, Fraction | Each(..) | Column(_));
    match (left, right) {
        _ if matches!(sign, Equal | NotEqual) => Data::Unknown,
        (Number(Whole(left)), Number(Whole(right))) => {
            calculate(sign, left, right).map(Whole).map_or(UNSUPPORTED, Number)
        }
        (flawed @ Flawed(..), _) | (Number(_), flawed @ Flawed(..)) => flawed,
        (Data::List(_) | Data::Rows(_), _) | (_, Data::List(_)) => UNSUPPORTED_TABLE,
        _ if is_numeric(left) || is_numeric(right) => UNSUPPORTED,
        _ => Data::Unknown,
    }
}

fn calculate(sign: Sign, left: i128, right: i128) -> Option<i128> {
    let exact = |number: i128| (-HUGE < number && number < HUGE).then_some(number);
    let repeat = |factor: i128| factor.checked_pow(u8::try_from(right).ok()?.into());
    exact(match sign {
        Plus => exact(left)? + exact(right)?,
        Minus => exact(left)? - exact(right)?,
        Times => exact(left)?.checked_mul(exact(right)?)?,
        Sign::Power => repeat(left)?,
        Shift => repeat(2)?.checked_mul(left)?,
        _ => return None,
    })
}
