//! Results as lines and rows of text.

use std::fmt::Display;
use std::io::Write;

use sudoku_lanes::variant::Puzzle;
use sudoku_lanes::{AnyPuzzle, Grid, Marks};

use crate::args::{Destination, Format};

#[derive(Default)]
pub struct Text {
    pub(super) bytes: Vec<u8>,
    pub format: Format,
    pub color: bool,
    pub destination: Destination,
}

impl Text {
    pub fn line(&mut self, text: impl Display) {
        // Writing to memory cannot fail.
        let _ = writeln!(self.bytes, "{text}");
    }

    /// A puzzle with its rules, and with its marks if the format has room for them.
    #[inline]
    pub fn puzzle(&mut self, puzzle: &AnyPuzzle) {
        match (puzzle.grid(), self.format) {
            (Some(grid), Format::Marks) => self.line(puzzle.marks().unwrap_or(&Marks::from(grid))),
            (Some(grid), _) => self.grid(grid),
            (None, Format::Rows) => self.sections_and_rows(&puzzle.general()),
            (None, _) => self.line(puzzle),
        }
    }

    /// Only its cells.
    #[inline]
    pub fn cells(&mut self, puzzle: &AnyPuzzle) {
        match (puzzle.grid(), self.format) {
            (Some(grid), _) => self.grid(grid),
            (None, Format::Rows) => self.lines(puzzle.general().rows()),
            (None, _) => self.line(puzzle.cells()),
        }
    }

    /// Classic grids, one to a line. This is where a large file spends its time writing.
    pub(super) fn bare_lines(&mut self, grids: &[Grid]) {
        self.bytes.reserve(82 * grids.len());
        for grid in grids {
            self.ascii_line(&grid.to_ascii());
        }
    }

    #[inline(always)]
    fn grid(&mut self, grid: &Grid) {
        if self.format != Format::Rows {
            return self.ascii_line(&grid.to_ascii());
        }
        for row in grid.to_ascii().chunks(9) {
            self.ascii_line(row);
        }
    }

    #[inline(always)]
    fn ascii_line(&mut self, line: &[u8]) {
        self.bytes.extend_from_slice(line);
        self.bytes.push(b'\n');
    }

    fn sections_and_rows(&mut self, puzzle: &Puzzle) {
        let [before, after] = puzzle.sections();
        self.lines(&before);
        if !before.is_empty() || !after.is_empty() {
            self.line("givens:");
        }
        self.lines(puzzle.rows());
        self.lines(&after);
    }

    fn lines(&mut self, lines: impl IntoIterator<Item: Display>) {
        for line in lines {
            self.line(line);
        }
    }
}

/// Items with spaces between them.
pub fn listed(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
