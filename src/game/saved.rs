//! The saved game: one JSON object with `version`, `puzzle`, `entries` and `notes`. It is read by the
//! same reader as any other input.

use serde_json::{Map, Value};

use super::{Game, Progress};
use crate::rules::Defaults;
use crate::text::{Batch, Reader, Reading};

/// The fields that are written afresh at each save.
const OWN_FIELDS: [&str; 3] = ["version", "entries", "notes"];

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Why some bytes cannot be resumed as a game, in words that say what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotAGame(String);

impl Game {
    /// The game that a reading holds. If it has no entries or notes, that is a new one.
    pub fn from_reading(reading: &Reading) -> Game {
        let puzzle = reading.puzzle.clone();
        match reading.progress {
            Some(progress) if progress.fits(&puzzle) => {
                Game::with_progress(puzzle, progress.clone())
            }
            _ => Game::new(puzzle),
        }
    }

    /// Resumes a saved game. Any further fields that it has, such as a title, will be saved with it.
    ///
    /// # Errors
    /// If the bytes are not exactly one saved game, or it is damaged or of a later version.
    pub fn from_saved(bytes: &[u8]) -> Result<Game, NotAGame> {
        let not_one = || {
            let shape = "one JSON object with version, puzzle, entries and notes";
            NotAGame(format!("this is not a saved game, which is {shape}"))
        };
        let json = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        let object: Map<String, Value> = serde_json::from_slice(json).map_err(|_| not_one())?;
        let mut batch = Batch::default();
        let mut reader = Reader::new(bytes).with_variants(Defaults::default()).keeping();
        reader.read_batch(&mut batch, 2).map_err(|_| not_one())?;
        let reading = match batch.readings().next() {
            Some(Ok(reading)) if batch.len() == 1 => reading,
            Some(Err(error)) => return Err(NotAGame(error.fault().to_string())),
            _ => return Err(not_one()),
        };
        let has_version = object.get("version").is_some_and(Value::is_number);
        let has_puzzle = object.get("puzzle").is_some_and(Value::is_string);
        if reading.progress.is_none() || !has_version || !has_puzzle {
            return Err(not_one());
        }
        let others = reading.fields.iter().filter(|field| !OWN_FIELDS.contains(&field.name()));
        Ok(Game { other_fields: others.cloned().collect(), ..Game::from_reading(&reading) })
    }

    /// The saved form, as one line with its line end. The moves that could be undone are not in it.
    pub fn saved(&self) -> String {
        let mut members = vec![member("version", Progress::VERSION)];
        members.push(member("puzzle", Value::String(self.givens.to_string())));
        if let Some(marks) = self.puzzle.marks() {
            members.push(member("marks", Value::String(marks.to_string())));
        }
        members.push(member("entries", Value::String(self.progress.entries())));
        let mut notes = Vec::new();
        for (square, keys) in self.progress.notes() {
            notes.push(member(&square.to_string(), Value::String(keys)));
        }
        members.push(member("notes", object(&notes)));
        for field in &self.other_fields {
            members.push(member(field.name(), field.json().unwrap_or("null")));
        }
        object(&members) + "\n"
    }
}

fn member(name: &str, json: impl std::fmt::Display) -> String {
    format!("{}:{json}", Value::from(name))
}

fn object(members: &[String]) -> String {
    format!("{{{}}}", members.join(","))
}
