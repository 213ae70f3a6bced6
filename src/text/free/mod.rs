//! Free text: whatever is not JSON, a table or XML, and the text inside their fields. It has the one
//! reader of grids, for every size.
//!
//! ```text
//! lines -+-> a notation that announces itself --------------------------+-> sequel -> results
//!        +-> classify -> assemble: the side, cut and grid of the rows --+
//! ```
//!
//! 1. Rows that can be a 9x9 are one.
//! 2. Otherwise N rows of N cells, once labels, borders and padding are dropped, are a grid of side N.
//! 3. Whatever is no part of a puzzle is judged. A rule that cannot be read makes its puzzle invalid.

mod ahead;
mod assemble;
mod beside;
mod classify;
mod code;
mod columns;
mod comment;
mod cut;
mod date;
mod grid;
mod line;
mod lines;
mod marks;
mod placed;
mod position;
mod probe;
mod refused;
mod row;
mod sequel;
mod side;
mod sized;
mod stack;
mod symbol;
mod value;
mod whole;
mod worded;
mod wordless;
mod words;

pub use super::split::{count_cells, is_cell};
pub use ahead::{may_be_map, may_go_on};
pub use grid::read_rows;
pub use lines::FreeText;
pub use probe::{is_label, is_row, is_row_or_puzzle, looks_like_cells, row_of_text};
pub use row::Row;
pub use sized::is_small_grid;
pub use symbol::is_missing;
pub use value::read_value;
pub use words::{ends_in_puzzle, holds_record, lost_zeros};

use super::error::Fault;
use super::intake::Holder;
use super::window::Unread;
use crate::grid::Marks;

impl Holder for FreeText {}

/// A PDF can run for pages before its first zero byte.
pub fn is_text(line: &[u8]) -> bool {
    memchr::memchr(0, line).is_none() && !line.starts_with(b"%PDF-")
}

/// Where the first line ends, if that is known yet. Code formatters put one cell on each line, so
/// such lines count as one up to the bracket that closes them.
pub fn line_end(unread: Unread) -> Option<usize> {
    let first = unread.line_end(0)?;
    if !unread.bytes[..first].trim_ascii_end().ends_with(b"[") {
        return Some(first);
    }
    let mut end = first;
    while end < unread.bytes.len() {
        let start = end + 1;
        end = unread.line_end(start)?;
        match unread.bytes[start..end].trim_ascii() {
            [b']', ..] => return Some(end),
            item if item.len() <= "null,".len() && !item.contains(&b'[') => {}
            _ => break,
        }
    }
    Some(first)
}

/// Reads a field of exactly 729 characters of marks.
pub fn read_marks(text: &str) -> Option<Result<Marks, Fault>> {
    let read = position::by_place(0, text)?;
    Some(read.map_err(|slip| slip.fault))
}
