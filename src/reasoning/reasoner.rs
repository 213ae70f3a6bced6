//! Walks from a puzzle to its solution.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::board::Board;
use super::chains::nested::{self, Deep, Nested};
use super::scout::Scout;
use super::table::{FIRST_CHAINS, TABLE};
use super::techniques::{singles, trial};
use super::{Difficulty, Level, Rating, Step, hint};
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

    /// The easiest way for a person to the next digit: the steps that it needs, and last the one that
    /// places it. They are not taken. There are none in a full grid.
    ///
    /// It knows more patterns than the scale does, so its steps may not be the iterator's.
    pub fn hint(&self) -> Vec<Step> {
        hint::to_next_digit(&self.board, |board| self.beyond(board))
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

    /// Goes on with nested chains where the table ends, in the place of trial and error. Those can take
    /// seconds a step. Clones share the budget.
    pub fn deep(self, deep: Deep) -> Reasoner {
        Reasoner { nested: Some(Arc::new(Nested::new(deep))), ..self }
    }

    /// Rates the steps that are left.
    pub fn rate(mut self) -> Difficulty {
        let (mut hardest, mut at_least) = (None::<Step>, false);
        let (mut diamond, mut pearl, mut scout) = (None, None, None);
        while !at_least && let Some(step) = self.next() {
            at_least = step.is_trial();
            let rating = hardest.as_ref().map_or(step.rating, |it| it.rating.max(step.rating));
            diamond.get_or_insert((rating, at_least));
            pearl = pearl.or(step.placement.map(|_| (rating, at_least)));
            let may_skip = pearl.is_some() && !at_least;
            let is_over = may_skip
                && rating >= Scout::FROM
                && scout
                    .get_or_insert_with(|| Scout::new(&self.board))
                    .finishes_after(&step, rating);
            hardest = hardest.filter(|hardest| hardest.rating >= step.rating).or(Some(step));
            if is_over {
                break;
            } else if may_skip {
                singles::place_all(&mut self.board, rating);
                self.hurry(rating);
            }
        }
        let [(pearl, pearl_at_least), (diamond, diamond_at_least)] =
            [pearl, diamond].map(|it| it.unwrap_or((Rating(0), false)));
        let (rating, technique) =
            hardest.map_or((Rating(0), "none".to_owned()), |step| (step.rating, step.technique()));
        Difficulty { rating, technique, at_least, pearl, pearl_at_least, diamond, diamond_at_least }
    }

    /// Makes at once, unmeasured, the removals of the rows that cannot beat this rating. Whatever their
    /// order, they end at the same grid.
    fn hurry(&mut self, hardest: Rating) {
        let Some(nested) = &self.nested else { return };
        let rows = || {
            [&nested::DYNAMIC]
                .into_iter()
                .chain(&nested::ROWS)
                .take_while(|row| row.highest <= hardest.0)
        };
        while rows().next().is_some() {
            if let Some(step) =
                TABLE[..FIRST_CHAINS].iter().find_map(|row| (row.find)(&self.board, &Some))
            {
                step.apply(&mut self.board);
                continue;
            }
            let Some(removals) = rows()
                .map(|row| nested.refutable(&self.board, row, &self.solution))
                .find(|it| !it.is_empty())
            else {
                return;
            };
            removals.into_iter().for_each(|removal| self.board.remove(removal));
        }
    }

    /// A step where the table has none.
    fn beyond(&self, board: &Board) -> Option<Step> {
        let mut least = trial::RATING;
        for (nested, row) in
            self.nested.iter().flat_map(|nested| nested::ROWS.iter().map(move |row| (nested, row)))
        {
            if nested.is_spent() || board.open().is_empty() {
                break;
            }
            least = row.base;
            if let Some(step) = nested.find(board, row) {
                return Some(step);
            }
        }
        Some(Step { rating: Rating(least), ..trial::settle_a_cell(board, &self.solution)? })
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
            singles::place_all(&mut self.board, hardest);
        }
        Some(hardest)
    }
}

impl Iterator for Reasoner {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.board.open().first()?;
        let step = TABLE.iter().find_map(|technique| (technique.find)(&self.board, &Some));
        let step = step.or_else(|| self.beyond(&self.board))?;
        step.apply(&mut self.board);
        Some(step)
    }
}
