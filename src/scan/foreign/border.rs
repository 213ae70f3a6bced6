//! The line between two cells, seen the same way whether it runs across the grid or down it.

use crate::grid::Cell;
use crate::scan::flat::{Flat, PITCH};
use crate::scan::picture::Colour;

#[derive(Clone, Copy)]
pub struct Border {
    /// The cell to the left, or above.
    pub before: Cell,
    pub after: Cell,
}

impl Border {
    /// The 144 inside the grid.
    pub fn all() -> impl Iterator<Item = Border> {
        Cell::all().flat_map(|before| {
            let right = Cell::new(before.row(), before.column() + 1);
            let below = Cell::new(before.row() + 1, before.column());
            [right, below].into_iter().flatten().map(move |after| Border { before, after })
        })
    }

    pub fn is_upright(self) -> bool {
        self.before.row() == self.after.row()
    }

    pub fn parts_boxes(self) -> bool {
        let line = if self.is_upright() { self.after.column() } else { self.after.row() };
        line % 3 == 0
    }

    /// The pixel so far `along` the border from its middle, and so far `across` it towards `after`.
    #[inline]
    pub fn pixel(self, flat: &Flat, along: isize, across: isize) -> Colour {
        let along = along + PITCH as isize / 2;
        if self.is_upright() {
            flat.in_cell(self.after, across, along)
        } else {
            flat.in_cell(self.after, along, across)
        }
    }
}
