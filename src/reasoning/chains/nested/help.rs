//! Finds help for a branch that has run dry: all the steps of the first pattern that has any on its
//! working grid, or else of the first of the row's helpers that has.
//!
//! Invariant: each such step owes something to the assumption, since the earlier rows of the scale
//! found nothing without it.

use std::sync::Arc;

use super::Nested;
use super::rows::{Helper, NestedRow, WITH_LINEAR};
use crate::reasoning::board::Board;
use crate::reasoning::chains::forcing::{self, Keep, Ranking};
use crate::reasoning::chains::inner::{Help, InnerStep};
use crate::reasoning::chains::spread::Spread;
use crate::reasoning::chains::{linear, removals};
use crate::reasoning::step::{Find, gather};
use crate::reasoning::techniques::{fish, locked, sets};

/// In the order in which they are tried.
const PATTERNS: [Find; 4] =
    [locked::pointing_or_claiming, sets::hidden::<2>, sets::naked::<2>, fish::find::<2>];

/// What one search for inner chains takes from the budget.
const INNER_SEARCH_COST: u64 = 20;

/// Why a branch is followed.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// To look for a proof. That is charged to the budget, and stops when the budget is spent.
    Seeking,
    /// To write out a proof that was found. That is free, and must reach its end.
    WritingOut,
}

impl Nested {
    pub(super) fn help(
        &self,
        working: &Board,
        row: &NestedRow,
        purpose: Purpose,
    ) -> Option<Arc<Help>> {
        if !row.is_helped() {
            return None;
        }
        if let Some(help) = help_of_patterns(working) {
            return Some(help);
        }
        for &helper in row.helpers {
            if purpose == Purpose::Seeking {
                self.spend(INNER_SEARCH_COST);
            }
            if self.may_go_on(purpose)
                && let Some(help) = self.help_of_chains(working, helper, purpose)
            {
                return Some(help);
            }
        }
        None
    }

    fn may_go_on(&self, purpose: Purpose) -> bool {
        purpose == Purpose::WritingOut || !self.is_spent()
    }

    fn help_of_chains(
        &self,
        working: &Board,
        helper: Helper,
        purpose: Purpose,
    ) -> Option<Arc<Help>> {
        let find = || {
            let steps = match helper {
                Helper::Linear => linear::every(working),
                Helper::Multiple => forcing::every(working, forcing::MULTIPLE),
                Helper::Dynamic => forcing::every(working, forcing::DYNAMIC),
                Helper::Nested => self.every_nested(working, purpose),
            };
            Help::new(working, steps)
        };
        // Nested chains spend from the budget, which must not depend on what was remembered.
        if helper == Helper::Nested { find() } else { self.memo.recall_or(helper, working, find) }
    }

    /// The best chain of `WITH_LINEAR` for each effect, in order, as inner steps for the last row.
    pub(super) fn every_nested(&self, board: &Board, purpose: Purpose) -> Vec<InnerStep> {
        let row = &WITH_LINEAR;
        let rules = row.forcing.rules(board);
        let follow = |spread: &mut Spread, node| {
            spread.run_helped(board, &rules, node, |working| self.help(working, row, purpose));
        };
        let when_on = forcing::follow_each_on(board, follow);
        let mut ranking = Ranking::new(board, Keep::BestOfEachEffect);
        ranking.offer_all(row.forcing.spreading, &when_on, |spread, node, _| follow(spread, node));

        let mut steps = Vec::new();
        for sketch in ranking.in_order() {
            if !self.may_go_on(purpose) {
                break;
            }
            // A recipe cannot borrow `self`, so these are written out at once.
            let step = self.write_out(board, row, sketch);
            let removals = removals(board, sketch.thesis.conclusion);
            steps.push(InnerStep::new(removals, sketch.length, move |_| step.clone()));
        }
        steps
    }
}

fn help_of_patterns(working: &Board) -> Option<Arc<Help>> {
    for find in PATTERNS {
        let steps = gather(|take| find(working, take));
        if !steps.is_empty() {
            let inner_steps = steps.into_iter().map(|step| InnerStep::of_step(step, 0));
            return Help::new(working, inner_steps.collect());
        }
    }
    None
}
