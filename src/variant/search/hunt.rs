//! One puzzle's searches, in three *stages*: a short one with the stated constraints, then one with
//! all that can be derived, and then one that learns.
//!
//! Invariant: a stage that runs out of guesses gives no answer, and the next starts its count afresh.
//! All draw on one budget, which is counted in guesses and not in time.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::agenda::Contradiction;
use super::learning::Learning;
use super::network::{Depth, Network};
use super::weighted::{Memory, Weighted};
use super::{BudgetSpent, CLASSIC_SIDE, OnSolution, filled};
use crate::grid::Dice;
use crate::rules::{Puzzle, Rules};
use crate::search::Meter;
use crate::variant::model::{Mask, Model};

/// The guesses after which more is derived.
const QUICK_GUESSES: u64 = 100;
const QUICK_GUESSES_WITH_CLUES: u64 = 500;

// The guesses after which the search that learns takes over. It is the better one on large grids,
// and the worse on killers, whose equations it does not have.
const LARGE_GRID_PATIENCE: u64 = 1500;
const SMALL_GRID_PATIENCE: u64 = 15_000;
const CLUED_GRID_PATIENCE: u64 = 5000;
const KILLER_PATIENCE: u64 = 1_000_000;

/// What a solver keeps from one puzzle to the next with the same rules.
pub struct Tables {
    pub model: Model,
    stated: Network,
}

impl Tables {
    pub fn new(model: Model) -> Tables {
        Tables { stated: Network::new(&model, Depth::Stated), model }
    }

    /// The guesses of the thorough stage. They have no end if the search that learns would not know
    /// all the rules: it has no equations and no sums.
    fn patience(&self) -> u64 {
        // Regions and extra rules come to houses and peers, and clues to constraints. A new field needs an answer here.
        let Rules { side, shape: _, regions: _, region_labels: _, extras: _, cages, clues } =
            &*self.model.rules;
        let sums = cages.iter().filter(|cage| cage.sum.is_some()).count();
        if !self.stated.constraints().iter().all(Learning::can_state) {
            u64::MAX
        } else if sums > 0 {
            KILLER_PATIENCE
        } else if *side > CLASSIC_SIDE {
            LARGE_GRID_PATIENCE
        } else if !clues.is_empty() {
            CLUED_GRID_PATIENCE
        } else {
            SMALL_GRID_PATIENCE
        }
    }
}

#[derive(Clone, Copy)]
enum Stage {
    Quick,
    Thorough,
    Learning,
}

/// What a search has found.
#[derive(Default)]
pub struct Census {
    /// The number of solutions, up to the limit.
    pub count: u64,
    /// The first that was met.
    pub witness: Option<Vec<Mask>>,
}

impl Census {
    pub fn solution(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        self.witness.as_ref().map(|masks| filled(puzzle, masks))
    }

