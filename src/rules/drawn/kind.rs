//! All that a drawn rule must say of itself, and a clue in its grid, which can be asked those things.

use std::fmt;

use super::demand::Demand;
use super::entry::Import;
use super::shape::{Ink, Point, Shape, Stroke, is_path};
use crate::rules::{BLANK, Spot, Square};

pub struct ClueKind {
    /// It opens the rule's section, as in `thermo:`.
    pub keyword: &'static str,
    /// What a person calls one clue.
    pub noun: &'static str,
    /// What a puzzle book calls a sudoku with this clue, drawn in these shapes. Kinds may share one.
    pub genre: fn(&Item, &[Shape]) -> &'static str,
    /// Other words that promise such a clue, in lower-case letters alone. Kinds may share one.
    pub nicknames: &'static [&'static str],
    pub numbers: Numbers,
    pub fewest_squares: usize,
    /// Whether a clue may name a square twice, which closes a loop. Only a rule that speaks of each
    /// step by itself may allow that.
    pub may_loop: bool,
    /// Why no digits could meet the clue, if that is so, as in "has 10 cells, and only 9 can rise".
    /// The functions below are called only on clues that have no such flaw.
    pub flaw: fn(&Item) -> Option<String>,
    /// The definition. It is given the digit of each of the clue's squares, in their order.
    pub holds: fn(&Item, &[usize]) -> bool,
    /// The same thing, as the search and the hints can use it.
    pub demands: fn(&Item) -> Vec<Demand>,
    /// The rule, for a person. It names no square, so that many clues can share it.
    pub sentence: fn(&Item) -> String,
    /// Its drawing. Where its squares do not lie as that needs, this is [`Shape::Letter`].
    pub shapes: fn(&Item) -> Vec<Shape>,
    /// The keys of f-puzzles that it reads.
    pub imports: &'static [Import],
}

/// How many numbers stand before a clue's squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    None,
    /// One, or else there is a usual one.
    Optional,
    One,
    OneOrMore,
}

/// A clue, with what it may need to know of its grid.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub kind: &'static ClueKind,
    pub numbers: &'a [usize],
    pub spots: &'a [Spot],
    pub side: usize,
    /// The box or region of each square of the grid.
    pub regions: &'a [usize],
}

impl ClueKind {
    /// Whether a clue says the same of each of its squares by itself, so that two clues make one.
    pub fn marks_single_squares(&self) -> bool {
        self.fewest_squares == 1 && self.numbers == Numbers::None
    }
}

impl Item<'_> {
    /// Whether the clue holds in a grid with these digits. `None` while one of its squares is blank.
    pub fn holds(&self, digits: &[u8]) -> Option<bool> {
        if self.spots.iter().any(|&spot| digits[spot] == BLANK) {
            return None;
        }
        let own: Vec<usize> = self.spots.iter().map(|&spot| digits[spot].into()).collect();
        Some((self.kind.holds)(self, &own))
    }

    pub fn demands(&self) -> Vec<Demand> {
        (self.kind.demands)(self)
    }

    pub fn sentence(&self) -> String {
        (self.kind.sentence)(self)
    }

    pub fn shapes(&self) -> Vec<Shape> {
        (self.kind.shapes)(self)
    }

    /// Its number, or else the usual one.
    pub fn number_or(&self, usual: usize) -> usize {
        self.numbers.first().copied().unwrap_or(usual)
    }

    pub fn squares(&self) -> Vec<Square> {
        let square = |spot: &Spot| Square::new(spot.index() / self.side, spot.index() % self.side);
        self.spots.iter().map(square).collect()
    }

    /// The middle of each of its squares.
    pub fn centres(&self) -> Vec<Point> {
        self.squares().into_iter().map(Point::centre_of).collect()
    }

    /// A line through its squares.
    pub fn line(&self, width: f32, ink: Ink, stroke: Stroke) -> Shape {
        Shape::Line { points: self.centres(), width, ink, stroke }
    }

    /// These shapes if each of its squares touches the next, and otherwise a letter.
    pub fn if_path(&self, shapes: Vec<Shape>) -> Vec<Shape> {
        if is_path(&self.squares()) { shapes } else { vec![Shape::Letter] }
    }
}

/// For a kind of which any clue can be met.
pub fn no_flaw(_: &Item) -> Option<String> {
    None
}

/// As in "the thermometer from r1c1 to r1c4".
impl fmt::Display for Item<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the {}", self.kind.noun)?;
        match self.squares()[..] {
            [] => Ok(()),
            [only] => write!(f, " at {only}"),
            [first, second] => write!(f, " on {first} and {second}"),
            [first, second, .., last] if first == last => {
                write!(f, " on the loop through {first} and {second}")
            }
            [first, .., last] => write!(f, " from {first} to {last}"),
        }
    }
}

impl PartialEq for ClueKind {
    fn eq(&self, other: &ClueKind) -> bool {
        self.keyword == other.keyword
    }
}

impl Eq for ClueKind {}

impl fmt::Debug for ClueKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.keyword)
    }
}
