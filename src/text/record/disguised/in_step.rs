//! Keeps a whole record in step with its disguised puzzle.
//!
//! Invariant: a field that answers the puzzle gives the same answer in disguise, or it is refused.

use super::numbers::{keeps_givens, keeps_most_givens};
use super::{CELLS, SHORTEST_GRID, SIDE, UNREACHABLE, spread, without_grids};
use crate::grid::{Disguise, Grid};
use crate::text::error::ReadError;
use crate::text::field::Field;
use crate::text::record::embedded::{Embedded, Symbol, has_each_digit};
use crate::text::record::listing::listings;

const SCATTERED: &str = "the start of a solution that has other text among its digits, or is listed by columns or boxes";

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
            let disguised = field.disguised_beside(Some(puzzle), disguise)?;
            if !field.is_in_step(&disguised, puzzle, disguise) {
                return Err(field.undisguised(UNREACHABLE));
            }
            all.push(disguised);
        }
        spread::disguise_answers(&mut all, puzzle, disguise);
        let left: Vec<_> =
            fields.iter().zip(&all).map(|(old, new)| digits_left(old, new)).collect();
        match start_of_stale_solution(&left, puzzle, disguise) {
            Some(place) => Err(fields[place].undisguised(SCATTERED)),
            None => Ok(all),
        }
    }

    /// Whether the disguise has left no answer behind.
    fn is_in_step(&self, disguised: &Field, puzzle: &Grid, disguise: &Disguise) -> bool {
        let text = self.text();
        if text.len() < SHORTEST_GRID {
            return true;
        }
        let answer = self.answer_to(puzzle);
        // Other numbers may read as a grid by chance. They are a wrong answer before and after.
        if self == disguised && answer.is_some_and(|grid| is_unrelated(&grid, puzzle)) {
            return true;
        }
        if disguised.answer_to(&disguise.grid(puzzle)) != answer.map(|it| disguise.grid(&it)) {
            return false;
        }
        let is_finished = answer.is_some_and(|grid| grid.is_full());
        is_finished
            || !finishes_each_row(&digits_outside(&text, &Embedded::find(&text, SIDE)), puzzle)
    }

    /// The grid that would be marked, unless it is sure to be wrong.
    fn answer_to(&self, puzzle: &Grid) -> Option<Grid> {
        let attempt = *self.last_attempt(&(*puzzle).into())?.grid()?;
        attempt.clash().is_none().then_some(attempt)
    }
}

fn is_unrelated(answer: &Grid, puzzle: &Grid) -> bool {
    *puzzle != Grid::EMPTY && !keeps_most_givens(answer.values(), puzzle)
}

/// The digits of a field that its disguise has not touched.
fn digits_left(old: &Field, new: &Field) -> Vec<u8> {
    let text = old.text();
    if old == new {
        return digits(&text);
    }
    let found = Embedded::find(&text, SIDE);
    // With no grid amid other text, it was rewritten as a whole.
    if found.grids.is_empty() { Vec::new() } else { digits_outside(&text, &found) }
}

fn digits_outside(text: &str, found: &Embedded) -> Vec<u8> {
    digits(&without_grids(text, found))
}

/// From 1 to 9, whatever stands between them.
fn digits(text: &str) -> Vec<u8> {
    let values = text.char_indices().map(|(at, char)| Symbol { at, char }.value());
    values.filter(|&value| value != 0).collect()
}

/// Where a solution starts, if the fields' digits hold one between them that the disguise makes wrong.
fn start_of_stale_solution(
    fields: &[Vec<u8>],
    puzzle: &Grid,
    disguise: &Disguise,
) -> Option<usize> {
    let whole = fields.concat();
    if whole.len() < CELLS {
        return None;
    }
    for (old, new) in listings(puzzle).iter().zip(&listings(&disguise.grid(puzzle))) {
        // A disguise may change nothing, as when a puzzle is canonical already.
        if finishes_each_row(&whole, old) && !finishes_each_row(&whole, new) {
            // It starts in the last field from which it can be found. A record may have very many.
            let starts: Vec<_> = (0..fields.len()).collect();
            let is_found_from = |&start: &usize| finishes_each_row(&fields[start..].concat(), old);
            return Some(starts.partition_point(is_found_from) - 1);
        }
    }
    None
}

/// Whether the digits finish one row of the puzzle after another, with any others between the rows.
fn finishes_each_row(digits: &[u8], puzzle: &Grid) -> bool {
    let mut rest = digits;
    for givens in puzzle.values().chunks(SIDE) {
        let finishes_row =
            |row: &[u8]| keeps_givens(row, givens) && has_each_digit(row.iter().copied());
        match rest.windows(SIDE).position(finishes_row) {
            Some(start) => rest = &rest[start + SIDE..],
            None => return false,
        }
    }
    true
}
