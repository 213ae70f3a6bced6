//! Lines with no words. One is a row, a whole grid, a border or an empty line.

use super::line::{Line, LineKind};
use super::row::Row;
use super::symbol::Glyph;
use crate::rules::{COMMON_SIDES, SIDES, Written};
use crate::text::cells::LONGEST_ID;
use crate::text::inert::Leftover;
use crate::text::split::{is_border, is_number};

/// The cells in a row and in all of a 9x9, and of a 16x16.
const TELLING_WIDTHS: [usize; 4] = [9, 81, 16, 256];

/// A line of marks with fewer blanks than this among them is a border.
const FEWEST_BLANKS: usize = 4;

pub fn classify(row: Row, text: &str) -> Line {
    let width = row.width();
    let is_cell =
        |glyph: &Glyph| glyph.is_cell() || matches!(glyph, Glyph::Other(Written::Number(_)));
    let cells = row.symbols.iter().filter(|symbol| is_cell(&symbol.glyph)).count();
    if let Some(line) = without_digits(&row, text, cells) {
        return line;
    }
    // At the width of a row or a puzzle, even a few cells make the rest a slip and not a title.
    let is_three_quarters_cells = 4 * cells >= 3 * width;
    let has_slips = TELLING_WIDTHS.contains(&width) && has_cells(&row);
    if !is_three_quarters_cells && !has_slips {
        return Line::title(&row.source, Leftover::Words);
    }
    if width <= LONGEST_ID || row.is_filler() {
        return LineKind::Row(row).into();
    }
    Line::of_whole_grid(row)
}

fn has_cells(row: &Row) -> bool {
    row.symbols.iter().any(|symbol| match &symbol.glyph {
        Glyph::Other(group) => is_number(&group.to_string()),
        _ => true,
    })
}

/// A line with no digit is an empty line or a border, unless it could be blank cells.
fn without_digits(row: &Row, text: &str, cells: usize) -> Option<Line> {
    if text.contains(|char: char| char.is_ascii_digit()) {
        return None;
    }
    let source = &row.source;
    if let Some(columns) = columns_underlined(text) {
        return Some(Line::layout(source, |inert| LineKind::Underline { columns, inert }));
    }
    let may_be_row = row.is_filler() && COMMON_SIDES.contains(&row.width());
    let is_long = text.matches('-').count() > 9 && !may_be_row;
    let has_corners = text.contains("--") && text.contains(['.', '*', '\'']) && is_border(text);
    if text.contains('+') || is_long || has_corners {
        return Some(Line::layout(source, LineKind::Border));
    }
    if row.is_filler() || matches!(cells, 9 | 81) {
        return None;
    }
    if text.chars().all(|char| " \t,;\"".contains(char)) {
        return Some(Line::layout(source, LineKind::Empty));
    }
    let is_damaged_row = cells >= FEWEST_BLANKS && text.contains(['.', 'x', 'X', '?']);
    if is_damaged_row || text.contains(char::is_alphabetic) {
        return None;
    }
    Some(Line::layout(source, LineKind::Border))
}

/// The columns of a line such as `|---|:-:|`.
fn columns_underlined(text: &str) -> Option<usize> {
    if !text.contains('-') || !text.chars().all(|char| "|-: ".contains(char)) {
        return None;
    }
    let columns = text.split('|').filter(|part| part.contains('-')).count();
    (columns >= *SIDES.start() && !text.contains("- -")).then_some(columns)
}