    /// Counts a solution, and breaks at the limit.
    fn add(&mut self, solution: &[Mask], limit: u64) -> ControlFlow<()> {
        if self.witness.is_none() {
            self.witness = Some(solution.to_vec());
        }
        self.count += 1;
        if self.count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// The searches of one puzzle, and what they have learnt.
pub struct Hunt {
    /// The puzzle's candidates. Each search is within them.
    pub root: Vec<Mask>,
    tables: Arc<Tables>,
    memory: Memory,
    /// The network of the later stages, which is made when it is first needed.
    thorough: Option<Network>,
    thorough_depth: Depth,
    learning: Option<Learning>,
    budget: u64,
    guesses_left: u64,
    spent_on_learning: u64,
    meter: Option<Meter>,
}

impl Hunt {
    pub fn new(tables: Arc<Tables>, digits: &[u8], budget: u64, meter: Option<Meter>) -> Hunt {
        Hunt {
            root: tables.model.masks(digits),
            memory: Memory::new(&tables.model.rules),
            tables,
            thorough: None,
            thorough_depth: Depth::Derived,
            learning: None,
            budget,
            guesses_left: budget,
            spent_on_learning: 0,
            meter,
        }
    }

    pub fn model(&self) -> &Model {
        &self.tables.model
    }

    pub fn guesses(&self) -> u64 {
        self.memory.guesses + self.spent_on_learning
    }

    pub fn renew_budget(&mut self) {
        self.guesses_left = self.budget;
    }

    /// Gets ready for searches that fill the grid in reading order.
    pub fn expect_order(&mut self) {
        if self.model().rules.side > CLASSIC_SIDE {
            self.thorough_depth = Depth::Matched;
            self.thorough = None;
        }
    }

    /// Makes the moves that the stated constraints force.
    pub fn settle(&mut self, masks: &mut [Mask]) -> Result<(), Contradiction> {
        self.tables.stated.settle(&self.tables.model, masks, &mut self.memory.agenda)
    }

    /// A random solution, by one search that does not learn.
    pub fn at_random(mut self, dice: &mut Dice) -> Result<Option<Vec<Mask>>, BudgetSpent> {
        let model = &self.tables.model;
        let network = Network::new(model, Depth::Derived);
        if network.settle(model, &mut self.root, &mut self.memory.agenda).is_err() {
            return Ok(None);
        }
        let mut census = Census::default();
        let mut search = Weighted {
            model,
            network: &network,
            memory: &mut self.memory,
            allowance: self.budget,
            dice: Some(dice),
            on_solution: &mut |solution| {
                if model.meets_clues(solution) {
                    census.add(solution, 1)
                } else {
                    ControlFlow::Continue(())
                }
            },
        };
        search.explore(&mut self.root).map(|_flow| census.witness)
    }

    /// Counts the solutions within these candidates, up to `limit`.
    pub fn search(&mut self, masks: &[Mask], limit: u64) -> Result<Census, BudgetSpent> {
        self.in_stages(masks, &|census: &mut Census, solution| census.add(solution, limit))
    }

    /// The solutions within these candidates, up to `limit`, in no set order.
    pub fn gather(&mut self, masks: &[Mask], limit: usize) -> Result<Vec<Vec<Mask>>, BudgetSpent> {
        self.in_stages(masks, &|solutions: &mut Vec<_>, solution| {
            solutions.push(solution.to_vec());
            if solutions.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    }

    /// What `note` makes of the solutions, in the first stage that comes to an end.
    fn in_stages<Notes: Default>(
        &mut self,
        masks: &[Mask],
        note: &impl Fn(&mut Notes, &[Mask]) -> ControlFlow<()>,
    ) -> Result<Notes, BudgetSpent> {
        let meter = self.meter.clone();
        let tables = self.tables.clone();
        // The quick stage is there only to put off making the thorough network.
        let stages: &[Stage] = match self.thorough {
            None => &[Stage::Quick, Stage::Thorough, Stage::Learning],
            Some(_) => &[Stage::Thorough, Stage::Learning],
        };
        for &stage in stages {
            let mut notes = Notes::default();
            let mut on_solution = |solution: &[Mask]| {
                // The definitions have the last word, so that no stage can ignore a rule.
                if !tables.model.meets_clues(solution) {
                    return ControlFlow::Continue(());
                }
                if let Some(meter) = &meter {
                    meter.add(1);
                }
                note(&mut notes, solution)
            };
            if self.explore(stage, masks.to_vec(), &mut on_solution).is_ok() {
                return Ok(notes);
            }
            if self.guesses_left == 0 {
                break;
            }
        }
        Err(BudgetSpent)
    }

    /// Visits the solutions within these candidates, unless the stage runs out of guesses.
    fn explore(
        &mut self,
        stage: Stage,
        mut masks: Vec<Mask>,
        on_solution: OnSolution,
    ) -> Result<(), BudgetSpent> {
        let model = &self.tables.model;
        let memory = &mut self.memory;
        let network = match stage {
            Stage::Quick => &self.tables.stated,
            Stage::Thorough | Stage::Learning => {
                self.thorough.get_or_insert_with(|| Network::new(model, self.thorough_depth))
            }
        };
        if network.settle(model, &mut masks, &mut memory.agenda).is_err() {
            return Ok(());
        }
        let patience = match stage {
            Stage::Quick if model.rules.clues.is_empty() => QUICK_GUESSES,
            Stage::Quick => QUICK_GUESSES_WITH_CLUES,
            Stage::Thorough => self.tables.patience(),
            Stage::Learning => {
                let learning = self.learning.get_or_insert_with(|| {
                    // It cannot fail, since narrower candidates have just been settled.
                    let _ = network.settle(model, &mut self.root, &mut memory.agenda);
                    Learning::new(model, network.constraints(), &self.root)
                });
                let left_before = self.guesses_left;
                let ending = learning.explore(&masks, &mut self.guesses_left, on_solution);
                self.spent_on_learning += left_before - self.guesses_left;
                return ending;
            }
        };
        let allowance = patience.min(self.guesses_left);
        let mut search = Weighted { model, network, memory, allowance, dice: None, on_solution };
        let ending = search.explore(&mut masks);
        // Solutions earn guesses, so more may be left than was allowed.
        self.guesses_left -= allowance.saturating_sub(search.allowance);
        ending.map(|_flow| ())
    }
}
