//! The forms that put a whole position, with its pencil marks, on one line.

use std::collections::HashSet;

use super::marks::{self, bad_mark};
use super::symbol::{self, Glyph, Symbol};
use crate::grid::{Cell, Digit, DigitSet, Grid, Marks};
use crate::rules::side_of;
use crate::text::cells::LONGEST_ID;
use crate::text::error::{Fault, Source, marks_on_variant};
use crate::text::found::{Content, Found};
use crate::text::split::{count_cells, fields, is_cell, is_number, is_separator};
use crate::text::tidy::quoted;

/// Nine characters for each cell.
const BY_PLACE_LENGTH: usize = 9 * 81;

/// Two characters for each cell.
pub const PACKED_LENGTH: usize = 2 * 81;

/// In the `S9B` form 1 to 9 are givens and 10 to 18 are entries. A set of candidates is its bits
/// plus this.
const LAST_PLACED: u16 = 18;
const LAST_CANDIDATES: u16 = LAST_PLACED + 0b1_1111_1111;

/// A fault, and its place in the line if it has one.
pub struct Slip {
    pub fault: Fault,
    offset: Option<usize>,
}

impl Slip {
    fn of_whole(fault: Fault) -> Slip {
        Slip { fault, offset: None }
    }

    fn in_cell(index: usize, found: impl ToString, offset: usize) -> Slip {
        Slip { fault: bad_mark(Cell::at(index), found), offset: Some(offset) }
    }
}

/// Reads a line that holds a whole position, good or damaged.
pub fn read_line(source: &Source) -> Option<Found> {
    let text = source.text.as_str();
    if let Some(cells) = between_spaces(text).or_else(|| between_commas(text)) {
        let content = marks::read_drawing(cells.iter().map(|cell| (cell, source)));
        return Some(Found::new(source.number, content));
    }
    let read = in_one_word(text).or_else(|| hodoku(text)).or_else(|| in_brackets(text))?;
    let content = match read {
        Ok(marks) => Content::Marked(*marks.placed(), Box::new(marks)),
        Err(slip) => Content::Damaged(source.error(slip.fault, slip.offset)),
    };
    Some(Found::new(source.number, content))
}

fn between_spaces(text: &str) -> Option<Vec<Symbol>> {
    let cells = marks::one_to_a_word(text, marks::BETWEEN_CELLS)?;
    (cells.len() == 81 && marks::is_marked(&cells)).then_some(cells)
}

/// A solution may follow. With fewer lists than a row has cells, the line is a grid with slips.
pub fn between_commas(text: &str) -> Option<Vec<Symbol>> {
    if text.matches(',').count() + 1 < 81 || text.contains(",,") {
        return None;
    }
    let is_solution = |word: &str| word.len() == 81 && is_number(word) && !word.contains('0');
    let own = match text.trim_end().rsplit_once([' ', '\t', ',', ';']) {
        Some((own, last)) if is_solution(last) => own,
        _ => text,
    };
    let cells = marks::one_to_a_word(own, ", \t")?;
    let lists = cells.iter().filter(|cell| marks::is_list(cell)).count();
    (cells.len() == 81 && lists >= 9 && !are_names_of_columns(own, &cells)).then_some(cells)
}

/// As in `0,1,...,80`: no two are alike, and some, such as `11`, are no marks.
fn are_names_of_columns(text: &str, cells: &[Symbol]) -> bool {
    let names: HashSet<_> = fields(text, is_separator).map(|(_, name)| name).collect();
    names.len() == cells.len() && !cells.iter().all(|cell| cell.glyph.is_cell())
}

fn in_one_word(text: &str) -> Option<Result<Marks, Slip>> {
    let mut words = fields(text, |char| is_separator(char) || matches!(char, '?' | '#'));
    words.find_map(|(start, word)| by_place(start, word).or_else(|| packed(text, start, word)))
}

/// 729 characters: nine for each cell, each its own digit or a dot. No other puzzle is nearly that
/// long. `start` is the word's place in its line.
pub fn by_place(start: usize, word: &str) -> Option<Result<Marks, Slip>> {
    let length = word.chars().count();
    if length.abs_diff(BY_PLACE_LENGTH) > LONGEST_ID || 2 * count_cells(word) < length {
        return None;
    }
    let mut candidates = [DigitSet::EMPTY; 81];
    for (place, (offset, char)) in word.char_indices().enumerate().take(BY_PLACE_LENGTH) {
        let index = place / 9;
        let digit = Digit::at(place % 9);
        if symbol::digit_of(char) == Some(digit) {
            candidates[index] = candidates[index].with(digit);
        } else if !matches!(char, '.' | '0' | '*' | '_' | '-') {
            return Some(Err(Slip::in_cell(index, char, start + offset)));
        }
    }
    if length != BY_PLACE_LENGTH {
        return Some(Err(Slip::of_whole(Fault::MarksLength(length))));
    }
    Some(Ok(Marks::by_peer_rule(&candidates.map(Some))))
}

