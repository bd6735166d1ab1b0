//! What words mean. All that the reader knows of any language's names is in these lists.
//!
//! A name is cut into parts (`expected_result1`, `allQueries`), and the parts decide its role.

use super::*;
use crate::{PROBLEMS, Parameter};
use logos::Logos;
use std::collections::HashMap;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Word {
    /// One for each spelling in a text. A key in quotes, being no variable, has 0.
    pub id: u32,
    /// A hash of what sets `points2` apart from `points`, or 0.
    pub tag: u8,
    pub role: Role,
    pub effect: Effect,
    pub is_capitalized: bool,
    /// It has the `[]` of an array.
    pub is_array: bool,
    /// The role of the type before it, where that makes its value its own: a number, or C++'s list.
    pub declared: Role,
}

/// What a function or a keyword does to the variables that it is given.
#[derive(Clone, Copy, Default, PartialEq, Eq, Logos)]
#[logos(utf8 = false)]
pub enum Effect {
    /// It may change a list.
    #[default]
    Unknown,
    /// It only looks, and gives back nothing of a list.
    #[regex("printf|pprint|write(line)?|errorf?|format|str|repr|(content)?(deep)?tostring|dumps")]
    #[regex("stringify|join|len|length|size|count|(is)?empty|range|assert|contains|includes")]
    #[regex("sum|debug|info|warn|warning|require|counter|jointostring|abs|if|elif|while|switch")]
    #[regex("has(size|next)|tojson|tabulate|dataframe|dist|summarystatistics|(deep)?hashcode")]
    Reads,
    /// It changes nothing, but it may give back what it is given, or any part of that.
    #[regex("(min|max)(of)?|reduce|all|orelse|c?r?(begin|end)|comparing(int)?|accumulate|choice")]
    #[regex("requirenonnull|combinations|permutations|product|pairwise|chain|groupby|parse|loads")]
    Shares,
    /// It gives back an item or a field.
    #[regex("get[a-z]*|at|find|next|name|label")]
    Picks,
    /// It hands the items of a list to a callback, or makes a new list of them.
    #[regex("enumerate|zip|sorted(by)?|reversed|slice|concat|filter|entr(ies|yset)|items")]
    #[regex("(for)?each(indexed)?|(flat)?map(to(int|long|obj))?|any|some|every|sumof|iter(ator)?")]
    #[regex("parametrize|subtest|describe|it|run|table|(all|any|none)match|takewhile|ziplongest")]
    Derives,
    /// It gives back a new list of the same items.
    #[regex("(copy|clone)(of|arr(ay)?)?|move|to(list|(typed)?array)")]
    #[regex("stream|boxed|collect|values|deque")]
    Copies,
    /// It gives back the same values, and shares no row with them.
    #[regex("deep(copy|clone)|structuredclone")]
    Duplicates,
    /// It adds to a list, which does no harm if it adds a whole case.
    #[regex("append|extend|add|offer|put|push|(push|emplace)back")]
    #[regex("set([nmxy]|queries|points|routes)")]
    Adds,
    #[regex("pop(left)?|poll|shift|remove")]
    Takes,
    /// It changes the order of a list, and leaves its items alone.
    #[regex("sort|reverse|shuffle")]
    Sorts,
    /// It may change even a number.
    #[regex("del|delete|global|nonlocal|import|ref|swap|tie")]
    Rebinds,
    /// It may change any variable, without naming it.
    #[regex("eval|exec|globals|setattr")]
    Anything,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Logos)]
