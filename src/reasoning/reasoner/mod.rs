//! Walks from a puzzle to its solution. The next step is the first that the table has; beyond the
//! table it is a nested chain, if those were asked for, or else trial and error.
//!
//! Invariant: the board's candidates allow exactly one solution, which is known from the start.

mod rate;
mod scout;

use std::sync::Arc;

use super::board::Board;
use super::chains::nested::{self, Deep, Nested};
use super::table::{self, TABLE};
use super::techniques::trial;
use super::{Rating, Step, hint};
use crate::grid::{Cell, Digit, Grid, Marks};
use crate::search::{self, Verdict};

/// An iterator over the steps that solve a puzzle. Between steps it shows the state of the grid.
#[derive(Clone)]
pub struct Reasoner {
    board: Board,
    /// For trial and error, and to skip work that cannot change a rating. No technique sees it.
    solution: Grid,
    nested: Option<Arc<Nested>>,
}

impl Reasoner {
    /// Starts on a fresh or half-filled grid.
    ///
    /// # Errors
    /// If the puzzle is not proper, since some techniques assume that there is only one solution.
    pub fn new(puzzle: &Grid) -> Result<Reasoner, Verdict> {
        Ok(Reasoner {
            solution: search::only_solution(puzzle)?,
            board: Board::new(puzzle),
            nested: None,
        })
    }

    /// Starts on a position, whose marks bind.
    ///
    /// # Errors
    /// If there is not exactly one solution that keeps to the marks.
    pub fn from_marks(marks: &Marks) -> Result<Reasoner, Verdict> {
        Ok(Reasoner {
            solution: search::only_marked_solution(marks)?,
            board: Board::from_marks(marks),
            nested: None,
        })
    }

    /// The position now.
    pub fn marks(&self) -> Marks {
        self.board.marks()
    }

    /// The easiest way for a person to the next digit: the steps that it needs, and last the one
    /// that places it. They are not taken. There are none in a full grid.
    ///
    /// It knows more patterns than the scale does, so its steps may not be the iterator's.
    pub fn hint(&self) -> Vec<Step> {
        hint::to_next_digit(&self.board, |board| self.beyond(board))
    }

    /// The first step of the hint, or if that ends in trial and error, any step that does not.
    pub fn first_step(&self) -> Option<Step> {
        let steps = self.hint();
        if steps.last()?.is_trial()
            && let Some(reasoned) = hint::easiest(&self.board).into_iter().next()
        {
            return Some(reasoned);
        }
        steps.into_iter().next()
    }

    /// Each step that can be taken now, short of forcing chains, the easiest first.
    pub fn available(&self) -> Vec<Step> {
        hint::available(&self.board)
    }

    /// Takes a step that was found for this position.
    pub fn apply(&mut self, step: &Step) {
        step.apply(&mut self.board);
    }

    /// The givens and the digits placed so far.
    pub fn grid(&self) -> &Grid {
        self.board.grid()
    }

    /// The digits that no step has ruled out of a cell, smallest first. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = Digit> + use<> {
        self.board.candidates(cell).iter()
    }

    /// Goes on with nested chains where the table ends, in the place of trial and error. Those can
    /// take seconds a step. Clones share the budget.
    pub fn deep(self, deep: Deep) -> Reasoner {
        Reasoner { nested: Some(Arc::new(Nested::new(deep))), ..self }
    }

    pub(crate) fn solution(&self) -> &Grid {
        &self.solution
    }

    /// A step where the table has none. Trial and error is rated as the last row that was tried.
    fn beyond(&self, board: &Board) -> Option<Step> {
        if board.open().is_empty() {
            return None;
        }
        let mut at_least = trial::RATING;
        if let Some(nested) = &self.nested {
            for row in &nested::ROWS {
                if nested.is_spent() {
                    break;
                }
                if let Some(step) = nested.find(board, row) {
                    return Some(step);
                }
                at_least = row.forcing.base;
            }
        }
        let trial = trial::settle_a_cell(board, &self.solution)?;
        Some(Step { rating: Rating(at_least), ..trial })
    }
}

impl Iterator for Reasoner {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.board.open().is_empty() {
            return None;
        }
        let step = table::first_step(&TABLE, &self.board).or_else(|| self.beyond(&self.board))?;
        step.apply(&mut self.board);
        Some(step)
    }
}
