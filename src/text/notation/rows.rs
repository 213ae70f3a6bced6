//! A grid of another size, a row to a line.

use super::cells::{self, highest, side_of};
use crate::rules::{BoxShape, Draft, Flaw, SIDES, Written};
use crate::text::found::Found;

/// A classic grid with a slip in its first row seems to have this side.
const ONE_CELL_SHORT: usize = 8;

/// A classic grid with labels and borders may seem to have a side as long as this.
const WIDEST_CLASSIC: usize = 12;

pub struct Rows {
    side: usize,
    /// From the bars of the first row.
    shape: Option<BoxShape>,
    /// Never empty.
    rows: Vec<CellsOnLine>,
}

struct CellsOnLine {
    line: u64,
    cells: Vec<String>,
}

/// A line of a frame, which has no cell in it.
pub fn is_border(text: &str) -> bool {
    text.trim_start().starts_with('+')
        || (text.contains(['-', '='])
            && text.contains(['+', '|', '*', '.', '\''])
            && !text.contains(char::is_alphanumeric)
            && !text.contains(" ."))
}

impl Rows {
    pub fn open(line: u64, text: &str) -> Option<Rows> {
        let cells = cells::split(text);
        let side = cells.len();
        if side == 9 || !SIDES.contains(&side) || is_border(text) {
            return None;
        }
        let is_ornament = highest(&cells, side)? == 0 && text.contains(['-', '_', '*']);
        if is_ornament {
            return None;
        }
        let shape = shape_between_bars(text, side);
        Some(Rows { side, shape, rows: vec![CellsOnLine { line, cells }] })
    }

    /// Takes a line if it belongs, and says whether it did.
    pub fn extend(&mut self, line: u64, text: &str) -> bool {
        let cells = cells::split(text);
        let is_dashes = cells.len() != self.side && cells.iter().all(|cell| cell == "-");
        if is_dashes || is_border(text) {
            return true;
        }
        // A row may be a cell out, or have one that is wrong.
        let strangers = cells.iter().filter(|cell| !is_cell_of(cell, self.side.max(9))).count();
        let belongs = cells.len() != 9 && cells.len().abs_diff(self.side) <= 1 && strangers <= 1;
        if belongs {
            self.rows.push(CellsOnLine { line, cells });
        }
        belongs
    }

    pub fn is_complete(&self) -> bool {
        self.rows.len() == self.side
    }

    /// `None` if the rows are more likely a classic grid with labels or a slip, or titles.
    pub fn finish(self) -> Option<Vec<Found>> {
        let side = self.side;
        let givens: Vec<_> = self.rows.iter().flat_map(|row| row.cells.clone()).collect();
        let is_empty_grid = || self.is_complete() && highest(&givens, side) == Some(0);
        if self.rows.iter().all(CellsOnLine::is_whole_grid) && !is_empty_grid() {
            return Some(self.rows.into_iter().map(CellsOnLine::into_grid).collect());
        }
        let has_most_rows = 2 * self.rows.len() > side;
        if !has_most_rows || self.may_be_classic(&givens) {
            return None;
        }
        let first_line = self.rows[0].line;
        let found = if let Some(index) = self.rows.iter().position(|row| row.cells.len() != side) {
            let row = &self.rows[index];
            let flaw = Flaw(format!(
                "row {} of this {side}x{side} has {} cells; look for one missed or typed twice",
                index + 1,
                row.cells.len()
            ));
            Found::flawed(row.line, side, flaw)
        } else if !self.is_complete() {
            let rows = self.rows.len();
            let flaw =
                Flaw(format!("this {side}x{side} has only {rows} rows; look for one missed"));
            Found::flawed(first_line, side, flaw)
        } else {
            Found::of_draft(
                first_line,
                Ok(Draft { givens: Written::all(givens), shape: self.shape, ..Draft::default() }),
            )
        };
        Some(vec![found])
    }

    fn may_be_classic(&self, givens: &[String]) -> bool {
        let is_classic = |cell: &String| is_cell_of(cell, 9) && !cell.contains(char::is_alphabetic);
        match self.side {
            ..ONE_CELL_SHORT => false,
            ONE_CELL_SHORT => !self.is_complete(),
            // The first row and the first column may be labels.
            9..=WIDEST_CLASSIC => {
                self.rows[1..].iter().all(|row| row.cells[1..].iter().all(is_classic))
            }
            _ => !self.is_complete() && givens.iter().all(is_classic),
        }
    }
}

impl CellsOnLine {
    /// A row of a 16x16 is as long as all of a 4x4.
    fn is_whole_grid(&self) -> bool {
        side_of(self.cells.len()).is_some_and(|side| highest(&self.cells, side).is_some())
    }

    fn into_grid(self) -> Found {
        let draft =
            Draft { givens: Written::all(self.cells), is_bare_line: true, ..Draft::default() };
        Found::of_draft(self.line, Ok(draft))
    }
}

fn is_cell_of(cell: &String, side: usize) -> bool {
    highest(std::slice::from_ref(cell), side).is_some()
}

/// A box has as many rows as there are boxes across the grid.
fn shape_between_bars(text: &str, side: usize) -> Option<BoxShape> {
    let has_cells = |part: &&str| !cells::split(&part.replace("  ", " ")).is_empty();
    let boxes = text.split('|').filter(has_cells).count();
    let fits = (2..side).contains(&boxes) && side.is_multiple_of(boxes);
    fits.then(|| BoxShape { rows: boxes, columns: side / boxes })
}
