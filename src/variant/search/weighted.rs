//! The backtracking search: forced moves first, and each guess where the search has lately failed.
//! A square's *weight* grows with each failure in which it has a part.
//!
//! Invariant: the grid is settled before each guess. A guess splits it into the part with a digit and
//! the part without, so each solution is met once.

use std::ops::ControlFlow;

use super::agenda::Agenda;
use super::network::Network;
use super::{BudgetSpent, OnSolution};
use crate::grid::Dice;
use crate::rules::{Rules, Spot};
use crate::variant::model::{Mask, Model, each, is_settled, lowest};

/// Each failure counts this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.0002;
/// When a failure counts for more than this, all weights are divided by it, lest they overflow.
const RESCALE_AT: f32 = 1e20;
/// No weight falls to nothing, or its square would never be chosen.
const LEAST_WEIGHT: f32 = 1e-10;
/// What each drawn clue adds to the first weight of its squares.
const CLUE_WEIGHT: f32 = 3.0;
/// Under drawn rules, the square that last lost all its candidates takes this many shares of the blame.
const EMPTIED_SHARE: f32 = 2.0;
/// A search that keeps finding solutions is not lost, so each one earns this many guesses.
const GUESSES_PER_SOLUTION: u64 = 32;

pub struct Weighted<'a> {
    pub model: &'a Model,
    pub network: &'a Network,
    pub memory: &'a mut Memory,
    /// The guesses that it may still make.
    pub allowance: u64,
    /// To try digits in random order, and not the smallest first.
    pub dice: Option<&'a mut Dice>,
    pub on_solution: OnSolution<'a>,
}

/// What has been learnt about one puzzle.
#[derive(Default)]
pub struct Memory {
    pub agenda: Agenda,
    pub guesses: u64,
    weights: Vec<f32>,
    /// What the next failure adds to a weight.
    blame: f32,
    emptied_share: f32,
    /// Grids to use again, so that a guess need not allocate.
    spare_grids: Vec<Vec<Mask>>,
}

impl Memory {
    pub fn new(rules: &Rules) -> Memory {
        let mut weights = vec![1.0; rules.square_count()];
        for item in rules.stated_items() {
            for &spot in item.spots {
                weights[spot] += CLUE_WEIGHT;
            }
        }
        let emptied_share = if rules.clues.is_empty() { 0.0 } else { EMPTIED_SHARE };
        Memory { weights, emptied_share, blame: 1.0, ..Memory::default() }
    }

    fn note_failure(&mut self, guessed: Spot, culprits: impl Iterator<Item = Spot>) {
        // The guess takes twice the blame of each square in the constraint.
        for spot in culprits.chain([guessed, guessed]) {
            self.weights[spot] += self.blame;
        }
        self.weights[self.agenda.emptied] += self.emptied_share * self.blame;
        self.blame *= GROWTH;
        if self.blame > RESCALE_AT {
            for weight in &mut self.weights {
                *weight = (*weight / RESCALE_AT).max(LEAST_WEIGHT);
            }
            self.blame /= RESCALE_AT;
        }
    }
}

impl Weighted<'_> {
    /// Visits the solutions of a settled grid, which it spoils. It breaks if it is told to stop.
    pub fn explore(&mut self, masks: &mut [Mask]) -> Result<ControlFlow<()>, BudgetSpent> {
        let mut with_digit = self.memory.spare_grids.pop().unwrap_or_default();
        let flow = loop {
            let Some(spot) = self.choose_square(masks) else {
                self.allowance = self.allowance.saturating_add(GUESSES_PER_SOLUTION);
                break (self.on_solution)(masks);
            };
            self.allowance = self.allowance.checked_sub(1).ok_or(BudgetSpent)?;
            self.memory.guesses += 1;
            let digit = self.choose_digit(masks[spot]);
            masks.clone_into(&mut with_digit);
            if self.assume(&mut with_digit, spot, digit)
                && self.explore(&mut with_digit)?.is_break()
            {
                break ControlFlow::Break(());
            }
            if !self.assume(masks, spot, !digit) {
                break ControlFlow::Continue(());
            }
        };
        self.memory.spare_grids.push(with_digit);
        Ok(flow)
    }

    /// Narrows a square and settles the grid, or else notes the failure and returns false.
    fn assume(&mut self, masks: &mut [Mask], spot: Spot, kept: Mask) -> bool {
        let agenda = &mut self.memory.agenda;
        let holds = self.network.assume(self.model, masks, agenda, spot, kept).is_ok();
        if !holds {
            let culprits = self.network.culprits(agenda);
            self.memory.note_failure(spot, culprits);
        }
        holds
    }

    /// The first open square with the most weight for its cost, which is its number of candidates
    /// squared.
    fn choose_square(&self, masks: &[Mask]) -> Option<Spot> {
        let mut best = None;
        let mut best_weight = 0.0;
        let mut best_cost = 1.0;
        for (index, (&mask, &weight)) in masks.iter().zip(&self.memory.weights).enumerate() {
            if is_settled(mask) {
                continue;
            }
            let cost = mask.count_ones().pow(2) as f32;
            if weight * best_cost > best_weight * cost {
                best = Some(Spot::new(index));
                best_weight = weight;
                best_cost = cost;
            }
        }
        best
    }

    fn choose_digit(&mut self, candidates: Mask) -> Mask {
        let Some(dice) = &mut self.dice else {
            return lowest(candidates);
        };
        let skipped = dice.below(candidates.count_ones() as usize);
        each(candidates).nth(skipped).unwrap_or(0)
    }
}
