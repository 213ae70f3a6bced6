//! Arguments, and what is said when they are wrong.

use crate::support::{CLASSIC, CLASSIC_SOLUTION};
use crate::{sudoku, sudoku_in};

#[test]
fn an_argument_that_is_no_input_gets_the_likelier_message() {
    let cases = [
        (&CLASSIC[1..], "argument 1: 80 cells, needs 81"),
        (&CLASSIC.replace('.', "O"), "argument 1: r1c3 is 'O'"),
        (&CLASSIC.replace('.', "b"), "argument 1: r1c3 is 'b'"),
        (&format!("---q{}", &CLASSIC[4..]), "argument 1: r1c4 is 'q'"),
        ("12345", "argument 1: 5 cells, needs 81"),
        ("missing.txt", "missing.txt: no such file"),
        ("./2024/12345", "./2024/12345: no such file"),
        ("2024-03-09.csv", "2024-03-09.csv: no such file"),
        ("input", "input: no such file, and no such command"),
        ("genrate", "did you mean `generate`?"),
        ("hnit", "did you mean `hint`?"),
        ("src", "src: this is a folder"),
    ];
    for (word, message) in cases {
        sudoku(&[word], "").complains(2, message);
    }
}

#[test]
fn a_mistyped_command_is_named_even_with_its_flags_after_it() {
    sudoku(&["genrate", "-n", "3"], "").complains(2, "did you mean `generate`?");
    let run = sudoku(&["chek", CLASSIC], "");
    run.complains(2, "did you mean `check`?");
    assert_eq!(run.out, "");
}

#[test]
fn later_inputs_are_read_after_a_bad_one() {
    let run = sudoku(&["missing.txt", "-", CLASSIC], b"\0\0");
    assert_eq!((run.code, run.lines()), (2, vec!["invalid", CLASSIC_SOLUTION]));
}

#[test]
fn an_existing_file_wins_over_a_puzzle_of_the_same_name() {
    let folder = tempfile::tempdir().unwrap();
    let name = "0".repeat(81);
    std::fs::write(folder.path().join(&name), CLASSIC).unwrap();
    sudoku_in(folder.path()).arg(name).assert().success().stdout(format!("{CLASSIC_SOLUTION}\n"));
}

#[test]
fn what_a_command_cannot_honour_is_refused_from_the_start() {
    let refused = [
        "check -f rows",
        "count -f rows",
        "rate -f rows",
        "hint -f csv",
        "explain -f rows",
        "check --why -f csv",
        "check --answer x -f rows",
        "--keep -f grid",
        "print -o a.pdf --keep",
        "check --why --answer x",
        "print -o a.pdf -f line",
        "man -f json",
        "man --stats",
        "--any --all",
        "--limit 3",
        "--all --engine plain",
        "--all count",
        "file count",
        "-j 0",
        "--json",
        "generate --level easy --rating 1-2",
        "generate file",
        "print",
    ];
    for arguments in refused {
        let run = sudoku(&arguments.split(' ').collect::<Vec<_>>(), CLASSIC);
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.starts_with("error:"),
            "{arguments}: {run:#?}"
        );
    }
    assert_eq!(sudoku(&["-f", "line", "count"], CLASSIC).out, "1\n");
}

#[test]
fn a_flag_with_no_effect_gets_a_warning_and_changes_nothing() {
    for (others, idle) in [
        ("generate --size=4 --rules=killer --seed=1", "--symmetry=mirror"),
        ("hint --nudge", "--step"),
        ("--engine=plain", "--budget=1"),
        ("rate --details", "--budget=1"),
        ("--engine=plain --trace", "--threads=2"),
    ] {
        let run = |line: &str| sudoku(&line.split(' ').collect::<Vec<_>>(), CLASSIC);
        let (plain, warned) = (run(others), run(&format!("{others} {idle}")));
        let flag = idle.split('=').next().unwrap();
        warned.complains(0, &format!("warning: '{flag}' has no effect"));
        assert!(warned.out == plain.out && !plain.err.contains("warning"), "{others}");
        assert!(!run(&format!("{others} {idle} -q")).err.contains("warning"));
    }
}

#[test]
fn a_named_value_may_have_capitals() {
    for line in [
        "-f JSON",
        "solve -f JSON",
        "check -f Csv",
        "hint -f JSON",
        "solve --color NEVER --engine Plain",
        "generate --size=4 --seed=1 --rules Diagonal",
        "generate --size=4 --seed=1 --rules JIGSAW",
        "generate --size=4 --seed=1 --rules Killer --symmetry Mirror",
    ] {
        let run = |line: &str| sudoku(&line.split(' ').collect::<Vec<_>>(), CLASSIC);
        let (typed, lower) = (run(line), run(&line.to_lowercase()));
        assert_eq!((typed.code, typed.out, typed.err), (0, lower.out, lower.err), "{line}");
    }
}

#[test]
fn help_completions_and_the_manual_know_every_command() {
    let manual = sudoku(&["man"], "").out;
    let completions = sudoku(&["completions", "bash"], "").out;
    for name in
        "solve check count hint explain rate generate convert print completions man".split(' ')
    {
        let help = sudoku(&[name, "--help"], "").out;
        assert!(help.lines().last().unwrap().contains("sudoku "), "{name} ends with an example");
        assert!(
            manual.contains(&format!(".SS {name}\n"))
                && completions.contains(&format!("sudoku,{name})")),
            "{name}"
        );
    }
}
