//! Counting solutions.

use super::no_answer::refuse_classic_clash;
use super::{Engine, NoAnswer, refuse_clash};
use crate::grid::Grid;
use crate::rules::AnyPuzzle;
use crate::search::Verdict;
use crate::text::{Batch, Route};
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
        let others: Vec<_> = batch.taken_alone().map(|puzzle| self.count(&puzzle, limit)).collect();
        let mut others = others.into_iter();
        let mut counts = self.classic.count_batch(&batch.for_the_lanes(), limit).into_iter();
        batch.routes().map_while(move |route| match route {
            Route::Lanes(grid) => Some(unless_clashing(counts.next()?, grid)),
            Route::Alone => others.next(),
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
            AnyPuzzle::Marked(marked) => Ok(self.classic.count_marks(&marked.marks, limit)),
            AnyPuzzle::Variant(puzzle) => self.general.count(puzzle, limit),
        }
    }
}

/// Only a grid with no solution can hold a clash, so no other pays for the look.
#[inline]
fn unless_clashing(count: u64, grid: &Grid) -> Result<u64, NoAnswer> {
    if count == 0 {
        refuse_classic_clash(grid)?;
    }
    Ok(count)
}