#[logos(utf8 = false)]
pub enum Role {
    /// There is no word.
    #[default]
    None,
    Plain,
    /// With its place among the parameters of all problems.
    #[regex("n|rows|height|행|세로", |_| place("n"))]
    #[regex("m|cols|columns|width|열|가로", |_| place("m"))]
    #[regex("x", |_| place("x"))]
    #[regex("y", |_| place("y"))]
    #[regex("queries?|querys?|commands|쿼리", |_| place("queries"))]
    #[regex("points?|pts|포인트|좌표", |_| place("points"))]
    #[regex("routes?|경로|루트", |_| place("routes"))]
    Parameter(u8),
    /// `q` or `p1`, which labels the parameter only if its value is a table.
    #[regex("[qpr]", |it| place(it.slice()))]
    Initial(u8),
    #[regex("solution|solve")]
    Solution,
    /// Surely names the right answer.
    #[regex("expected|expect|exp|want|correct|기댓값|기대|예상|정답")]
    Expected,
    /// Names an answer, which may be anyone's.
    #[regex("result|res|answer|ans|output|out|결과|결괏값|출력|답|리턴|반환")]
    Result,
    /// Says that a number is only what somebody's code gave.
    #[regex("actual|got|wrong|my|mine|your|실행한?|실제|오답|내|제|나의|저|현재|틀린")]
    Doubt,
    /// Says that the number before it is not the answer: a denial, a choice or a unit.
    #[regex("not|ne|false|falsy|아니라|아닌|아닌가요|아닙니다|or|또는|혹은|번|번째|점|초")]
    Not,
    #[regex("return|yield")]
    Return,
    /// Heads a case, or names a list of them.
    #[regex("test|(test)?case|tc|example|ex|sample|data")]
    #[regex("테스트|(테스트)?케이스|테케|예[제시]?|반례")]
    Title,
    /// Labels all the arguments of a case.
    #[regex("input|arg|argument|param|parameter|입력")]
    Input,
    /// Adds nothing to what stands around it.
    #[regex("all|arr|given|target|value|is|should|be|to|endl|값|개|가지|회|개?입니다|[이가을를]")]
    Filler,
    /// Makes a list of its arguments.
    #[regex("((array|mutable)?list|(int|long)?array)?of|aslist|vec|pair|dict")]
    Lister,
    /// A list type: given a list, it is that list.
    #[regex("vector|vv?i|list|array|arraylist|intarray|tuple")]
    Container,
    /// A number type, or a function that hands on its argument.
    #[regex("(to)?int|(to)?long|ll|integer|number|bigint|staticcast|(assert)?that")]
    Cast,
    #[regex("pow")]
    Power,
    /// Asserts that two values are equal.
    #[regex("equal|eq|tobe|shouldbe|assertsame|check|validate")]
    Equals,
    #[regex("print|println|log")]
    Print,
    #[regex("def|function|fun|func|fn|lambda")]
    Define,
    #[regex("init|constructor")]
    Constructor,
    /// Its variable may outlive its block.
    #[regex("var")]
    Var,
    #[regex("for|foreach")]
    For,
    #[regex("in")]
    In,
    /// What its block assigns may not hold after it.
    #[regex("if|elif|else|except|catch|switch|match|class")]
    If,
    #[regex("while|do")]
    While,
    /// It is dropped, with the dot after it.
    #[regex("new|self|this")]
    Qualifier,
}

/// The id of `it`, which in Kotlin needs no declaration.
pub const IT: u32 = 1;

pub const PARTICLES: [&str; 6] = ["은", "는", "이", "가", "을", "를"];

/// The words of a text so far, so that each spelling is looked into once.
pub type Words<'a> = HashMap<&'a [u8], Word>;

pub fn look_up<'a>(words: &mut Words<'a>, spelling: &'a [u8]) -> Word {
    let id = if spelling == b"it" { IT } else { words.len() as u32 + IT + 1 };
    *words.entry(spelling).or_insert_with(|| classify(id, spelling))
}

fn classify(id: u32, text: &[u8]) -> Word {
    let (mut joined, mut tag, mut cursor) = (Vec::new(), 0_u8, Cursor { text, at: 0 });
    let (mut role, mut is_plain) = (Role::Plain, false);
    while let Some(part) = cursor.take(pattern!(br"_*([A-Z]+|[A-Z]*[a-z]+|\d+|[\x80-\xFF]+)")) {
        let part: Vec<_> = part.to_ascii_lowercase().into_iter().filter(|&it| it != b'_').collect();
        if part[0].is_ascii_digit() || part.len() == 1 && role.is_parameter() {
            tag = part.iter().fold(tag, |sum, &byte| sum.wrapping_mul(11).wrapping_add(byte));
            continue;
        }
        let own = role_of(&part);
        is_plain |= weight(own) == 0;
        role = if weight(own) > weight(role) { own } else { role };
        joined.extend(part);
    }
    let is_capitalized = text[0].is_ascii_uppercase();
    let role = match role_of(&joined) {
        // `assertEquals` asserts and `expectedCount` is expected, but `maxX` is not `x`.
        Role::Plain if is_plain && weight(role) < weight(Role::Expected) => Role::Plain,
        Role::Plain if role == Role::Container => Role::Title,
        Role::Plain => role,
        // The judge's dialog heads the answer with "Return", which no language has as a keyword.
        Role::Return if is_capitalized => Role::Result,
        whole => whole,
    };
    let effect = listed(&joined).unwrap_or(match role {
        Role::Solution | Role::Print | Role::Equals | Role::Expected | Role::Power => Effect::Reads,
        Role::Lister | Role::Cast | Role::Title => Effect::Shares,
        Role::Container => Effect::Copies,
        // The accessors of a record.
        Role::Parameter(_) | Role::Result | Role::Input => Effect::Picks,
        _ => Effect::Unknown,
    });
    Word { id, tag, role, effect, is_capitalized, ..Word::default() }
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
fn role_of(mut word: &[u8]) -> Role {
    let mut role = listed(word);
    for ending in PARTICLES.iter().chain(&["값", "s"]) {
        if let (None, Some(stem)) = (role, word.strip_suffix(ending.as_bytes())) {
            (word, role) = (stem, listed(stem));
        }
    }
    role.unwrap_or(Role::Plain)
}

fn listed<'a, T: Logos<'a, Source = [u8], Extras = ()>>(text: &'a [u8]) -> Option<T> {
    let mut cursor = Cursor { text, at: 0 };
    cursor.lex().filter(|_| cursor.rest().is_empty())
}

fn place(name: impl AsRef<[u8]>) -> Option<u8> {
    Some(parameters().position(|it| it.name.as_bytes().starts_with(name.as_ref()))? as u8)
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
