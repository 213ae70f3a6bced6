//! Making puzzles to order.
//!
//! A generator is an endless numbered series of *attempts*. Each fills a random grid, removes clues
//! while one solution remains, and is kept if its rating is wanted. An attempt depends only on the
//! seed and its number, so any thread can make any part of the series and the result is the same.
//!
//! ```
//! use sudoku_lanes::generate::Generator;
//! use sudoku_lanes::reasoning::Level;
//! use sudoku_lanes::{Symmetry, search::Solver};
//!
//! let generator = Generator::new(7, Symmetry::Rotate180).rated(Level::Easy.ratings())?;
//! let puzzle = generator.attempts(&mut Solver::new(), 0..20).into_iter().flatten().next().unwrap();
//! assert!(Symmetry::Rotate180.holds(&puzzle));
//! # Ok::<(), sudoku_lanes::generate::NoSuchRating>(())
//! ```

mod pattern;
mod series;

use std::ops::{Range, RangeInclusive};

pub use series::{BadOrder, Dealer, Lot, Order, Series};

use crate::grid::{Cell, CellSet, Dice, FEWEST_CLUES, Grid, Orbit, Symmetry};
use crate::reasoning::{self, Level, Rating, Reasoner, Technique};
use crate::search::Solver;
use crate::transform::{Excavation, dig_all};

/// What puzzles to make.
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    symmetry: Symmetry,
    ratings: Option<RangeInclusive<Rating>>,
    technique: Option<Technique>,
    clues: RangeInclusive<usize>,
    pattern: Option<CellSet>,
}

/// No puzzle can be as was asked, for the reason given.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Impossible(String);

/// One puzzle of this level, with its clues in the pattern of a half turn. The seed settles which.
///
/// ```
/// use sudoku_lanes::{generate, reasoning::Level};
///
/// let puzzle = generate::puzzle(Level::Medium, 7);
/// assert!(puzzle.clues().count() >= 17);
/// ```
pub fn puzzle(level: Level, seed: u64) -> Grid {
    let mut generator = Generator::new(seed, Symmetry::Rotate180);
    generator.ratings = Some(level.ratings());
    let mut solver = Solver::new();
    let mut number = 0;
    loop {
        if let Some(puzzle) = generator.attempts(&mut solver, number..number + 1)[0] {
            return puzzle;
        }
        number += 1;
    }
}

/// No technique gives a rating in the range that was asked for.
#[derive(Debug, thiserror::Error)]
#[error(
    "no puzzle is rated from {} to {}; ratings run from 1.0 to {}, with gaps, so try a wider range",
    .0.start(), .0.end(), reasoning::HIGHEST
)]
pub struct NoSuchRating(RangeInclusive<Rating>);

impl Generator {
    /// Makes puzzles of any rating, from which no clue can go without losing the symmetry or the
    /// uniqueness of the solution.
    pub fn new(seed: u64, symmetry: Symmetry) -> Generator {
        Generator { seed, symmetry, ratings: None, technique: None, clues: 0..=81, pattern: None }
    }

    /// Keeps only the puzzles with these ratings. Easy ones are left with spare clues.
    ///
    /// # Errors
    /// If no puzzle can have any of them.
    pub fn rated(self, ratings: RangeInclusive<Rating>) -> Result<Generator, NoSuchRating> {
        if !reasoning::is_on_scale(&ratings) {
            return Err(NoSuchRating(ratings));
        }
        Ok(Generator { ratings: Some(ratings), ..self })
    }

    /// Keeps only the puzzles whose rating comes from this technique. Call it after `rated`.
    ///
    /// # Errors
    /// If the technique is not on the scale, or gives none of the ratings wanted.
    pub fn with_technique(self, technique: Technique) -> Result<Generator, Impossible> {
        let Some(own) = technique.ratings() else {
            return Err(Impossible(format!(
                "{technique} serves only hints, so no rating comes from it; \
                 choose a technique of the scale"
            )));
        };
        let wanted = self.ratings.clone().unwrap_or(own.clone());
        let both = *own.start().max(wanted.start())..=*own.end().min(wanted.end());
        if both.is_empty() {
            return Err(Impossible(format!(
                "{technique} is rated from {}, which is {}; leave out the level or rating",
                own.start(),
                own.start().level()
            )));
        }
        Ok(Generator { ratings: Some(both), technique: Some(technique), ..self })
    }

