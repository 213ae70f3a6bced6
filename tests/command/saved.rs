//! Saved games, in every command but `play`.

use serde_json::{Value, json};

use crate::sudoku;
use crate::support::{CLASSIC, CLASSIC_SOLUTION};

const SAVED: [&str; 3] = [
    include_str!("../data/games/classic.json"),
    include_str!("../data/games/killer.json"),
    include_str!("../data/games/16x16.json"),
];

fn parsed(saved: &str) -> Value {
    serde_json::from_str(saved).unwrap()
}

/// The classic game with another value in one field.
fn with(name: &str, value: Value) -> String {
    let mut game = parsed(SAVED[0]);
    game[name] = value;
    game.to_string()
}

/// Entries for the classic puzzle that start so.
fn entries(start: &str) -> Value {
    format!("{start:.<81}").into()
}

#[test]
fn most_commands_work_on_the_givens() {
    let wrong = with("entries", entries("..55"));
    for saved in [SAVED[0], SAVED[1], SAVED[2], &wrong] {
        let game = parsed(saved);
        for command in ["solve", "check", "count", "rate", "convert"] {
            let run = sudoku(&[command], saved);
            let of_givens = sudoku(&[command], game["puzzle"].as_str().unwrap());
            assert_eq!((run.code, run.out, &*run.err), (0, of_givens.out, ""));
        }
    }
}

#[test]
fn games_read_back_from_json_and_from_kept_fields_in_any_layout() {
    let games = SAVED.map(parsed);
    let pretty = games.each_ref().map(|game| format!("{game:#}\n")).concat();
    for input in [SAVED.concat(), pretty, format!("{:#}", json!({ "games": games }))] {
        assert_eq!(sudoku(&["convert", "-fjson"], &*input).objects(), games);
        assert_eq!(sudoku(&["convert", "-fjson", "--keep"], &*input).objects(), games);
    }
    let table = sudoku(&["convert", "-fcsv", "--keep"], SAVED.concat()).out;
    assert_eq!(sudoku(&["convert", "-fjson"], table).objects(), games);
}

#[test]
fn hints_start_from_the_entries_and_notes_do_not_bind() {
    let position = CLASSIC.replacen("53..7.", "534678", 1);
    let bare = json!({ "puzzle": CLASSIC, "entries": entries("..46.8"), "doubtful": ["r1c3"] });
    for command in ["hint", "explain"] {
        let expected = sudoku(&[command, &position], "").out;
        assert_ne!(expected, sudoku(&[command, CLASSIC], "").out);
        assert_eq!(sudoku(&[command], SAVED[0]).out, expected);
        assert_eq!(sudoku(&[command], bare.to_string()).out, expected);
    }
    assert_eq!(sudoku(&["explain"], SAVED[1]).code, 0);

    let full = json!({ "puzzle": CLASSIC, "entries": CLASSIC_SOLUTION });
    let table = format!("puzzle,entries\n{}", format!("{CLASSIC},{CLASSIC_SOLUTION}\n").repeat(2));
    let nothing_left = sudoku(&["hint", CLASSIC_SOLUTION, CLASSIC_SOLUTION], "").out;
    assert_eq!(sudoku(&["hint"], format!("{full}\n{full}\n")).out, nothing_left);
    assert_eq!(sudoku(&["hint"], table).out, nothing_left);
}

#[test]
fn wrong_entries_are_named_in_every_format() {
    let wrong = with("entries", entries("..45.2"));
    for command in ["hint", "explain"] {
        let run = sudoku(&[command], &*wrong);
        assert_eq!((run.code, &*run.out), (1, "wrong\nwrong entries: r1c4 r1c6\n"));
        let run = sudoku(&[command, "-fjson"], &*wrong);
        let record = json!({ "puzzle": CLASSIC, "status": "wrong", "wrong": ["r1c4", "r1c6"] });
        assert_eq!((run.code, run.objects()), (1, vec![record]));
        let run = sudoku(&[command, "-fgrid"], &*wrong);
        assert!(run.code == 1 && run.out.contains("[5]") && run.out.contains("r1c4 r1c6"));
    }
    sudoku(&["hint", "-fmarks", "-q"], wrong).complains(1, "wrong entries: r1c4 r1c6");
    let run = sudoku(&["hint"], SAVED[1].replace("\"465", "\"456"));
    assert_eq!((run.code, &*run.out), (1, "wrong\nwrong entries: r1c2 r1c3\n"));
}

