//! Reads a field that was kept beside a puzzle as a grid of its own, such as an attempt.

use super::pick::{Picker, Within};
use super::value::Value;
use crate::grid::{Grid, Marks};
use crate::rules::{AnyPuzzle, Defaults, Puzzle};
use crate::text::error::{Fault, ReadError};
use crate::text::field::Field;
use crate::text::found::{Content, Found};
use crate::text::resolve::Resolver;

impl Field {
    /// Reads its value as one grid, such as an attempt at the puzzle.
    ///
    /// # Errors
    /// If it holds no grid, a damaged one, or several.
    pub fn grid(&self) -> Result<Grid, ReadError> {
        let Found { line, content, .. } = self.only()?;
        match content {
            Content::Grid(grid) | Content::Marked(grid, _) => Ok(grid),
            Content::Draft(draft) => Err(ReadError::not_classic(line, draft.side().unwrap_or(9))),
            Content::Flawed { side, .. } => Err(ReadError::not_classic(line, side)),
            Content::Damaged(error) => Err(error),
        }
    }

    /// Reads its value as the cells of a grid of any size.
    ///
    /// # Errors
    /// If it holds no grid, a damaged one, or several.
    pub fn cells(&self) -> Result<Puzzle, ReadError> {
        Ok(self.attempt()?.general().into_owned())
    }

    /// Reads its value as a grid of any size, with its pencil marks if it has any.
    ///
    /// # Errors
    /// If it holds no grid, a damaged one, or several.
    pub fn attempt(&self) -> Result<AnyPuzzle, ReadError> {
        let found = self.only()?;
        let mut resolver = Resolver::default();
        resolver.want_variants(Defaults { are_attempts: true, ..Defaults::default() });
        resolver.resolve(found.line, found.content)
    }

    /// The pencil marks of that grid, if it has any.
    pub fn marks(&self) -> Option<Marks> {
        match self.only().ok()?.content {
            Content::Marked(_, marks) => Some(*marks),
            _ => None,
        }
    }

    fn only(&self) -> Result<Found, Fault> {
        let value = Value { is_json: self.is_json, ..Value::text(&*self.name, &*self.value, 1) };
        let mut all = Picker::default().read_named(&[value], 0, Within::default()).into_iter();
        match (all.next(), all.next()) {
            (Some(only), None) => Ok(only.found),
            _ => Err(Fault::SeveralPuzzles),
        }
    }
}
