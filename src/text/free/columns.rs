//! Reads nine rows as a grid: settles which of their fields are its columns, and what they hold.

use super::marks;
use super::row::{Row, are_labels};
use super::symbol::{self, Symbol};
use crate::grid::{Grid, Unit};
use crate::text::error::{Fault, ReadError};
use crate::text::found::Found;

/// Reads a grid or a position. Given any other number of rows, returns the most telling error.
pub fn read_rows(line: u64, rows: &[Row]) -> Found {
    let cells: Vec<_> = rows
        .iter()
        .flat_map(|row| row.symbols.iter().map(|cell| (cell.as_marks(), &row.source)))
        .collect();
    if !marks::is_marked(cells.iter().map(|(cell, _)| cell)) || other_size(rows).is_some() {
        return Found::new(line, read_grid(rows));
    }
    let read = match rows.iter().enumerate().find(|(_, row)| row.width() != 9) {
        _ if rows.len() == 1 && cells.len() == 81 => {
            marks::read_drawing(cells.iter().map(|(cell, source)| (cell, *source)))
        }
        Some((index, row)) => {
            Err(row.source.error(Fault::RowLength { row: index + 1, found: row.width() }, None))
        }
        None if rows.len() != 9 => Err(ReadError::at(line, Fault::RowCount(rows.len()))),
        None => marks::read_drawing(cells.iter().map(|(cell, source)| (cell, *source))),
    };
    Found::of_drawing(line, read)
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
        if row.uneven && !by_position && columns.is_none() {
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
        row.width() == 3
            && row.source.text.trim().len() >= 5
            && row.symbols.iter().all(|it| it.glyph.is_cell())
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
