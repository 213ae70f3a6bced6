//! Free text: whatever is not JSON, a table or XML. This is the only part of the reader that
//! guesses. Each line is classified on its own, and then rows are assembled into grids.

mod assemble;
mod columns;
mod cut;
mod line;
mod marks;
mod row;
mod stack;
mod symbol;
mod tidy;
mod words;

use std::collections::VecDeque;

pub use assemble::FreeText;
pub use columns::read_rows;
pub use line::{is_label, is_row_or_puzzle, looks_like_cells, row_of_text};
pub use row::Row;
pub use symbol::{count_cells, is_cell, is_missing};
pub use tidy::quoted;
pub use words::{ends_in_puzzle, holds_record, lost_zeros};

use super::error::Fault;
use super::found::{Claim, Found};
use super::quick::{self, LONGEST_ID};
use super::window::Unread;
use crate::grid::Marks;

/// A PDF can run for pages before its first zero byte.
pub fn is_text(line: &[u8]) -> bool {
    memchr::memchr(0, line).is_none() && !line.starts_with(b"%PDF-")
}

/// Where the first line ends, if that is known yet. Code formatters put one cell on each line, so
/// such lines count as one up to the bracket that closes them.
pub fn line_end(unread: Unread) -> Option<usize> {
    let first = unread.line_end(0)?;
    let mut end = first;
    while unread.bytes[..first].trim_ascii_end().ends_with(b"[") && end < unread.bytes.len() {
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
    Some(marks::by_place(0, text)?.map_err(|(fault, _)| fault))
}

/// Reads the text of a field. Unless a name says that it holds a puzzle, it is taken for a damaged
/// one only if it has more than half a grid of cells.
pub fn read_value(line: u64, text: &str, is_named: bool) -> Vec<Found> {
    if let Some(puzzle) = quick::read_field(text.as_bytes()) {
        return vec![Found::new(line, Ok(puzzle))];
    }
    if !is_named
        && text.is_ascii()
        && count_cells(text) + text.matches(',').count() <= LONGEST_ID
        && text.len() != 81
        && !text.contains("cages:")
        && !text.contains("givens:")
        && !crate::text::variant::is_small_grid(text)
    {
        return words::scientific(line, text.trim()).into_iter().collect();
    }
    let (mut lines, mut found) = (FreeText::default(), VecDeque::new());
    let mut unread = Unread::whole(text.as_bytes(), line);
    while let Some(end) = line_end(unread).filter(|_| !unread.bytes.is_empty()) {
        lines.read_line(unread.line, &unread.bytes[..end], &mut found);
        let line_end = if unread.bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
        unread = unread.after(unread.bytes.len().min(end + line_end));
    }
    lines.finish(&mut found);
    for draft in found.iter_mut().filter_map(|found| found.draft.as_deref_mut()?.as_mut().ok()) {
        // With zeros for blanks, it may be what a spreadsheet left of a classic puzzle.
        draft.is_named = is_named && !text.contains('0');
    }
    let is_long = count_cells(text) > LONGEST_ID
        || found.iter().any(|found| found.draft.is_some())
        || text.chars().count() == 81;
    if found.iter().all(|found| found.read.is_err() && (found.draft.is_none() || !is_named)) {
        found.truncate(usize::from(is_named || is_long));
    }
    let has_blank =
        text.contains(|char| is_cell(char) && !matches!(char, '1'..='9')) || text.contains(",,");
    for damaged in found.iter_mut().filter(|found| {
        found.read.is_err()
            && found.draft.is_none()
            && !has_blank
            && is_long
            && count_cells(text) > LONGEST_ID
    }) {
        damaged.claim = Claim::NoBlank;
    }
    found.into()
}
