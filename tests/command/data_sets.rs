//! Totals, replies that hold several grids, disguised records, and packed files.

use serde_json::{Value, json};

use crate::support::{CLASSIC, CLASSIC_SOLUTION, with_cell};
use crate::{CLASHING, KILLER, NO_WAY, TWO_WAYS, run, sudoku, sudoku_in};

fn totals(arguments: &str, input: &str) -> Vec<String> {
    let arguments: Vec<_> = arguments.split(' ').chain(["--stats"]).collect();
    let run = sudoku(&arguments, input);
    let after_time = run.err.lines().skip_while(|line| !line.contains("vectors:")).skip(1);
    after_time.map(String::from).collect()
}

/// Each row as `write` has it, with its number, on a line of its own.
fn rows(grid: &str, write: impl Fn(usize, &str) -> String) -> String {
    let side = grid.len().isqrt();
    (0..side).map(|row| write(row + 1, &grid[side * row..][..side]) + "\n").collect()
}

fn spaced(row: &str, between: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(between)
}

fn bordered(grid: &str) -> String {
    rows(grid, |number, row| {
        let border = if number % 3 == 1 { "+-------+-------+-------+\n" } else { "" };
        let [a, b, c] = [0, 3, 6].map(|start| spaced(&row[start..start + 3], " "));
        format!("{border}| {a} | {b} | {c} |")
    })
}

/// The ways in which a reply may write a grid.
fn forms(grid: &str) -> Vec<String> {
    vec![
        format!("{grid}\n"),
        format!("It is **{grid}**, I think.\n"),
        format!("So: {grid}.\n"),
        rows(grid, |_, row| row.into()),
        format!("```text\n{}```\n", bordered(grid)),
        rows(grid, |number, row| format!("Row {number}: {}", spaced(row, ", "))),
        rows(grid, |number, row| format!("{number}. {}", spaced(row, " "))),
        rows(grid, |_, row| format!("{} \\\\ \\hline", spaced(row, " & "))),
        rows(grid, |_, row| format!("<tr><td>{}</td></tr>", spaced(row, "</td><td>"))),
        "  1 2 3 4 5 6 7 8 9\n".to_owned()
            + &rows(grid, |number, row| format!("{number} | {}", spaced(row, " "))),
        rows(grid, |number, row| format!("Next.\nRow {number}: {row}")),
        rows(grid, |number, row| format!("R{number} = {}.\nThat fits.", spaced(row, " "))),
        rows(grid, |number, row| format!("{number}. {}\nThat fits.", spaced(row, " "))),
        wrapped(grid, 27),
        wrapped(grid, 40),
        format!("Attempt 2\n{}", wrapped(grid, 80)),
        serde_json::to_string_pretty(&json!({"why": "r1c1", "grid": lists(grid)})).unwrap() + "\n",
        full_width(grid) + "\n",
        rows(grid, |number, row| full_width(&format!("Row {number}:{row}"))),
    ]
}

fn wrapped(grid: &str, width: usize) -> String {
    grid.as_bytes().chunks(width).map(|line| format!("{}\n", line.escape_ascii())).collect()
}

fn lists(grid: &str) -> Vec<Vec<u8>> {
    let values = |row: &[u8]| row.iter().map(|it| it.saturating_sub(b'0')).collect();
    grid.as_bytes().chunks(9).map(values).collect()
}

fn full_width(text: &str) -> String {
    let wide = |char| char::from_u32(u32::from(char) + 0xfee0).unwrap();
    text.chars().map(|char| if char == ' ' { char } else { wide(char) }).collect()
}

/// Whole replies that give this answer.
fn replies(puzzle: &str, answer: &str) -> Vec<String> {
    let given = |number: usize| &puzzle[9 * (number - 1)..][..9];
    let checklist = rows(answer, |number, _| format!("Row {number}: 1 2 3 4 5 6 7 8 9"));
    let mut replies = vec![
        rows(answer, |number, row| format!("{}   {row}", given(number))),
        rows(answer, |number, row| {
            format!("{number} | {}", spaced(&[given(number), row].concat(), " "))
        }),
        rows(answer, |number, row| format!("Row {number}: {} becomes {row}", given(number))),
        format!("{}Verification:\n{checklist}", bordered(answer)),
        format!("{answer}\n{checklist}"),
        format!("{}\n{}", wrapped(puzzle, 54), bordered(answer)),
        format!("{}\n{}", wrapped(puzzle, 9), wrapped(answer, 9).replace('\n', "<br>")),
    ];
    replies.extend(
        (2..81)
            .step_by(3)
            .map(|width| format!("Given {puzzle}\nI get\n{}", wrapped(answer, width))),
    );
    replies.extend(forms(answer));
    replies
}

