//! Real games, on a pseudo-terminal.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::CLASSIC;
use crate::window::Window;
use crate::{KILLER, NO_WAY, TWO_WAYS, run, sample, sudoku, sudoku_in};

fn play(home: &Path, arguments: &[&str]) -> Window {
    Window::open(home, "", &[&["play"], arguments].concat())
}

fn saved(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

fn entries(file: &Path) -> String {
    saved(file)["entries"].as_str().unwrap().to_owned()
}

fn games_at_home(home: &Path) -> usize {
    fs::read_dir(home.join(".local/share/sudoku")).map_or(0, Iterator::count)
}

/// Enters, notes, undoes and redoes in the first blank, is killed, resumes, and takes hints to the end.
fn play_through(puzzle: &str, givens: &str) {
    let home = tempdir().unwrap();
    let file = home.path().join("game.json");
    let solution = sudoku(&[puzzle], "").out.trim().to_owned();
    let blank = givens.find('.').unwrap();
    let name = format!("r1c{}", blank + 1);
    let digit = &solution[blank..=blank];

    let mut window = play(home.path(), &[puzzle, "--save", "game.json"]);
    window.shows("q quit").press(&"l".repeat(blank));
    window.press("n13n").shows(&format!("{name} notes 1 3"));
    assert_eq!(saved(&file)["notes"], json!({ &name: "13" }));
    window.press(digit).shows(&format!("{name} entry {digit}"));
    window.press("u").shows(&format!("{name} notes 1 3"));
    assert_eq!(entries(&file), ".".repeat(givens.len()));
    window.press("r").shows(&format!("{name} entry {digit}"));
    window.signal("KILL").shows("status 137");
    assert_eq!(entries(&file).find(digit), Some(blank));

    let mut window = play(home.path(), &["game.json"]);
    window.shows("q quit").press(&"l".repeat(blank)).shows(&format!("{name} entry {digit}"));
    // More than one read of the terminal takes.
    window.press(&"?".repeat(2000)).shows("Solved!").press("q").ends_with(0);
    let entered = |(given, digit)| if given == '.' { digit } else { '.' };
    let expected: String = givens.chars().zip(solution.chars()).map(entered).collect();
    assert_eq!(entries(&file), expected);
    assert_eq!(games_at_home(home.path()), 0);
}

#[test]
fn a_classic_is_played_to_the_end() {
    play_through(CLASSIC, &CLASSIC.replace('0', "."));
}

#[test]
fn a_killer_is_played_to_the_end() {
    play_through(&sample("killer"), &".".repeat(36));
}

#[test]
fn a_16x16_is_played_to_the_end() {
    let puzzle = sudoku(&["convert", "puzzles/16x16.txt"], "").out;
    play_through(puzzle.trim(), puzzle.trim());
}

#[test]
fn a_hint_nudges_then_reasons_then_acts_and_names_wrong_entries_instead() {
    let home = tempdir().unwrap();
    let mut window = play(home.path(), &[CLASSIC]);
    window.shows("r1c1 given 5").press("4").shows("r1c1 is a given");
    window.press("ll5").shows("r1c3 entry 5 clashes").shows("[5!");
    window.press("1?").shows("The entry at r1c3 is wrong.").shows(">1x");
    window.press("\x7fc").shows("All your entries are right");
    window.press("?").shows("Look in box 2");
    window.press("?").shows("8 fits only r1c6").shows("+8");
    window.press("?").shows("Entered 8 at r1c6.");
}

#[test]
fn keys_in_one_burst_keep_their_order() {
    let home = tempdir().unwrap();
    let mut window = play(home.path(), &[CLASSIC, "--save", "game.json"]);
    window.shows("q quit").press("??????lll").shows("r1c4").shows("Entered");
    let count = || entries(&home.path().join("game.json")).replace('.', "").len();
    window.until("two digits", |_| count() == 2).press("uq").ends_with(0);
    assert_eq!(count(), 1);
}

#[test]
fn a_cage_shows_its_sums_a_click_moves_and_the_grid_follows_the_window() {
    let home = tempdir().unwrap();
    let mut window = play(home.path(), &[KILLER]);
    window.shows("Cage of 3 in 1 cell").press("l").shows("Cage of 7 in 3 cells").shows("1+2+4");
    window.resize(30, 8).shows("too small").press("j").resize(80, 24).shows("r2c2");
    window.until("the frame", |screen| screen.contents().contains('┛'));
    let rows: Vec<_> = window.emulator.screen().rows(0, 80).collect();
    let corner = |row: &String| row.chars().position(|symbol| symbol == '┛');
    let (y, x) = rows.iter().enumerate().find_map(|(y, row)| Some((y, corner(row)?))).unwrap();
    // The mouse counts from 1, so this is just inside the corner.
    window.press(&format!("\x1b[<0;{x};{y}M")).shows("r4c4");
}

#[test]
fn a_hint_labels_the_cages_and_a_small_cell_shows_what_its_removals_leave() {
    let home = tempdir().unwrap();
    let mut window = play(home.path(), &[KILLER]);
    window.shows("q quit").press("??").shows("a=3").shows("g=9").shows("-1-2");
    window.resize(57, 12).until("the 3 that is left", |screen| {
        screen.contents().contains("┃:₃:") || screen.contents().contains("┃ ₃ ")
    });
    window.shows("a=3").press("?").until("bare sums", |screen| {
        screen.contents().contains("are gone") && !screen.contents().contains("a=3")
    });
}

#[test]
fn the_notes_of_a_16x16_are_small_and_keep_apart() {
    let home = tempdir().unwrap();
    let puzzle = sudoku(&["convert", "puzzles/16x16.txt"], "").out;
    let mut window = play(home.path(), &[puzzle.trim()]);
    window.shows("1-9 Shift+A-G enter").shows("q quit").press("aa").shows("The notes are all");
    let is_note = |symbol: char| "₁₂₃₄₅₆₇₈₉ᵃᵇᶜᵈᵉᶠᵍ…".contains(symbol);
    let grid: String =
        window.emulator.screen().rows(0, 57).filter(|row| row.contains('┃')).collect();
    let longest_run = grid.split(|symbol| !is_note(symbol)).map(|run| run.chars().count()).max();
    assert_eq!(longest_run, Some(2), "{grid}");
    assert!(grid.contains('ᵃ') && !grid.contains(|it: char| it.is_ascii_lowercase()), "{grid}");
}

#[test]
fn with_no_input_the_last_unfinished_game_is_resumed_and_a_new_one_loses_none() {
    let home = tempdir().unwrap();
    play(home.path(), &[CLASSIC]).shows("q quit").press("ll4q").ends_with(0);
    for arguments in [&[][..], &[CLASSIC]] {
        play(home.path(), arguments).shows("q quit").press("ll").shows("r1c3 entry 4");
    }
    let mut window = play(home.path(), &["--size", "4", "--rules", "killer", "--seed", "1"]);
    window.shows("4x4 killer").press(&"?".repeat(500)).shows("Solved!").press("q").ends_with(0);
    assert_eq!(games_at_home(home.path()), 2);
    play(home.path(), &[]).shows("q quit").press("ll").shows("r1c3 entry 4");
}

#[test]
fn no_other_file_and_no_other_game_is_written_over() {
    let home = tempdir().unwrap();
    let (puzzle, game) = (home.path().join("puzzle.txt"), home.path().join("game.json"));
    fs::write(&puzzle, CLASSIC).unwrap();
    play(home.path(), &[KILLER, "--save", "puzzle.txt"]).ends_with(2).shows("not a saved game");
    play(home.path(), &["puzzle.txt"]).shows("q quit").press("ll4q").ends_with(0);
    assert_eq!(fs::read_to_string(&puzzle).unwrap(), CLASSIC);

    let mut window = play(home.path(), &["puzzle.txt", "--save", "game.json"]);
    window.shows("q quit").press("ll1").shows("r1c3 entry 1");
    play(home.path(), &[KILLER, "--save", "game.json"]).ends_with(2).shows("another puzzle");
    play(home.path(), &["--level", "easy", "--save", "game.json"]).ends_with(2).shows("already");
    play(home.path(), &["--save", "game.json"]).shows("q quit").press("ll").shows("r1c3 entry 1");

    fs::write(&game, "a letter").unwrap();
    window.press("2").shows("Not saved").press("q").ends_with(2).shows(r#"{"version":1"#);
    assert_eq!(fs::read_to_string(&game).unwrap(), "a letter");
}

#[test]
fn a_saved_game_keeps_its_other_fields() {
    let home = tempdir().unwrap();
    let file = home.path().join("game.json");
    let blank = ".".repeat(81);
    let game = json!({"version": 1, "puzzle": CLASSIC, "entries": blank, "notes": {}, "id": "a7"});
    fs::write(&file, game.to_string()).unwrap();
    play(home.path(), &["game.json"]).shows("q quit").press("ll4q").ends_with(0);
    assert_eq!(&entries(&file)[..3], "..4");
    assert_eq!(saved(&file)["id"], "a7");
}

#[test]
fn what_cannot_be_played_is_refused() {
    let home = tempdir().unwrap();
    play(home.path(), &[TWO_WAYS]).shows("more than one solution").shows("mode restored");
    play(home.path(), &[NO_WAY]).shows("no solution").shows("mode restored");
    play(home.path(), &["missing.txt"]).ends_with(2).shows("no such file");
    play(home.path(), &[&format!("{CLASSIC}\n{CLASSIC}")]).ends_with(2).shows("more than one");
    assert_eq!(games_at_home(home.path()), 0);

    sudoku(&["play", CLASSIC], "").complains(2, "needs a terminal");
    sudoku(&["play", "--format", "json"], "").complains(2, "leave out '--format'");
    sudoku(&["play", CLASSIC, "--level", "easy"], "").complains(2, "cannot be used with");
    sudoku(&["play", CLASSIC, "--rules", "killer"], "").complains(2, "deal a new game");
}

#[test]
fn a_file_named_play_is_still_solved() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("play"), CLASSIC).unwrap();
    let in_folder = |arguments: &[&str]| run(sudoku_in(folder.path()).args(arguments));
    for arguments in [&["play"][..], &["-q", "play"], &["play", "--any"], &["solve", "play"]] {
        assert_eq!(in_folder(arguments).out, sudoku(&[CLASSIC], "").out, "{arguments:?}");
    }
    in_folder(&["play", "--level", "easy"]).complains(2, "needs a terminal");
}

#[test]
fn clues_are_marked_and_those_at_the_cursor_are_named_with_their_rules() {
    let home = tempdir().unwrap();
    let clues = "thermo:r2c3,r1c3,r1c4;r1c2,r1c1 white:r1c2,r1c3 total:14:r1c3,r9c9,r3c1";
    let mut window = play(home.path(), &[&format!("givens:{CLASSIC} {clues}")]);
    window.shows("(b) thermometer: r1c2 r1c1").shows("Digits rise along a thermometer");
    window.shows("<>[3]○").shows("┷━━━┛");
    window.press("jj").shows("(d) total 14: r1c3 r9c9 r3c1").shows("━━━┯━━━┯━━D┳━━a┯");
    window.press("j").shows("Move onto a clue").shows("━━━┯━━━┯━━+┳━━a┯").shows("─║A╂");
}
