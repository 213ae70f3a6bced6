//! Reads rows as a grid of a known side, or gives the most telling error.

use std::iter::repeat_n;

use super::columns::Columns;
use super::row::{Break, Row};
use super::side::Run;
use super::symbol::{self, Symbol};
use super::{marks, refused};
use crate::grid::{Grid, Unit};
use crate::rules::{BoxShape, Draft, Flaw, Written, side_of};
use crate::text::cells;
use crate::text::error::{Fault, ReadError, marks_on_variant};
use crate::text::found::Found;

/// Reads a grid or a position, of the side that the rows show.
pub fn read_rows(line: u64, rows: &[Row]) -> Found {
    read_grid(line, rows, Run::of(rows, Break::Final).side)
}

pub fn read_grid(line: u64, rows: &[Row], side: usize) -> Found {
    if refused::is_samurai(rows) {
        return refused::samurai(line);
    }
    if refused::are_small_marks(rows) {
        return Found::flawed(line, rows.len(), marks_on_variant());
    }
    match rows {
        [only] if cells::are_other_size(&only.written()) && is_whole_grid(only) => {
            of_bare_line(line, only.written())
        }
        _ if side == 9 => read_classic(line, rows),
        _ => read_other_size(line, rows, side),
    }
}

/// Whether a line is all of a grid that is not classic. A row of a 16x16 is as long as a 4x4.
pub fn is_whole_grid(row: &Row) -> bool {
    let Some(side) = side_of(row.width()) else { return false };
    side != 9 && !row.is_filler() && cells::fit(&row.written(), side)
}

/// A line of cells and nothing else.
pub fn of_bare_line(line: u64, cells: Vec<Written>) -> Found {
    if cells::is_samurai(&cells) {
        return refused::samurai(line);
    }
    let bare = Draft { is_bare_line: true, ..Draft::default() };
    if cells::is_region_map(&cells) {
        return Found::of_draft(line, Ok(Draft { regions: cells, ..bare }));
    }
    Found::of_draft(line, Ok(Draft { givens: cells, ..bare }))
}

/// The cells of rows that make a square of this side.
pub fn cells_of(rows: &[Row], side: usize) -> Option<Vec<Written>> {
    let kept = kept_symbols(rows, side)?;
    let is_square = kept.len() == side && kept.iter().all(|row| row.len() == side);
    is_square.then(|| kept.iter().flatten().map(|symbol| symbol.written()).collect())
}

/// The cells of each row, without its labels and spare columns. `None` if it is unclear which they are.
fn kept_symbols(rows: &[Row], side: usize) -> Option<Vec<Vec<&Symbol>>> {
    let placed: Option<Vec<_>> = rows.iter().map(|row| row.placed(side)).collect();
    if let Some(placed) = placed {
        return Some(placed.into_iter().map(|row| row.iter().collect()).collect());
    }
    match &choices_of_columns(rows, side)[..] {
        [] => Some(rows.iter().map(|row| row.symbols.iter().collect()).collect()),
        [columns] => {
            let kept = rows.iter().map(|row| columns.iter().filter_map(|&at| row.symbols.get(at)));
            Some(kept.map(Iterator::collect).collect())
        }
        _ => None,
    }
}

/// The ways to drop a surplus that all the rows have.
fn choices_of_columns(rows: &[Row], side: usize) -> Vec<Vec<usize>> {
    let [upper @ .., last] = rows else { return Vec::new() };
    let width = rows[0].width();
    // In program code, only the last row has no comma after it.
    let is_last_in_list = last.width() + 1 == width
        && !last.symbols.iter().any(|symbol| symbol.glyph.is_empty_field());
    let are_alike =
        upper.iter().all(|row| row.width() == width) && (last.width() == width || is_last_in_list);
    if rows.len() != side || width <= side || !are_alike {
        return Vec::new();
    }
    Columns::of(&rows.iter().collect::<Vec<_>>(), width).choices(side)
}

fn read_other_size(line: u64, rows: &[Row], side: usize) -> Found {
    let Some(kept) = kept_symbols(rows, side) else {
        return Found::damaged(line, ReadError::at(line, Fault::UnclearEdge));
    };
    // A surplus that all the rows have is not the fault.
    let has_one_width = rows.iter().all(|row| row.width() == rows[0].width());
    if (rows.len() == side || !has_one_width)
        && let Some(index) = kept.iter().position(|row| row.len() != side)
    {
        let flaw = Flaw(format!(
            "row {} of this {side}x{side} has {} cells; look for one missed or typed twice",
            index + 1,
            kept[index].len()
        ));
        return Found::flawed(rows[index].source.number, side, flaw);
    }
    let count = rows.len();
    if count != side {
        let slip = if count < side { "only " } else { "" };
        let flaw =
            format!("this {side}x{side} has {slip}{count} rows; look for one missed or repeated");
        return Found::flawed(line, side, Flaw(flaw));
    }
    let givens = kept.iter().flatten().map(|symbol| symbol.written()).collect();
    let shape = shape_between_bars(&rows[0].source.text, &kept[0]);
    Found::of_draft(line, Ok(Draft { givens, shape, ..Draft::default() }))
}

/// A box has as many rows as there are boxes across the grid.
fn shape_between_bars(text: &str, cells: &[&Symbol]) -> Option<BoxShape> {
    let are_in_one_box = |left: &&Symbol, right: &&Symbol| {
        text.get(left.offset..right.offset).is_some_and(|between| !between.contains('|'))
    };
    let widths: Vec<_> = cells.chunk_by(are_in_one_box).map(<[_]>::len).collect();
    let are_even = widths.iter().all(|&width| width == widths[0]);
    if are_even { BoxShape::new(widths.len(), widths[0]) } else { None }
}

fn read_classic(line: u64, rows: &[Row]) -> Found {
    let cells: Vec<_> = rows.iter().flat_map(|row| &row.symbols).map(Symbol::as_marks).collect();
    if !marks::is_marked(&cells) {
        return Found::of_grid(line, read_digits(rows));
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

fn read_digits(rows: &[Row]) -> Result<Grid, ReadError> {
    let first = &rows[0];
    if rows.len() == 1 && first.width() != 9 {
        return symbol::read_whole(first.symbols.clone(), &first.source);
    }
    if refused::is_clue_list(rows) {
        return Err(first.source.error(Fault::ClueList, None));
    }
    let Some(kept) = kept_symbols(rows, 9) else {
        return Err(ReadError::at(first.source.number, Fault::UnclearEdge));
    };
    let is_placed = rows.iter().all(|row| row.placed(9).is_some());
    let has_surplus = first.width() > 9;
    let mut grid = Grid::EMPTY;
    for (index, unit) in Unit::ROWS.into_iter().enumerate().take(rows.len()) {
        let Row { source, is_uneven, .. } = &rows[index];
        let symbols = &kept[index];
        if symbols.len() != 9 {
            let fault = Fault::RowLength { row: index + 1, found: symbols.len() };
            return Err(source.error(fault, symbols.get(9).map(|symbol| symbol.offset)));
        }
        if *is_uneven && !is_placed && !has_surplus {
            return Err(source.error(Fault::UnevenGroups, None));
        }
        symbol::write(&mut grid, unit.cells().iter(), symbols.iter().copied().cloned(), source)?;
    }
    if rows.len() != 9 {
        return Err(ReadError::at(first.source.number, Fault::RowCount(rows.len())));
    }
    Ok(grid)
}
