//! Ends a rating early, once it is plain that no later step can be harder.
//!
//! Singles, locked candidates and forcing chains *last*: however a position goes on, each either stays
//! available, at no higher rating, or has its effect by singles. So if those that are no harder than the
//! rating so far can finish the puzzle in any order, the scale's own order will never be stuck for such a
//! step. The scout takes them in bulk, which is far quicker than finding the best one each time.

use super::board::{Board, Candidate};
use super::chains::linear;
use super::techniques::{locked, singles};
use super::{Rating, Step};

/// It runs ahead of the rating, on a board of its own.
pub struct Scout {
    board: Board,
    hardest: Rating,
}

impl Scout {
    /// The least rating at which it has chains to use.
    pub const FROM: Rating = Rating(66);

    pub fn new(board: &Board) -> Scout {
        Scout { board: board.clone(), hardest: Rating(0) }
    }

    /// Hears of a step that the rating took, and says whether it can now finish with nothing harder.
    pub fn finishes_after(&mut self, step: &Step, hardest: Rating) -> bool {
        let is_news = |&candidate: &Candidate| self.board.has(candidate);
        if hardest == self.hardest && !step.placement.iter().chain(&step.removals).any(is_news) {
            return false;
        }
        step.apply(&mut self.board);
        self.hardest = hardest;
        loop {
            singles::place_all(&mut self.board, hardest);
            let board = &mut self.board;
            if board.open().is_empty() {
                return true;
            } else if let Some(step) =
                locked::pointing(board, &Some).or_else(|| locked::claiming(board, &Some))
            {
                step.apply(board);
                continue;
            }
            let removals = linear::refutable(board, hardest);
            if removals.is_empty() {
                return false;
            }
            removals.into_iter().for_each(|removal| board.remove(removal));
        }
    }
}
