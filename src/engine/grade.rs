//! Marks an attempt against the solution, without giving any of it away.

use super::diagnose::squares;
use super::{Engine, NoAnswer, Search, Solution};
use crate::diagnose;
use crate::grid::Grid;
use crate::rules::{AnyPuzzle, Puzzle, Square};
use crate::text::{Batch, Reading};

/// How an attempt stands. Squares are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The attempt's digits, under the puzzle's rules.
    pub attempt: AnyPuzzle,
    /// The entries that differ from the solution.
    pub wrong: Vec<Square>,
    /// The blanks whose pencil marks have lost the true digit.
    pub lost: Vec<Square>,
    /// The givens that the attempt has changed or erased.
    pub altered: Vec<Square>,
    /// How many of its squares are blank.
    pub left: usize,
}

impl Grade {
    /// Whether any square is wrong, lost or altered.
    pub fn has_mistakes(&self) -> bool {
        !(self.wrong.is_empty() && self.lost.is_empty() && self.altered.is_empty())
    }
}

impl Engine {
    /// Marks a finished or half-finished attempt, which may well hold clashes.
    ///
    /// # Errors
    /// If the puzzle is not proper, the attempt has another size, or the budget is spent.
    pub fn grade(&mut self, puzzle: &AnyPuzzle, attempt: &AnyPuzzle) -> Result<Grade, NoAnswer> {
        grade(puzzle, self.solve_by(puzzle, Search::Only), attempt)
    }

    /// Does the same for each puzzle of a batch. `attempt_at` is given a puzzle's place among all
    /// the batch's readings, and the reading.
    pub fn grade_batch<Error: From<NoAnswer>>(
        &mut self,
        batch: &Batch,
        attempt_at: impl Fn(usize, &Reading) -> Result<AnyPuzzle, Error>,
    ) -> Vec<Result<Grade, Error>> {
        let readings = batch.readings().enumerate();
        let readable = readings.filter_map(|(place, reading)| Some((place, reading.ok()?)));
        let solved = readable.zip(self.solve_batch(batch, Search::Only).answers());
        solved
            .map(|((place, reading), solution)| {
                let attempt = attempt_at(place, &reading)?;
                Ok(grade(&reading.puzzle, solution, &attempt)?)
            })
            .collect()
    }
}

fn grade(
    puzzle: &AnyPuzzle,
    solution: Result<Solution, NoAnswer>,
    attempt: &AnyPuzzle,
) -> Result<Grade, NoAnswer> {
    let Some(givens) = puzzle.grid() else {
        return grade_variant(&puzzle.general(), &solution?.filled.general(), &attempt.general());
    };
    let digits = classic_digits(attempt)?;
    let solution = classic_digits(&solution?.filled)?;
    let marking = diagnose::mark(givens, &solution, &digits);
    let mut lost = match attempt.marks() {
        Some(marks) => diagnose::lost_digits(marks, &solution),
        None => Vec::new(),
    };
    lost.retain(|cell| !marking.wrong.contains(cell));
    Ok(Grade {
        attempt: digits.into(),
        wrong: squares(marking.wrong),
        lost: squares(lost),
        altered: squares(marking.altered),
        left: marking.left,
    })
}

/// Only the cells of an attempt matter, and not the rules that it came with.
fn classic_digits(attempt: &AnyPuzzle) -> Result<Grid, NoAnswer> {
    if let Some(grid) = attempt.grid() {
        return Ok(*grid);
    }
    let other_size = NoAnswer::OtherSize { attempt: attempt.general().side(), puzzle: 9 };
    attempt.cells().parse().map_err(|_| other_size)
}

fn grade_variant(puzzle: &Puzzle, solution: &Puzzle, attempt: &Puzzle) -> Result<Grade, NoAnswer> {
    let other_size = NoAnswer::OtherSize { attempt: attempt.side(), puzzle: puzzle.side() };
    let attempt = puzzle.filled_as(attempt).ok_or(other_size)?;
    let mut wrong = Vec::new();
    let mut altered = Vec::new();
    let mut left = 0;
    for square in puzzle.squares() {
        let written = attempt.get(square);
        if written.is_none() {
            left += 1;
        }
        if written == solution.get(square) {
            continue;
        }
        if puzzle.get(square).is_some() {
            altered.push(square);
        } else if written.is_some() {
            wrong.push(square);
        }
    }
    Ok(Grade { attempt: AnyPuzzle::Variant(attempt), wrong, lost: Vec::new(), altered, left })
}
