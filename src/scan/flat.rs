//! One grid, cut from its picture and laid flat. Everything after `locate` works on this.

use super::picture::{Colour, Picture};
use crate::grid::Cell;

/// The pixels from one line of the grid to the next.
pub const PITCH: usize = 52;
/// The pixels that are kept beyond the grid, on each side.
pub const MARGIN: usize = PITCH / 2;
/// The width and the height.
pub const SIDE: usize = 9 * PITCH + 2 * MARGIN;

/// A picture of [`SIDE`] by [`SIDE`] pixels, with the grid square and in the middle.
#[derive(Clone)]
pub struct Flat(pub Picture);

impl Flat {
    /// The pixel so far right and down from the cell's top left corner. It may lie outside the cell,
    /// by as much as [`MARGIN`].
    #[inline]
    pub fn in_cell(&self, cell: Cell, right: isize, down: isize) -> Colour {
        let x = (MARGIN + PITCH * cell.column()).saturating_add_signed(right);
        let y = (MARGIN + PITCH * cell.row()).saturating_add_signed(down);
        self.0.at(x, y)
    }

    /// After a quarter turn clockwise.
    pub fn turned(&self) -> Flat {
        let mut pixels = Vec::with_capacity(SIDE * SIDE);
        for y in 0..SIDE {
            for x in 0..SIDE {
                pixels.push(self.0.at(y, SIDE - 1 - x));
            }
        }
        Flat(Picture { width: SIDE, height: SIDE, pixels })
    }
}
