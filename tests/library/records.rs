//! Every record gives a result: nothing is lost, and nothing stands in for a missing puzzle.

use serde_json::json;
use sudoku_lanes::text::{Batch, Reader};

use crate::reader::{assert_reads, read};
use crate::support::{CLASSIC, CLASSIC_SOLUTION, Dice, solutions};

const IDS: [&str; 16] = [
    "17",
    "Daily #1",
    "#2",
    "a,b",
    "say \"hi\"",
    "two\nlines",
    "1.2e10",
    "multiple",
    "-12",
    "=1+1",
    "<b>&amp;",
    "{x}",
    "[7]",
    "Zoë;\t|",
    "123456789",
    "https://example.org/play#3",
];

struct Row {
    id: &'static str,
    puzzle: String,
    solution: String,
}

fn table(header: &str, delimiter: &str, rows: &[Row]) -> String {
    let quoted = |id: &str| {
        if id.contains([',', '"', '\n', ';', '\t']) {
            format!("\"{}\"", id.replace('"', "\"\""))
        } else {
            id.to_owned()
        }
    };
    let line = |row: &Row| [&*quoted(row.id), &row.puzzle, &row.solution].join(delimiter) + "\n";
    header.replace(',', delimiter) + &rows.iter().map(line).collect::<String>()
}

fn in_each_syntax(rows: &[Row]) -> Vec<String> {
    let objects = |name: &str| -> Vec<_> {
        rows.iter()
            .map(|row| json!({"id": row.id, name: row.puzzle, "solution": row.solution}))
            .collect()
    };
    let xml = |element: &dyn Fn(&str, &Row) -> String| {
        let escaped =
            |id: &str| id.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        let elements: String = rows.iter().map(|row| element(&escaped(row.id), row)).collect();
        format!("<?xml version=\"1.0\"?>\n<set><!-- <game data=\"{CLASSIC}\"/> -->{elements}</set>")
    };
    let mut texts = vec![
        table("id,puzzle,solution\n", ",", rows),
        table("id,Quizzes,solutions\n", ";", rows),
        table("id,mission,solution\n", "\t", rows),
        xml(&|id, row| {
            format!("<game id=\"{id}\" data=\"{}\" solution=\"{}\"/>", row.puzzle, row.solution)
        }),
        xml(&|id, row| {
            format!(
                "\n <game>\n  <id>{id}</id>\n  <puzzle>{}</puzzle>\n  \
                 <solution>{}</solution>\n </game>",
                row.puzzle, row.solution
            )
        }),
    ];
    for objects in [objects("puzzle"), objects("mission")] {
        texts.push(objects.iter().map(|object| format!("{object}\n")).collect());
        texts.push(objects.iter().map(|object| format!("{object:#}\n")).collect());
        texts.push(format!("{:#}", json!({"count": rows.len(), "data": objects})));
        texts.push(json!(objects).to_string());
    }
    texts
}

/// Each entry's puzzle, if it has one, and its first other field.
fn read_with_ids(text: &str) -> Vec<(Option<String>, String)> {
    let mut reader = Reader::new(text.as_bytes()).keeping();
    let mut batch = Batch::default();
    let mut found = Vec::new();
    while reader.read_batch(&mut batch, 5).unwrap() {
        for entry in batch.entries() {
            let (puzzle, fields) = match entry {
                Ok(entry) => (Some(entry.puzzle.to_string()), entry.fields),
                Err(error) => (None, error.fields()),
            };
            let id = fields.iter().find(|field| matches!(field.name(), "id" | "field1"));
            found.push((puzzle, id.map_or(String::new(), |id| id.text().into())));
        }
    }
    found
}

