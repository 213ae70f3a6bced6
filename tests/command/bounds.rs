//! What is said when a variant's budget runs out.

use crate::sudoku;

#[test]
fn the_message_counts_the_guesses_of_the_budget() {
    let empty = ".".repeat(256);
    sudoku(&["check", "--budget=1", &empty], "").complains(1, "budget of 1 guess with");
    sudoku(&["check", "--budget=2", &empty], "").complains(1, "budget of 2 guesses with");
}

#[test]
fn why_keeps_its_verdict_when_its_reasons_spend_the_budget() {
    let why = sudoku(&["check", "--why", "--budget=100", "--rules=diagonal", &".".repeat(81)], "");
    assert_eq!(why.out, "multiple\n");
    why.complains(1, "raise it with --budget");
}
