//! Reads nine rows as a grid: settles which of their fields are its columns, and what they hold.

use std::iter::repeat_n;

use super::marks;
use super::row::{Row, SPACERS, are_labels};
use super::symbol::{self, Symbol};
use crate::grid::{Grid, Unit};
use crate::text::error::{Fault, ReadError};
use crate::text::found::Found;

/// A row, a column and a digit.
pub const CLUE_WIDTH: usize = 3;

/// The shortest line of a list of clues.
const CLUE: &str = "1 2 3";

/// So many rows of one length show the size of their grid.
const ROWS_TO_AGREE: usize = 4;

/// A row with a label before it, and one with an empty column after each of its first two boxes.
const LABELLED_WIDTH: usize = 10;
const SPACED_WIDTH: usize = 11;

/// Reads a grid or a position. Given any other number of rows, returns the most telling error.
pub fn read_rows(line: u64, rows: &[Row]) -> Found {
    let cells: Vec<_> = rows.iter().flat_map(|row| &row.symbols).map(Symbol::as_marks).collect();
    if !marks::is_marked(&cells) || other_size(rows).is_some() {
        return Found::of_grid(line, read_grid(rows));
    }
    let is_on_one_line = rows.len() == 1 && cells.len() == 81;
    if !is_on_one_line && let Err(error) = check_nine_by_nine(line, rows) {
        return Found::damaged(line, error);
    }
    let sources = rows.iter().flat_map(|row| repeat_n(&row.source, row.width()));
    Found::new(line, marks::read_drawing(cells.iter().zip(sources)))
}

fn check_nine_by_nine(line: u64, rows: &[Row]) -> Result<(), ReadError> {
    for (index, row) in rows.iter().enumerate() {
        if row.width() != 9 {
            let fault = Fault::RowLength { row: index + 1, found: row.width() };
            return Err(row.source.error(fault, None));
        }
    }
    if rows.len() != 9 {
        return Err(ReadError::at(line, Fault::RowCount(rows.len())));
    }
    Ok(())
}

fn read_grid(rows: &[Row]) -> Result<Grid, ReadError> {
    let first = &rows[0];
    if let Some(side) = other_size(rows) {
        return Err(first.source.error(Fault::OtherSize { side, cells: side * side }, None));
    }
    if rows.len() == 1 && first.symbols.len() != 9 {
        return symbol::read_whole(first.symbols.clone(), &first.source);
    }
    if is_clue_list(rows) {
        return Err(first.source.error(Fault::ClueList, None));
    }
    let by_position = rows.iter().all(|row| row.by_position.is_some());
    let columns = spare_columns_dropped(rows)?;
    let mut grid = Grid::EMPTY;
    for ((index, row), unit) in rows.iter().enumerate().zip(Unit::ROWS) {
        let symbols = match (&row.by_position, &columns) {
            (Some(symbols), _) if by_position => symbols.clone(),
            (_, Some(columns)) => {
                columns.iter().filter_map(|&at| row.symbols.get(at)).cloned().collect()
            }
            _ => row.symbols.clone(),
        };
        if symbols.len() != 9 {
            let fault = Fault::RowLength { row: index + 1, found: symbols.len() };
            return Err(row.source.error(fault, symbols.get(9).map(|symbol| symbol.offset)));
        }
        if row.is_uneven && !by_position && columns.is_none() {
            return Err(row.source.error(Fault::UnevenGroups, None));
        }
        symbol::write(&mut grid, unit.cells().iter(), symbols, &row.source)?;
    }
    if rows.len() != 9 {
        return Err(ReadError::at(first.source.number, Fault::RowCount(rows.len())));
    }
    Ok(grid)
}

/// Row, column and digit on each line.
pub fn is_clue_list(rows: &[Row]) -> bool {
    let is_clue = |row: &Row| {
        row.width() == CLUE_WIDTH
            && row.source.text.trim().len() >= CLUE.len()
            && row.symbols.iter().all(|symbol| symbol.glyph.is_cell())
    };
    rows.len() > 3 && rows.iter().all(is_clue)
}

/// The side of a variant, if the first rows agree on one.
pub fn other_size(rows: &[Row]) -> Option<usize> {
    let side = rows.get(1)?.symbols.len();
    let agree = rows
        .iter()
        .take(ROWS_TO_AGREE)
        .all(|row| row.symbols.len() == side && row.by_position.is_none());
    // Twelve fields are as often a grid in a wider sheet.
    let is_padded =
        rows.iter().all(|row| row.symbols.last().is_some_and(|last| last.glyph.is_empty_field()));
    (agree && (matches!(side, 4 | 6) || (matches!(side, 12 | 16 | 25) && !is_padded)))
        .then_some(side)
}

/// For a grid whose rows all have the same surplus, the nine fields to keep. The surplus must be
/// labels or empty columns, and there must be no doubt which.
fn spare_columns_dropped(rows: &[Row]) -> Result<Option<Vec<usize>>, ReadError> {
    let width = rows[0].symbols.len();
    // In program code, only the last row has no comma after it.
    let is_last_in_list = |row: &Row| {
        row.symbols.len() + 1 == width
            && !row.symbols.iter().any(|symbol| symbol.glyph.is_empty_field())
    };
    let [upper @ .., last] = rows else { return Ok(None) };
    if rows.len() != 9
        || width <= 9
        || upper.iter().any(|row| row.symbols.len() != width)
        || (last.symbols.len() != width && !is_last_in_list(last))
    {
        return Ok(None);
    }
    let column = |at: usize| rows.iter().filter_map(move |row| row.symbols.get(at));
    let is_used = |&at: &usize| column(at).any(|symbol: &Symbol| !symbol.glyph.is_empty_field());
    let used: Vec<_> = (0..width).filter(is_used).collect();
    let mut choices: Vec<Vec<_>> = (0..=width - 9)
        .map(|start| (start..start + 9).collect::<Vec<_>>())
        .filter(|choice| used.iter().all(|at| choice.contains(at)))
        .collect();
    if width == LABELLED_WIDTH && are_labels(column(0)) {
        choices.push((1..width).collect());
    }
    if width == SPACED_WIDTH && !SPACERS.iter().any(|at| used.contains(at)) {
        choices.push((0..width).filter(|at| !SPACERS.contains(at)).collect());
    }
    match choices.len() {
        0 | 1 => Ok(choices.pop()),
        _ => Err(ReadError::at(rows[0].source.number, Fault::UnclearEdge)),
    }
}
