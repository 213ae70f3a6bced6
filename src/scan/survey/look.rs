//! A sighting with what the classifier makes of it, and what the two together say of the grid.

use crate::grid::{Digit, FEWEST_CLUES};
use crate::scan::foreign::{self, Foreign};
use crate::scan::locate::{FoundBy, Point, Sighting};
use crate::scan::picture::Picture;
use crate::scan::sight::{self, Sight};

/// A fit that scores more has all its lines, and so is in the right place.
pub const SOUND_SCORE: f32 = 1.0;
/// The fewest givens that a puzzle can have.
const LEAST_GIVENS: f32 = FEWEST_CLUES as f32;

/// A sighting that the classifier has looked at.
pub struct Look {
    pub sighting: Sighting,
    pub sight: Sight,
    pub cells_cut_off: usize,
    /// How many cells are expected to hold a digit.
    digits: f32,
    /// How many cells are expected to be misread.
    doubt: f32,
    /// Another way of searching gave the same fit.
    pub is_confirmed: bool,
}

impl Look {
    pub fn new(picture: &Picture, sighting: Sighting) -> Look {
        let sight = sight::look(&sighting.flat(picture));
        let mut digits = 0.0;
        let mut doubt = 0.0;
        for odds in &sight.odds {
            let each_digit = || Digit::all().map(|digit| odds.of_digit(digit));
            digits += each_digit().sum::<f32>();
            doubt += 1.0 - each_digit().fold(odds.blank, f32::max);
        }
        Look {
            cells_cut_off: sighting.cells_cut_off(picture),
            sighting,
            sight,
            digits,
            doubt,
            is_confirmed: false,
        }
    }

    /// Ranks the rival fits of one grid.
    pub fn merit(&self) -> f32 {
        const WORTH_OF_LINES: f32 = 15.0;
        WORTH_OF_LINES * self.sighting.score - self.doubt - (LEAST_GIVENS - self.digits).max(0.0)
    }

    /// Whether no other fit is likely to do better.
    pub fn is_clear(&self) -> bool {
        const CLEAR_DOUBT: f32 = 1.0;
        /// With such lines, any doubt comes from what is written and not from the fit.
        const FLAWLESS_SCORE: f32 = 1.17;
        let score = self.sighting.score;
        let is_sure = self.is_confirmed || self.doubt < CLEAR_DOUBT;
        self.is_puzzle() && (score > FLAWLESS_SCORE || score > SOUND_SCORE && is_sure)
    }

    /// Whether it is a Sudoku, and not a crossword, a word search, a keypad or an empty grid. One
    /// that is ruled like a Sudoku counts even if it is illegible, so that it is refused aloud.
    pub fn is_puzzle(&self) -> bool {
        const LEAST_FILLED: f32 = LEAST_GIVENS - 3.0;
        const MOST_DOUBT_FOR_A_DIGIT: f32 = 0.4;
        let Sighting { found_by, is_boxed, score, .. } = self.sighting;
        if found_by == FoundBy::Cells && is_boxed && score > SOUND_SCORE {
            return self.sight.odds.iter().map(|odds| 1.0 - odds.blank).sum::<f32>() > LEAST_FILLED;
        }
        self.digits > LEAST_FILLED && self.doubt < MOST_DOUBT_FOR_A_DIGIT * self.digits
    }

    /// Whether it is a Sudoku though it has few digits: a variant, or a piece of a grid.
    pub fn is_sparse_puzzle(&self) -> bool {
        let Sighting { found_by, is_boxed, score, .. } = self.sighting;
        if found_by != FoundBy::Cells {
            return false;
        }
        if self.cells_cut_off > 0 {
            return is_boxed;
        }
        // The outlines of cages may outweigh the lines of the boxes.
        let flat = &self.sight.flat;
        score > SOUND_SCORE
            && match foreign::find(flat) {
                Some(sign) => is_boxed || sign == Foreign::Cages,
                None => is_boxed && foreign::has_small_print(flat),
            }
    }

    /// Whether it is filled with print, as the answer to another day's puzzle is.
    pub fn is_solution(&self) -> bool {
        const NEARLY_ALL: f32 = 0.8;
        let printed: f32 = self.sight.odds.iter().flat_map(|odds| odds.printed).sum();
        printed > NEARLY_ALL * (81 - self.cells_cut_off) as f32
    }

    /// Whether this is a piece of the next grid on the page, beside a whole puzzle of this pitch.
    /// A puzzle that is nearly all there, or is the larger, may well be the subject of the picture.
    pub fn is_stray_beside(&self, pitch: f32) -> bool {
        const NEARLY_WHOLE: usize = 9;
        const CLEARLY_LARGER: f32 = 1.3;
        let ratio = self.sighting.pitch() / pitch;
        match self.cells_cut_off {
            0 => false,
            _ if !self.is_puzzle() => true,
            1..=NEARLY_WHOLE => self.is_solution() || ratio < 1.0 / CLEARLY_LARGER,
            _ => self.is_solution() || ratio < CLEARLY_LARGER,
        }
    }

    /// The way that its rows are read, in the picture.
    fn reading_direction(&self) -> Point {
        let mut right = self.sighting.right();
        for _ in 0..self.sight.quarter_turns {
            right = right.turned() * -1.0;
        }
        right
    }
}

/// Sorts into rows, and each row from the left, as the page is held when its digits are upright.
pub fn sort_in_reading_order(looks: &mut [Look]) {
    /// In cells.
    const HALF_A_GRID: f32 = 4.5;
    let right =
        looks.iter().fold(Point::default(), |sum, look| sum + look.reading_direction()).unit();
    let across = |look: &Look| look.sighting.centre().dot(right);
    let down = |look: &Look| look.sighting.centre().dot(right.turned());
    looks.sort_by(|one, other| down(one).total_cmp(&down(other)));
    let mut rest = looks;
    while let Some(highest) = rest.first() {
        let foot = down(highest) + HALF_A_GRID * highest.sighting.pitch();
        let length = 1 + rest[1..].iter().take_while(|look| down(look) < foot).count();
        let (row, below) = rest.split_at_mut(length);
        row.sort_by(|one, other| across(one).total_cmp(&across(other)));
        rest = below;
    }
}
