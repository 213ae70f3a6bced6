//! Cells, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::Unit;

/// One of the 81 cells, counted row by row from 0. Displayed from 1, as `r4c7`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at a row and a column, each counted from 0, if both are below 9.
    pub fn new(row: usize, column: usize) -> Option<Cell> {
        (row < 9 && column < 9).then(|| Cell::at(9 * row + column))
    }

    pub(crate) const fn at(index: usize) -> Cell {
        debug_assert!(index < 81);
        Cell(index as u8)
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Cell> + Clone {
        (0..81).map(Cell)
    }

    /// The place in reading order, from 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0 to 8.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, from 0 to 8.
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The box, from 0 to 8 in reading order.
    pub(crate) const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// The cell's box, row and column, in that order.
    pub(crate) fn units(self) -> [Unit; 3] {
        UNITS_OF_CELL[self.index()]
    }

    /// Which member the cell is of each of those units.
    pub(crate) const fn spots(self) -> [usize; 3] {
        [self.row() % 3 * 3 + self.column() % 3, self.column(), self.row()]
    }

    /// The twenty other cells that share a unit with this one.
    pub(crate) fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether the other is a different cell of the same row, column or box.
    pub fn sees(self, other: Cell) -> bool {
        self.peers().contains(other)
    }
}

static UNITS_OF_CELL: [[Unit; 3]; 81] = {
    let mut table = [[Unit::ROWS[0]; 3]; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        table[index] =
            [Unit::BOXES[cell.box_index()], Unit::ROWS[cell.row()], Unit::COLUMNS[cell.column()]];
        index += 1;
    }
    table
};

static PEERS: [CellSet; 81] = {
    let mut table = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [a, b, c] = UNITS_OF_CELL[index];
        table[index] = CellSet((a.cells().0 | b.cells().0 | c.cells().0) & !(1 << index));
        index += 1;
    }
    table
};

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of cells, which iterates in reading order. Bit 0 stands for r1c1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet(u128);

impl CellSet {
    pub const EMPTY: CellSet = CellSet(0);
    pub const ALL: CellSet = CellSet((1 << 81) - 1);

    pub const fn with(self, cell: Cell) -> CellSet {
        CellSet(self.0 | 1 << cell.0)
    }

    pub fn without(self, cell: Cell) -> CellSet {
        self - CellSet::from(cell)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    /// The set or nothing, with no branch to mispredict.
    pub fn only_if(self, is_wanted: bool) -> CellSet {
        CellSet(self.0 & u128::from(is_wanted).wrapping_neg())
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_within(self, other: CellSet) -> bool {
        (self - other).is_empty()
    }

    pub fn meets(self, other: CellSet) -> bool {
        !(self & other).is_empty()
    }

    /// Whether there are two cells or more; cheaper than counting.
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    /// The one cell of a set that has exactly one.
    pub fn only(self) -> Option<Cell> {
        if self.has_several() { None } else { self.first() }
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }

    /// The units that hold every cell of the set, in the order box, row, column.
    pub fn shared_units(self) -> impl Iterator<Item = Unit> {
        self.first()
            .into_iter()
            .flat_map(Cell::units)
            .filter(move |unit| self.is_within(unit.cells()))
    }

    /// The cells that see every cell of the set.
    pub fn common_peers(self) -> CellSet {
        self.iter().fold(CellSet::ALL, |common, cell| common & cell.peers())
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> CellSet {
        CellSet::EMPTY.with(cell)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        cells.into_iter().fold(CellSet::EMPTY, CellSet::with)
    }
}

set_operators!(CellSet);
