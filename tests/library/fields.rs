//! Every field of a record goes into its puzzle, is inert, or costs an error.

use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::text::{Batch, Reader, puzzles};
use sudoku_lanes::variant::Defaults;

use crate::support::{CLASSIC, CLASSIC_SOLUTION};

const OTHER: &str =
    ".1..94...84.1....9......4...6.5.2.4...8.4.1...9.6.1.8...7......1....3.28...45..7.";
const MAP: &str =
    "111122333111222333112222334566664434555666444575586644775588889777888899777999999";
const SMALL: &str = "1.3..2.....4.1..";

/// `$A`, `$B` and `$4` stand for puzzles, `$S` for the first one's solution, and `$M` for a map.
fn spell(text: &str) -> String {
    let with_puzzles = text.replace("$A", CLASSIC).replace("$B", OTHER).replace("$4", SMALL);
    with_puzzles.replace("$S", CLASSIC_SOLUTION).replace("$M", MAP)
}

/// Each result is expected as a puzzle in our own form, or as `!` and a part of its error.
#[track_caller]
fn assert_gives(text: &str, expected: &[&str]) {
    let results: Vec<_> = puzzles(spell(text).as_bytes()).collect();
    assert_eq!(results.len(), expected.len(), "{text}\n{results:?}");
    for (result, expected) in results.into_iter().zip(expected) {
        match expected.strip_prefix('!') {
            Some(part) => {
                let message = result.expect_err(text).to_string();
                assert!(message.contains(part), "{text}\n{message}");
            }
            None => {
                let expected: AnyPuzzle = spell(expected).parse().unwrap();
                assert_eq!(result.expect(text).general(), expected.general(), "{text}");
            }
        }
    }
}

