//! Other sizes and rules, as data. One model covers them all:
//!
//! - A *house* holds every digit once: a row, column, box, jigsaw region, diagonal or window.
//! - A *cage* holds no digit twice, and may have a sum.
//! - A chess rule keeps pairs of squares *apart*, so that they differ.
//! - A [`drawn`] clue, such as a thermometer, asks something more of a list of squares.
//!
//! A caller names a cell by its [`Square`]. In here it goes by its [`Spot`], and a digit is a number
//! from 1, with [`BLANK`] for none.
//!
//! Invariant: every [`Puzzle`] has passed the checks of [`Draft::finish`], or is made from one that
//! has. So its regions and cages fit its grid, though its digits may clash.

mod alphabet;
mod any;
mod broken;
mod builder;
mod clash;
mod draft;
pub mod drawn;
mod houses;
mod labels;
mod layout;
mod legend;
mod line;
mod listing;
mod pieces;
mod progress;
mod puzzle;
mod rule;
mod shape;
mod square;
mod unchecked;
mod written;

use std::ops::RangeInclusive;

pub use alphabet::Alphabet;
pub use any::{AnyPuzzle, Marked};
pub use builder::Builder;
pub use draft::{Defaults, Draft};
pub use houses::{House, HouseKind};
pub use layout::{Cage, Rules, possible_sums};
pub use listing::{DrawnClue, tag};
pub use pieces::SplitCage;
pub use progress::{Notes, Progress};
pub use puzzle::Puzzle;
pub use rule::Rule;
pub use shape::BoxShape;
pub use square::{Spot, Square};
pub use unchecked::{Unchecked, sum_without_cage};
pub use written::{Written, is_null};

/// The side of the largest grid, and so the most digits that there can be.
pub const LARGEST_SIDE: usize = 25;

/// The sides that a grid may have.
pub const SIDES: RangeInclusive<usize> = 4..=LARGEST_SIDE;

/// The sides that grids commonly have, smallest first.
pub const COMMON_SIDES: [usize; 7] = [4, 6, 8, 9, 12, 16, LARGEST_SIDE];

/// The cells of the smallest grid.
pub const SMALLEST_AREA: usize = SIDES.start().pow(2);

/// The side of the grid that has so many cells.
#[inline]
pub fn side_of(cells: usize) -> Option<usize> {
    let side = cells.isqrt();
    (side * side == cells && SIDES.contains(&side)).then_some(side)
}

/// What a square with no digit holds.
pub const BLANK: u8 = 0;

/// Why something is not a puzzle of any known kind, in words that say what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Flaw(pub(crate) String);
