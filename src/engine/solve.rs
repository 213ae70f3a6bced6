//! Solving: a classic batch on the lanes, a marked position in the core, and a variant by the
//! general search.

use std::borrow::Borrow;
use std::convert::Infallible;

use super::no_answer::refuse_variant_clash;
use super::{Engine, NoAnswer};
use crate::grid::{Grid, Marks};
use crate::rules::{AnyPuzzle, Puzzle};
use crate::search::{self, Move, Outcome, Verdict, Want};
use crate::text::{Batch, Route};

/// Which solution to look for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// The first in reading order, and whether there is a second.
    #[default]
    First,
    /// Any one, and nothing about a second. In a batch this is the fastest.
    Any,
    /// The only one. A puzzle that has several gets no answer.
    Only,
    /// The first, by the textbook backtracker alone. It has no budget, and can take hours.
    Plain,
}

/// A solution, and what is known of others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The full grid, under the puzzle's rules.
    pub filled: AnyPuzzle,
    /// `Unique` or `Multiple`, or `None` if no second solution was sought.
    pub verdict: Option<Verdict>,
}

/// The solutions of a batch. The classic ones stay where the lanes left them until they are asked for.
pub struct SolvedBatch<'a> {
    batch: &'a Batch,
    search: Search,
    /// The solver that holds the solutions of the unmarked classic puzzles, if the lanes were used.
    lanes: Option<&'a search::Solver>,
    /// Those of the other puzzles, in order.
    others: Vec<Result<Solution, NoAnswer>>,
}

impl Engine {
    /// Finds the first solution in reading order, and whether it is the only one.
    ///
    /// # Errors
    /// If there is none, or the budget is spent.
    pub fn solve(&mut self, puzzle: &AnyPuzzle) -> Result<Solution, NoAnswer> {
        self.solve_by(puzzle, Search::First)
    }

    /// Finds the solution that `search` asks for.
    ///
    /// # Errors
    /// If there is no such solution, or the budget is spent.
    pub fn solve_by(&mut self, puzzle: &AnyPuzzle, search: Search) -> Result<Solution, NoAnswer> {
        match puzzle {
            AnyPuzzle::Classic(grid) => search.conclude(grid, self.solve_grid(grid, search)),
            AnyPuzzle::Marked(marked) => {
                search.conclude(&marked.digits, self.solve_marks(&marked.marks, search))
            }
            AnyPuzzle::Variant(puzzle) => self.solve_variant(puzzle, search),
        }
    }

    /// Does the same for each puzzle of a batch.
    pub fn solve_batch<'a>(&'a mut self, batch: &'a Batch, search: Search) -> SolvedBatch<'a> {
        if search == Search::Plain {
            let puzzles = batch.readings().flatten().map(|reading| reading.puzzle);
            let others = puzzles.map(|puzzle| self.solve_by(&puzzle, search)).collect();
            return SolvedBatch { batch, search, lanes: None, others };
        }
        let others = batch.taken_alone().map(|puzzle| self.solve_by(&puzzle, search)).collect();
        self.classic.solve_each(&batch.for_the_lanes(), search.want());
        SolvedBatch { batch, search, lanes: Some(&self.classic), others }
    }

    /// Runs the plain search on a classic puzzle, and shows each move to `watch`.
    ///
    /// # Errors
    /// If there is no solution, or the puzzle is a variant; or the error of `watch`, which stops
    /// the search.
    pub fn trace<Stop: From<NoAnswer>>(
        &mut self,
        puzzle: &AnyPuzzle,
        watch: impl FnMut(Move) -> Result<(), Stop>,
    ) -> Result<Solution, Stop> {
        let (grid, marks) = match puzzle {
            AnyPuzzle::Classic(grid) => (grid, Marks::from(grid)),
            AnyPuzzle::Marked(marked) => (&marked.digits, marked.marks),
            AnyPuzzle::Variant(_) => return Err(NoAnswer::ClassicOnly.into()),
        };
        let outcome = self.classic.trace_plain(&marks, watch)?;
        Ok(Search::Plain.conclude(grid, outcome)?)
    }

