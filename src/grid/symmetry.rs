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
    /// Published puzzles mostly keep one of these.
    pub(crate) const PUBLISHED: [Symmetry; 3] =
        [Symmetry::Rotate180, Symmetry::Mirror, Symmetry::Diagonal];

    /// Where a row and column go, in a grid whose last row and column have this index.
    pub(crate) fn turn(self, (row, column): (usize, usize), last: usize) -> (usize, usize) {
        match self {
            Symmetry::None => (row, column),
            Symmetry::Rotate180 => (last - row, last - column),
            Symmetry::Rotate90 => (column, last - row),
            Symmetry::Mirror => (row, last - column),
            Symmetry::Diagonal => (column, row),
        }
    }

    fn image(self, cell: Cell) -> Cell {
        let (row, column) = self.turn((cell.row(), cell.column()), 8);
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

/// The one to four cells that a symmetry ties together, in a third of a set's room.
#[derive(Clone, Copy)]
pub(crate) struct Orbit {
    cells: [Cell; 4],
    /// How many of those are in use.
    len: u8,
}

impl Orbit {
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.len.into()]
    }
}

impl From<CellSet> for Orbit {
    fn from(set: CellSet) -> Orbit {
        let mut cells = [Cell::at(0); 4];
        for (slot, cell) in cells.iter_mut().zip(set.iter()) {
            *slot = cell;
        }
        Orbit { cells, len: set.len() as u8 }
    }
}
