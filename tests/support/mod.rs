//! What the tests of both problems share.

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// The same few hundred cases on every run.
pub fn seeded() -> Config {
    Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Each case's name, input and answer.
pub fn cases(json: &str) -> Vec<(String, Value, u128)> {
    let cases: Vec<Value> = serde_json::from_str(json).unwrap();
    assert!(!cases.is_empty());
    let read = |case: Value| {
        let answer = case["answer"].as_str().unwrap().parse().unwrap();
        (case["name"].to_string(), case["input"].clone(), answer)
    };
    cases.into_iter().map(read).collect()
}

/// Every list of exactly `length` items from `choices`.
pub fn lists<T: Clone>(choices: &[T], length: usize) -> Vec<Vec<T>> {
    (0..length).fold(vec![Vec::new()], |lists, _| {
        let longer = |list: &Vec<T>| {
            choices
                .iter()
                .map(|choice| [list.as_slice(), std::slice::from_ref(choice)].concat())
                .collect::<Vec<_>>()
        };
        lists.iter().flat_map(longer).collect()
    })
}
