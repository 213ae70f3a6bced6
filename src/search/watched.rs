//! The plain search as the solver runs it. It takes the steps of `plain.rs` in the same order, but
//! keeps to pencil marks and shows each move to a watcher, which may count it, print it or stop the
//! search.
//!
//! Invariant: with no marks, and unless it is stopped, it gives the answer of `plain.rs`.

use crate::grid::{Cell, Digit, DigitSet, Grid};

/// One move of the plain search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// It writes a digit in a blank.
    Place(Cell, Digit),
    /// That digit led to no solution, so it is erased.
    TakeBack(Cell, Digit),
}

/// The search needed more guesses than it was allowed.
#[derive(Debug, PartialEq)]
pub struct BudgetSpent;

/// Solves a bare grid. Every digit written is a guess, and is taken from `guesses_left`.
pub fn solve_within(grid: Grid, guesses_left: &mut u64) -> Result<Option<Grid>, BudgetSpent> {
    solve(grid, &|_| DigitSet::ALL, &mut |step| {
        if let Move::Place(..) = step {
            *guesses_left = guesses_left.checked_sub(1).ok_or(BudgetSpent)?;
        }
        Ok(())
    })
}

/// Returns the first solution in reading order that keeps to the `marked` digits, or `None` if there
/// is none. `watch` sees every move, and may stop the search.
pub fn solve<Stop>(
    mut grid: Grid,
    marked: &impl Fn(Cell) -> DigitSet,
    watch: &mut impl FnMut(Move) -> Result<(), Stop>,
) -> Result<Option<Grid>, Stop> {
    if grid.clash().is_none() && fill(&mut grid, marked, watch)? {
        Ok(Some(grid))
    } else {
        Ok(None)
    }
}

/// Fills every blank and returns true, or returns false and leaves `grid` as it was.
fn fill<Stop>(
    grid: &mut Grid,
    marked: &impl Fn(Cell) -> DigitSet,
    watch: &mut impl FnMut(Move) -> Result<(), Stop>,
) -> Result<bool, Stop> {
    let Some(cell) = grid.blanks().next() else {
        return Ok(true);
    };
    for digit in (grid.allowed(cell) & marked(cell)).iter() {
        watch(Move::Place(cell, digit))?;
        grid.set(cell, Some(digit));
        if fill(grid, marked, watch)? {
            return Ok(true);
        }
        watch(Move::TakeBack(cell, digit))?;
    }
    grid.set(cell, None);
    Ok(false)
}
