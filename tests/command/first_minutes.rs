//! The help, and what a newcomer is likely to type.

use std::path::Path;

use crate::support::{CLASSIC, CLASSIC_SOLUTION};
use crate::{KILLER, run, sudoku, sudoku_in};

#[test]
fn short_help_fits_a_screen() {
    let overview = sudoku(&["-h"], "").out;
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let mut requests: Vec<_> = names.filter(|&it| it != "help").map(|it| vec![it, "-h"]).collect();
    assert!(requests.len() >= 11);
    requests.push(vec!["-h"]);
    for columns in ["80", "100"] {
        for request in &requests {
            let help = run(sudoku_in(Path::new(".")).env("COLUMNS", columns).args(request));
            assert!(help.code == 0 && help.lines().len() <= 30, "at {columns}:\n{}", help.out);
        }
    }
}

#[test]
fn a_commands_own_flags_come_first_and_long_help_has_all() {
    let help = sudoku(&["hint", "--help"], "").out;
    let order = ["--nudge", "--deep", "Records:", "--keep", "Variants:", "--size", "Tuning:"];
    assert!(order.map(|word| help.find(word).unwrap()).is_sorted(), "{help}");
    assert!(help.contains("--threads") && sudoku(&["man"], "").out.contains("budget <N>"));
    let overview = sudoku(&["-h"], "").out;
    assert!(overview.contains(KILLER) && overview.contains("photo.jpg"));
}

#[test]
fn a_drawn_rule_is_said_not_to_be_generated() {
    sudoku(&["generate", "--rules=thermo"], "").complains(2, "can be solved, but not generated");
    sudoku(&["generate", "--rules=kiler"], "").complains(2, "a similar value exists");
}

#[test]
fn a_puzzle_without_its_quotes_gets_one_message() {
    for width in [1, 3, 9] {
        let pieces: Vec<_> = (0..81).step_by(width).map(|at| &CLASSIC[at..at + width]).collect();
        let run = sudoku(&pieces, "");
        run.complains(2, &format!("put it in quotes: sudoku solve '{}'", pieces.join(" ")));
        assert_eq!(run.err.lines().count(), 1);
        assert_eq!(sudoku(&[&pieces.join(" ")], "").lines(), [CLASSIC_SOLUTION]);
    }
    sudoku(&KILLER.split(' ').collect::<Vec<_>>(), "").complains(2, &format!("'{KILLER}'"));
    assert_eq!(
        sudoku(&["check", "1234341221434.21", "1234341221434.21", "1234341221434.21"], "").lines(),
        ["unique"; 3]
    );
}

#[test]
fn eighty_typed_digits_have_missed_one() {
    let typed = &CLASSIC.replace('.', "0")[..80];
    for run in [
        sudoku(&[typed], ""),
        sudoku(&[], typed),
        sudoku(&["check", CLASSIC, "--answer", typed], ""),
    ] {
        run.complains(2, "look for a missed digit");
        assert!(!run.err.contains("spreadsheet"), "{run:#?}");
    }
}

#[test]
fn x_marks_a_clue_in_a_pattern_with_no_digits() {
    let generate = |pattern: &str| sudoku(&["generate", "--seed=1", "--pattern", pattern], "");
    let crosses = |grid: &str| grid.replace(|char: char| char.is_ascii_digit(), "x");
    let expected = generate(CLASSIC).out;
    assert_eq!(crosses(expected.trim()), crosses(CLASSIC));
    assert_eq!(generate(&crosses(CLASSIC)).out, expected);
    assert_eq!(generate(&CLASSIC.replace('.', "x")).out, expected);
}

#[cfg(unix)]
#[test]
fn only_a_pipe_gets_what_a_drawing_needs_to_read_back() {
    let thermo = "givens:1234341221434.21 thermo:r1c1,r1c2";
    for (puzzle, raw) in [(KILLER, "sums:"), (thermo, "#>")] {
        assert!(sudoku(&["convert", "-fgrid", puzzle], "").out.contains(raw));
        for command in ["convert", "solve"] {
            let line = format!("sudoku {command} '{puzzle}'");
            let shown = crate::terminal::shell(&line).exp_eof().unwrap();
            assert!(shown.lines().count() > 6, "{shown}");
            assert!(!shown.contains(raw) && !shown.contains("givens:"), "{shown}");
        }
    }
}
