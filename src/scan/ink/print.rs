//! Compares a digit with its *twins*, the printed copies of the same digit in its grid.
//!
//! Twins have one shape. A digit that differs from them is handwritten, or is damaged: an 8 with
//! its left side wiped out is a sure 3 to the network, but it is not this font's 3.

use super::Looks;
use super::glyph::Glyph;
use crate::grid::{Cell, CellSet};
use crate::scan::rank::median;

/// Even on a screen, twins differ by this much, since they fall differently on the pixels.
const LEAST_UNLIKENESS: f32 = 0.008;
/// A digit that is odder than this is taken to be damaged.
const DAMAGED_ODDNESS: f32 = 7.0;

/// The printed digits of one grid.
pub struct Print<'a> {
    looks: &'a Looks,
    cells: CellSet,
    /// How unlike its nearest twin a printed digit usually is.
    usual_unlikeness: f32,
}

impl<'a> Print<'a> {
    pub fn new(looks: &'a Looks, cells: CellSet) -> Print<'a> {
        let mut print = Print { looks, cells, usual_unlikeness: 0.0 };
        let usual = median(cells.iter().filter_map(|cell| print.unlikeness(cell)));
        print.usual_unlikeness = usual.max(LEAST_UNLIKENESS);
        print
    }

    pub(super) fn glyphs(&self) -> impl Iterator<Item = &Glyph> {
        self.cells.iter().filter_map(|cell| self.looks.glyph(cell))
    }

    /// How many times further than usual a digit is from its nearest twin, if it has one.
    pub fn oddness(&self, cell: Cell) -> Option<f32> {
        Some(self.unlikeness(cell)?.max(f32::EPSILON) / self.usual_unlikeness)
    }

    pub fn damaged(&self) -> CellSet {
        let is_damaged = |&cell: &Cell| self.oddness(cell).is_some_and(|it| it > DAMAGED_ODDNESS);
        self.cells.iter().filter(is_damaged).collect()
    }

    fn unlikeness(&self, cell: Cell) -> Option<f32> {
        let glyph = self.looks.glyph(cell)?;
        let twins = self.looks.copies_of(cell).without(cell) & self.cells;
        twins
            .iter()
            .filter_map(|twin| Some(glyph.unlikeness(self.looks.glyph(twin)?)))
            .reduce(f32::min)
    }
}
