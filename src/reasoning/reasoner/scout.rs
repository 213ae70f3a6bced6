//! Ends a rating early, once it is plain that no later step can be harder.
//!
//! Singles, locked candidates and forcing chains *last*: however a position goes on, each either
//! stays available, at no higher rating, or has its effect by singles. So if those that are no
//! harder than the rating so far can finish the puzzle in any order, the scale's own order will
//! never be stuck for such a step. The *scout* takes them in bulk, which is far quicker than
//! finding the best one each time.
//!
//! Invariant: between calls the scout has taken every such step that it can.

use crate::grid::Grid;
use crate::reasoning::board::Board;
use crate::reasoning::candidate::CandidateSet;
use crate::reasoning::chains::linear;
use crate::reasoning::techniques::{locked, singles};
use crate::reasoning::{Rating, Step};

/// It runs ahead of the rating, on a board of its own.
pub struct Scout {
    board: Board,
    hardest: Rating,
    /// The candidates that are not in the solution. No others can be refuted.
    wrong: CandidateSet,
}

impl Scout {
    /// The least rating at which it has chains to use.
    pub const FROM: Rating = Rating(linear::PURE_FORCING);

    pub fn new(board: &Board, solution: &Grid) -> Scout {
        let mut wrong = CandidateSet::ALL;
        for (cell, digit) in solution.clues() {
            wrong[digit] -= cell.into();
        }
        Scout { board: board.clone(), hardest: Rating(0), wrong }
    }

    /// Hears of a step that the rating took, and says whether it can now finish with nothing
    /// harder.
    pub fn finishes_after(&mut self, step: &Step, hardest: Rating) -> bool {
        let mut changes = step.placement.iter().chain(&step.removals);
        let is_news = hardest != self.hardest || changes.any(|&change| self.board.has(change));
        if !is_news {
            return false;
        }
        step.apply(&mut self.board);
        self.hardest = hardest;
        self.run_ahead();
        self.board.open().is_empty()
    }

    /// Takes lasting steps until the grid is full or there are none.
    fn run_ahead(&mut self) {
        let board = &mut self.board;
        loop {
            singles::place_all(board, self.hardest);
            if board.open().is_empty() {
                return;
            }
            if let Some(step) = locked::pointing_or_claiming(board, &Some) {
                step.apply(board);
                continue;
            }
            let removals = linear::refutable(board, self.wrong, self.hardest);
            if removals.is_empty() {
                return;
            }
            for removal in removals {
                board.remove(removal);
            }
        }
    }
}
