//! The plain search: take the first blank, try each digit that its row, column and box do not hold,
//! smallest first, and erase it if none works. This defines the answer that every search must give.
//!
//! Invariant: no unit holds a digit twice. `solve` checks the givens and `fill` writes only
//! candidates, so a grid with no blank left is a solution.

use crate::grid::{Cell, Digit, DigitSet, Grid};

/// One move of the plain search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// It writes a digit in a blank.
    Place(Cell, Digit),
    /// That digit led to no solution, so it is erased.
    TakeBack(Cell, Digit),
}

/// Returns the first solution in reading order that keeps to the `marked` digits, or `None` if there
/// is none. `watch` sees every move, and may stop the search.
pub fn solve<Stop>(
    mut grid: Grid,
    marked: &impl Fn(Cell) -> DigitSet,
    watch: &mut impl FnMut(Move) -> Result<(), Stop>,
) -> Result<Option<Grid>, Stop> {
    Ok((grid.clash().is_none() && fill(&mut grid, marked, watch)?).then_some(grid))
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
