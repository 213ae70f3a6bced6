//! Tells the givens from what a player has added, by how the digits look within this one picture.
//!
//! On paper the player's digits are handwriting (`hand`). On a screen they are set in another
//! style (`split`, by the traits in `cue`).

mod cue;
mod glyph;
mod hand;
mod pattern;
mod print;
mod split;
#[cfg(test)]
mod tests;

pub use hand::weigh_handwriting;
pub use print::{Print, weigh_twins};
pub use split::{Split, split};

use super::flat::Flat;
use super::odds::Odds;
use crate::grid::{Cell, CellSet, Digit};
use glyph::{Glyph, Ground, distance};

/// A cell that is likelier than this to be blank is not measured.
const SURELY_BLANK: f32 = 0.98;

/// How each cell of a grid looks.
pub struct Looks {
    grounds: Vec<Ground>,
    glyphs: Vec<Option<Glyph>>,
    /// The likeliest in each cell, if it holds one.
    digits: [Digit; 81],
}

impl Looks {
    pub fn of(flat: &Flat, odds: &[Odds; 81]) -> Looks {
        let digits = odds.map(|odds| odds.likeliest_digit());
        let mut looks = Looks { grounds: Vec::new(), glyphs: Vec::new(), digits };
        for cell in Cell::all() {
            let ground = Ground::of(flat, cell);
            let is_blank = odds[cell.index()].blank > SURELY_BLANK;
            looks.grounds.push(ground);
            looks.glyphs.push(if is_blank { None } else { Glyph::of(flat, cell, ground) });
        }
        looks
    }

    /// Whether this is a screenshot, whose colours are exact.
    pub fn is_screen(&self) -> bool {
        2 * self.grounds.iter().filter(|ground| ground.is_even).count() > self.grounds.len()
    }

    /// Whether many cells share one colour, as they do on a screen even after lossy compression.
    fn is_evenly_lit(&self) -> bool {
        /// Compression moves a plain colour by less than this.
        const DRIFT: f32 = 2.5;
        let is_common = |ground: &Ground| {
            let alike = self.grounds.iter().filter(|it| distance(it.tone, ground.tone) < DRIFT);
            2 * alike.count() > self.grounds.len()
        };
        self.grounds.iter().any(is_common)
    }

    /// The cells that seem to hold the same digit as this one, itself included.
    fn copies_of(&self, cell: Cell) -> CellSet {
        Cell::all().filter(|copy| self.digits[copy.index()] == self.digits[cell.index()]).collect()
    }

    /// How much more a digit leans than its most upright copy. A 7 leans in any font.
    fn slant_beyond_twins(&self, cell: Cell) -> Option<f32> {
        let twins = self.copies_of(cell).iter();
        let least = twins.filter_map(|twin| Some(self.glyph(twin)?.slant)).reduce(f32::min)?;
        Some(self.glyph(cell)?.slant - least)
    }

    fn ground(&self, cell: Cell) -> Ground {
        self.grounds[cell.index()]
    }

    fn glyph(&self, cell: Cell) -> Option<&Glyph> {
        self.glyphs[cell.index()].as_ref()
    }
}