fn marks_of(puzzle: &str, replies: &[String]) -> Vec<String> {
    let record = |reply| format!("{}\n", json!({"puzzle": puzzle, "reply": reply}));
    let records: String = replies.iter().map(record).collect();
    sudoku(&["check", "--answer-field=reply"], records).out.lines().map(String::from).collect()
}

#[test]
fn stats_total_each_status_and_level() {
    let mixed = [CLASHING, NO_WAY, CLASSIC, TWO_WAYS, "12345", CLASSIC].join("\n");
    let failures = ["multiple: 1", "unsolvable: 1", "invalid: 2"];
    for command in ["solve", "solve -fjson", "check", "check --why", "count"] {
        assert_eq!(totals(command, &mixed), [&["unique: 2"], &failures[..]].concat(), "{command}");
    }
    assert_eq!(totals("rate", &mixed), [&["easy: 2"], &failures[..]].concat());
    assert_eq!(totals("hint", &mixed), failures);
    assert_eq!(totals("convert", &mixed), ["invalid: 2"]);
    assert_eq!(totals("generate -n3 --level=medium,easy --seed=1", ""), ["easy: 1", "medium: 2"]);
    let attempts = format!("puzzle,a\n{CLASSIC},{CLASSIC_SOLUTION}\n{CLASSIC},no\n");
    assert_eq!(totals("check --answer-field=a", &attempts), ["correct: 1", "wrong: 1"]);
}

#[test]
fn totals_are_the_same_for_bare_lines_and_on_any_threads() {
    let many = format!("{CLASSIC}\n").repeat(4200);
    assert_eq!(totals("-j1", &many), ["unique: 4200"]);
    assert_eq!(totals("-j3", &(many + TWO_WAYS)), ["unique: 4200", "multiple: 1"]);
    for search in ["--any", "--engine=plain"] {
        assert_eq!(totals(search, CLASSIC), ["solved: 1"]);
        assert_eq!(totals(&format!("{search} -fjson"), CLASSIC), ["solved: 1"]);
    }
}

#[test]
fn a_reply_is_marked_by_its_last_full_grid() {
    let slip = with_cell(CLASSIC_SOLUTION, 2, '1');
    let reply = |first: &str, last: &str| -> Vec<String> {
        let (puzzles, firsts, lasts) = (forms(CLASSIC), forms(first), forms(last));
        let in_form = |form: usize| {
            let (puzzle, first, last) = (&puzzles[form], &firsts[form], &lasts[form]);
            format!(
                "The 9x9 puzzle:\n{puzzle}\nr1c3 is 1, 2 or 4... I get\n{first}\nNo, wait.\n{last}\n\
                 Row 1 has 1, 2, 3, 4, 5, 6, 7, 8, 9. It keeps the givens of\n{puzzle}"
            )
        };
        (0..puzzles.len()).map(in_form).collect()
    };
    assert_eq!(marks_of(CLASSIC, &reply(&slip, CLASSIC_SOLUTION)), ["correct"; 19]);
    assert_eq!(marks_of(CLASSIC, &reply(CLASSIC_SOLUTION, &slip)), ["wrong"; 19]);
    let solution = sudoku(&[KILLER], "").out;
    let reply = format!("Not 1234123412341234 but\n{}", rows(solution.trim(), |_, it| it.into()));
    assert_eq!(marks_of(KILLER, &[reply]), ["correct"]);
}

#[test]
fn a_check_of_the_columns_may_stand_directly_under_the_grid() {
    let column = |at: usize| CLASSIC_SOLUTION.chars().skip(at).step_by(9).collect::<String>();
    for label in ["C", "Col ", "Column "] {
        let checks = rows(CLASSIC, |number, _| format!("{label}{number}: {}", column(number - 1)));
        assert_eq!(marks_of(CLASSIC, &[format!("{CLASSIC_SOLUTION}\n{checks}")]), ["correct"]);
    }
}

