//! A grid of another size, a row to a line.

use super::cells::{self, highest, side_of};
use crate::rules::{BoxShape, Draft, Flaw, SIDES};
use crate::text::found::Found;

pub struct Rows {
    side: usize,
    /// From the bars of the first row.
    shape: Option<BoxShape>,
    /// Each with its line, but for the first.
    rows: Vec<(Option<u64>, Vec<String>)>,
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
    pub fn open(text: &str) -> Option<Rows> {
        let row = cells::split(text);
        let side = Some(row.len())
            .filter(|side| *side != 9 && SIDES.contains(side) && !is_border(text))?;
        highest(&row, side).filter(|&highest| highest > 0 || !text.contains(['-', '_', '*']))?;
        let parts: Vec<_> = text
            .split('|')
            .map(|part| cells::split(&part.replace("  ", " ")))
            .filter(|part| !part.is_empty())
            .collect();
        let shape = (2..side)
            .contains(&parts.len())
            .then(|| BoxShape { rows: parts.len(), columns: side / parts.len() });
        Some(Rows {
            side,
            shape: shape.filter(|shape| shape.side() == side),
            rows: vec![(None, row)],
        })
    }

    pub fn extend(&mut self, line: u64, text: &str) -> bool {
        let row = cells::split(text);
        let is_dashes = row.len() != self.side && row.iter().all(|cell| cell == "-");
        if is_dashes || is_border(text) {
            return true;
        }
        // A row may be a cell out, or have one that is wrong.
        let strangers = row
            .iter()
            .filter(|&cell| highest(std::slice::from_ref(cell), self.side.max(9)).is_none())
            .count();
        let belongs = row.len() != 9 && row.len().abs_diff(self.side) <= 1 && strangers <= 1;
        self.rows.extend(belongs.then_some((Some(line), row)));
        belongs
    }

    pub fn is_complete(&self) -> bool {
        self.rows.len() == self.side
    }

    /// `None` if the rows are more likely a classic grid with labels or a slip, or titles.
    pub fn finish(self, first: u64) -> Option<Vec<Found>> {
        let (side, givens): (_, Vec<_>) =
            (self.side, self.rows.iter().flat_map(|(_, row)| row.clone()).collect());
        let is_whole_grid = |(_, row): &(_, Vec<String>)| {
            side_of(row.len()).is_some_and(|small| highest(row, small).is_some())
        };
        if self.rows.iter().all(is_whole_grid)
            && !(self.is_complete() && highest(&givens, side) == Some(0))
        {
            let bare = |(line, givens): (Option<u64>, _)| {
                Found::of_draft(
                    line.unwrap_or(first),
                    Ok(Draft { givens, is_bare_line: true, ..Draft::default() }),
                )
            };
            return Some(self.rows.into_iter().map(bare).collect());
        }
        let is_classic_cell = |cell: &String| {
            highest(std::slice::from_ref(cell), 9).is_some() && !cell.contains(char::is_alphabetic)
        };
        let may_be_classic = match side {
            ..8 => false,
            8 => !self.is_complete(),
            _ => givens.iter().all(is_classic_cell) && !(self.is_complete() && side > 12),
        };
        if may_be_classic
            || 2 * self.rows.len() <= side
            || (side > 9
                && self.rows.iter().skip(1).all(|(_, row)| row[1..].iter().all(is_classic_cell))
                && side <= 12)
        {
            return None;
        }
        let (line, read) = match self
            .rows
            .iter()
            .enumerate()
            .find(|(_, (_, row))| row.len() != side)
        {
            Some((index, (line, row))) => (
                *line,
                Err(format!(
                    "row {} of this {side}x{side} has {} cells; look for one missed or typed twice",
                    index + 1,
                    row.len()
                )),
            ),
            None if !self.is_complete() => (
                None,
                Err(format!(
                    "this {side}x{side} has only {} rows; look for one missed",
                    self.rows.len()
                )),
            ),
            None => (None, Ok(Draft { givens, shape: self.shape, ..Draft::default() })),
        };
        Some(vec![Found::of_draft(line.unwrap_or(first), read.map_err(Flaw)).of_side(side)])
    }
}
