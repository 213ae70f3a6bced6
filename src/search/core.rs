//! The backtracking core: the plain search's recursion, with forced moves made first and a careful
//! choice of where to guess. It is the search that never stalls.
//!
//! "Guess in the cell with fewest candidates" can run for minutes on a sparse grid: the
//! contradiction lies in one corner, and is found again under every filling of the rest. So each
//! constraint has a weight that grows whenever it runs out of options, and the next guess goes to
//! the one with the fewest options for its weight. The search is drawn to the trouble, and settles
//! it.

use super::position::{Constraint, Position};
use super::{Meter, room};
use crate::grid::{Cell, Digit, Grid, Unit};

/// A branch that fails after this many guesses has cost more than a test for a shortage.
const LONG_FAILURE: u64 = 4;

/// Serves one puzzle, since the weights are what has been learnt about it.
pub struct Core {
    cell_weights: [u32; 81],
    unit_weights: [[u32; 27]; 9],
    pub guesses: u64,
    /// Counts solutions as they are met.
    pub meter: Option<Meter>,
    has_marks: bool,
}

/// The solutions met so far.
#[derive(Default)]
pub struct Found {
    pub count: u64,
    pub one: Option<Grid>,
}

impl Core {
    pub fn new() -> Core {
        Core {
            cell_weights: [1; 81],
            unit_weights: [[1; 27]; 9],
            guesses: 0,
            meter: None,
            has_marks: false,
        }
    }

    /// One that also looks for the shortages that pencil marks can hide.
    pub fn for_marks() -> Core {
        Core { has_marks: true, ..Core::new() }
    }

    /// Counts solutions up to `limit`, in no particular order.
    pub fn search(&mut self, position: Position, limit: u64) -> Found {
        let mut found = Found::default();
        if !self.has_marks || room::shortage(&position).is_none() {
            self.explore(position, limit, &mut found);
        }
        found
    }

    fn explore(&mut self, mut position: Position, limit: u64, found: &mut Found) {
        while found.count < limit {
            if let Err(constraint) = position.settle() {
                return self.blame(constraint);
            }
            let Some((cell, digit)) = self.choose(&position) else {
                found.count += 1;
                if let Some(meter) = &self.meter {
                    meter.add(1);
                }
                found.one.get_or_insert_with(|| position.grid());
                return;
            };
            self.guesses += 1;
            let mut guess = position;
            guess.place(cell, digit);
            let before = (self.guesses, found.count);
            self.explore(guess, limit, found);
            let was_lost = self.guesses - before.0 >= LONG_FAILURE && found.count == before.1;
            position.remove(cell, digit);
            if self.has_marks
                && was_lost
                && let Some(constraint) = room::shortage(&position)
            {
                return self.blame(constraint);
            }
        }
    }

    fn blame(&mut self, constraint: Constraint) {
        let weight = self.weight(constraint);
        *weight = weight.saturating_add(1);
    }

    fn weight(&mut self, constraint: Constraint) -> &mut u32 {
        match constraint {
            Constraint::Fill(cell) => &mut self.cell_weights[cell.index()],
            Constraint::Place(digit, unit) => &mut self.unit_weights[digit.index()][unit.index()],
        }
    }

    /// The constraint with the fewest options for its weight, or `None` in a full grid.
    pub fn tightest(&mut self, position: &Position) -> Option<Constraint> {
        let (mut best, mut best_options, mut best_weight) = (None, 1, 0);
        let mut consider = |constraint, options: u64| {
            let weight = u64::from(*self.weight(constraint));
            if options > 0 && options * best_weight < best_options * weight {
                (best, best_options, best_weight) = (Some(constraint), options, weight);
            }
        };
        let (mut in_cell, mut in_unit) = ([0; 81], [[0; 27]; 9]);
        for digit in Digit::all() {
            for cell in position.places(digit).iter() {
                in_cell[cell.index()] += 1;
                for unit in cell.units() {
                    in_unit[digit.index()][unit.index()] += 1_u8;
                }
            }
        }
        for cell in position.open().iter() {
            consider(Constraint::Fill(cell), in_cell[cell.index()]);
        }
        for digit in Digit::all().filter(|&digit| !position.places(digit).is_empty()) {
            for unit in Unit::all() {
                consider(
                    Constraint::Place(digit, unit),
                    in_unit[digit.index()][unit.index()].into(),
                );
            }
        }
        best
    }

    fn choose(&mut self, position: &Position) -> Option<(Cell, Digit)> {
        position.options(self.tightest(position)?).next()
    }
}
