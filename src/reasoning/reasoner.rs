//! Walks from a puzzle to its solution.

use std::ops::RangeInclusive;

use super::board::Board;
use super::table::TABLE;
use super::techniques::trial;
use super::{Difficulty, Level, Rating, Step, hint};
use crate::grid::{Cell, Digit, Grid, Marks};
use crate::search::{self, Verdict};

/// An iterator over the steps that solve a puzzle. Between steps it shows the state of the grid.
#[derive(Clone)]
pub struct Reasoner {
    board: Board,
    /// For trial and error only; no technique sees it.
    solution: Grid,
}

impl Reasoner {
    /// Starts on a fresh or half-filled grid.
    ///
    /// # Errors
    /// If the puzzle is not proper, since some techniques assume that there is only one solution.
    pub fn new(puzzle: &Grid) -> Result<Reasoner, Verdict> {
        Ok(Reasoner { solution: search::only_solution(puzzle)?, board: Board::new(puzzle) })
    }

    /// Starts on a position, whose marks bind.
    ///
    /// # Errors
    /// If there is not exactly one solution that keeps to the marks.
    pub fn from_marks(marks: &Marks) -> Result<Reasoner, Verdict> {
        Ok(Reasoner {
            solution: search::only_marked_solution(marks)?,
            board: Board::from_marks(marks),
        })
    }

    /// The position now.
    pub fn marks(&self) -> Marks {
        self.board.marks()
    }

    /// The easiest way for a person to the next digit: the steps that it needs, and last the one that
    /// places it. They are not taken. There are none in a full grid.
    ///
    /// It knows more patterns than the scale does, so its steps may not be the iterator's.
    pub fn hint(&self) -> Vec<Step> {
        hint::to_next_digit(&self.board, |board| trial::settle_a_cell(board, &self.solution))
    }

    /// The first step of the hint, or if that ends in trial and error, any step that does not.
    pub fn first_step(&self) -> Option<Step> {
        let steps = self.hint();
        let reasoned = steps.last()?.is_trial().then(|| hint::easiest(&self.board));
        reasoned.into_iter().flatten().chain(steps).next()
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

    /// Rates the steps that are left.
    pub fn rate(mut self) -> Difficulty {
        let (mut hardest, mut at_least) = (None::<Step>, false);
        while !at_least && let Some(step) = self.next() {
            at_least = step.is_trial();
            if hardest.as_ref().is_none_or(|hardest| step.rating > hardest.rating) {
                hardest = Some(step);
            }
        }
        match hardest {
            Some(step) => Difficulty { rating: step.rating, technique: step.technique(), at_least },
            None => Difficulty { rating: Rating(0), technique: "none".to_owned(), at_least },
        }
    }

    pub(crate) fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The level of that rating, found without the chains, which are slow and all of one level.
    pub(crate) fn level(self) -> Level {
        let deciding = *Level::Diabolical.ratings().start();
        self.rate_until(deciding).map_or(Level::Diabolical, Rating::level)
    }

    /// Whether the rating is sure to lie in the range.
    pub(crate) fn rates_within(self, range: &RangeInclusive<Rating>) -> bool {
        let (lowest, highest) = (*range.start(), *range.end());
        let is_open_ended = highest == Rating::MAX;
        let deciding = if is_open_ended { lowest } else { Rating(highest.0 + 1) };
        match self.rate_until(deciding) {
            Some(hardest) => range.contains(&hardest),
            // The next step reaches `deciding`, or is trial and error, which proves only so much.
            None => is_open_ended && lowest.0 <= trial::RATING,
        }
    }

    /// The hardest step until the grid is full or a step reaches `deciding`. It leaves out the last
    /// techniques, whose every step would, and returns `None` if the others find nothing.
    fn rate_until(mut self, deciding: Rating) -> Option<Rating> {
        let last_needed = TABLE.iter().rposition(|row| *row.ratings.start() < deciding.0);
        let needed = &TABLE[..last_needed.map_or(0, |last| last + 1)];
        let mut hardest = Rating(0);
        while !self.board.open().is_empty() && hardest < deciding {
            let step = needed.iter().find_map(|row| (row.find)(&self.board, &Some))?;
            hardest = hardest.max(step.rating);
            step.apply(&mut self.board);
        }
        Some(hardest)
    }
}

impl Iterator for Reasoner {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.board.open().first()?;
        let step = TABLE.iter().find_map(|technique| (technique.find)(&self.board, &Some));
        let step = step.or_else(|| trial::settle_a_cell(&self.board, &self.solution))?;
        step.apply(&mut self.board);
        Some(step)
    }
}
