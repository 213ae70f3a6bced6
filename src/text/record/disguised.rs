//! Puts the grids of a kept field in the disguise of their puzzle.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::embedded::{Embedded, Symbol};
use super::kept::read_all;
use crate::grid::{Cell, Digit, Disguise, Grid};
use crate::rules::Square;
use crate::text::error::{Fault, ReadError};
use crate::text::field::Field;
use crate::text::found::{Content, Found};
use crate::text::tidy::quoted;

/// A shorter text has no room for a grid, even one whose last row is lost.
pub(super) const SHORTEST_GRID: usize = 72;
/// No word for a blank, such as `null`, has more letters.
const LONGEST_BLANK: usize = 4;
/// The words that stand for a blank in a list of cells.
const BLANK_WORDS: [&str; 3] = ["null", "none", "nan"];
/// It stands where a cell has been dealt with, and is no cell to the reader.
const DEALT_WITH: char = 'q';

const DAMAGED: &str = "a grid with too many or too few cells";
pub(super) const UNREACHABLE: &str = "a grid in a form that cannot be rewritten";
const SPELLED_OUT: &str = "decimals or true and false that are not just the 81 cells of a grid";
const FROM_ZERO: &str = "a grid whose digits run from 0 to 8";
const BAD_NOTES: &str = "notes that are not the digits of cells";

impl Field {
    /// The same field with each classic grid in it disguised, and so a game's notes. A grid keeps
    /// its layout and the text round it, if each of its cells is one character. So does a list of 81
    /// values such as `5.0` or `true`.
    ///
    /// # Errors
    /// If it holds a grid that cannot be disguised, such as one with a cell missing.
    pub fn disguised(&self, disguise: &Disguise) -> Result<Field, ReadError> {
        let rewritten = match self.notes() {
            Some(notes) => disguised_notes(&notes, disguise).map(|notes| self.holding(notes)),
            None => self.with_grids_disguised(disguise),
        };
        rewritten.map_err(|holds| self.undisguised(holds))
    }

    pub(super) fn undisguised(&self, holds: &'static str) -> ReadError {
        Fault::Undisguised { field: quoted(&self.name), holds }.into()
    }

    fn with_grids_disguised(&self, disguise: &Disguise) -> Result<Field, &'static str> {
        let text = self.text();
        if text.len() < SHORTEST_GRID {
            return Ok(self.clone());
        }
        if has_spelled_out_grid(&text) {
            return with_words_disguised(&text, disguise).map(|text| self.holding(text));
        }
        let found = Embedded::find(&text, 9);
        let grids = &found.grids;
        if grids.iter().any(|grid| counts_from_zero(grid)) {
            return Err(FROM_ZERO);
        }
        let rest = without_grids(&text, &found);
        let mut others = Vec::new();
        if rest.contains(char::is_numeric) {
            others = read_all(&self.holding(rest));
        }
        let has_stray_cells = !others.iter().all(Found::is_classic);
        others.retain(Found::is_classic);
        let is_prose = text.split(|char: char| !char.is_alphabetic()).any(is_more_than_blanks);
        match &others[..] {
            [_] if grids.is_empty() && !is_prose && has_stray_cells => Err(DAMAGED),
            [only] if grids.is_empty() && !is_prose => {
                Ok(self.holding_text(&as_line(only, disguise)))
            }
            [_, ..] => Err(UNREACHABLE),
            [] if found.has_damaged() => Err(DAMAGED),
            [] if grids.is_empty() && is_nearly_a_grid(&without_grids(&text, &found)) => {
                Err(DAMAGED)
            }
            [] if grids.is_empty() => Ok(self.clone()),
            [] => {
                let changes = grids.iter().flat_map(|grid| {
                    let cells = grid.iter().zip(Cell::all());
                    cells.map(move |(&old, cell)| (old, symbol_at(grid, cell, disguise)))
                });
                Ok(self.holding(rewrite(&text, changes)))
            }
        }
    }

    fn notes(&self) -> Option<BTreeMap<String, String>> {
        if self.name != "notes" {
            return None;
        }
        let notes: BTreeMap<String, String> = serde_json::from_str(&self.text()).ok()?;
        notes.keys().any(|name| Square::named(name).is_some()).then_some(notes)
    }

    /// With this in the place of its [text](Field::text). A JSON number that would start with 0
    /// becomes a string.
    pub(super) fn holding(&self, text: String) -> Field {
        let stays_json = self.is_json
            && !self.value.starts_with('"')
            && serde_json::from_str::<&RawValue>(&text).is_ok();
        if stays_json {
            Field { value: text.into(), ..self.clone() }
        } else {
            self.holding_text(&text)
        }
    }

    fn holding_text(&self, text: &str) -> Field {
        let value = if self.is_json {
            serde_json::Value::from(text).to_string().into()
        } else {
            text.into()
        };
        Field { value, ..self.clone() }
    }
}

/// Each run of letters, digits and full stops, with the byte at which it starts.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = text.split(|char: char| !char.is_alphanumeric() && char != '.');
    let start_of = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    words.filter(|word| !word.is_empty()).map(move |word| (start_of(word), word))
}

/// Whether it lists a grid's worth of values such as `5.0` or `true`, which are not one character.
fn has_spelled_out_grid(text: &str) -> bool {
    let mut in_a_row = 0;
    for (_, word) in words(text) {
        in_a_row = if is_spelled_out_cell(word) { in_a_row + 1 } else { 0 };
        if in_a_row == 81 {
            return true;
        }
    }
    false
}

