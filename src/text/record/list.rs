//! A JSON list that is one grid: a list of cells, or of rows.

use super::value::{Shape, Value};
use crate::rules::Draft;
use crate::text::found::Found;
use crate::text::free::{self, Row};
use crate::text::quick::LONGEST_ID;
use crate::text::variant;

/// Reads the items as one grid, unless they are something else, such as puzzles or records. A list
/// that nothing names must hold more than half a grid of cells.
pub fn read_as_grid(items: &[Value], line: u64, is_named: bool) -> Option<Found> {
    let shapes: Vec<_> = items.iter().map(Value::shape).collect();
    let texts =
        |items: &[Value]| items.iter().map(|item| item.as_text().into_owned()).collect::<Vec<_>>();
    let lists = shapes.iter().map(|shape| match shape {
        Shape::List(cells) => texts(cells),
        Shape::Text(row) if row.len() <= 2 * 25 => variant::split_cells(row),
        _ => vec![String::new(); 1000],
    });
    let is_long = |draft: &Draft| {
        is_named
            || draft.givens.len() > LONGEST_ID
            || (items[0].is_nested() && draft.givens.iter().all(|cell| cell.len() == 1))
    };
    let draft = (items.len() <= 25)
        .then(|| {
            variant::read_lists(lists.collect()).filter(|it| it.givens.len() == items.len().pow(2))
        })
        .flatten();
    if let Some(draft) = draft
        .or_else(|| {
            variant::read_lists(vec![texts(items)]).filter(|_| is_named || items.len() > 81)
        })
        .filter(is_long)
    {
        return Some(Found::of_draft(line, Ok(draft)));
    }
    let as_cells = |items: &[Value], line| {
        let cells = items.iter().map(|item| (!item.is_nested()).then(|| item.as_text()));
        Some(Row::of_cells(line, &cells.collect::<Option<Vec<_>>>()?))
    };
    let as_row = |(shape, item): (&Shape, &Value)| match shape {
        Shape::Text(text) if variant::is_small_grid(text) => None,
        Shape::Text(text) => Some(free::row_of_text(item.line, text)),
        Shape::List(cells) => as_cells(cells, item.line),
        Shape::Object(_) => None,
    };
    let rows = match as_cells(items, line).filter(Row::is_mostly_cells) {
        Some(all) => vec![all],
        None => shapes.iter().zip(items).map(as_row).collect::<Option<Vec<_>>>()?,
    };
    let are_rows = rows.len() == 1 && !items[0].is_nested() && items.len() > 1
        || rows.iter().all(|row| row.width() <= LONGEST_ID);
    let cells: usize = rows.iter().filter(|row| row.is_mostly_cells()).map(Row::width).sum();
    let is_grid = 2 * cells > rows.iter().map(Row::width).sum() && (is_named || cells > LONGEST_ID);
    (are_rows && is_grid).then(|| free::read_rows(line, &rows))
}
