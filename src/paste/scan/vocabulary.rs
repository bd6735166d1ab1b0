//! What words mean. All that the reader knows of any language's names is in these lists.
//!
//! A name is cut into parts (`expected_result1`, `allQueries`), and the parts decide its role.

use super::cursor::{Cursor, is_name_part, is_prose};
use crate::{PROBLEMS, Parameter, Shape};
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Word {
    /// Counts the different spellings of a text, from 1. A key in quotes, being no variable, has 0.
    pub id: u32,
    /// A hash of what sets `points2` apart from `points`, or 0.
    pub tag: u8,
    pub role: Role,
    pub effect: Effect,
    pub is_capitalized: bool,
}

/// What a function or a keyword does to the variables that it is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// It may change a list.
    Unknown,
    /// It only looks, and gives back nothing of a list.
    Reads,
    /// It changes nothing, but what it gives back or calls may hold the same rows.
    Shares,
    /// It gives back what it is given, or a copy.
    Copies,
    /// It may change even a number.
    Rebinds,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Plain,
    /// With its place among the parameters of all problems.
    Parameter(u8),
    /// `q` or `p1`, which labels the parameter only if its value is a table.
    Initial(u8),
    Solution,
    /// Surely names the right answer.
    Expected,
    /// Names an answer, which may be anyone's.
    Result,
    /// Says that a number is only what somebody's code gave.
    Doubt,
    /// Says that the number before it is not the answer: a denial, a choice or a unit.
    Not,
    Return,
    /// Heads a case, or names a list of them.
    Title,
    /// Labels all the arguments of a case.
    Input,
    /// Adds nothing to what stands around it.
    Filler,
    /// Makes a list of its arguments.
    Lister,
    /// A list type: given a list, it is that list.
    Container,
    /// A number type, or a function that hands on its argument.
    Cast,
    Power,
    /// Asserts that two values are equal.
    Equals,
    Print,
    Define,
    /// `var`, whose variable may outlive its block.
    Var,
    For,
    In,
    If,
    While,
    /// `new`, `self.` and `this.`, which are dropped.
    Qualifier,
}

#[rustfmt::skip]
const ROLES: [(Role, &[&str]); 22] = [
    (Role::Solution, &["solution", "solve"]),
    (Role::Expected, &["expected", "expect", "exp", "want", "correct", "기댓값", "기대", "예상",
        "정답"]),
    (Role::Result, &["result", "res", "answer", "ans", "output", "out", "결과", "결괏값", "출력",
        "답", "리턴", "반환"]),
    (Role::Doubt, &["actual", "got", "wrong", "my", "mine", "your", "실행", "실행한", "실제", "오답",
        "내", "제", "나의", "저", "현재", "틀린"]),
    (Role::Not, &["not", "ne", "false", "falsy", "아니라", "아닌", "아닌가요", "아닙니다",
        "or", "또는", "혹은", "번", "번째", "점", "초"]),
    (Role::Return, &["return"]),
    (Role::Title, &["test", "case", "testcase", "tc", "example", "ex", "sample", "data", "테스트",
        "케이스", "테스트케이스", "테케", "예", "예제", "예시", "반례"]),
    (Role::Input, &["input", "arg", "argument", "param", "parameter", "입력"]),
    (Role::Filler, &["all", "arr", "given", "target", "value", "is", "should", "be", "to", "endl",
        "값", "개", "가지", "회", "입니다", "개입니다", "이", "가", "을", "를"]),
    (Role::Lister, &["of", "listof", "arrayof", "intarrayof", "longarrayof", "arraylistof",
        "mutablelistof", "aslist", "vec", "pair", "dict"]),
    (Role::Container, &["vector", "vi", "vvi", "list", "array", "arraylist", "intarray", "tuple"]),
    (Role::Cast, &["int", "long", "ll", "integer", "number", "bigint", "tolong", "toint",
        "staticcast", "assertthat", "that"]),
    (Role::Power, &["pow"]),
    (Role::Equals, &["equal", "eq", "tobe", "shouldbe", "assertsame", "check", "validate"]),
    (Role::Print, &["print", "println", "log"]),
    (Role::Define, &["def", "function", "fun", "func", "fn", "lambda"]),
    (Role::Var, &["var"]),
    (Role::For, &["for", "foreach"]),
    (Role::In, &["in"]),
    (Role::If, &["if", "elif", "else", "except", "catch", "switch"]),
    (Role::While, &["while", "do"]),
    (Role::Qualifier, &["new", "self", "this"]),
];