fn is_spelled_out_cell(word: &str) -> bool {
    let is_whole_decimal = matches!(word.trim_end_matches('0').as_bytes(), [b'0'..=b'9', b'.']);
    let is_truth = word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false");
    is_whole_decimal || is_truth || is_blank_word(word)
}

fn is_blank_word(word: &str) -> bool {
    BLANK_WORDS.iter().any(|blank| word.eq_ignore_ascii_case(blank))
}

/// Disguises a grid of spelled-out cells. A word's first character is its digit, if it has one.
fn with_words_disguised(text: &str, disguise: &Disguise) -> Result<String, &'static str> {
    let words: Vec<_> = words(text).collect();
    // The sign of a blank such as -1.0 would stay behind.
    if words.len() != 81 || text.contains('-') {
        return Err(SPELLED_OUT);
    }
    let initial = |&(at, word): &(usize, &str)| Symbol { at, char: word.as_bytes()[0].into() };
    let grid: Vec<_> = words.iter().map(initial).collect();
    if counts_from_zero(&grid) {
        return Err(FROM_ZERO);
    }
    let mut rewritten = String::with_capacity(text.len());
    let mut done = 0;
    for (cell, &(at, word)) in Cell::all().zip(&words) {
        let (_, source) = words[disguise.source(cell).index()];
        rewritten += &text[done..at];
        rewritten.push(symbol_at(&grid, cell, disguise));
        rewritten += &source[1..];
        done = at + word.len();
    }
    Ok(rewritten + &text[done..])
}

/// Whether it is nothing but cells, with letters for blanks, and within a row of a grid's worth.
fn is_nearly_a_grid(text: &str) -> bool {
    let mut cells = 0;
    for (_, word) in words(text) {
        if is_blank_word(word) {
            cells += 1;
        } else if word.chars().all(|char| matches!(char, '0'..='9' | 'x' | 'X')) {
            cells += word.len();
        } else {
            return false;
        }
    }
    cells.abs_diff(81) <= 9 && text.contains(|char| matches!(char, '1'..='9'))
}

/// Nine each of 0 to 8 are a solution's labels, whose zeros must not be taken for blanks.
fn counts_from_zero(grid: &[Symbol]) -> bool {
    let digits = || grid.iter().filter(|symbol| symbol.char.is_numeric());
    (0..=8).all(|label| digits().filter(|symbol| symbol.value() == label).count() == 9)
}

fn is_more_than_blanks(word: &str) -> bool {
    word.len() > LONGEST_BLANK && !word.chars().all(|char| char.eq_ignore_ascii_case(&'x'))
}

/// The text with other characters in the place of these cells.
pub(super) fn rewrite(text: &str, changes: impl Iterator<Item = (Symbol, char)>) -> String {
    // The cells of grids that stand side by side take turns.
    let mut changes: Vec<_> = changes.collect();
    changes.sort_by_key(|(old, _)| old.at);
    let mut rewritten = String::with_capacity(text.len());
    let mut done = 0;
    for (old, new) in changes {
        rewritten += &text[done..old.at];
        rewritten.push(new);
        done = old.end();
    }
    rewritten + &text[done..]
}

/// What is left of the text for a second look.
pub(super) fn without_grids(text: &str, found: &Embedded) -> String {
    let cells = found.grids.iter().chain(&found.checklists).flatten();
    rewrite(text, cells.map(|&cell| (cell, DEALT_WITH)))
}

/// What the disguise shows in a cell. The ones of a mask, which say where the givens are, only move.
pub(super) fn symbol_at(grid: &[Symbol], cell: Cell, disguise: &Disguise) -> char {
    let source = grid[disguise.source(cell).index()];
    let is_mask = || {
        grid.iter().all(|symbol| symbol.value() <= 1)
            && grid.iter().filter(|symbol| symbol.value() == 1).count() > 9
    };
    match Digit::new(source.value()) {
        Some(digit) if !is_mask() => source.written_alike(disguise.digit(digit).get()),
        _ => source.char,
    }
}

fn as_line(found: &Found, disguise: &Disguise) -> String {
    match &found.content {
        Content::Marked(_, marks) => disguise.marks(marks).to_string(),
        _ => disguise.grid(found.grid().unwrap_or(&Grid::EMPTY)).to_string(),
    }
}

fn disguised_notes(
    notes: &BTreeMap<String, String>,
    disguise: &Disguise,
) -> Result<String, &'static str> {
    let mut moved = BTreeMap::new();
    for (name, keys) in notes {
        let square = Square::named(name).ok_or(BAD_NOTES)?;
        let comes_from_it = |&cell: &Cell| Square::from(disguise.source(cell)) == square;
        let cell = Cell::all().find(comes_from_it).ok_or(BAD_NOTES)?;
        let mut digits = Vec::new();
        for key in keys.chars() {
            let digit = key.to_digit(10).and_then(|value| Digit::new(value as u8));
            digits.push(disguise.digit(digit.ok_or(BAD_NOTES)?).to_string());
        }
        digits.sort();
        moved.insert(cell.to_string(), digits.concat());
    }
    serde_json::to_string(&moved).map_err(|_| BAD_NOTES)
}
