//! The notations that announce themselves: our sections, and the forms of other programs.
//!
//! [`read_line`] finds those that lie within a line, by the rows of `table`. If it finds none,
//! [`Typed`] may open one that runs over several. Both see free text before the reader of grids does.
//!
//! Invariant: what a notation takes gives a puzzle or a refusal, and is never handed back.

mod cages;
mod cells;
mod forum;
mod fpuzzles;
mod keyword;
mod line;
mod map;
mod parameters;
mod patches;
mod pending;
mod read;
mod refused;
mod rows;
mod sections;
mod solo;
mod sudokuwiki;
mod table;
mod typed;

use std::ops::Range;

pub use cells::{
    LARGEST_SIDE, LONGEST_CELL, SMALLEST_AREA, is_region_map, is_small_grid, spell,
    split as split_cells,
};
pub use line::read_line;
pub use pending::{Closed, Pending};
pub use sections::Sections;
pub use typed::{Ended, Typed};

use super::found::Found;
use crate::rules::{Draft, Flaw, Written};

/// Reads the JSON of f-puzzles that starts on this line.
pub fn read_fpuzzles(line: u64, json: &[u8]) -> Found {
    fpuzzles::read_json(json).into_found(line)
}

/// A puzzle that lies whole within one line.
pub struct InLine {
    pub draft: Result<Draft, Flaw>,
    /// In bytes.
    pub place: Range<usize>,
}

/// Reads a line that holds a whole puzzle.
pub fn read_cells(text: &str) -> Option<InLine> {
    if is_comment(text) {
        return None;
    }
    if let Some(puzzle) = cells::read_words(text) {
        return Some(puzzle);
    }
    let draft = cells::read_bare(text)?;
    Some(InLine { draft: Ok(draft), place: 0..text.len() })
}

/// Reads a list of cells, or of rows, that is square and not classic.
pub fn read_lists(rows: &[Vec<String>]) -> Option<Draft> {
    let givens = rows.concat();
    let side = cells::side_of(givens.len())?;
    let is_square = rows.len() == 1 || rows.iter().all(|row| row.len() == side);
    let is_cell = |text: &String| text.len() <= LONGEST_CELL || text == "null";
    if side == 9 || !is_square || !givens.iter().all(is_cell) {
        return None;
    }
    Some(Draft { givens: Written::all(givens), ..Draft::default() })
}

fn is_comment(text: &str) -> bool {
    text.trim_start().starts_with('#')
}
