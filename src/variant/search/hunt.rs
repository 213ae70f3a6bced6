//! One puzzle's searches: a short one with the stated constraints, then one with all that can be
//! derived, and then one that learns. All draw on one budget, which is counted in guesses and not in time.

use std::sync::Arc;

use super::BudgetSpent;
use super::learning::Learning;
use super::network::{Depth, Network, Settled};
use super::weighted::{Memory, Weighted};
use crate::grid::Dice;
use crate::search::Meter;
use crate::variant::model::{Mask, Model};

/// The guesses after which more is derived.
const QUICK: u64 = 100;

/// What a solver keeps from one puzzle to the next with the same rules.
pub struct Tables {
    pub model: Model,
    stated: Network,
}

impl Tables {
    pub fn new(model: Model) -> Tables {
        Tables { stated: Network::new(&model, Depth::Stated), model }
    }

    /// The guesses after which the search that learns takes over. It is the better one on large grids,
    /// and the worse on killers, whose equations it does not have.
    fn patience(&self) -> u64 {
        match self.model.rules.cages.iter().filter(|cage| cage.sum.is_some()).count() {
            0 if self.model.rules.side > 9 => 1500,
            0 => 15_000,
            sums if self.stated.groups().count() == sums => 1_000_000,
            // A sum with too many combinations cannot be put to it.
            _ => u64::MAX,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Quick,
    Thorough,
    Learning,
}

/// The searches of one puzzle, and what they have learnt.
pub struct Hunt {
    pub root: Vec<Mask>,
    tables: Arc<Tables>,
    memory: Memory,
    /// That of the thorough network, which is made when it is first needed.
    depth: Depth,
    thorough: Option<Network>,
    learning: Option<Learning>,
    budget: u64,
    left: u64,
    /// What the search that learns has spent.
    learnt: u64,
    meter: Option<Meter>,
}

impl Hunt {
    pub fn new(tables: Arc<Tables>, digits: &[u8], budget: u64, meter: Option<Meter>) -> Hunt {
        Hunt {
            root: tables.model.masks(digits),
            tables,
            memory: Memory::new(digits.len()),
            depth: Depth::Derived,
            thorough: None,
            learning: None,
            budget,
            left: budget,
            learnt: 0,
            meter,
        }
    }

    pub fn guesses(&self) -> u64 {
        self.memory.guesses + self.learnt
    }

    pub fn renew_budget(&mut self) {
        self.left = self.budget;
    }

    /// Gets ready for searches that fill the grid in reading order.
    pub fn expect_order(&mut self) {
        if self.tables.model.rules.side > 9 {
            (self.depth, self.thorough) = (Depth::Matched, None);
        }
    }

    /// Makes the moves that the stated constraints force.
    pub fn settle(&mut self, masks: &mut [Mask]) -> Settled {
        self.tables.stated.settle(&self.tables.model, masks, &mut self.memory.agenda)
    }

    /// A random solution, by one search that does not learn.
    pub fn at_random(mut self, dice: &mut Dice) -> Result<Option<Vec<Mask>>, BudgetSpent> {
        let (model, memory, mut one) = (&self.tables.model, &mut self.memory, None);
        let network = &Network::new(model, Depth::Derived);
        if network.settle(model, &mut self.root, &mut memory.agenda).is_ok() {
            let found = &mut |masks: &[Mask]| one.replace(masks.to_vec()).is_some();
            Weighted { model, network, memory, allowance: self.budget, dice: Some(dice), found }
                .explore(&mut self.root)?;
        }
        Ok(one)
    }

    /// The number of solutions within these candidates, up to `limit`, and one of them.
    pub fn search(
        &mut self,
        masks: &[Mask],
        limit: u64,
    ) -> Result<(u64, Option<Vec<Mask>>), BudgetSpent> {
        let meter = self.meter.clone();
        let stages = [Stage::Quick, Stage::Thorough, Stage::Learning];
        for stage in stages.into_iter().skip(usize::from(self.thorough.is_some())) {
            let (mut count, mut one) = (0, None);
            let found = &mut |solution: &[Mask]| {
                meter.iter().for_each(|meter| meter.add(1));
                one.get_or_insert_with(|| solution.to_vec());
                count += 1;
                count < limit
            };
            if self.explore(stage, masks.to_vec(), found).is_ok() {
                return Ok((count, one));
            } else if self.left == 0 {
                break;
            }
        }
        Err(BudgetSpent)
    }

    fn explore(
        &mut self,
        stage: Stage,
        mut masks: Vec<Mask>,
        found: &mut dyn FnMut(&[Mask]) -> bool,
    ) -> Result<(), BudgetSpent> {
        let (model, memory, before) = (&self.tables.model, &mut self.memory, self.left);
        let network = match stage {
            Stage::Quick => &self.tables.stated,
            _ => self.thorough.get_or_insert_with(|| Network::new(model, self.depth)),
        };
        if network.settle(model, &mut masks, &mut memory.agenda).is_err() {
            return Ok(());
        }
        if stage == Stage::Learning {
            let learning = self.learning.get_or_insert_with(|| {
                // It cannot fail, since narrower candidates have just been settled.
                let _ = network.settle(model, &mut self.root, &mut memory.agenda);
                Learning::new(model, network.groups(), &self.root)
            });
            let ended = learning.explore(&masks, &mut self.left, found);
            self.learnt += before - self.left;
            return ended;
        }
        let allowance =
            before.min(if stage == Stage::Quick { QUICK } else { self.tables.patience() });
        let mut search = Weighted { model, network, memory, allowance, dice: None, found };
        let ended = search.explore(&mut masks).map(drop);
        self.left -= allowance.saturating_sub(search.allowance);
        ended
    }
}
