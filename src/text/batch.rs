//! A run of puzzles, good and bad, in input order.

use super::ReadError;
use crate::grid::Grid;

/// What one call of [`Reader::read_batch`](super::Reader::read_batch) gave. The readable puzzles
/// lie side by side, ready for a [`Solver`](crate::search::Solver).
#[derive(Debug, Default)]
pub struct Batch {
    pub(super) puzzles: Vec<Grid>,
    lines: Vec<u64>,
    /// Each with the number of puzzles before it.
    errors: Vec<(usize, ReadError)>,
}

/// A puzzle and where it came from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// The puzzle as read. Its givens may clash.
    pub puzzle: &'a Grid,
    /// The line on which it starts, counted from 1.
    pub line: u64,
}

impl Batch {
    /// The puzzles that could be read.
    pub fn puzzles(&self) -> &[Grid] {
        &self.puzzles
    }

    /// Those same puzzles, with an error in the place of each one that could not be read.
    pub fn entries(&self) -> impl Iterator<Item = Result<Entry<'_>, &ReadError>> {
        let (mut errors, mut next) = (self.errors.iter().peekable(), 0);
        std::iter::from_fn(move || {
            if let Some((_, error)) = errors.next_if(|(before, _)| *before == next) {
                return Some(Err(error));
            }
            let entry = Entry { puzzle: self.puzzles.get(next)?, line: self.lines[next] };
            next += 1;
            Some(Ok(entry))
        })
    }

    /// The number of entries, errors included.
    pub fn len(&self) -> usize {
        self.puzzles.len() + self.errors.len()
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(super) fn clear(&mut self) {
        self.puzzles.clear();
        self.lines.clear();
        self.errors.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, line: u64, puzzle: Grid) {
        self.puzzles.push(puzzle);
        self.lines.push(line);
    }

    pub(super) fn push_error(&mut self, error: ReadError) {
        self.errors.push((self.puzzles.len(), error));
    }

    pub(super) fn pop_front(&mut self) -> Option<Result<Grid, ReadError>> {
        if self.errors.first().is_some_and(|(before, _)| *before == 0) {
            return Some(Err(self.errors.remove(0).1));
        }
        let puzzle = *self.puzzles.first()?;
        self.puzzles.remove(0);
        self.lines.remove(0);
        self.errors.iter_mut().for_each(|(before, _)| *before -= 1);
        Some(Ok(puzzle))
    }
}
