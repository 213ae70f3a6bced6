//! The grids that are written row by row.

use super::label::Place;
use super::lines::{Line, Symbol};
use super::{Embedded, Suspect, has_each_digit, values};

/// A line that starts with one of these lists some other house than a row.
const OTHER_HOUSES: [&str; 7] = ["column", "col", "c", "box", "block", "subgrid", "square"];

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

/// What came of a run of rows.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    /// They were as many as whole grids have. Each grid was taken, or suspected if a row is damaged.
    DealtWith,
    WrongCount,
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
            let new_rows = self.read_line(line, &rows, start);
            rows.extend(new_rows);
            let is_border = line.stretches.is_empty() && line.first_word.is_empty();
            // Within a grid a border parts two bands, and after one it parts the grid from the rest.
            let parts_bands = is_border && !(before - start).is_multiple_of(self.side);
            // All the bands of a grid are as wide.
            let changes_width =
                rows[..before].last().map(|row| row.abreast) != rows.last().map(|row| row.abreast);
            let interrupts_rows = rows.len() == before && !parts_bands;
            let starts_other_rows = follows_border && changes_width;
            if interrupts_rows || starts_other_rows {
                self.end_rows(&rows[start..before]);
                start = before;
            }
            follows_border = is_border;
        }
        self.end_rows(&rows[start..]);
        rows
    }

    /// Gives the line's rows, and takes its whole grids. The rows just above it begin at `start`.
    fn read_line<'a>(&mut self, line: &'a Line, earlier: &[Row], start: usize) -> Vec<Row<'a>> {
        let side = self.side;
        let first_word = line.first_word;
        let may_have_rows = !OTHER_HOUSES.iter().any(|it| it.eq_ignore_ascii_case(first_word));
        let mut last_number = earlier.last().and_then(|row| row.number);
        let mut rows = Vec::new();
        for stretch in line.stretches.iter().filter(|stretch| stretch.cells.len() >= side - 1) {
            let rows_above = earlier.len() - start + rows.len();
            let (number, cells) = Place { side, rows_above, last_number }.without_label(stretch);
            let are_rows = cells.len().is_multiple_of(side) && cells.len() < side * side;
            if are_rows && may_have_rows {
                rows.extend(cells.chunks(side).map(|cells| (number, cells)));
            } else if stretch.cells.len() > side + MOST_EXTRA_CELLS {
                self.read_whole(&stretch.cells);
            } else if may_have_rows {
                rows.push((number, cells));
            }
            if let Some(&(number, _)) = rows.last() {
                last_number = number;
            }
        }
        let abreast = rows.len();
        rows.into_iter().map(|(number, cells)| Row { cells, number, first_word, abreast }).collect()
    }

    fn end_rows(&mut self, rows: &[Row]) {
        let outcome = self.take_rows(rows);
        if outcome == Outcome::DealtWith {
            return;
        }
        for alike in rows.chunk_by(Row::is_like) {
            let outcome = self.take_rows(alike);
            if outcome == Outcome::WrongCount && alike.len() >= self.side - 1 {
                self.suspect_rows(alike);
            }
        }
    }

    /// The grids may stand side by side.
    fn take_rows(&mut self, rows: &[Row]) -> Outcome {
        let abreast = rows.first().map_or(1, |row| row.abreast);
        let are_side_by_side = (2..self.side).contains(&abreast)
            && rows.len() >= abreast * self.side
            && rows.iter().all(|row| row.abreast == abreast);
        if !are_side_by_side {
            return self.take_stacked(rows);
        }
        for place in 0..abreast {
            let stacked: Vec<_> = rows[place..].iter().step_by(abreast).copied().collect();
            let outcome = self.take_stacked(&stacked);
            if outcome == Outcome::WrongCount {
                return outcome;
            }
        }
        Outcome::DealtWith
    }

    fn take_stacked(&mut self, mut rows: &[Row]) -> Outcome {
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
            return Outcome::WrongCount;
        }
        for grid in rows.chunks(side) {
            if grid.iter().all(|row| row.cells.len() == side) {
                self.take_grid(grid);
            } else {
                self.suspect_rows(grid);
            }
        }
        Outcome::DealtWith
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

    fn suspect_rows(&mut self, rows: &[Row]) {
        self.suspects.push(Suspect { parts: rows.iter().map(|row| row.cells.to_vec()).collect() });
    }
}
