//! `sudoku solve`

use crate::support::{self, CLASSIC, CLASSIC_SOLUTION, Dice};
use crate::{CLASHING, NO_WAY, TWO_WAYS, sudoku};

#[test]
fn a_puzzle_is_an_argument_with_any_blank() {
    let dashed = format!("--{}", &CLASSIC_SOLUTION[2..]);
    for puzzle in [CLASSIC, &CLASSIC.replace('.', "0"), &CLASSIC.replace('.', "x"), &dashed] {
        for flag in ["-q", "--any", "--engine=plain"] {
            let run = sudoku(&[puzzle, flag], "");
            assert_eq!((run.code, run.out.trim_end(), &*run.err), (0, CLASSIC_SOLUTION, ""));
        }
    }
}

#[test]
fn every_puzzle_gets_one_line_and_bad_input_wins_the_exit_code() {
    let run =
        sudoku(&[], [CLASSIC, &CLASSIC[1..], NO_WAY, CLASHING, "unsolvable", CLASSIC].join("\n"));
    assert_eq!(
        run.lines(),
        [CLASSIC_SOLUTION, "invalid", "unsolvable", "invalid", "invalid", CLASSIC_SOLUTION]
    );
    run.complains(2, "standard input, line 2: 80 cells, needs 81");
    run.complains(2, "line 4: 5 is at both r1c1 and r1c7");
    sudoku(&[NO_WAY], "").complains(1, &format!("sudoku check --why {NO_WAY}"));
}

#[test]
fn several_solutions_give_the_first_and_at_most_ten_warnings() {
    let input = format!("{TWO_WAYS}\n").repeat(25);
    let run = sudoku(&[], &*input);
    assert_eq!(run.lines(), [&support::solutions(TWO_WAYS, 1)[0]; 25]);
    assert_eq!(run.err.lines().count(), 11);
    run.complains(0, "in all, 25 puzzles have more than one solution");
    assert_eq!(sudoku(&["-q"], &*input).err, "");
    assert_eq!(sudoku(&["--any"], input).err, "");
}

#[test]
fn quiet_keeps_errors() {
    sudoku(&["-q", CLASHING], "").complains(2, "5 is at both");
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let mut dice = Dice::new(11);
    let puzzles: Vec<_> = (0..10_000).map(|_| dice.disguise(TWO_WAYS)).collect();
    let one = sudoku(&["-j1"], puzzles.join("\n"));
    assert!(
        one.lines().len() == 10_000
            && puzzles.iter().zip(one.lines()).all(|(puzzle, line)| support::solves(puzzle, line))
    );
    for threads in ["-j2", "-j7"] {
        let many = sudoku(&[threads], puzzles.join("\n"));
        assert!(many.out == one.out && many.err == one.err);
    }
}

#[test]
fn all_lists_solutions_in_order_in_a_block_for_each_puzzle() {
    let both = support::solutions(TWO_WAYS, 3);
    let run = sudoku(&["--all", TWO_WAYS, NO_WAY, CLASSIC], "");
    assert_eq!(
        (run.code, run.lines()),
        (1, vec![&*both[0], &both[1], "", "unsolvable", "", CLASSIC_SOLUTION])
    );
    let limited = sudoku(&["--all", "--limit=1", TWO_WAYS], "");
    assert_eq!(limited.lines(), [&both[0]]);
    limited.complains(0, "limit");
    assert_eq!(sudoku(&["--all", "--limit=2", TWO_WAYS], "").err, "");
}

#[test]
fn stats_go_to_standard_error() {
    let run = sudoku(&["--stats", "--engine=plain", CLASSIC], "");
    assert_eq!(run.lines(), [CLASSIC_SOLUTION]);
    run.complains(0, "1 puzzle, 4208 guesses");
}
