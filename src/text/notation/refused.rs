//! The notations that we know by their look and cannot read. Each is refused by its name.

use super::read::{Read, run_of, word_at};
use crate::rules::Flaw;
use crate::text::error::Fault;
use crate::text::link::{Site, first_link};

/// With so many cells in a row, a link holds a classic puzzle as plain text, if perhaps with a slip.
const PLAIN_CELLS: usize = 72;

/// The signs that point to a neighbour in the same cage.
const ARROWS: &str = "<>^`',.";

/// A saved game of several lines.
pub struct SavedGame {
    /// How its first line starts, in lower case.
    opening: &'static str,
    name: &'static str,
    advice: &'static str,
    pub goes_on_with: fn(&str) -> bool,
}

impl SavedGame {
    pub fn flaw(&self) -> Flaw {
        Flaw(format!("{} cannot be read; {}", self.name, self.advice))
    }
}

const SAVED_GAMES: [SavedGame; 2] = [
    SavedGame {
        opening: "savefile:41:simon tatham",
        name: "a saved game of Simon Tatham's Solo",
        advice: "give the game's id, which Solo shows under Game > Specific",
        goes_on_with: |line| line.split(':').nth(1).is_some_and(|size| size.parse::<u32>().is_ok()),
    },
    SavedGame {
        opening: "[state]",
        name: "the [State] of a saved game of SadMan Sudoku",
        advice: "delete that section, and keep the [Puzzle]",
        goes_on_with: |line| !line.trim().is_empty() && !line.starts_with(['[', '#']),
    },
];

pub fn saved_game(line: &str) -> Option<&'static SavedGame> {
    SAVED_GAMES.iter().find(|game| {
        let start = line.trim_start().get(..game.opening.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(game.opening))
    })
}

/// A link that no other row could read.
pub fn link(text: &str, start: usize) -> Option<Read> {
    let word = word_at(text, start);
    let link = first_link(word)?;
    // What is left of SudokuWiki's links holds a classic grid, or its marks.
    if link.site == Site::SudokuWiki || has_plain_cells(link.path) {
        return None;
    }
    let fault = Fault::Link { site: link.site.name(), is_short: link.is_short() };
    let place = start + link.place.start..start + word.len();
    Some(Read { place, draft: Err(fault), remarks: Vec::new(), doubt: None })
}

fn has_plain_cells(path: &str) -> bool {
    let mut runs = path.split(|char: char| !char.is_ascii_digit() && char != '.');
    runs.any(|run| run.len() >= PLAIN_CELLS)
}

/// SudokuPad's own data is a drawing, with its rules in prose.
pub fn sudokupad_data(text: &str, start: usize) -> Option<Read> {
    let word = word_at(text, start);
    let (before, _data) = word.split_once("N4Ig")?;
    let tag = ["scl", "ctc"].into_iter().find(|tag| before.ends_with(tag))?;
    let what = format!("a link with SudokuPad's own '{tag}' data, which only draws the rules,");
    Some(Read::refusal(start..start + word.len(), &what))
}

pub fn sumocue(text: &str, start: usize) -> Option<Read> {
    let word = word_at(text, start);
    let at = word.find("SumoCueV")?;
    Some(Read::refusal(start + at..start + word.len(), "SumoCue's format"))
}

/// A killer in 81 characters, where each cell holds its cage's sum or points to a neighbour.
pub fn arrows(text: &str, start: usize) -> Option<Read> {
    let is_cell = |char: char| char.is_ascii_alphanumeric() || ARROWS.contains(char);
    if text[..start].ends_with(is_cell) {
        return None;
    }
    let cells = run_of(&text[start..], is_cell);
    let has_sum = cells.contains(|char: char| char.is_ascii_alphabetic());
    let is_killer = cells.len() >= 81 && has_sum && cells.contains('^') && cells.contains('<');
    is_killer.then(|| Read::refusal(start..start + cells.len(), "a killer written with arrows"))
}