    /// Keeps only the puzzles with so many clues.
    ///
    /// # Errors
    /// If no proper puzzle with this symmetry has that many.
    pub fn with_clues(self, clues: RangeInclusive<usize>) -> Result<Generator, Impossible> {
        let in_fours = self.symmetry == Symmetry::Rotate90;
        // The centre stands alone, so there may be one over.
        let suits_symmetry = |count: usize| !in_fours || count % 4 <= 1;
        if !(FEWEST_CLUES..=81).any(|count| clues.contains(&count) && suits_symmetry(count)) {
            let fours = if in_fours { ", and with this symmetry come in fours" } else { "" };
            return Err(Impossible(format!(
                "no proper puzzle has {} to {} clues; they run from {FEWEST_CLUES} to 81{fours}",
                clues.start(),
                clues.end()
            )));
        }
        Ok(Generator { clues, ..self })
    }

    /// Puts the clues just where this grid has its own, whatever the symmetry. Call it after `with_clues`.
    ///
    /// # Errors
    /// If every puzzle with that pattern has several solutions, or the wrong number of clues.
    pub fn with_pattern(self, grid: &Grid) -> Result<Generator, Impossible> {
        let cells: CellSet = grid.clues().map(|(cell, _)| cell).collect();
        let count = cells.len();
        if count < FEWEST_CLUES {
            return Err(Impossible(format!(
                "a proper puzzle needs {FEWEST_CLUES} clues, and the pattern has {count}; \
                 mark each with a digit, or each with x, since beside a digit x is a blank"
            )));
        }
        if !self.clues.contains(&count) {
            return Err(Impossible(format!(
                "the pattern has {count} clues, which is not the number that was asked for"
            )));
        }
        if let Some([a, b]) = pattern::lines_that_swap(cells) {
            return Err(Impossible(format!(
                "the pattern leaves {a} and {b} empty, so they could swap; put a clue in one"
            )));
        }
        Ok(Generator { pattern: Some(cells), ..self })
    }

    /// Makes the attempts with these numbers, and gives each one's puzzle if it is kept. A few
    /// hundred at a time keep the lanes full.
    pub fn attempts(&self, solver: &mut Solver, numbers: Range<u64>) -> Vec<Option<Grid>> {
        match self.pattern {
            Some(cells) => self.attempts_in_pattern(cells, solver, numbers),
            None => self.attempts_by_digging(solver, numbers),
        }
    }

    fn attempts_in_pattern(
        &self,
        cells: CellSet,
        solver: &mut Solver,
        numbers: Range<u64>,
    ) -> Vec<Option<Grid>> {
        let attempt = |number| {
            let mut dice = Dice::new(self.seed, number);
            pattern::fill(cells, &mut dice, solver, |puzzle| self.is_wanted(puzzle))
        };
        numbers.map(attempt).collect()
    }

    fn attempts_by_digging(&self, solver: &mut Solver, numbers: Range<u64>) -> Vec<Option<Grid>> {
        let orbits = self.orbits();
        let excavations = numbers.map(|number| self.excavation(number, &orbits)).collect();
        let puzzles = dig_all(solver, excavations);
        puzzles.map(|puzzle| self.is_wanted(&puzzle).then_some(puzzle)).collect()
    }

    /// The groups of cells that the symmetry ties together, in the order of their first cells.
    fn orbits(&self) -> Vec<Orbit> {
        let mut orbits = Vec::new();
        for cell in Cell::all() {
            let cells = self.symmetry.orbit(cell);
            if cells.first() == Some(cell) {
                orbits.push(Orbit::from(cells));
            }
        }
        orbits
    }

    /// The start of an attempt: a random full grid, and a random order in which to dig it.
    fn excavation(&self, number: u64, orbits: &[Orbit]) -> Excavation {
        let mut dice = Dice::new(self.seed, number);
        let full = dice.full_grid();
        let mut order = orbits.to_vec();
        dice.shuffle(&mut order);
        Excavation::new(full, &full, order, self.fewest_clues())
    }

    fn is_wanted(&self, puzzle: &Grid) -> bool {
        if !self.clues.contains(&puzzle.clues().count()) {
            return false;
        }
        // A technique always comes with its ratings.
        let Some(ratings) = &self.ratings else { return true };
        let Ok(reasoner) = Reasoner::new(puzzle) else { return false };
        if !reasoner.clone().rates_within(ratings) {
            return false;
        }
        match &self.technique {
            Some(technique) => technique.is_named(&reasoner.rate().technique),
            None => true,
        }
    }

    /// Where digging stops.
    fn fewest_clues(&self) -> usize {
        let usual = match self.ratings.as_ref().map(|ratings| ratings.end().tenths()) {
            // Every step must be the last cell of a unit, which needs a nearly full grid.
            Some(..12) => 60,
            // As in a newspaper.
            Some(12..15) => 36,
            _ => 0,
        };
        usual.clamp(*self.clues.start(), *self.clues.end())
    }
}
