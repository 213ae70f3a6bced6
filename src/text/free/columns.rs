//! Reads nine rows as a grid: settles which of their fields are its columns, and what they hold.

use super::row::{Row, are_labels, is_ascending};
use super::symbol::{self, Mark, Symbol};
use crate::grid::{Grid, Unit};
use crate::text::error::{Fault, ReadError};

/// Given any other number of rows, returns the most telling error.
pub fn read_grid(rows: &[Row]) -> Result<Grid, ReadError> {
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
    let has_candidates = is_candidate_grid(rows);
    let mut grid = Grid::EMPTY;
    for ((index, row), unit) in rows.iter().enumerate().zip(Unit::ROWS) {
        let mut symbols = match (&row.by_position, &columns) {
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
        if row.uneven && !by_position && columns.is_none() {
            return Err(row.source.error(Fault::UnevenGroups, None));
        }
        for symbol in symbols.iter_mut().filter(|symbol| has_candidates && !symbol.mark.is_cell()) {
            symbol.mark = Mark::Blank('.');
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
        row.width() == 3
            && row.source.text.trim().len() >= 5
            && row.symbols.iter().all(|it| it.mark.is_cell())
    };
    rows.len() > 3 && rows.iter().all(is_clue)
}

/// The side of a variant, if the first rows agree on one.
pub fn other_size(rows: &[Row]) -> Option<usize> {
    let side = rows.get(1)?.symbols.len();
    let agree =
        rows.iter().take(4).all(|row| row.symbols.len() == side && row.by_position.is_none());
    // Twelve fields are as often a grid in a wider sheet.
    let is_padded =
        rows.iter().all(|row| row.symbols.last().is_some_and(|last| last.mark.is_empty_field()));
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
            && !row.symbols.iter().any(|symbol| symbol.mark.is_empty_field())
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
    let is_used = |&at: &usize| column(at).any(|symbol: &Symbol| !symbol.mark.is_empty_field());
    let used: Vec<_> = (0..width).filter(is_used).collect();
    let mut choices: Vec<Vec<_>> = (0..=width - 9)
        .map(|start| (start..start + 9).collect::<Vec<_>>())
        .filter(|choice| used.iter().all(|at| choice.contains(at)))
        .collect();
    if width == 10 && are_labels(column(0)) {
        choices.push((1..10).collect());
    }
    if width == 11 && !used.contains(&3) && !used.contains(&7) {
        choices.push(vec![0, 1, 2, 4, 5, 6, 8, 9, 10]);
    }
    match choices.len() {
        0 | 1 => Ok(choices.pop()),
        _ => Err(ReadError::at(rows[0].source.number, Fault::UnclearEdge)),
    }
}

/// A grid that has no blanks, but several lists of candidates. One list alone is a slip.
fn is_candidate_grid(rows: &[Row]) -> bool {
    let mut lists = 0;
    rows.iter().flat_map(|row| &row.symbols).all(|symbol| match &symbol.mark {
        Mark::Digit(_) => true,
        Mark::Blank(_) => false,
        Mark::Other(group) => {
            lists += 1;
            is_ascending(group)
        }
    }) && lists >= 4
}
