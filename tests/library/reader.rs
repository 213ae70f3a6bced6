//! The reader's rule for each ambiguous shape, and its recovery from damage.

use std::io::Read;

use sudoku_lanes::text::Reader;

use crate::support::{CLASSIC, CLASSIC_SOLUTION, with_cell};

/// Its first and last rows are blank.
const HOLLOW: &str =
    ".........6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5.........";

/// Each entry as a puzzle's 81 characters, or as its error.
pub fn read(source: impl Read) -> Vec<String> {
    Reader::new(source)
        .map(|entry| entry.map_or_else(|error| error.to_string(), |grid| grid.to_string()))
        .collect()
}

/// Nine lines, with each cell spelt by `cell` and `between` them.
pub fn rows(puzzle: &str, between: &str, cell: impl Fn(char) -> String) -> Vec<String> {
    let row =
        |row: usize| puzzle[9 * row..][..9].chars().map(&cell).collect::<Vec<_>>().join(between);
    (0..9).map(row).collect()
}

pub fn blank_as(blank: &str) -> impl Fn(char) -> String {
    move |char| if char == '.' { blank.to_owned() } else { char.to_string() }
}

fn plain(puzzle: &str) -> Vec<String> {
    rows(puzzle, "", blank_as("."))
}

fn sheet(puzzle: &str) -> String {
    rows(puzzle, ",", blank_as("")).join("\n")
}

fn in_bands(rows: &[String], between: &str) -> String {
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{between}\n"))
}

/// An expected entry is a puzzle, or a part of an error's text.
#[track_caller]
pub fn assert_reads(text: &str, expected: &[&str]) {
    let found = read(text.as_bytes());
    let agree = found.len() == expected.len()
        && found.iter().zip(expected).all(|(found, part)| found.contains(part));
    assert!(agree, "{text}\ngave {found:#?}");
}

#[test]
fn titles_dates_and_numbers_above_a_grid_are_skipped() {
    let titles = [
        "2024-03-09",
        "09.03.2024",
        "3/9/24",
        "2024-03-09 12:30",
        "No. 12",
        "12",
        "12.",
        "9x9",
        "12:30",
        "1/3",
        "数独 12",
        "=== 5 ===",
        "***",
        "A,B,C,D,E,F,G,H,I",
    ];
    for title in titles {
        let grid = format!("{title}\n{}\n", plain(CLASSIC).join("\n"));
        assert_reads(&grid.repeat(2), &[CLASSIC, CLASSIC]);
    }
    assert_eq!(read(&[b"Jeu n\xb0 12 \xe9t\xe9\n", CLASSIC.as_bytes()].concat()[..]), [CLASSIC]);
}

#[test]
fn a_title_inside_a_grid_is_one_error() {
    let rows = plain(CLASSIC);
    let text = format!("{}\npage two\n{}\n{CLASSIC}", rows[..4].join("\n"), rows[4..].join("\n"));
    assert_reads(&text, &["line 1: the grid that starts here has 4 rows", CLASSIC]);
}

#[test]
fn an_empty_line_inside_a_grid_does_no_harm() {
    for at in 1..9 {
        let mut rows = plain(CLASSIC);
        rows.insert(at, String::new());
        assert_reads(
            &format!("{}\n{}", rows.join("\n"), plain(HOLLOW).join("\n")),
            &[CLASSIC, HOLLOW],
        );
    }
    assert_reads(&sheet(HOLLOW).replace('\n', "\r\r\n"), &[HOLLOW]);
}

