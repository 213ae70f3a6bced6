//! What a player has written in a puzzle: entries and notes. Neither is part of the puzzle.
//!
//! Invariant: it has one entry and one set of notes for each square, and no entry at a given.

use super::{Alphabet, AnyPuzzle, BLANK, Flaw, Puzzle, Spot, Square, Written};
use crate::grid::{Cell, Digit};

/// The digits that a player has entered in a puzzle, and the notes beside them. Unlike pencil
/// marks, notes are only reminders, and rule nothing out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The puzzle's rules and symbols, with the entries for its only digits.
    pub(crate) entries: Puzzle,
    pub(crate) notes: Vec<Notes>,
}

/// The digits noted in one square. Bit 1 stands for the digit 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes(u32);

impl Notes {
    pub const NONE: Notes = Notes(0);

    pub fn contains(self, digit: u8) -> bool {
        self.0 >> digit & 1 == 1
    }

    pub fn add(&mut self, digit: u8) {
        self.0 |= 1 << digit;
    }

    pub fn remove(&mut self, digit: u8) {
        self.0 &= !(1 << digit);
    }

    /// Smallest first.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        (1..u32::BITS as u8).filter(move |&digit| self.contains(digit))
    }
}

impl Progress {
    /// The version of the saved game that is written, and the latest that is read.
    pub const VERSION: u64 = 1;

    /// Nothing written yet.
    pub(crate) fn none(puzzle: &Puzzle) -> Progress {
        let squares = puzzle.digits.len();
        Progress {
            entries: puzzle.with_digits(vec![BLANK; squares]),
            notes: vec![Notes::NONE; squares],
        }
    }

    /// The entries as they are saved: one character a cell, and `.` where there is none.
    pub fn entries(&self) -> String {
        self.entries.digits.iter().map(|&digit| self.entries.key(digit)).collect()
    }

    /// The notes as they are saved: each square that has any, in reading order, with their characters.
    pub fn notes(&self) -> Vec<(Square, String)> {
        let mut all = Vec::new();
        for (square, notes) in self.entries.squares().zip(&self.notes) {
            if *notes != Notes::NONE {
                all.push((square, notes.digits().map(|digit| self.entries.key(digit)).collect()));
            }
        }
        all
    }

    /// Whether the player has entered any digit.
    pub(crate) fn has_entries(&self) -> bool {
        self.entries.has_givens()
    }

    /// Whether it could have been made for this puzzle.
    pub(crate) fn fits(&self, puzzle: &AnyPuzzle) -> bool {
        let givens = puzzle.general();
        self.entries.rules == givens.rules
            && self.entries.alphabet == givens.alphabet
            && self.entries.givens().all(|spot| givens.is_blank(spot))
    }

    /// The puzzle with the entries written in. Its pencil marks are kept. An entry that has no blank
    /// to go in, as in another puzzle, is left out.
    pub(crate) fn laid_over(&self, puzzle: &AnyPuzzle) -> AnyPuzzle {
        match puzzle {
            AnyPuzzle::Classic(grid) => {
                let mut grid = *grid;
                for (cell, digit) in self.classic_entries(puzzle) {
                    grid.set(cell, Some(digit));
                }
                AnyPuzzle::Classic(grid)
            }
            AnyPuzzle::Marked(marked) => {
                let mut marked = marked.clone();
                for (cell, digit) in self.classic_entries(puzzle) {
                    marked.digits.set(cell, Some(digit));
                    marked.marks.place(cell, digit);
                }
                AnyPuzzle::Marked(marked)
            }
            AnyPuzzle::Variant(givens) => {
                let digit_at = |square| givens.get(square).or(self.entry_in(givens, square));
                let digits = givens.squares().map(|square| digit_at(square).unwrap_or(BLANK));
                AnyPuzzle::Variant(givens.with_digits(digits.collect()))
            }
        }
    }

    /// The squares whose entries differ from a solution, in reading order.
    pub fn wrong_entries(&self, solution: &AnyPuzzle) -> Vec<Square> {
        let solution = solution.general();
        let is_wrong = |&square: &Square| {
            self.entries.get(square).is_some_and(|entry| solution.get(square) != Some(entry))
        };
        self.entries.squares().filter(is_wrong).collect()
    }

