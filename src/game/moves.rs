//! Moves, and taking them back.
//!
//! Invariant: only a move that changes something is remembered, so every undo shows.

use std::mem;

use super::Game;
use crate::engine::AnyStep;
use crate::rules::{BLANK, Notes, Spot, Square};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Writes a digit, right or wrong. That rubs out the square's notes, and that note in its peers.
    Enter(Square, u8),
    /// Adds a note to a blank square, or rubs it out if it is there.
    SwitchNote(Square, u8),
    /// Rubs out a square's entry and notes.
    Clear(Square),
    /// Notes in each blank square every digit that its peers and the puzzle's pencil marks allow.
    FillNotes,
}

impl Game {
    /// Makes a move, and says whether that changed anything. A given cannot be changed.
    pub fn play(&mut self, chosen: Move) -> bool {
        self.as_one_move(|game| match chosen {
            Move::Enter(square, digit) => game.enter(square, digit),
            Move::SwitchNote(square, digit) => game.switch_note(square, digit),
            Move::Clear(square) => game.clear(square),
            Move::FillNotes => game.fill_notes(),
        })
    }

    /// Takes a step of reasoning as one move, and says whether that changed anything. What it removes
    /// is struck from the notes. A square with no notes first gets its candidates, so that this shows.
    pub fn take(&mut self, step: &AnyStep) -> bool {
        self.as_one_move(|game| {
            game.strike(&step.removals());
            if let Some((square, digit)) = step.placement() {
                game.enter(square, digit);
            }
        })
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(before) = self.earlier.pop() else { return false };
        self.undone.push(mem::replace(&mut self.progress, before));
        true
    }

    /// Makes the move that was last undone again, unless another has been made since.
    pub fn redo(&mut self) -> bool {
        let Some(after) = self.undone.pop() else { return false };
        self.earlier.push(mem::replace(&mut self.progress, after));
        true
    }

    fn as_one_move(&mut self, change: impl FnOnce(&mut Game)) -> bool {
        let before = self.progress.clone();
        change(self);
        if self.progress == before {
            return false;
        }
        self.earlier.push(before);
        self.undone.clear();
        true
    }

    /// The spot of a square that the player may write in.
    fn open_spot(&self, square: Square) -> Option<Spot> {
        self.givens.spot_within(square).filter(|&spot| self.givens.is_blank(spot))
    }

    fn enter(&mut self, square: Square, digit: u8) {
        let Some(spot) = self.open_spot(square) else { return };
        if !self.givens.has_digit(digit) || self.entry(square) == Some(digit) {
            return;
        }
        self.progress.entries.digits[spot] = digit;
        self.progress.notes[spot] = Notes::NONE;
        for &peer in &self.peers[spot] {
            self.progress.notes[peer].remove(digit);
        }
    }

    fn switch_note(&mut self, square: Square, digit: u8) {
        let Some(spot) = self.blank_spot(square) else { return };
        if !self.givens.has_digit(digit) {
            return;
        }
        let notes = &mut self.progress.notes[spot];
        if notes.contains(digit) {
            notes.remove(digit);
        } else {
            notes.add(digit);
        }
    }

    fn clear(&mut self, square: Square) {
        let Some(spot) = self.open_spot(square) else { return };
        self.progress.entries.digits[spot] = BLANK;
        self.progress.notes[spot] = Notes::NONE;
    }

    pub(super) fn fill_notes(&mut self) {
        for spot in self.givens.rules.spots() {
            if self.givens.is_blank(spot) && self.progress.entries.is_blank(spot) {
                self.progress.notes[spot] = self.allowed(spot);
            }
        }
    }

    fn strike(&mut self, removals: &[(Square, u8)]) {
        let mut struck = Vec::new();
        for &(square, digit) in removals {
            if let Some(spot) = self.blank_spot(square)
                && self.givens.has_digit(digit)
            {
                struck.push((spot, digit));
            }
        }
        for &(spot, _) in &struck {
            if self.progress.notes[spot] == Notes::NONE {
                self.progress.notes[spot] = self.allowed(spot);
            }
        }
        for (spot, digit) in struck {
            self.progress.notes[spot].remove(digit);
        }
    }
}
