//! `sudoku check` and `sudoku count`

use serde_json::json;

use crate::support::{CLASSIC, CLASSIC_SOLUTION, with_cell};
use crate::{CLASHING, NO_WAY, TWO_WAYS, sudoku};

#[test]
fn check_gives_a_verdict() {
    assert_eq!(sudoku(&["check", CLASSIC], "").code, 0);
    let run = sudoku(&["check", CLASSIC, TWO_WAYS, NO_WAY], "");
    assert_eq!((run.code, run.lines()), (1, vec!["unique", "multiple", "unsolvable"]));
    let broken = sudoku(&["check", &with_cell(CLASSIC_SOLUTION, 80, '1')], "");
    assert_eq!((broken.code, broken.lines()), (2, vec!["invalid"]));
}

#[test]
fn count_stops_at_its_limit() {
    let run = sudoku(&["count", CLASSIC, TWO_WAYS, NO_WAY, &".".repeat(81), "--limit=500"], "");
    assert_eq!((run.code, run.lines()), (0, vec!["1", "2", "0", "500+"]));
    assert_eq!(sudoku(&["count", "--limit=0", TWO_WAYS], "").out, "2\n");
    assert_eq!(sudoku(&["count", &".".repeat(81)], "").out, "1000000+\n");
    sudoku(&["count", CLASHING], "").complains(2, "5 is at both");
}

#[test]
fn why_gives_repairs_even_for_clashing_givens() {
    for (puzzle, status, code, edit) in [
        (NO_WAY, "unsolvable", 1, "remove 1 from r1c3"),
        (CLASHING, "invalid", 2, "remove 5 from r1c7"),
    ] {
        let run = sudoku(&["check", "--why", "-fjson", puzzle], "");
        let report = &run.objects()[0];
        assert_eq!((run.code, &report["status"]), (code, &json!(status)));
        assert_eq!(report["repairs"][0], json!({"puzzle": CLASSIC, "edit": edit}));
        assert_eq!(
            sudoku(&["check", "--why", puzzle], "").lines()[..2],
            [status, &format!("{edit}\t{CLASSIC}")]
        );
        assert!(
            sudoku(&["check", "--why", "-fgrid", puzzle], "")
                .out
                .ends_with(&format!("sudoku hint {CLASSIC}\n"))
        );
    }
}

#[test]
fn why_shows_the_cells_that_differ_or_conflict() {
    let run = sudoku(&["check", "--why", CLASSIC, TWO_WAYS, &with_cell(NO_WAY, 78, '4')], "");
    let blocks: Vec<_> = run.out.split("\n\n").collect();
    assert_eq!(blocks[0], "unique");
    assert!(
        blocks[1].ends_with("the solutions differ at r1c7 r1c8 r5c7 r5c8 r9c7 r9c8"),
        "{run:#?}"
    );
    assert!(
        blocks[2].contains("no single edit") && blocks[2].contains("these clues conflict: r"),
        "{run:#?}"
    );
}

#[test]
fn answer_marks_an_attempt_without_giving_digits_away() {
    let mark = |attempt: &str| sudoku(&["check", CLASSIC, "--answer", attempt], "");
    assert_eq!((mark(CLASSIC_SOLUTION).code, mark(CLASSIC_SOLUTION).lines()), (0, vec!["correct"]));
    assert_eq!(
        (mark(CLASSIC).code, mark(CLASSIC).lines()),
        (0, vec!["incomplete", "51 cells left"])
    );
    let attempt = with_cell(CLASHING, 80, '1');
    let run = mark(&attempt);
    assert_eq!(
        (run.code, run.lines()),
        (1, vec!["wrong", "wrong entries: r1c7", "altered givens: r9c9", "50 cells left"])
    );
    let expected = json!({
        "puzzle": CLASSIC, "status": "wrong", "wrong": ["r1c7"], "altered": ["r9c9"], "left": 50
    });
    assert_eq!(sudoku(&["check", CLASSIC, "--answer=-", "-fjson"], attempt).objects(), [expected]);
}

#[test]
fn answer_needs_one_proper_puzzle_and_one_readable_attempt() {
    sudoku(&["check", TWO_WAYS, "--answer", CLASSIC], "").complains(1, "more than one solution");
    sudoku(&["check", CLASSIC, CLASSIC, "--answer", CLASSIC], "").complains(2, "one puzzle");
    sudoku(&["check", CLASSIC, "--answer", &CLASSIC[1..]], "")
        .complains(2, "the attempt: 80 cells");
    sudoku(&["check", CLASSIC, "--answer", "missing.txt"], "")
        .complains(2, "missing.txt: no such file");
}

#[test]
fn attempts_are_paired_with_puzzles_in_order() {
    let puzzles = [CLASSIC, &CLASSIC[1..], CLASSIC, CLASSIC].join("\n");
    let attempts = [CLASSIC_SOLUTION, CLASSIC, CLASHING, &CLASSIC[1..], CLASSIC];
    let with_attempts = |count: usize| {
        sudoku(&["check", "-fjson", "--answer", &attempts[..count].join("\n")], &*puzzles)
    };
    let results = with_attempts(4).objects();
    let statuses: Vec<_> = results.iter().map(|result| &result["status"]).collect();
    assert_eq!(statuses, ["correct", "invalid", "wrong", "invalid"]);
    with_attempts(3).complains(2, "after 3 pairs there are puzzles left");
    with_attempts(5).complains(2, "after 4 pairs there are attempts left");
}

#[test]
fn an_attempt_may_be_a_field_of_its_record() {
    let table = format!(
        "id,start,model\na,{CLASSIC},{CLASSIC_SOLUTION}\nb,{CLASSIC},{CLASHING}\nc,{CLASSIC},\n"
    );
    let run = sudoku(&["check", "--answer-field=Model"], &*table);
    assert_eq!(run.lines(), ["correct", "wrong", "wrong"]);
    let run = sudoku(&["check", "--answer-field=Model", "-fcsv"], table);
    assert_eq!(
        run.lines()[1..3],
        [format!("{CLASSIC},correct,,,0,,,"), format!("{CLASSIC},wrong,r1c7,,50,,,")]
    );
    assert_eq!(run.lines()[3], format!("{CLASSIC},wrong,,,51,,,the attempt holds no whole grid"));
}
