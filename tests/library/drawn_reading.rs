//! Drawn rules are read from sections, records and f-puzzles, or are refused by name.

use sudoku_lanes::text::{Batch, Reader};
use sudoku_lanes::variant::{Defaults, Generator, Kind, Puzzle, Rule, Square};

use crate::support::CLASSIC;

const FOUR: &str = "2...............";

/// Each puzzle as we write it, and each error's message.
fn read_with(defaults: Defaults, text: &str) -> Vec<Result<String, String>> {
    let text = text.replace("$4", FOUR).replace("$9", CLASSIC);
    let mut reader = Reader::new(text.as_bytes()).with_variants(defaults);
    let mut batch = Batch::default();
    let mut results = Vec::new();
    while reader.read_batch(&mut batch, 100).unwrap() {
        for reading in batch.readings() {
            let shown = reading.map(|it| it.puzzle.to_string().replace(FOUR, "$4"));
            results.push(shown.map(|it| it.replace(CLASSIC, "$9")).map_err(|it| it.to_string()));
        }
    }
    results
}

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    assert_eq!(read_with(Defaults::default(), text), [Ok(expected.to_owned())], "{text}");
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let results = read_with(Defaults::default(), text);
    let start: String = text.chars().take(200).collect();
    let [Err(message)] = &results[..] else { panic!("{start} gave {results:?}") };
    assert!(message.contains(cause), "{start} gave {message}");
}

