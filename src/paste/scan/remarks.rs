//! Numbers that may be a stated answer, picked out as the tokens go by.
//!
//! A remark is a number that stands clear of arithmetic and of other numbers: `기댓값 〉 4`,
//! `// 4`, `expected = 4L`. Which case it speaks of, if any, is decided later.

use super::number::HUGE;
use super::token::{Bracket, Gap, Kind, Sign, Token};
use super::vocabulary::Role;

/// How surely a number is called the right answer.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    #[default]
    Bare,
    Result,
    Expected,
}

#[derive(Clone, Copy)]
pub struct Remark {
    pub answer: u128,
    pub at: usize,
    pub rank: Rank,
    /// Where the last word or value before it ends. Only punctuation lies between.
    pub follows: usize,
    /// Nothing but punctuation stands before it on its line.
    pub starts_line: bool,
    /// It is set with `=`, so it may be only a variable's first value.
    pub is_assigned: bool,
    pub commented: bool,
}

#[derive(Default)]
pub struct Remarks {
    pub all: Vec<Remark>,
    /// Where a blank line or a title parts what comes before from what comes after.
    pub breaks: Vec<usize>,
}

#[derive(Default)]
pub struct RemarkFinder {
    found: Remarks,
    /// What the words so far would make of a number.
    lead: Lead,
    /// The last remark is on this line, and what follows it may still spoil it.
    is_pending: bool,
    /// The line speaks of somebody's own output.
    is_doubted: bool,
    words_on_line: usize,
    /// The number that this line starts with, and the same of the line above.
    line_head: Option<u128>,
    head_above: Option<u128>,
    is_below_lone_number: bool,
    content_start: usize,
    content_end: usize,
    comment_depth: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Lead {
    #[default]
    Nothing,
    Label {
        rank: Rank,
        sign: Option<Sign>,
    },
    /// `return`, which labels only with a colon.
    Return,
    /// An operator or a number, so the next number is part of something else.
    Spoiler,
}

impl RemarkFinder {
    pub fn finish(self) -> Remarks {
        self.found
    }

    pub fn note(&mut self, token: &Token) {
        if token.starts_line() {
            self.start_line(token);
        }
        match token.kind {
            Kind::Open(Bracket::Comment) => {
                self.comment_depth += 1;
                self.is_pending = false;
                self.forget_spoiler();
            }
            Kind::Close(Bracket::Comment) => self.comment_depth -= 1,
            Kind::Open(Bracket::Square | Bracket::Curly) => self.lead = Lead::Spoiler,
            // What follows "답: 4" in brackets only explains it.
            Kind::Open(Bracket::Round) if !self.is_bare() => self.is_pending = false,
            // "[출력]" is a heading.
            Kind::Close(Bracket::Square)
                if self.words_on_line == 1 && matches!(self.lead, Lead::Label { .. }) => {}
            Kind::Open(_) | Kind::Close(Bracket::Quote) => {}
            Kind::Close(_) => (self.lead, self.is_pending) = (Lead::Nothing, false),
            Kind::Sign(sign) => self.sign(sign),
            Kind::Word(word) if matches!(word.role, Role::Filler | Role::Cast | Role::Equals) => {}
            _ => self.content(token),
        }
    }

    fn start_line(&mut self, token: &Token) {
        let is_title = token.role().is_some_and(Role::is_heading);
        if token.gap == Gap::BlankLine || is_title {
            self.found.breaks.push(token.span.start);
        }
        self.head_above = self.line_head.take().filter(|_| token.gap == Gap::Line);
        self.is_below_lone_number = self.head_above.is_some() && self.words_on_line == 1;
        (self.is_pending, self.is_doubted, self.words_on_line) = (false, false, 0);
        self.forget_spoiler();
    }

    fn forget_spoiler(&mut self) {
        if self.lead == Lead::Spoiler {
            self.lead = Lead::Nothing;
        }
    }

    fn is_bare(&self) -> bool {
        self.found.all.last().is_some_and(|last| last.rank == Rank::Bare)
    }

    fn spoil_pending(&mut self) {
        if std::mem::take(&mut self.is_pending) {
            self.found.all.pop();
        }
    }

    fn sign(&mut self, sign: Sign) {
        use Sign::*;
        match (sign, self.lead) {
            (Colon | Arrow, Lead::Return) => {
                self.lead = Lead::Label { rank: Rank::Result, sign: Some(sign) };
            }
            (Assign | Colon | Arrow | Bar | Other, Lead::Label { rank, .. }) => {
                self.lead = Lead::Label { rank, sign: Some(sign) };
            }
            // "기댓값 > 4" is the judge's mark retyped, and `assert result > 0` is not.
            (Compare, Lead::Label { .. }) if self.words_on_line == 1 => {}
            (Comma | Semicolon | Shift | Dot, Lead::Label { .. }) => self.lead = Lead::Nothing,
            (Comma | Semicolon | Bar | Shift | Dot | Other, _) => self.is_doubted &= sign != Comma,
            (Assign | Colon | Arrow | Equal, Lead::Nothing) => {}
            _ => {
                self.spoil_pending();
                self.lead = Lead::Spoiler;
            }
        }
    }

    fn content(&mut self, token: &Token) {
        let lead = std::mem::take(&mut self.lead);
        match (token.kind, token.role()) {
            (_, Some(role)) => self.word(role, lead),
            (Kind::Number(number @ ..HUGE), _) if !self.is_pending => {
                self.number(number as u128, token.span.start, lead);
                self.lead = Lead::Spoiler;
            }
            (Kind::Rows(_), _) => self.spoil_pending(),
            _ => {
                self.spoil_pending();
                self.lead = Lead::Spoiler;
            }
        }
        self.words_on_line += 1;
        (self.content_start, self.content_end) = (token.span.start, token.span.end);
    }

    fn word(&mut self, role: Role, lead: Lead) {
        // "4번" and "2 ms" count something else, and "4가 아니라" denies it.
        if self.is_bare() && !role.is_answer() || role == Role::Not {
            self.spoil_pending();
        }
        self.is_pending = false;
        self.is_doubted |= role == Role::Doubt;
        let is_expected = matches!(lead, Lead::Label { rank: Rank::Expected, sign: None });
        self.lead = match role {
            Role::Expected => Lead::Label { rank: Rank::Expected, sign: None },
            Role::Result | Role::Return if is_expected => lead,
            Role::Result | Role::Return if self.is_doubted => Lead::Spoiler,
            Role::Result => Lead::Label { rank: Rank::Result, sign: None },
            Role::Return => Lead::Return,
            Role::Not => Lead::Spoiler,
            _ => Lead::Nothing,
        };
    }

    fn number(&mut self, answer: u128, at: usize, lead: Lead) {
        let (rank, sign) = match lead {
            Lead::Nothing => (Rank::Bare, None),
            Lead::Label { rank, sign } => (rank, sign),
            Lead::Return | Lead::Spoiler => return,
        };
        if self.words_on_line == 0 {
            self.line_head = Some(answer);
            // A column of numbers does not say which is whose, and one that counts up numbers lines.
            if self.is_below_lone_number && rank == Rank::Bare {
                self.found.all.pop_if(|last| last.at >= self.content_start);
                return;
            }
            if self.head_above.is_some_and(|above| above + 1 == answer) {
                return;
            }
        }
        self.is_pending = true;
        self.found.all.push(Remark {
            answer,
            at,
            rank,
            follows: self.content_end,
            starts_line: self.words_on_line == 0,
            is_assigned: sign == Some(Sign::Assign),
            commented: self.comment_depth > 0,
        });
    }
}
