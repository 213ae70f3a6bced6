//! Candidates and sets of them. A set is kept digit by digit, as the cells of each.

use std::ops::{BitAndAssign, BitOrAssign, Index, IndexMut};

use crate::grid::{Cell, CellSet, Digit};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

/// The candidates of an empty grid.
pub const MOST_CANDIDATES: usize = 81 * 9;

/// Indexed by a digit, it gives the cells in which it has that digit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: CandidateSet = CandidateSet([CellSet::EMPTY; 9]);
    pub const ALL: CandidateSet = CandidateSet([CellSet::ALL; 9]);

    #[inline]
    pub fn by_digit(cells_of: impl Fn(Digit) -> CellSet) -> CandidateSet {
        CandidateSet(std::array::from_fn(|index| cells_of(Digit::at(index))))
    }

    #[inline]
    pub fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self[digit].contains(cell)
    }

    #[inline]
    pub fn insert(&mut self, Candidate { cell, digit }: Candidate) {
        self[digit] |= cell.into();
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// The cells in which it has any digit.
    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl BitOrAssign<&CandidateSet> for CandidateSet {
    #[inline]
    fn bitor_assign(&mut self, other: &CandidateSet) {
        for (own, &cells) in self.0.iter_mut().zip(&other.0) {
            *own |= cells;
        }
    }
}

impl BitAndAssign<&CandidateSet> for CandidateSet {
    #[inline]
    fn bitand_assign(&mut self, other: &CandidateSet) {
        for (own, &cells) in self.0.iter_mut().zip(&other.0) {
            *own &= cells;
        }
    }
}
