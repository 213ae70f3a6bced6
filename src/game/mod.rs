//! A puzzle being played: its givens, the player's entries and notes, and the moves that can be
//! undone. Digits are counted from 1, whatever the puzzle's symbols.
//!
//! ```
//! use sudoku_lanes::game::{Game, Move};
//! use sudoku_lanes::variant::Square;
//!
//! let mut game = Game::new("1.....2..3.....4".parse()?);
//! game.play(Move::Enter(Square::new(0, 1), 1));
//! assert_eq!(game.clashes(), [Square::new(0, 0), Square::new(0, 1)]);
//!
//! let resumed = Game::from_saved(game.saved().as_bytes())?;
//! assert_eq!(resumed.entry(Square::new(0, 1)), Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cage;
mod kind;
mod moves;
mod saved;

pub use crate::rules::Progress;
pub use cage::CageSums;
pub use moves::Move;
pub use saved::NotAGame;

use crate::grid::{Cell, Digit};
use crate::rules::{AnyPuzzle, Notes, Puzzle, Spot, Square};
use crate::text::Field;

/// A puzzle of any kind with a player's entries and notes. A square outside the grid holds nothing.
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: AnyPuzzle,
    /// The puzzle's digits and rules, in the form that serves every size.
    givens: Puzzle,
    peers: Vec<Vec<Spot>>,
    progress: Progress,
    /// What was written before each move, the latest last.
    earlier: Vec<Progress>,
    /// What was written before each undo, the latest last.
    undone: Vec<Progress>,
    /// What else its saved form had.
    other_fields: Vec<Field>,
}

impl Game {
    /// A game with nothing entered. A puzzle's pencil marks are its first notes.
    pub fn new(puzzle: AnyPuzzle) -> Game {
        let progress = Progress::none(&puzzle.general());
        let mut game = Game::with_progress(puzzle, progress);
        if game.puzzle.marks().is_some() {
            game.fill_notes();
        }
        game
    }

    /// `progress` must have been made for this puzzle.
    fn with_progress(puzzle: AnyPuzzle, progress: Progress) -> Game {
        let givens = puzzle.general().into_owned();
        let peers = givens.rules.peers();
        Game {
            puzzle,
            givens,
            peers,
            progress,
            earlier: Vec::new(),
            undone: Vec::new(),
            other_fields: Vec::new(),
        }
    }

    /// The puzzle as it was set.
    pub fn puzzle(&self) -> &AnyPuzzle {
        &self.puzzle
    }

    /// The entries and notes.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The puzzle with the entries written in. Its pencil marks are kept, and the notes are left out.
    pub fn position(&self) -> AnyPuzzle {
        self.progress.laid_over(&self.puzzle)
    }

    /// The number of cells in a row, and so the highest digit.
    pub fn side(&self) -> usize {
        self.givens.side()
    }

    /// The digit that the puzzle gives in a square.
    pub fn given(&self, square: Square) -> Option<u8> {
        self.givens.get(square)
    }

    /// The digit that the player has entered in a square.
    pub fn entry(&self, square: Square) -> Option<u8> {
        self.progress.entries.get(square)
    }

    /// The given or the entry.
    pub fn digit(&self, square: Square) -> Option<u8> {
        self.given(square).or(self.entry(square))
    }

    /// The notes of a square, smallest first. A filled one shows none.
    pub fn notes(&self, square: Square) -> Vec<u8> {
        let Some(spot) = self.blank_spot(square) else { return Vec::new() };
        self.progress.notes[spot].digits().collect()
    }

    /// The squares that must differ from this one, in reading order.
    pub fn peers(&self, square: Square) -> Vec<Square> {
        let Some(spot) = self.givens.spot_within(square) else { return Vec::new() };
        self.squares_of(&self.peers[spot])
    }

    /// Every square whose digit breaks a rule, in reading order: a peer has the same digit, its cage
    /// can no longer make its sum, or the puzzle's pencil marks rule it out.
    pub fn clashes(&self) -> Vec<Square> {
        let mut clashes = self.squares_of(&self.position().general().broken_spots(&self.peers));
        for square in self.givens.squares() {
            if self.entry(square).is_some_and(|entry| !self.marks_allow(square, entry)) {
                clashes.push(square);
            }
        }
        clashes.sort_unstable();
        clashes.dedup();
        clashes
    }

    /// The squares whose entries differ from the puzzle's solution, in reading order.
    pub fn wrong_entries(&self, solution: &AnyPuzzle) -> Vec<Square> {
        self.progress.wrong_entries(solution)
    }

    /// Whether every square is filled, and none breaks a rule.
    pub fn is_solved(&self) -> bool {
        let is_full = self.givens.squares().all(|square| self.digit(square).is_some());
        is_full && self.clashes().is_empty()
    }

    /// A digit as the puzzle writes it, which may take two figures. Empty if it has no such digit.
    pub fn symbol(&self, digit: u8) -> String {
        self.givens.digit_symbol(digit).unwrap_or_default()
    }

    /// The one character for a digit: its symbol, or `1` to `9` and then `A` onwards if the puzzle is
    /// written in numbers. It is `.` if the puzzle has no such digit.
    pub fn key(&self, digit: u8) -> char {
        if self.givens.has_digit(digit) { self.givens.key(digit) } else { '.' }
    }

    /// The digit that a character stands for, in either case.
    pub fn digit_of_key(&self, key: char) -> Option<u8> {
        self.givens.digit_of_key(key)
    }

    fn blank_spot(&self, square: Square) -> Option<Spot> {
        let spot = self.givens.spot_within(square)?;
        self.digit(square).is_none().then_some(spot)
    }

    fn squares_of(&self, spots: &[Spot]) -> Vec<Square> {
        spots.iter().map(|&spot| self.givens.rules.square_of(spot)).collect()
    }

    /// The digits that a square's peers and pencil marks allow.
    fn allowed(&self, spot: Spot) -> Notes {
        let square = self.givens.rules.square_of(spot);
        let mut allowed = Notes::NONE;
        for digit in 1..=self.side() as u8 {
            if self.marks_allow(square, digit) {
                allowed.add(digit);
            }
        }
        for &peer in &self.peers[spot] {
            allowed.remove(self.givens.digits[peer]);
            allowed.remove(self.progress.entries.digits[peer]);
        }
        allowed
    }

    fn marks_allow(&self, square: Square, digit: u8) -> bool {
        let Some(marks) = self.puzzle.marks() else { return true };
        match (Cell::new(square.row, square.column), Digit::new(digit)) {
            (Some(cell), Some(digit)) => marks.allows(cell, digit),
            _ => false,
        }
    }
}