#[test]
fn entries_are_marked_over_the_givens() {
    let input = SAVED.concat() + &with("entries", entries("..45")) + "\n";
    let input = input + &with("entries", CLASSIC_SOLUTION.into());
    let run = sudoku(&["check", "--answer-field", "entries"], input);
    assert_eq!(run.lines(), ["incomplete", "incomplete", "incomplete", "wrong", "correct"]);
    let run = sudoku(&["check", CLASSIC, "--answer", "-"], SAVED[0]);
    assert_eq!(run.lines(), ["incomplete", "48 cells left"]);

    // With no version, a grid that alters a given is an attempt like any other.
    let attempt = json!({ "puzzle": CLASSIC, "entries": CLASSIC.replacen('5', "1", 1) });
    let run = sudoku(&["check", "--answer-field", "entries", "-fjson"], attempt.to_string());
    assert_eq!(run.objects()[0]["altered"], json!(["r1c1"]));
    assert_eq!(sudoku(&["check"], attempt.to_string()).lines(), ["unique"]);
}

#[test]
fn a_damaged_game_is_one_invalid_result_with_its_cause() {
    for (name, value, cause) in [
        ("version", json!(2), "version 2"),
        ("version", json!(0), "version 0"),
        ("entries", json!("..4"), "have 3 characters"),
        ("entries", json!(7), "not a string"),
        ("entries", entries("..Z"), "the entry at r1c3 is 'Z'"),
        ("entries", entries("1"), "the given 5"),
        ("notes", json!({ "r10c1": "1" }), "'r10c1', which is no cell"),
        ("notes", json!({ "r1c3": "1\u{1b}" }), "a note at r1c3 is '\\u{1b}'"),
        ("notes", json!({ "r1c3": [1] }), "not a string"),
        ("notes", json!(["r1c3"]), "not an object"),
    ] {
        let run = sudoku(&["check"], format!("{}\n{}", with(name, value), SAVED[0]));
        run.complains(2, cause);
        assert_eq!(run.lines(), ["invalid", "unique"]);
    }
}

#[test]
fn entries_do_not_stand_in_for_a_missing_puzzle() {
    let game = json!({ "version": 1, "entries": entries("..4"), "notes": {} });
    sudoku(&["convert"], game.to_string()).complains(2, "no field 'puzzle'");
}

#[test]
fn fields_that_only_share_the_names_are_left_alone() {
    for mut record in [
        json!({ "notes": "from Tuesday", "version": 3 }),
        json!({ "notes": { "by": "me" }, "version": 3 }),
        json!({ "entries": 12, "version": 2 }),
        json!({ "entries": "123" }),
        json!({ "entries": "none so far, as of Tuesday...", "version": "2.3" }),
    ] {
        record["puzzle"] = CLASSIC.into();
        let input = record.to_string();
        assert_eq!(
            sudoku(&["convert", "-fjson"], &*input).objects(),
            [json!({ "puzzle": CLASSIC })]
        );
        assert_eq!(sudoku(&["convert", "-fjson", "--keep"], &*input).objects(), [record]);
    }
}

#[test]
fn notes_taken_for_marks_come_with_a_command_that_leaves_them_out() {
    let row = |cells: &str| cells.chars().map(String::from).collect::<Vec<_>>().join(" ") + "\n";
    let drawn = |top: &str| {
        let rest: String = (2..9).map(|at| row(&CLASSIC[9 * at..][..9])).collect();
        format!("{top}\n{rest}")
    };
    // Each time, the places of a few digits in a box. A lone note looks like a given.
    for top in [
        "5 3 12 26 7 26 . . .\n6 27 27 1 9 5 . . .",
        "5 3 24 26 7 26 . . .\n6 2 24 1 9 5 . . .",
        "5 3 2 26 7 26 . . .\n6 2 47 1 9 5 . . .",
    ] {
        let run = sudoku(&["hint"], drawn(top));
        assert!(run.err.ends_with(&format!("sudoku hint {CLASSIC}\n")), "{run:?}");
    }
}

#[test]
fn people_see_the_easiest_step_last_and_programs_first() {
    let piped = sudoku(&["hint", "--all", CLASSIC], "");
    let drawn = sudoku(&["hint", "--all", "-fgrid", CLASSIC], "");
    assert!(piped.out.starts_with("Hidden Single (1.2)"));
    assert_eq!(drawn.lines().last(), piped.lines().first());
}
