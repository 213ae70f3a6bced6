//! The plain search: take the first blank, try each digit that its row, column and box do not hold,
//! smallest first, and erase it if none works. This defines the answer that every search must give.
//! The tests hold the others to it, and `watched` is the same search with marks and a trace.
//!
//! Invariant: no unit holds a digit twice. `solve` checks the givens and `fill` writes only
//! candidates, so a grid with no blank left is a solution.

use crate::grid::Grid;

/// Returns the first solution in reading order, or `None` if the puzzle has none.
pub fn solve(mut grid: Grid) -> Option<Grid> {
    if grid.clash().is_none() && fill(&mut grid) { Some(grid) } else { None }
}

/// Fills every blank and returns true, or returns false and leaves `grid` as it was.
fn fill(grid: &mut Grid) -> bool {
    let Some(cell) = grid.blanks().next() else {
        return true;
    };
    for digit in grid.candidates(cell) {
        grid.set(cell, Some(digit));
        if fill(grid) {
            return true;
        }
    }
    grid.set(cell, None);
    false
}
