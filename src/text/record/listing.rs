//! A reply may check its grid by listing the columns or the boxes. Such a list looks like a grid.

use crate::grid::{Grid, Unit};

/// The puzzle as it looks when it is listed by rows, by columns and by boxes.
pub fn listings(puzzle: &Grid) -> [Grid; 3] {
    [Unit::ROWS, Unit::COLUMNS, Unit::BOXES].map(|units| {
        let cells = units.into_iter().flat_map(Unit::members);
        let mut listing = Grid::EMPTY;
        for (value, cell) in listing.values_mut().iter_mut().zip(cells) {
            *value = puzzle.values()[cell.index()];
        }
        listing
    })
}

/// Whether a grid has the puzzle's givens only if its lines are taken for columns or boxes.
pub fn lists_other_houses(grid: &Grid, puzzle: &Grid) -> bool {
    let [by_rows, by_columns, by_boxes] = listings(puzzle).map(|listing| grid.keeps(&listing));
    !by_rows && (by_columns || by_boxes)
}
