//! What reading a picture gives: a puzzle or a refusal for each grid in it.

use std::fmt;

use super::foreign::Foreign;
use crate::grid::{Cell, Clash, FEWEST_CLUES, Grid};

/// Everything that was read from one picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page {
    /// One result for each grid, in reading order. There is at least one.
    pub puzzles: Vec<Result<Scan, Refusal>>,
    /// The finished grids that were left out because an unfinished one stands beside them, as
    /// yesterday's solution does in a newspaper.
    pub finished_grids_passed_over: usize,
    /// The grids that were left out because the picture's edge cuts them, beside a whole one.
    pub cut_off_grids_passed_over: usize,
}

/// A puzzle that was read safely.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scan {
    /// The puzzle. It has exactly one solution.
    pub givens: Grid,
    /// The digits that a player has added, right or wrong. None shares a cell with a given.
    pub entries: Grid,
    /// The cells that were unsure or repaired, in reading order.
    pub doubtful: Vec<Cell>,
}

/// A grid that was found, but cannot be read safely. It is displayed as the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub(super) reason: Reason,
    pub(super) best_reading: Option<Grid>,
}

impl Refusal {
    /// The likeliest digits, for a person to check and mend. There are none if the grid holds no
    /// classic puzzle, or hardly any digits.
    pub fn best_reading(&self) -> Option<Grid> {
        /// Fewer save no typing.
        const FEWEST_DIGITS: usize = 5;
        self.best_reading.filter(|reading| reading.clues().count() >= FEWEST_DIGITS)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.reason.fmt(f)
    }
}

impl std::error::Error for Refusal {}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Reason {
    #[error("the grid is not 9 by 9; only classic puzzles are read from pictures")]
    OtherSize,
    #[error("the grid shows {0}; only classic puzzles are read from pictures")]
    Foreign(Foreign),
    #[error("the grid runs off the edge of the picture; take it again with the whole grid in view")]
    CutOff,
    #[error("the cells hold marks that are no digits, or are too unclear to read")]
    Illegible,
    #[error("too few digits were found: {0}, and a puzzle needs at least {FEWEST_CLUES}")]
    TooFewDigits(usize),
    #[error("the digits, as read, clash: {0}")]
    Clash(Clash),
    #[error("the digits, as read, have no solution")]
    NoSolution,
    #[error(
        "the digits, as read, have more than one solution; a rule such as diagonals or windows may not have been seen"
    )]
    SeveralSolutions,
    #[error("{0} is unclear, and another reading of it gives another solution")]
    Rival(Cell),
}
