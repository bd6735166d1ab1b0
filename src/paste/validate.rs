//! Step 6: a case's values to packed arguments, which its problem checks. A refusal names a place
//! among the arguments, and that is traced back to the text.

use super::{Case, bind::Binding, evaluate::*, refusal::*, scan::*};
use crate::{Arguments, Concern, InputError, Place, Shape, Warning};

pub struct Validator<'a> {
    pub text: &'a [u8],
    pub lists: &'a [List],
    /// The numbers of every [`Data::Rows`].
    pub rows: &'a [f64],
    /// How many more numbers all cases may hold. A variable may put one table into many.
    pub room: usize,
}

impl Validator<'_> {
    pub fn validate(&mut self, binding: &Binding, expected: Option<u128>) -> Result<Case, Snag> {
        let problem = binding.problem;
        let mut packed = Vec::new();
        for (parameter, &value) in problem.parameters.iter().zip(&binding.values) {
            self.pack(value, if parameter.shape == Shape::Table { 2 } else { 0 }, &mut packed)?;
        }
        let arguments = Arguments { packed };
        let snag = |it| Snag { at: self.locate(binding, it), cause: Cause::Value(it) };
        let input = (problem.check)(&arguments).map_err(snag)?;
        let mut warnings = input.warnings();
        warnings.extend(self.thousands_comma(binding));
        Ok(Case { problem, arguments, answer: input.cheap_answer(), expected, warnings })
    }

    /// The `1,500` of `1,500, 0, 0`, where another comma has a space after it.
    fn thousands_comma(&self, Binding { problem, values }: &Binding) -> Option<Warning> {
        let pairs = || values.windows(2);
        let is_tight = |it: &[Value]| self.text[..it[1].at].ends_with(b",");
        let index = pairs().position(|it| is_tight(it) && is_grouped(self.text, it[0].at))?;
        let place = Place::of(problem.parameters[index].name);
        (!pairs().all(is_tight)).then_some(Warning { place, concern: Concern::ThousandsComma })
    }

    fn locate(&self, binding: &Binding, error: InputError) -> usize {
        let Place { field, index, item } = error.place;
        let argument = binding.problem.parameters.iter().position(|it| it.name == field);
        let value = binding.values[argument.unwrap_or(0)];
        let (Data::List(id), Some(mut index)) = (value.data, index) else { return value.at };
        let offset = |row: usize, item: usize| Some(self.lists[row].items.get(item)?.value.at);
        for &Item { value, .. } in &self.lists[id].items {
            match (value.data, item) {
                (Data::Rows(rows), _) if index >= rows.count => index -= rows.count,
                (Data::Rows(_), _) => return locate_row(self.text, value.at, index, item),
                _ if index > 0 => index -= 1,
                (Data::List(row), Some(item)) => return offset(row, item).unwrap_or(value.at),
                _ => return value.at,
            }
        }
        value.at
    }

    /// Appends a value that should be `depth` lists deep: a number, a row or a table. One of the
    /// wrong shape becomes NaN, for the problem to judge.
    fn pack(&mut self, value: Value, depth: u8, packed: &mut Vec<f64>) -> Result<(), Snag> {
        let unsupported = Flaw::UnsupportedExpression.at(value.at);
        packed.push(match (value.data, depth) {
            (Data::List(_), 1..) => 0.0,
            (Data::Number(Whole(number)), 0) => number as f64,
            // Any fraction will do: the check refuses them all.
            (Data::Fraction, 0) => 0.5,
            (Data::Unknown, _) if self.text[value.at].is_ascii_punctuation() => Err(unsupported)?,
            (Data::Unknown | Data::Column(_), _) => return Err(Flaw::UnknownName.at(value.at)),
            (Data::Call(_) | Data::Claim(_) | Data::Each(..), _) => return Err(unsupported),
            (Data::Flawed(flaw, _), _) => return Err(flaw.at(value.at)),
            _ => f64::NAN,
        });
        self.reserve(1, value)?;
        let (Data::List(id), 1..) = (value.data, depth) else { return Ok(()) };
        let (items, length_at) = (&self.lists[id].items, packed.len() - 1);
        // NumPy prints no commas, but one missing among a row's others may be a typo.
        let has_commas = items.iter().any(|item| item.follows_comma);
        let is_parting = |gap| gap > Gap::Tight && depth == 2 || gap == Gap::Space && !has_commas;
        for (index, item) in items.iter().enumerate() {
            if let (Data::Rows(rows), 2) = (item.value.data, depth) {
                self.reserve(rows.end - rows.start, item.value)?;
                packed.extend_from_slice(&self.rows[rows.start..rows.end]);
                packed[length_at] += rows.count as f64;
            } else {
                self.pack(item.value, depth - 1, packed)?;
                packed[length_at] += 1.0;
            }
            // A label could change what an element means.
            if item.label.is_some() {
                return Err(Flaw::UnsupportedExpression.at(item.span.start));
            } else if !(index == 0 || item.follows_comma || is_parting(item.gap)) {
                return Err(Flaw::MissingComma.at(item.span.start));
            }
        }
        Ok(())
    }

    fn reserve(&mut self, count: usize, of: Value) -> Result<(), Snag> {
        self.room = self.room.checked_sub(count).ok_or(Flaw::TooManyValues.at(of.at))?;
        Ok(())
    }
}
