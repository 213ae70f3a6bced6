//! The solutions in reading order.

use super::hunt::Hunt;
use super::{BudgetSpent, filled};
use crate::rules::Puzzle;
use crate::variant::model::{Mask, is_settled};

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
    pub(super) fn new(puzzle: &Puzzle, mut hunt: Hunt, witness: Option<Vec<Mask>>) -> Solutions {
        hunt.expect_order();
        Solutions { puzzle: puzzle.clone(), branches: vec![(hunt.root.clone(), witness)], hunt }
    }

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
            if self.hunt.settle(&mut masks).is_err() {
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
                self.hunt.renew_budget();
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
