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

use std::collections::BTreeSet;

pub use canonical::canonical;
pub(crate) use dig::{Excavation, dig_all};

use crate::grid::{CellSet, Dice, Grid, Orbit};
use crate::search::{Outcome, Solver, Verdict};

/// A random disguise, which depends only on the seed and the number.
pub fn shuffle(puzzle: &Grid, seed: u64, number: u64) -> Grid {
    let mut dice = Dice::new(seed, number);
    let mut lines = || {
        let mut thirds = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        dice.shuffle(&mut thirds);
        thirds.iter_mut().for_each(|third| dice.shuffle(third));
        thirds.concat()
    };
    let (rows, columns, mut names) = (lines(), lines(), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    dice.shuffle(&mut names[1..]);
    let (down, across): (usize, usize) = if dice.below(2) == 0 { (9, 1) } else { (1, 9) };
    Grid::from_values(std::array::from_fn(|at| {
        names[usize::from(puzzle.values()[down * rows[at / 9] + across * columns[at % 9]])]
    }))
}

/// Each puzzle with clues removed, in reading order, until none can go; or its verdict, if it is not
/// proper.
pub fn minimize(solver: &mut Solver, puzzles: &[Grid]) -> Vec<Result<Grid, Verdict>> {
    let (mut sites, mut verdicts) = (Vec::new(), Vec::new());
    for (puzzle, outcome) in puzzles.iter().zip(solver.solve_batch(puzzles)) {
        verdicts.push(match outcome {
            Outcome::Unique(solution) => {
                let mut untried: Vec<_> =
                    puzzle.clues().map(|(cell, _)| Orbit::from(CellSet::from(cell))).collect();
                untried.reverse();
                sites.push(Excavation::new(*puzzle, solution, untried, 0));
                Verdict::Unique
            }
            Outcome::Multiple(_) => Verdict::Multiple,
            _ => Verdict::Unsolvable,
        });
    }
    let mut minimal = dig_all(solver, sites);
    verdicts
        .into_iter()
        .map(|verdict| {
            (verdict == Verdict::Unique).then(|| minimal.next()).flatten().ok_or(verdict)
        })
        .collect()
}

/// A set of grids that holds each exactly, in 40 bytes and a tree's overhead.
#[derive(Clone, Debug, Default)]
pub struct GridSet(BTreeSet<[u64; 5]>);

impl GridSet {
    /// Adds a grid, and says whether it is new.
    pub fn insert(&mut self, grid: &Grid) -> bool {
        // Every fifth cell goes to one word, since canonical forms all start alike.
        let word = |first: usize| {
            grid.values()[first..]
                .iter()
                .step_by(5)
                .fold(0, |word, &value| 10 * word + u64::from(value))
        };
        self.0.insert(std::array::from_fn(word))
    }
}
