//! Step 5: a case's values to packed arguments, which its problem checks. A refusal names a place
//! among the arguments, and that is traced back to the text.

use super::bind::Binding;
use super::evaluate::{Data, Item, List, ListId, Value};
use super::refusal::{Cause, Snag};
use super::scan::{Gap, RowScanner};
use super::{Case, Flaw, MOST_NUMBERS};
use crate::{Arguments, Place, Shape};

pub struct Validator<'a> {
    pub text: &'a [u8],
    pub lists: &'a [List],
    /// The numbers of every [`Data::Rows`].
    pub rows: &'a [f64],
    /// The numbers of all cases so far. A variable may put one table into many.
    pub numbers_packed: usize,
}

impl Validator<'_> {
    pub fn validate(&mut self, binding: &Binding, expected: Option<u128>) -> Result<Case, Snag> {
        let problem = binding.problem;
        let mut packer = Packer { validator: self, used_at: binding.used_at, packed: Vec::new() };
        let outcome =
            problem.parameters.iter().zip(&binding.values).try_for_each(|(parameter, &value)| {
                match parameter.shape {
                    Shape::Number => packer.number(value),
                    Shape::Table => packer.table(value),
                }
            });
        let arguments = Arguments { packed: packer.packed };
        self.numbers_packed += arguments.packed.len();
        outcome?;
        match (problem.check)(&arguments) {
            Ok(input) => {
                let (answer, warnings) = (input.cheap_answer(), input.warnings());
                Ok(Case { problem, arguments, answer, expected, warnings })
            }
            Err(error) => {
                Err(Snag { at: self.locate(binding, error.place), cause: Cause::Value(error) })
            }
        }
    }

    fn locate(&self, binding: &Binding, Place { field, index, item }: Place) -> usize {
        let argument = binding.problem.parameters.iter().position(|it| it.name == field);
        let value = binding.values[argument.unwrap_or(0)];
        let (Data::List(id), Some(mut index)) = (value.data, index) else { return value.at };
        for &Item { value, .. } in &self.lists[id].items {
            match (value.data, item) {
                (Data::Rows(rows), _) if index >= rows.count => index -= rows.count,
                (Data::Rows(_), _) => {
                    let scanner = RowScanner { text: self.text, at: value.at, crosses_lines: true };
                    return scanner.locate(index, item);
                }
                _ if index > 0 => index -= 1,
                (Data::List(row), Some(item)) => {
                    return self.lists[row].items.get(item).map_or(value.at, |it| it.value.at);
                }
                _ => return value.at,
            }
        }
        value.at
    }
}

/// Packs what can be judged, with NaN for a value of the wrong shape, and refuses the rest.
struct Packer<'a> {
    validator: &'a Validator<'a>,
    used_at: usize,
    packed: Vec<f64>,
}

impl<'a> Packer<'a> {
    fn number(&mut self, value: Value) -> Result<(), Snag> {
        match value.data {
            Data::Number(number) => {
                self.push(number.clamp(i64::MIN.into(), i64::MAX.into()) as i64 as f64, value)
            }
            // Any fraction will do: the check refuses them all.
            Data::Fraction => self.push(0.5, value),
            _ => self.misshapen(value),
        }
    }

    fn table(&mut self, value: Value) -> Result<(), Snag> {
        let Data::List(id) = value.data else { return self.misshapen(value) };
        let count_at = self.packed.len();
        self.push(0.0, value)?;
        for (index, row) in self.elements(id)?.iter().enumerate() {
            self.packed[count_at] += match row.value.data {
                Data::Rows(rows) => {
                    self.reserve(rows.end - rows.start, row.value)?;
                    self.packed.extend_from_slice(&self.validator.rows[rows.start..rows.end]);
                    rows.count as f64
                }
                _ => self.row(row.value).map(|()| 1.0)?,
            };
            parted(row, index == 0 || row.follows_comma || row.gap > Gap::Tight)?;
        }
        Ok(())
    }

    fn row(&mut self, value: Value) -> Result<(), Snag> {
        let Data::List(id) = value.data else { return self.misshapen(value) };
        let numbers = self.elements(id)?;
        self.push(numbers.len() as f64, value)?;
        // NumPy prints no commas, but one missing among others may be a typo.
        let has_commas = numbers.iter().any(|number| number.follows_comma);
        for (index, number) in numbers.iter().enumerate() {
            self.number(number.value)?;
            parted(
                number,
                index == 0 || number.follows_comma || !has_commas && number.gap == Gap::Space,
            )?;
        }
        Ok(())
    }

    fn elements(&self, id: ListId) -> Result<&'a [Item], Snag> {
        let list = &self.validator.lists[id];
        match list.changed_at {
            Some(at) if at < self.used_at => Err(Flaw::ChangedVariable.at(at)),
            _ => Ok(&list.items),
        }
    }

    fn misshapen(&mut self, value: Value) -> Result<(), Snag> {
        match value.data {
            Data::Unknown => Err(Flaw::UnknownName.at(value.at)),
            Data::Call(_) | Data::Claim(_) | Data::Each(_) => {
                Err(Flaw::UnsupportedExpression.at(value.at))
            }
            Data::Flawed(flaw, _) => Err(flaw.at(value.at)),
            _ => self.push(f64::NAN, value),
        }
    }

    fn push(&mut self, number: f64, of: Value) -> Result<(), Snag> {
        self.reserve(1, of)?;
        self.packed.push(number);
        Ok(())
    }

    fn reserve(&self, count: usize, of: Value) -> Result<(), Snag> {
        let total = self.validator.numbers_packed + self.packed.len() + count;
        if total > MOST_NUMBERS { Err(Flaw::TooManyValues.at(of.at)) } else { Ok(()) }
    }
}

/// An element must stand apart from the one before, with no label that could change its meaning.
fn parted(element: &Item, is_parted: bool) -> Result<(), Snag> {
    match element.label {
        Some(_) => Err(Flaw::UnsupportedExpression.at(element.span.start)),
        None if is_parted => Ok(()),
        None => Err(Flaw::MissingComma.at(element.span.start)),
    }
}
