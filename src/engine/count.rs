//! Counting solutions.

use super::{Engine, NoAnswer, refuse_clash, unmarked_grids};
use crate::rules::AnyPuzzle;
use crate::search::Verdict;
use crate::text::Batch;
use crate::variant::BudgetSpent;

/// The solutions that settle a verdict.
pub(super) const ENOUGH_FOR_A_VERDICT: u64 = 2;

impl Engine {
    /// Whether the puzzle has one solution, several or none.
    ///
    /// # Errors
    /// If its givens clash, or the budget is spent.
    pub fn check(&mut self, puzzle: &AnyPuzzle) -> Result<Verdict, NoAnswer> {
        self.count(puzzle, ENOUGH_FOR_A_VERDICT).map(Verdict::of_count)
    }

    /// Does the same for each puzzle of a batch.
    pub fn check_batch<'a>(
        &'a mut self,
        batch: &'a Batch,
    ) -> impl Iterator<Item = Result<Verdict, NoAnswer>> + 'a {
        self.count_batch(batch, ENOUGH_FOR_A_VERDICT).map(|count| count.map(Verdict::of_count))
    }

    /// Counts the solutions, stopping at `limit`.
    ///
    /// # Errors
    /// If the givens clash, or the budget is spent.
    pub fn count(&mut self, puzzle: &AnyPuzzle, limit: u64) -> Result<u64, NoAnswer> {
        refuse_clash(puzzle)?;
        Ok(self.count_alone(puzzle, limit)?)
    }

    /// Does the same for each puzzle of a batch.
    pub fn count_batch<'a>(
        &'a mut self,
        batch: &'a Batch,
        limit: u64,
    ) -> impl Iterator<Item = Result<u64, NoAnswer>> + 'a {
        let mut counts = self.classic.count_batch(&unmarked_grids(batch), limit).into_iter();
        batch.readings().flatten().map(move |reading| {
            if matches!(reading.puzzle, AnyPuzzle::Classic(_))
                && let Some(count) = counts.next()
            {
                // Only a grid with no solution can hold a clash.
                if count == 0 {
                    refuse_clash(&reading.puzzle)?;
                }
                return Ok(count);
            }
            self.count(&reading.puzzle, limit)
        })
    }

    /// Givens that clash simply have no solution.
    pub(super) fn count_alone(
        &mut self,
        puzzle: &AnyPuzzle,
        limit: u64,
    ) -> Result<u64, BudgetSpent> {
        match puzzle {
            AnyPuzzle::Classic(grid) => Ok(self.classic.count_batch(&[*grid], limit)[0]),
            AnyPuzzle::Marked(_, marks) => Ok(self.classic.count_marks(marks, limit)),
            AnyPuzzle::Variant(puzzle) => self.general.count(puzzle, limit),
        }
    }
}