/// The solution by columns and by boxes, under each kind of label.
fn checks_of_houses() -> Vec<String> {
    let listed = |cell: fn(usize, usize) -> usize| -> String {
        (0..81).map(|at| &CLASSIC_SOLUTION[cell(at / 9, at % 9)..][..1]).collect()
    };
    let columns = listed(|column, row| 9 * row + column);
    let boxes = listed(|number, at| 27 * (number / 3) + 3 * (number % 3) + 9 * (at / 3) + at % 3);
    let mut checks = Vec::new();
    for label in ["C#: ", "C# = ", "C# ", "**C#**: ", "Col #: ", "Column #: ", "#. "] {
        checks.push(rows(&columns, |number, line| label.replace('#', &number.to_string()) + line));
    }
    for label in ["B#: ", "Box #: ", "The next box: "] {
        checks.push(rows(&boxes, |number, line| label.replace('#', &number.to_string()) + line));
    }
    checks
}

#[test]
fn a_check_of_the_columns_or_boxes_is_no_later_grid_and_is_not_disguised() {
    for check in checks_of_houses() {
        let after = format!("{CLASSIC_SOLUTION}\nTo check:\n{check}");
        let before = format!("{check}That gives\n{CLASSIC_SOLUTION}");
        for reply in [after, before] {
            let record = json!({"puzzle": CLASSIC, "reply": reply}).to_string();
            assert_eq!(marks_of(CLASSIC, &[reply]), ["correct"], "{record}");
            let run = sudoku(&["convert", "--keep", "--canonical"], record);
            run.complains(2, "cannot be disguised");
        }
    }
}

#[test]
fn a_row_is_not_taken_for_a_column() {
    let letter = |number: usize| char::from(b'@' + number as u8);
    let replies = [
        rows(CLASSIC_SOLUTION, |number, row| format!("{}1: {row}", letter(number))),
        rows(CLASSIC_SOLUTION, |number, row| format!("R{number}: {row} C4: ok")),
    ];
    assert_eq!(marks_of(CLASSIC, &replies), ["correct"; 2]);
}

#[test]
fn an_ellipsis_is_not_three_blanks() {
    let record = |puzzle: &str, solution: &str| {
        let last_row_trails_off = rows(solution, |_, row| row.into()).trim_end().to_owned() + "...";
        let replies =
            [format!("I think {solution}..."), format!("So\n...{solution}"), last_row_trails_off];
        assert_eq!(marks_of(puzzle, &replies), ["correct"; 3]);
        json!({"puzzle": puzzle, "reply": replies.join("\nOr\n")})
    };
    let puzzle = sudoku(&["convert", "--canonical"], CLASSIC).out;
    let expected = record(puzzle.trim(), sudoku(&[], &*puzzle).out.trim());
    assert_eq!(disguised("--canonical", &record(CLASSIC, CLASSIC_SOLUTION)), expected);
}

#[test]
fn our_csv_of_replies_reads_back() {
    let reply =
        format!("{}\nNo, wait, it is {CLASSIC_SOLUTION}", with_cell(CLASSIC_SOLUTION, 2, '1'));
    let record = json!({"puzzle": CLASSIC, "reply": reply});
    let table = sudoku(&["convert", "--keep", "-fcsv"], record.to_string()).out;
    assert_eq!(sudoku(&["check", "--answer-field=reply"], &*table).lines(), ["correct"]);
    assert_eq!(sudoku(&["convert", "--keep", "-fjson"], table).objects()[0]["reply"], reply);
}

#[test]
fn a_large_answer_may_stand_in_a_sentence() {
    let puzzle = sudoku(&["convert", "puzzles/16x16.txt"], "").out;
    let solution = sudoku(&["puzzles/16x16.txt"], "").out;
    let replies = ["It is $.", "It is **$**!", "Done ($), I think"];
    let replies = replies.map(|reply| reply.replace('$', solution.trim()));
    assert_eq!(marks_of(puzzle.trim(), &replies), ["correct"; 3]);
}