/// The field is in the last of three records, which a fast path would take.
#[track_caller]
fn assert_field_gives(name: &str, text: &str, expected: &str) {
    let member = |name: &str| format!(r#"{{"{name}":"$A"}}"#);
    for key in ["puzzle", "cells"] {
        let last = format!(r#"{{"{key}":"$A","{name}":"{text}"}}"#);
        let records = [member(key), member(key), last];
        assert_gives(&records.join("\n"), &["$A", "$A", expected]);
        assert_gives(&format!("[{}]", records.join(",")), &["$A", "$A", expected]);
        assert_gives(
            &format!("id;{key};{name}\n1;$A;\n2;$A;\n3;$A;{text}\n"),
            &["$A", "$A", expected],
        );
    }
}

#[test]
fn a_rule_is_read_from_any_field_that_states_it() {
    for (name, text) in [
        ("rules", "classic, Diagonal."),
        ("Variant", "Sudoku X"),
        ("type", "x"),
        ("puzzle_type", "diagonal"),
        ("isDiagonal", "TRUE"),
    ] {
        assert_field_gives(name, text, "rules:diagonal givens:$A");
    }
    assert_field_gives("regions", "$M", "givens:$A regions:$M");
    assert_gives(
        r#"{"puzzle":"$A","meta":{"rules":{"diagonal":false,"antiKing":true}}}"#,
        &["rules:anti-king givens:$A"],
    );
}

#[test]
fn a_field_that_holds_no_rule_is_inert() {
    for (name, text) in [
        ("rules", "N/A"),
        ("rules", "Rows, columns and boxes"),
        ("type", "daily"),
        ("diagonal", "false"),
        ("cages", "NaN"),
        ("box", "Box 4"),
        ("symbols", "digits"),
        ("key", "$S"),
        ("when", "2024-01-05 10:20:30"),
        ("ref", "550e8400-e29b-41d4-a716-446655440000"),
        ("wrong", "r1c1 r2c2"),
        ("x", "1"),
        ("attention_mask", "1 1 1 1 1 1 1 0 0"),
        ("input_ids", "10 0 35 2 3 4 0 0 9"),
        ("token_ids", "10 0 35 2 3 4 0 0 9"),
        ("output_ids", "10 0 35 2 3 4 0 0 9"),
        ("token_type_ids", "0 0 0 0 1 1 1 1 1"),
        ("position_ids", "0 1 2 3 4 5 6 7 8"),
        ("reasoning", "r1c3 is 4 and r1c4 is 6"),
        ("reply", "因此r1c3是4"),
        ("response", "r1c3=4, r1c4=6"),
        ("reasoning", "Only one cell is odd: r1c3 must be 4"),
        ("model_response", "Naked single: r5c5 = 5."),
    ] {
        assert_field_gives(name, text, "$A");
    }
    assert_gives(r#"{"puzzle":"$A","response":"Naked single: r5c5 = 5. So $S"}"#, &["$A"]);
    assert_gives(r#"{"puzzle":"$A","status":"unique","kept":"$B"}"#, &["$A"]);
    assert_gives(r#"{"puzzle":"$A","status":"unsolvable","repairs":[],"cages":["r1c1"]}"#, &["$A"]);
}

#[test]
fn a_field_that_cannot_be_read_or_skipped_is_named() {
    for (name, text, error) in [
        ("rules", "sandwich arrow", "!'sandwich'"),
        ("rules", "thermo arrow", "!'thermo' needs its cells"),
        ("type", "killer", "!cages"),
        ("sandwich", "yes", "!'sandwich'"),
        ("line", "R1C1 R2C2", "!'line' seems to name cells"),
        ("output_rules", "r1c1 equals r2c3", "!'output_rules' seems to name cells"),
        ("output", "sandwich:r1c1,r1c2", "!'sandwich'"),
        ("reply", "Single: r5c5 and thermo: r1c1,r1c2 too", "!'thermo'"),
        ("prompt", "r1c1 is less than r1c2", "!'prompt' seems to name cells"),
        ("dots", "(1,2) (1,3)", "!'dots' seems to name cells"),
        ("layout", "$M", "!'layout' seems to hold a map"),
        ("top", "10 0 35 2 3 4 0 0 9", "!'top' seems to hold cells"),
    ] {
        assert_field_gives(name, text, error);
    }
    assert_gives(r#"{"puzzle":"$A","next":"$B"}"#, &["$A"]);
    assert_gives(r#"{"puzzle":"$A","next":"$M"}"#, &["!'next' seems to hold a map"]);
}

#[test]
fn rules_on_a_container_bind_its_puzzles() {
    let both = ["rules:hyper givens:$A", "rules:hyper givens:$B"];
    assert_gives(r#"{"rules":"hyper","a":"$A","b":"$B"}"#, &both);
    assert_gives(r#"{"days":[{"grid":"$A"},{"grid":"$B"}],"variant":"Windoku"}"#, &both);

    // Together they are too long to be parsed whole.
    let count = 1200;
    let record = format!(r#"{{"puzzle":"$A","id":"{}"}}"#, "z".repeat(1000));
    let many = vec![record; count].join(",");
    assert_gives(&format!(r#"{{"rules":"hyper","all":[{many}]}}"#), &vec![both[0]; count]);
    let mut expected = vec!["$A"; count];
    expected.push("!'rules' comes after");
    assert_gives(&format!(r#"{{"all":[{many}],"rules":"hyper"}}"#), &expected);
}

#[test]
fn cages_are_read_if_their_cells_are_clear() {
    let killer =
        |cells: &str| format!(r#"{{"start":"$4","cages":[{{"sum":5,"cells":[{cells}]}}]}}"#);
    for cells in [
        r#""R1C2","r1c4""#,
        r#"{"row":0,"col":1},{"col":3,"row":0}"#,
        r#"{"row":1,"column":2},{"row":1,"column":4}"#,
    ] {
        assert_gives(&killer(cells), &["givens:$4 cages:5:r1c2,r1c4;"]);
    }
    assert_gives(&killer("[0,1],[0,3]"), &["!cage"]);
    assert_gives(&killer(r#"{"row":1,"col":2},{"row":2,"col":2}"#), &["!from 0 or from 1"]);
}

#[test]
fn a_header_that_names_no_puzzle_still_names_its_rules() {
    for table in [
        "sudoku,variant,note,more\n$A,diagonal,first,checked",
        "sudoku,variant,note\n$A,diagonal,a\ttab",
        "sudoku,variant,note\n$A,diagonal",
        "sudoku,variant\n$A,diagonal,spare",
    ] {
        assert_gives(table, &["rules:diagonal givens:$A"]);
    }
}

#[test]
fn a_table_loses_no_row() {
    assert_gives("id,puzzle,kind\n1,$A,quiz\ntwo,TBD,quiz\n3,$B,quiz", &["$A", "!TBD", "$B"]);
    assert_gives("id,puzzle\n1,$A\npuzzle,id\n$B,2", &["$A", "$B"]);
    assert_gives("\"puzzle\",\"id\"\n\"$A\",\"1\n\"$B\",\"2\"", &["$A", "$B"]);
    assert_gives("puzzle,id\n$A,1\n#6....,\n$B,2", &["$A", "$B"]);
    assert_gives("mon,$4\ntue,$4", &["$4", "$4"]);
    assert_gives("givens:$A regions:$M,mon", &["givens:$A regions:$M"]);
}

#[test]
fn nesting_costs_one_error_or_none() {
    let nested = r#"{"grid":"t","a":"#.repeat(60) + "\"$A\"" + &"}".repeat(60);
    assert_gives(&nested, &["$A"]);
    for line in ["[1,\n", "[\n", "[\"x\",\n", "{\"a\":\n"] {
        assert_gives(&(line.repeat(20_000) + "$B"), &["!nested more than 64 deep", "$B"]);
    }
}

#[test]
fn prose_that_could_state_a_rule_is_a_doubt() {
    for (name, prose) in [("note", "mind the knights"), ("reply", "r1c1 is less than r1c2")] {
        let text = spell(&format!("puzzle,{name}\n$A,fine\n$A,fine\n$B,{prose}\n"));
        let mut batch = Batch::default();
        let mut reader = Reader::new(text.as_bytes()).with_variants(Defaults::default());
        let mut doubts = Vec::new();
        while reader.read_batch(&mut batch, 10).unwrap() {
            doubts
                .extend(batch.readings().map(|read| read.unwrap().doubt.map(ToString::to_string)));
        }
        assert_eq!(doubts, [None, None, Some(format!("the field '{name}'"))]);
    }
}

#[test]
fn a_rule_in_text_is_read_or_refused_however_it_is_spelt() {
    for text in ["Variant: Sudoku X\n$A", "$A type:diagonal", "$A\nconstraints: daily diagonal"] {
        assert_gives(text, &["rules:diagonal givens:$A"]);
    }
    assert_gives("Type: daily\n$A\n\n© 2024\n", &["$A"]);
    for (rule, error) in [
        ("constraints: thermo", "!'thermo'"),
        ("Rules: Grey squares are all even.", "!in prose"),
        ("**Rules:** anti-knight", "!'Rules'"),
        ("rules = \"thermo\"", "!'rules'"),
        ("rules,anti-knight,,,", "!'rules'"),
        ("cages = [(10, [(0,2),(0,3)])]", "!cages"),
        ("thermos = [[(0,2),(0,3)]]", "!'thermos'"),
        ("Cage 10: A3 A4", "!'Cage'"),
        ("r1c3+r1c4=10", "!a list of cells"),
        ("sandwich rows: 10 0 5 35 12 7 0 22 9", "!'sandwich'"),
    ] {
        assert_gives(&format!("$A\n{rule}\n"), &[error]);
    }
    assert_gives("https://example.com/play?p=$A&rules=thermo", &["!'rules'"]);
}

#[test]
fn a_long_file_of_remarks_gives_every_puzzle() {
    assert_gives(&"$A ED=7.2/1.2/1.2\n$B\n".repeat(2000), &["$A", "$B"].repeat(2000));
}
