//! A record that is a game: beside its puzzle stand a player's `entries` and `notes`.
//!
//! Other programs use those names for other things, so it is their values that make a game. Once a
//! record is one, every fault in them is an error.

use super::value::{Members, Value, find};
use crate::rules::{Flaw, Progress, SMALLEST_AREA, Square, Written, side_of};
use crate::text::cells::LONGEST_ID;
use crate::text::played::{ENTRIES, Played};
use crate::text::tidy::quoted;

const NOTES: &str = "notes";
const VERSION: &str = "version";

/// The fields of a record that make it a game.
pub struct GameFields {
    pub played: Result<Played, Flaw>,
    pub places: Vec<usize>,
    /// It has all three, as a saved game does.
    pub is_whole: bool,
}

#[inline]
pub fn read_fields(record: &[Value]) -> Option<GameFields> {
    let entries = find(record, ENTRIES).filter(|field| field.source != "null");
    let notes = find(record, NOTES).filter(|field| field.source != "null");
    if entries.is_none() && notes.is_none() {
        return None;
    }
    let version = find(record, VERSION).and_then(version_in);
    if !is_game(version.is_some(), entries, notes) {
        return None;
    }
    // With no version, these may be a remark on a game.
    let notes = notes.filter(|notes| version.is_some() || members(notes).is_some());
    let is_part = |&at: &usize| match &*record[at].name {
        ENTRIES => entries.is_some(),
        NOTES => notes.is_some(),
        VERSION => version.is_some(),
        _ => false,
    };
    let places: Vec<_> = (0..record.len()).filter(is_part).collect();
    let may_be_attempt = version.is_none() && notes.is_none();
    let played = refuse_repeats(record, &places)
        .and_then(|()| refuse_version(version))
        .and_then(|()| read(entries, notes))
        .map(|played| Played { may_be_attempt, ..played });
    let is_whole = version.is_some() && entries.is_some() && notes.is_some();
    Some(GameFields { played, places, is_whole })
}

fn is_game(has_version: bool, entries: Option<&Value>, notes: Option<&Value>) -> bool {
    let notes = notes.and_then(members);
    if notes.iter().flatten().any(|member| Square::named(&member.name).is_some()) {
        return true;
    }
    let Some(entries) = entries else { return false };
    if has_version && notes.is_some() {
        return true;
    }
    // A few figures are more often a count, unless a version stands beside them.
    let fewest = if has_version && entries.is_json { 1 } else { SMALLEST_AREA };
    string_in(entries).is_some_and(|text| text.len() >= fewest && is_run_of_cells(&text))
}

/// Prose has spaces, and an id in letters has no blank and seldom the length of a grid.
fn is_run_of_cells(text: &str) -> bool {
    let is_plain = |char: char| char.is_ascii_digit() || Written::Char(char).may_be_blank();
    let cells = text.chars().count();
    let may_be_grid = text.contains("..") || (cells > LONGEST_ID && side_of(cells).is_some());
    !text.contains(char::is_whitespace) && (may_be_grid || text.chars().all(is_plain))
}

fn version_in(field: &Value) -> Option<f64> {
    let text = field.as_text();
    // A string such as "2.3" is the version of something else.
    let is_number = (field.is_json && !field.source.starts_with('"')) || !text.contains('.');
    text.parse().ok().filter(|version: &f64| is_number && version.is_finite())
}

fn string_in(field: &Value) -> Option<String> {
    let is_string = !field.is_json || field.source.starts_with('"');
    is_string.then(|| field.as_text().into_owned())
}

/// The members of an object, which a table holds as text.
fn members<'a>(field: &'a Value) -> Option<Vec<Value<'a>>> {
    if !field.source.starts_with('{') {
        return None;
    }
    let Members(members) = serde_json::from_str(&field.source).ok()?;
    Some(members)
}

fn refuse_repeats(record: &[Value], places: &[usize]) -> Result<(), Flaw> {
    for name in [VERSION, ENTRIES, NOTES] {
        if places.iter().filter(|&&at| record[at].name == name).count() > 1 {
            return Err(Flaw(format!("this game has the field '{name}' twice; keep one")));
        }
    }
    Ok(())
}

fn refuse_version(version: Option<f64>) -> Result<(), Flaw> {
    let known = Progress::VERSION;
    match version {
        Some(version) if version > known as f64 => Err(Flaw(format!(
            "this game is of version {version}, and only version {known} can be read; open it \
             with a later release"
        ))),
        Some(version) if version != known as f64 => {
            Err(Flaw(format!("no game is of version {version}; write {known}")))
        }
        _ => Ok(()),
    }
}

fn read(entries: Option<&Value>, notes: Option<&Value>) -> Result<Played, Flaw> {
    let mut played = Played::default();
    if let Some(entries) = entries {
        let advice = "the entries are not a string; write one character for each cell, in quotes";
        played.entries = Some(string_in(entries).ok_or_else(|| Flaw(advice.into()))?);
    }
    let Some(notes) = notes.filter(|notes| !notes.as_text().is_empty()) else { return Ok(played) };
    let example = r#"write them as in {"r1c1":"257"}"#;
    let cells = members(notes);
    for cell in cells.ok_or_else(|| Flaw(format!("the notes are not an object; {example}")))? {
        let Some(keys) = string_in(&cell) else {
            let name = quoted(&cell.name);
            return Err(Flaw(format!("the notes of '{name}' are not a string; {example}")));
        };
        played.notes.push((cell.name.into_owned(), keys));
    }
    Ok(played)
}
