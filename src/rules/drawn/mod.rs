//! The drawn rules: thermometers, arrows, dots and lines.
//!
//! A *clue* is one such drawing: a list of squares, and perhaps numbers. Its *kind* says all that it
//! means, and is one file of `kinds` and one row of [`KINDS`]. Only the negative rules refer to a
//! kind. Other code asks an [`Item`], which is a clue in its grid, whether it holds, what it demands,
//! and how it looks.

mod clues;
mod demand;
mod entry;
mod kind;
mod kinds;
mod names;
mod negative;
mod shape;

pub use clues::{Clue, Clues, check_amount};
pub use demand::{Demand, Digits};
pub use entry::{Entry, Import, Listed};
pub use kind::{ClueKind, Item, Numbers};
pub use kinds::KINDS;
pub use names::Name;
pub use negative::has_exceptions;
pub use shape::{DOT_RADIUS, Ink, Point, SMALL_PRINT, Shape, Sign, Stroke, is_path};
