//! Solutions in ascending order.
//!
//! This is the plain search's order: first blank, smallest digit. It cannot get lost as the plain
//! search does, because it enters a branch only with a *witness*, a solution that the core has
//! found there. The branch that agrees with the current witness needs no new one.

use super::core::Core;
use super::position::Position;
use crate::grid::{Grid, Marks};

/// Every solution of a puzzle, in ascending order and in constant memory.
///
/// ```
/// use sudoku_lanes::{Grid, search::Solutions};
///
/// let first = Solutions::new(&Grid::EMPTY).next().unwrap();
/// assert!(first.to_string().starts_with("123456789456789123"));
/// ```
pub struct Solutions {
    core: Core,
    /// The branches still to visit, the next one last, each with its witness if it has one yet.
    branches: Vec<(Position, Option<Grid>)>,
}

impl Solutions {
    /// A puzzle whose givens clash has no solutions.
    pub fn new(puzzle: &Grid) -> Solutions {
        Solutions::resume(Core::new(), Position::new(puzzle), None)
    }

    /// The solutions that keep to the marks.
    pub fn from_marks(marks: &Marks) -> Solutions {
        Solutions::resume(Core::for_marks(), Position::from_marks(marks), None)
    }

    /// Takes over from a core that has already worked on the puzzle.
    pub(super) fn resume(core: Core, position: Position, witness: Option<Grid>) -> Solutions {
        Solutions { core, branches: vec![(position, witness)] }
    }

    /// How many guesses the search has made so far.
    pub fn guesses(&self) -> u64 {
        self.core.guesses
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        loop {
            let (mut position, witness) = self.branches.pop()?;
            if position.settle().is_err() {
                continue;
            }
            let Some(witness) = witness.or_else(|| self.core.search(position, 1).one) else {
                continue;
            };
            let Some(cell) = position.open().first() else {
                return Some(witness);
            };
            let smallest = self.branches.len();
            for digit in position.candidates(cell).iter() {
                let mut branch = position;
                branch.place(cell, digit);
                self.branches.push((branch, (witness.get(cell) == Some(digit)).then_some(witness)));
            }
            self.branches[smallest..].reverse();
        }
    }
}