#[test]
fn a_reply_with_no_grid_is_wrong() {
    let short = &CLASSIC_SOLUTION[1..];
    let replies = ["", "I cannot solve this.", short, &format!("Given {CLASSIC}\nI get {short}")];
    assert_eq!(marks_of(CLASSIC, &replies.map(String::from)), ["wrong"; 4]);
    let begun = format!("Given {CLASSIC}\nI got as far as {}", with_cell(CLASSIC, 2, '4'));
    let restated = format!("The puzzle is {CLASSIC}, and I cannot solve it.");
    assert_eq!(marks_of(CLASSIC, &[begun, restated]), ["incomplete"; 2]);
    let record = json!({"puzzle": CLASSIC, "reply": null}).to_string();
    sudoku(&["check", "--answer-field=reply"], &*record).complains(1, "");
    sudoku(&["check", "--answer-field=other"], record).complains(2, "no field 'other'");
}

fn disguised(flag: &str, record: &Value) -> Value {
    let arguments: Vec<_> =
        ["convert", "--keep", "-fjson"].into_iter().chain(flag.split(' ')).collect();
    let run = sudoku(&arguments, record.to_string());
    assert_eq!(run.code, 0, "{run:#?}");
    run.objects().remove(0)
}

#[test]
fn kept_grids_share_the_disguise_and_keep_their_form() {
    let record = |puzzle: &str, solution: &str| {
        json!({
            "puzzle": puzzle, "id": "7", "solution": solution, "lists": lists(solution),
            "answer": forms(solution).join("Or:\n"), "zeros": format!("From {}", puzzle.replace('.', "0")),
            "mask": format!("At {}", puzzle.replace(|it| it != '.', "1").replace('.', "0")),
        })
    };
    for flag in ["--canonical", "--shuffle --seed=1", "--shuffle --seed=2"] {
        let arguments: Vec<_> = ["convert"].into_iter().chain(flag.split(' ')).collect();
        let puzzle = sudoku(&arguments, CLASSIC).out;
        let solution = sudoku(&[], &*puzzle).out;
        let expected = record(puzzle.trim(), solution.trim());
        assert_eq!(disguised(flag, &record(CLASSIC, CLASSIC_SOLUTION)), expected, "{flag}");
    }
}

#[test]
fn a_reply_gets_the_same_verdict_in_disguise() {
    let answers = [
        (CLASSIC_SOLUTION.to_owned(), "correct"),
        (with_cell(CLASSIC_SOLUTION, 2, '1'), "wrong"),
        (with_cell(CLASSIC_SOLUTION, 2, '0'), "incomplete"),
    ];
    for (answer, verdict) in answers {
        let replies = replies(CLASSIC, &answer);
        let expected = vec![verdict; replies.len()];
        assert_eq!(marks_of(CLASSIC, &replies), expected);
        let record = |reply| format!("{}\n", json!({"puzzle": CLASSIC, "answer": reply}));
        let records: String = replies.iter().map(record).collect();
        for flags in [&["--canonical"][..], &["--shuffle", "--seed=1"]] {
            let run = sudoku(&[&["convert", "--keep", "-fjson"], flags].concat(), &*records);
            assert_eq!((run.code, &*run.err), (0, ""));
            assert_eq!(sudoku(&["check", "--answer-field=answer"], run.out).lines(), expected);
        }
    }
}

#[test]
fn a_numbered_row_may_be_given_again() {
    let twice = rows(CLASSIC_SOLUTION, |number, row| {
        format!("Row {number}: {}\nRow {number}: {row}", &CLASSIC[9 * (number - 1)..][..9])
    });
    let mended = rows(&with_cell(CLASSIC_SOLUTION, 2, '1'), |number, row| {
        let correction = if number == 4 { "Wait.\nRow 1: 534678912\n" } else { "" };
        format!("{correction}Next.\nRow {number}: {row}")
    });
    assert_eq!(marks_of(CLASSIC, &[twice, mended]), ["correct"; 2]);
}

#[test]
fn a_solution_amid_prose_is_disguised_or_refused() {
    let amid = |grid: &str, width| wrapped(grid, width).replace('\n', "\nand then\n");
    let record = |puzzle: &str, reply: String| json!({"puzzle": puzzle, "reply": reply});
    let puzzle = sudoku(&["convert", "--canonical"], CLASSIC).out;
    let expected = record(puzzle.trim(), amid(sudoku(&[], &*puzzle).out.trim(), 9));
    assert_eq!(disguised("--canonical", &record(CLASSIC, amid(CLASSIC_SOLUTION, 9))), expected);
    assert_eq!(marks_of(CLASSIC, &[amid(CLASSIC_SOLUTION, 9)]), ["correct"]);
    for reply in [amid(CLASSIC_SOLUTION, 20), format!("{CLASSIC} is{CLASSIC_SOLUTION}")] {
        let run = sudoku(&["convert", "--keep", "--canonical"], record(CLASSIC, reply).to_string());
        run.complains(2, "cannot be disguised");
    }
}

