//! Reading puzzles as people save them.
//!
//! [`Reader`] tells the shape from the content, and refuses rather than guess. It works in two
//! steps: each line is classified on its own, as a whole puzzle, a row, a border or a title; then
//! rows are assembled into grids.

mod assemble;
mod batch;
mod columns;
mod cut;
mod error;
mod line;
mod quick;
mod reader;
mod record;
mod row;
mod symbol;
mod tidy;
mod unfold;

use std::str::FromStr;

pub use batch::{Batch, Entry};
pub use error::{Excerpt, Fault, ReadError};
pub use reader::Reader;

use crate::grid::Grid;

impl FromStr for Grid {
    type Err = ReadError;

    /// Reads exactly one puzzle, in any shape. Its givens may clash.
    fn from_str(text: &str) -> Result<Grid, ReadError> {
        let mut grids = Reader::new(text.as_bytes());
        match (grids.next().ok_or(Fault::NoPuzzle)??, grids.next()) {
            (grid, None) => Ok(grid),
            (_, Some(second)) => Err(second.err().unwrap_or(Fault::SeveralPuzzles.into())),
        }
    }
}
