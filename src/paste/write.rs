//! An input as text again, in a form that the reader takes back.

use crate::{Arguments, Parameter, Problem, Shape};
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
    pub const ALL: [Self; 7] = [
        Self::Names,
        Self::Arguments,
        Self::Json,
        Self::Python,
        Self::JavaScript,
        Self::Java,
        Self::Cpp,
    ];

    /// What stands before the first argument, between two, and after the last.
    fn frame(self) -> [&'static str; 3] {
        match self {
            Self::Names | Self::Python => ["", "\n", ""],
            Self::Arguments => ["", ", ", ""],
            Self::Json => ["{", ", ", "}"],
            Self::JavaScript | Self::Java | Self::Cpp => ["", ";\n", ";"],
        }
    }

    /// What stands before an argument's value.
    fn introduce(self, Parameter { name, shape }: Parameter, is_long: bool) -> [&'static str; 5] {
        let java = if is_long { "long" } else { "int" };
        let cpp = if is_long { "long long" } else { "int" };
        match (self, shape) {
            (Self::Arguments, _) => [""; 5],
            (Self::Names | Self::Python, _) => ["", "", "", name, " = "],
            (Self::Json, _) => ["", "", "\"", name, "\": "],
            (Self::JavaScript, _) => ["", "const", " ", name, " = "],
            (Self::Java, Shape::Number) => ["", java, " ", name, " = "],
            (Self::Java, Shape::Table) => ["", java, "[][] ", name, " = "],
            (Self::Cpp, Shape::Number) => ["", cpp, " ", name, " = "],
            (Self::Cpp, Shape::Table) => ["vector<vector<", cpp, ">> ", name, " = "],
        }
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
    let [opening, between, closing] = format.frame();
    let mut writer = Writer { format, text: opening.into(), line_start: 0 };
    let mut rest = arguments.packed.as_slice();
    for (index, &parameter) in problem.parameters.iter().enumerate() {
        if index > 0 {
            writer.text.push_str(between);
        }
        // A number, or else a table's count of rows.
        let Some(&first) = rest.split_off_first() else { break };
        let count = if parameter.shape == Shape::Table { first as usize } else { 0 };
        let rows: Vec<_> = (0..count).map_while(|_| take_row(&mut rest)).collect();
        let has_long = is_long(first) || rows.iter().copied().flatten().copied().any(is_long);
        writer.line_start = writer.text.len();
        writer.text.extend(format.introduce(parameter, has_long));
        match parameter.shape {
            Shape::Number => writer.number(first),
            Shape::Table => writer.table(&rows),
        }
    }
    writer.text + closing
}

fn is_long(number: f64) -> bool {
    number > f64::from(i32::MAX)
}

/// Takes a length and that many numbers from the front.
fn take_row<'a>(rest: &mut &'a [f64]) -> Option<&'a [f64]> {
    let length = *rest.split_off_first()? as usize;
    rest.split_off(..length)
}

struct Writer {
    format: Format,
    text: String,
    line_start: usize,
}

impl Writer {
    fn number(&mut self, number: f64) {
        let suffix = if self.format == Format::Java && is_long(number) { "L" } else { "" };
        // Writing to a `String` cannot fail.
        let _ = write!(self.text, "{}{suffix}", number as i64);
    }

    fn table(&mut self, rows: &[&[f64]]) {
        let uses_braces = matches!(self.format, Format::Java | Format::Cpp);
        let (open, close) = if uses_braces { ('{', '}') } else { ('[', ']') };
        self.text.push(open);
        let mut indent = self.text.len() - self.line_start;
        if self.format == Format::Names && rows.iter().any(|it| indent + row_width(it) >= BOX_WIDTH)
        {
            // Rows too wide to stand beside the name go under it.
            indent = 1;
            self.new_line(indent);
        }
        for (index, row) in rows.iter().enumerate() {
            if index > 0 {
                self.comma(row_width(row), indent);
            }
            self.text.push(open);
            for (item, &number) in row.iter().enumerate() {
                if item > 0 {
                    self.comma(width(number) + 1, indent + 1);
                }
                self.number(number);
            }
            self.text.push(close);
        }
        self.text.push(close);
    }

    /// Breaks the line if `coming` characters and the sign after them would not fit in the box.
    fn comma(&mut self, coming: usize, indent: usize) {
        self.text.push(',');
        let used = self.text.len() - self.line_start;
        if self.format == Format::Names && used + 1 + coming >= BOX_WIDTH {
            self.new_line(indent);
        } else {
            self.text.push(' ');
        }
    }

    fn new_line(&mut self, indent: usize) {
        self.text.push('\n');
        self.line_start = self.text.len();
        (0..indent).for_each(|_| self.text.push(' '));
    }
}

fn width(number: f64) -> usize {
    (number as u64).checked_ilog10().unwrap_or(0) as usize + 1
}

fn row_width(row: &[f64]) -> usize {
    row.iter().map(|&number| width(number) + ", ".len()).sum()
}
