//! Where reasoning starts, for a puzzle that someone has worked on.

use super::{Engine, NoAnswer, Search};
use crate::grid::Grid;
use crate::rules::{AnyPuzzle, Progress};
use crate::search;

impl Engine {
    /// The position to reason from: the puzzle with a player's entries, if there are any, written in.
    ///
    /// # Errors
    /// If an entry is wrong. Entries can be checked only if the puzzle is proper, and within the budget.
    pub fn position(
        &mut self,
        puzzle: &AnyPuzzle,
        progress: Option<&Progress>,
    ) -> Result<AnyPuzzle, NoAnswer> {
        let Some(progress) = progress.filter(|progress| progress.has_entries()) else {
            return Ok(puzzle.clone());
        };
        let solution = self.solve_by(puzzle, Search::Only)?;
        let wrong = progress.wrong_entries(&solution.filled);
        if !wrong.is_empty() {
            return Err(NoAnswer::WrongEntries(wrong.into()));
        }
        Ok(progress.laid_over(puzzle))
    }
}

/// The proper puzzle that is left when a puzzle's pencil marks are rubbed out, if there is one.
///
/// A drawing shows a lone note just as it shows a given. So if all the lone digits do not make a
/// proper puzzle, those that a peer is also marked with are rubbed out too.
pub fn without_marks(puzzle: &AnyPuzzle) -> Option<Grid> {
    let AnyPuzzle::Marked(marked) = puzzle else { return None };
    [marked.digits, *marked.marks.placed()]
        .into_iter()
        .find(|digits| search::only_solution(digits).is_ok())
}
