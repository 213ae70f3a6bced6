//! A rearrangement that leaves a puzzle the same puzzle.

use super::{Cell, Dice, Digit, DigitSet, Grid, Marks};

/// It may transpose a grid, reorders its bands, its stacks and the lines within each, and renames its
/// digits. The solution of a disguised puzzle is the solution in the same disguise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disguise {
    pub(crate) is_transposed: bool,
    /// Where each row comes from, once the grid is transposed.
    pub(crate) rows: [usize; 9],
    pub(crate) columns: [usize; 9],
    /// What each value becomes. A blank stays 0.
    pub(crate) names: [u8; 10],
}

impl Disguise {
    /// One that depends only on the seed and the number.
    pub fn random(seed: u64, number: u64) -> Disguise {
        let mut dice = Dice::new(seed, number);
        let rows = shuffled_lines(&mut dice);
        let columns = shuffled_lines(&mut dice);
        let mut names = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        dice.shuffle(&mut names[1..]);
        Disguise { is_transposed: dice.below(2) == 1, rows, columns, names }
    }

    /// A grid in this disguise.
    pub fn grid(&self, grid: &Grid) -> Grid {
        Grid::from_values(std::array::from_fn(|index| {
            let source = self.source(Cell::at(index));
            self.names[usize::from(grid.values()[source.index()])]
        }))
    }

    pub(crate) fn marks(&self, marks: &Marks) -> Marks {
        Marks::new(self.grid(marks.placed()), |cell| {
            let digits = marks.digits(self.source(cell)).iter();
            digits.fold(DigitSet::from_bits(0), |set, digit| set.with(self.digit(digit)))
        })
    }

    /// The cell whose content is moved to this one.
    pub(crate) fn source(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.index() / 9], self.columns[cell.index() % 9]);
        Cell::at(if self.is_transposed { 9 * column + row } else { 9 * row + column })
    }

    pub(crate) fn digit(&self, digit: Digit) -> Digit {
        Digit::at(usize::from(self.names[usize::from(digit.get())]) - 1)
    }
}

/// The nine rows or columns in a random order that keeps each band or stack together.
fn shuffled_lines(dice: &mut Dice) -> [usize; 9] {
    let mut thirds = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    dice.shuffle(&mut thirds);
    for third in &mut thirds {
        dice.shuffle(third);
    }
    std::array::from_fn(|line| thirds[line / 3][line % 3])
}
