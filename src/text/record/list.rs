//! A JSON list that is one grid: a list of cells, or of rows. A list that nothing names must hold
//! more than half a classic grid of cells, or else be a square of single symbols.

use super::value::{Inside, Value};
use crate::rules::{Draft, LARGEST_SIDE, Written, side_of};
use crate::text::cells::LONGEST_ID;
use crate::text::found::Found;
use crate::text::free::{self, Row};
use crate::text::split::split_known;

/// Two characters for each cell of the largest grid.
const LONGEST_ROW: usize = 2 * LARGEST_SIDE;

/// Reads the items as one grid, unless they are something else, such as puzzles or records.
pub fn read_as_grid(items: &[Value], line: u64, is_named: bool) -> Option<Found> {
    let insides: Vec<_> = items.iter().map(Value::inside).collect();
    match read_other_size(items, &insides, is_named) {
        Some(draft) => Some(Found::of_draft(line, Ok(draft))),
        None => read_classic(items, &insides, line, is_named),
    }
}

fn read_other_size(items: &[Value], insides: &[Inside], is_named: bool) -> Option<Draft> {
    let draft = match read_square_of_rows(insides) {
        Some(draft) => draft,
        None if is_named || items.len() > 81 => read_lists(&[texts_of(items)])?,
        None => return None,
    };
    let is_of_symbols =
        items[0].is_nested() && draft.givens.iter().all(|cell| cell.as_char().is_some());
    (is_named || draft.givens.len() > LONGEST_ID || is_of_symbols).then_some(draft)
}

fn read_square_of_rows(insides: &[Inside]) -> Option<Draft> {
    let side = insides.len();
    if side > LARGEST_SIDE {
        return None;
    }
    let mut rows = Vec::new();
    for inside in insides {
        match inside {
            Inside::List(cells) => rows.push(texts_of(cells)),
            Inside::Text(row) if row.len() <= LONGEST_ROW => rows.push(split_known(row)),
            Inside::Text(_) | Inside::Object(_) => return None,
        }
    }
    read_lists(&rows).filter(|draft| draft.givens.len() == side * side)
}

/// Reads a list of cells, or of rows, that is square and not classic.
fn read_lists(rows: &[Vec<String>]) -> Option<Draft> {
    let givens = Written::all(rows.iter().flatten());
    let side = side_of(givens.len())?;
    let is_square = rows.len() == 1 || rows.iter().all(|row| row.len() == side);
    let is_cell = |cell: &Written| !matches!(cell, Written::Word(word) if word.as_str().len() > 2);
    if side == 9 || !is_square || !givens.iter().all(is_cell) {
        return None;
    }
    Some(Draft { givens, ..Draft::default() })
}

fn texts_of(items: &[Value]) -> Vec<String> {
    items.iter().map(|item| item.as_text().into_owned()).collect()
}

fn read_classic(items: &[Value], insides: &[Inside], line: u64, is_named: bool) -> Option<Found> {
    let rows: Vec<Row> = match row_of_cells(items, line).filter(Row::is_mostly_cells) {
        Some(all) => vec![all],
        None => {
            let rows = items.iter().zip(insides).map(|(item, inside)| row_of(inside, item.line));
            rows.collect::<Option<_>>()?
        }
    };
    let is_flat = rows.len() == 1 && items.len() > 1;
    let are_rows = is_flat || rows.iter().all(|row| row.width() <= LONGEST_ID);
    let symbols: usize = rows.iter().map(Row::width).sum();
    let cells: usize = rows.iter().filter(|row| row.is_mostly_cells()).map(Row::width).sum();
    let is_grid = 2 * cells > symbols && (is_named || cells > LONGEST_ID);
    (are_rows && is_grid).then(|| free::read_rows(line, &rows))
}

fn row_of(inside: &Inside, line: u64) -> Option<Row> {
    match inside {
        Inside::Text(text) if free::is_small_grid(text) => None,
        Inside::Text(text) => Some(free::row_of_text(line, text)),
        Inside::List(cells) => row_of_cells(cells, line),
        Inside::Object(_) => None,
    }
}

fn row_of_cells(items: &[Value], line: u64) -> Option<Row> {
    if items.iter().any(Value::is_nested) {
        return None;
    }
    let cells: Vec<_> = items.iter().map(Value::as_text).collect();
    Some(Row::of_cells(line, &cells))
}
