//! Which of the fields of some rows are the columns of their grid. The others must be labels or empty,
//! and there must be no doubt which.

use super::row::{Row, are_labels};
use super::symbol::Symbol;
use crate::rules::BoxShape;
use crate::text::cells;

/// The fields of rows that have one width.
pub struct Columns<'a> {
    rows: &'a [&'a Row],
    width: usize,
    /// Those that are not empty in every row, in order.
    used: Vec<usize>,
    /// The first counts the rows.
    has_labels: bool,
}

impl<'a> Columns<'a> {
    pub fn of(rows: &'a [&'a Row], width: usize) -> Columns<'a> {
        let column = |at: usize| rows.iter().filter_map(move |row| row.symbols.get(at));
        let is_used = |&at: &usize| column(at).any(|symbol| !symbol.glyph.is_empty_field());
        let used = (0..width).filter(is_used).collect();
        Columns { rows, width, used, has_labels: are_labels(column(0)) }
    }

    /// Each way to keep as many fields as the side.
    pub fn choices(&self, side: usize) -> Vec<Vec<usize>> {
        let mut choices = Vec::new();
        if side > self.width {
            return choices;
        }
        // Where empty fields are blanks, an empty last column is no reason to doubt the labels.
        let is_labelled = self.has_labels && side < self.width && self.are_within(0, side + 1);
        if is_labelled && (self.has_empty_cell() || !self.are_within(0, side)) {
            return vec![(1..=side).collect()];
        }
        for start in 0..=self.width - side {
            if self.are_within(start, side) {
                choices.push((start..start + side).collect());
            }
        }
        if let Some(shape) = BoxShape::usual(side) {
            let spacers = spacers(side, shape.columns);
            let is_spaced = self.width == side + spacers.len();
            if is_spaced && !spacers.iter().any(|at| self.used.contains(at)) {
                choices.push((0..self.width).filter(|at| !spacers.contains(at)).collect());
            }
        }
        choices
    }

    pub fn may_make(&self, side: usize) -> bool {
        !self.choices(side).is_empty()
    }

    /// Whether what is dropped cannot be cells: it is labels, or empty where blanks are written out.
    pub fn surely_make(&self, side: usize) -> bool {
        let is_only_labelled = self.has_labels && self.width == side + 1;
        let is_written_out = !self.has_empty_cell() && self.used.len() >= side;
        side < self.width
            && (is_only_labelled || is_written_out)
            && self.may_make(side)
            && self.fit(side)
    }

    /// Whether no symbol is too high for this side. The first field may be a label, and a slip is
    /// no symbol.
    pub fn fit(&self, side: usize) -> bool {
        let symbols = self.rows.iter().flat_map(|row| row.symbols.iter().skip(1));
        let written = symbols.map(Symbol::written);
        let cells: Vec<_> = written.filter(|&cell| cells::fit(&[cell], self.width)).collect();
        cells::fit(&cells, side) && !(side == 9 && cells.iter().any(|cell| cell.is_letter()))
    }

    fn are_within(&self, start: usize, count: usize) -> bool {
        self.used.iter().all(|at| (start..start + count).contains(at))
    }

    fn has_empty_cell(&self) -> bool {
        let is_empty = |row: &Row, at: usize| {
            row.symbols.get(at).is_some_and(|symbol| symbol.glyph.is_empty_field())
        };
        self.rows.iter().any(|row| self.used.iter().any(|&at| is_empty(row, at)))
    }
}

/// Where spare rows or columns lie, if one stands between each two boxes of this length.
pub fn spacers(side: usize, box_length: usize) -> Vec<usize> {
    (1..side / box_length).map(|boxes| boxes * (box_length + 1) - 1).collect()
}
