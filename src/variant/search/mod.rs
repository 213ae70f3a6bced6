//! Finding and counting solutions under any rules.
//!
//! A puzzle gets a short search with the plain constraints, then one with all that can be derived,
//! and then one that learns. All draw on one budget, which is counted in guesses and not in time.

mod learning;
mod network;
mod plain;
mod weighted;

use std::sync::Arc;

use learning::Learning;
use network::Network;
use weighted::{Memory, Weighted};

use super::model::{Mask, Model, digit_of, each, is_settled};
use crate::grid::Dice;
use crate::rules::Puzzle;
use crate::search::{Meter, Outcome, Verdict};

/// The guesses after which more is derived.
const QUICK: u64 = 100;
/// The guesses after which the search that learns takes over. It is the better one on large grids,
/// and the worse on killers, whose equations it does not have.
const PATIENCE: u64 = 1500;
const PATIENCE_WITH_SUMS: u64 = 1_000_000;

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
    tables: Option<Arc<(Model, Network)>>,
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
        let root = hunt.root.clone();
        let outcome = match hunt.search(&root, 2) {
            Ok((2, witness)) => {
                let mut solutions =
                    Solutions { puzzle: puzzle.clone(), hunt, branches: vec![(root, witness)] };
                let first = solutions.next().transpose();
                hunt = solutions.hunt;
                first.map(|first| first.map_or(Outcome::Unsolvable, Outcome::Multiple))
            }
            found => found.map(|(_, only)| {
                only.map_or(Outcome::Unsolvable, |only| Outcome::Unique(filled(puzzle, &only)))
            }),
        };
        self.guesses += hunt.guesses();
        outcome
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
        let hunt = self.hunt(puzzle);
        Solutions { puzzle: puzzle.clone(), branches: vec![(hunt.root.clone(), None)], hunt }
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
        let (mut hunt, mut solution) = (self.hunt(puzzle), None);
        let (model, network) = (&hunt.tables.0, &Network::new(&hunt.tables.0, true));
        if network.settle(model, &mut hunt.root, &mut hunt.memory.agenda).is_ok() {
            let found = &mut |masks: &[Mask]| solution.replace(filled(puzzle, masks)).is_some();
            Weighted {
                model,
                network,
                memory: &mut hunt.memory,
                allowance: self.budget,
                dice: Some(dice),
                found,
            }
            .explore(&mut hunt.root)?;
        }
        Ok(solution)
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
            masks.iter_mut().zip(each(hunt.tables.0.all)).for_each(|(mask, digit)| *mask = digit);
            hunt.search(&masks, 1).map(|(count, one)| (count * limit, one))
        } else {
            hunt.search(&masks, limit)
        };
        self.guesses += hunt.guesses();
        found
    }

    fn hunt(&mut self, puzzle: &Puzzle) -> Hunt {
        let tables =
            self.tables.take().filter(|tables| tables.0.rules == puzzle.rules).unwrap_or_else(
                || {
                    let model = Model::new(&puzzle.rules);
                    let network = Network::new(&model, false);
                    Arc::new((model, network))
                },
            );
        self.tables = Some(tables.clone());
        let (root, memory) = (tables.0.masks(&puzzle.digits), Memory::new(puzzle.digits.len()));
        Hunt {
            tables,
            root,
            memory,
            thorough: None,
            learning: None,
            budget: self.budget,
            left: self.budget,
            learnt: 0,
            meter: self.meter.clone(),
        }
    }
}

fn filled(puzzle: &Puzzle, masks: &[Mask]) -> Puzzle {
    puzzle.with_digits(masks.iter().map(|&mask| digit_of(mask)).collect())
}

/// The searches of one puzzle, and what they have learnt.
struct Hunt {
    tables: Arc<(Model, Network)>,
    root: Vec<Mask>,
    memory: Memory,
    thorough: Option<Network>,
    learning: Option<Learning>,
    budget: u64,
    left: u64,
    /// What the search that learns has spent.
    learnt: u64,
    meter: Option<Meter>,
}

impl Hunt {
    fn guesses(&self) -> u64 {
        self.memory.guesses + self.learnt
    }

