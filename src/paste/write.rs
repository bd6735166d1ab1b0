//! An input as text again, in a form that the reader takes back.

use crate::{Arguments, Parameter, Problem, Shape};
use Format::{Cpp, Java, JavaScript, Json, Names, Python};
use std::fmt::Write;

/// The width of the page's paste box, in characters.
const BOX_WIDTH: usize = 30;

/// A way to write an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// `name = value` lines, wrapped for a narrow box.
    Names,
    /// One line, as the judge shows its arguments.
    Arguments,
    /// An object with the parameters' names as keys.
    Json,
    /// Assignments.
    Python,
    /// `const` declarations.
    JavaScript,
    /// `int` and `int[][]` declarations, or `long` where a number needs it.
    Java,
    /// `int` and `vector<vector<int>>` declarations, or `long long` where a number needs it.
    Cpp,
}

impl Format {
    /// Every format, in the order that the page offers them.
    pub const ALL: [Self; 7] = [Names, Self::Arguments, Json, Python, JavaScript, Java, Cpp];

    fn number(self, number: f64, text: &mut String) {
        let suffix = if self == Java && is_long(number) { "L" } else { "" };
        // Writing to a `String` cannot fail.
        let _ = write!(text, "{}{suffix}", number as i64);
    }

    fn table(self, rows: &[&[f64]], text: &mut String) {
        let (open, close) = if matches!(self, Java | Cpp) { ('{', '}') } else { ('[', ']') };
        text.push(open);
        // Rows too wide to stand beside the name go under it.
        let widest = rows.iter().map(|row| width(row)).max().unwrap_or(0);
        let indent = if self.wraps(widest, 1, text) { 1 } else { text.len() };
        let part = |index: usize, width: usize, indent: usize, text: &mut String| {
            text.extend((index > 0).then_some(','));
            if index > 0 && !self.wraps(width + 1, indent, text) {
                text.push(' ');
            }
        };
        for (index, row) in rows.iter().enumerate() {
            part(index, width(row), indent, text);
            text.push(open);
            for (item, &number) in row.iter().enumerate() {
                part(item, width(&[number]) - 1, indent + 1, text);
                self.number(number, text);
            }
            text.push(close);
        }
        text.push(close);
    }

    /// Breaks the line if `coming` characters and the sign after them would not fit in the box.
    fn wraps(self, coming: usize, indent: usize, text: &mut String) -> bool {
        let line = text.bytes().rev().take_while(|&it| it != b'\n');
        let wraps = self == Names && line.count() + coming >= BOX_WIDTH;
        if wraps {
            text.extend(["\n", &" ".repeat(indent)]);
        }
        wraps
    }
}

/// Writes arguments that the problem's check accepts.
///
/// ```
/// use gridstep::{Arguments, paste, robots};
///
/// let arguments = Arguments::default().table([[1, 1], [1, 3]]).table([[1, 2]]);
/// let text = paste::write(&robots::PROBLEM, &arguments, paste::Format::Python);
/// assert_eq!(text, "points = [[1, 1], [1, 3]]\nroutes = [[1, 2]]");
/// ```
pub fn write(problem: &Problem, arguments: &Arguments, format: Format) -> String {
    let mut rest = arguments.packed.as_slice();
    let each = problem.parameters.iter().filter_map(|&it| argument(it, &mut rest, format));
    let [opening, between, closing] = match format {
        Names | Python => ["", "\n", ""],
        Format::Arguments => ["", ", ", ""],
        Json => ["{", ", ", "}"],
        JavaScript | Java | Cpp => ["", ";\n", ";"],
    };
    [opening, &each.collect::<Vec<_>>().join(between), closing].concat()
}

/// Takes one argument from the front, and writes it with its name.
fn argument(parameter: Parameter, rest: &mut &[f64], format: Format) -> Option<String> {
    let Parameter { name, shape } = parameter;
    // A number, or else a table's count of rows.
    let first = *rest.split_off_first()?;
    let count = if shape == Shape::Table { first as usize } else { 0 };
    let row = |_| rest.split_off_first().and_then(|&length| rest.split_off(..length as usize));
    let rows: Vec<_> = (0..count).map_while(row).collect();
    let has_long = is_long(first) || rows.iter().any(|row| row.iter().copied().any(is_long));
    let (java, cpp) = if has_long { ("long", "long long") } else { ("int", "int") };
    let mut text = match (format, shape) {
        (Format::Arguments, _) => String::new(),
        (Names | Python, _) => format!("{name} = "),
        (Json, _) => format!("\"{name}\": "),
        (JavaScript, _) => format!("const {name} = "),
        (Java, Shape::Number) => format!("{java} {name} = "),
        (Java, Shape::Table) => format!("{java}[][] {name} = "),
        (Cpp, Shape::Number) => format!("{cpp} {name} = "),
        (Cpp, Shape::Table) => format!("vector<vector<{cpp}>> {name} = "),
    };
    match shape {
        Shape::Number => format.number(first, &mut text),
        Shape::Table => format.table(&rows, &mut text),
    }
    Some(text)
}

fn is_long(number: f64) -> bool {
    number > f64::from(i32::MAX)
}

/// Each number with two signs beside it.
fn width(row: &[f64]) -> usize {
    row.iter().map(|&number| (number as u64).checked_ilog10().unwrap_or(0) as usize + 3).sum()
}
