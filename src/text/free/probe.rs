//! What the syntaxes of records ask about a line or a field, before they take it.

use super::classify::classify;
use super::date::is_date;
use super::line::LineKind;
use super::row::Row;
use super::{symbol, words};
use crate::text::cells::LONGEST_ID;
use crate::text::error::Source;
use crate::text::split::{count_cells, is_separator};
use crate::text::tidy::tidy;

/// Whether a field holds a title or a short number, and so is not what is left of a puzzle.
pub fn is_label(field: &str) -> bool {
    let is_run = |word: &str| {
        word.len() >= 9
            && 2 * count_cells(word) > word.len()
            && !is_date(word)
            && !word.contains(char::is_alphabetic)
    };
    !symbol::is_missing(field)
        && count_cells(field) <= LONGEST_ID
        && !field.split(is_separator).any(is_run)
        && words::scientific(0, field.trim()).is_none()
}

/// Whether a line is a row of a grid.
pub fn is_row(line: &[u8]) -> bool {
    matches!(classify(0, tidy(line), false).kind, LineKind::Row(row) if is_whole_row(&row))
}

/// Whether a line is a row of a grid, or a whole puzzle with no other field.
pub fn is_row_or_puzzle(line: &[u8]) -> bool {
    match classify(0, tidy(line), false).kind {
        LineKind::Row(row) => is_whole_row(&row),
        LineKind::Puzzles(found) => found[0].is_classic() && !words::holds_puzzle(&tidy(line)),
        _ => false,
    }
}

fn is_whole_row(row: &Row) -> bool {
    row.width() >= 9 && row.is_mostly_cells() && !row.is_uneven
}

pub fn row_of_text(number: u64, text: &str) -> Row {
    let text = tidy(text.as_bytes());
    Row::new(Source { number, text: text.clone() }, &text)
}

/// Whether text is made of cells more than of anything else, and so was meant as a puzzle even if
/// it cannot be read as one.
pub fn looks_like_cells(text: &str) -> bool {
    let text = tidy(text.as_bytes());
    let is_of_name = |char: char| char == '/' || (char.is_alphabetic() && !"xXO".contains(char));
    words::holds_puzzle(&text) || count_cells(&text) > LONGEST_ID || !text.contains(is_of_name)
}
