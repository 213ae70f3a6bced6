//! Trial and error, for when no technique applies: try each candidate of a cell to the end, and
//! keep the one that works. It explains nothing, but it always makes progress.

use crate::grid::Grid;
use crate::reasoning::board::Board;
use crate::reasoning::candidate::Candidate;
use crate::reasoning::step::{Pattern, Step};

/// The least that the scale gives to any technique beyond ours, in tenths.
pub const RATING: u8 = 90;

/// The search has already made the trials, in proving `solution` the only one.
pub fn settle_a_cell(board: &Board, solution: &Grid) -> Option<Step> {
    let cell = board.open().iter().min_by_key(|&cell| board.candidates(cell).len())?;
    let placed = Candidate { cell, digit: solution.get(cell)? };
    Some(Step::placing(RATING, Pattern::Trial(board.candidates(cell)), cell.into(), placed))
}