#[test]
fn a_grid_that_lost_a_row_borrows_none_from_the_next() {
    let framed = |rows: &[String]| format!("+---+\n{}\n+---+", rows.join("\n+---+\n"));
    let markdown = |rows: &[String]| {
        format!("{}|\n{}|\n{}", "|   ".repeat(9), "|---".repeat(9), rows.join("\n"))
    };
    for lost in 0..9 {
        let without = |mut rows: Vec<String>, empty: bool| {
            if empty {
                rows[lost].clear();
            } else {
                rows.remove(lost);
            }
            rows
        };
        let barred: Vec<_> =
            rows(CLASSIC, " | ", blank_as(" ")).iter().map(|row| format!("| {row} |")).collect();
        let gapped = |rows: &[String]| in_bands(rows, "-").replace("\n\n", "\n").replace('-', "");
        for [damaged, whole] in [
            [without(plain(CLASSIC), false).join("\n"), plain(CLASSIC).join("\n")],
            [gapped(&without(plain(CLASSIC), true)), gapped(&plain(CLASSIC))],
            [framed(&without(plain(CLASSIC), false)), framed(&plain(CLASSIC))],
            [markdown(&without(barred.clone(), false)), markdown(&barred)],
        ] {
            assert_reads(
                &format!("{whole}\n\n{damaged}\n\n{whole}\n\n{whole}"),
                &[CLASSIC, "8 rows", CLASSIC, CLASSIC],
            );
        }
    }
}

#[test]
fn each_short_line_in_a_list_is_its_own_error() {
    let text = format!("{CLASSIC}\n123\n{}\n{}\n{CLASSIC}", &CLASSIC[..30], &CLASSIC[..50]);
    assert_reads(
        &text,
        &[CLASSIC, "line 2: 3 cells", "line 3: 30 cells", "line 4: 50 cells", CLASSIC],
    );
}

#[test]
fn an_id_is_not_taken_for_a_damaged_puzzle() {
    let hash = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08";
    for line in [
        format!("{hash},{CLASSIC},{CLASSIC_SOLUTION}"),
        format!("53e80 {CLASSIC} 4.2"),
        format!("https://example.org/play?{CLASSIC}&x=1"),
    ] {
        assert_reads(&line, &[CLASSIC]);
    }
}

#[test]
fn a_solution_before_its_puzzle_is_dropped_too() {
    assert_reads(&format!("{CLASSIC_SOLUTION},{CLASSIC}\n"), &[CLASSIC]);
    assert_reads(
        &format!("{CLASSIC_SOLUTION},{}\n", with_cell(CLASSIC, 0, '1')),
        &[CLASSIC_SOLUTION, &with_cell(CLASSIC, 0, '1')],
    );
}

#[test]
fn a_word_in_one_cell_is_named() {
    assert_reads(&sheet(CLASSIC).replacen('7', "seven", 1), &["line 1: r1c5 is 'seven'"]);
}

#[test]
fn indented_json_is_read_a_list_at_a_time() {
    let lists = rows(CLASSIC, ",\n    ", blank_as("0")).join("\n  ],\n  [\n    ");
    let text = format!("[\n  [\n    {lists}\n  ]\n]");
    assert_reads(&text, &[CLASSIC]);
    assert_reads(&text.replacen("6,\n", "", 1), &["line 13: row 2 has 8 cells"]);
}

#[test]
fn a_damaged_puzzle_is_never_replaced_by_its_solution() {
    let damaged = [
        (with_cell(CLASSIC, 40, 'q'), "r5c5 is 'q'"),
        (CLASSIC.replace('.', "o"), "r1c3 is 'o', the letter"),
        (with_cell(CLASSIC, 40, ' '), "r5c5 is ' '"),
        ("5,3E+80".into(), "scientific notation"),
        ("5.3e80".into(), "scientific notation"),
    ];
    for (puzzle, cause) in damaged {
        assert_reads(&format!("{puzzle};{CLASSIC_SOLUTION}"), &[cause]);
    }
}

