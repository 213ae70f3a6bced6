//! Answers that are spread over several fields, such as one for each row.

use super::numbers::keeps_most_givens;
use super::{CELLS, SHORTEST_GRID, rewrite, symbol_at};
use crate::grid::{Cell, Disguise, Grid};
use crate::text::field::Field;
use crate::text::record::embedded::{Symbol, bare_cells};

/// A field that holds some of a grid's cells, and no words.
struct Part {
    /// Its place in the record.
    place: usize,
    cells: Vec<Symbol>,
}

/// Rewrites the fields that make up an answer between them.
pub fn disguise_answers(fields: &mut [Field], puzzle: &Grid, disguise: &Disguise) {
    let parts = parts(fields);
    let mut rest = &parts[..];
    while !rest.is_empty() {
        if let Some(answer) = leading_answer(rest, puzzle) {
            disguise_answer(fields, answer, disguise);
            rest = &rest[answer.len()..];
        } else {
            rest = &rest[1..];
        }
    }
}

fn disguise_answer(fields: &mut [Field], answer: &[Part], disguise: &Disguise) {
    let grid: Vec<_> = answer.iter().flat_map(|part| part.cells.clone()).collect();
    let mut cells = Cell::all();
    for part in answer {
        let field = &mut fields[part.place];
        let changes = part.cells.iter().zip(cells.by_ref());
        let changes = changes.map(|(&old, cell)| (old, symbol_at(&grid, cell, disguise)));
        *field = field.holding(rewrite(&field.text(), changes));
    }
}

fn parts(fields: &[Field]) -> Vec<Part> {
    let mut parts = Vec::new();
    for (place, field) in fields.iter().enumerate() {
        if let Some(cells) = bare_cells(&field.text())
            && (1..SHORTEST_GRID).contains(&cells.len())
        {
            parts.push(Part { place, cells });
        }
    }
    parts
}

/// The first parts, if they make up a grid that has most of the puzzle's givens in their places.
/// Other numbers may add up to 81 digits by chance.
fn leading_answer<'a>(parts: &'a [Part], puzzle: &Grid) -> Option<&'a [Part]> {
    let mut values = Vec::new();
    let mut count = 0;
    while values.len() < CELLS {
        values.extend(parts.get(count)?.cells.iter().map(|cell| cell.value()));
        count += 1;
    }
    (values.len() == CELLS && keeps_most_givens(&values, puzzle)).then_some(&parts[..count])
}
