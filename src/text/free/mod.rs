//! Free text: whatever is not JSON, a table or XML, and the text inside their fields. A line is first
//! offered to `variant`. If it is not taken there it is classified on its own, and then rows are
//! assembled into classic grids.

mod assemble;
mod columns;
mod cut;
mod line;
mod marks;
mod position;
mod row;
mod stack;
mod symbol;
mod value;
mod words;

pub use assemble::FreeText;
pub use columns::read_rows;
pub use line::{is_label, is_row, is_row_or_puzzle, looks_like_cells, row_of_text};
pub use row::Row;
pub use symbol::{count_cells, is_cell, is_missing};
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
