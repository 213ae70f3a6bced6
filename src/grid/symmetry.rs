//! Patterns that a puzzle's clues may keep.

use super::{Cell, CellSet, Grid};

/// A symmetry of where the clues stand, whatever their digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// No pattern.
    None,
    /// The same after a half turn, as in most newspapers.
    #[default]
    Rotate180,
    /// The same after a quarter turn.
    Rotate90,
    /// The same from left to right as from right to left.
    Mirror,
    /// The same when reflected in the diagonal from r1c1 to r9c9.
    Diagonal,
}

impl Symmetry {
    fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (row, column) = match self {
            Symmetry::None => (row, column),
            Symmetry::Rotate180 => (8 - row, 8 - column),
            Symmetry::Rotate90 => (column, 8 - row),
            Symmetry::Mirror => (row, 8 - column),
            Symmetry::Diagonal => (column, row),
        };
        Cell::at(9 * row + column)
    }

    /// The cells that must be clues or blanks together with this one.
    pub(crate) fn orbit(self, cell: Cell) -> CellSet {
        std::iter::successors(Some(cell), |&cell| Some(self.image(cell))).take(4).collect()
    }

    /// Whether the puzzle's clues keep this symmetry.
    pub fn holds(self, puzzle: &Grid) -> bool {
        puzzle.clues().all(|(cell, _)| puzzle.get(self.image(cell)).is_some())
    }
}
