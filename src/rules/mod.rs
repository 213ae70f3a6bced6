//! Other sizes and rules, as data. One model covers them all: *houses* that hold every digit once,
//! pairs of squares that must differ, and *cages* with sums.
//!
//! In here a square is its place in reading order and a digit is a number from 1, with 0 for a blank.

mod alphabet;
mod any;
mod builder;
mod draft;
mod houses;
mod legend;
mod puzzle;

use std::fmt;
use std::str::FromStr;

pub use alphabet::Alphabet;
pub use any::AnyPuzzle;
pub use builder::Builder;
pub use draft::{Defaults, Draft};
pub use houses::House;
pub use puzzle::Puzzle;

use crate::grid::Cell;

/// The sides that a grid may have.
pub const SIDES: std::ops::RangeInclusive<usize> = 4..=25;

/// A cell of a grid of any size. Displayed from 1, as `r4c12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Counted from 0.
    pub row: usize,
    /// Counted from 0.
    pub column: usize,
}

/// A rule that needs no map. Parsed and displayed as `anti-knight`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Rule {
    /// Both long diagonals hold every digit.
    Diagonal,
    /// So does each window of a box's size, one cell in from the edge and from the next window.
    Hyper,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
}

/// The rows and columns of a box. Parsed and displayed as `2x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoxShape {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

/// Why something is not a puzzle of any known kind, in words that say what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Flaw(pub(crate) String);

/// Squares that all differ, and perhaps have a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    /// What the input called it, if anything.
    pub label: Option<char>,
    pub sum: Option<usize>,
    /// In reading order.
    pub squares: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub side: usize,
    /// `None` for a jigsaw.
    pub shape: Option<BoxShape>,
    /// Each square's box or region, numbered in the order of their first squares.
    pub regions: Vec<usize>,
    /// In order, each once.
    pub extras: Vec<Rule>,
    /// In the order of their first squares.
    pub cages: Vec<Cage>,
}

impl Rules {
    pub fn boxed(shape: BoxShape, extras: Vec<Rule>) -> Rules {
        let side = shape.side();
        let region = |at: usize| at / side / shape.rows * shape.rows + at % side / shape.columns;
        Rules {
            side,
            shape: Some(shape),
            regions: (0..side * side).map(region).collect(),
            extras,
            cages: Vec::new(),
        }
    }

    pub fn area(&self) -> usize {
        self.side * self.side
    }

    /// The sum of a house.
    pub fn total(&self) -> usize {
        self.side * (self.side + 1) / 2
    }

    pub fn square(&self, index: usize) -> Square {
        Square { row: index / self.side, column: index % self.side }
    }

    pub fn index(&self, square: Square) -> usize {
        square.row * self.side + square.column
    }

    /// The squares that these moves lead to, within the grid.
    pub fn around(
        &self,
        index: usize,
        moves: &'static [(isize, isize)],
    ) -> impl Iterator<Item = usize> + use<> {
        let (side, Square { row, column }) = (self.side, self.square(index));
        let step = move |from: usize, by| from.checked_add_signed(by).filter(|&to| to < side);
        moves.iter().filter_map(move |&(down, across)| {
            Some(step(row, down)? * side + step(column, across)?)
        })
    }

    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        self.around(index, &[(-1, 0), (0, -1), (0, 1), (1, 0)])
    }

    /// As in "the cage at r1c1".
    pub fn cage_name(&self, cage: &Cage) -> String {
        let first = self.square(cage.squares[0]);
        cage.label
            .map_or(format!("the cage at {first}"), |label| format!("cage {label} (at {first})"))
    }
}

impl Square {
    /// The square in this row and column, both counted from 0.
    pub const fn new(row: usize, column: usize) -> Square {
        Square { row, column }
    }

    pub(crate) fn is_within(self, side: usize) -> bool {
        self.row < side && self.column < side
    }
}

impl From<Cell> for Square {
    fn from(cell: Cell) -> Square {
        Square::new(cell.row(), cell.column())
    }
}

impl Rule {
    /// Every rule.
    pub const ALL: [Rule; 4] = [Rule::Diagonal, Rule::Hyper, Rule::AntiKnight, Rule::AntiKing];
}

impl BoxShape {
    /// A box of at least two rows and two columns, with 25 cells at most.
    pub fn new(rows: usize, columns: usize) -> Option<BoxShape> {
        let side = rows.checked_mul(columns)?;
        (rows > 1 && columns > 1 && SIDES.contains(&side)).then_some(BoxShape { rows, columns })
    }

    /// The squarest that fits, and no taller than wide. A prime side has none.
    pub fn usual(side: usize) -> Option<BoxShape> {
        let rows = (2..=side.isqrt()).rfind(|rows| side.is_multiple_of(*rows))?;
        Some(BoxShape { rows, columns: side / rows })
    }

    /// The side of a grid of such boxes.
    pub fn side(self) -> usize {
        self.rows * self.columns
    }
}

impl FromStr for Rule {
    type Err = Flaw;

    fn from_str(name: &str) -> Result<Rule, Flaw> {
        match &*name.to_lowercase().replace(['-', '_'], "") {
            "diagonal" | "x" => Ok(Rule::Diagonal),
            "hyper" | "windoku" => Ok(Rule::Hyper),
            "antiknight" => Ok(Rule::AntiKnight),
            "antiking" => Ok(Rule::AntiKing),
            _ => Err(Flaw(format!(
                "the rule '{}' is unknown; use diagonal, hyper, anti-knight or anti-king",
                name.escape_debug()
            ))),
        }
    }
}

impl FromStr for BoxShape {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<BoxShape, Flaw> {
        let length =
            |text: &str| text.trim().parse().ok().filter(|length| (2..=12).contains(length));
        let shape = text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| {
            Some(BoxShape { rows: length(rows)?, columns: length(columns)? })
        });
        shape.filter(|shape| SIDES.contains(&shape.side())).ok_or_else(|| {
            Flaw(
                "write a box as its rows by its columns, such as 2x3, with 25 cells at most".into(),
            )
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["diagonal", "hyper", "anti-knight", "anti-king"][*self as usize])
    }
}

impl fmt::Display for BoxShape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
