//! Reading puzzles as people save them.
//!
//! ```text
//!                 +-> quick: the shapes of large files --------------------------------+
//! bytes -> window +-> syntaxes +-> record: JSON, a table or XML -> pick --+-> resolve -+-> Batch
//!                              +-> free text, which asks `variant` first -+
//! ```
//!
//! The syntax is chosen afresh for each block, so shapes may be mixed. Two rules hold throughout.
//! Every record gives at least one result. And only comments, borders, headers and titles are
//! skipped: whatever else cannot be read is an error.

mod bare;
mod batch;
mod cells;
mod doubts;
mod error;
mod field;
mod found;
mod free;
mod inert;
mod intake;
mod link;
mod notation;
mod played;
mod quick;
mod reader;
mod record;
mod resolve;
mod rule_words;
mod small;
mod split;
mod status;
mod syntaxes;
mod tidy;
mod window;

use std::io::Read;
use std::str::FromStr;

pub(crate) use batch::Route;
pub use batch::{Batch, Entry, Reading};
pub use error::{Excerpt, Fault, ReadError};
pub use field::Field;
pub use free::looks_like_cells;
pub use inert::Doubt;
pub use reader::Reader;
pub use status::StatusWord;

use crate::grid::{Grid, Marks};
use crate::rules::{AnyPuzzle, Defaults, Puzzle};

/// Every puzzle in a source, of whatever kind, with an error in the place of each one that cannot be
/// read. A [`Reader`] has more options, and its batches are faster to solve.
pub fn puzzles(source: impl Read) -> impl Iterator<Item = Result<AnyPuzzle, ReadError>> {
    one_by_one(Reader::new(source).with_variants(Defaults::default()))
}

fn one_by_one(mut reader: Reader<impl Read>) -> impl Iterator<Item = Result<AnyPuzzle, ReadError>> {
    let mut batch = Batch::default();
    std::iter::from_fn(move || match reader.read_batch(&mut batch, 1) {
        Ok(_) => batch.pop_any(),
        Err(error) => Some(Err(error)),
    })
}

impl FromStr for AnyPuzzle {
    type Err = ReadError;

    /// Reads exactly one puzzle of any kind, in any shape. Its givens may clash.
    fn from_str(text: &str) -> Result<AnyPuzzle, ReadError> {
        only(puzzles(text.as_bytes()))
    }
}

impl FromStr for Grid {
    type Err = ReadError;

    /// Reads exactly one puzzle, in any shape. Its givens may clash.
    fn from_str(text: &str) -> Result<Grid, ReadError> {
        only(Reader::new(text.as_bytes()))
    }
}

impl FromStr for Marks {
    type Err = ReadError;

    /// Reads exactly one position, in any shape. A bare grid gets the marks that its digits allow.
    fn from_str(text: &str) -> Result<Marks, ReadError> {
        match only(one_by_one(Reader::new(text.as_bytes())))? {
            AnyPuzzle::Classic(grid) => Ok(Marks::from(&grid)),
            AnyPuzzle::Marked(marked) => Ok(marked.marks),
            AnyPuzzle::Variant(puzzle) => Err(Fault::of_side(puzzle.side()).into()),
        }
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads exactly one puzzle of any size and rules, in any shape. Its givens may clash.
    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        Ok(text.parse::<AnyPuzzle>()?.general().into_owned())
    }
}

fn only<T>(mut puzzles: impl Iterator<Item = Result<T, ReadError>>) -> Result<T, ReadError> {
    let first = puzzles.next().ok_or(Fault::NoPuzzle)??;
    match puzzles.next() {
        None => Ok(first),
        Some(Ok(_)) => Err(Fault::SeveralPuzzles.into()),
        Some(Err(error)) => Err(error),
    }
}
