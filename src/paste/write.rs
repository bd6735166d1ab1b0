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
fn argument(
    Parameter { name, shape }: Parameter,
    rest: &mut &[f64],
    format: Format,
) -> Option<String> {
    // A number, or else a table's count of rows.
    let first = *rest.split_off_first()?;
    let count = if shape == Shape::Table { first as usize } else { 0 };
    let row = |_| rest.split_off_first().and_then(|&length| rest.split_off(..length as usize));
    let rows: Vec<_> = (0..count).map_while(row).collect();
    let has_long = is_long(first) || rows.iter().any(|row| row.iter().copied().any(is_long));
    let (java, cpp) = if has_long { ("long", "long long") } else { ("int", "int") };
    let text = match (format, shape) {
        (Format::Arguments, _) => String::new(),
        (Names | Python, _) => format!("{name} = "),
        (Json, _) => format!("\"{name}\": "),
        (JavaScript, _) => format!("const {name} = "),
        (Java, Shape::Number) => format!("{java} {name} = "),
        (Java, Shape::Table) => format!("{java}[][] {name} = "),
        (Cpp, Shape::Number) => format!("{cpp} {name} = "),
        (Cpp, Shape::Table) => format!("vector<vector<{cpp}>> {name} = "),
    };
    let mut writer = Writer { format, text, line_start: 0 };
    match shape {
        Shape::Number => writer.number(first),
        Shape::Table => writer.table(&rows),
    }
    Some(writer.text)
}

fn is_long(number: f64) -> bool {
    number > f64::from(i32::MAX)
}

struct Writer {
    format: Format,
    text: String,
    line_start: usize,
}

impl Writer {
    fn number(&mut self, number: f64) {
        let suffix = if self.format == Java && is_long(number) { "L" } else { "" };
        // Writing to a `String` cannot fail.
        let _ = write!(self.text, "{}{suffix}", number as i64);
    }

    fn table(&mut self, rows: &[&[f64]]) {
        let uses_braces = matches!(self.format, Java | Cpp);
        let (open, close) = if uses_braces { ('{', '}') } else { ('[', ']') };
        self.text.push(open);
        // Rows too wide to stand beside the name go under it.
        let widest = rows.iter().map(|row| width(row)).max().unwrap_or(0);
        let indent = if self.wraps(widest, 1) { 1 } else { self.text.len() };
        for (index, row) in rows.iter().enumerate() {
            self.begin(index, width(row), indent);
            self.text.push(open);
            for (item, &number) in row.iter().enumerate() {
                self.begin(item, width(&[number]) - 1, indent + 1);
                self.number(number);
            }
            self.text.push(close);
        }
        self.text.push(close);
    }

    /// Parts the element at `index` from the one before.
    fn begin(&mut self, index: usize, width: usize, indent: usize) {
        if index > 0 {
            self.text.push(',');
            if !self.wraps(width + 1, indent) {
                self.text.push(' ');
            }
        }
    }

    /// Breaks the line if `coming` characters and the sign after them would not fit in the box.
    fn wraps(&mut self, coming: usize, indent: usize) -> bool {
        let used = self.text.len() - self.line_start;
        let wraps = self.format == Names && used + coming >= BOX_WIDTH;
        if wraps {
            self.line_start = self.text.len() + 1;
            self.text.extend(["\n", &" ".repeat(indent)]);
        }
        wraps
    }
}

/// Each number with two signs beside it.
fn width(row: &[f64]) -> usize {
    row.iter().map(|&number| (number as u64).checked_ilog10().unwrap_or(0) as usize + 3).sum()
}
