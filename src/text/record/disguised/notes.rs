//! A game's notes, which are digits under the names of cells.

use std::collections::BTreeMap;

use crate::grid::{Cell, Digit, Disguise};
use crate::rules::Square;
use crate::text::field::Field;

const BAD_NOTES: &str = "notes that are not the digits of cells";

type Notes = BTreeMap<String, String>;

pub fn read(field: &Field) -> Option<Notes> {
    if field.name != "notes" {
        return None;
    }
    let notes: Notes = serde_json::from_str(&field.text()).ok()?;
    notes.keys().any(|name| Square::named(name).is_some()).then_some(notes)
}

/// The notes of the disguised game, as JSON.
pub fn disguised(notes: &Notes, disguise: &Disguise) -> Result<String, &'static str> {
    let mut moved = BTreeMap::new();
    for (name, keys) in notes {
        let square = Square::named(name).ok_or(BAD_NOTES)?;
        let comes_from_it = |&cell: &Cell| Square::from(disguise.source(cell)) == square;
        let cell = Cell::all().find(comes_from_it).ok_or(BAD_NOTES)?;
        let mut digits = Vec::new();
        for key in keys.chars() {
            let digit = key.to_digit(10).and_then(|value| Digit::new(value as u8));
            digits.push(disguise.digit(digit.ok_or(BAD_NOTES)?).to_string());
        }
        digits.sort();
        moved.insert(cell.to_string(), digits.concat());
    }
    serde_json::to_string(&moved).map_err(|_| BAD_NOTES)
}
