//! A record that is one variant, with its regions, cages, clues or symbols in fields of their own.

use super::cages;
use super::value::{Inside, Value, find};
use crate::rules::{Draft, Flaw};
use crate::text::inert::{self, Purpose, Run, Sense};
use crate::text::notation::{Sections, starts_with_clue};

pub struct Ruled {
    pub draft: Result<Draft, Flaw>,
    /// The place of its givens, or else of its first section.
    pub at: usize,
    /// The places of its sections.
    pub sections: Vec<usize>,
}

/// Whether a JSON object is a puzzle of f-puzzles: it has a size, and a grid whose cells are objects.
#[inline]
pub fn is_fpuzzles(members: &[Value]) -> bool {
    let has_objects = |grid: &Value| {
        let first_cell = grid.source.trim_start_matches(['[', ' ', '\t', '\r', '\n']);
        grid.is_nested() && first_cell.starts_with('{')
    };
    find(members, "size").is_some() && find(members, "grid").is_some_and(has_objects)
}

/// Whether this is what `check --why` wrote, whose `cages` are cells at fault.
pub fn is_diagnosis(record: &[Value]) -> bool {
    find(record, "repairs").is_some()
}

/// Reads the fields that are named as our sections are, if there are any. `named` is the place of
/// the field that has a puzzle's name.
#[inline]
pub fn read_sections(record: &[Value], named: Option<usize>) -> Option<Ruled> {
    let is_section = |&at: &usize| Some(at) != named && is_section(&record[at]);
    let places: Vec<_> = (0..record.len()).filter(is_section).collect();
    if places.is_empty() || is_diagnosis(record) {
        return None;
    }
    read(record, &places, named.or_else(|| only_puzzle(record)))
}

fn read(record: &[Value], places: &[usize], givens: Option<usize>) -> Option<Ruled> {
    let givens_text = givens.map(|at| record[at].as_text());
    let side = givens_text.as_ref().and_then(|text| Run::of(text).side());
    let mut sections = Sections::default();
    let mut taken = Vec::new();
    let mut has_cages_as_objects = false;
    for &at in places {
        let field = &record[at];
        if let Some(kind) = Sense::of(&field.name).drawn {
            sections.add_clues(kind, &items_of(field));
            taken.push(at);
            continue;
        }
        let name = inert::bare_name(&field.name);
        let mut text = field.as_text();
        if name == "symbols" && is_word_for_symbols(&text, side) {
            continue;
        }
        if name == "cages" && field.holds_objects() {
            has_cages_as_objects = true;
            match cages::as_list(field, side) {
                Ok(list) => text = list.into(),
                Err(flaw) => {
                    return Some(Ruled { draft: Err(flaw), at: givens?, sections: vec![at] });
                }
            }
        }
        if sections.add_field(&name, &text) {
            taken.push(at);
        }
    }
    let first = *taken.first()?;
    match givens_text {
        Some(text) => sections.add_puzzle(&text),
        // The givens are further in, or there are several, and these sections cannot be given to them.
        None if record.iter().any(may_hold_givens) => return None,
        None => {}
    }
    let draft = sections.finish()?;
    // With no givens and no map, a field such as `regions` is about something else.
    let has_grid = givens.is_some()
        || has_cages_as_objects
        || draft.as_ref().is_ok_and(|draft| draft.side().is_ok());
    has_grid.then_some(Ruled { draft, at: givens.unwrap_or(first), sections: taken })
}

#[inline]
fn is_section(field: &Value) -> bool {
    let sense = Sense::of(&field.name);
    if sense.drawn.is_some() {
        return holds_clues(field);
    }
    sense.purpose == Purpose::Section && !inert::is_off(&field.as_text())
}

/// Whether a field is named as a drawn rule and lists cells, as `"total": 81` does not.
pub fn holds_clues(field: &Value) -> bool {
    Sense::of(&field.name).drawn.is_some() && starts_with_clue(&field.as_text())
}

/// The text of a drawn rule's section. In JSON it may be a list of items, and an item a list of cells.
fn items_of(field: &Value) -> String {
    let Inside::List(items) = field.inside() else { return field.as_text().into() };
    let text_of = |item: &Value| match item.inside() {
        Inside::List(cells) => cells.iter().map(Value::as_text).collect::<Vec<_>>().join(","),
        Inside::Text(_) | Inside::Object(_) => item.as_text().into(),
    };
    items.iter().map(text_of).collect::<Vec<_>>().join(";")
}

/// A word such as `digits` says what kind they are, and does not list them.
fn is_word_for_symbols(text: &str, side: Option<usize>) -> bool {
    let has_repeat = || text.char_indices().any(|(at, letter)| text[..at].contains(letter));
    text.chars().all(|char| char.is_ascii_alphabetic())
        && (side.is_some_and(|side| side != text.len()) || has_repeat())
}

fn only_puzzle(record: &[Value]) -> Option<usize> {
    let is_puzzle = |field: &Value| {
        Purpose::of(&field.name) == Purpose::Other && Run::of(&field.as_text()).is_puzzle()
    };
    let mut places = (0..record.len()).filter(|&at| is_puzzle(&record[at]));
    let first = places.next()?;
    places.next().is_none().then_some(first)
}

fn may_hold_givens(field: &Value) -> bool {
    let text = field.as_text();
    let run = Run::of(&text);
    Purpose::of(&field.name) == Purpose::Other && run.is_of_cells(9) && !run.is_solution()
}
