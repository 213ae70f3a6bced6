//! Marks an attempt against the solution, without giving any of it away.

use crate::grid::{Cell, Grid};

/// How an attempt stands. Cells are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marking {
    /// The entries that differ from the solution.
    pub wrong: Vec<Cell>,
    /// The givens that the attempt has changed or erased.
    pub altered: Vec<Cell>,
    /// How many cells of the attempt are blank.
    pub left: usize,
}

impl Marking {
    /// Whether any entry is wrong or any given altered.
    pub fn has_mistakes(&self) -> bool {
        !self.wrong.is_empty() || !self.altered.is_empty()
    }
}

/// Marks a finished or half-finished attempt, which may well hold clashes.
pub fn mark(puzzle: &Grid, solution: &Grid, attempt: &Grid) -> Marking {
    let is_wrong =
        |&cell: &Cell| attempt.get(cell).is_some() && attempt.get(cell) != solution.get(cell);
    let altered = puzzle.clues().filter(|&(cell, digit)| attempt.get(cell) != Some(digit));
    Marking {
        wrong: puzzle.blanks().filter(is_wrong).collect(),
        altered: altered.map(|(cell, _)| cell).collect(),
        left: attempt.blanks().count(),
    }
}
