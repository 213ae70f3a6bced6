//! The grids that stand among other text, such as a model's reply, down to the place of each cell.
//!
//! The reader refuses what it cannot account for. Here the text is expected to be mostly prose, so
//! only whole grids are taken. Each way to write one is tried on what the ways before it have left:
//!
//! 1. one stretch of a line, or rows on neighbouring lines;
//! 2. cells that run on from line to line;
//! 3. numbered rows, wherever they stand;
//! 4. if no grid is full yet, just enough rows that hold each digit once.

mod label;
mod lines;
mod rows;

use std::collections::HashSet;

use lines::{Line, lines, without_stops};
pub use lines::{Symbol, bare_cells};

/// The largest grid whose cells are all single digits.
pub const LARGEST_SIDE: usize = 9;

#[derive(Default)]
pub struct Embedded {
    /// In the order in which they end.
    pub grids: Vec<Vec<Symbol>>,
    /// Each has the shape of a grid, but only lists the same digits for every row.
    pub checklists: Vec<Vec<Symbol>>,
    side: usize,
    /// The places of the cells of those grids and checklists.
    taken: HashSet<usize>,
    suspects: Vec<Suspect>,
}

/// Something that came within a row of being a grid.
struct Suspect {
    /// Its rows, or else all its cells as one part.
    parts: Vec<Vec<Symbol>>,
}

impl Embedded {
    pub fn find(text: &str, side: usize) -> Embedded {
        let mut found = Embedded { side, ..Embedded::default() };
        let lines = lines(text);
        let rows = found.read_neighbours(&lines);
        found.read_wrapped(&lines);
        found.read_numbered(&rows);
        found.read_scattered(&rows);
        found.grids.sort_by_key(|grid| grid.iter().map(|cell| cell.at).max());
        found
    }

    /// Whether something else comes within a row of being a grid.
    pub fn has_damaged(&self) -> bool {
        let mut parts = self.suspects.iter().flat_map(|suspect| &suspect.parts);
        parts.any(|part| !self.taken.contains(&part[0].at))
    }

    /// Forgets the grids, whole or damaged, whose cells fail the test.
    pub fn retain(&mut self, may_be_grid: impl Fn(&[Symbol]) -> bool) {
        self.grids.retain(|grid| may_be_grid(grid));
        self.suspects.retain(|suspect| may_be_grid(&suspect.parts.concat()));
    }

    fn suspect(&mut self, cells: &[Symbol]) {
        self.suspects.push(Suspect { parts: vec![cells.to_vec()] });
    }

    fn take_all(&mut self, cells: &[Symbol]) {
        for grid in cells.chunks(self.side * self.side) {
            self.take(grid.to_vec());
        }
    }

    /// No cell belongs to two grids.
    fn take(&mut self, cells: Vec<Symbol>) {
        if !self.is_free(&cells) {
            return;
        }
        self.taken.extend(cells.iter().map(|cell| cell.at));
        let rows = || cells.chunks(self.side);
        let first = &cells[..self.side];
        if has_each_digit(values(first)) && rows().all(|row| values(row).eq(values(first))) {
            self.checklists.push(cells);
        } else {
            self.grids.push(cells);
        }
    }

    fn is_free(&self, cells: &[Symbol]) -> bool {
        !cells.iter().any(|cell| self.taken.contains(&cell.at))
    }

    fn read_whole(&mut self, stretch: &[Symbol]) {
        let area = self.side * self.side;
        let mut has_grid = false;
        for word in stretch.chunk_by(Symbol::touches) {
            let word = without_stops(word, area);
            if word.len() == area {
                self.take(word.to_vec());
                has_grid = true;
            } else if is_nearly_a_grid(word, self.side) && word.len() < stretch.len() {
                self.suspect(word);
            }
        }
        if has_grid {
            return;
        }
        let cells = without_stops(stretch, stretch.len() / area * area);
        if self.are_whole_grids(cells) {
            self.take_all(cells);
        } else if is_nearly_a_grid(cells, self.side) {
            self.suspect(cells);
        }
    }

    fn are_whole_grids(&self, cells: &[Symbol]) -> bool {
        let area = self.side * self.side;
        let are_pencil_marks = cells.len() == area * self.side;
        !cells.is_empty() && cells.len().is_multiple_of(area) && !are_pencil_marks
    }

    fn read_wrapped(&mut self, lines: &[Line]) {
        let mut wrapped = Vec::new();
        for line in lines {
            for stretch in &line.stretches {
                wrapped.push(WrappedLine {
                    cells: &stretch.cells,
                    runs_on: stretch.runs_on,
                    is_free: self.is_free(&stretch.cells),
                    may_be_prose: !line.first_word.is_empty() && stretch.cells.len() < self.side,
                });
            }
        }
        for run in wrapped.chunk_by(|line, next| next.runs_on && line.is_free == next.is_free) {
            if !run[0].is_free {
                continue;
            }
            let without_prose = self.unwrapped(run.iter().filter(|line| !line.may_be_prose));
            if let Some(cells) = without_prose.or_else(|| self.unwrapped(run.iter())) {
                self.take_all(&cells);
            }
        }
    }

    /// Their cells, if they make whole grids, each of which ends with a line.
    fn unwrapped<'a>(
        &self,
        wrapped: impl Iterator<Item = &'a WrappedLine<'a>>,
    ) -> Option<Vec<Symbol>> {
        let area = self.side * self.side;
        let mut cells = Vec::new();
        for line in wrapped {
            let room = area - cells.len() % area;
            let more = without_stops(line.cells, room);
            if more.len() > room {
                return None;
            }
            cells.extend(more);
        }
        let cells = without_stops(&cells, area);
        self.are_whole_grids(cells).then(|| cells.to_vec())
    }
}

/// A stretch that may be one line of a wrapped grid.
struct WrappedLine<'a> {
    cells: &'a [Symbol],
    runs_on: bool,
    is_free: bool,
    /// It is a short number on a line with words.
    may_be_prose: bool,
}

/// Whether they come within a row of a grid's worth, and are not all blank.
pub fn is_nearly_a_grid(cells: &[Symbol], side: usize) -> bool {
    let has_digit = cells.iter().any(|cell| cell.value() != 0);
    has_digit && cells.len().abs_diff(side * side) <= side
}

fn values(cells: &[Symbol]) -> impl ExactSizeIterator<Item = u8> {
    cells.iter().map(|cell| cell.value())
}

/// Whether they are the digits from 1 up, in any order.
pub fn has_each_digit(values: impl ExactSizeIterator<Item = u8>) -> bool {
    let wanted: u64 = (1..=values.len()).map(|digit| 1 << digit).sum();
    values.fold(0, |seen, value| seen | 1 << value) == wanted
}
