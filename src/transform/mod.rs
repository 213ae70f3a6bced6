//! The same puzzle in another form: in disguise, in its canonical form, or with no clue to spare.
//!
//! A *disguise* may transpose the grid, reorders its bands, stacks, and the lines within each, and
//! renames its digits. Two puzzles are *twins* if a disguise turns one into the other.
//!
//! ```
//! use sudoku_lanes::{Grid, transform};
//!
//! let puzzle: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let twin = transform::shuffle(&puzzle, 7, 0);
//! assert_ne!(twin, puzzle);
//! assert_eq!(transform::canonical(&twin), transform::canonical(&puzzle));
//! # Ok::<(), sudoku_lanes::text::ReadError>(())
//! ```

mod canonical;
mod dig;
mod twins;

use std::collections::BTreeSet;

pub use canonical::{canonical, canonical_disguise};
pub(crate) use dig::{Excavation, dig_all};
pub use twins::{Repeat, repeats};

pub use crate::grid::Disguise;
use crate::grid::{CellSet, Grid, Orbit};
use crate::search::{Outcome, Solver, Verdict};

/// A random disguise, which depends only on the seed and the number.
pub fn shuffle(puzzle: &Grid, seed: u64, number: u64) -> Grid {
    Disguise::random(seed, number).grid(puzzle)
}

/// Each puzzle with clues removed, in reading order, until none can go; or its verdict, if it is not
/// proper.
pub fn minimize(solver: &mut Solver, puzzles: &[Grid]) -> Vec<Result<Grid, Verdict>> {
    let mut results = Vec::with_capacity(puzzles.len());
    let mut excavations = Vec::new();
    for (puzzle, outcome) in puzzles.iter().zip(solver.solve_batch(puzzles)) {
        match outcome {
            Outcome::Unique(solution) => {
                excavations.push(Excavation::new(*puzzle, solution, clues_last_first(puzzle), 0));
                results.push(Ok(*puzzle));
            }
            Outcome::Multiple(_) => results.push(Err(Verdict::Multiple)),
            Outcome::Solved(_) | Outcome::Unsolvable => results.push(Err(Verdict::Unsolvable)),
        }
    }
    let proper_puzzles = results.iter_mut().flatten();
    for (puzzle, minimal) in proper_puzzles.zip(dig_all(solver, excavations)) {
        *puzzle = minimal;
    }
    results
}

/// Each clue as a group of its own. An excavation takes them from the end.
fn clues_last_first(puzzle: &Grid) -> Vec<Orbit> {
    let mut orbits: Vec<_> = puzzle.clues().map(|(cell, _)| CellSet::from(cell).into()).collect();
    orbits.reverse();
    orbits
}

/// A set of grids that holds each exactly, in 40 bytes and a tree's overhead.
#[derive(Clone, Debug, Default)]
pub struct GridSet(BTreeSet<[u64; 5]>);

impl GridSet {
    /// Adds a grid, and says whether it is new.
    pub fn insert(&mut self, grid: &Grid) -> bool {
        // Each word takes every fifth cell as a decimal digit, since canonical forms all start alike.
        let mut words = [0; 5];
        for five_cells in grid.values().chunks(5) {
            for (word, &value) in words.iter_mut().zip(five_cells) {
                *word = 10 * *word + u64::from(value);
            }
        }
        self.0.insert(words)
    }
}
