//! Removes clues from puzzles, many in step, so that their uniqueness checks fill the lanes.
//!
//! Each clue is tried once. One that cannot go now can never go, since later removals only add
//! solutions, so what is left at the end is minimal. Two quick tests settle most clues without a
//! search: a single can go, and the last clue of a swap must stay. Asking instead whether
//! each other digit fits the cell saves guesses, but takes as many more lanes.

use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Orbit};
use crate::search::{Solver, Verdict};

/// One grid on its way to being minimal. Invariant: it has exactly one solution.
pub struct Excavation {
    puzzle: Grid,
    solution: Grid,
    clues: CellSet,
    clue_count: usize,
    /// The digits that each unit has among its clues.
    held: [DigitSet; 27],
    /// For each digit, its cell in each unit of the solution.
    homes: [[Cell; 27]; 9],
    /// The groups of clues still to try, the next one last.
    untried: Vec<Orbit>,
    fewest_clues: usize,
}

impl Excavation {
    pub fn new(
        puzzle: Grid,
        solution: &Grid,
        untried: Vec<Orbit>,
        fewest_clues: usize,
    ) -> Excavation {
        let mut homes = [[Cell::at(0); 27]; 9];
        for (cell, digit) in solution.clues() {
            for unit in cell.units() {
                homes[digit.index()][unit.index()] = cell;
            }
        }
        let mut held = [DigitSet::EMPTY; 27];
        let mut clues = CellSet::EMPTY;
        for (cell, digit) in puzzle.clues() {
            for unit in cell.units() {
                held[unit.index()] |= digit.into();
            }
            clues |= cell.into();
        }
        Excavation {
            puzzle,
            solution: *solution,
            clues,
            clue_count: clues.len(),
            held,
            homes,
            untried,
            fewest_clues,
        }
    }

    /// Takes out groups until it has taken one that needs a search, and returns that.
    fn next_doubt(&mut self) -> Option<Orbit> {
        while self.clue_count > self.fewest_clues {
            let orbit = self.untried.pop()?;
            self.take_out(orbit);
            if self.solved(&orbit).all(|(cell, digit)| self.is_single(cell, digit)) {
                continue;
            }
            if !self.solved(&orbit).any(|(cell, digit)| self.opens_swap(cell, digit)) {
                return Some(orbit);
            }
            self.put_back(orbit);
        }
        None
    }

    /// The group's cells, with their digits in the solution.
    #[inline]
    fn solved(&self, orbit: &Orbit) -> impl Iterator<Item = (Cell, Digit)> {
        orbit.cells().iter().filter_map(|&cell| Some((cell, self.solution.get(cell)?)))
    }

    #[inline]
    fn take_out(&mut self, orbit: Orbit) {
        for &cell in orbit.cells() {
            let Some(digit) = self.solution.get(cell) else { continue };
            self.puzzle.set(cell, None);
            self.clues -= cell.into();
            self.clue_count -= 1;
            for unit in cell.units() {
                self.held[unit.index()] -= digit.into();
            }
        }
    }

    #[inline]
    fn put_back(&mut self, orbit: Orbit) {
        for &cell in orbit.cells() {
            let Some(digit) = self.solution.get(cell) else { continue };
            self.puzzle.set(cell, Some(digit));
            self.clues |= cell.into();
            self.clue_count += 1;
            for unit in cell.units() {
                self.held[unit.index()] |= digit.into();
            }
        }
    }

    /// The cell's candidates, but for its true digit.
    fn others(&self, cell: Cell, digit: Digit) -> DigitSet {
        let mut others = DigitSet::ALL.without(digit);
        for unit in cell.units() {
            others -= self.held[unit.index()];
        }
        others
    }

    /// Whether the clues that are left force the digit back into its cell.
    fn is_single(&self, cell: Cell, digit: Digit) -> bool {
        self.others(cell, digit).is_empty() || self.is_hidden_single(cell, digit)
    }

    /// Neither loop branches, since no processor could predict where the clues are.
    fn is_hidden_single(&self, cell: Cell, digit: Digit) -> bool {
        let homes_in_boxes = &self.homes[digit.index()][..9];
        let mut barred = self.clues;
        for &home in homes_in_boxes {
            let is_clue = self.puzzle.get(home).is_some();
            barred |= home.peers().only_if(is_clue);
        }
        let mut is_hidden = false;
        for unit in cell.units() {
            is_hidden |= !(unit.cells() - barred).has_several();
        }
        is_hidden
    }

    /// Whether the cell's digit can now change places with any other.
    fn opens_swap(&self, cell: Cell, digit: Digit) -> bool {
        self.others(cell, digit).iter().any(|other| self.can_swap(cell, digit, other))
    }

    /// Whether two digits can change places, in this cell and in all that must follow, without
    /// moving a clue. That would be a second solution.
    fn can_swap(&self, cell: Cell, mut leaving: Digit, mut arriving: Digit) -> bool {
        let mut changed = CellSet::from(cell);
        let mut newly_changed = changed;
        while !newly_changed.is_empty() {
            // A digit that arrives in a cell must leave its old home in each of the cell's units.
            let mut old_homes = CellSet::EMPTY;
            for cell in newly_changed.iter() {
                for unit in cell.units() {
                    old_homes |= self.homes[arriving.index()][unit.index()].into();
                }
            }
            if old_homes.meets(self.clues) {
                return false;
            }
            newly_changed = old_homes - changed;
            changed |= old_homes;
            std::mem::swap(&mut leaving, &mut arriving);
        }
        true
    }
}

/// Digs each as far as it goes, and gives the puzzles in the same order.
pub fn dig_all(
    solver: &mut Solver,
    mut excavations: Vec<Excavation>,
) -> impl Iterator<Item = Grid> + use<> {
    let mut trials = Vec::with_capacity(excavations.len());
    let mut doubts = Vec::with_capacity(excavations.len());
    loop {
        trials.clear();
        doubts.clear();
        for (index, excavation) in excavations.iter_mut().enumerate() {
            if let Some(orbit) = excavation.next_doubt() {
                trials.push(excavation.puzzle);
                doubts.push((index, orbit));
            }
        }
        if doubts.is_empty() {
            return excavations.into_iter().map(|excavation| excavation.puzzle);
        }
        for (&(index, orbit), verdict) in doubts.iter().zip(solver.check_batch(&trials)) {
            if verdict != Verdict::Unique {
                excavations[index].put_back(orbit);
            }
        }
    }
}
