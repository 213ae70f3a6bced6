//! The text of a section that has an item for each square, while its rows come in.

use crate::rules::{LARGEST_SIDE, SIDES, Written, side_of};
use crate::text::cells;
use crate::text::split::{is_border, split_known};

/// How far a map has come.
#[derive(Default)]
pub struct Extent {
    /// The cells of its first row.
    width: usize,
    pub cells: usize,
    /// The cells before its first empty line, if that parts two bands.
    band: Option<usize>,
}

impl Extent {
    pub fn add(&mut self, line: &str) {
        let cells = cells_of(line).len();
        if self.width == 0 {
            self.width = cells;
        }
        self.cells += cells;
    }

    /// Whether it is more than half a row short of the square that its first row starts.
    pub fn lacks_rows(&self) -> bool {
        let side = self.width;
        side == 0 || (side <= LARGEST_SIDE && self.cells + side / 2 < side * side)
    }

    /// Takes an empty line if it stands between two bands, and says whether it did.
    pub fn take_gap(&mut self) -> bool {
        if self.cells == 0 || !self.lacks_rows() {
            return false;
        }
        let band = *self.band.get_or_insert(self.cells);
        let is_band = band / self.width <= self.width.isqrt();
        is_band && self.cells.is_multiple_of(band)
    }
}

pub fn cells_of(line: &str) -> Vec<String> {
    if is_border(line) { Vec::new() } else { split_known(line) }
}

/// Whether text is a row of a grid, or a whole one, and nothing else. A long word may have a slip.
pub fn is_plain(text: &str) -> bool {
    let cells = cells_of(text);
    let count = cells.len();
    let is_one_word = count == text.trim().len();
    let side = match side_of(count) {
        _ if SIDES.contains(&count) => count,
        Some(side) => side,
        None if is_one_word && count > LARGEST_SIDE && count < LARGEST_SIDE.pow(2) => LARGEST_SIDE,
        None => return false,
    };
    cells::fit(&Written::all(cells), side)
}

/// Whether a line is the labels of columns, or starts with the label of a row.
pub fn is_labelled(line: &str) -> bool {
    let cells = cells_of(line);
    let counts_up = cells.iter().zip(1..).all(|(cell, number)| cell.parse() == Ok(number));
    let is_spread = line.trim().len() > cells.len();
    let first = line.trim_start_matches([' ', '|']).split(['|', ':', '\t']).next().unwrap_or("");
    let stands_apart = first.trim().len() == 1 || first.get(1..3) == Some("  ");
    (counts_up && is_spread) || (cells.len() == 9 + 1 && stands_apart)
}
