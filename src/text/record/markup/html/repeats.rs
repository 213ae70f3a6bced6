//! The grids of a page that only repeat one of its puzzles.

use crate::text::found::{Claim, Found};

/// Drops each full grid that completes the puzzle before or after it.
pub fn drop_solutions(all: &mut Vec<Found>) {
    let completes = |solution: &Found, puzzle: Option<&Found>| {
        let puzzle = puzzle.filter(|puzzle| puzzle.is_unfinished()).and_then(Found::grid);
        solution.is_full()
            && solution.claim != Claim::Certain
            && solution.grid().zip(puzzle).is_some_and(|(solution, puzzle)| solution.keeps(puzzle))
    };
    let is_solution =
        |at: usize| completes(&all[at], all[..at].last()) || completes(&all[at], all.get(at + 1));
    let are_solutions: Vec<_> = (0..all.len()).map(is_solution).collect();
    for (found, is_solution) in std::mem::take(all).into_iter().zip(are_solutions) {
        if !is_solution {
            all.push(found);
        }
    }
}