/// The functions that are understood, beside those that the text defines and those with a role.
#[rustfmt::skip]
const EFFECTS: [(Effect, &[&str]); 4] = [
    (Effect::Reads, &["printf", "pprint", "write", "writeline",
        "error", "errorf", "format", "str", "repr", "tostring", "deeptostring", "stringify", "dumps",
        "join", "len", "length", "size", "count", "empty", "isempty", "range", "assert"]),
    (Effect::Shares, &["enumerate", "zip", "sorted", "reversed", "min", "max", "slice", "concat",
        "map", "filter", "foreach", "each", "entries", "items", "values", "get", "at", "stream",
        "parametrize", "subtest", "describe", "it", "run", "table"]),
    (Effect::Copies, &["deepcopy", "copy", "clone", "structuredclone", "move", "tolist", "toarray",
        "totypedarray"]),
    (Effect::Rebinds, &["del", "delete", "global", "nonlocal", "import", "as", "ref", "swap",
        "tie"]),
];

/// Other names that people give to parameters.
#[rustfmt::skip]
const ALIASES: [(&str, &[&str]); 5] = [
    ("n", &["rows", "height", "행", "세로"]),
    ("m", &["cols", "columns", "width", "열", "가로"]),
    ("queries", &["query", "querie", "querys", "commands", "쿼리"]),
    ("points", &["point", "pts", "포인트", "좌표"]),
    ("routes", &["route", "경로", "루트"]),
];

pub const PARTICLES: [&str; 6] = ["은", "는", "이", "가", "을", "를"];

/// Longer words are nobody's keywords.
const LONGEST: usize = 40;

/// The words of a text so far, so that each spelling is looked into once.
#[derive(Default)]
pub struct Words(HashMap<u64, Word>);