    fn solve_grid(&mut self, grid: &Grid, search: Search) -> Outcome {
        match search {
            Search::First | Search::Any | Search::Only => self.classic.solve(grid),
            Search::Plain => self.classic.solve_plain(grid),
        }
    }

    fn solve_marks(&mut self, marks: &Marks, search: Search) -> Outcome {
        if search != Search::Plain {
            return self.classic.solve_marks(marks);
        }
        let Ok(outcome) = self.classic.trace_plain(marks, |_| Ok::<(), Infallible>(()));
        outcome
    }

    fn solve_variant(&mut self, puzzle: &Puzzle, search: Search) -> Result<Solution, NoAnswer> {
        refuse_variant_clash(puzzle)?;
        let outcome = match search {
            Search::First => self.general.solve(puzzle)?,
            Search::Only => Outcome::Unique(self.only_variant_solution(puzzle)?),
            Search::Any => {
                self.general.solve_any(puzzle)?.map_or(Outcome::Unsolvable, Outcome::Solved)
            }
            Search::Plain => {
                self.general.solve_plain(puzzle).map_or(Outcome::Unsolvable, Outcome::Solved)
            }
        };
        let verdict = verdict_of(&outcome);
        let solution = outcome.solution().ok_or(NoAnswer::Improper(Verdict::Unsolvable))?;
        Ok(Solution { filled: AnyPuzzle::Variant(solution), verdict })
    }

    pub(super) fn only_variant_solution(&mut self, puzzle: &Puzzle) -> Result<Puzzle, NoAnswer> {
        refuse_variant_clash(puzzle)?;
        self.general.only_solution(puzzle)?.map_err(NoAnswer::Improper)
    }
}

impl Search {
    fn want(self) -> Want {
        if self == Search::Any { Want::Any } else { Want::First }
    }

    /// Turns what a classic search found into what was asked for.
    #[inline]
    fn conclude(
        self,
        puzzle: &Grid,
        outcome: Outcome<impl Borrow<Grid>>,
    ) -> Result<Solution, NoAnswer> {
        let verdict = if self == Search::Any { None } else { verdict_of(&outcome) };
        if self == Search::Only && verdict == Some(Verdict::Multiple) {
            return Err(NoAnswer::Improper(Verdict::Multiple));
        }
        match outcome.solution() {
            Some(grid) => Ok(Solution { filled: AnyPuzzle::Classic(*grid.borrow()), verdict }),
            None => Err(NoAnswer::of_classic(Verdict::Unsolvable, puzzle)),
        }
    }
}

#[inline]
fn verdict_of<G>(outcome: &Outcome<G>) -> Option<Verdict> {
    match outcome {
        Outcome::Unique(_) => Some(Verdict::Unique),
        Outcome::Multiple(_) => Some(Verdict::Multiple),
        Outcome::Unsolvable => Some(Verdict::Unsolvable),
        Outcome::Solved(_) => None,
    }
}

impl<'a> SolvedBatch<'a> {
    /// The solutions side by side, if every puzzle is classic, has no marks, and has a solution
    /// but none known to have a second. That is the usual case, and it needs no copy.
    pub fn as_grids(&self) -> Option<&'a [Grid]> {
        let solver = self.lanes?;
        let is_plain_sailing = self.batch.is_all_classic()
            && solver
                .outcomes(self.search.want())
                .all(|outcome| matches!(outcome, Outcome::Unique(_) | Outcome::Solved(_)));
        is_plain_sailing.then(|| solver.solutions())
    }

    /// One answer for each puzzle that could be read, in order.
    #[inline]
    pub fn answers(self) -> impl Iterator<Item = Result<Solution, NoAnswer>> + 'a {
        let mut outcomes = self.lanes.map(|solver| solver.outcomes(self.search.want()));
        let mut others = self.others.into_iter();
        self.batch.routes().map_while(move |route| match (route, &mut outcomes) {
            (Route::Lanes(grid), Some(outcomes)) => {
                Some(self.search.conclude(grid, outcomes.next()?))
            }
            _ => others.next(),
        })
    }
}
