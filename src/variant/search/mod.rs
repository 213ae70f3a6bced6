//! Finding and counting solutions under any rules.
//!
//! A `network` of constraints makes the forced moves, the `weighted` search guesses, and the
//! `learning` one takes over if that is lost. A `hunt` runs them in turn on one puzzle.
//!
//! Invariant: every answer is the one that `plain` would give, or else [`BudgetSpent`]. The generator
//! stops at a number of guesses, so seeded puzzles depend on the order of constraints and guesses.

mod agenda;
mod budget;
mod constraint;
mod hunt;
mod learning;
mod network;
mod ordered;
mod plain;
#[cfg(test)]
mod tests;
mod weighted;

use std::ops::ControlFlow;
use std::sync::Arc;

use hunt::{Census, Hunt, Tables};
pub use ordered::Solutions;

use super::model::{Mask, Model, digit_of, each};
use crate::grid::Dice;
use crate::rules::{Puzzle, Rules, Spot};
use crate::search::{Meter, Outcome, Verdict};

/// The ways to rename the digits of the smallest grid. Any other has more.
const FEWEST_RENAMINGS: u64 = 4 * 3 * 2;

/// A grid with a longer side than this is large.
const CLASSIC_SIDE: usize = 9;

/// Sees each solution that a search meets, and says whether to go on.
type OnSolution<'a> = &'a mut dyn FnMut(&[Mask]) -> ControlFlow<()>;

/// The search used up its guesses before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search spent its budget before it had an answer")]
pub struct BudgetSpent;

/// Solves and counts puzzles of any size and rules. Use one again, since it keeps the tables of the
/// last rules that it saw. A puzzle whose givens clash simply has no solution.
#[derive(Clone, Default)]
pub struct Solver {
    /// `None` for the usual one, which depends on the puzzle.
    budget: Option<u64>,
    guesses: u64,
    meter: Option<Meter>,
    tables: Option<Arc<Tables>>,
}

impl Solver {
    /// The guesses that one puzzle may take, unless another number is given. Where guesses are slow
    /// it is fewer: see [`Solver::usual_budget`].
    pub const BUDGET: u64 = 10_000_000;

    /// A solver with the usual budget.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// A solver that gives each puzzle so many guesses.
    pub fn with_budget(budget: u64) -> Solver {
        Solver { budget: Some(budget), ..Solver::default() }
    }

    /// The guesses that this puzzle may take, unless another number is given. It is
    /// [`Solver::BUDGET`], or fewer if those would take much more than a minute.
    pub fn usual_budget(puzzle: &Puzzle) -> u64 {
        budget::affordable_guesses(&puzzle.rules)
    }

    /// The guesses that this solver gives the puzzle.
    pub(crate) fn budget_for(&self, puzzle: &Puzzle) -> u64 {
        self.budget_under(&puzzle.rules)
    }

    pub(crate) fn budget_under(&self, rules: &Rules) -> u64 {
        self.budget.unwrap_or_else(|| budget::affordable_guesses(rules))
    }

    pub(crate) fn set_budget(&mut self, budget: u64) {
        self.budget = Some(budget);
    }

