//! Reading puzzles as people save them.
//!
//! ```text
//!                +-> quick ---------------------------------------------+
//! bytes -> window +-> record: JSON, a table or XML -> pick the fields --+-> Batch
//!                +-> variant: other sizes and rules -> a draft ---------+
//!                +-> free text: a line of words, or rows -> a grid -----+
//! ```
//!
//! The syntax is chosen afresh for each block, so shapes may be mixed. Two rules hold throughout.
//! Every record gives at least one result. And only comments, borders, headers and titles are
//! skipped: whatever else cannot be read is an error.

mod batch;
mod error;
mod field;
mod found;
mod free;
mod quick;
mod reader;
mod record;
mod variant;
mod window;

use std::str::FromStr;

pub use batch::{Batch, Entry};
pub use error::{Excerpt, Fault, ReadError};
pub use field::Field;
pub use free::looks_like_cells;
pub use reader::Reader;

use crate::grid::{Grid, Marks};
use crate::rules::{Defaults, Puzzle};

impl FromStr for Grid {
    type Err = ReadError;

    /// Reads exactly one puzzle, in any shape. Its givens may clash.
    fn from_str(text: &str) -> Result<Grid, ReadError> {
        only(&mut Reader::new(text.as_bytes()))
    }
}

impl FromStr for Marks {
    type Err = ReadError;

    /// Reads exactly one position, in any shape. A bare grid gets the marks that its digits allow.
    fn from_str(text: &str) -> Result<Marks, ReadError> {
        let (grid, mut batch) = (text.parse::<Grid>()?, Batch::default());
        Reader::new(text.as_bytes()).read_batch(&mut batch, 1)?;
        let marks = batch.entries().flatten().find_map(|entry| entry.marks.copied());
        Ok(marks.unwrap_or_else(|| Marks::from(&grid)))
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads exactly one puzzle of any size and rules, in any shape. Its givens may clash.
    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        let mut puzzles =
            Reader::new(text.as_bytes()).with_variants(Defaults::default()).map(|read| {
                read.map(|grid| Puzzle::from(&grid))
                    .or_else(|error| error.variant().cloned().ok_or(error))
            });
        only(&mut puzzles)
    }
}

fn only<T>(puzzles: &mut impl Iterator<Item = Result<T, ReadError>>) -> Result<T, ReadError> {
    match (puzzles.next().ok_or(Fault::NoPuzzle)??, puzzles.next()) {
        (puzzle, None) => Ok(puzzle),
        (_, Some(second)) => Err(second.err().unwrap_or(Fault::SeveralPuzzles.into())),
    }
}
