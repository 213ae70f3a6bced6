//! The notations that announce themselves: our sections, and the forms of other programs.
//!
//! [`read_line`] finds those that lie within a line, by the rows of `table`. If it finds none,
//! [`Typed`] may open one that runs over several. Both see free text before the reader of grids does.
//!
//! Invariant: what a notation takes gives a puzzle or a refusal, and is never handed back.

mod cages;
mod clues;
mod forum;
mod fpuzzles;
mod keyword;
mod line;
mod map;
mod parameters;
mod patches;
mod read;
mod refused;
mod sections;
mod solo;
mod sudokuwiki;
mod table;
mod typed;

pub use clues::starts_with_clue;
pub use line::{Announced, read_line};
pub use sections::Sections;
pub use typed::{Ended, Typed};

use super::found::Found;

/// Reads the JSON of f-puzzles that starts on this line.
pub fn read_fpuzzles(line: u64, json: &[u8]) -> Found {
    fpuzzles::read_json(json).into_found(line)
}
