//! The forms that people publish inputs in, from `tests/cases/pastes.json`.

use crate::support::reading;
use gridstep::PROBLEMS;
use serde_json::Value;

pub fn forms() -> Vec<Value> {
    serde_json::from_str(include_str!("../cases/pastes.json")).unwrap()
}

fn hard_forms() -> Vec<Value> {
    serde_json::from_str(include_str!("../cases/hard-pastes.json")).unwrap()
}

fn line_of(case: &Value) -> String {
    let input = &case["input"];
    let problem = PROBLEMS.iter().find(|it| input.get(it.parameters[0].name).is_some()).unwrap();
    let arguments: Vec<_> =
        problem.parameters.iter().map(|it| input[it.name].to_string()).collect();
    let stated = case["stated"].as_str().map_or(String::new(), |answer| format!(" = {answer}"));
    arguments.join(",") + &stated
}

#[test]
fn every_form_is_read_with_its_stated_answer() {
    let mut refused = Vec::new();
    for form in forms() {
        let found = reading(form["text"].as_str().unwrap());
        if form["mayRefuse"] == true && found.iter().all(|line| line.starts_with('!')) {
            refused.push(form["name"].as_str().unwrap().to_owned());
            continue;
        }
        let found: Vec<_> = found.iter().map(|line| line.trim_start_matches("# ")).collect();
        let wanted: Vec<_> = form["cases"].as_array().unwrap().iter().map(line_of).collect();
        assert_eq!(found, wanted, "{}", form["name"]);
    }
    assert_eq!(refused, ["C++ element by element", "stdin counts and rows"]);
}

#[test]
fn a_hard_form_is_read_rightly_or_refused_once() {
    for form in hard_forms() {
        let found = reading(form["text"].as_str().unwrap());
        let inputs: Vec<_> = found.iter().filter_map(|line| line.split(" = ").next()).collect();
        let wanted: Vec<_> = form["cases"].as_array().unwrap().iter().map(line_of).collect();
        let is_refused = matches!(&found[..], [only] if only.starts_with('!'));
        assert!(inputs == wanted || form["mayRefuse"] == true && is_refused, "{form}\n{found:?}");
    }
}
