//! Hints, explanations and ratings. All need a proper puzzle.

use super::{AnyStep, Engine, NoAnswer};
use crate::grid::{Cell, Digit};
use crate::print::{Item, Plate};
use crate::reasoning::{Difficulty, Level, Reasoner};
use crate::rules::{AnyPuzzle, Puzzle, Square};
use crate::variant;

/// How far to reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// The first step of the hint.
    OneStep,
    /// The hint: the steps that the next digit needs, and last the one that places it.
    NextDigit,
    /// Each step that can be taken now, the easiest first. None is taken.
    Available,
    /// Every step to the solution.
    Solution,
}

/// Steps of reasoning, and the positions on either side. A classic position has its pencil marks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Walk {
    /// The position before the first step.
    pub start: AnyPuzzle,
    /// In order. There are none in a full grid.
    pub steps: Vec<AnyStep>,
    /// The position after those that were taken.
    pub end: AnyPuzzle,
    /// Of each square in reading order, before the first step.
    candidates: Vec<Vec<u8>>,
}

impl Walk {
    /// The candidates of a square before the first step, the least first and counted from 1. A filled
    /// square has none, nor has one outside the grid.
    pub fn candidates(&self, square: Square) -> Vec<u8> {
        let side = self.candidates.len().isqrt();
        if !square.is_within(side) {
            return Vec::new();
        }
        self.candidates[square.row * side + square.column].clone()
    }
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rated {
    /// Its level.
    pub level: Level,
    /// The technique of its hardest step.
    pub technique: String,
    /// Its figures on the scale, which only classic puzzles have.
    pub difficulty: Option<Difficulty>,
}

impl Engine {
    /// The easiest way for a person to the next digit.
    ///
    /// # Errors
    /// If the puzzle is not proper, or the budget is spent.
    pub fn hint(&mut self, puzzle: &AnyPuzzle) -> Result<Walk, NoAnswer> {
        self.steps(puzzle, Reach::NextDigit)
    }

    /// The steps that `reach` asks for.
    ///
    /// # Errors
    /// If the puzzle is not proper, or the budget is spent.
    pub fn steps(&mut self, puzzle: &AnyPuzzle, reach: Reach) -> Result<Walk, NoAnswer> {
        match puzzle {
            AnyPuzzle::Variant(puzzle) => Ok(variant_walk(self.variant_reasoner(puzzle)?, reach)),
            AnyPuzzle::Classic(_) | AnyPuzzle::Marked(..) => {
                Ok(classic_walk(self.reasoner(puzzle)?, reach))
            }
        }
    }

    /// Rates the puzzle by its hardest step.
    ///
    /// # Errors
    /// If it is not proper, or the budget is spent.
    pub fn rate(&mut self, puzzle: &AnyPuzzle) -> Result<Rated, NoAnswer> {
        if let AnyPuzzle::Variant(puzzle) = puzzle {
            let (level, technique) = self.variant_reasoner(puzzle)?.rate();
            return Ok(Rated { level, technique: technique.to_owned(), difficulty: None });
        }
        let difficulty = self.reasoner(puzzle)?.rate();
        Ok(Rated {
            level: difficulty.rating.level(),
            technique: difficulty.technique.clone(),
            difficulty: Some(difficulty),
        })
    }

    /// Solves and levels a puzzle for a [`Booklet`](crate::print::Booklet), where it has this
    /// number. Pencil marks are not printed, so the digits alone must be proper too.
    ///
    /// # Errors
    /// If it is not proper, or the budget is spent.
    pub fn plate(&mut self, number: usize, puzzle: &AnyPuzzle) -> Result<Plate, NoAnswer> {
        let grid = match puzzle {
            AnyPuzzle::Classic(grid) => grid,
            AnyPuzzle::Marked(marked) => {
                self.reasoner(puzzle)?;
                &marked.digits
            }
            AnyPuzzle::Variant(puzzle) => {
                let solution = self.only_variant_solution(puzzle)?;
                let (level, _) = variant::Reasoner::new(puzzle, &solution).rate();
                return Ok(Plate::new(number, puzzle.clone(), solution, level));
            }
        };
        let item = Item::new(grid).map_err(|verdict| NoAnswer::of_classic(verdict, grid))?;
        Ok(Plate::new(number, grid.into(), item.solution().into(), item.level()))
    }

    /// The reasoner of a classic puzzle, for a caller who takes its steps one at a time.
    ///
    /// # Errors
    /// If the puzzle is not proper, or is a variant.
    pub fn reasoner(&self, puzzle: &AnyPuzzle) -> Result<Reasoner, NoAnswer> {
        let (grid, started) = match puzzle {
            AnyPuzzle::Classic(grid) => (grid, Reasoner::new(grid)),
            AnyPuzzle::Marked(marked) => (&marked.digits, Reasoner::from_marks(&marked.marks)),
            AnyPuzzle::Variant(_) => return Err(NoAnswer::ClassicOnly),
        };
        let reasoner = started.map_err(|verdict| NoAnswer::of_classic(verdict, grid))?;
        match &self.deep {
            Some(deep) => Ok(reasoner.deep(deep.clone())),
            None => Ok(reasoner),
        }
    }

    fn variant_reasoner(&mut self, puzzle: &Puzzle) -> Result<variant::Reasoner, NoAnswer> {
        Ok(variant::Reasoner::new(puzzle, &self.only_variant_solution(puzzle)?))
    }
}

fn classic_walk(mut reasoner: Reasoner, reach: Reach) -> Walk {
    let marks = reasoner.marks();
    let candidates =
        Cell::all().map(|cell| marks.candidates(cell).map(Digit::get).collect()).collect();
    let steps = match reach {
        Reach::OneStep => reasoner.first_step().into_iter().collect(),
        Reach::NextDigit => reasoner.hint(),
        Reach::Available => reasoner.available(),
        Reach::Solution => reasoner.by_ref().collect(),
    };
    if matches!(reach, Reach::OneStep | Reach::NextDigit) {
        for step in &steps {
            reasoner.apply(step);
        }
    }
    let steps = steps.into_iter().map(AnyStep::Classic).collect();
    Walk { start: marks.into(), steps, end: reasoner.marks().into(), candidates }
}

fn variant_walk(mut reasoner: variant::Reasoner, reach: Reach) -> Walk {
    let start = AnyPuzzle::Variant(reasoner.puzzle().clone());
    let candidates =
        reasoner.puzzle().squares().map(|square| reasoner.candidates(square)).collect();
    let steps = match reach {
        Reach::OneStep => reasoner.hint().into_iter().take(1).collect(),
        Reach::NextDigit => reasoner.hint(),
        Reach::Available => reasoner.available(),
        Reach::Solution => reasoner.by_ref().collect(),
    };
    if matches!(reach, Reach::OneStep | Reach::NextDigit) {
        for step in &steps {
            reasoner.apply(step);
        }
    }
    let steps = steps.into_iter().map(AnyStep::Variant).collect();
    Walk { start, steps, end: AnyPuzzle::Variant(reasoner.puzzle().clone()), candidates }
}
