//! A grid with pencil marks, as the techniques see it. An *open* cell has no digit yet. A digit's
//! *places* are the cells in which it is a candidate, and its *spots* in a unit are those places by
//! their order there.
//!
//! Invariant: the same candidates are kept by cell, by digit and by unit. A filled cell has none.

use super::candidate::{Candidate, CandidateSet};
use super::counting::{Nine, count};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Marks, Unit};

#[derive(Clone)]
pub struct Board {
    grid: Grid,
    open: CellSet,
    candidates: [DigitSet; 81],
    places: [CellSet; 9],
    spots: [[Nine; 9]; 27],
}

impl Board {
    pub fn new(puzzle: &Grid) -> Board {
        let mut open = CellSet::ALL;
        let mut places = [CellSet::ALL; 9];
        for (cell, digit) in puzzle.clues() {
            open -= cell.into();
            places[digit.index()] -= cell.peers();
        }
        let mut board = Board {
            grid: *puzzle,
            open,
            candidates: [DigitSet::EMPTY; 81],
            places: places.map(|places| places & open),
            spots: [[0; 9]; 27],
        };
        for digit in Digit::all() {
            for cell in board.places(digit).iter() {
                board.candidates[cell.index()] |= digit.into();
                for (unit, spot) in cell.units().into_iter().zip(cell.spots()) {
                    board.spots[unit.index()][digit.index()] |= 1 << spot;
                }
            }
        }
        board
    }

    pub fn from_marks(marks: &Marks) -> Board {
        let mut board = Board::new(marks.placed());
        for cell in board.open.iter() {
            for digit in (board.candidates(cell) - marks.digits(cell)).iter() {
                board.remove(Candidate { cell, digit });
            }
        }
        board
    }

    pub fn marks(&self) -> Marks {
        Marks::new(self.grid, |cell| self.candidates(cell))
    }

    pub fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.candidates(cell).contains(digit)
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn open_in(&self, unit: Unit) -> CellSet {
        self.open & unit.cells()
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    pub fn all_candidates(&self) -> CandidateSet {
        CandidateSet::by_digit(|digit| self.places(digit))
    }

    pub fn places_of_any(&self, digits: DigitSet) -> CellSet {
        Digit::all().fold(CellSet::EMPTY, |cells, digit| {
            cells | self.places(digit).only_if(digits.contains(digit))
        })
    }

    pub fn places_in(&self, digit: Digit, unit: Unit) -> CellSet {
        self.places(digit) & unit.cells()
    }

    /// For each digit, which of the unit's members it fits.
    pub fn spots(&self, unit: Unit) -> &[Nine; 9] {
        &self.spots[unit.index()]
    }

    /// The open cells whose number of candidates passes the test.
    #[inline(always)]
    pub fn cells_with(&self, accept: impl Fn(usize) -> bool) -> CellSet {
        // Counted for all cells at once, in binary: a set of cells for each bit of the count.
        let mut bits = [CellSet::EMPTY; 4];
        for mut carry in self.places {
            for bit in &mut bits {
                let in_both = *bit & carry;
                *bit = (*bit | carry) - in_both;
                carry = in_both;
            }
        }
        let of_size = |size: usize| {
            let mut cells = self.open;
            for (power, &bit) in bits.iter().enumerate() {
                cells = if size >> power & 1 == 1 { cells & bit } else { cells - bit };
            }
            cells
        };
        (0..=9).filter(|&size| accept(size)).fold(CellSet::EMPTY, |all, size| all | of_size(size))
    }

    /// The cells that are one of only two places for the digit in some unit.
    pub fn paired(&self, digit: Digit) -> CellSet {
        let mut in_units_of_two = CellSet::EMPTY;
        for unit in Unit::all() {
            let has_two_places = count(self.spots(unit)[digit.index()]) == 2;
            in_units_of_two |= unit.cells().only_if(has_two_places);
        }
        self.places(digit) & in_units_of_two
    }

    /// The digits that any of these cells may hold.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// Those of these digits, in these cells, that are still candidates.
    pub fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let cells = cells & self.places_of_any(digits);
        let in_cell = |cell| {
            (self.candidates(cell) & digits).iter().map(move |digit| Candidate { cell, digit })
        };
        cells.iter().flat_map(in_cell).collect()
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()] -= digit.into();
        self.places[digit.index()] -= cell.into();
        for (unit, spot) in cell.units().into_iter().zip(cell.spots()) {
            self.spots[unit.index()][digit.index()] &= !(1 << spot);
        }
    }

    /// Treats a cell as filled, without saying with what.
    #[cfg(test)]
    pub fn close(&mut self, cell: Cell) {
        self.open -= cell.into();
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for digit in self.candidates(cell).iter() {
            self.remove(Candidate { cell, digit });
        }
        for cell in (self.places(digit) & cell.peers()).iter() {
            self.remove(Candidate { cell, digit });
        }
        self.grid.set(cell, Some(digit));
        self.open -= cell.into();
    }
}
