//! Finding and counting solutions under any rules.

mod hunt;
mod learning;
mod network;
mod ordered;
mod plain;
mod weighted;

use std::sync::Arc;

use hunt::{Hunt, Tables};
pub use ordered::Solutions;

use super::model::{Mask, Model, digit_of};
use crate::grid::Dice;
use crate::rules::Puzzle;
use crate::search::{Meter, Outcome, Verdict};

/// The search used up its guesses before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search spent its budget before it had an answer")]
pub struct BudgetSpent;

/// Solves and counts puzzles of any size and rules. Use one again, since it keeps the tables of the
/// last rules that it saw. A puzzle whose givens clash simply has no solution.
#[derive(Clone)]
pub struct Solver {
    budget: u64,
    guesses: u64,
    meter: Option<Meter>,
    tables: Option<Arc<Tables>>,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::with_budget(Solver::BUDGET)
    }
}

impl Solver {
    /// The guesses that one puzzle may take, unless another number is given.
    pub const BUDGET: u64 = 10_000_000;

    /// A solver with the usual budget.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// A solver that gives each puzzle so many guesses.
    pub fn with_budget(budget: u64) -> Solver {
        Solver { budget, guesses: 0, meter: None, tables: None }
    }

    /// Adds to `meter` each solution that a count meets.
    pub fn set_meter(&mut self, meter: Meter) {
        self.meter = Some(meter);
    }

    /// How many guesses all searches have made so far. The figure may change between releases.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// Finds the first solution in reading order, and whether it is the only one.
    ///
    /// # Errors
    /// If the budget is spent.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Outcome<Puzzle>, BudgetSpent> {
        let mut hunt = self.hunt(puzzle);
        match hunt.search(&hunt.root.clone(), 2) {
            Ok((2, witness)) => {
                let mut solutions = Solutions::new(puzzle, hunt, witness);
                let first = solutions.next().transpose();
                self.guesses += solutions.guesses();
                Ok(first?.map_or(Outcome::Unsolvable, Outcome::Multiple))
            }
            found => {
                self.guesses += hunt.guesses();
                Ok(found?
                    .1
                    .map_or(Outcome::Unsolvable, |only| Outcome::Unique(filled(puzzle, &only))))
            }
        }
    }

    /// The solution of a proper puzzle, or the verdict on any other.
    ///
    /// # Errors
    /// If the budget is spent.
    pub fn only_solution(
        &mut self,
        puzzle: &Puzzle,
    ) -> Result<Result<Puzzle, Verdict>, BudgetSpent> {
        let (count, one) = self.run(puzzle, 2)?;
        Ok(one
            .filter(|_| count == 1)
            .map(|masks| filled(puzzle, &masks))
            .ok_or(Verdict::of_count(count)))
    }

    /// Finds any solution, without looking for a second.
    ///
    /// # Errors
    /// If the budget is spent.
    pub fn solve_any(&mut self, puzzle: &Puzzle) -> Result<Option<Puzzle>, BudgetSpent> {
        Ok(self.run(puzzle, 1)?.1.map(|masks| filled(puzzle, &masks)))
    }

    /// Counts the solutions, stopping at `limit`.
    ///
    /// # Errors
    /// If the budget is spent. Each solution adds a little to it.
    pub fn count(&mut self, puzzle: &Puzzle, limit: u64) -> Result<u64, BudgetSpent> {
        Ok(self.run(puzzle, limit.max(1))?.0.min(limit))
    }

    /// Every solution, in ascending order. Each has the whole budget.
    pub fn solutions(&mut self, puzzle: &Puzzle) -> Solutions {
        Solutions::new(puzzle, self.hunt(puzzle), None)
    }

    /// Runs the plain search alone, with no budget. It finds the first solution in reading order, does
    /// not look for a second, and can take years.
    pub fn solve_plain(&mut self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut digits = puzzle.digits.clone();
        plain::solve(&Model::new(&puzzle.rules), &mut digits, &mut self.guesses)
            .then(|| puzzle.with_digits(digits))
    }

    /// Some solution in which a square has none of these digits.
    pub(super) fn solve_without(
        &mut self,
        puzzle: &Puzzle,
        at: usize,
        digits: Mask,
    ) -> Result<Option<Puzzle>, BudgetSpent> {
        let mut hunt = self.hunt(puzzle);
        hunt.root[at] &= !digits;
        Ok(hunt.search(&hunt.root.clone(), 1)?.1.map(|masks| filled(puzzle, &masks)))
    }

    /// A random solution, if one short search meets any.
    pub(super) fn solve_at_random(
        &mut self,
        puzzle: &Puzzle,
        dice: &mut Dice,
    ) -> Result<Option<Puzzle>, BudgetSpent> {
        Ok(self.hunt(puzzle).at_random(dice)?.map(|masks| filled(puzzle, &masks)))
    }

    fn run(
        &mut self,
        puzzle: &Puzzle,
        limit: u64,
    ) -> Result<(u64, Option<Vec<Mask>>), BudgetSpent> {
        let mut hunt = self.hunt(puzzle);
        // With no digits and no sums, any solution can be renamed to open with 1, 2, 3...
        let is_symmetric = limit <= 24
            && puzzle.digits.iter().all(|&digit| digit == 0)
            && puzzle.rules.cages.iter().all(|cage| cage.sum.is_none());
        let mut masks = hunt.root.clone();
        let found = if is_symmetric {
            (0..puzzle.side()).for_each(|at| masks[at] = 1 << at);
            hunt.search(&masks, 1).map(|(count, one)| (count * limit, one))
        } else {
            hunt.search(&masks, limit)
        };
        self.guesses += hunt.guesses();
        found
    }

    fn hunt(&mut self, puzzle: &Puzzle) -> Hunt {
        let kept = self.tables.take().filter(|tables| tables.model.rules == puzzle.rules);
        let tables = kept.unwrap_or_else(|| Arc::new(Tables::new(Model::new(&puzzle.rules))));
        Hunt::new(
            self.tables.insert(tables).clone(),
            &puzzle.digits,
            self.budget,
            self.meter.clone(),
        )
    }
}

fn filled(puzzle: &Puzzle, masks: &[Mask]) -> Puzzle {
    puzzle.with_digits(masks.iter().map(|&mask| digit_of(mask)).collect())
}
