//! The plain search: take the first blank, try each digit that its row, column and box do not hold,
//! smallest first, and erase it if none works. This defines the answer that every search must give.
//!
//! Invariant: no unit holds a digit twice. `solve` checks the givens and `fill` writes only
//! candidates, so a grid with no blank left is a solution.

use crate::grid::Grid;

/// The search was stopped before it had an answer.
#[derive(Debug, PartialEq)]
pub struct BudgetSpent;

/// Returns the first solution in reading order, or `None` if the puzzle has none. Every digit
/// written is a guess, and is taken from `budget`.
pub fn solve(mut grid: Grid, budget: &mut u64) -> Result<Option<Grid>, BudgetSpent> {
    Ok((grid.clash().is_none() && fill(&mut grid, budget)?).then_some(grid))
}

/// Fills every blank and returns true, or returns false and leaves `grid` as it was.
fn fill(grid: &mut Grid, budget: &mut u64) -> Result<bool, BudgetSpent> {
    let Some(cell) = grid.blanks().next() else {
        return Ok(true);
    };
    for digit in grid.candidates(cell).iter() {
        *budget = budget.checked_sub(1).ok_or(BudgetSpent)?;
        grid.set(cell, Some(digit));
        if fill(grid, budget)? {
            return Ok(true);
        }
    }
    grid.set(cell, None);
    Ok(false)
}
