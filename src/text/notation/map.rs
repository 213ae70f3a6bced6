//! The text of a section that has an item for each square, while its rows come in.

use crate::rules::{LARGEST_SIDE, SIDES, Written, side_of};
use crate::text::cells;
use crate::text::split::{is_border, split_known};

/// A first row with more cells than this too many or too few is no row of the same map.
const WIDEST_SLIP: usize = 2;

/// A line of a map that has cells.
#[derive(Clone, Copy)]
pub struct Row {
    /// Its line in the input, if it has one to itself.
    pub line: Option<u64>,
    pub cells: usize,
}

/// A row that is longer or shorter than most of its map.
pub struct UnevenRow {
    /// From 1.
    pub number: usize,
    pub row: Row,
    pub side: usize,
}

/// How far a map has come.
#[derive(Default)]
pub struct Extent {
    /// The cells of its first row, unless the next two show that to be a slip.
    width: usize,
    rows: Vec<Row>,
    pub cells: usize,
    /// The cells before its first empty line, if that parts two bands.
    band: Option<usize>,
}

impl Extent {
    pub fn add(&mut self, text: &str, line: Option<u64>) {
        let cells = cells_of(text).len();
        if cells == 0 {
            return;
        }
        self.rows.push(Row { line, cells });
        self.cells += cells;
        match self.rows[..] {
            [_] => self.width = cells,
            [first, second, _]
                if second.cells == cells && first.cells.abs_diff(cells) <= WIDEST_SLIP =>
            {
                self.width = cells;
            }
            _ => {}
        }
    }

    /// The first such row, if the map was typed a row to a line.
    pub fn uneven_row(&self) -> Option<UnevenRow> {
        let side = self.rows.len();
        let even = self.rows.iter().filter(|row| row.cells == side).count();
        if !SIDES.contains(&side) || 2 * even < side {
            return None;
        }
        let (number, &row) = (1..).zip(&self.rows).find(|(_, row)| row.cells != side)?;
        Some(UnevenRow { number, row, side })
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