    fn entry_in(&self, givens: &Puzzle, square: Square) -> Option<u8> {
        let fits = |&digit: &u8| givens.get(square).is_none() && givens.has_digit(digit);
        self.entries.get(square).filter(fits)
    }

    fn classic_entries(&self, puzzle: &AnyPuzzle) -> Vec<(Cell, Digit)> {
        let givens = puzzle.general();
        let entry = |cell: Cell| Some((cell, Digit::new(self.entry_in(&givens, cell.into())?)?));
        Cell::all().filter_map(entry).collect()
    }

    /// Reads the saved form of the entries. One that only repeats a given is no entry.
    pub(crate) fn read_entries(&mut self, givens: &Puzzle, text: &str) -> Result<(), Flaw> {
        let found = text.chars().count();
        let needed = givens.digits.len();
        if found != needed {
            return Err(Flaw(format!(
                "the entries have {found} characters; they need one for each of the {needed} \
                 cells, with '.' where nothing is written"
            )));
        }
        for (spot, key) in givens.rules.spots().zip(text.chars()) {
            self.entries.digits[spot] = read_entry(givens, spot, key)?;
        }
        Ok(())
    }

    /// Reads the saved form of one cell's notes, such as `r1c1` and `257`.
    pub(crate) fn read_notes(&mut self, name: &str, keys: &str) -> Result<(), Flaw> {
        let grid = &self.entries;
        let side = grid.side();
        let Some(square) = Square::named(name).filter(|square| square.is_within(side)) else {
            return Err(Flaw(format!(
                "there are notes for '{}', which is no cell; name one from r1c1 to r{side}c{side}",
                name.chars().take(LONGEST_NAME).collect::<String>().escape_debug()
            )));
        };
        for key in keys.chars() {
            let Some(digit) = grid.digit_of_key(key) else {
                return Err(Flaw(format!(
                    "a note at {square} is '{}'; write only the symbols {}",
                    key.escape_debug(),
                    grid.keys()
                )));
            };
            self.notes[grid.rules.spot_of(square)].add(digit);
        }
        Ok(())
    }
}

/// How much of a cell's bad name a message repeats.
const LONGEST_NAME: usize = 20;

fn read_entry(givens: &Puzzle, spot: Spot, key: char) -> Result<u8, Flaw> {
    let square = givens.rules.square_of(spot);
    let Some(digit) = givens.digit_of_key(key) else {
        if Written::Char(key).may_be_blank() {
            return Ok(BLANK);
        }
        return Err(Flaw(format!(
            "the entry at {square} is '{}'; write one of {}, or '.' for none",
            key.escape_debug(),
            givens.keys()
        )));
    };
    match givens.get(square) {
        None => Ok(digit),
        Some(given) if given == digit => Ok(BLANK),
        Some(given) => Err(Flaw(format!(
            "the entry at {square} is {}, but that cell has the given {}; write '.' there",
            givens.key(digit),
            givens.key(given)
        ))),
    }
}

impl Puzzle {
    /// Whether this is one of its digits.
    pub(crate) fn has_digit(&self, digit: u8) -> bool {
        (1..=self.side()).contains(&digit.into())
    }

    /// The one character for a digit: its symbol, or the usual one if the puzzle is in numbers.
    pub(crate) fn key(&self, digit: u8) -> char {
        self.one_character_alphabet().written(digit).as_char().unwrap_or('.')
    }

    pub(crate) fn digit_of_key(&self, key: char) -> Option<u8> {
        let digit = self.one_character_alphabet().digit(Written::Char(key), self.side())?;
        (digit != BLANK).then_some(digit)
    }

    fn keys(&self) -> String {
        (1..=self.side() as u8).map(|digit| self.key(digit)).collect()
    }

    fn one_character_alphabet(&self) -> Alphabet {
        match &self.alphabet {
            Alphabet::Numbers => Alphabet::usual(self.side()),
            symbols => symbols.clone(),
        }
    }
}
