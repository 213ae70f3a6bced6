//! A form that announces itself gives its puzzle, or is refused by its true name.

use sudoku_lanes::text::puzzles;

use crate::support::CLASSIC;

const KILLER: &str = "cages:abccbbdceedfgggf sums:a=3,b=7,c=8,d=6,e=4,f=3,g=9";
const SIX: &str = "3.12.4.4..1..2.4....4.5..1..2.5.23.1";
const SIX_IN_SOLO: &str = "3a1_2a4a4b1b2a4d4a5b1b2a5a2_3a1";
const FOUR: &str = "2...............";

/// Each puzzle as we write it, and each error's message.
fn read(text: &str) -> Vec<Result<String, String>> {
    let results = puzzles(text.as_bytes());
    results.map(|it| it.map(|it| it.general().to_string()).map_err(|it| it.to_string())).collect()
}

#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    let expected: Vec<_> = expected.iter().map(|&puzzle| Ok(puzzle.to_owned())).collect();
    assert_eq!(read(text), expected, "{text}");
}

/// The puzzles on either side must keep their places.
#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let results = read(&format!("{KILLER}\n{text}\n\n{CLASSIC}\n"));
    let [Ok(_), Err(message), Ok(_)] = &results[..] else { panic!("{text} gave {results:?}") };
    assert!(message.contains(cause), "{text} gave {message}");
}

