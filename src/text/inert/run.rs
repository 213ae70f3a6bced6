//! The run of cells or labels in a field: all its items, all its rows, or else its longest word.

use crate::rules::SIDES;
use crate::text::cells::LONGEST_ID;

/// What stands for a blank among a run's cells.
const BLANK: &str = "";

/// What may stand between the items of a list, and what else ends a word.
const BETWEEN_ITEMS: &str = " \t\r\n,;|[](){}\"'";
const BETWEEN_WORDS: &str = ":=/&#";

#[derive(Default)]
pub struct Run<'a> {
    cells: Vec<&'a str>,
    /// The text of a run that is one word.
    word: Option<&'a str>,
    /// The field holds nothing else.
    is_whole: bool,
}

/// Whether a field is a grid no longer than an id. No id has dots for blanks.
#[inline]
pub fn is_small_grid(text: &str) -> bool {
    let is_spelt = || text.bytes().all(|byte| matches!(byte, b'.' | b'1'..=b'6'));
    (SIDES.start().pow(2)..=LONGEST_ID).contains(&text.len())
        && text.contains('.')
        && is_spelt()
        && Run::of(text).is_puzzle()
}

impl<'a> Run<'a> {
    pub fn of(text: &'a str) -> Run<'a> {
        let items = text.split(|char| BETWEEN_ITEMS.contains(char)).filter(|item| !item.is_empty());
        if items.clone().all(is_item) {
            return Run { cells: items.map(cell_of).collect(), word: None, is_whole: true };
        }
        let count = items.clone().count();
        if SIDES.contains(&count) && items.clone().all(|row| row.len() == count && is_word(row)) {
            let cells: Vec<_> = items.clone().flat_map(spell).collect();
            let rows = Run { cells, word: None, is_whole: true };
            if rows.is_map() || items.clone().all(|row| row.chars().all(is_classic_cell)) {
                return rows;
            }
        }
        let words = items.flat_map(|item| item.split(|char| BETWEEN_WORDS.contains(char)));
        let words = words.filter(|word| is_word(word));
        let word = words.max_by_key(|word| word.len()).unwrap_or_default();
        let is_whole = word.len() == text.trim().len();
        Run { cells: spell(word).collect(), word: Some(word), is_whole }
    }

    /// The side of the grid that has so many cells.
    pub fn side(&self) -> Option<usize> {
        let side = self.cells.len().isqrt();
        (side * side == self.cells.len() && SIDES.contains(&side)).then_some(side)
    }

    /// Whether it is as long as a row of this side, and is no id, hash, word or series of ids.
    pub fn is_of_cells(&self, side: usize) -> bool {
        if self.cells.len() < side || self.cells.iter().all(|cell| *cell == BLANK) {
            return false;
        }
        let Some(word) = self.word else { return !self.counts_up() };
        let strangers = word.chars().filter(|&char| !is_classic_cell(char)).count();
        let is_area = word.len() == side * side;
        if word.contains("..") {
            return strangers == 0 || self.side().is_some_and(|_| word.matches('.').count() > side);
        }
        (word.len() > LONGEST_ID && strangers < side)
            || (self.is_map() && (is_area || word.len() > LONGEST_ID))
    }

    /// Whether the field is one grid with something left to do.
    pub fn is_puzzle(&self) -> bool {
        let is_meant = |side| self.word.is_none() || self.is_of_cells(side) || self.fits(side);
        self.is_whole && self.side().is_some_and(is_meant) && self.has_blank() && !self.is_map()
    }

    /// Whether the field is a map of regions or cages, and nothing else.
    pub fn is_whole_map(&self) -> bool {
        let count = |label: &str| self.cells.iter().filter(|cell| **cell == label).count();
        // A label that is everywhere is rather someone's way to write a blank.
        let is_label =
            |cell: &&str| *cell == BLANK || Some(count(cell)) <= self.side().map(|side| side + 1);
        self.is_whole && self.is_map() && self.cells.iter().all(is_label)
    }

    /// Whether its labels lie in patches, as the digits of a grid never do.
    pub fn is_map(&self) -> bool {
        let Some(side) = self.side() else { return false };
        let joints = |step: usize| {
            let pairs = self.cells.iter().zip(&self.cells[step..]);
            pairs.filter(|(one, other)| one == other && **one != BLANK).count()
        };
        2 * (joints(1) + joints(side)) >= self.cells.len()
    }

    /// Whether it is a full grid, if maybe a damaged one.
    pub fn is_solution(&self) -> bool {
        let is_spelt = self.word.is_some() || self.cells.iter().all(|cell| cell.len() == 1);
        let is_digit = |cell: &&str, side| !cell.parse().is_ok_and(|digit: usize| digit > side);
        let is_grid = match self.side() {
            Some(side) => self.cells.iter().all(|cell| is_digit(cell, side)),
            None => is_spelt && self.cells.len() > LONGEST_ID,
        };
        is_grid && !self.has_blank() && !self.is_map()
    }

    /// Whether it only says again what these givens do: it keeps them all, or flags their cells.
    pub fn repeats(&self, givens: &Run) -> bool {
        let pairs = givens.cells.iter().zip(&self.cells);
        let keeps = pairs.clone().all(|(given, cell)| *given == BLANK || given == cell);
        let flags =
            pairs.clone().all(|(given, cell)| *cell == if *given == BLANK { BLANK } else { "1" });
        self.cells.len() == givens.cells.len()
            && givens.cells.iter().any(|given| *given != BLANK)
            && (flags || (keeps && !self.is_map()))
    }

    fn has_blank(&self) -> bool {
        self.cells.contains(&BLANK)
    }

    fn fits(&self, side: usize) -> bool {
        let is_digit = |cell: &str| cell.parse().is_ok_and(|digit: usize| digit <= side);
        self.cells.iter().all(|cell| *cell == BLANK || is_digit(cell))
    }

    fn counts_up(&self) -> bool {
        let number = |cell: &str| cell.parse::<u8>().unwrap_or(0);
        self.cells.windows(2).all(|pair| number(pair[0]) + 1 == number(pair[1]))
    }
}

fn is_blank(item: &str) -> bool {
    matches!(item, "0" | "." | "-" | "_" | "*" | "?" | "x" | "X" | "null" | "None")
}

fn is_classic_cell(char: char) -> bool {
    char.is_ascii_digit() || ".-_*?xX".contains(char)
}

fn is_item(item: &str) -> bool {
    match item.as_bytes() {
        [label] if label.is_ascii_alphanumeric() => true,
        [b'0'..=b'9', b'0'..=b'9'] => true,
        _ => is_blank(item),
    }
}

fn is_word(word: &str) -> bool {
    word.chars().all(|char| char.is_ascii_alphabetic() || is_classic_cell(char))
}

fn cell_of(item: &str) -> &str {
    if is_blank(item) { BLANK } else { item }
}

/// `word` is ASCII.
fn spell(word: &str) -> impl Iterator<Item = &str> {
    (0..word.len()).map(|at| cell_of(&word[at..=at]))
}