impl Words {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Reads on from a letter, to where the script changes: `queries는` is two words.
    pub fn take(&mut self, cursor: &mut Cursor) -> Word {
        let (start, id) = (*cursor, self.0.len() as u32 + 1);
        let hash = letters(cursor).fold(0, |sum: u64, letter| {
            (sum ^ u64::from(letter)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
        });
        *self.0.entry(hash).or_insert_with(|| classify(id, start))
    }
}

fn letters(cursor: &mut Cursor) -> impl Iterator<Item = char> {
    let continues = if cursor.sees(is_prose) { is_prose } else { is_name_part };
    std::iter::from_fn(move || cursor.take_if(continues))
}

/// In lower case, with `_` between its parts.
fn spelling(mut cursor: Cursor) -> String {
    let (mut spelling, mut last) = (String::new(), '_');
    for letter in letters(&mut cursor).take(LONGEST) {
        let is_hump = letter.is_ascii_uppercase() && last.is_ascii_lowercase();
        if is_hump || letter.is_ascii_digit() != last.is_ascii_digit() {
            spelling.push('_');
        }
        spelling.push(letter.to_ascii_lowercase());
        last = letter;
    }
    spelling
}

fn classify(id: u32, start: Cursor) -> Word {
    let is_capitalized = start.sees(|it| it.is_ascii_uppercase());
    let (mut joined, mut tag) = (Vec::new(), 0_u8);
    let (mut role, mut is_plain) = (Role::Plain, false);
    for part in spelling(start).as_bytes().split(|&byte| byte == b'_').filter(|it| !it.is_empty()) {
        if part[0].is_ascii_digit() || part.len() == 1 && role.is_parameter() {
            tag = part.iter().fold(tag, |sum, &byte| sum.wrapping_mul(11).wrapping_add(byte));
            continue;
        }
        joined.extend_from_slice(part);
        let own = role_of(part);
        is_plain |= weight(own) == 0;
        if weight(own) > weight(role) {
            role = own;
        }
    }
    let role = match role_of(&joined) {
        // `assertEquals` asserts and `expectedCount` is expected, but `maxX` is not `x`.
        Role::Plain if is_plain && weight(role) < weight(Role::Expected) => Role::Plain,
        Role::Plain if role == Role::Container => Role::Title,
        Role::Plain => role,
        // The judge's dialog heads the answer with "Return", which no language has as a keyword.
        Role::Return if is_capitalized => Role::Result,
        whole => whole,
    };
    let effect = listed(&EFFECTS, &joined).unwrap_or(match role {
        Role::Solution | Role::Print | Role::Equals | Role::Expected | Role::Power => Effect::Reads,
        Role::Lister | Role::Container | Role::Cast | Role::Title => Effect::Shares,
        _ => Effect::Unknown,
    });
    Word { id, tag, role, effect, is_capitalized }
}

/// Which part of a name decides its role. A part of weight 0 makes most names plain.
fn weight(role: Role) -> u8 {
    match role {
        Role::Doubt | Role::Not => 7,
        Role::Equals => 6,
        Role::Expected => 5,
        Role::Result => 4,
        Role::Parameter(_) | Role::Initial(_) => 3,
        Role::Title | Role::Input => 2,
        Role::Filler | Role::Container => 1,
        _ => 0,
    }
}

/// Tries the word as it is, then without a plural or a Korean ending.
fn role_of(word: &[u8]) -> Role {
    let mut stem = word;
    let mut role = look_up(stem);
    for ending in PARTICLES.iter().chain(&["값", "s"]) {
        if let (Role::Plain, Some(shorter)) = (role, stem.strip_suffix(ending.as_bytes())) {
            (stem, role) = (shorter, look_up(shorter));
        }
    }
    role
}

fn look_up(word: &[u8]) -> Role {
    let name = listed(&ALIASES, word).map_or(word, str::as_bytes);
    for (place, parameter) in (0..).zip(parameters()) {
        if parameter.name.as_bytes() == name {
            return Role::Parameter(place);
        }
        if parameter.shape == Shape::Table && parameter.name.as_bytes()[..1] == *name {
            return Role::Initial(place);
        }
    }
    listed(&ROLES, word).unwrap_or(Role::Plain)
}

fn listed<T: Copy>(lists: &[(T, &[&str])], word: &[u8]) -> Option<T> {
    lists.iter().find(|(_, words)| words.iter().any(|it| it.as_bytes() == word)).map(|it| it.0)
}

fn parameters() -> impl Iterator<Item = &'static Parameter> {
    PROBLEMS.iter().flat_map(|problem| problem.parameters)
}

impl Role {
    pub fn parameter(self) -> Option<&'static Parameter> {
        let (Self::Parameter(place) | Self::Initial(place)) = self else { return None };
        parameters().nth(place.into())
    }

    pub fn is_parameter(self) -> bool {
        matches!(self, Self::Parameter(_) | Self::Initial(_))
    }

    pub fn is_answer(self) -> bool {
        matches!(self, Self::Expected | Self::Result | Self::Return)
    }

    /// An answer, or whatever else a run gave.
    pub fn is_outcome(self) -> bool {
        self.is_answer() || self == Self::Doubt
    }

    pub fn is_heading(self) -> bool {
        matches!(self, Self::Title | Self::Input)
    }

    /// What follows it may not run, or may run again.
    pub fn is_control(self) -> bool {
        matches!(self, Self::If | Self::For | Self::While)
    }

    pub fn is_type(self) -> bool {
        matches!(self, Self::Cast | Self::Container)
    }
}
