//! Pencil marks in every command, and hints from them.

use crate::sudoku;
use crate::support::{CLASSIC, CLASSIC_SOLUTION};

const HARD: &str = include_str!("../../puzzles/hard.txt");

fn marks_of(puzzle: &str) -> String {
    sudoku(&["convert", "-fmarks", "-"], puzzle).out
}

/// The classic puzzle without the true 4 at r1c3.
fn spoilt() -> String {
    marks_of(CLASSIC).replacen("12.4.....", "12.......", 1)
}

#[test]
fn a_mark_that_has_lost_the_true_digit_is_named_by_every_command() {
    for command in ["solve", "check", "hint", "explain", "rate"] {
        let run = sudoku(&[command], spoilt());
        assert_eq!(run.lines(), ["unsolvable"]);
        run.complains(1, "the marks of r1c3 have lost the true digit");
    }
    sudoku(&["count"], spoilt()).complains(0, "r1c3");
    assert!(sudoku(&["check", "--why"], spoilt()).out.contains("r1c3"));
    let run = sudoku(&["check", CLASSIC, "--answer", "-"], spoilt());
    assert_eq!(run.lines()[..2], ["wrong", "marks that have lost the true digit: r1c3"]);
}

#[test]
fn marks_read_back_from_the_formats_that_hold_them_and_the_others_warn() {
    for format in ["marks", "grid", "json"] {
        let run = sudoku(&["convert", "-f", format], spoilt());
        assert_eq!((marks_of(&run.out), &*run.err), (spoilt(), ""), "{}", run.out);
    }
    for format in ["line", "rows", "csv"] {
        sudoku(&["convert", "-f", format], spoilt()).complains(0, "dropped");
    }
    sudoku(&["solve", "-fmarks", CLASSIC], "").complains(2, "cannot write");
}

#[test]
fn single_steps_chain_to_the_solution_and_each_drawing_fits_and_reads_back() {
    let mut marks = marks_of(HARD);
    loop {
        let next = sudoku(&["hint", "--step", "-fmarks"], &*marks).out;
        if next == marks {
            break;
        }
        for color in ["always", "never"] {
            let drawn = sudoku(&["hint", "-fgrid", "--color", color], &*marks).out;
            assert!(drawn.lines().count() < 40, "{drawn}");
            if color == "never" {
                assert!(drawn.lines().all(|line| line.chars().count() <= 80), "{drawn}");
            }
            assert_eq!(sudoku(&["-q"], &*drawn).out, sudoku(&[], HARD).out, "{drawn}");
            assert!(drawn.contains("the cell to fill") || marks_of(&drawn) == marks, "{drawn}");
        }
        marks = next;
    }
    assert_eq!(marks.replace('.', ""), sudoku(&[], HARD).out);
}

#[test]
fn a_single_is_the_whole_hint_and_a_nudge_is_one_line() {
    assert_eq!(
        sudoku(&["hint"], marks_of(CLASSIC)).out,
        "Hidden Single (1.2): 8 fits only r1c6 in box 2.\n"
    );
    let listed = sudoku(&["hint", "--all", "--technique", "NAKED single", CLASSIC], "");
    assert_eq!(listed.lines()[0], "Naked Single (2.3): Only 5 fits r5c5.");
    assert_eq!(listed.lines().len(), 4);
    assert_eq!(sudoku(&["hint", "--nudge"], HARD).lines().len(), 1);
    sudoku(&["hint", "--all", "--technique", "guess", CLASSIC], "").complains(2, "skyscraper");
}

#[test]
fn a_trace_places_and_takes_back_until_the_solution_stands() {
    let run = sudoku(&["--engine", "plain", "--trace", CLASSIC], "");
    assert_eq!(run.lines(), [CLASSIC_SOLUTION]);
    assert!(run.err.starts_with("place 1 at r1c3\n place 2 at r1c4\n"));
    assert_eq!(run.err.matches("place").count() - run.err.matches("take back").count(), 51);
}

#[test]
fn why_says_how_to_go_on_without_marks_that_spoil_a_puzzle() {
    let line = sudoku(&["check", "--why"], spoilt()).out;
    assert!(line.ends_with(&format!("go on without the marks\t{CLASSIC}\n")), "{line}");
    let drawn = sudoku(&["check", "--why", "-fgrid"], spoilt()).out;
    assert!(drawn.contains(&format!("without them, run:\nsudoku hint {CLASSIC}")), "{drawn}");
}