    /// Runs some searches with another budget.
    pub(super) fn within<T>(&mut self, budget: u64, searches: impl FnOnce(&mut Solver) -> T) -> T {
        let own = self.budget.replace(budget);
        let answer = searches(self);
        self.budget = own;
        answer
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
            Ok(Census { count: 2, witness }) => {
                // These go on with the same hunt, so their guesses include those made so far.
                let mut solutions = Solutions::new(puzzle, hunt, witness);
                let first = solutions.next().transpose();
                self.guesses += solutions.guesses();
                Ok(first?.map_or(Outcome::Unsolvable, Outcome::Multiple))
            }
            census => {
                self.guesses += hunt.guesses();
                Ok(census?.solution(puzzle).map_or(Outcome::Unsolvable, Outcome::Unique))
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
        let census = self.census(puzzle, 2)?;
        Ok(match census.solution(puzzle) {
            Some(solution) if census.count == 1 => Ok(solution),
            _ => Err(Verdict::of_count(census.count)),
        })
    }

    /// Finds any solution, without looking for a second.
    ///
    /// # Errors
    /// If the budget is spent.
    pub fn solve_any(&mut self, puzzle: &Puzzle) -> Result<Option<Puzzle>, BudgetSpent> {
        Ok(self.census(puzzle, 1)?.solution(puzzle))
    }

    /// Counts the solutions, stopping at `limit`.
    ///
    /// # Errors
    /// If the budget is spent. Each solution adds a little to it.
    pub fn count(&mut self, puzzle: &Puzzle, limit: u64) -> Result<u64, BudgetSpent> {
        let census = self.census(puzzle, limit.max(1))?;
        Ok(census.count.min(limit))
    }

    /// Every solution, in ascending order. Each has the whole budget.
    pub fn solutions(&mut self, puzzle: &Puzzle) -> Solutions {
        Solutions::new(puzzle, self.hunt(puzzle), None)
    }

    /// Runs the plain search alone, with no budget. It finds the first solution in reading order, does
    /// not look for a second, and can take years.
    pub fn solve_plain(&mut self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut digits = puzzle.digits.clone();
        let is_solved = plain::solve(&Model::new(&puzzle.rules), &mut digits, &mut self.guesses);
        is_solved.then(|| puzzle.with_digits(digits))
    }

    /// Some solution in which a square has none of these digits.
    pub(super) fn solve_without(
        &mut self,
        puzzle: &Puzzle,
        spot: Spot,
        digits: Mask,
    ) -> Result<Option<Puzzle>, BudgetSpent> {
        let mut hunt = self.hunt(puzzle);
        hunt.root[spot] &= !digits;
        let census = hunt.search(&hunt.root.clone(), 1);
        self.guesses += hunt.guesses();
        Ok(census?.solution(puzzle))
    }

    /// The solutions, up to `limit`, in no set order.
    pub(super) fn gather(
        &mut self,
        puzzle: &Puzzle,
        limit: usize,
    ) -> Result<Vec<Puzzle>, BudgetSpent> {
        let mut hunt = self.hunt(puzzle);
        let solutions = hunt.gather(&hunt.root.clone(), limit);
        self.guesses += hunt.guesses();
        Ok(solutions?.iter().map(|masks| filled(puzzle, masks)).collect())
    }

    /// A random solution, if one short search meets any.
    pub(super) fn solve_at_random(
        &mut self,
        puzzle: &Puzzle,
        dice: &mut Dice,
    ) -> Result<Option<Puzzle>, BudgetSpent> {
        let solution = self.hunt(puzzle).at_random(dice)?;
        Ok(solution.map(|masks| filled(puzzle, &masks)))
    }

    fn census(&mut self, puzzle: &Puzzle, limit: u64) -> Result<Census, BudgetSpent> {
        let mut hunt = self.hunt(puzzle);
        let mut masks = hunt.root.clone();
        let one_is_enough = limit <= FEWEST_RENAMINGS
            && !puzzle.has_givens()
            && puzzle.rules.digits_are_interchangeable();
        let census = if one_is_enough {
            // Any solution can be renamed to open with 1, 2, 3..., and its renamings reach the limit.
            for (mask, digit) in masks.iter_mut().zip(each(hunt.model().all_digits)) {
                *mask = digit;
            }
            hunt.search(&masks, 1).map(|census| Census { count: census.count * limit, ..census })
        } else {
            hunt.search(&masks, limit)
        };
        self.guesses += hunt.guesses();
        census
    }

    fn hunt(&mut self, puzzle: &Puzzle) -> Hunt {
        let tables = match self.tables.take() {
            Some(tables) if tables.model.rules == puzzle.rules => tables,
            _ => Arc::new(Tables::new(Model::new(&puzzle.rules))),
        };
        self.tables = Some(tables.clone());
        Hunt::new(tables, &puzzle.digits, self.budget_for(puzzle), self.meter.clone())
    }
}

/// The puzzle with the digits of these settled masks.
fn filled(puzzle: &Puzzle, masks: &[Mask]) -> Puzzle {
    puzzle.with_digits(masks.iter().map(|&mask| digit_of(mask)).collect())
}
