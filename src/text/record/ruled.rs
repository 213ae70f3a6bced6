//! A record that is one variant, with its rules in fields of their own.

use super::value::{Value, find};
use crate::rules::{Draft, Flaw};
use crate::text::notation::Sections;
use crate::text::quick;

pub struct Ruled {
    pub draft: Result<Draft, Flaw>,
    /// The places of the fields that are part of it.
    pub taken: Vec<usize>,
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

/// Reads the fields that are named as our sections are, if there are any. `named` is the place of
/// the field that has a puzzle's name.
pub fn read_sections(record: &[Value], named: Option<usize>) -> Option<Ruled> {
    let mut sections = Sections::default();
    let mut taken = Vec::new();
    for (at, value) in record.iter().enumerate() {
        if Some(at) == named || !quick::adds_to_puzzle(value.name.as_bytes()) {
            continue;
        }
        if sections.add_field(&value.name, &value.as_text()) {
            taken.push(at);
        }
    }
    if taken.is_empty() {
        return None;
    }
    let mut others = (0..record.len()).filter(|at| !taken.contains(at));
    let givens = named.or_else(|| others.find(|&at| is_unfinished_grid(&record[at])));
    if let Some(at) = givens {
        sections.add_puzzle(&record[at].as_text());
        taken.push(at);
    }
    let draft = sections.finish()?;
    // With no givens and no map, a field such as `rules` is about something else.
    let has_grid = givens.is_some() || draft.as_ref().is_ok_and(|draft| draft.side().is_ok());
    has_grid.then_some(Ruled { draft, taken })
}

fn is_unfinished_grid(value: &Value) -> bool {
    quick::read_field(value.as_text().as_bytes()).is_some_and(|grid| !grid.is_full())
}
