//! What words mean. All that the reader knows of any language's names is in these lists.
//!
//! A name is cut into parts (`expected_result1`, `allQueries`), and the parts decide its role.

use super::cursor::{Cursor, is_name_part, is_prose};
use crate::{PROBLEMS, Parameter, Shape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Word {
    /// A hash of the exact spelling, by which a variable is known.
    pub id: u64,
    /// A hash of what sets `points2` apart from `points`, or 0.
    pub tag: u16,
    pub role: Role,
    pub is_capitalized: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Plain,
    Parameter(&'static Parameter),
    /// `q` or `p1`, which labels the parameter only if its value is a table.
    Initial(&'static Parameter),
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
    /// Changes the list that it is called on.
    Mutator,
    /// Changes the list that it is called on, or else the one that it is given.
    Sorter,
    Define,
    For,
    In,
    If,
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
    (Role::Container, &["vector", "vi", "vvi", "list", "array", "arraylist", "intarray", "tuple",
        "deepcopy", "copy", "clone", "structuredclone", "tolist", "toarray", "totypedarray"]),
    (Role::Cast, &["int", "long", "ll", "integer", "number", "bigint", "tolong", "toint",
        "staticcast", "assertthat", "that"]),
    (Role::Power, &["pow"]),
    (Role::Equals, &["equal", "eq", "tobe", "shouldbe", "assertsame", "check", "validate"]),
    (Role::Print, &["print", "println", "log"]),
    (Role::Mutator, &["append", "push", "pushback", "emplaceback", "add", "addall", "insert",
        "extend", "unshift", "pop", "popback", "shift", "remove", "removelast", "removeat", "erase",
        "splice", "clear", "resize", "assign", "set", "del"]),
    (Role::Sorter, &["sort", "sortby", "reverse", "shuffle", "swap", "fill"]),
    (Role::Define, &["def", "function", "fun", "func", "fn"]),
    (Role::For, &["for"]),
    (Role::In, &["in"]),
    (Role::If, &["if", "elif", "else", "while"]),
    (Role::Qualifier, &["new", "self", "this"]),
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

/// Reads on from a letter, to where the script changes: `queries는` is two words.
pub fn word(cursor: &mut Cursor) -> Word {
    let continues = if cursor.sees(is_prose) { is_prose } else { is_name_part };
    let is_capitalized = cursor.sees(|it| it.is_ascii_uppercase());
    let (mut id, mut spelling, mut last) = (0, String::new(), '_');
    while let Some(letter) = cursor.take_if(continues) {
        id = hash(id, letter);
        if spelling.len() < LONGEST {
            let is_hump = letter.is_ascii_uppercase() && last.is_ascii_lowercase();
            if is_hump || letter.is_ascii_digit() != last.is_ascii_digit() {
                spelling.push('_');
            }
            spelling.push(letter.to_ascii_lowercase());
        }
        last = letter;
    }
    let (role, tag) = classify(&spelling);
    // The judge's dialog heads the answer with "Return", which no language has as a keyword.
    let role = if role == Role::Return && is_capitalized { Role::Result } else { role };
    Word { id, tag, role, is_capitalized }
}

fn hash(sum: u64, letter: char) -> u64 {
    (sum ^ u64::from(letter)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
}

fn classify(spelling: &str) -> (Role, u16) {
    let parts = spelling.as_bytes().split(|&byte| byte == b'_').filter(|part| !part.is_empty());
    let (mut joined, mut tag) = (Vec::new(), 0);
    let (mut role, mut is_plain) = (Role::Plain, false);
    for part in parts {
        let is_suffix = part[0].is_ascii_digit() || part.len() == 1 && role.is_parameter();
        if is_suffix {
            tag = part.iter().fold(tag, |sum, &byte| hash(sum, byte.into()));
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
        whole => whole,
    };
    (role, tag as u16)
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
    let is_among = |words: &[&str]| words.iter().any(|known| known.as_bytes() == word);
    let alias = ALIASES.iter().find(|(_, aliases)| is_among(aliases));
    let name = alias.map_or(word, |(name, _)| name.as_bytes());
    for parameter in PROBLEMS.iter().flat_map(|problem| problem.parameters) {
        if parameter.name.as_bytes() == name {
            return Role::Parameter(parameter);
        }
        if parameter.shape == Shape::Table && parameter.name.as_bytes()[..1] == *name {
            return Role::Initial(parameter);
        }
    }
    ROLES.iter().find(|(_, words)| is_among(words)).map_or(Role::Plain, |&(role, _)| role)
}

impl Role {
    pub fn parameter(self) -> Option<&'static Parameter> {
        if let Self::Parameter(parameter) | Self::Initial(parameter) = self {
            Some(parameter)
        } else {
            None
        }
    }

    pub fn is_parameter(self) -> bool {
        self.parameter().is_some()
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

    pub fn is_mutator(self) -> bool {
        matches!(self, Self::Mutator | Self::Sorter)
    }

    pub fn is_type(self) -> bool {
        matches!(self, Self::Cast | Self::Container)
    }
}