#[test]
fn groups_must_be_of_one_size() {
    let thirds = [&CLASSIC[..27], &CLASSIC[27..54], &CLASSIC[54..]];
    assert_reads(&thirds.join(" / "), &[CLASSIC]);
    assert_reads(&[&CLASSIC[..26], &CLASSIC[26..54], &CLASSIC[54..]].join(" "), &["unequal size"]);
    let nested = format!("[[{}]]", rows(CLASSIC, ", ", blank_as("0")).join("], ["));
    assert_reads(&nested, &[CLASSIC]);
    assert_reads(&nested.replacen("0], [6,", "0, 6], [", 1), &["row 1 has 10 cells"]);
}

#[test]
fn program_code_around_the_rows_is_ignored() {
    let numbers = rows(CLASSIC, ", ", blank_as("0"));
    let quoted = rows(CLASSIC, ", ", |char| format!("'{}'", blank_as("")(char)));
    for text in [
        format!("int grid[9][9] = {{{{{}}}}};", numbers.join("}, // next\n  {")),
        format!("array([[{}]], dtype=int64)", numbers.join("],\n  [")),
        format!("int cells[81] = {{\n{}\n}};", numbers.join(",\n")),
        format!("rows = [\n  \"{}\",\n]", plain(CLASSIC).join("\",\n  \"")),
        format!("[[{}]]", quoted.join("],\n [")),
        format!(
            "{{\"puzzle\": [[{}]], \"id\": 7}}",
            rows(CLASSIC, ",", blank_as("null")).join("],[")
        ),
    ] {
        assert_reads(&text, &[CLASSIC]);
    }
}

#[test]
fn nine_dashes_are_a_row_only_where_the_grid_needs_them() {
    let dashed = |puzzle| rows(puzzle, "", blank_as("-"));
    assert_reads(&dashed(HOLLOW).join("\n"), &[HOLLOW]);
    assert_reads(&in_bands(&dashed(CLASSIC), "---------"), &[CLASSIC]);
    assert_reads(
        &format!("---------\n{}\n---------", in_bands(&dashed(CLASSIC), "---------")),
        &[CLASSIC],
    );
    assert_reads(&format!("---------\n{}", plain(CLASSIC)[1..].join("\n")), &["8 rows"]);
}

#[test]
fn empty_sheet_rows_are_padding_unless_that_is_unclear() {
    let pad = ",,,,,,,,";
    let top_blank = format!("{}{}", &HOLLOW[..72], &CLASSIC[72..]);
    assert_reads(&format!("{pad}\n{pad}\n{}\n{pad}", sheet(CLASSIC)), &[CLASSIC]);
    assert_reads(&format!("{pad}\n{}", sheet(&top_blank)), &[&top_blank]);
    assert_reads(&format!("{}\n{pad}", sheet(&top_blank)), &["hide where the grid starts"]);
    assert_reads(&format!("{0}\n{pad}\n{0}\n{pad}\n{0}", sheet(CLASSIC)), &[CLASSIC; 3]);
    assert_reads(
        &format!("{0}\n{1}\n{0}", sheet(CLASSIC), sheet(&top_blank)),
        &[CLASSIC, &top_blank, CLASSIC],
    );
    assert_reads(&in_bands(&rows(CLASSIC, ",", blank_as("")), pad), &[CLASSIC]);
}

#[test]
fn spare_columns_go_only_if_every_row_has_them() {
    let cells = rows(CLASSIC, ",", blank_as(""));
    let each = |wrap: &dyn Fn(usize, &str) -> String| {
        (1..).zip(&cells).map(|(at, row)| wrap(at, row) + "\n").collect::<String>()
    };
    assert_reads(&each(&|_, row| format!(",{row},,")), &[CLASSIC]);
    assert_reads(&each(&|at, row| format!("{at},{row}")), &[CLASSIC]);
    assert_reads(&each(&|at, row| format!("{},{row}", 10 - at)), &["row 1 has 10 cells"]);
    assert_reads(
        &each(&|at, row| if at == 4 { format!("{row},") } else { row.into() }),
        &["row 4 has 10 cells"],
    );
}

