//! The one type for a puzzle of whatever kind.

use std::borrow::Cow;
use std::fmt;

use super::{Puzzle, Square};
use crate::grid::{Grid, Marks};

/// A puzzle of any kind, or an attempt at one, or its solution. Its digits may clash.
///
/// It is parsed from any shape that [`Reader`](crate::text::Reader) knows, and is displayed on one
/// line that reads back. An [`Engine`](crate::engine::Engine) answers questions about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyPuzzle {
    /// Nine by nine, under the usual rules.
    Classic(Grid),
    /// The same with pencil marks, which bind.
    Marked(Box<Marked>),
    /// Another size, or other rules.
    Variant(Puzzle),
}

/// A classic puzzle with pencil marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marked {
    pub(crate) digits: Grid,
    pub(crate) marks: Marks,
}

impl Marked {
    /// The digits as they were written. They are the marks' [placed](Marks::placed) ones, and any
    /// that a drawing shows alone in a cell while a peer is still marked with it.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The marks.
    pub fn marks(&self) -> &Marks {
        &self.marks
    }
}

impl AnyPuzzle {
    pub(crate) fn marked(digits: Grid, marks: Marks) -> AnyPuzzle {
        AnyPuzzle::Marked(Box::new(Marked { digits, marks }))
    }

    /// Whether it has another size, or other rules.
    #[inline]
    pub fn is_variant(&self) -> bool {
        matches!(self, AnyPuzzle::Variant(_))
    }

    /// Its digits, if it is classic, with marks or without.
    #[inline]
    pub fn grid(&self) -> Option<&Grid> {
        match self {
            AnyPuzzle::Classic(grid) => Some(grid),
            AnyPuzzle::Marked(marked) => Some(&marked.digits),
            AnyPuzzle::Variant(_) => None,
        }
    }

    /// Its pencil marks, if it has any.
    #[inline]
    pub fn marks(&self) -> Option<&Marks> {
        match self {
            AnyPuzzle::Marked(marked) => Some(&marked.marks),
            AnyPuzzle::Classic(_) | AnyPuzzle::Variant(_) => None,
        }
    }

    /// Its digits and rules, in the form that serves every size. Pencil marks are left out.
    pub fn general(&self) -> Cow<'_, Puzzle> {
        match self {
            AnyPuzzle::Classic(grid) => Cow::Owned(grid.into()),
            AnyPuzzle::Marked(marked) => Cow::Owned(marked.digits().into()),
            AnyPuzzle::Variant(puzzle) => Cow::Borrowed(puzzle),
        }
    }

    /// Its cells alone, on one line.
    pub fn cells(&self) -> String {
        match self {
            AnyPuzzle::Classic(grid) => grid.to_string(),
            AnyPuzzle::Marked(marked) => marked.digits.to_string(),
            AnyPuzzle::Variant(puzzle) => puzzle.cells(),
        }
    }

    /// The squares that hold no digit, in reading order.
    pub fn blanks(&self) -> Vec<Square> {
        let puzzle = self.general();
        puzzle.squares().filter(|&square| puzzle.get(square).is_none()).collect()
    }
}

impl From<Grid> for AnyPuzzle {
    fn from(grid: Grid) -> AnyPuzzle {
        AnyPuzzle::Classic(grid)
    }
}

impl From<Marks> for AnyPuzzle {
    fn from(marks: Marks) -> AnyPuzzle {
        AnyPuzzle::marked(*marks.placed(), marks)
    }
}

impl From<Puzzle> for AnyPuzzle {
    /// One that has the classic size and rules becomes classic, and so gets the faster search.
    fn from(puzzle: Puzzle) -> AnyPuzzle {
        match puzzle.to_classic() {
            Some(grid) => AnyPuzzle::Classic(grid),
            None => AnyPuzzle::Variant(puzzle),
        }
    }
}

impl fmt::Display for AnyPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            AnyPuzzle::Classic(grid) => grid.fmt(f),
            AnyPuzzle::Marked(marked) => marked.marks.fmt(f),
            AnyPuzzle::Variant(puzzle) => puzzle.fmt(f),
        }
    }
}
