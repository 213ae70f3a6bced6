//! Keeps a whole record in step with its disguised puzzle.
//!
//! Invariant: a field that answers the puzzle gives the same answer in disguise, or it is refused.

use super::numbers::{keeps_givens, keeps_most_givens};
use super::{SHORTEST_GRID, SIDE, UNREACHABLE, spread, without_grids};
use crate::grid::{Disguise, Grid};
use crate::text::error::ReadError;
use crate::text::field::Field;
use crate::text::record::embedded::{Embedded, Symbol, has_each_digit};

const SCATTERED: &str = "the start of a solution whose fields have other text among its digits";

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
        let unchanged = fields.iter().zip(&all).filter(|(old, new)| old == new);
        let unchanged: Vec<_> = unchanged.map(|(old, _)| old).collect();
        match start_of_stale_solution(&unchanged, puzzle, disguise) {
            Some(field) => Err(field.undisguised(SCATTERED)),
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
            || !finishes_each_row(&without_grids(&text, &Embedded::find(&text, SIDE)), puzzle)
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

/// Where a solution starts, if these fields hold one between them that the disguise makes wrong.
fn start_of_stale_solution<'a>(
    fields: &[&'a Field],
    puzzle: &Grid,
    disguise: &Disguise,
) -> Option<&'a Field> {
    let joined = |start: usize| -> String { fields[start..].iter().map(|it| it.text()).collect() };
    let text = joined(0);
    // A disguise may change nothing, as when a puzzle is canonical already.
    if !finishes_each_row(&text, puzzle) || finishes_each_row(&text, &disguise.grid(puzzle)) {
        return None;
    }
    let starts: Vec<_> = (0..fields.len()).collect();
    let too_late = starts.partition_point(|&start| finishes_each_row(&joined(start), puzzle));
    Some(fields[too_late - 1])
}

/// Whether its digits finish one row of the puzzle after another, whatever stands between them.
fn finishes_each_row(text: &str, puzzle: &Grid) -> bool {
    let values = text.char_indices().map(|(at, char)| Symbol { at, char }.value());
    let digits: Vec<_> = values.filter(|&value| value != 0).collect();
    let mut rest = &digits[..];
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
