//! Step 5: which remark gives the answer of which case.
//!
//! Some people write an answer above its case and some below. A remark between two cases goes the
//! way that the text's first and last remarks, and its blank lines, agree on. In any doubt a case
//! gets no answer, because a wrong one would accuse a right solution.

use super::bind::Finding;
use super::evaluate::{Doubts, Form, List, Source, UNCLEAR};
use super::position::Positions;
use super::scan::{HUGE, Rank, Remark, Remarks, number_at};

/// How many lines may lie between a case and a remark of each rank.
const REACH: [u32; 3] = [1, 4, 12];

/// The stretch of text that a case and its declarations take.
#[derive(Clone, Copy)]
struct Extent {
    start: usize,
    end: usize,
    first_line: u32,
    last_line: u32,
    echoed_at: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    /// The remark is about the case before it.
    Before,
    After,
}

/// A remark that is near enough to the case before it, the case after it, or both.
struct Candidate {
    remark: Remark,
    /// How many cases start before it.
    gap: usize,
    suits_before: bool,
    suits_after: bool,
    /// It stands in a case or on its line, so there is nothing to decide.
    is_settled: bool,
}

/// The stated answer of each finding.
pub fn stated(
    text: &[u8],
    findings: &[Finding],
    lists: &[List],
    doubts: &Doubts,
    remarks: &Remarks,
    positions: &mut Positions,
) -> Vec<Option<u128>> {
    let free = free_remarks(&remarks.all, findings, lists);
    // Counting the lines of a large table takes time, so it waits for a reason.
    let extents = if free.is_empty() { Vec::new() } else { extents(findings, positions) };
    let candidate = |it: Remark| candidate(text, it, positions.line_and_column(it.at).0, &extents);
    let candidates: Vec<_> = free.into_iter().filter_map(candidate).collect();
    let is_first_above = candidates.first().is_some_and(|it| it.gap == 0);
    let is_last_below =
        candidates.last().zip(extents.last()).is_some_and(|(it, last)| it.remark.at >= last.end);
    let habit = only_side(is_last_below, is_first_above);
    let mut votes = vec![Vote::default(); findings.len()];
    for candidate in &candidates {
        let index = match side(candidate, habit, &extents, &remarks.breaks) {
            Some(Side::Before) => candidate.gap - 1,
            Some(Side::After) => candidate.gap,
            None => continue,
        };
        let finding = &findings[index];
        if !finding.is_one_of_many && (candidate.remark.commented || !finding.commented) {
            votes[index].add(candidate.remark.rank, number_at(text, candidate.remark.at));
        }
    }
    let is_numbering = is_numbering(&votes);
    let listed = listed_answers(findings, lists, doubts);
    let answer = |(index, (finding, vote)): (usize, (&Finding, Vote))| {
        let voted = vote.answer.filter(|_| !(is_numbering && vote.rank == Some(Rank::Bare)));
        let number = finding.stated.or(listed.get(index).copied()).or(voted)?;
        (0..HUGE).contains(&number).then_some(number as u128)
    };
    findings.iter().zip(votes).enumerate().map(answer).collect()
}

/// The remarks that are not in a function that holds no case.
fn free_remarks(remarks: &[Remark], findings: &[Finding], lists: &[List]) -> Vec<Remark> {
    let mut is_free = vec![true; remarks.len()];
    let cases_before = |at| findings.partition_point(|finding| finding.span.start < at);
    let remarks_before = |at| remarks.partition_point(|remark| remark.at < at);
    for List { span, .. } in lists.iter().filter(|list| list.source == Source::Function) {
        if cases_before(span.start) == cases_before(span.end) {
            is_free[remarks_before(span.start)..remarks_before(span.end)].fill(false);
        }
    }
    remarks.iter().zip(is_free).filter_map(|(&remark, is_free)| is_free.then_some(remark)).collect()
}

fn extents(findings: &[Finding], positions: &mut Positions) -> Vec<Extent> {
    let mut extents: Vec<Extent> = Vec::new();
    for finding in findings {
        let floor = extents.last().map_or(0, |last| last.end);
        let declarations = finding.offsets().filter(|&at| at >= floor);
        let (start, end) = (declarations.fold(finding.span.start, usize::min), finding.span.end);
        let (first_line, last_line) =
            (positions.line_and_column(start).0, positions.line_and_column(end).0);
        extents.push(Extent { start, end, first_line, last_line, echoed_at: finding.echoed_at });
    }
    extents
}

