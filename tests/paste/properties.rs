//! What must hold for every input and every text. The seeds are fixed.

use crate::support::reading;
use crate::{forms, published};
use gridstep::paste::{self, Format};
use gridstep::{Arguments, PROBLEMS, Problem, Size, ball, robots};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

#[rustfmt::skip]
const PIECES: [&str; 48] = [
    "[", "]", "{", "}", "(", ")", ",", " ", "\n", "\r", "\t", "0", "1", "27", "1e9", "-", "**", "*",
    "=", "==", ":", ";", "|", ".", "...", "#", "//", "/*", "*/", "\"", "'", "\\", "<td>", "&#", "n",
    "queries", "points", "routes", "solution", "def ", "for ", " in ", "if ", "int", "정답", "２",
    "[[1,1],[1,2]]", "2,2,0,0,",
];

/// A number of any length up to our limit.
fn magnitude() -> impl Strategy<Value = i64> {
    (0..=12_u32).prop_flat_map(|digits| 0..=10_i64.pow(digits))
}

fn input() -> impl Strategy<Value = (&'static Problem, Arguments)> {
    let queries = vec((0..4_i64, magnitude()).prop_map(<[_; 2]>::from), 0..60);
    let ball = (magnitude(), magnitude(), queries).prop_map(|(n, m, queries)| {
        let sides = Arguments::default().number(n.max(1)).number(m.max(1));
        (&ball::PROBLEM, sides.number(n / 2).number(m / 3).table(queries))
    });
    let robots = (1..40_usize).prop_flat_map(|count| {
        (vec([0..=1000_i64, 0..=1000], count), vec(vec(1..=count as i64, 1..20), 1..6))
    });
    let robots = robots.prop_map(|(points, routes)| {
        (&robots::PROBLEM, Arguments::default().table(points).table(routes))
    });
    prop_oneof![ball, robots]
}

/// The arguments of the cases that are read without complaint.
fn accepted(text: &str) -> Vec<Arguments> {
    let entries = paste::read(text.as_bytes()).unwrap_or_default();
    entries.into_iter().filter_map(|entry| Some(entry.case.ok()?.arguments)).collect()
}

fn without_each<'a>(brackets: &'a [char], text: &'a str) -> impl Iterator<Item = String> {
    text.match_indices(brackets).map(|(at, _)| format!("{}{}", &text[..at], &text[at + 1..]))
}

fn sample_texts() -> Vec<String> {
    let published = published::forms().into_iter().map(|it| it["text"].as_str().unwrap().into());
    published.chain(forms::forms().map(|form| form.text.into())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(87391),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn writing_then_reading_is_the_identity((problem, arguments) in input()) {
        for format in Format::ALL {
            let text = paste::write(problem, &arguments, format);
            prop_assert_eq!(reading(&text).len(), 1, "{}", text);
            prop_assert_eq!(accepted(&text), std::slice::from_ref(&arguments), "{}", text);
        }
    }

    #[test]
    fn a_written_input_short_of_a_bracket_is_never_another_input(
        (problem, arguments) in input(),
        format in select(&Format::ALL),
    ) {
        for broken in without_each(&['[', ']', '{', '}'], &paste::write(problem, &arguments, format)) {
            prop_assert!(accepted(&broken).iter().all(|it| *it == arguments), "{}", broken);
        }
    }

    /// A comment keeps a row from the fast path, so the lexer reads it.
    #[test]
    fn the_fast_path_agrees_with_the_lexer((problem, arguments) in input()) {
        let text = paste::write(problem, &arguments, Format::Arguments).replace('[', "[/**/");
        prop_assert_eq!(accepted(&text), [arguments]);
    }

    #[test]
    fn any_text_gives_entries_or_a_refusal(
        pieces in vec(select(&PIECES), 0..40),
        bytes in vec(any::<u8>(), 0..40),
    ) {
        for text in [pieces.concat().into_bytes(), bytes] {
            prop_assert!(paste::read(&text).map_or(true, |entries| !entries.is_empty()));
        }
    }

    #[test]
    fn any_edit_of_a_form_gives_entries_or_a_refusal(
        text in select(sample_texts()),
        edits in vec((any::<Index>(), select(&PIECES)), 1..6),
    ) {
        let mut text = text.into_bytes();
        for (place, piece) in edits {
            let at = place.index(text.len());
            text.splice(at..=at, piece.bytes());
        }
        prop_assert!(paste::read(&text).map_or(true, |entries| !entries.is_empty()));
    }
}

#[test]
fn a_form_short_of_a_bracket_never_silently_gives_another_input() {
    let is_refused = |text: &str| reading(text).iter().any(|line| line.contains('!'));

    for text in sample_texts().iter().filter(|text| !is_refused(text)) {
        let whole = accepted(text);
        for broken in without_each(&['[', ']', '{', '}'], text).filter(|broken| !is_refused(broken))
        {
            assert_eq!(accepted(&broken), whole, "{broken}");
        }
    }
}

#[test]
fn what_editors_do_to_a_form_changes_no_case() {
    let full_width = |it: char| match it {
        '!'..='~' if it != '`' => char::from_u32(it as u32 + 0xFEE0).unwrap(),
        _ => it,
    };
    let cases = |text: &str| -> Vec<_> {
        let cause = |line: &str| line.split(' ').take(2).collect::<String>();
        reading(text).into_iter().map(|it| if it.contains('!') { cause(&it) } else { it }).collect()
    };
    for text in sample_texts().iter().filter(|text| !text.contains('&')) {
        for edited in [
            format!("\u{FEFF}{text}\n\n"),
            format!("공 이동 시뮬레이션 (Lv. 3)\n\n```\n{text}\n```"),
            text.replace('\n', "\r\n"),
            text.replace('\n', " \r"),
            text.replace(' ', "\u{A0}"),
            text.replace(',', ",\u{200B}"),
            text.chars().map(full_width).collect(),
        ] {
            assert_eq!(cases(&edited), cases(text), "{edited}");
        }
    }
}

#[test]
fn the_judges_largest_inputs_read_back() {
    for problem in PROBLEMS {
        let arguments = (problem.random)(Size::Largest, 1);
        let text = paste::write(problem, &arguments, Format::Names);
        assert!(text.lines().all(|line| line.len() <= 30));
        assert!(accepted(&text) == [arguments]);
    }
}
