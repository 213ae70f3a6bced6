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

/// The puzzle with one clue changed.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    puzzle: Grid,
}

/// A proper puzzle that is wanted and has its clues in these cells, if one turns up.
pub fn fill(
    cells: CellSet,
    dice: &mut Dice,
    solver: &mut Solver,
    is_wanted: impl Fn(&Grid) -> bool,
) -> Option<Grid> {
    let mut puzzle = dice.full_grid();
    for cell in (CellSet::ALL - cells).iter() {
        puzzle.set(cell, None);
    }
    let mut solutions = solver.count_batch(&[puzzle], MOST_SOLUTIONS)[0];
    let mut resting = VecDeque::new();
    for _ in 0..MOST_CHANGES {
        if solutions == 1 && is_wanted(&puzzle) {
            return Some(puzzle);
        }
        let mut changes = changes(&puzzle, cells, &resting);
        dice.shuffle(&mut changes);
        let trials: Vec<_> = changes.iter().map(|change| change.puzzle).collect();
        // A change that is much worse than the puzzle is not worth counting to the end.
        let limit = MOST_SOLUTIONS.min(2 * solutions + 20);
        let counts = solver.count_batch(&trials, limit);
        let solvable = changes.into_iter().zip(counts).filter(|&(_, count)| count > 0);
        let (best, count) = solvable.min_by_key(|&(_, count)| count)?;
        puzzle = best.puzzle;
        solutions = count;
        resting.push_front(best.cell);
        resting.truncate(REST);
    }
    None
}

/// Every way to give one clue that is not resting another digit, without a clash.
fn changes(puzzle: &Grid, clues: CellSet, resting: &VecDeque<Cell>) -> Vec<Change> {
    let mut changes = Vec::new();
    for cell in clues.iter().filter(|cell| !resting.contains(cell)) {
        for digit in puzzle.allowed(cell).iter() {
            changes.push(Change { cell, puzzle: puzzle.with(cell, Some(digit)) });
        }
    }
    changes
}
