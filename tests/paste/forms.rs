//! Realistic forms, all model-written, from the files in `forms/`.
//!
//! A form is a line `@@ name`, its text, and a line `@= …` for each entry of its reading.

use crate::support::reading;

const FILES: [&str; 11] = [
    include_str!("forms/python.txt"),
    include_str!("forms/javascript.txt"),
    include_str!("forms/compiled.txt"),
    include_str!("forms/prose.txt"),
    include_str!("forms/posts.txt"),
    include_str!("forms/punctuation.txt"),
    include_str!("forms/stray-numbers.txt"),
    include_str!("forms/harnesses.txt"),
    include_str!("forms/doubts.txt"),
    include_str!("forms/reach.txt"),
    include_str!("forms/causes.txt"),
];

pub struct Form {
    pub name: &'static str,
    pub text: &'static str,
    pub wanted: Vec<&'static str>,
}

pub fn forms() -> impl Iterator<Item = Form> {
    FILES.iter().flat_map(|file| file.split("@@ ").skip(1)).map(|form| {
        let (name, rest) = form.split_once('\n').unwrap();
        let mut parts = rest.trim_end().split("\n@= ");
        Form { name, text: parts.next().unwrap(), wanted: parts.collect() }
    })
}

#[test]
fn every_form_is_read_as_stated() {
    let mut wrong = Vec::new();
    for Form { name, text, wanted } in forms() {
        let found = reading(text);
        if found != wanted {
            wrong.push(format!("{name}\n  found  {found:?}\n  wanted {wanted:?}"));
        }
    }
    assert!(wrong.is_empty(), "{} of {}:\n{}", wrong.len(), forms().count(), wrong.join("\n"));
}