#[test]
fn n_records_give_n_entries_in_every_syntax() {
    let mut dice = Dice::new(20);
    for _ in 0..60 {
        let mut rows: Vec<_> = (0..2 + dice.below(12))
            .map(|_| {
                let puzzle = dice.partial_grid(45);
                let solution = solutions(&puzzle, 1).remove(0);
                let puzzle = if dice.below(4) == 0 { String::new() } else { puzzle };
                Row { id: dice.pick(&IDS), puzzle, solution }
            })
            .collect();
        rows.push(Row { id: "last", puzzle: CLASSIC.into(), solution: CLASSIC_SOLUTION.into() });
        let mut texts = in_each_syntax(&rows);
        if !rows[0].puzzle.is_empty() {
            texts.push(table("", ",", &rows));
        }
        let puzzle = |row: &Row| Some(row.puzzle.clone()).filter(|puzzle| !puzzle.is_empty());
        let expected: Vec<_> = rows.iter().map(|row| (puzzle(row), row.id.to_owned())).collect();
        for text in texts {
            assert_eq!(read_with_ids(&text), expected, "{text}");
            let plain: Vec<_> = Reader::new(text.as_bytes())
                .map(|grid| grid.ok().map(|grid| grid.to_string()))
                .collect();
            assert_eq!(plain, rows.iter().map(puzzle).collect::<Vec<_>>(), "{text}");
        }
    }
}

