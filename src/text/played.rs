//! A player's entries and notes, on their way from a record to a batch.

use crate::rules::{AnyPuzzle, Flaw, Progress};

/// The field that has a character for each cell.
pub const ENTRIES: &str = "entries";

/// A game's fields as they were written. What they mean depends on the size and symbols of the
/// puzzle, which are settled later.
#[derive(Default)]
pub struct Played {
    pub entries: Option<String>,
    /// Each cell's name and its notes.
    pub notes: Vec<(String, String)>,
    /// The entries may rather be an attempt that stands by itself, and alters givens.
    pub may_be_attempt: bool,
}

impl Played {
    /// What the fields mean in their puzzle. There is nothing if they prove to be only an attempt.
    pub fn progress_in(&self, puzzle: &AnyPuzzle) -> Result<Option<Progress>, Flaw> {
        let givens = puzzle.general();
        let mut progress = Progress::none(&givens);
        if let Some(entries) = &self.entries
            && let Err(flaw) = progress.read_entries(&givens, entries)
        {
            return if self.may_be_attempt { Ok(None) } else { Err(flaw) };
        }
        for (name, keys) in &self.notes {
            progress.read_notes(name, keys)?;
        }
        Ok(Some(progress))
    }
}