    /// The number of solutions within these candidates, up to `limit`, and one of them.
    fn search(
        &mut self,
        masks: &[Mask],
        limit: u64,
    ) -> Result<(u64, Option<Vec<Mask>>), BudgetSpent> {
        let (model, quick) = &*self.tables;
        // Only sums with few enough combinations can be put to the search that learns.
        let sums = model.rules.cages.iter().filter(|cage| cage.sum.is_some()).count();
        let patience = match sums {
            0 => {
                if model.rules.side <= 9 {
                    10 * PATIENCE
                } else {
                    PATIENCE
                }
            }
            _ if quick.groups().count() == sums => PATIENCE_WITH_SUMS,
            _ => u64::MAX,
        };
        for allowance in [Some(QUICK).filter(|_| self.thorough.is_none()), Some(patience)]
            .into_iter()
            .flatten()
            .map(Some)
            .chain([None])
        {
            let (mut count, mut one, mut masks) = (0, None, masks.to_vec());
            let found = &mut |solution: &[Mask]| {
                self.meter.iter().for_each(|meter| meter.add(1));
                one.get_or_insert_with(|| solution.to_vec());
                count += 1;
                count < limit
            };
            let network = if allowance == Some(QUICK) {
                quick
            } else {
                self.thorough.get_or_insert_with(|| Network::new(model, true))
            };
            if network.settle(model, &mut masks, &mut self.memory.agenda).is_err() {
                return Ok((0, None));
            }
            let ended = if let Some(allowance) = allowance {
                let allowance = allowance.min(self.left);
                let mut search = Weighted {
                    model,
                    network,
                    memory: &mut self.memory,
                    allowance,
                    dice: None,
                    found,
                };
                let ended = search.explore(&mut masks).map(drop);
                self.left -= allowance.saturating_sub(search.allowance);
                ended
            } else {
                let before = self.left;
                let learning = self.learning.get_or_insert_with(|| {
                    // It cannot fail, since narrower candidates have just been settled.
                    let _ = network.settle(model, &mut self.root, &mut self.memory.agenda);
                    Learning::new(model, network.groups(), &self.root)
                });
                let ended = learning.explore(&masks, &mut self.left, found);
                self.learnt += before - self.left;
                ended
            };
            if ended.is_ok() {
                return Ok((count, one));
            } else if self.left == 0 {
                break;
            }
        }
        Err(BudgetSpent)
    }
}

/// Every solution of a puzzle, in ascending order. It ends after an error.
///
/// As the classic [`Solutions`](crate::search::Solutions) does, it takes the first open square and its
/// smallest digit, and enters a branch only with a solution that has been found there.
pub struct Solutions {
    puzzle: Puzzle,
    hunt: Hunt,
    branches: Vec<(Vec<Mask>, Option<Vec<Mask>>)>,
}

impl Solutions {
    /// How many guesses the search has made so far.
    pub fn guesses(&self) -> u64 {
        self.hunt.guesses()
    }
}

impl Iterator for Solutions {
    type Item = Result<Puzzle, BudgetSpent>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (mut masks, witness) = self.branches.pop()?;
            let (model, network) = &*self.hunt.tables;
            if network.settle(model, &mut masks, &mut self.hunt.memory.agenda).is_err() {
                continue;
            }
            let witness = match witness
                .map_or_else(|| self.hunt.search(&masks, 1).map(|(_, one)| one), |it| Ok(Some(it)))
            {
                Ok(Some(witness)) => witness,
                Ok(None) => continue,
                Err(spent) => {
                    self.branches.clear();
                    return Some(Err(spent));
                }
            };
            let Some(at) = masks.iter().position(|&mask| !is_settled(mask)) else {
                self.hunt.left = self.hunt.budget;
                return Some(Ok(filled(&self.puzzle, &masks)));
            };
            let least = masks[at] & masks[at].wrapping_neg();
            for kept in [masks[at] ^ least, least] {
                let mut branch = masks.clone();
                branch[at] = kept;
                self.branches.push((branch, (witness[at] & kept != 0).then(|| witness.clone())));
            }
        }
    }
}