/// `$A`, `$B` and `$S` stand for two puzzles and the first one's solution.
#[track_caller]
fn assert_gives(text: &str, expected: &[&str]) {
    let other = CLASSIC.replacen("53", "..", 1).replacen("79", "1.", 1);
    let spell = |text: &str| {
        text.replace("$A", CLASSIC).replace("$B", &other).replace("$S", CLASSIC_SOLUTION)
    };
    let expected: Vec<_> = expected.iter().map(|text| spell(text)).collect();
    assert_reads(&spell(text), &expected.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn without_a_name_every_grid_but_the_solutions_is_a_puzzle() {
    for text in [
        r#"{"puzzles":["$A","$B"]}"#,
        r#"{"meta":{"n":2},"mon":"$A","key":"$S","tue":"$B"}"#,
        r#"{"puzzle":{"0":"$A","1":"$B"},"solution":{"0":"$S"}}"#,
        r#"{"columns":["id","cells"],"data":[[1,"$A","$S"],[2,"$B"]]}"#,
        "$A,$S,$B",
        "$A $B",
        "Daily #1,$A\nhttps://example.org/play#$B",
        "<set><p>$A</p><p>$B</p></set>",
        "['$A',  # Monday\n '$B',\n]",
    ] {
        assert_gives(text, &["$A", "$B"]);
    }
    assert_gives(r#"["$A",null,"oops","$B"]"#, &["$A", "no puzzle", "no puzzle", "$B"]);
    assert_gives("mon,\ntue,$A\nwed,53..7\n", &["is empty", "$A", "5 cells"]);
}

#[test]
fn a_name_wins_unless_it_holds_a_label() {
    assert_gives("state,puzzle\n$B,$A\n$B,\n$B,#N/A", &["$A", "is empty", "holds '#N/A'"]);
    assert_gives("Puzzle,cells\n12,$A\nMonday,$B\n3,$S", &["$A", "$B", "1 cell"]);
    let named = |text: String| {
        let grids = Reader::new(text.as_bytes()).with_field("START");
        grids
            .map(|grid| grid.map_or_else(|error| error.to_string(), |it| it.to_string()))
            .collect::<Vec<_>>()
    };
    assert_eq!(named(format!("puzzle,start\n{CLASSIC_SOLUTION},{CLASSIC}")), [CLASSIC]);
    assert!(named(format!(r#"{{"puzzle":"{CLASSIC}"}}"#))[0].contains("no field 'START'"));
}

#[test]
fn a_broken_record_costs_one_error_and_no_neighbour() {
    for text in [
        r#"[{"puzzle":"$A"},{"puzzle":"53..7,{"puzzle":"$B"}]"#,
        "{\"puzzle\":\"$A\"}\n{\"puzzle\":\"53..7\n{\"puzzle\":\"$B\"}",
        "{\n  \"puzzle\": \"$A\"\n}\n{\n  \"puzzle\" ,\n  \"solution\": \"$S\"\n}\n$B",
    ] {
        assert_gives(text, &["$A", "not valid JSON", "$B"]);
    }
    assert_gives(r#"{"data":[{"puzzle":"$A"},{"puzzle":"$B"}"#, &["$A", "$B", "cut short"]);
    assert_gives("<set><game data=\"$A\"/><game data=\"53..", &["$A", "cut short"]);
    assert_gives("id,puzzle\n\"a,$A\n\"b,$B\nc,$A", &["$A", "$B", "$A"]);
    assert_gives(r#"{"puzzle":"$A","rules":"diagonal",}"#, &["not valid JSON"]);
}

#[test]
fn a_quoted_field_may_hold_lines_with_delimiters_and_grids() {
    for line in ["So, it is $S", "OK, $A, is the puzzle", "$S, I think", "$A,yes", "Like, $B", "$B"]
    {
        for table in [
            "id,puzzle,answer\n1,$A,\"$R\"\n2,$B,no\n",
            "puzzle,answer\n$A,\"$R\"\n$B,no\n",
            "answer,puzzle\n\"$R\",$A\nno,$B\n",
            "\"puzzle\",\"answer\"\n\"$A\",\"$R\"\n\"$B\",\"no\"",
        ] {
            for reply in ["Let me see.\n$L", "A \"\"naked\"\" one.\n$L\n\"\"Done\"\", I say.\n"] {
                let text = table.replace("$R", reply).replace("$L", line);
                for (delimiter, line_end) in [(",", "\n"), (";", "\r\n"), ("\t", "\n")] {
                    let text = text.replace(',', delimiter).replace('\n', line_end);
                    assert_gives(&text, &["$A", "$B"]);
                }
            }
        }
    }
}

#[test]
fn stray_quotes_swallow_no_row() {
    for notes in [["\"", "\""], ["\"hard", "12\""], ["\"hard", "\"easy\""]] {
        let [first, second] = notes;
        assert_gives(&format!("id,puzzle,note\n1,$A,{first}\n2,$B,{second}\n"), &["$A", "$B"]);
    }
}

#[test]
fn a_number_that_is_not_finite_is_no_value() {
    assert_gives(r#"{"puzzle":"$A","time":NaN,"solution":"$S"}"#, &["$A"]);
    assert_gives(
        r#"[{"puzzle":"$A","low":-Infinity},{"note":"NaN \"}","high":Infinity,"puzzle":"$B"}]"#,
        &["$A", "$B"],
    );
    assert_gives(
        "{\"puzzle\":\"$A\",\"time\":NaN,}\n{\"puzzle\":\"$B\"}",
        &["not valid JSON", "$B"],
    );
}

#[test]
fn the_limits_are_for_one_record() {
    let record = format!(r#"{{"puzzle":"{CLASSIC}"}}"#);
    let long = "x".repeat(2 << 20);
    let many = |item: &str| vec![item; 15_000].join(",");
    for text in [
        format!("[{}]", many(&record)),
        format!(r#"{{"count":1,"data":[{}]}}"#, many(&record)),
        format!(
            r#"{{"puzzles":[{}],"solutions":[{}]}}"#,
            many(&format!("{CLASSIC:?}")),
            many(&format!("{CLASSIC_SOLUTION:?}"))
        ),
    ] {
        assert_eq!(read(text.as_bytes()), [CLASSIC; 15_000]);
    }
    let oversize = format!(r#"{{"puzzle":"{CLASSIC}","note":"{long}"}}"#);
    for between in [",", "\n"] {
        let records = [&*record, &oversize, &record].join(between);
        let text = if between == "," { format!("[{records}]") } else { records };
        assert_reads(&text, &[CLASSIC, "record is longer than 1 MiB", CLASSIC]);
    }
    for deep in [
        "[".repeat(100_000),
        r#"{"a":"#.repeat(100) + "1" + &"}".repeat(100),
        "<a>".repeat(100) + &"</a>".repeat(100),
    ] {
        assert_reads(&format!("{deep}\n{CLASSIC}"), &["nested more than 64 deep", CLASSIC]);
    }
}

#[test]
fn a_refusal_names_the_true_cause() {
    assert_reads(&".".repeat(5000), &["5000 cells"]);
    assert_reads("<!DOCTYPE html>\n<html><body><p>Play now<br></body></html>", &["web page"]);
    assert_reads(&"1 2 3\n".repeat(30), &["list of clues"]);
    assert_gives("$A\ntue 53..7....6..195....98....6.8..\n", &["$A", "30 cells"]);
}
