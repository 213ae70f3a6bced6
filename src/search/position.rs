//! A grid part way through the core's search: its candidates, and the moves that they force.

use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Marks, Unit};

/// Something that every solution does in exactly one way.
#[derive(Clone, Copy)]
pub enum Constraint {
    /// The cell holds a digit.
    Fill(Cell),
    /// The digit stands somewhere in the unit.
    Place(Digit, Unit),
}

#[derive(Clone, Copy)]
pub struct Position {
    /// For each digit, the cells that hold it or still may.
    places: [CellSet; 9],
    /// The same as `scan` last saw them, so that it can skip the digits that have not changed.
    scanned: [CellSet; 9],
    open: CellSet,
}

impl Position {
    /// Clashing givens leave a cell with no candidate, which `settle` reports.
    pub fn new(puzzle: &Grid) -> Position {
        let mut position =
            Position { places: [CellSet::ALL; 9], scanned: [CellSet::ALL; 9], open: CellSet::ALL };
        for (cell, digit) in puzzle.clues() {
            position.place(cell, digit);
        }
        position
    }

    pub fn from_marks(marks: &Marks) -> Position {
        let mut position = Position::new(marks.placed());
        for cell in marks.placed().blanks() {
            let unmarked = DigitSet::ALL - marks.digits(cell);
            for digit in unmarked.iter() {
                position.remove(cell, digit);
            }
        }
        position
    }

    /// The cells that hold the digit or still may.
    pub fn homes(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    /// The open cells in which the digit may go.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()] & self.open
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|digit| self.places[digit.index()].contains(cell)).collect()
    }

    /// The ways to meet an open constraint. Every solution takes exactly one of them.
    pub fn options(&self, constraint: Constraint) -> impl Iterator<Item = (Cell, Digit)> + use<> {
        let (cells, digits) = match constraint {
            Constraint::Fill(cell) => (cell.into(), self.candidates(cell)),
            Constraint::Place(digit, unit) => (self.places(digit) & unit.cells(), digit.into()),
        };
        cells.iter().flat_map(move |cell| digits.iter().map(move |digit| (cell, digit)))
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for digit in Digit::all() {
            for cell in (self.places[digit.index()] - self.open).iter() {
                grid.set(cell, Some(digit));
            }
        }
        grid
    }

    /// A digit that is no candidate leaves the cell open and without any.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        let places = self.places[digit.index()];
        let only = CellSet::from(cell);
        for others in &mut self.places {
            *others -= only;
        }
        if places.meets(only) {
            self.places[digit.index()] = places - cell.peers();
            self.open -= only;
        }
    }

    pub fn remove(&mut self, cell: Cell, digit: Digit) {
        self.places[digit.index()] -= cell.into();
    }

    /// Makes every forced move, or returns a constraint that has run out of options.
    pub fn settle(&mut self) -> Result<(), Constraint> {
        loop {
            self.fill_naked_singles()?;
            if self.open.is_empty() || self.places == self.scanned {
                return Ok(());
            }
            for digit in Digit::all() {
                if self.places[digit.index()] != self.scanned[digit.index()] {
                    self.scan(digit)?;
                }
            }
        }
    }

    fn fill_naked_singles(&mut self) -> Result<(), Constraint> {
        loop {
            let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
            for places in self.places {
                twice |= once & places;
                once |= places;
            }
            if let Some(cell) = (self.open - once).first() {
                return Err(Constraint::Fill(cell));
            }
            let singles = self.open - twice;
            if singles.is_empty() {
                return Ok(());
            }
            for digit in Digit::all() {
                for cell in (singles & self.places(digit)).iter() {
                    self.place(cell, digit);
                }
            }
        }
    }

    /// Finds one digit's hidden singles and locked candidates.
    fn scan(&mut self, digit: Digit) -> Result<(), Constraint> {
        self.scanned[digit.index()] = self.places[digit.index()];
        for unit in Unit::all() {
            let places = self.places[digit.index()] & unit.cells();
            let first = places.first().ok_or(Constraint::Place(digit, unit))?;
            if places.has_several() {
                for other in first.units() {
                    if places.is_within(other.cells()) {
                        self.places[digit.index()] -= other.cells() - unit.cells();
                    }
                }
            } else if places.meets(self.open) {
                self.place(first, digit);
            }
        }
        Ok(())
    }
}
