//! The saved game: one JSON object with `version`, `puzzle`, `entries` and `notes`.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Game, Progress};
use crate::rules::AnyPuzzle;

/// Why some bytes cannot be resumed as a game, in words that say what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotAGame(String);

#[derive(serde::Deserialize)]
struct Saved {
    version: u64,
    puzzle: String,
    entries: String,
    #[serde(default)]
    notes: BTreeMap<String, String>,
}

impl Game {
    /// The saved form, as one line with its line end. The moves that could be undone are not in it.
    pub fn saved(&self) -> String {
        let version = Progress::VERSION;
        let puzzle = Value::from(self.puzzle.to_string());
        let entries = Value::from(self.progress.entries());
        let mut notes = Vec::new();
        for (square, keys) in self.progress.notes() {
            notes.push(format!("\"{square}\":{}", Value::from(keys)));
        }
        let notes = notes.join(",");
        format!(
            "{{\"version\":{version},\"puzzle\":{puzzle},\"entries\":{entries},\"notes\":{{{notes}}}}}\n"
        )
    }

    /// Whether these bytes are one saved game and nothing else, so that saving over them loses nothing.
    pub fn is_saved(bytes: &[u8]) -> bool {
        Game::from_saved(bytes).is_ok()
    }

    /// Resumes a saved game.
    ///
    /// # Errors
    /// If the bytes are not exactly one saved game, or it is damaged or of a later version.
    pub fn from_saved(bytes: &[u8]) -> Result<Game, NotAGame> {
        let refuse = |error: &dyn std::fmt::Display| NotAGame(error.to_string());
        let saved: Saved = serde_json::from_slice(bytes).map_err(|error| refuse(&error))?;
        if saved.version != Progress::VERSION {
            return Err(refuse(&"the game is of another version"));
        }
        let puzzle: AnyPuzzle = saved.puzzle.parse().map_err(|error| refuse(&error))?;
        let givens = puzzle.general().into_owned();
        let mut progress = Progress::none(&givens);
        progress.read_entries(&givens, &saved.entries).map_err(|flaw| refuse(&flaw))?;
        for (name, keys) in &saved.notes {
            progress.read_notes(name, keys).map_err(|flaw| refuse(&flaw))?;
        }
        Ok(Game::with_progress(puzzle, progress))
    }
}
