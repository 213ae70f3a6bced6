//! A hint, told a little at a time.
//!
//! It holds all the steps to the next digit. Notes never bind, so a step that only removes candidates
//! leaves the position as it was, and it is the hint that must remember how far the player has come.

use sudoku_lanes::engine::{AnyStep, Walk};
use sudoku_lanes::variant::Square;

/// How much of a step is on show.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Hidden,
    Nudge,
    Reason,
}

pub struct Hint {
    walk: Walk,
    /// How many of its steps have been taken. It is less than their number.
    taken: usize,
    pub stage: Stage,
}

impl Hint {
    /// `None` if there is no step.
    pub fn new(walk: Walk) -> Option<Hint> {
        (!walk.steps.is_empty()).then_some(Hint { walk, taken: 0, stage: Stage::Hidden })
    }

    pub fn step(&self) -> &AnyStep {
        &self.walk.steps[self.taken]
    }

    /// The number of the step in hand, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.taken + 1, self.walk.steps.len())
    }

    /// What is left of the hint when the step in hand has been taken.
    pub fn rest(self) -> Option<Hint> {
        let taken = self.taken + 1;
        (taken < self.walk.steps.len()).then_some(Hint { taken, stage: Stage::Hidden, ..self })
    }

    /// The candidates of a square as the step in hand sees them.
    pub fn candidates(&self, square: Square) -> Vec<u8> {
        let mut candidates = self.walk.candidates(square);
        for step in &self.walk.steps[..self.taken] {
            let removals = step.removals();
            candidates.retain(|&digit| !removals.contains(&(square, digit)));
        }
        candidates
    }

    /// The squares that the step in hand speaks of, in reading order.
    pub fn squares(&self) -> Vec<Square> {
        let step = self.step();
        let mut squares = step.squares();
        for (square, _) in step.removals().into_iter().chain(step.placement()) {
            squares.push(square);
        }
        squares.sort_unstable();
        squares.dedup();
        squares
    }
}
