//! Removes clues from full grids, many grids in step, so that their uniqueness checks fill the
//! lanes.
//!
//! Each clue is tried once. One that cannot go now can never go, since later removals only add
//! solutions, so what is left at the end is minimal.

use super::dice::Dice;
use crate::grid::{Cell, CellSet, Digit, Grid, Symmetry};
use crate::search::{Solver, Verdict};

/// One grid on its way to being a puzzle. Invariant: it has exactly one solution.
pub struct Excavation {
    puzzle: Grid,
    clues: CellSet,
    /// Where each digit stands in the solution.
    places: [CellSet; 9],
    /// The groups of cells still to try, the next one last.
    untried: Vec<CellSet>,
    fewest_clues: usize,
}

impl Excavation {
    pub fn new(dice: &mut Dice, symmetry: Symmetry, fewest_clues: usize) -> Excavation {
        let (puzzle, mut places) = (dice.full_grid(), [CellSet::EMPTY; 9]);
        puzzle.clues().for_each(|(cell, digit)| places[digit.index()] |= cell.into());
        let orbit_led_by =
            |cell| Some(symmetry.orbit(cell)).filter(|orbit| orbit.first() == Some(cell));
        let mut untried: Vec<_> = Cell::all().filter_map(orbit_led_by).collect();
        dice.shuffle(&mut untried);
        Excavation { puzzle, clues: CellSet::ALL, places, untried, fewest_clues }
    }

    /// Removes the groups that plainly can go, and returns the first that needs a search.
    fn next_doubt(&mut self) -> Option<CellSet> {
        loop {
            let cells = self.untried.pop().filter(|_| self.clues.len() > self.fewest_clues)?;
            if !cells.iter().all(|cell| self.is_forced(cell, self.clues - cells)) {
                return Some(cells);
            }
            self.remove(cells);
        }
    }

    /// Whether these clues make the cell's digit a naked or a hidden single.
    fn is_forced(&self, cell: Cell, clues: CellSet) -> bool {
        let Some(digit) = self.puzzle.get(cell) else { return true };
        let seen = clues & cell.peers();
        Digit::all().all(|other| other == digit || self.places[other.index()].meets(seen)) || {
            let barred = (self.places[digit.index()] & clues)
                .iter()
                .fold(clues, |all, clue| all | clue.peers());
            cell.units().iter().any(|unit| !(unit.cells() - barred).has_several())
        }
    }

    fn without(&self, cells: CellSet) -> Grid {
        let mut puzzle = self.puzzle;
        cells.iter().for_each(|cell| puzzle.set(cell, None));
        puzzle
    }

    fn remove(&mut self, cells: CellSet) {
        (self.puzzle, self.clues) = (self.without(cells), self.clues - cells);
    }
}

pub fn dig_all(
    solver: &mut Solver,
    mut all: Vec<Excavation>,
) -> impl Iterator<Item = Grid> + use<> {
    let mut trials = Vec::with_capacity(all.len());
    loop {
        let doubts: Vec<_> =
            all.iter_mut().filter_map(|one| Some((one.next_doubt()?, one))).collect();
        if doubts.is_empty() {
            return all.into_iter().map(|one| one.puzzle);
        }
        trials.clear();
        trials.extend(doubts.iter().map(|(cells, one)| one.without(*cells)));
        for ((cells, one), verdict) in doubts.into_iter().zip(solver.check_batch(&trials)) {
            if verdict == Verdict::Unique {
                one.remove(cells);
            }
        }
    }
}
