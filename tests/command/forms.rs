//! Files as people save them.

use std::fs;

use crate::sudoku;

const FORMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/forms");

/// Each file of a folder, with what it must give.
fn cases(folder: &str) -> Vec<(String, String)> {
    let mut cases = Vec::new();
    for file in fs::read_dir(format!("{FORMS}/{folder}")).unwrap() {
        let path = file.unwrap().path().display().to_string();
        if let Some(input) = path.strip_suffix(".expect") {
            cases.push((input.to_owned(), fs::read_to_string(&path).unwrap()));
        }
    }
    cases
}

#[test]
fn ordinary_files_are_read_exactly() {
    let cases = cases("accept");
    assert!(cases.len() > 80);
    for (path, expected) in cases {
        let bytes = fs::read(&path).unwrap();
        let mut runs = vec![sudoku(&["convert", &path], ""), sudoku(&["convert"], &*bytes)];
        if let Ok(text) = String::from_utf8(bytes) {
            runs.push(sudoku(&["convert", "--", &text], ""));
        }
        for run in runs {
            assert_eq!((run.code, &run.out), (0, &expected), "{path}: {}", run.err);
        }
    }
}

#[test]
fn a_damaged_record_keeps_its_place_among_the_good_ones() {
    let cases = cases("mixed");
    assert_eq!(cases.len(), 7);
    for (path, expected) in cases {
        let run = sudoku(&["convert", &path], "");
        run.complains(2, &path);
        assert_eq!(run.out, expected, "{path}");
    }
}

#[test]
fn broken_files_are_refused_with_their_cause() {
    let causes = [
        ("clue-list.txt", ", line 1: this is a list of clues"),
        ("duplicate-in-box.csv", ", line 1: 1 is at both r2c4 and r3c6, in box 2"),
        ("duplicate-in-column.txt", ", line 1: 3 is at both r3c3 and r8c3, in column 3"),
        ("duplicate-in-row.txt", ", line 1: 7 is at both r3c3 and r3c8, in row 3"),
        ("eight-rows-then-ten.txt", ", line 2: the grid that starts here has 8 rows, needs 9"),
        ("eight-rows.txt", ", line 1: the grid that starts here has 8 rows, needs 9"),
        ("empty.txt", ": the input is empty"),
        ("letter-o.txt", ", line 6: r6c5 is 'O', the letter and not zero"),
        ("line-80-cells-and-rating.txt", ", line 1: 80 cells, needs 81"),
        ("line-80-cells.txt", ", line 1: 80 cells, needs 81"),
        ("line-82-cells.txt", ", line 1: 82 cells, needs 81"),
        (
            "lost-leading-zeros.csv",
            ", line 1: 78 cells, needs 81; if a spreadsheet dropped the leading zeros",
        ),
        ("lost-zeros-with-solution.csv", ", line 2: 79 cells, needs 81; if a spreadsheet dropped"),
        ("picture.png", ": "),
        ("row-10-then-row-8.txt", ", line 4: row 4 has 10 cells, needs 9"),
        ("scientific-notation.csv", ", line 2: 4.3E+80 is a number in scientific notation"),
        ("two-digits-in-cell.csv", ", line 3: r3c3 is '12', not a single digit"),
        (
            "workbook.xlsx",
            ", line 1: this is not text, so reading stops here; save a workbook as CSV",
        ),
    ];
    assert_eq!(fs::read_dir(format!("{FORMS}/refuse")).unwrap().count(), causes.len());
    for (name, cause) in causes {
        let run = sudoku(&["convert", &format!("{FORMS}/refuse/{name}")], "");
        run.complains(2, &format!("{name}{cause}"));
        assert!(run.lines().iter().all(|line| *line == "invalid"), "{run:#?}");
    }
}
