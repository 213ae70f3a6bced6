//! The solutions in reading order. A *branch* is the puzzle with some candidates removed, and its
//! *witness* is a solution that lies in it.
//!
//! Invariant: the branches hold each solution that is still to come once, and the last branch holds
//! the least. A branch is split only when it has a witness, so no time goes on ordering an empty one.

use super::hunt::Hunt;
use super::{BudgetSpent, filled};
use crate::rules::{Puzzle, Spot};
use crate::variant::model::{Mask, is_settled, lowest};

/// Every solution of a puzzle, in ascending order. It ends after an error.
///
/// As the classic [`Solutions`](crate::search::Solutions) does, it takes the first open square and its
/// smallest digit, and enters a branch only with a solution that has been found there.
pub struct Solutions {
    puzzle: Puzzle,
    hunt: Hunt,
    branches: Vec<Branch>,
}

struct Branch {
    masks: Vec<Mask>,
    /// If one is known yet.
    witness: Option<Vec<Mask>>,
}

impl Solutions {
    pub(super) fn new(puzzle: &Puzzle, mut hunt: Hunt, witness: Option<Vec<Mask>>) -> Solutions {
        hunt.expect_order();
        let whole = Branch { masks: hunt.root.clone(), witness };
        Solutions { puzzle: puzzle.clone(), hunt, branches: vec![whole] }
    }

    /// How many guesses the search has made so far.
    pub fn guesses(&self) -> u64 {
        self.hunt.guesses()
    }

    fn next_solution(&mut self) -> Result<Option<Puzzle>, BudgetSpent> {
        while let Some(Branch { mut masks, mut witness }) = self.branches.pop() {
            if self.hunt.settle(&mut masks).is_err() {
                continue;
            }
            if witness.is_none() {
                witness = self.hunt.search(&masks, 1)?.witness;
            }
            let Some(witness) = witness else {
                continue;
            };
            let Some(open) = masks.iter().position(|&mask| !is_settled(mask)) else {
                self.hunt.renew_budget();
                return Ok(Some(filled(&self.puzzle, &masks)));
            };
            self.split(&masks, &witness, Spot::new(open));
        }
        Ok(None)
    }

    /// Adds the branch without the square's smallest digit, and then the one with it.
    fn split(&mut self, masks: &[Mask], witness: &[Mask], spot: Spot) {
        let smallest = lowest(masks[spot]);
        for kept in [masks[spot] & !smallest, smallest] {
            let mut branch = Branch { masks: masks.to_vec(), witness: None };
            branch.masks[spot] = kept;
            if witness[spot] & kept != 0 {
                branch.witness = Some(witness.to_vec());
            }
            self.branches.push(branch);
        }
    }
}

impl Iterator for Solutions {
    type Item = Result<Puzzle, BudgetSpent>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.next_solution();
        if next.is_err() {
            self.branches.clear();
        }
        next.transpose()
    }
}
