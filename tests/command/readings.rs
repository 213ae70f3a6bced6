//! Inputs in which a puzzle or a rule is easy to lose. `tests/data/README.md` explains the table.

use crate::{Run, sudoku};

const READINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/readings");

fn is_exact(run: &Run, expected: &[&str]) -> bool {
    let code = if expected.contains(&"invalid") { 2 } else { 0 };
    run.code == code && run.lines() == expected
}

/// Each line is `invalid` or an expected one, and those keep their order.
fn is_honest_refusal(run: &Run, expected: &[&str]) -> bool {
    let mut to_come = expected.iter();
    let mut answers = run.lines().into_iter().filter(|line| *line != "invalid");
    run.code == 2 && answers.all(|line| to_come.any(|expected| *expected == line))
}

#[test]
fn no_puzzle_and_no_rule_is_lost() {
    let table = std::fs::read_to_string(format!("{READINGS}/cases.tsv")).unwrap();
    let mut failures = Vec::new();
    for row in table.lines().skip(1) {
        let [file, flags, must, expect, word] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let path = format!("{READINGS}/files/{file}");
        let mut words = vec!["solve", &path];
        words.extend(flags.split_whitespace());
        let run = sudoku(&words, "");
        let expected: Vec<_> = expect.split('|').collect();
        let is_right = match must {
            "read" => is_exact(&run, &expected),
            "either" => is_exact(&run, &expected) || is_honest_refusal(&run, &expected),
            _ => is_honest_refusal(&run, &[]),
        };
        let names_the_cause = run.err.replace(&path, "").to_lowercase().contains(word);
        if !is_right || !names_the_cause {
            failures.push(format!("{file}: exit {}, {}", run.code, run.err));
        }
    }
    assert!(table.lines().count() > 70);
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
