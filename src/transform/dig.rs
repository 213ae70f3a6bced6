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
        let (mut homes, mut held, mut clues) =
            ([[Cell::at(0); 27]; 9], [DigitSet::EMPTY; 27], CellSet::EMPTY);
        for (cell, digit) in solution.clues() {
            cell.units().iter().for_each(|unit| homes[digit.index()][unit.index()] = cell);
        }
        for (cell, digit) in puzzle.clues() {
            cell.units().iter().for_each(|unit| held[unit.index()] |= digit.into());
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
        loop {
            let orbit = self.untried.pop().filter(|_| self.clue_count > self.fewest_clues)?;
            self.mark::<false>(orbit);
            let mut removed =
                orbit.cells().iter().filter_map(|&cell| Some((cell, self.solution.get(cell)?)));
            if removed.clone().all(|(cell, digit)| self.is_single(cell, digit)) {
                continue;
            }
            if !removed.any(|(cell, digit)| {
                self.others(cell, digit).iter().any(|other| self.can_swap(cell, [digit, other]))
            }) {
                return Some(orbit);
            }
            self.mark::<true>(orbit);
        }
    }

    /// Takes clues out, or puts them back.
    #[inline]
    fn mark<const IS_CLUE: bool>(&mut self, orbit: Orbit) {
        for &cell in orbit.cells() {
            let Some(digit) = self.solution.get(cell) else { continue };
            self.puzzle.set(cell, IS_CLUE.then_some(digit));
            self.clues = if IS_CLUE { self.clues.with(cell) } else { self.clues.without(cell) };
            self.clue_count = if IS_CLUE { self.clue_count + 1 } else { self.clue_count - 1 };
            for unit in cell.units() {
                let held = &mut self.held[unit.index()];
                *held = if IS_CLUE { held.with(digit) } else { held.without(digit) };
            }
        }
    }

    /// The cell's candidates, but for its true digit.
    fn others(&self, cell: Cell, digit: Digit) -> DigitSet {
        cell.units()
            .iter()
            .fold(DigitSet::ALL.without(digit), |left, unit| left - self.held[unit.index()])
    }

    fn is_single(&self, cell: Cell, digit: Digit) -> bool {
        self.others(cell, digit).is_empty() || {
            let barred = self.homes[digit.index()][..9].iter().fold(self.clues, |barred, &home| {
                barred | home.peers().only_if(self.puzzle.get(home).is_some())
            });
            cell.units()
                .iter()
                .fold(false, |is_hidden, unit| is_hidden | !(unit.cells() - barred).has_several())
        }
    }

    /// Whether two digits can change places, in this cell and in all that must follow, without
    /// moving a clue. That would be a second solution.
    fn can_swap(&self, cell: Cell, [ours, theirs]: [Digit; 2]) -> bool {
        let rivals = |cell: Cell, digit: Digit| {
            cell.units().map(|unit| self.homes[digit.index()][unit.index()])
        };
        let mut moving = CellSet::from(cell);
        let (mut fresh, mut digits) = (moving, [theirs, ours]);
        while !fresh.is_empty() {
            let next: CellSet = fresh.iter().flat_map(|cell| rivals(cell, digits[0])).collect();
            if next.meets(self.clues) {
                return false;
            }
            (fresh, moving) = (next - moving, next | moving);
            digits.reverse();
        }
        true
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
        trials.extend(doubts.iter().map(|(_, one)| one.puzzle));
        for ((orbit, one), verdict) in doubts.into_iter().zip(solver.check_batch(&trials)) {
            if verdict != Verdict::Unique {
                one.mark::<true>(orbit);
            }
        }
    }
}
