//! The cells that show why a puzzle is not proper.

use crate::grid::{Cell, Grid};
use crate::search::Solver;

/// Clues that cannot all be right, and of which none can be spared. Empty if there is a solution.
pub fn conflicting_clues(solver: &mut Solver, puzzle: &Grid) -> Vec<Cell> {
    if let Some(clash) = puzzle.clash() {
        return clash.cells.to_vec();
    }
    let mut is_unsolvable = |grid: Grid| solver.count_batch(&[grid], 1)[0] == 0;
    if !is_unsolvable(*puzzle) {
        return Vec::new();
    }
    let mut kept = *puzzle;
    for (cell, _) in puzzle.clues() {
        if is_unsolvable(kept.with(cell, None)) {
            kept.set(cell, None);
        }
    }
    kept.clues().map(|(cell, _)| cell).collect()
}

/// The cells that are not the same in all solutions. Empty unless there are several.
pub fn undecided_cells(solver: &mut Solver, puzzle: &Grid) -> Vec<Cell> {
    let options = |cell| puzzle.allowed(cell).iter().map(move |digit| (cell, digit));
    let (cells, trials): (Vec<_>, Vec<_>) = puzzle
        .blanks()
        .flat_map(options)
        .map(|(cell, digit)| (cell, puzzle.with(cell, Some(digit))))
        .unzip();
    let mut possible = [0; 81];
    for (cell, count) in cells.into_iter().zip(solver.count_batch(&trials, 1)) {
        possible[cell.index()] += count;
    }
    Cell::all().filter(|cell| possible[cell.index()] > 1).collect()
}
