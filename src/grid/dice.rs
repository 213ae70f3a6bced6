//! Random choices that a seed fixes for good. They use only the raw output of a named generator,
//! since a library's shuffles and ranges may change from one release to the next.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::{Cell, DigitSet, Grid};

pub struct Dice(Pcg64);

impl Dice {
    pub fn new(seed: u64, attempt: u64) -> Dice {
        // Scrambled first, or seed 2 would be seed 1 shifted by one attempt.
        let first = Pcg64::seed_from_u64(seed).next_u64();
        Dice(Pcg64::seed_from_u64(first.wrapping_add(attempt)))
    }

    /// The bias, under 1 in 2^57, is too small to matter.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn full_grid(&mut self) -> Grid {
        let mut grid = Grid::EMPTY;
        self.fill(&mut grid, &mut [DigitSet::EMPTY; 27], 0);
        grid
    }

    /// The plain search with the digits in random order. It is apart from the other searches so
    /// that tuning them never changes what a seed gives.
    fn fill(&mut self, grid: &mut Grid, held: &mut [DigitSet; 27], filled: usize) -> bool {
        let Some(cell) = Cell::new(filled / 9, filled % 9) else { return true };
        let units = cell.units().map(|unit| unit.index());
        let before = units.map(|unit| held[unit]);
        let mut untried = DigitSet::ALL - (before[0] | before[1] | before[2]);
        while let Some(digit) = untried.nth(self.below(untried.len())) {
            untried = untried.without(digit);
            grid.set(cell, Some(digit));
            for kind in 0..3 {
                held[units[kind]] = before[kind].with(digit);
            }
            if self.fill(grid, held, filled + 1) {
                return true;
            }
        }
        for kind in 0..3 {
            held[units[kind]] = before[kind];
        }
        false
    }
}
