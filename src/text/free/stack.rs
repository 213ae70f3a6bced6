//! Simple Sudoku copies one position as a stack of grids, each framed with `*---*`: the givens,
//! perhaps the digits placed so far, and the candidates. A line of the givens may follow.

use super::sequel::{Sequel, Shape};
use crate::grid::Grid;
use crate::text::found::Found;

/// The givens and the digits placed so far.
const MOST_HELD: usize = 2;

#[derive(Default)]
pub struct GridStack {
    /// The last border had a star at its corner.
    is_framed: bool,
    /// Grids that may prove to be the top of a stack.
    held: Vec<Found>,
    /// The givens of a stack that has just ended.
    givens: Option<Grid>,
}

impl GridStack {
    pub fn is_idle(&self) -> bool {
        self.held.is_empty() && self.givens.is_none()
    }

    /// Notes the border above a grid.
    pub fn open_frame(&mut self, border: &[u8]) {
        self.is_framed = border.trim_ascii_start().starts_with(b"*-");
    }

    /// Takes a grid that was read from rows.
    pub fn push(&mut self, found: Found, out: &mut Sequel) {
        let is_full = self.held.len() == MOST_HELD;
        if !self.is_extended_by(&found) || (is_full && !found.is_marked()) {
            self.flush(out);
        }
        if found.is_marked() {
            self.givens = self.held.first().and_then(Found::grid).copied();
            self.held.clear();
            out.push(found, Shape::Rows);
            return;
        }
        let is_framed = std::mem::take(&mut self.is_framed);
        if is_framed && found.is_unfinished() {
            self.held.push(found);
        } else {
            self.flush(out);
            out.push(found, Shape::Rows);
        }
    }

    /// Whether a grid has all the digits of those that are held.
    fn is_extended_by(&self, found: &Found) -> bool {
        let mut uppers = self.held.iter().filter_map(Found::grid);
        uppers.all(|upper| found.grid().is_some_and(|grid| grid.keeps(upper)))
    }

    /// Whether a puzzle on a line of its own only repeats the stack above it.
    pub fn is_repeated_by(&self, found: &Found) -> bool {
        self.givens.is_some() && found.grid() == self.givens.as_ref()
    }

    pub fn flush(&mut self, out: &mut Sequel) {
        self.givens = None;
        for found in self.held.drain(..) {
            out.push(found, Shape::Rows);
        }
    }
}
