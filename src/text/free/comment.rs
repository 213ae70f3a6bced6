//! Where the comment of a line starts.

use super::{sized, symbol, words};
use crate::text::cells::LONGEST_ID;
use crate::text::split::is_cell;

/// No error value of a spreadsheet is longer.
const LONGEST_SHEET_ERROR: usize = 24;

/// `#` starts a comment, unless it starts a spreadsheet's error in a row, or is part of a label
/// before a puzzle, as in `Daily #1` or a link.
pub fn comment_start(text: &str) -> Option<usize> {
    if !text.contains('#') {
        return None;
    }
    let is_in_sheet = text.contains([',', ';', '\t']);
    let last_other = sized::read(0, text).pop().map(|puzzle| puzzle.place.start);
    let last_puzzle = words::start_of_last_puzzle(text).max(last_other);
    let mut has_letter = false;
    let mut cells = 0;
    for (at, char) in text.char_indices() {
        if char == '#' {
            let rest = &text[at..];
            let start: String = rest.chars().take(LONGEST_SHEET_ERROR).collect();
            let field = start.split([',', ';', '\t', '"']).next().unwrap_or_default();
            let is_error = is_in_sheet && symbol::is_sheet_error(field.trim());
            let is_in_label = has_letter
                && !rest.starts_with("# ")
                && cells <= LONGEST_ID
                && last_puzzle > Some(at);
            if !is_error && !is_in_label {
                return Some(at);
            }
        }
        has_letter |= char.is_alphabetic();
        cells += usize::from(is_cell(char));
    }
    None
}
