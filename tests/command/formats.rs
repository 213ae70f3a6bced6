//! The output formats, and that each reads back.

use crate::support::{CLASSIC, CLASSIC_SOLUTION, Dice};
use crate::{CLASHING, NO_WAY, TWO_WAYS, sudoku};

const FORMATS: [&str; 5] = ["line", "rows", "grid", "csv", "json"];

#[test]
fn writing_then_reading_is_the_identity() {
    let mut dice = Dice::new(12);
    let mut puzzles: Vec<_> = (0..246).map(|index| dice.partial_grid(index % 82)).collect();
    puzzles.extend([
        format!("{:.<81}", "123456789"),
        format!("{:.<81}", ".12345678"),
        CLASSIC.into(),
    ]);
    for format in FORMATS {
        for color in ["--color=never", "--color=always"] {
            let written = sudoku(&["convert", "-f", format, color], puzzles.join("\n"));
            let read = sudoku(&["convert"], written.out);
            assert_eq!(
                (read.code, read.lines()),
                (0, puzzles.iter().map(String::as_str).collect()),
                "{format}"
            );
        }
    }
}

#[test]
fn solutions_read_back_and_bad_puzzles_keep_their_place() {
    let input = [CLASSIC, CLASHING, &CLASSIC[1..], NO_WAY, CLASSIC].join("\n");
    for format in FORMATS {
        let read = sudoku(&["convert"], sudoku(&["-f", format], &*input).out);
        let (good, unsolvable) = if matches!(format, "csv" | "json") {
            (CLASSIC, NO_WAY)
        } else {
            (CLASSIC_SOLUTION, "invalid")
        };
        assert_eq!(read.lines(), [good, "invalid", "invalid", unsolvable, good], "{format}");
    }
    for command in ["check", "count", "rate", "convert"] {
        let read = sudoku(&["convert"], sudoku(&[command, "-fcsv"], &*input).out);
        assert_eq!(read.lines(), [CLASSIC, "invalid", "invalid", NO_WAY, CLASSIC], "{command}");
    }
}

#[test]
fn drawn_solutions_read_back_wherever_their_givens_are() {
    let mut dice = Dice::new(13);
    let puzzles = (30..82).map(|clues| dice.partial_grid(clues)).collect::<Vec<_>>().join("\n");
    let drawn = sudoku(&["-fgrid"], &*puzzles).out;
    assert_eq!(sudoku(&["convert"], drawn).out, sudoku(&[], puzzles).out);
}

#[test]
fn json_has_the_promised_fields_in_order() {
    let rest = |arguments: &[&str], puzzle: &str| {
        let out = sudoku(&[arguments, &["-fjson", puzzle]].concat(), "").out;
        out.trim_end()
            .replace(&format!("{{\"puzzle\":\"{puzzle}\""), "")
            .replace(CLASSIC_SOLUTION, "S")
    };
    assert_eq!(rest(&[], CLASSIC), r#","status":"unique","solution":"S"}"#);
    assert_eq!(rest(&["--any"], CLASSIC), r#","status":"solved","solution":"S"}"#);
    assert_eq!(rest(&[], NO_WAY), r#","status":"unsolvable"}"#);
    assert_eq!(rest(&["convert"], CLASSIC), "}");
    assert_eq!(rest(&["check"], TWO_WAYS), r#","status":"multiple"}"#);
    assert_eq!(rest(&["count"], TWO_WAYS), r#","count":2,"capped":false}"#);
    assert_eq!(
        rest(&["rate"], CLASSIC),
        r#","rating":1.2,"level":"easy","technique":"Hidden Single","at_least":false}"#
    );
    assert_eq!(
        rest(&["hint"], CLASSIC),
        concat!(
            r#","steps":[{"technique":"Hidden Single","rating":1.2,"#,
            r#""reason":"8 fits only r1c6 in box 2.","cells":["r1c6"],"#,
            r#""place":[{"cell":"r1c6","digit":8}],"eliminate":[]}]}"#,
        )
    );
    assert_eq!(
        rest(&[], CLASHING),
        concat!(
            r#"{"status":"invalid","file":"argument 1","line":1,"#,
            r#""error":"5 is at both r1c1 and r1c7, in row 1"}"#,
        )
    );
}

#[test]
fn csv_has_one_header_and_records_of_one_length() {
    assert_eq!(
        sudoku(&["-fcsv", CLASSIC, CLASHING], "").lines(),
        [
            "puzzle,status,solution,file,line,error",
            &format!("{CLASSIC},unique,{CLASSIC_SOLUTION},,,"),
            ",invalid,,argument 2,1,\"5 is at both r1c1 and r1c7, in row 1\"",
        ]
    );
}

#[test]
fn givens_are_told_apart_with_colour_and_without() {
    assert_eq!(sudoku(&["-fgrid", CLASSIC], "").lines()[1], "│[5][3] 4 │ 6 [7] 8 │ 9  1  2 │");
    let coloured = sudoku(&["-fgrid", "--color=always", CLASSIC], "").out;
    assert!(coloured.contains("\x1b[1m5\x1b[0m") && coloured.contains("\x1b[36m4\x1b[0m"));
    assert_eq!(sudoku(&["--color=always", CLASSIC], "").lines(), [CLASSIC_SOLUTION]);
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    use crate::{run, sudoku_in};
    let folder = tempfile::tempdir().unwrap();
    let name = "=1+1,\"\x1b[31m\n.txt";
    std::fs::write(folder.path().join(name), CLASHING).unwrap();
    let read_as = |format| run(sudoku_in(folder.path()).args([name, format, "--color=never"]));
    assert_eq!(read_as("-fjson").objects()[0]["file"], name);
    let csv = read_as("-fcsv");
    assert!(csv.out.contains(",\"'=1+1,\"\"\u{fffd}[31m\u{fffd}.txt\","));
    assert!(csv.err.starts_with("error: =1+1,\"\u{fffd}[31m\u{fffd}.txt, line 1:"));
}
