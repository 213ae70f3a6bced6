//! The backtracking search: forced moves first, and each guess where the search has lately failed.

use super::BudgetSpent;
use super::network::{Agenda, Network};
use crate::grid::Dice;
use crate::variant::model::{Mask, Model, each, is_settled};

/// Each failure counts this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.0002;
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
    /// Sees each solution, and says whether to go on.
    pub found: &'a mut dyn FnMut(&[Mask]) -> bool,
}

/// What has been learnt about one puzzle.
#[derive(Default)]
pub struct Memory {
    pub agenda: Agenda,
    pub guesses: u64,
    weights: Vec<f32>,
    bump: f32,
    spare: Vec<Vec<Mask>>,
}

impl Memory {
    pub fn new(area: usize) -> Memory {
        Memory { weights: vec![1.0; area], bump: 1.0, ..Memory::default() }
    }

    fn blame(&mut self, squares: impl Iterator<Item = usize>) {
        squares.for_each(|at| self.weights[at] += self.bump);
        self.bump *= GROWTH;
        if self.bump > 1e20 {
            self.weights.iter_mut().for_each(|weight| *weight = (*weight / 1e20).max(1e-10));
            self.bump /= 1e20;
        }
    }
}

impl Weighted<'_> {
    /// Visits the solutions of a settled grid, which it spoils. Returns false if told to stop.
    pub fn explore(&mut self, masks: &mut [Mask]) -> Result<bool, BudgetSpent> {
        let mut guess = self.memory.spare.pop().unwrap_or_default();
        let goes_on = loop {
            let Some(at) = self.choose(masks) else {
                self.allowance = self.allowance.saturating_add(GUESSES_PER_SOLUTION);
                break (self.found)(masks);
            };
            self.allowance = self.allowance.checked_sub(1).ok_or(BudgetSpent)?;
            self.memory.guesses += 1;
            let skipped =
                self.dice.as_mut().map_or(0, |dice| dice.below(masks[at].count_ones() as usize));
            let digit = each(masks[at]).nth(skipped).unwrap_or(0);
            masks.clone_into(&mut guess);
            if self.assume(&mut guess, at, digit) && !self.explore(&mut guess)? {
                break false;
            }
            if !self.assume(masks, at, !digit) {
                break true;
            }
        };
        self.memory.spare.push(guess);
        Ok(goes_on)
    }

    fn assume(&mut self, masks: &mut [Mask], at: usize, kept: Mask) -> bool {
        let settled = self.network.assume(self.model, masks, &mut self.memory.agenda, at, kept);
        if settled.is_err() {
            // The guess takes twice the blame of each square in the constraint.
            self.memory.blame(self.network.culprits(&self.memory.agenda).chain([at, at]));
        }
        settled.is_ok()
    }

    /// The open square with the most weight for the square of its number of candidates.
    fn choose(&self, masks: &[Mask]) -> Option<usize> {
        let (mut best, mut best_weight, mut best_size) = (None, 0.0, 1.0);
        for (at, (&mask, &weight)) in masks.iter().zip(&self.memory.weights).enumerate() {
            if !is_settled(mask)
                && weight * best_size > best_weight * mask.count_ones().pow(2) as f32
            {
                (best, best_weight, best_size) =
                    (Some(at), weight, mask.count_ones().pow(2) as f32);
            }
        }
        best
    }
}
