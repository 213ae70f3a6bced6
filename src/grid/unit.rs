//! Boxes, rows and columns.

use std::fmt;

use super::{Cell, CellSet};

/// Nine cells that must all differ: a box, a row or a column. Displayed from 1, as `row 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unit(u8);

impl Unit {
    pub(crate) const BOXES: [Unit; 9] = Unit::nine_from(0);
    pub(crate) const COLUMNS: [Unit; 9] = Unit::nine_from(9);
    pub(crate) const ROWS: [Unit; 9] = Unit::nine_from(18);

    const fn nine_from(first: u8) -> [Unit; 9] {
        let mut units = [Unit(first); 9];
        let mut index = 0;
        while index < 9 {
            units[index].0 += index as u8;
            index += 1;
        }
        units
    }

    /// The boxes, then the columns, then the rows: the order in which the rating scale scans them.
    pub(crate) fn all() -> impl Iterator<Item = Unit> + Clone {
        (0..27).map(Unit)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn kind(self) -> &'static str {
        ["box", "column", "row"][self.index() / 9]
    }

    /// From 1 to 9, among the units of its kind.
    pub(crate) fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    pub(crate) fn is_box(self) -> bool {
        self.0 < 9
    }

    pub(crate) const fn cells(self) -> CellSet {
        CELL_SETS[self.index()]
    }

    /// The same cells as `cells`, as a list in reading order.
    pub(crate) fn members(self) -> &'static [Cell; 9] {
        &MEMBERS[self.index()]
    }

    /// Whether the cell is one of the unit's nine.
    pub fn contains(self, cell: Cell) -> bool {
        self.cells().contains(cell)
    }
}

static MEMBERS: [[Cell; 9]; 27] = {
    let mut table = [[Cell::at(0); 9]; 27];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        let (row, column) = (cell.row(), cell.column());
        table[Unit::BOXES[cell.box_index()].index()][row % 3 * 3 + column % 3] = cell;
        table[Unit::COLUMNS[column].index()][row] = cell;
        table[Unit::ROWS[row].index()][column] = cell;
        index += 1;
    }
    table
};

static CELL_SETS: [CellSet; 27] = {
    let mut table = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 27 * 9 {
        table[index / 9] = table[index / 9].with(MEMBERS[index / 9][index % 9]);
        index += 1;
    }
    table
};

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.number())
    }
}
