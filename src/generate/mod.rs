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

mod dig;

use std::ops::{Range, RangeInclusive};

use dig::Excavation;

use crate::grid::{Cell, Dice, Grid, Orbit, Symmetry};
use crate::reasoning::{self, Rating, Reasoner};
use crate::search::Solver;

/// What puzzles to make.
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    symmetry: Symmetry,
    ratings: Option<RangeInclusive<Rating>>,
}

/// No technique gives a rating in the range that was asked for.
#[derive(Debug, thiserror::Error)]
#[error(
    "no puzzle is rated from {} to {}; ratings run from 1.0 to 9.8, with gaps, so try a wider range",
    .0.start(), .0.end()
)]
pub struct NoSuchRating(RangeInclusive<Rating>);

impl Generator {
    /// Makes puzzles of any rating, from which no clue can go without losing the symmetry or the
    /// uniqueness of the solution.
    pub fn new(seed: u64, symmetry: Symmetry) -> Generator {
        Generator { seed, symmetry, ratings: None }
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
            self.ratings.as_ref().is_none_or(|ratings| {
                Reasoner::new(puzzle).is_ok_and(|steps| steps.rates_within(ratings))
            })
        };
        let puzzles = dig::dig_all(solver, numbers.map(start).collect());
        puzzles.map(|puzzle| Some(puzzle).filter(is_wanted)).collect()
    }

    fn fewest_clues(&self) -> usize {
        match self.ratings.as_ref().map(|ratings| ratings.end().tenths()) {
            // Every step must be the last cell of a unit, which needs a nearly full grid.
            Some(..12) => 60,
            // As in a newspaper.
            Some(12..15) => 36,
            _ => 0,
        }
    }
}
