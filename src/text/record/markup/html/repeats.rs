//! The grids of a page that only repeat one of its puzzles.

use std::collections::HashSet;

use crate::text::found::{Claim, Found};

/// Drops what a script holds of a puzzle that is there already: the same grid, or a full one.
/// `in_scripts` are places in `all`, in order.
pub fn drop_echoes(all: &mut Vec<Found>, in_scripts: &[usize]) {
    let is_shown = |at: usize| in_scripts.binary_search(&at).is_err();
    let shows_any = in_scripts.len() < all.len();
    let shown = (0..all.len()).filter(|&at| is_shown(at));
    let mut seen: HashSet<_> = shown.filter_map(|at| all[at].grid().copied()).collect();
    for (at, found) in std::mem::take(all).into_iter().enumerate() {
        if !is_shown(at) {
            let is_repeat = found.grid().is_some_and(|grid| !seen.insert(*grid));
            if is_repeat || (shows_any && found.is_full()) {
                continue;
            }
        }
        all.push(found);
    }
}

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