fn candidate(text: &[u8], remark: Remark, line: u32, extents: &[Extent]) -> Option<Candidate> {
    let gap = extents.partition_point(|extent| extent.start <= remark.at);
    let (before, after) = (gap.checked_sub(1).map(|index| extents[index]), extents.get(gap));
    let is_inside = before.is_some_and(|it| remark.at < it.end);
    // `print(result) # 4` is as good as on the case's own line.
    let is_echo = remark.commented
        && !remark.starts_line
        && before.is_some_and(|it| it.echoed_at == Some(remark.follows));
    let lines_below =
        if is_echo { 0 } else { before.map_or(u32::MAX, |it| line.saturating_sub(it.last_line)) };
    let lines_above = after.map_or(u32::MAX, |it| it.first_line - line);
    let reach = REACH[remark.rank as usize];
    let (mut suits_before, mut suits_after) = (lines_below <= reach, lines_above <= reach);
    if remark.rank == Rank::Bare {
        let is_next = is_echo || before.is_some_and(|it| remark.follows <= it.end);
        suits_before &= is_next && !is_inside;
        suits_after &= remark.starts_line && lines_above == 1;
    } else if remark.rank == Rank::Result && remark.is_assigned && number_at(text, remark.at) == 0 {
        // `answer = 0` is how solutions begin.
        suits_before &= lines_below <= 1 && !is_inside;
        suits_after = false;
    }
    let is_settled = is_inside || (lines_below == 0) != (lines_above == 0);
    if is_settled {
        suits_before &= lines_below == 0;
        suits_after &= !is_inside && lines_above == 0;
    }
    let candidate = Candidate { remark, gap, suits_before, suits_after, is_settled };
    (suits_before || suits_after).then_some(candidate)
}

fn side(
    candidate: &Candidate,
    habit: Option<Side>,
    extents: &[Extent],
    breaks: &[usize],
) -> Option<Side> {
    let Candidate { remark, gap, suits_before, suits_after, is_settled } = *candidate;
    let side = if is_settled || gap == 0 || gap == extents.len() {
        if suits_before { Side::Before } else { Side::After }
    } else {
        let paragraph = |at| breaks.partition_point(|&start| start <= at);
        let own = paragraph(remark.at);
        let (above, below) = (paragraph(extents[gap - 1].end - 1), paragraph(extents[gap].start));
        let layout = only_side(above == own, below == own);
        layout.or(habit).filter(|&side| habit.is_none_or(|habit| habit == side))?
    };
    // A bare number above a lone case is as likely its title.
    let is_title = remark.rank == Rank::Bare && !(remark.commented && extents.len() > 1);
    (if side == Side::Before { suits_before } else { suits_after && !is_title }).then_some(side)
}

/// The side that something speaks for, unless it speaks for both or for neither.
fn only_side(before: bool, after: bool) -> Option<Side> {
    (before != after).then_some(if before { Side::Before } else { Side::After })
}

/// The remarks of the highest rank must agree.
#[derive(Clone, Copy, Default)]
struct Vote {
    rank: Option<Rank>,
    answer: Option<i128>,
}

impl Vote {
    fn add(&mut self, rank: Rank, answer: i128) {
        if Some(rank) > self.rank {
            *self = Self { rank: Some(rank), answer: Some(answer) };
        } else if Some(rank) == self.rank && self.answer != Some(answer) {
            self.answer = None;
        }
    }
}

/// Bare numbers that go 1, 2, 3 only number the cases.
fn is_numbering(votes: &[Vote]) -> bool {
    let bare =
        votes.iter().filter(|vote| vote.rank == Some(Rank::Bare)).filter_map(|vote| vote.answer);
    let mut steps = bare.clone().zip(bare.skip(1)).peekable();
    steps.peek().is_some() && steps.all(|(earlier, later)| later == earlier + 1)
}

/// `answers = [6, 15]`, if it is the only such list and has one number for each case.
fn listed_answers(findings: &[Finding], lists: &[List], doubts: &Doubts) -> Vec<i128> {
    let is_answers =
        |list: &&List| list.form == Form::Row && !list.commented && list.owner.is_answer();
    let mut candidates = lists.iter().filter(is_answers);
    let only = candidates.next().filter(|list| list.items.len() == findings.len());
    let only =
        only.filter(|list| candidates.next().is_none() && doubts.in_data(list.span).is_none());
    let items = only.filter(|_| findings.iter().all(|it| !it.commented)).map(|list| &list.items);
    items.into_iter().flatten().map(|item| item.number().unwrap_or(UNCLEAR.0)).collect()
}
