//! Results as lines, rows and drawings.

use std::fmt::Display;
use std::io::Write;

use sudoku_lanes::variant::Puzzle;
use sudoku_lanes::{Grid, Marks};

use super::{draw, figure};
use crate::args::Format;

#[derive(Default)]
pub struct Text {
    pub(super) bytes: Vec<u8>,
    pub format: Format,
    pub color: bool,
}

impl Text {
    pub fn line(&mut self, text: impl Display) {
        // Writing to memory cannot fail.
        let _ = writeln!(self.bytes, "{text}");
    }

    /// A drawn grid tells the `givens` from the rest.
    #[inline(always)]
    pub fn grid(&mut self, grid: &Grid, givens: &Grid) {
        match self.format {
            Format::Line | Format::Csv | Format::Json => self.ascii_line(&grid.to_ascii()),
            _ => self.longer_grid(grid, givens),
        }
    }

    fn longer_grid(&mut self, grid: &Grid, givens: &Grid) {
        match self.format {
            Format::Grid => self.line(draw::with_givens(grid, givens, self.color)),
            Format::Marks => self.line(Marks::from(grid)),
            _ => grid.to_ascii().chunks(9).for_each(|row| self.ascii_line(row)),
        }
    }

    #[inline(always)]
    fn ascii_line(&mut self, line: &[u8]) {
        self.bytes.extend_from_slice(line);
        self.bytes.push(b'\n');
    }

    /// A puzzle of any size, with its rules.
    pub fn puzzle(&mut self, puzzle: &Puzzle) {
        let [before, after] = puzzle.sections();
        match self.format {
            Format::Grid => self.line(figure::draw(puzzle, puzzle, self.color)),
            Format::Rows => {
                let opener =
                    (!before.is_empty() || !after.is_empty()).then(|| "givens:".to_owned());
                before
                    .into_iter()
                    .chain(opener)
                    .chain(puzzle.rows())
                    .chain(after)
                    .for_each(|line| self.line(line));
            }
            _ => self.line(puzzle),
        }
    }

    /// Only the cells, but for a drawing.
    pub fn solution(&mut self, solution: &Puzzle, givens: &Puzzle) {
        match self.format {
            Format::Grid => self.line(figure::draw(solution, givens, self.color)),
            Format::Rows => solution.rows().for_each(|row| self.line(row)),
            _ => self.line(solution.cells()),
        }
    }
}

/// Items with spaces between them.
pub fn listed(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
