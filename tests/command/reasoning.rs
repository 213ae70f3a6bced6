//! `sudoku hint`, `sudoku explain` and `sudoku rate`

use crate::support::{CLASSIC, CLASSIC_SOLUTION};
use crate::{NO_WAY, TWO_WAYS, sudoku};

const HARD: &str = include_str!("../../puzzles/hard.txt");

#[test]
fn rate_gives_number_level_and_technique() {
    let nugget =
        ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
    assert_eq!(
        sudoku(&["rate", CLASSIC, "-", CLASSIC_SOLUTION, nugget, TWO_WAYS], HARD).lines(),
        [
            "1.2\teasy\tHidden Single",
            "4.2\thard\tXY-Wing",
            "0.0\teasy\tnone",
            "9.0+\tdiabolical\tTrial and Error",
            "multiple"
        ]
    );
}

#[test]
fn following_hints_fills_the_grid_one_digit_at_a_time() {
    let mut grid = sudoku(&["convert"], HARD).out.trim_end().to_owned();
    let mut longest = 0;
    while grid.contains('.') {
        let hint = sudoku(&["hint", "-fjson", &grid], "").objects().remove(0);
        let (last, earlier) = hint["steps"].as_array().unwrap().split_last().unwrap();
        assert!(earlier.iter().all(|step| step["place"] == serde_json::json!([])));
        let cell = last["place"][0]["cell"].as_str().unwrap().as_bytes();
        let index = usize::from(9 * (cell[1] - b'1') + cell[3] - b'1');
        grid.replace_range(index..=index, &last["place"][0]["digit"].to_string());
        longest = longest.max(earlier.len());
    }
    assert_eq!(grid, sudoku(&[], HARD).out.trim_end());
    assert!(longest > 0, "some hint must need a removal first");
}

#[test]
fn a_nudge_gives_away_neither_cell_nor_digit() {
    let expected = "Hidden Single (1.2): Look in box 2 for a digit that fits only one cell.\n";
    assert_eq!(sudoku(&["hint", "--nudge", CLASSIC], "").out, expected);
    assert!(sudoku(&["hint", "--nudge", "-fjson", CLASSIC], "").out.contains(r#""place":[]"#));
}

#[test]
fn explain_numbers_every_step() {
    let run = sudoku(&["explain", CLASSIC], "");
    assert_eq!(run.lines().len(), 51);
    assert!((1..).zip(run.lines()).all(|(number, line)| line.starts_with(&format!("{number}. "))));
    let drawn = sudoku(&["explain", "-fgrid"], HARD).out;
    assert!(drawn.lines().all(|line| line.chars().count() <= 80), "{drawn}");
}

#[test]
fn an_improper_puzzle_gets_its_verdict_and_no_hint() {
    for command in ["hint", "explain", "rate"] {
        for (puzzle, verdict) in [(TWO_WAYS, "multiple"), (NO_WAY, "unsolvable")] {
            let run = sudoku(&[command, puzzle], "");
            assert_eq!(run.lines(), [verdict]);
            run.complains(1, "sudoku check --why");
        }
    }
    let finished = sudoku(&["hint", CLASSIC_SOLUTION], "");
    assert!(finished.code == 0 && finished.out.contains("already complete"));
}
