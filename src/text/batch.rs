//! A run of puzzles, good and bad, in input order.

use super::error::ReadError;
use super::field::Field;
use super::found::Found;
use crate::grid::{Grid, Marks};

/// What one call of [`Reader::read_batch`](super::Reader::read_batch) gave. The readable puzzles
/// lie side by side, ready for a [`Solver`](crate::search::Solver).
#[derive(Debug, Default)]
pub struct Batch {
    puzzles: Vec<Grid>,
    lines: Vec<u64>,
    /// As long as `puzzles` up to the last that has any, so that bare puzzles pay nothing.
    fields: Vec<Vec<Field>>,
    /// Likewise.
    marks: Vec<Option<Box<Marks>>>,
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
    /// Its place in [`Batch::puzzles`].
    pub index: usize,
    /// The other fields of its record, if the reader is [keeping](super::Reader::keeping) them.
    pub fields: &'a [Field],
    /// Its pencil marks, if it came with any. `puzzle` is then only its digits.
    pub marks: Option<&'a Marks>,
}

impl Batch {
    /// The puzzles that could be read.
    pub fn puzzles(&self) -> &[Grid] {
        &self.puzzles
    }

    /// The pencil marks of those that have any, in order.
    pub fn marks(&self) -> impl Iterator<Item = &Marks> {
        self.marks.iter().filter_map(Option::as_deref)
    }

    /// Those same puzzles, with an error in the place of each one that could not be read.
    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = Result<Entry<'_>, &ReadError>> {
        let (mut errors, mut next) = (self.errors.iter().peekable(), 0);
        std::iter::from_fn(move || {
            if let Some((_, error)) = errors.next_if(|(before, _)| *before == next) {
                return Some(Err(error));
            }
            let fields = self.fields.get(next).map_or(&[][..], Vec::as_slice);
            let entry = Entry {
                puzzle: self.puzzles.get(next)?,
                line: self.lines[next],
                index: next,
                fields,
                marks: self.marks.get(next).and_then(Option::as_deref),
            };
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
        self.fields.clear();
        self.marks.clear();
        self.errors.clear();
    }

    #[inline]
    pub(super) fn push_bare(&mut self, line: u64, puzzle: Grid) {
        self.puzzles.push(puzzle);
        self.lines.push(line);
    }

    #[inline]
    pub(super) fn push(&mut self, Found { line, read, fields, marks, .. }: Found) {
        match read {
            Ok(puzzle) => {
                if !fields.is_empty() {
                    self.fields.resize_with(self.puzzles.len(), Vec::new);
                    self.fields.push(fields);
                }
                if marks.is_some() {
                    self.marks.resize(self.puzzles.len(), None);
                    self.marks.push(marks);
                }
                self.push_bare(line, puzzle);
            }
            Err(error) => self.errors.push((self.puzzles.len(), error.beside(fields))),
        }
    }

    /// Takes back the last bare puzzle.
    pub(super) fn drop_last(&mut self) {
        self.puzzles.pop();
        self.lines.pop();
    }

    /// Takes the entry of a batch that has one.
    pub(super) fn pop(&mut self) -> Option<Result<Grid, ReadError>> {
        self.puzzles.pop().map(Ok).or_else(|| Some(Err(self.errors.pop()?.1)))
    }
}
