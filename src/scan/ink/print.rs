//! Compares a digit with its *twins*, the printed copies of the same digit in its grid.
//!
//! Twins have one shape. A digit that differs from them is handwritten, or is damaged: an 8 with
//! its left side wiped out is a sure 3 to the network, but it is not this font's 3.

use super::Looks;
use super::glyph::Glyph;
use crate::grid::{Cell, CellSet, Digit};
use crate::scan::odds::Odds;
use crate::scan::rank::median;

/// Even on a screen, twins differ by this much, since they fall differently on the pixels.
const LEAST_UNLIKENESS: f32 = 0.008;
/// A digit that is odder than this is taken to be damaged.
const DAMAGED_ODDNESS: f32 = 7.0;
/// A digit that is likelier than this shows what its twins look like.
const SURE_MODEL: f32 = 0.8;
/// A digit matches its twins if it is no odder than this,
const MATCHING_ODDNESS: f32 = 2.5;
/// and every other digit is this many times further from it.
const CLEAR_LEAD: f32 = 1.5;
/// Shapes are evidence only where twins usually differ by less than this.
const UNIFORM_PRINT: f32 = 0.05;
/// The network knows a font if it takes at most about so many cells for no digit.
const MOST_STRANGENESS: f32 = 1.0;
/// A match makes a digit so many times likelier.
const MATCH_WORTH: f32 = 10.0;

/// The odds again, raised for each printed digit that matches its sure twins and no other digit.
pub fn weigh_twins(looks: &Looks, odds: &[Odds; 81]) -> [Odds; 81] {
    let is_model =
        |cell: &Cell| odds[cell.index()].printed[looks.digits[cell.index()].index()] > SURE_MODEL;
    let models = Print::new(looks, Cell::all().filter(is_model).collect());
    let is_strange_font = odds.iter().map(|odds| odds.other).sum::<f32>() > MOST_STRANGENESS;
    if is_strange_font || !models.is_uniform() || models.has_clash() {
        // The models may be misread themselves, and would spread their mistake.
        return *odds;
    }
    let mut weighed = *odds;
    for cell in Cell::all() {
        let odds = &mut weighed[cell.index()];
        if let Some(digit) = models.matching_digit(cell) {
            // Only between digits: a match does not tell print from a neat hand or a ghost.
            let of_print = odds.of_print();
            odds.printed[digit.index()] *= MATCH_WORTH;
            let scale = of_print / odds.of_print().max(f32::MIN_POSITIVE);
            odds.printed = odds.printed.map(|chance| chance * scale);
            if of_print > odds.blank + odds.of_writing() {
                let explained = odds.other * (1.0 - 1.0 / MATCH_WORTH);
                odds.other -= explained;
                odds.printed[digit.index()] += explained;
            }
        }
    }
    weighed
}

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
        let usual = median(cells.iter().filter_map(|cell| print.unlikeness(cell, cells)));
        print.usual_unlikeness = usual.max(LEAST_UNLIKENESS);
        print
    }

    pub(super) fn glyphs(&self) -> impl Iterator<Item = &Glyph> {
        self.cells.iter().filter_map(|cell| self.looks.glyph(cell))
    }

    /// How many times further than usual a digit is from its nearest twin, if it has one.
    pub fn oddness(&self, cell: Cell) -> Option<f32> {
        self.oddness_among(cell, self.cells)
    }

    /// The same, with its twins sought among `cells`.
    pub(super) fn oddness_among(&self, cell: Cell, cells: CellSet) -> Option<f32> {
        Some(self.unlikeness(cell, cells)?.max(f32::EPSILON) / self.usual_unlikeness)
    }

    pub(super) fn is_uniform(&self) -> bool {
        self.usual_unlikeness <= UNIFORM_PRINT
    }

    pub fn damaged(&self) -> CellSet {
        let is_damaged = |&cell: &Cell| self.oddness(cell).is_some_and(|it| it > DAMAGED_ODDNESS);
        self.cells.iter().filter(is_damaged).collect()
    }

    fn has_clash(&self) -> bool {
        self.cells.iter().any(|cell| cell.peers().meets(self.looks.copies_of(cell) & self.cells))
    }

    /// The one digit whose copies have the shape that is in this cell.
    fn matching_digit(&self, cell: Cell) -> Option<Digit> {
        let glyph = self.looks.glyph(cell)?;
        let compare = |other: Cell| {
            Some((self.looks.digits[other.index()], glyph.unlikeness(self.looks.glyph(other)?)))
        };
        let mut others: Vec<_> = self.cells.without(cell).iter().filter_map(compare).collect();
        others.sort_by(|a, b| a.1.total_cmp(&b.1));
        let &(digit, nearest) = others.first()?;
        let &(_, next) = others.iter().find(|(other, _)| *other != digit)?;
        let is_close = nearest <= MATCHING_ODDNESS * self.usual_unlikeness;
        (is_close && next > CLEAR_LEAD * nearest).then_some(digit)
    }

    fn unlikeness(&self, cell: Cell, among: CellSet) -> Option<f32> {
        let glyph = self.looks.glyph(cell)?;
        let twins = self.looks.copies_of(cell).without(cell) & among;
        twins
            .iter()
            .filter_map(|twin| Some(glyph.unlikeness(self.looks.glyph(twin)?)))
            .reduce(f32::min)
    }
}
