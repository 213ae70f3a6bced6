//! What the input called a puzzle's digits, cages and regions, so that answers can use the same names.

use super::{Puzzle, Square};

impl Puzzle {
    /// How a digit, counted from 1, is written in this puzzle. `None` if it has no such digit.
    pub fn digit_symbol(&self, digit: u8) -> Option<String> {
        self.has_digit(digit).then(|| self.alphabet.symbol(digit))
    }

    /// The label of the square's cage, if it came with one.
    pub fn cage_label(&self, square: Square) -> Option<char> {
        self.rules.cages[self.cage(square)?].label
    }

    /// What hints call the square's region, if the puzzle is a jigsaw: its label, or else its number.
    pub fn region_label(&self, square: Square) -> Option<String> {
        let region = self.region(square)?;
        if self.rules.shape.is_some() {
            return None;
        }
        Some(self.rules.houses()[region].tag())
    }
}
