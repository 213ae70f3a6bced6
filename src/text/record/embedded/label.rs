//! Parts a row from its number, as in `4. 8 5 9`, and from the full stop after it.

use super::lines::{Stretch, Symbol, without_full_stop, without_stops};

/// Where the next row would stand.
#[derive(Clone, Copy)]
pub struct Place {
    pub side: usize,
    /// How many rows are on the neighbouring lines above it.
    pub rows_above: usize,
    /// The number of the last row that was seen, however far back.
    pub last_number: Option<u8>,
}

impl Place {
    /// The row's number, if it has one, and its cells.
    pub fn without_label(self, stretch: &Stretch) -> (Option<u8>, &[Symbol]) {
        let cells = self.without_touching_stop(&stretch.cells);
        let (number, cells) = match self.split_label(cells) {
            Some((label, rest)) => (Some(label), rest),
            None => (stretch.number, cells),
        };
        (number, without_stops(cells, cells.len() / self.side * self.side))
    }

    /// Among cells that stand apart, a dot that touches the last one is no blank.
    fn without_touching_stop(self, cells: &[Symbol]) -> &[Symbol] {
        let [.., before, last, stop] = cells else {
            return cells;
        };
        let only_stop_touches = last.touches(stop) && !before.touches(last);
        if only_stop_touches && !self.are_whole_rows(cells) {
            return without_full_stop(cells, cells.len() - 1);
        }
        cells
    }

    fn split_label(self, cells: &[Symbol]) -> Option<(u8, &[Symbol])> {
        let [label, second, rest @ ..] = cells else {
            return None;
        };
        let has_spare_cells = cells.len() > self.side && !self.are_whole_rows(cells);
        if !has_spare_cells || !self.may_have_number(label.value()) {
            return None;
        }
        if !label.touches(second) {
            return Some((label.value(), &cells[1..]));
        }
        (second.is_full_stop() && rest.len() >= self.side).then_some((label.value(), rest))
    }

    fn may_have_number(self, number: u8) -> bool {
        let starts_or_goes_on =
            number == 1 || self.last_number.is_some_and(|last| number == last + 1);
        starts_or_goes_on || self.counts_rows_above(number)
    }

    /// The first of those rows may be a header, which has no number.
    fn counts_rows_above(self, number: u8) -> bool {
        let comes_after = |rows: usize| usize::from(number) == rows % self.side + 1;
        comes_after(self.rows_above) || self.rows_above.checked_sub(1).is_some_and(comes_after)
    }

    fn are_whole_rows(self, cells: &[Symbol]) -> bool {
        cells.len().is_multiple_of(self.side)
    }
}