/// SudokuWiki's two characters for each cell, perhaps after a tag.
fn packed(text: &str, start: usize, word: &str) -> Option<Result<Marks, Slip>> {
    let tag_length = word.len().checked_sub(PACKED_LENGTH)?;
    if !word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    let (tag, cells) = word.split_at(tag_length);
    let cells = PackedCells { text: cells, start: start + tag_length };
    match tag {
        "S9B" => Some(cells.read_base_36()),
        // Digits alone are a puzzle and its solution, unless a link says otherwise.
        "" if word.contains(char::is_lowercase) || text[..start].ends_with("bd=") => {
            Some(cells.read_base_32())
        }
        _ if matches!(tag.as_bytes(), [_, b'9', b'B']) => {
            let what = format!("SudokuWiki's packed variant '{tag}'");
            Some(Err(Slip::of_whole(Fault::Unsupported(what))))
        }
        _ => None,
    }
}

/// Two ASCII letters or digits for each cell.
struct PackedCells<'a> {
    text: &'a str,
    /// Its place in the line.
    start: usize,
}

impl PackedCells<'_> {
    fn of(&self, cell: Cell) -> &str {
        &self.text[2 * cell.index()..][..2]
    }

    fn slip(&self, cell: Cell) -> Slip {
        Slip::in_cell(cell.index(), self.of(cell), self.start + 2 * cell.index())
    }

    fn value(&self, cell: Cell, base: u32) -> Result<u16, Slip> {
        u16::from_str_radix(self.of(cell), base).map_err(|_| self.slip(cell))
    }

    /// 0 is a cell with no marks.
    fn read_base_36(&self) -> Result<Marks, Slip> {
        let mut placed = Grid::EMPTY;
        let mut candidates = [None; 81];
        for cell in Cell::all() {
            let value = self.value(cell, 36)?;
            if value > LAST_CANDIDATES {
                return Err(self.slip(cell));
            } else if value > LAST_PLACED {
                candidates[cell.index()] = Some(DigitSet::from_bits(value - LAST_PLACED));
            } else if value > 0 {
                placed.set(cell, Some(Digit::at(usize::from(value - 1) % 9)));
            }
        }
        Ok(Marks::new(placed, |cell| {
            candidates[cell.index()].unwrap_or_else(|| placed.allowed(cell))
        }))
    }

    /// The lowest bit marks a given, and the others are the digits.
    fn read_base_32(&self) -> Result<Marks, Slip> {
        let mut candidates = [None; 81];
        for cell in Cell::all() {
            let digits = DigitSet::from_bits(self.value(cell, 32)? >> 1);
            if !digits.is_empty() {
                candidates[cell.index()] = Some(digits);
            }
        }
        Ok(Marks::by_peer_rule(&candidates))
    }
}

/// HoDoKu's `:technique:digits:cells:removed:...`, or just `cells:removed`.
fn hodoku(text: &str) -> Option<Result<Marks, Slip>> {
    let parts: Vec<_> = text.trim().split(':').collect();
    let (cells, removals) = match parts[..] {
        ["", _, _, cells, removals, _, _, ..] => (cells, removals),
        [cells, removals] if look_like_removals(removals) => (cells, removals),
        [cells] if cells.contains('+') => (cells, ""),
        _ => return None,
    };
    let mut marks = Marks::from(&hodoku_cells(cells)?);
    for removal in removals.split_whitespace() {
        let indices: Vec<_> =
            removal.bytes().map(|byte| usize::from(byte.wrapping_sub(b'1'))).collect();
        let [digit @ ..9, row @ ..9, column @ ..9] = indices[..] else {
            let fault = Fault::BadRemoval(quoted(removal));
            return Some(Err(Slip { fault, offset: text.find(removal) }));
        };
        marks.remove(Cell::at(9 * row + column), Digit::at(digit));
    }
    Some(Ok(marks))
}

/// Each is a digit, a row and a column, as in `512`.
fn look_like_removals(text: &str) -> bool {
    let is_removal = |word: &str| word.len() == "512".len() && is_number(word);
    !text.trim().is_empty() && text.split_whitespace().all(is_removal)
}

/// 81 cells, with a `+` before each digit that was entered.
fn hodoku_cells(text: &str) -> Option<Grid> {
    let chars: Vec<_> = text.chars().filter(|&char| char != '+').collect();
    let starts_with_digit = |rest: &str| rest.starts_with(|char| matches!(char, '1'..='9'));
    if chars.len() != 81
        || !chars.iter().all(|&char| is_cell(char))
        || !text.split('+').skip(1).all(starts_with_digit)
    {
        return None;
    }
    let mut placed = Grid::EMPTY;
    for (cell, char) in Cell::all().zip(chars) {
        placed.set(cell, symbol::digit_of(char));
    }
    Some(placed)
}

/// Bare digits are placed, and brackets hold candidates.
fn in_brackets(text: &str) -> Option<Result<Marks, Slip>> {
    let cells = marks::bracketed(text)?;
    if text.contains('{') && side_of(cells.len()).is_some_and(|side| side != 9) {
        return Some(Err(Slip::of_whole(Fault::Variant(marks_on_variant()))));
    }
    if cells.len() <= LONGEST_ID {
        return None;
    }
    if cells.len() != 81 {
        return Some(Err(Slip::of_whole(Fault::PuzzleLength(cells.len()))));
    }
    for (index, cell) in cells.iter().enumerate() {
        if let Glyph::Other(found) = &cell.glyph {
            return Some(Err(Slip::in_cell(index, found, cell.offset)));
        }
    }
    let glyphs: Vec<_> = cells.iter().map(|cell| &cell.glyph).collect();
    Some(Ok(marks::of_glyphs(&glyphs)))
}
