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
fn short_help_has_a_commands_main_flags() {
    let print = "--gutter --font --answer-caption --answer-heading --rules-text";
    for (command, flags) in [("print", print), ("generate", "--size --rules --level")] {
        let help = sudoku(&[command, "-h"], "").out;
        assert!(flags.split(' ').all(|flag| help.contains(flag)), "{help}");
    }
}

#[test]
fn help_offers_just_the_formats_that_a_command_writes() {
    for command in ["solve", "check", "count", "hint", "explain", "rate", "generate", "convert"] {
        let help = sudoku(&[command, "--help"], "").out;
        for format in ["line", "rows", "grid", "csv", "json", "marks"] {
            let run = sudoku(&[command, "-f", format], CLASSIC);
            if !help.contains(&format!("- {format}:")) {
                run.complains(2, "cannot write the format");
            } else {
                assert_eq!(run.code, 0, "{command} {format}");
            }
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
        run.complains(2, &format!("put it in quotes: sudoku '{}'", pieces.join(" ")));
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
fn the_quotes_are_shown_in_the_users_own_command() {
    let cut = |grid: &str, width: usize| {
        (0..81).step_by(width).map(|at| &grid[at..at + width]).collect::<Vec<_>>().join(" ")
    };
    let (puzzle, answer) = (cut(CLASSIC, 9), cut(CLASSIC_SOLUTION, 9));
    let dashed = CLASSIC.replace('.', "-");
    let mut lines = vec![
        format!("count --limit 5 '{puzzle}' -j 1"),
        format!("check {CLASSIC} --answer '{answer}'"),
        format!("check --answer '{answer}' {CLASSIC}"),
        format!("check '{puzzle}' --answer '{answer}'"),
        format!("generate --pattern '{puzzle}' -n 2"),
        format!("rate -f json '{KILLER}'"),
        format!("'rules:diagonal {CLASSIC}'"),
        format!("count '{CLASSIC} thermo:r1c1,r1c2'"),
    ];
    lines.extend([1, 3, 9].map(|width| format!("hint '{}'", cut(&dashed, width))));
    if cfg!(feature = "play") {
        lines.push(format!("play '{puzzle}'"));
    }
    for line in lines {
        let run = sudoku(&line.replace('\'', "").split(' ').collect::<Vec<_>>(), "");
        run.complains(2, &format!("put it in quotes: sudoku {line}\n"));
        assert_eq!((run.err.lines().count(), &*run.out), (1, ""));
    }
    assert_eq!(sudoku(&[CLASSIC, "1", "2", "3"], "").lines()[0], CLASSIC_SOLUTION);
}

#[test]
fn a_command_after_its_input_is_said_to_come_first() {
    let run = sudoku(&[CLASSIC, "hint"], "");
    run.complains(2, "a command comes first, as in `sudoku hint FILE`");
    assert_eq!(run.lines(), [CLASSIC_SOLUTION]);
}

#[test]
fn a_value_may_have_capitals_or_its_unit() {
    let folder = tempfile::tempdir().unwrap();
    let page = |flags: [&str; 2]| {
        let arguments = ["print", CLASSIC, "-o", "a.pdf"];
        assert_eq!(run(sudoku_in(folder.path()).args(arguments).args(flags)).code, 0);
        std::fs::read(folder.path().join("a.pdf")).unwrap()
    };
    assert!(page(["--paper=A5", "--gutter=5mm"]) == page(["--paper=a5", "--gutter=5"]));
    let puzzle = "1.....2..3.....4";
    let run = sudoku(&["--size=4x4", "-fJSON", puzzle], "");
    assert_eq!(run.objects(), sudoku(&["-fjson", puzzle], "").objects());
}

#[test]
fn a_bad_number_is_told_what_to_be() {
    for (line, advice) in [
        ("generate -n ten", "write a whole number"),
        ("generate --clues 22-x", "write a whole number"),
        ("convert --shuffle --seed 1.5", "write a whole number"),
        ("count --limit 1,000", "write a whole number"),
        ("--budget 99999999999999999999", "too large"),
        ("-j 0", "from 1 up"),
        ("--size 6x9", "the side of a square grid"),
        ("--size 26", "from 4 to 25"),
        ("print -o a.pdf --gutter 1in", "in millimetres"),
    ] {
        sudoku(&line.split(' ').collect::<Vec<_>>(), "").complains(2, advice);
    }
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
fn a_kind_that_is_given_as_a_rule_is_pointed_to_its_sections() {
    sudoku(&["--rules=killer", CLASSIC], "").complains(2, "'cages:' and 'sums:'");
    sudoku(&["--rules=jigsaw", CLASSIC], "").complains(2, "'regions:'");
}

#[test]
fn a_pattern_with_the_wrong_number_of_clues_says_why() {
    let one_digit = format!("5{}", CLASSIC[1..].replace(char::is_numeric, "x"));
    sudoku(&["generate", "--pattern", &one_digit], "").complains(2, "beside a digit x is a blank");
    sudoku(&["generate", "--clues=25", "--pattern", CLASSIC], "").complains(2, "has 30 clues");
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
