//! Clues in a given pattern. Random digits there hardly ever make a proper puzzle, so they are changed
//! one at a time, each time in the way that leaves the fewest solutions.

use std::collections::VecDeque;

use crate::grid::{Cell, CellSet, Dice, Grid, Unit};
use crate::search::Solver;

const MOST_CHANGES: usize = 60;
/// A clue stays as it is for this many changes after its own, or the search would go to and fro.
const REST: usize = 4;
/// Counts above this all look alike.
const MOST_SOLUTIONS: u64 = 4000;

/// Two empty rows of a band, or columns of a stack.
pub fn lines_that_swap(cells: CellSet) -> Option<[Unit; 2]> {
    Unit::ROWS.chunks(3).chain(Unit::COLUMNS.chunks(3)).find_map(|lines| {
        let mut empty = lines.iter().filter(|line| !line.cells().meets(cells));
        Some([*empty.next()?, *empty.next()?])
    })
}

pub fn fill(
    cells: CellSet,
    dice: &mut Dice,
    solver: &mut Solver,
    is_wanted: impl Fn(&Grid) -> bool,
) -> Option<Grid> {
    let mut puzzle =
        (CellSet::ALL - cells).iter().fold(dice.full_grid(), |grid, cell| grid.with(cell, None));
    let (mut resting, mut count) =
        (VecDeque::<Cell>::new(), solver.count_batch(&[puzzle], MOST_SOLUTIONS)[0]);
    for _ in 0..MOST_CHANGES {
        if count == 1 && is_wanted(&puzzle) {
            return Some(puzzle);
        }
        let changed = |cell| {
            puzzle.allowed(cell).iter().map(move |digit| (cell, puzzle.with(cell, Some(digit))))
        };
        let mut changes: Vec<_> =
            cells.iter().filter(|cell| !resting.contains(cell)).flat_map(changed).collect();
        dice.shuffle(&mut changes);
        let trials: Vec<_> = changes.iter().map(|(_, trial)| *trial).collect();
        let counts = solver.count_batch(&trials, MOST_SOLUTIONS.min(2 * count + 20));
        let cell;
        (count, (cell, puzzle)) = counts
            .into_iter()
            .zip(changes)
            .filter(|(count, _)| *count > 0)
            .min_by_key(|(count, _)| *count)?;
        resting.push_front(cell);
        resting.truncate(REST);
    }
    None
}
