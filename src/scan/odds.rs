//! What a cell may hold, and how likely each thing is.

use crate::grid::Digit;

/// The chances add up to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Odds {
    /// Nothing, or only notes.
    pub blank: f32,
    /// Each digit from 1, in print or on a screen.
    pub printed: [f32; 9],
    /// Each digit from 1, by hand.
    pub written: [f32; 9],
    /// Something else, such as a letter or a digit on its side.
    pub other: f32,
}

impl Odds {
    /// The chance of this digit, however it was made.
    pub fn of_digit(&self, digit: Digit) -> f32 {
        self.printed[digit.index()] + self.written[digit.index()]
    }

    /// The chance of any printed digit.
    pub fn of_print(&self) -> f32 {
        self.printed.iter().sum()
    }

    /// The chance of any handwritten digit.
    pub fn of_writing(&self) -> f32 {
        self.written.iter().sum()
    }

    /// If the cell holds a digit, the one that it most likely is.
    pub fn likeliest_digit(&self) -> Digit {
        let by_chance = |&a: &Digit, &b: &Digit| self.of_digit(a).total_cmp(&self.of_digit(b));
        Digit::all().max_by(by_chance).unwrap_or(Digit::at(0))
    }
}
