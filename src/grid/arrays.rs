//! Grids as plain arrays, with 0 for a blank.

use super::{Cell, Grid};

/// An array holds a value above 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cell} is {value}; use a digit from 1 to 9, or 0 for a blank")]
#[non_exhaustive]
pub struct NotADigit {
    /// The first such cell.
    pub cell: Cell,
    /// What it holds.
    pub value: u8,
}

/// ```
/// use sudoku_lanes::Grid;
///
/// let mut cells = [0; 81];
/// cells[1] = 5;
/// assert_eq!(<[u8; 81]>::from(Grid::try_from(cells)?), cells);
/// assert!(Grid::try_from([10; 81]).is_err());
/// # Ok::<(), sudoku_lanes::NotADigit>(())
/// ```
impl TryFrom<[u8; 81]> for Grid {
    type Error = NotADigit;

    fn try_from(values: [u8; 81]) -> Result<Grid, NotADigit> {
        for (cell, value) in Cell::all().zip(values) {
            if value > 9 {
                return Err(NotADigit { cell, value });
            }
        }
        Ok(Grid(values))
    }
}

/// ```
/// use sudoku_lanes::Grid;
///
/// let mut rows = [[0; 9]; 9];
/// rows[0][1] = 5;
/// let grid = Grid::try_from(rows)?;
/// assert!(grid.to_string().starts_with(".5."));
/// assert_eq!(<[[u8; 9]; 9]>::from(grid), rows);
/// # Ok::<(), sudoku_lanes::NotADigit>(())
/// ```
impl TryFrom<[[u8; 9]; 9]> for Grid {
    type Error = NotADigit;

    fn try_from(rows: [[u8; 9]; 9]) -> Result<Grid, NotADigit> {
        Grid::try_from(std::array::from_fn::<_, 81, _>(|at| rows[at / 9][at % 9]))
    }
}

impl From<Grid> for [u8; 81] {
    fn from(grid: Grid) -> [u8; 81] {
        grid.0
    }
}

impl From<Grid> for [[u8; 9]; 9] {
    fn from(grid: Grid) -> [[u8; 9]; 9] {
        std::array::from_fn(|row| std::array::from_fn(|column| grid.0[9 * row + column]))
    }
}
