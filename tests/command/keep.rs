//! `--keep` and `--field`

use serde_json::json;

use crate::sudoku;
use crate::support::{CLASSIC, CLASSIC_SOLUTION};

#[test]
fn chained_commands_make_one_table() {
    let solved = sudoku(&["--keep", "-fcsv"], format!("id,puzzle\n-12,{CLASSIC}\n=1+1,\n"));
    let rated = sudoku(&["rate", "--keep", "-fcsv"], solved.out);
    assert_eq!(
        rated.lines(),
        [
            "puzzle,rating,level,technique,at_least,status,file,line,error,solution,id",
            &format!("{CLASSIC},1.2,easy,Hidden Single,false,,,,,{CLASSIC_SOLUTION},-12"),
            ",,,,,invalid,standard input,3,\
             no puzzle here: an earlier command reported it as invalid,,'=1+1",
        ]
    );
}

#[test]
fn json_values_are_untouched_and_a_tables_are_strings() {
    let record =
        format!("{{\"n\":1e400,\"puzzle\":\"{CLASSIC}\",\"tags\":[\n 1.50,\n \"a  b\u{9b}\"\n]}}");
    assert_eq!(
        sudoku(&["convert", "--keep", "-fjson"], record).out,
        format!("{{\"puzzle\":\"{CLASSIC}\",\"n\":1e400,\"tags\":[1.50,\"a  b\\u009b\"]}}\n")
    );
    let run =
        sudoku(&["--keep", "-fjson"], format!("solution,status,puzzle,\n7,draft,{CLASSIC},x"));
    let expected = json!({"puzzle": CLASSIC, "status": "unique", "solution": CLASSIC_SOLUTION,
        "input_solution": "7", "input_status": "draft", "field4": "x"});
    assert_eq!(run.objects(), [expected]);
}

#[test]
fn in_a_line_each_field_follows_a_tab() {
    let run = sudoku(&["check", "--keep"], format!("\"a\tb\n\x1b\",{CLASSIC},3\nnext,,4\n"));
    assert_eq!(run.lines(), ["unique\ta\\tb\\n\u{fffd}\t3", "invalid\tnext\t4"]);
    assert_eq!(sudoku(&["count", "--keep"], format!("{CLASSIC} ED=1.2")).out, "1\tED=1.2\n");
}

#[test]
fn a_field_with_no_column_is_not_dropped_in_silence() {
    let records =
        format!("{}\n{}", json!({"puzzle": CLASSIC}), json!({"puzzle": CLASSIC, "id": 2}));
    sudoku(&["--keep", "-fcsv"], records).complains(2, "'id' is not in the first record");
}

#[test]
fn field_names_the_column_even_without_a_header() {
    let run =
        sudoku(&["convert", "--field=field2"], format!("{CLASSIC},{CLASSIC_SOLUTION}\n").repeat(2));
    assert_eq!(run.lines(), [CLASSIC_SOLUTION; 2]);
}
