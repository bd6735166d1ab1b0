//! Any bytes give cases or a refusal that points into the text, and every case reads back the same.

#![no_main]

use gridstep::paste::{self, Format, Refusal};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let check_position = |refusal: &Refusal| {
        let lines = text.iter().filter(|&&byte| byte == b'\n' || byte == b'\r').count() + 1;
        assert!((1..=lines).contains(&(refusal.line as usize)) && refusal.column > 0);
    };
    let Ok(entries) = paste::read(text).inspect_err(check_position) else { return };
    assert!(!entries.is_empty());
    for case in
        entries.iter().filter_map(|it| it.case.as_ref().inspect_err(|it| check_position(it)).ok())
    {
        let format = Format::ALL[text.len() % Format::ALL.len()];
        let written = paste::write(case.problem, &case.arguments, format);
        let again = paste::read(written.as_bytes()).unwrap();
        assert_eq!(again.len(), 1, "{written}");
        assert_eq!(again[0].case.as_ref().unwrap().arguments, case.arguments, "{written}");
    }
});