/// [`FOUR`] as f-puzzles writes it, with more keys for its second cell and for the file.
fn fpuzzles(of_cell: &str, of_file: &str) -> String {
    let first_row = format!(r#"[{{"value":2,"given":true}},{{{of_cell}}},{{}},{{}}]"#);
    let other_rows = ",[{},{},{},{}]".repeat(3);
    format!(r#"{{"size":4,"grid":[{first_row}{other_rows}],{of_file}}}"#)
}

#[test]
fn sections_are_read_wherever_they_stand() {
    let totals = "total:5:r1c1,r1c2;6:r2c1,r2c2;7:r3c1,r3c2";
    for text in [
        "$T white:r4c1,r4c2 givens:$4",
        "$4 $T white:r4c1,r4c2",
        "white:r4c1,r4c2 $T $4",
        "$4\n$T\nwhite: R4C1 R4C2\n",
        "$T\nwhite:r4c1,r4c2\n2...\n....\n....\n....\n",
        "2 . | . .\n. . | . .\n----+----\n. . | . .\n. . | . .\n$T\nWhite: r4c1, r4c2\n",
        "white:\nr4c1,\nr4c2\ntotal:\n5:r1c1,r1c2\n6:r2c1,r2c2;7:r3c1,r3c2\ngivens:$4",
        "rules: white, total\n$T\nwhite:r4c1,r4c2\ngivens:$4",
        r#"{"puzzle":"$4 $T","white":[["r4c1","r4c2"]],"type":"Kropki"}"#,
        r#"{"start":"$4","white":"r4c1,r4c2","total":["5:r1c1,r1c2","6:r2c1,r2c2;7:r3c1,r3c2"]}"#,
        "name\trules\tpuzzle\none\twhite,total\tgivens:$4 $T white:r4c1,r4c2\n",
    ] {
        assert_reads(&text.replace("$T", totals), &format!("givens:$4 white:r4c1,r4c2 {totals}"));
    }
}

#[test]
fn a_slip_in_a_line_of_items_is_not_passed_over() {
    assert_refused("$9\nthermo:r1c3,r1c4\n2c2,r2c3", "'2c2,r2c3' is no thermometer");
    assert_refused("$9\nwhite: A3,A4", "the rule 'white'");
}

#[test]
fn clues_and_listed_cages_join_the_line_above() {
    let text = "$4\nodd:r1c2\ncages:3:r1c1,r1c2;7:r2c1,r2c2";
    assert_reads(text, "givens:$4 cages:aa..bb.......... sums:a=3,b=7 odd:r1c2");
}

#[test]
fn the_size_never_comes_from_the_cells_named() {
    let expected = format!("givens:{} thermo:r1c1,r4c4", ".".repeat(36));
    assert_refused("thermo:r1c1,r4c4", "thermo: has no grid");
    assert_reads("box:2x3 thermo:r1c1,r4c4", &expected);
    let mut defaults = Defaults::default();
    defaults.size = Some(6);
    let text = "thermo:r1c1,r4c4\nthermo:r1c1,r4c4\n\n{\"puzzle\":\"thermo:r1c1,r4c4\"}\n";
    assert_eq!(read_with(defaults, text), vec![Ok(expected); 3]);
}

#[test]
fn an_everyday_word_with_no_cells_stays_inert() {
    for text in [
        r#"{"puzzle":"$9","total":81,"odd":true,"white":"Smith","type":"black belt"}"#,
        "total,even,puzzle\n30,12,$9\n",
        "Total: 30\n$9\nOdd: 12\n",
        "Total:\n$9\nWhite:\n",
        "$9 total: 30",
    ] {
        assert_reads(text, "$9");
    }
}

#[test]
fn a_rule_that_is_named_needs_its_clues() {
    assert_refused("rules:thermo givens:$4", "'thermo' needs its cells");
    assert_refused("rules:arrow,odd givens:$4 arrow:r1c1,r1c2", "after odd:");
    assert_refused(r#"{"puzzle":"$9","type":"Kropki"}"#, "white: or black:");
    assert_refused(r#"{"puzzle":"$9","renban":true}"#, "after renban:");
    assert_refused("givens:$4 thermo:", "thermo: has no cells");
    assert_refused("rules:sandwich givens:$4", "non-xv, thermo, arrow");
    assert_refused("rules:no white givens:$4 white:r1c1,r1c2", "'no-white'");
}

#[test]
fn the_words_of_rules_are_read_in_any_spelling() {
    let expected = "rules:disjoint,non-consecutive,non-ratio,non-xv givens:$4";
    assert_reads("Rules: Non XV, non_ratio, Nonconsecutive, disjoint groups\n$4", expected);
    assert_refused("rules:disjoint regions:aaabcabbccdbcddd", "cannot be disjoint");
}

#[test]
fn an_item_that_cannot_be_right_is_named() {
    let five = "r1c1,r1c2,r1c3,r1c4,r2c4";
    for (section, cause) in [
        ("thermo:$5", "the thermometer from r1c1 to r2c4 has 5 cells"),
        ("renban:$5", "the renban line from r1c1 to r2c4 has 5 cells"),
        ("thermo:r1c1,r1c5", "with r1c5 leaves the 4x4 grid"),
        ("thermo:r1c1", "at r1c1 needs at least 2 cells"),
        ("thermo:3:r1c1,r1c2", "takes no number"),
        ("palindrome:r1c1,r1c2,r1c1", "has r1c1 twice"),
        ("white:r1c1,r1c1", "has r1c1 twice"),
        ("white:4:r1c1,r1c2", "the difference 4"),
        ("white:1,2:r1c1,r1c2", "only one number"),
        ("black:0:r1c1,r1c2", "the ratio 0"),
        ("black:5:r1c1,r1c2", "the ratio 5"),
        ("whisper:4:r1c1,r1c2", "a difference of 4"),
        ("arrow:4:$5", "4 cells in its circle"),
        ("arrow:2:r1c1,r1c2", "no cell outside its circle"),
        ("arrow:r4c4,$5", "5 cells to add up"),
        ("total:9:r1c1,r1c2", "is 9"),
        ("total:r1c1,r1c2", "needs a number"),
        ("quad:1,2,3:r1c1,r1c2", "3 digits for 2 cells"),
        ("quad:5:r1c1,r1c2", "lists 5"),
        ("total:30", "'30' is no total"),
        ("total:99999999999999999999999:r1c1", "is no total"),
        ("total:-3:r1c1", "is no total"),
        ("thermo:r0c1,r1c1", "is no thermometer"),
        ("thermo:r1c1,r1c999", "is no thermometer"),
        ("thermo:r1c1,r1c2 r2c1,r2c2", "is no thermometer"),
        ("odd:r1c1 odd:r1c2", "odd: comes twice"),
        ("symbols:0123 odd:r1c1", "count from 1"),
    ] {
        assert_refused(&format!("givens:$4 {}", section.replace("$5", five)), cause);
    }
    assert_refused(&format!("givens:$4 odd:{}", "r1c1;".repeat(10_001)), "more than 10000 cells");
}

#[test]
fn each_key_of_fpuzzles_gives_its_section() {
    for (keys, sections) in [
        (r#""thermometer":[{"lines":[$P,["R1C1","R2C1"]]}]"#, "thermo:r1c1,r1c2;r1c1,r2c1"),
        (r#""minimum":[{"cell":"R1C1"}]"#, "thermo:r1c1,r1c2;r1c1,r2c1"),
        (r#""maximum":[{"cell":"R1C1"},{"cell":"R1C2"}]"#, "thermo:r2c1,r1c1;r1c3,r1c2;r2c2,r1c2"),
        (
            r#""arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C2","R2C3","R2C4"]]}]"#,
            "arrow:2:r1c1,r1c2,r2c2,r2c3,r2c4",
        ),
        (r#""difference":[{"cells":$P,"value":"2"}]"#, "white:2:r1c1,r1c2"),
        (r#""ratio":[{"cells":$P}]"#, "black:r1c1,r1c2"),
        (r#""whispers":[{"lines":[$P],"value":3}]"#, "whisper:3:r1c1,r1c2"),
        (r#""renban":[{"lines":[["R1C1","R1C2","R1C1"]]}]"#, "renban:r1c1,r1c2"),
        (r#""palindrome":[{"lines":[["R1C1","R3C2"]]}]"#, "palindrome:r1c1,r3c2"),
        (
            r#""clone":[{"cells":$P,"cloneCells":["R3C3","R3C4"]}]"#,
            "palindrome:r1c1,r3c3;r1c2,r3c4",
        ),
        (r#""xv":[{"cells":$P,"value":"V"}]"#, "total:5:r1c1,r1c2"),
        (
            r#""littlekillersum":[{"cell":"R0C3","direction":"DL","cells":["R1C2","R2C1"],"value":"4"}]"#,
            "total:4:r1c2,r2c1",
        ),
        (r#""regionsumline":[{"lines":[$P]}]"#, "region-sum:r1c1,r1c2"),
        (r#""even":[{"cell":"R1C1"},{"cell":"R2C3"}]"#, "even:r1c1,r2c3"),
        (r#""quadruple":[{"cells":$P,"values":[1,"2"]}]"#, "quad:1,2:r1c1,r1c2"),
    ] {
        let json = fpuzzles("", &keys.replace("$P", r#"["R1C1","R1C2"]"#));
        let expected = format!("givens:$4 {sections}");
        assert_reads(&json, &expected);
        let packed = lz_str::compress_to_base64(&json);
        assert_reads(&format!("https://sudokupad.app/fpuzzles{packed}"), &expected);
    }
    let rules = r#""nonconsecutive":true,"disjointgroups":true,"negative":["xv","ratio"]"#;
    assert_reads(
        &fpuzzles(r#""parity":"Odd""#, rules),
        "rules:disjoint,non-consecutive,non-ratio,non-xv givens:$4 odd:r1c2",
    );
}

#[test]
fn a_clue_of_fpuzzles_whose_meaning_is_unclear_is_refused() {
    for (keys, cause) in [
        (r#""arrow":[{"cells":["R1C1"],"lines":[]}]"#, "'arrow' has no line"),
        (r#""littlekillersum":[{"cells":$P}]"#, "'littlekillersum' has no value"),
        (r#""xv":[{"cells":$P}]"#, "neither X nor V"),
        (r#""difference":[{"cells":$P,"value":"?"}]"#, "no number"),
        (r#""minimum":[{"cell":"R9C9"}]"#, "no cell in the grid"),
        (r#""thermometer":[{"lines":[$P],"slow":true}]"#, "'thermometer with slow'"),
        (r#""thermometer":true"#, "not a puzzle of f-puzzles"),
        (r#""negative":["ratio"],"ratio":[{"cells":$P,"value":3}]"#, "the ratio 3"),
        (r#""negative":["fog"]"#, "'negative: fog'"),
        (r#""betweenline":[{"lines":[$P]}],"line":[{"lines":[$P]}]"#, "'betweenline'"),
    ] {
        assert_refused(&fpuzzles("", &keys.replace("$P", r#"["R1C1","R1C2"]"#)), cause);
    }
    assert_refused(&fpuzzles(r#""parity":"prime""#, r#""title":"""#), "'parity: prime'");
}

#[test]
fn a_stated_solution_that_breaks_the_rules_confirms_the_doubt_about_the_prose() {
    let solution = r#""solution":[2,1,3,4,3,4,1,2,1,2,4,3,4,3,2,1]"#;
    for (line, is_confirmed) in [(r#"["R1C2","R1C1"]"#, false), (r#"["R1C1","R1C2"]"#, true)] {
        let keys =
            format!(r#""ruleset":"Bulbs lie.",{solution},"thermometer":[{{"lines":[{line}]}}]"#);
        let json = fpuzzles("", &keys);
        let mut batch = Batch::default();
        let mut reader = Reader::new(json.as_bytes()).with_variants(Defaults::default());
        reader.read_batch(&mut batch, 1).unwrap();
        let doubt = batch.readings().next().unwrap().unwrap().doubt.unwrap();
        assert_eq!(doubt.to_string(), "the prose in 'ruleset'");
        assert_eq!(doubt.is_confirmed(), is_confirmed);
    }
}

#[test]
fn the_builder_refuses_a_clue_that_does_not_fit() {
    let corner = Square::new(0, 0);
    for (keyword, number, square, cause) in [
        ("sandwich", 3, Square::new(0, 1), "'sandwich' is unknown"),
        ("total", 3, Square::new(usize::MAX, 0), "outside the 4x4 grid"),
        ("total", usize::MAX, Square::new(0, 1), "its cells make"),
    ] {
        let built = Puzzle::builder(4).clue(keyword, &[number], [corner, square]).build();
        let message = built.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_generator_refuses_the_rules_that_it_cannot_make() {
    for rule in [Rule::Disjoint, Rule::NonConsecutive, Rule::NonRatio, Rule::NonXv] {
        let mut kind = Kind::new(9);
        kind.rules.push(rule);
        let message = Generator::new(1, kind).unwrap_err().to_string();
        assert!(message.contains(&format!("'{rule}'")), "{message}");
    }
}

#[test]
fn whole_puzzles_on_lines_of_their_own_stay_apart() {
    let lines = [
        "box:2x2 thermo:r1c1,r1c2",
        "box:2x2 odd:r1c1",
        "regions:aaababbbcccdcddd even:r1c1",
        "givens:$4 white:r1c1,r1c2",
    ];
    let read = |text: &str| read_with(Defaults::default(), text);
    for first in lines {
        for second in lines {
            for gap in ["\n", "\n\n"] {
                let text = format!("{first}{gap}{second}\n");
                assert_eq!(read(&text), [read(first), read(second)].concat(), "{text}");
            }
        }
    }
    assert_eq!(read("$4\n\nregions:aaababbbcccdcddd odd:r1c1").len(), 2);
    assert_eq!(read("box:2x2 rules:disjoint\nbox:2x2 odd:r1c1").len(), 2);
}

#[test]
fn listed_cages_and_rule_words_take_the_size_given() {
    for rules in ["cages:3:r1c1,r1c2", "rules:disjoint"] {
        let expected =
            read_with(Defaults::default(), &format!("givens:{} {rules}", ".".repeat(16)));
        assert!(matches!(expected[..], [Ok(_)]));
        assert_eq!(read_with(Defaults::default(), &format!("box:2x2 {rules}")), expected);
        let mut defaults = Defaults::default();
        defaults.size = Some(4);
        assert_eq!(read_with(defaults, rules), expected);
    }
}

#[test]
fn an_arrow_that_cannot_be_meant_is_refused() {
    assert_refused("box:2x2 arrow:2:r1c1,r1c2,r1c3", "its pill is at least 11");
    let branch = r#""arrow":[{"cells":["R3C1"],"lines":[["R3C1","R3C2"],["R3C2","R4C2"]]}]"#;
    assert_refused(&fpuzzles("", branch), "starts outside its circle");
}

#[test]
fn messages_name_a_loop_and_the_mark_between_items() {
    assert_refused("box:2x2 white:9:r1c1,r1c2,r2c2,r1c1", "the loop through r1c1 and r1c2");
    assert_refused("givens:$4 odd:r1c1 odd:r1c2", "with ';' between its items");
}
