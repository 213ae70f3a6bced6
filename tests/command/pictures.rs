//! Pictures as input. Reading one is slow without optimisation, so they are few and small.

use std::fs;

use serde_json::json;

use crate::sudoku;
use crate::support::{CLASSIC, CLASSIC_SOLUTION};

/// The classic puzzle, tilted and half in shadow.
const PHOTO: &str = "puzzles/photo.jpg";
/// The classic puzzle with notes, highlights and these entries, of which r3c1 is wrong.
const DARK: &str = "tests/data/pictures/dark.png";
const ENTRIES: &str =
    "..46......7.......2.....................................................3........";
/// This puzzle, the classic one, one full of clashes, and a finished grid.
const PAGE: &str = "tests/data/pictures/page.png";
const FIRST_ON_PAGE: &str =
    "...1...9.5...786..8..3....5.8.....42.2..6..7.95.....1.3....2..7..768...3.1...5...";

fn bytes_of(path: &str) -> Vec<u8> {
    fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn a_photograph_on_standard_input_is_shown_and_solved() {
    let run = sudoku(&[], bytes_of(PHOTO));
    assert_eq!((run.code, run.lines()), (0, vec![CLASSIC_SOLUTION]), "{run:#?}");
    assert!(run.err.starts_with("standard input: read 30 givens\n"), "{run:#?}");
    assert!(run.err.contains("r1 │ 5  3  · │ ·  7  · │ ·  ·  · │"), "{run:#?}");
}

#[test]
fn a_page_gives_a_result_for_each_puzzle_in_order() {
    let run = sudoku(&["convert", PAGE, CLASSIC], "");
    assert_eq!(run.lines(), [FIRST_ON_PAGE, CLASSIC, "invalid", CLASSIC], "{run:#?}");
    run.complains(2, "page.png, grid 3: ");
    run.complains(2, "passed over 1 finished grid");
    assert!(!run.err.contains('│'), "{run:#?}");
    let best_reading = run.err.lines().last().unwrap();
    assert_eq!(best_reading, format!("55{}", CLASSIC[2..].replace('8', "3")));
    sudoku(&[best_reading], "").complains(2, "r1c1 and r1c2");
}

#[test]
fn a_killer_and_another_size_are_invalid_in_their_places() {
    let run = sudoku(&["convert", "tests/data/pictures/mixed.png"], "");
    let is_invalid: Vec<_> = run.lines().iter().map(|&line| line == "invalid").collect();
    assert_eq!(is_invalid, [false, true, false, true], "{run:#?}");
    run.complains(2, "grid 2: the grid shows cages");
    run.complains(2, "grid 4: the grid is not 9 by 9");
}

#[test]
fn a_screenshot_is_a_game_whose_record_reads_back() {
    let run = sudoku(&["convert", "-fjson", DARK], "");
    let record = &run.objects()[0];
    assert_eq!((&record["puzzle"], &record["entries"]), (&json!(CLASSIC), &json!(ENTRIES)));
    assert!(record["doubtful"].is_array(), "{run:#?}");
    let again = sudoku(&["hint"], run.out);
    assert_eq!((again.code, again.lines()), (1, vec!["wrong", "wrong entries: r3c1"]));
}

#[test]
fn a_hint_names_the_wrong_entry_of_a_screenshot() {
    let run = sudoku(&["hint", DARK], "");
    assert_eq!(run.lines(), ["wrong", "wrong entries: r3c1"], "{run:#?}");
    run.complains(1, "r1 │[5][3] 4 │ 6 [7] · │");
}

#[test]
fn a_picture_can_be_an_attempt_and_quiet_hides_its_grid() {
    let run = sudoku(&["check", "-q", CLASSIC, "--answer", DARK], "");
    assert_eq!(run.lines(), ["wrong", "wrong entries: r3c1", "46 cells left"], "{run:#?}");
    assert!(!run.err.contains('│'), "{run:#?}");
}

#[test]
fn a_variant_is_refused_though_its_digits_have_one_classic_solution() {
    for (name, sign) in [("killer", "cages"), ("jigsaw", "regions"), ("thermometers", "lines")] {
        let run = sudoku(&[&format!("tests/data/pictures/{name}.png")], "");
        assert_eq!(run.lines(), ["invalid"], "{run:#?}");
        run.complains(2, sign);
    }
}

#[test]
fn other_rules_and_sizes_are_never_ignored() {
    let run = sudoku(&[PHOTO, "--rules", "diagonal"], "");
    assert_eq!(run.lines(), ["invalid"]);
    run.complains(2, "'--rules'");
    assert_eq!(run.err.lines().last(), Some(CLASSIC));
    let run = sudoku(&[PHOTO, "--rules", "diagonal", "-fjson"], "");
    assert_eq!(run.objects()[0]["reading"], json!(CLASSIC));
    sudoku(&[PHOTO, "--size", "6"], "").complains(2, "'--size'");
}

#[test]
fn a_file_that_cannot_be_decoded_is_refused_with_its_cause() {
    let photo = bytes_of(PHOTO);
    let mut oversized = photo.clone();
    let frame = photo.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    oversized[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    let cases: [(&[u8], &[&str]); 5] = [
        (&photo[..photo.len() / 2], &["truncated"]),
        (&bytes_of(DARK)[..1000], &["truncated"]),
        (&oversized, &["12288 x 12288", "limit"]),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", &["HEIC", "JPEG"]),
        (b"%PDF-1.7\n", &["PDF", "JPEG"]),
    ];
    for (bytes, words) in cases {
        let run = sudoku(&[], bytes);
        assert_eq!(run.lines(), ["invalid"], "{run:#?}");
        run.complains(2, "error: standard input: ");
        for word in words {
            run.complains(2, word);
        }
    }
}

#[cfg(all(unix, feature = "play"))]
#[test]
fn play_carries_on_from_a_screenshot_and_leaves_it_alone() {
    let home = tempfile::tempdir().unwrap();
    let shot = home.path().join("shot.png");
    fs::write(&shot, bytes_of(DARK)).unwrap();
    let open = |arguments| crate::window::Window::open(home.path(), "", arguments);
    open(&["play", CLASSIC, "--save", "shot.png"]).ends_with(2);
    let mut window = open(&["play", "shot.png"]);
    window.shows("Compare this grid").press("ll").shows("r1c3 entry 4");
    window.press("j2").shows("r2c3 entry 2").press("q").ends_with(0);
    assert_eq!(fs::read(shot).unwrap(), bytes_of(DARK));
}
