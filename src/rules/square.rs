//! Two names for a cell. A [`Square`] is a row and a column, and may lie outside any grid. A [`Spot`]
//! is a place in the reading order of one grid, and always lies inside it.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::grid::Cell;

/// A cell of a grid of any size. Displayed from 1, as `r4c12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Counted from 0.
    pub row: usize,
    /// Counted from 0.
    pub column: usize,
}

impl Square {
    /// The square in this row and column, both counted from 0.
    pub const fn new(row: usize, column: usize) -> Square {
        Square { row, column }
    }

    /// The square with a name such as `r4c12`.
    pub(crate) fn named(name: &str) -> Option<Square> {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let index = |number: &str| usize::from(number.parse::<u8>().ok()?).checked_sub(1);
        Some(Square { row: index(row)?, column: index(column)? })
    }

    pub(crate) fn is_within(self, side: usize) -> bool {
        self.row < side && self.column < side
    }

    /// The squares of a grid that share a side with this one, in reading order.
    pub(crate) fn neighbours(self, side: usize) -> impl Iterator<Item = Square> {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        steps.filter_map(move |(down, right)| {
            let row = self.row.checked_add_signed(down)?;
            let column = self.column.checked_add_signed(right)?;
            let neighbour = Square::new(row, column);
            neighbour.is_within(side).then_some(neighbour)
        })
    }
}

impl From<Cell> for Square {
    fn from(cell: Cell) -> Square {
        Square::new(cell.row(), cell.column())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// A square's place in reading order, from 0. It indexes any list with an entry for each square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u16);

impl Spot {
    #[inline(always)]
    pub fn new(index: usize) -> Spot {
        Spot(index as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Each two spots of a grid that share a side, the earlier first, in reading order.
    pub(crate) fn neighbouring_pairs(side: usize) -> Vec<[Spot; 2]> {
        let mut pairs = Vec::new();
        for index in 0..side * side {
            if index % side + 1 < side {
                pairs.push([Spot::new(index), Spot::new(index + 1)]);
            }
            if index / side + 1 < side {
                pairs.push([Spot::new(index), Spot::new(index + side)]);
            }
        }
        pairs
    }
}

impl<T> Index<Spot> for [T] {
    type Output = T;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &T {
        &self[spot.index()]
    }
}

impl<T> IndexMut<Spot> for [T] {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self[spot.index()]
    }
}

impl<T> Index<Spot> for Vec<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &T {
        &self[spot.index()]
    }
}

impl<T> IndexMut<Spot> for Vec<T> {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self[spot.index()]
    }
}