/// [`FOUR`] as f-puzzles writes it, with more keys for its first cell and for the file.
fn fpuzzles(of_cell: &str, of_file: &str) -> String {
    let first_row = format!(r#"[{{"value":2,"given":true{of_cell}}},{{}},{{}},{{}}]"#);
    let other_rows = ",[{},{},{},{}]".repeat(3);
    format!(r#"{{"size":4,"grid":[{first_row}{other_rows}]{of_file}}}"#)
}

#[test]
fn packed_data_is_read_in_every_spelling() {
    let packed = lz_str::compress_to_base64(&fpuzzles("", r#","title":"数独 ~~~~~~ é""#));
    let spellings = [
        packed.clone(),
        packed.replace('+', " "),
        packed.replace('/', "-").replace('=', ""),
        packed.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D"),
    ];
    let pad = "https://sudokupad.app";
    for data in spellings {
        assert_reads(&data, &[FOUR]);
        assert_reads(&format!("Try https://www.f-puzzles.com/?load={data} today"), &[FOUR]);
        assert_reads(&format!("{pad}/fpuzzles{data}?setting-nogrid=1"), &[FOUR]);
        assert_reads(&format!("See [this]({pad}/?puzzleid=fpuz{data})"), &[FOUR]);
    }
    assert_refused(&format!("{pad}/fpuzzles{packed}?knight=1"), "'knight'");
}

#[test]
fn packed_data_is_unpacked_rightly_at_every_width_of_code() {
    let mut title = String::new();
    for number in 0..300_u32 {
        title += &number.pow(3).to_string();
        title.push(char::from_u32(0xc0 + number % 97).unwrap());
        let json = fpuzzles("", &format!(r#","title":"{title}","antiking":true"#));
        let expected = format!("rules:anti-king givens:{FOUR}");
        assert_reads(&lz_str::compress_to_base64(&json), &[&expected]);
    }
}

#[test]
fn packed_data_that_is_cut_short_or_too_large_is_refused() {
    let link = |json: &str| format!("f-puzzles.com/?load={}", lz_str::compress_to_base64(json));
    let whole = link(&fpuzzles("", ""));
    assert_refused(&whole[..whole.len() - 12], "cut short");
    assert_refused(&link(&" ".repeat(1_100_000)), "1 MiB");
}

#[test]
fn every_key_of_fpuzzles_is_accounted_for() {
    let picture = r#","line":[{"lines":[["R1C1","R1C2"]],"fromConstraint":"Renban"}]"#;
    let drawing = r#","circle":[{"cells":["R1C1"]}]"#;
    assert_reads(&fpuzzles(r#","centerPencilMarks":[1]"#, picture), &[FOUR]);
    assert_reads(&fpuzzles("", r#","arrow":[ ],"nonconsecutive":false"#), &[FOUR]);
    assert_refused(&fpuzzles("", drawing), "drawing 'circle'");
    assert_refused(&fpuzzles("", &format!(r#"{drawing},"zipperline":[1]"#)), "'zipperline'");
    assert_refused(&fpuzzles(r#","region":null"#, ""), "no region");
    assert_refused(&fpuzzles(r#","fog":true"#, ""), "'fog'");
    let cage = r#","killercage":[{"cells":["R2C1","R3C2"],"unique":false}]"#;
    assert_refused(&fpuzzles("", cage), "unique");
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    assert_refused("https://sudokupad.app/a1b2c3", "short link to SudokuPad");
    assert_refused("https://app.crackingthecryptic.com/sudoku/a1b2c3", "short link");
    assert_refused("Today: https://f-puzzles.com/?id=a1b2c3", "short link to f-puzzles");
    assert_refused("https://sudokupad.app/ctcN4IgxgpgNlDOIC4DaTQ", "'ctc'");
    assert_refused("https://sudokumaker.app/?puzzle=N4IgZg9gTgtg", "Sudoku Maker");
    assert_refused("https://www.sudokuwiki.org/killersudoku.aspx?bd=L9B2b2b", "packed");
    assert_refused("SumoCueV1=22+0=25+2", "SumoCue");
    assert_refused(&"F<<^^^6<<".repeat(9), "arrows");
    assert_refused("3x3#123456789012345", "seed");
    assert_refused(
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo",
        "saved game of Simon Tatham's Solo cannot be read; give the game's id",
    );
    assert_refused("[State]\n53..7....", "delete that section");
}

#[test]
fn a_title_is_no_notation() {
    let titles = [
        "Source: https://f-puzzles.com/",
        "Made with sudokupad.app",
        "Solution:",
        "Givens:",
        "Givens: 25 clues",
        "Rules: easy",
        "Rules:\nFill each row, column and box with the digits.",
        "Regions: standard",
        "Symbols: 1-9",
        "3x3:easy",
    ];
    for title in titles {
        assert_reads(&format!("{title}\n{CLASSIC}\n"), &[CLASSIC]);
    }
    assert_reads(&format!("Regions: 9 {CLASSIC}"), &[CLASSIC]);
}

#[test]
fn a_rule_holds_wherever_it_stands() {
    let spread = FOUR.replace('.', " .");
    let expected = format!("rules:anti-knight givens:{FOUR}");
    for grid in [FOUR, &spread] {
        assert_reads(&format!("rules: Anti Knight {grid}"), &[&expected]);
        assert_reads(&format!("{grid} rules:anti_knight"), &[&expected]);
        assert_reads(&format!("Puzzle 5, rules: anti-knight\n{grid}"), &[&expected]);
        assert_reads(&format!("rules:\nstandard\nanti-knight\ngivens:{grid}"), &[&expected]);
    }
}

#[test]
fn no_section_is_dropped() {
    for rule in ["xv:r1c1,r1c2", "v:r1c1,r1c2", "sandwich:3,4", "wiggle:5:r1c1"] {
        let name = format!("'{}'", rule.split(':').next().unwrap());
        for puzzle in [KILLER.to_owned(), format!("givens:{CLASSIC}"), format!("givens:{SIX}")] {
            assert_refused(&format!("{rule} {puzzle}"), &name);
            assert_refused(&format!("{puzzle} {rule}"), &name);
            assert_refused(&format!("{puzzle}\t{rule}"), &name);
            assert_refused(&format!("{rule}\n{puzzle}"), &name);
        }
    }
    assert_refused(&format!("rules:killer {CLASSIC}"), "cages");
    assert_refused(&format!("rules:jigsaw givens:{SIX}"), "regions");
    assert_refused(&format!("rules:no diagonal givens:{SIX}"), "'no-diagonal'");
    assert_refused(&format!("givens:{SIX} cages:3:r1c2 sums:a=3"), "sums");
}

#[test]
fn the_last_of_very_many_cages_counts() {
    let cages = "0:r1c2;".repeat(1500);
    assert_refused(&format!("givens:{FOUR} cages:{cages}9:r1c3"), "sum 9");
}

#[test]
fn a_line_may_hold_several_notations() {
    let line = format!("First '{KILLER}', then 2x3r2du:{SIX_IN_SOLO} and '{KILLER}'");
    assert_reads(&line, &[KILLER, SIX, KILLER]);
}

#[test]
fn a_forums_killer_may_be_broken_inside_its_tags() {
    let numbers: String = (0..81).map(|index| format!("{}:", 45 * 256 + index / 9)).collect();
    let whole = read(&format!("3x3::k:{numbers}"));
    assert!(matches!(whole[..], [Ok(_)]));
    let (start, end) = numbers.split_at(100);
    assert_eq!(read(&format!("Here: [code]3x3::k:{start}\n{end}[/code]")), whole);
}
