//! What stands around values without being one: HTML tags, Markdown's marks, and the parts of a
//! type. Each function steps over its thing if it is there, and looks only a short way ahead.

use super::cursor::{Cursor, is_digit, is_name_part};

const LONGEST_TAG: usize = 1000;
const LONGEST_TYPE: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tag {
    RowStart,
    RowEnd,
    Cell,
    LineBreak,
    Superscript,
    Inline,
}

pub fn tag(cursor: &mut Cursor) -> Option<Tag> {
    let mut ahead = *cursor;
    ahead.take_if(|it| it == '<')?;
    let is_end = ahead.eat("/");
    let letters = std::iter::from_fn(|| ahead.take_if(|it| it.is_ascii_alphabetic()));
    let name: String = letters.map(|it| it.to_ascii_lowercase()).collect();
    let tag = match name.as_str() {
        "tr" if is_end => Tag::RowEnd,
        "tr" => Tag::RowStart,
        "td" | "th" => Tag::Cell,
        "br" | "p" | "div" | "li" | "ul" | "ol" | "pre" => Tag::LineBreak,
        "table" | "thead" | "tbody" => Tag::LineBreak,
        "sup" if !is_end => Tag::Superscript,
        "sup" | "code" | "span" | "b" | "i" | "em" | "strong" | "a" | "font" | "h" => Tag::Inline,
        _ => return None,
    };
    ahead.skip_all(is_digit);
    ahead = ahead.past_spaces();
    if ahead.eat_any(&[">", "/>"]).is_none() {
        // An attribute tells a tag from `a <b && c> d`.
        ahead.skip_all(|it| is_name_part(it) || it == '-');
        ahead.take_if(|it| it == '=')?;
        ahead.by_ref().take(LONGEST_TAG).find(|&it| it == '>')?;
    }
    *cursor = ahead;
    Some(tag)
}

/// What a spreadsheet shows in a cell that has no value. After a space it may be a comment.
pub fn cell_error(cursor: &mut Cursor) -> bool {
    let errors = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    let before = &cursor.text[..cursor.at];
    let is_cell = !before.ends_with(b" ") || before.trim_ascii_end().ends_with(b"|");
    is_cell && cursor.eat_any(&errors).is_some()
}

/// A list's bullet or a quotation's `>`, at the start of a line.
pub fn bullet(cursor: &mut Cursor) -> bool {
    cursor.eat_before(&["-", "*", "+"], is_blank) || cursor.eat_any(&["•", ">"]).is_some()
}

fn is_blank(it: char) -> bool {
    it == ' ' || it == '\n'
}

/// The `2.`, `2)` or `(2)` that numbers an item of a list.
pub fn item_number(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    ahead.eat("(");
    let has_digit = ahead.take_if(is_digit).is_some();
    ahead.take_if(is_digit);
    cursor.advance_if(has_digit && ahead.eat_before(&[".", ")"], is_blank), ahead)
}

/// The `<vector<int>>` after a type's name.
pub fn type_arguments(cursor: &mut Cursor) {
    let mut ahead = *cursor;
    if ahead.peek() != Some('<') || tag(&mut ahead).is_some() {
        return;
    }
    let mut depth = 0;
    for _ in 0..LONGEST_TYPE {
        match ahead.next() {
            Some('<') => depth += 1,
            Some('>') if depth == 1 => return *cursor = ahead,
            Some('>') => depth -= 1,
            Some(' ' | ',' | ':' | '[' | ']') => {}
            Some(letter) if is_name_part(letter) => {}
            _ => return,
        }
    }
}

/// The `[][]` or `[,]` after a type's name.
pub fn dimensions(cursor: &mut Cursor, may_be_spaced: bool) {
    loop {
        let mut ahead = if may_be_spaced { cursor.past_spaces() } else { *cursor };
        if ahead.eat_any(&["[]", "[,]"]).is_none() {
            return;
        }
        *cursor = ahead;
    }
}

/// Go's `[][]` or `[][2]` before a type's name.
pub fn leading_dimensions(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    let is_there = ahead.eat("[]") && {
        (0..3).for_each(|_| _ = ahead.eat_any(&["[]", "[2]"]));
        ahead.sees(|it| it.is_ascii_alphabetic())
    };
    cursor.advance_if(is_there, ahead)
}
