//! The shape of a box. A box has as many squares as a row, so its shape fixes the side of the grid.

use std::fmt;
use std::str::FromStr;

use super::{Flaw, SIDES};

/// The rows and columns of a box. Parsed and displayed as `2x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoxShape {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl BoxShape {
    pub(super) const CLASSIC: BoxShape = BoxShape { rows: 3, columns: 3 };

    /// A box of at least two rows and two columns, with 25 cells at most.
    pub fn new(rows: usize, columns: usize) -> Option<BoxShape> {
        let side = rows.checked_mul(columns)?;
        (rows > 1 && columns > 1 && SIDES.contains(&side)).then_some(BoxShape { rows, columns })
    }

    /// The squarest that fits, and no taller than wide. A prime side has none.
    pub fn usual(side: usize) -> Option<BoxShape> {
        let rows = (2..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows))?;
        Some(BoxShape { rows, columns: side / rows })
    }

    /// The side of a grid of such boxes.
    pub fn side(self) -> usize {
        self.rows * self.columns
    }

    /// The same box on its side.
    pub(crate) fn turned(self) -> BoxShape {
        BoxShape { rows: self.columns, columns: self.rows }
    }
}

fn read_shape(text: &str) -> Option<BoxShape> {
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    BoxShape::new(rows.trim().parse().ok()?, columns.trim().parse().ok()?)
}

impl FromStr for BoxShape {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<BoxShape, Flaw> {
        let advice = "write a box as its rows by its columns, such as 2x3, with 25 cells at most";
        read_shape(text).ok_or_else(|| Flaw(advice.into()))
    }
}

impl fmt::Display for BoxShape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