#[test]
fn an_answer_may_be_spread_over_fields_and_other_numbers_stay() {
    let record = |puzzle: &str, solution: &str, width| {
        let mut record = json!({"puzzle": puzzle, "id": "123456789"});
        for (place, part) in wrapped(solution, width).lines().enumerate() {
            record[format!("part{place}")] = json!(part);
        }
        for place in 0..9 {
            record[format!("time{place}")] = json!(170_000_000 + place);
        }
        record
    };
    let puzzle = sudoku(&["convert", "--canonical"], CLASSIC).out;
    let solution = sudoku(&[], &*puzzle).out;
    for width in [9, 27] {
        let expected = record(puzzle.trim(), solution.trim(), width);
        assert_eq!(disguised("--canonical", &record(CLASSIC, CLASSIC_SOLUTION, width)), expected);
    }
}

#[test]
fn a_spread_solution_that_cannot_be_rewritten_is_refused() {
    let forms: [fn(usize, &str) -> String; 3] = [
        |number, row| format!(r#""answer{number}":"{row}","p{number}":1,"#),
        |number, row| format!(r#""answer{number}":"Row {number}: {row}","#),
        |number, row| format!(r#""answer{number}":[{}.0],"#, spaced(row, ".0,")),
    ];
    let canonical = sudoku(&["convert", "--canonical"], CLASSIC).out;
    let its_solution = sudoku(&[], &*canonical).out;
    for form in forms {
        let convert = |puzzle: &str, solution: &str| {
            let fields = rows(solution, form).replace('\n', "");
            let record = format!(r#"{{"id":7,{fields}"puzzle":"{puzzle}"}}"#);
            sudoku(&["convert", "--keep", "--canonical", "--field=puzzle"], record)
        };
        convert(CLASSIC, CLASSIC_SOLUTION).complains(2, "'answer1' holds the start of a solution");
        // This disguise changes nothing, so the answer stays right.
        assert_eq!(convert(canonical.trim(), its_solution.trim()).code, 0);
    }
}

#[test]
fn a_restated_puzzle_does_not_hide_a_spread_solution() {
    let (top, rest) = CLASSIC_SOLUTION.split_at(36);
    let record = json!({
        "puzzle": CLASSIC,
        "answer1": format!("Puzzle: {CLASSIC}\nTop rows:\n{}", wrapped(top, 9)),
        "answer2": format!("Rest:\n{}", wrapped(rest, 9)),
    });
    let run = sudoku(&["convert", "--keep", "--canonical"], record.to_string());
    run.complains(2, "'answer1' holds the start of a solution");
}

#[test]
fn a_count_for_each_blank_is_refused() {
    let count = |(at, cell): (usize, char)| if cell == '.' { ["2", "3"][at % 2] } else { "0" };
    let counts: String = CLASSIC.char_indices().map(count).collect();
    let record = json!({"puzzle": CLASSIC, "counts": lists(&counts)});
    let run = sudoku(&["convert", "--keep", "--canonical"], record.to_string());
    run.complains(2, "a number for each cell");
}

#[test]
fn ordinary_columns_of_any_length_stay_as_they_are() {
    let items: [fn(u64) -> Value; 9] = [
        |place| json!(1000 + place),
        |place| json!(100 + place * 7919 % 900),
        |place| json!(1_700_000_000 + 3600 * place),
        |place| json!(place * 2_654_435_761 % 1_000_000_000),
        |place| json!(place.wrapping_mul(0x9e37_79b9_7f4a_7c15)),
        |place| json!((place as f64).sin()),
        |place| json!({"token": "a", "logprob": (place * 7_919_311 % 10_000_000) as f64 / -1e7}),
        |place| json!(format!("2024-03-{:02}T12:00:00Z", place % 28 + 1)),
        |place| json!(format!("{:016x}", place.wrapping_mul(0x9e37_79b9_7f4a_7c15))),
    ];
    let mut columns: Vec<Value> =
        vec![(0..27).map(|at| json!([at / 9, at % 9, at % 7 + 1])).collect()];
    for item in items {
        columns.extend((1..=30).chain([54, 80, 81]).map(|length| (1..=length).map(item).collect()));
    }
    let record = |column| format!("{}\n", json!({"puzzle": CLASSIC, "v": column}));
    let records: String = columns.iter().map(record).collect();
    let run = sudoku(
        &["convert", "--keep", "--shuffle", "--seed=1", "--field=puzzle", "-fjson"],
        records,
    );
    assert_eq!((run.code, &*run.err, run.lines().len()), (0, "", columns.len()));
    for (line, column) in run.lines().into_iter().zip(columns) {
        assert!(line.contains(&format!(r#""v":{column}"#)), "{column} became {line}");
    }
}

#[test]
fn a_padding_mask_is_no_mask_of_the_givens() {
    for length in [80, 81] {
        let mask = format!("Used: {}", "1 ".repeat(60) + &"0 ".repeat(length - 60));
        let record = json!({"puzzle": CLASSIC, "mask": mask});
        assert_eq!(disguised("--canonical", &record)["mask"], mask);
    }
    for length in [81, 128] {
        let truths = || (0..length).map(|at| at < 60);
        for mask in [truths().collect::<Value>(), truths().map(f64::from).collect()] {
            let record = json!({"puzzle": CLASSIC, "attention_mask": mask});
            assert_eq!(disguised("--canonical", &record)["attention_mask"], mask);
        }
    }
}

#[test]
fn a_poor_answer_is_not_taken_for_other_numbers() {
    let record = |puzzle: &str, blank: &str| {
        let boxes = |row: &str| format!("{} {} {}", &row[..3], &row[3..6], &row[6..]);
        json!({"puzzle": puzzle, "answer": rows(&puzzle.replace('.', blank), |_, row| boxes(row))})
    };
    let result = disguised("--canonical --field=puzzle", &record(CLASSIC, "5"));
    let puzzle = result["puzzle"].as_str().unwrap();
    assert!((1..=9).any(|digit| result == record(puzzle, &digit.to_string())), "{result}");
}

#[test]
fn the_canonical_disguise_holds_for_sparse_grids_too() {
    let mut puzzles = sudoku(&["generate", "-n12", "--seed=1"], "").out;
    for clues in [0, 1, 5, 14, 30, 50] {
        puzzles += &format!("{}{}\n", &CLASSIC[..clues], ".".repeat(81 - clues));
    }
    let records: String =
        puzzles.lines().map(|it| format!("{{\"puzzle\":\"{it}\",\"id\":1}}\n")).collect();
    let kept = sudoku(&["convert", "--canonical", "--keep"], records).out;
    assert_eq!(kept.replace("\t1", ""), sudoku(&["convert", "--canonical"], puzzles).out);
}

#[test]
fn a_games_entries_and_notes_and_pencil_marks_follow_the_puzzle() {
    let entries = with_cell(&".".repeat(81), 2, '4');
    let game = json!({"puzzle": CLASSIC, "version": 1, "entries": entries, "notes": {"r1c4": "6"}});
    let game = disguised("--shuffle --seed=3", &game);
    let puzzle = game["puzzle"].as_str().unwrap();
    let marked = sudoku(&["check", "--answer-field=entries", "-fjson"], game.to_string()).objects();
    assert_eq!((&marked[0]["status"], &marked[0]["left"]), (&json!("incomplete"), &json!(50)));
    let (cell, note) = game["notes"].as_object().unwrap().iter().next().unwrap();
    let [row, column] = [1, 3].map(|at| usize::from(cell.as_bytes()[at] - b'1'));
    assert_eq!(note, &sudoku(&[puzzle], "").out[9 * row + column..][..1]);

    let marks = |puzzle: &str| sudoku(&["convert", "-fmarks", puzzle], "").out.trim().to_owned();
    let record = json!({"puzzle": CLASSIC, "answer": marks(CLASSIC)});
    assert_eq!(disguised("--shuffle --seed=3 --field=puzzle", &record)["answer"], marks(puzzle));
}

#[test]
fn a_grid_that_cannot_be_disguised_is_an_error() {
    let short_row = rows(CLASSIC_SOLUTION, |number, row| row[usize::from(number == 5)..].into());
    let labelled = rows(CLASSIC_SOLUTION, |number, row| format!("{number} | {row}"));
    let [short_line, labelled_line] = [&short_row, &labelled].map(|it| it.replace('\n', " "));
    let labelled_line = labelled_line.replacen('5', "", 1);
    for damaged in [&CLASSIC_SOLUTION[1..], &short_row, &short_line, &labelled_line] {
        let record = json!({"puzzle": CLASSIC, "solution": damaged}).to_string();
        let run = sudoku(&["convert", "--keep", "--canonical"], record);
        run.complains(2, "the field 'solution' holds a grid with too many or too few cells");
        assert!(run.out.starts_with("invalid"));
    }
}

#[test]
fn a_tenth_row_is_never_dropped() {
    let crosses = CLASSIC.replace('.', "x");
    let plain = |grid: &str| rows(grid, |_, row| row.into());
    let with_nulls = |cell: char| json!(cell.to_digit(10));
    let lists = |text: String| -> Value {
        text.lines().map(|row| row.chars().map(with_nulls).collect::<Value>()).collect()
    };
    for grid in [
        json!(plain(CLASSIC_SOLUTION) + "534678912"),
        json!(plain(CLASSIC_SOLUTION) + "........."),
        json!(rows(CLASSIC_SOLUTION, |_, row| spaced(row, " ")) + "5 3 4 6 7 8 9 1 2"),
        json!(plain(&crosses) + "53xx7xxxx"),
        lists(plain(CLASSIC) + "53..7...."),
    ] {
        let record = json!({"puzzle": CLASSIC, "answer": grid}).to_string();
        let run = sudoku(&["convert", "--keep", "--canonical", "--field=puzzle"], record);
        run.complains(2, "too many or too few cells");
    }
}

#[test]
fn grids_of_decimals_and_truths_share_the_disguise() {
    let record = |puzzle: &str, solution: &str| {
        let decimals = |grid: &str| -> Vec<_> {
            grid.chars().map(|cell| cell.to_digit(10).map(f64::from)).collect()
        };
        let truths: Vec<_> = puzzle.chars().map(|cell| cell != '.').collect();
        json!({
            "puzzle": puzzle, "full": decimals(solution), "holes": decimals(puzzle),
            "mask": truths.chunks(9).collect::<Vec<_>>(),
            "weights": truths.iter().copied().map(f64::from).collect::<Vec<_>>(),
        })
    };
    let puzzle = sudoku(&["convert", "--canonical"], CLASSIC).out;
    let expected = record(puzzle.trim(), sudoku(&[], &*puzzle).out.trim());
    let original = record(CLASSIC, CLASSIC_SOLUTION);
    assert_eq!(disguised("--canonical --field=puzzle", &original), expected);
}

#[test]
fn labels_from_zero_and_decimals_that_are_no_plain_grid_are_not_disguised() {
    let digits = || CLASSIC_SOLUTION.bytes().map(|digit| digit - b'0');
    let signed = CLASSIC.chars().map(|cell| cell.to_digit(10).map_or(-1.0, f64::from));
    let cases: [(Value, &str); 4] = [
        (digits().map(|digit| digit - 1).collect(), "from 0 to 8"),
        (digits().map(|digit| f64::from(digit - 1)).collect(), "from 0 to 8"),
        (digits().chain(1..=9).map(f64::from).collect(), "not just the 81 cells"),
        (signed.collect(), "not just the 81 cells"),
    ];
    for (grid, complaint) in cases {
        let record = json!({"puzzle": CLASSIC, "v": grid}).to_string();
        let run = sudoku(&["convert", "--keep", "--canonical", "--field=puzzle"], record);
        run.complains(2, complaint);
    }
}

#[test]
fn a_reply_may_end_in_column_numbers_or_a_table() {
    let plain = rows(CLASSIC_SOLUTION, |_, row| spaced(row, " "));
    let table = rows(&with_cell(CLASSIC_SOLUTION, 2, '6'), |_, row| {
        format!("<tr><td>{}</td></tr>", spaced(row, "</td><td class=\"c1\">"))
    });
    let replies = [
        format!("{plain}1 2 3 4 5 6 7 8 9\n"),
        format!("{plain}No:\n<table>{table}</table>"),
        format!("{plain}No:\n<table>{}</table>", table.replace('\n', "")),
    ];
    assert_eq!(marks_of(CLASSIC, &replies), ["correct", "wrong", "wrong"]);
}

#[cfg(unix)]
#[test]
fn the_recipe_for_twins_keeps_whole_records() {
    let recipes = include_str!("../../docs/recipes.md");
    let recipe = recipes.split("```").find(|block| block.contains("train.keys")).unwrap();
    let twin = sudoku(&["convert", "--shuffle", "--seed=5", CLASSIC], "").out;
    let test_set = format!(
        "id,puzzle,answer\n1,{},a\n2,123,b\n3,\"{KILLER}\",c\n4,{TWO_WAYS},d e\n",
        twin.trim()
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("test.csv"), test_set).unwrap();
    std::fs::write(folder.path().join("train.csv"), format!("puzzle\n{CLASSIC}\n{NO_WAY}\n"))
        .unwrap();
    let script = recipe.replacen("sh", r#"sudoku() { "$0" "$@"; }"#, 1);
    let mut shell = assert_cmd::Command::new("sh");
    run(shell.current_dir(&folder).args(["-c", &script, env!("CARGO_BIN_EXE_sudoku")]));
    let clean = std::fs::read_to_string(folder.path().join("clean-test.jsonl")).unwrap();
    let clean: Value = serde_json::from_str(&clean).unwrap();
    assert_eq!(clean, json!({"puzzle": TWO_WAYS, "id": "4", "answer": "d e"}));
}

#[test]
fn a_mistyped_field_gets_one_message() {
    let table = "puzzle,reply,id\n".to_owned() + &format!("{CLASSIC},no,1\n").repeat(5000);
    let run = sudoku(&["check", "--answer-field=rply"], &*table);
    run.complains(2, "line 2: this record has no field 'rply'");
    run.complains(2, "Its other fields are 'reply', 'id'.");
    assert_eq!((run.err.lines().count(), run.lines()), (1, vec!["invalid"; 5000]));
    let run = sudoku(&["--field=puzle"], format!("{}\n", json!({"puzzle": CLASSIC})).repeat(3));
    assert_eq!((run.code, run.err.lines().count(), run.lines()), (2, 1, vec!["invalid"; 3]));
}

#[test]
fn the_pipe_that_would_do_keeps_the_command_and_its_flags() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.gz", "b c.gz", "id", "rate"] {
        std::fs::write(folder.path().join(name), b"\x1f\x8b\x08\0").unwrap();
    }
    let cases: [(&[&str], &str); 10] = [
        (&["a.gz", "--any", "b c.gz"], "gzip -dc 'b c.gz' | sudoku a.gz --any -\n"),
        (&["solve", "a.gz", "b.txt"], "gzip -dc a.gz | sudoku solve - b.txt\n"),
        (&["solve", "--field", "id", "id"], "| sudoku solve --field id -\n"),
        (&["solve", "--field=id", "--", "id"], "| sudoku solve --field=id -- -\n"),
        (&["rate", "rate"], "| sudoku rate -\n"),
        (&["check", "id", "--answer", "id"], "| sudoku check id --answer -\n"),
        (&["-qf", "json", "a.gz"], "| sudoku -qf json -\n"),
        (
            &["check", "--answer-field", "my reply", "a.gz", "-fjson"],
            "gzip -dc a.gz | sudoku check --answer-field 'my reply' - -fjson\n",
        ),
        (&["check", CLASSIC, "--answer", "a.gz"], "79 --answer -\n"),
        (&["generate", "--pattern=a.gz", "-n2"], "a.gz | sudoku generate --pattern=- -n2\n"),
    ];
    for (arguments, advice) in cases {
        run(sudoku_in(folder.path()).args(arguments)).complains(2, advice);
    }
}

#[test]
fn packed_files_are_refused_by_name() {
    for (head, advice) in [
        (&b"\x1f\x8b\x08\0"[..], "with gzip; pipe it in as text: gzip -dc FILE | sudoku rate"),
        (b"\x28\xb5\x2f\xfd\x24", "with zstd; pipe it in as text: zstd -dc FILE | sudoku rate"),
        (b"PAR1\x15\x04", "a Parquet file; pipe it in as text: duckdb -csv"),
    ] {
        sudoku(&["rate"], head).complains(2, advice);
    }
    assert_eq!(sudoku(&["check"], format!("PAR1\n{CLASSIC}")).out, "unique\n");
}
