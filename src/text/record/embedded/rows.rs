//! The grids that are written row by row.

use super::lines::{Line, Stretch, Symbol, without_full_stop};
use super::{Embedded, has_each_digit, values};

/// A line that starts with one of these lists some other house than a row.
const OTHER_HOUSES: [&str; 6] = ["column", "col", "box", "block", "subgrid", "square"];

/// A row may have so many cells too many, and still be a damaged row.
const MOST_EXTRA_CELLS: usize = 3;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    cells: &'a [Symbol],
    number: Option<u8>,
    /// The rows of one grid are introduced alike.
    first_word: &'a str,
    /// How many rows its line has.
    abreast: usize,
}

impl Row<'_> {
    fn is_like(&self, other: &Row) -> bool {
        self.first_word.eq_ignore_ascii_case(other.first_word) && self.abreast == other.abreast
    }
}

impl Embedded {
    /// Takes the grids in one stretch or on neighbouring lines. It gives all the rows that it saw.
    pub(super) fn read_neighbours<'a>(&mut self, lines: &'a [Line]) -> Vec<Row<'a>> {
        let mut rows = Vec::new();
        // Where the rows of the lines just read begin.
        let mut start = 0;
        let mut follows_border = false;
        for line in lines {
            let before = rows.len();
            self.read_line(line, &mut rows, start);
            let is_border = line.stretches.is_empty() && line.first_word.is_empty();
            // Within a grid a border parts two bands, and after one it parts the grid from the rest.
            let parts_bands = is_border && !(before - start).is_multiple_of(self.side);
            // All the bands of a grid are as wide.
            let changes_width =
                rows[..before].last().map(|row| row.abreast) != rows.last().map(|row| row.abreast);
            if (rows.len() == before && !parts_bands) || (follows_border && changes_width) {
                self.end_rows(&rows[start..before]);
                start = before;
            }
            follows_border = is_border;
        }
        self.end_rows(&rows[start..]);
        rows
    }

    fn read_line<'a>(&mut self, line: &'a Line, rows: &mut Vec<Row<'a>>, start: usize) {
        let (side, first_word) = (self.side, line.first_word);
        let may_have_rows = !OTHER_HOUSES.iter().any(|it| it.eq_ignore_ascii_case(first_word));
        let before = rows.len();
        for stretch in line.stretches.iter().filter(|stretch| stretch.cells.len() >= side - 1) {
            let (number, cells) = self.without_label(stretch, rows, start);
            let row = |cells| Row { cells, number, first_word, abreast: 0 };
            let are_rows = cells.len().is_multiple_of(side) && cells.len() < side * side;
            if are_rows && may_have_rows {
                rows.extend(cells.chunks(side).map(row));
            } else if stretch.cells.len() > side + MOST_EXTRA_CELLS {
                self.read_whole(&stretch.cells);
            } else if may_have_rows {
                rows.push(row(cells));
            }
        }
        let abreast = rows.len() - before;
        for row in &mut rows[before..] {
            row.abreast = abreast;
        }
    }

    /// Parts a row from its number, as in `4. 8 5 9`, and drops the full stop after it.
    fn without_label<'a>(
        &self,
        stretch: &'a Stretch,
        rows: &[Row],
        start: usize,
    ) -> (Option<u8>, &'a [Symbol]) {
        let side = self.side;
        let (mut number, mut cells) = (stretch.number, &stretch.cells[..]);
        // Among cells that stand apart, a dot that touches the last one is no blank.
        if let [.., before, last, stop] = cells
            && last.touches(stop)
            && !before.touches(last)
            && !cells.len().is_multiple_of(side)
        {
            cells = without_full_stop(cells, cells.len() - 1);
        }
        let above = rows.len() - start;
        let last_number = rows.last().and_then(|row| row.number);
        let is_next = |label: u8| {
            let row = usize::from(label);
            // A header may or may not have been counted as a row.
            let is_under_header = above > 0 && row == (above - 1) % side + 1;
            let follows = label == 1 || last_number.is_some_and(|last| label == last + 1);
            row == above % side + 1 || is_under_header || follows
        };
        if let [label, second, rest @ ..] = cells
            && cells.len() > side
            && !cells.len().is_multiple_of(side)
            && is_next(label.value())
        {
            if !label.touches(second) {
                (number, cells) = (Some(label.value()), &cells[1..]);
            } else if second.is_full_stop() && rest.len() >= side {
                (number, cells) = (Some(label.value()), rest);
            }
        }
        (number, without_full_stop(cells, cells.len() / side * side))
    }

    fn end_rows(&mut self, rows: &[Row]) {
        if self.take_rows(rows) {
            return;
        }
        for alike in rows.chunk_by(Row::is_like) {
            if !self.take_rows(alike) && alike.len() >= self.side - 1 {
                self.suspect(alike);
            }
        }
    }

    /// Says whether they are as many as whole grids have. These may stand side by side.
    fn take_rows(&mut self, rows: &[Row]) -> bool {
        let abreast = rows.first().map_or(1, |row| row.abreast);
        let are_side_by_side = (2..self.side).contains(&abreast)
            && rows.len() >= abreast * self.side
            && rows.iter().all(|row| row.abreast == abreast);
        if !are_side_by_side {
            return self.take_stacked(rows);
        }
        (0..abreast).all(|place| {
            let stacked: Vec<_> = rows[place..].iter().step_by(abreast).copied().collect();
            self.take_stacked(&stacked)
        })
    }

    fn take_stacked(&mut self, mut rows: &[Row]) -> bool {
        let side = self.side;
        let numbers_columns = |row: &Row| values(row.cells).eq(1..=side as u8);
        if rows.len() % side == 1 {
            match rows {
                [header, rest @ ..] if numbers_columns(header) => rows = rest,
                [rest @ .., footer] if numbers_columns(footer) => rows = rest,
                _ => {}
            }
        }
        if !rows.len().is_multiple_of(side) || self.repeat_their_numbers(rows) {
            return false;
        }
        for grid in rows.chunks(side) {
            if grid.iter().all(|row| row.cells.len() == side) {
                self.take_grid(grid);
            } else {
                self.suspect(grid);
            }
        }
        true
    }

    /// Whether lines that are numbered from 1 fall behind, as they do if each row is given twice.
    fn repeat_their_numbers(&self, rows: &[Row]) -> bool {
        let Some([first, .., last]) = rows.get(..self.side) else {
            return false;
        };
        let falls_behind = |number| (2..self.side).contains(&usize::from(number));
        first.abreast == 1 && first.number == Some(1) && last.number.is_some_and(falls_behind)
    }

    /// Until a grid's last row has come, a row replaces an earlier one of the same number.
    pub(super) fn read_numbered(&mut self, rows: &[Row]) {
        let mut numbered = self.free_rows(rows);
        numbered.retain(|row| row.number.is_some());
        let mut grid = Vec::new();
        for versions in numbered.chunk_by(|row, next| row.number == next.number) {
            let row = versions[versions.len() - 1];
            let number = row.number.map_or(0, usize::from);
            if number == grid.len() + 1 {
                grid.push(row);
            } else if (1..=grid.len()).contains(&number) {
                grid[number - 1] = row;
            }
            if grid.len() == self.side {
                self.take_grid(&std::mem::take(&mut grid));
            }
        }
    }

    pub(super) fn read_scattered(&mut self, rows: &[Row]) {
        let has_full_grid = self.grids.iter().any(|grid| values(grid).all(|value| value != 0));
        let mut finished = self.free_rows(rows);
        finished.retain(|row| has_each_digit(values(row.cells)));
        if !has_full_grid && finished.len() == self.side {
            self.take_grid(&finished);
        }
    }

    /// The whole rows that no grid has taken.
    fn free_rows<'a>(&self, rows: &[Row<'a>]) -> Vec<Row<'a>> {
        let is_wanted = |row: &&Row| row.cells.len() == self.side && self.is_free(row.cells);
        rows.iter().filter(is_wanted).copied().collect()
    }

    fn take_grid(&mut self, rows: &[Row]) {
        self.take(rows.iter().flat_map(|row| row.cells.iter().copied()).collect());
    }

    fn suspect(&mut self, rows: &[Row]) {
        self.suspects.extend(rows.iter().map(|row| row.cells[0]));
    }
}