#[test]
fn one_to_nine_is_a_row_unless_a_tenth_follows() {
    let counting = format!("123456789{}", ".".repeat(72));
    assert_reads(
        &format!("{}\n\n{}", plain(&counting).join("\n"), plain(CLASSIC).join("\n")),
        &[&counting, CLASSIC],
    );
    assert_reads(
        &format!("1 2 3 4 5 6 7 8 9\n{}", in_bands(&plain(CLASSIC), "---+---+---")),
        &[CLASSIC],
    );
}

#[test]
fn a_markdown_header_is_the_first_row_if_eight_follow() {
    let mut table: Vec<_> =
        rows(CLASSIC, " | ", blank_as(" ")).iter().map(|row| format!("| {row} |")).collect();
    table.insert(1, "|:-:".repeat(9) + "|");
    assert_reads(&table.join("\n"), &[CLASSIC]);
}

#[test]
fn rows_may_have_words_beside_them() {
    let each = |wrap: &dyn Fn(usize, &str) -> String| {
        (1..)
            .zip(rows(CLASSIC, "", blank_as("0")))
            .map(|(at, row)| wrap(at, &row) + "\n")
            .collect::<String>()
    };
    assert_reads(
        &(format!("{HOLLOW}\n") + &each(&|at, row| format!("Row {at}: {row}"))),
        &[HOLLOW, CLASSIC],
    );
    assert_reads(&format!("Seed: 123456789\n{}", each(&|_, row| row.into())), &[CLASSIC]);
}

#[test]
fn other_sizes_are_named_once() {
    assert_reads(&"1.3.\n".repeat(4), &["4x4"]);
    assert_reads(&"1 2 3 4 5 6 7 8 9 10 11 12 . . . .\n".repeat(16), &["16x16"]);
}

#[test]
fn what_is_not_text_ends_the_input_with_one_error() {
    assert_reads(&format!("{CLASSIC}\n\0\n{CLASSIC}"), &[CLASSIC, "line 2: this is not text"]);
    let endless = format!("{CLASSIC}\n");
    let found = read(endless.as_bytes().chain(std::io::repeat(b'1')));
    assert!(
        found.len() == 2 && found[1].contains("line 2: this line is longer than 1 MiB"),
        "{found:?}"
    );
    assert_reads(&format!("{CLASSIC}{}\n", " ".repeat((1 << 20) - 81)), &[CLASSIC]);
    let long = format!("{CLASSIC}{}\n{HOLLOW}", " ".repeat((1 << 20) - 80));
    assert_reads(&long, &["longer than 1 MiB", HOLLOW]);
}

#[test]
fn an_input_with_no_puzzle_is_an_error() {
    assert_reads("", &["empty"]);
    assert_reads("Dear diary\n# nothing\n\n", &["no puzzle found"]);
}

#[test]
fn errors_quote_no_control_characters() {
    let error = Reader::new(with_cell(CLASSIC, 3, '\x07').as_bytes()).next().unwrap().unwrap_err();
    let excerpt = error.excerpt().unwrap();
    assert_eq!(excerpt.column, Some(3));
    assert!(!format!("{error}{}", excerpt.text).contains(char::is_control));
}

#[test]
fn floats_with_an_exponent_are_cells() {
    for ending in ["E+00", ".000000000000000000e+00"] {
        let cells: Vec<_> =
            CLASSIC.replace('.', "0").chars().map(|it| format!("{it}{ending}")).collect();
        for between in [" ", ","] {
            let text: String = cells.chunks(9).map(|row| row.join(between) + "\n").collect();
            assert_eq!(crate::grid(&text), crate::grid(CLASSIC), "{text}");
        }
    }
}

#[test]
fn two_grids_of_floats_are_not_one_of_eighteen() {
    let grid = rows(&CLASSIC.replace('.', "0"), " ", |cell| format!("{cell}.")).join("\n") + "\n";
    assert_reads(&grid.repeat(2), &[CLASSIC, CLASSIC]);
}
