//! Removes clues from puzzles, many in step, so that their uniqueness checks fill the lanes.
//!
//! Each clue is tried once. One that cannot go now can never go, since later removals only add
//! solutions, so what is left at the end is minimal. Two quick tests settle most clues without a
//! search: a single can go, and the last clue of a swap must stay.

use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::search::{Solver, Verdict};

/// One grid on its way to being minimal. Invariant: it has exactly one solution.
pub struct Excavation {
    puzzle: Grid,
    clues: CellSet,
    clue_count: usize,
    /// The digits that each unit has among its clues.
    held: [DigitSet; 27],
    /// For each digit, its cell in each unit of the solution.
    homes: [[Cell; 27]; 9],
    /// The groups of clues still to try, the next one last.
    untried: Vec<CellSet>,
    fewest_clues: usize,
}

impl Excavation {
    pub fn new(
        puzzle: Grid,
        solution: &Grid,
        untried: Vec<CellSet>,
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
        Excavation { puzzle, clues, clue_count: clues.len(), held, homes, untried, fewest_clues }
    }

    /// Takes out groups until it has taken one that needs a search, and returns that.
    fn next_doubt(&mut self) -> Option<(CellSet, Grid)> {
        loop {
            let cells = self.untried.pop().filter(|_| self.clue_count > self.fewest_clues)?;
            let before = self.puzzle;
            let removed = || cells.iter().filter_map(|cell| Some((cell, before.get(cell)?)));
            removed().for_each(|(cell, digit)| self.toggle(cell, digit));
            if removed().all(|(cell, digit)| self.is_single(cell, digit)) {
                continue;
            }
            if !removed().any(|(cell, digit)| {
                self.others(cell, digit).iter().any(|other| self.can_swap(cell, [digit, other]))
            }) {
                return Some((cells, before));
            }
            self.restore(cells, &before);
        }
    }

    fn restore(&mut self, cells: CellSet, before: &Grid) {
        for cell in cells.iter() {
            before.get(cell).into_iter().for_each(|digit| self.toggle(cell, digit));
        }
    }

    /// Takes a clue out, or puts it back.
    #[inline]
    fn toggle(&mut self, cell: Cell, digit: Digit) {
        let is_back = self.puzzle.get(cell).is_none();
        self.puzzle.set(cell, is_back.then_some(digit));
        self.clues = if is_back { self.clues.with(cell) } else { self.clues.without(cell) };
        self.clue_count = if is_back { self.clue_count + 1 } else { self.clue_count - 1 };
        for unit in cell.units() {
            let held = &mut self.held[unit.index()];
            *held = if is_back { held.with(digit) } else { held.without(digit) };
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
    fn can_swap(&self, cell: Cell, pair: [Digit; 2]) -> bool {
        // The cells of each digit that must move, each named by its box.
        let (mut moving, mut done) = ([1_u16 << cell.box_index(), 0], [0; 2]);
        for turn in [0, 1].into_iter().cycle() {
            let mut fresh = moving[turn] & !std::mem::replace(&mut done[turn], moving[turn]);
            if fresh == 0 {
                break;
            }
            while fresh != 0 {
                let from = self.homes[pair[turn].index()][fresh.trailing_zeros() as usize];
                fresh &= fresh - 1;
                for unit in from.units() {
                    let rival = self.homes[pair[1 - turn].index()][unit.index()];
                    if self.puzzle.get(rival).is_some() {
                        return false;
                    }
                    moving[1 - turn] |= 1 << rival.units()[0].index();
                }
            }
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
        for (((cells, before), one), verdict) in doubts.into_iter().zip(solver.check_batch(&trials))
        {
            if verdict != Verdict::Unique {
                one.restore(cells, &before);
            }
        }
    }
}
