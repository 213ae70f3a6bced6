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

use std::ops::{Range, RangeInclusive};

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
    let (generator, mut solver) = (
        Generator { ratings: Some(level.ratings()), ..Generator::new(seed, Symmetry::Rotate180) },
        Solver::new(),
    );
    (0..)
        .find_map(|number| generator.attempts(&mut solver, number..number + 1)[0])
        .unwrap_or(Grid::EMPTY)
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
        let own = technique.ratings().ok_or_else(|| Impossible(format!("{technique} serves only hints, so no rating comes from it; choose a technique of the scale")))?;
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
        if !(FEWEST_CLUES..=81).any(|count| clues.contains(&count) && (!in_fours || count % 4 <= 1))
        {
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
        if cells.len() < FEWEST_CLUES || !self.clues.contains(&cells.len()) {
            return Err(Impossible(format!(
                "the pattern has {} clues; a proper puzzle needs {FEWEST_CLUES}, and it must be a number that was asked for",
                cells.len()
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
        let orbit_led_by =
            |cell| Some(self.symmetry.orbit(cell)).filter(|orbit| orbit.first() == Some(cell));
        let orbits: Vec<_> = Cell::all().filter_map(orbit_led_by).map(Orbit::from).collect();
        let start = |number| {
            let mut dice = Dice::new(self.seed, number);
            let (full, mut order) = (dice.full_grid(), orbits.clone());
            dice.shuffle(&mut order);
            Excavation::new(full, &full, order, self.fewest_clues())
        };
        let is_wanted = |puzzle: &Grid| {
            let is_named = |steps: Reasoner| {
                self.technique.as_ref().is_none_or(|it| it.is_named(&steps.rate().technique))
            };
            self.clues.contains(&puzzle.clues().count())
                && self.ratings.as_ref().is_none_or(|ratings| {
                    Reasoner::new(puzzle)
                        .is_ok_and(|steps| steps.clone().rates_within(ratings) && is_named(steps))
                })
        };
        match self.pattern {
            Some(cells) => numbers
                .map(|number| {
                    pattern::fill(cells, &mut Dice::new(self.seed, number), solver, is_wanted)
                })
                .collect(),
            None => dig_all(solver, numbers.map(start).collect())
                .map(|puzzle| Some(puzzle).filter(is_wanted))
                .collect(),
        }
    }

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
