//! Keeps a whole record in step with its disguised puzzle.
//!
//! Invariant: a field that answers the puzzle gives the same answer in disguise, or it is refused.

use super::disguised::{SHORTEST_GRID, UNREACHABLE, rewrite, symbol_at, without_grids};
use super::embedded::{Embedded, Symbol, bare_cells, has_each_digit};
use crate::grid::{Cell, Disguise, Grid};
use crate::text::error::ReadError;
use crate::text::field::Field;

/// A field that holds some of a grid's cells, and no words.
struct Piece {
    /// Its place in the record.
    place: usize,
    cells: Vec<Symbol>,
}

impl Field {
    /// The fields that were kept beside a puzzle, each [disguised](Field::disguised). So is an
    /// answer that is spread over several of them, such as one for each row.
    ///
    /// # Errors
    /// If a field holds a grid, or an answer to the puzzle, that cannot be disguised.
    pub fn all_disguised(
        fields: &[Field],
        puzzle: &Grid,
        disguise: &Disguise,
    ) -> Result<Vec<Field>, ReadError> {
        let mut all = Vec::with_capacity(fields.len());
        for field in fields {
            let disguised = field.disguised(disguise)?;
            if !field.is_in_step(&disguised, puzzle, disguise) {
                return Err(field.undisguised(UNREACHABLE));
            }
            all.push(disguised);
        }
        let pieces = pieces(fields);
        let mut rest = &pieces[..];
        while !rest.is_empty() {
            let answer = leading_answer(rest, puzzle);
            let grid: Vec<_> = answer.iter().flat_map(|piece| piece.cells.clone()).collect();
            let mut cells = Cell::all();
            for piece in answer {
                let field = &fields[piece.place];
                let changes = piece.cells.iter().zip(cells.by_ref());
                let changes = changes.map(|(&old, cell)| (old, symbol_at(&grid, cell, disguise)));
                all[piece.place] = field.holding(rewrite(&field.text(), changes));
            }
            rest = &rest[answer.len().max(1)..];
        }
        Ok(all)
    }

    /// Whether the disguise has left no answer behind.
    fn is_in_step(&self, disguised: &Field, puzzle: &Grid, disguise: &Disguise) -> bool {
        let text = self.text();
        if text.len() < SHORTEST_GRID {
            return true;
        }
        let answer = self.answer_to(puzzle);
        if disguised.answer_to(&disguise.grid(puzzle)) != answer.map(|it| disguise.grid(&it)) {
            return false;
        }
        let is_finished = answer.is_some_and(|grid| grid.is_full());
        is_finished || !finishes_each_row(&without_grids(&text, &Embedded::find(&text, 9)), puzzle)
    }

    /// The grid that would be marked, unless it is sure to be wrong.
    fn answer_to(&self, puzzle: &Grid) -> Option<Grid> {
        let attempt = *self.last_attempt(&(*puzzle).into())?.grid()?;
        attempt.clash().is_none().then_some(attempt)
    }
}

fn pieces(fields: &[Field]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (place, field) in fields.iter().enumerate() {
        if let Some(cells) = bare_cells(&field.text())
            && (1..SHORTEST_GRID).contains(&cells.len())
        {
            pieces.push(Piece { place, cells });
        }
    }
    pieces
}

/// The first pieces, if they make up a grid that has most of the puzzle's givens in their places.
/// Other numbers may add up to 81 digits by chance.
fn leading_answer<'a>(pieces: &'a [Piece], puzzle: &Grid) -> &'a [Piece] {
    let mut values = Vec::new();
    let mut count = 0;
    while values.len() < 81 && count < pieces.len() {
        values.extend(pieces[count].cells.iter().map(|cell| cell.value()));
        count += 1;
    }
    if values.len() != 81 {
        return &[];
    }
    let pairs = || puzzle.values().iter().zip(&values).filter(|(given, _)| **given != 0);
    let repeated = pairs().filter(|(given, value)| given == value).count();
    if 2 * repeated > pairs().count() { &pieces[..count] } else { &[] }
}

/// Whether its digits finish one row of the puzzle after another, whatever stands between them.
fn finishes_each_row(text: &str, puzzle: &Grid) -> bool {
    let values = text.char_indices().map(|(at, char)| Symbol { at, char }.value());
    let digits: Vec<_> = values.filter(|&value| value != 0).collect();
    let mut rest = &digits[..];
    for givens in puzzle.values().chunks(9) {
        let finishes_row = |row: &[u8]| {
            let fits = givens.iter().zip(row).all(|(given, digit)| *given == 0 || given == digit);
            fits && has_each_digit(row.iter().copied())
        };
        match rest.windows(9).position(finishes_row) {
            Some(start) => rest = &rest[start + 9..],
            None => return false,
        }
    }
    true
}
