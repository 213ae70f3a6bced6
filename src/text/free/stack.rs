//! Simple Sudoku copies one position as a stack of grids, each framed with `*---*`: the givens,
//! perhaps the digits placed so far, and the candidates. A line of the givens may follow.

use std::collections::VecDeque;

use crate::grid::Grid;
use crate::text::found::Found;

#[derive(Default)]
pub struct Stack {
    /// The last border had a star at its corner.
    is_framed: bool,
    /// Grids that may prove to be the top of a stack.
    held: Vec<Found>,
    /// The givens of a stack that has just ended.
    givens: Option<Grid>,
}

impl Stack {
    pub fn is_idle(&self) -> bool {
        self.held.is_empty() && self.givens.is_none()
    }

    /// Notes the border above a grid.
    pub fn open_frame(&mut self, border: &[u8]) {
        self.is_framed = border.trim_ascii_start().starts_with(b"*-");
    }

    /// Takes a grid that was read from rows.
    pub fn push(&mut self, found: Found, out: &mut VecDeque<Found>) {
        let grid = found.read.as_ref().ok();
        let extends = |upper: &Found| {
            grid.zip(upper.read.as_ref().ok()).is_some_and(|(grid, upper)| grid.keeps(upper))
        };
        if !self.held.iter().all(extends) || (found.marks.is_none() && self.held.len() == 2) {
            self.flush(out);
        }
        if found.marks.is_some() {
            self.givens = self.held.drain(..).next().and_then(|top| top.read.ok());
            out.push_back(found);
        } else if std::mem::take(&mut self.is_framed) && found.is_unfinished() {
            self.held.push(found);
        } else {
            self.flush(out);
            out.push_back(found);
        }
    }

    /// Whether a puzzle on a line of its own only repeats the stack above it.
    pub fn is_repeated_by(&self, found: &Found) -> bool {
        self.givens.is_some() && found.read.as_ref().ok() == self.givens.as_ref()
    }

    pub fn flush(&mut self, out: &mut VecDeque<Found>) {
        self.givens = None;
        out.extend(self.held.drain(..));
    }
}
