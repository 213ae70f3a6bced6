//! Other sizes and rules. Each format here gives a [`Draft`] or a flaw, which [`Resolver`] later
//! settles. These formats see a line of free text before the reader of classic grids does, and hand
//! back what proves not to be theirs.

mod cages;
mod cells;
mod foreign;
mod fpuzzles;
mod keyword;
mod pending;
mod rows;
mod sections;

use std::ops::Range;

pub use cells::{
    LARGEST_SIDE, LONGEST_CELL, SMALLEST_AREA, is_region_map, is_small_grid, spell,
    split as split_cells,
};
pub use fpuzzles::read as read_fpuzzles;
pub use keyword::KEYWORDS;
pub use pending::{Closed, Pending};
pub use sections::Sections;

use super::rule_words::unknown_rule;
use crate::rules::{Draft, Flaw, Written};

/// A puzzle that lies whole within one line.
pub struct InLine {
    pub draft: Result<Draft, Flaw>,
    /// In bytes.
    pub place: Range<usize>,
}

/// Reads a line that holds a whole puzzle.
pub fn read_line(text: &str) -> Option<InLine> {
    if is_comment(text) {
        return None;
    }
    let own = without_remarks(text);
    if let Some(draft) = foreign::read(own) {
        return Some(InLine { draft, place: 0..own.len() });
    }
    if let Some(puzzle) = Sections::read_line(own).or_else(|| cells::read_words(text)) {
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

/// Leaves off a comment, and the fields that were kept from a record, which follow a tab.
fn without_remarks(text: &str) -> &str {
    let own = match text.split_once('\t') {
        Some((before, _kept)) if before.contains(':') => before,
        _ => text,
    };
    own.split_once(" #").map_or(own, |(own, _comment)| own)
}
