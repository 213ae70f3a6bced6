//! A killer's cages as JSON objects, such as `{"sum":7,"cells":["r1c2",{"row":2,"col":1}]}`.
//!
//! Invariant: they are read only if each cell says which number is its row, and the cells together
//! show whether they count from 0 or from 1.

use super::value::{Inside, Value};
use crate::rules::{Flaw, Square};
use crate::text::inert::{bare_name, is_off};
use crate::text::tidy::quoted;

struct Cage {
    /// 0 if it has none.
    sum: u16,
    places: Vec<Place>,
}

enum Place {
    Named(Square),
    Numbered { row: u8, column: u8 },
}

/// The cages as our own list, as in `7:r1c2,r2c1;`. `side` is that of the givens, if there are any.
pub fn as_list(value: &Value, side: Option<usize>) -> Result<String, Flaw> {
    let (Inside::List(items) | Inside::Object(items)) = value.inside() else {
        return Err(no_cage(value));
    };
    let cages: Vec<_> = items.iter().map(read_cage).collect::<Result<_, _>>()?;
    let first = first_number(&cages, side)?;
    let mut list = String::new();
    for Cage { sum, places } in &cages {
        let names: Vec<_> = places.iter().map(|place| place.square(first).to_string()).collect();
        list += &format!("{sum}:{};", names.join(","));
    }
    Ok(list)
}

fn read_cage(value: &Value) -> Result<Cage, Flaw> {
    let Inside::Object(members) = value.inside() else { return Err(no_cage(value)) };
    let mut sum = None;
    let mut places = Vec::new();
    for member in &members {
        let text = member.as_text();
        match &*bare_name(&member.name) {
            "id" | "name" | "label" | "color" | "colour" => {}
            "sum" | "total" | "value" | "target" if is_off(&text) => {}
            "sum" | "total" | "value" | "target" if sum.is_none() => {
                sum = Some(text.trim().parse().map_err(|_| no_cage(value))?);
            }
            "cells" | "squares" | "positions" | "coords" | "coordinates" if places.is_empty() => {
                places = read_places(member).ok_or_else(unclear_cells)?;
            }
            _ => {
                return Err(Flaw(format!(
                    "a cage has the field '{}', which may change its rule; give only its sum and \
                     its cells",
                    quoted(&member.name)
                )));
            }
        }
    }
    if places.is_empty() {
        return Err(no_cage(value));
    }
    Ok(Cage { sum: sum.unwrap_or(0), places })
}

fn read_places(cells: &Value) -> Option<Vec<Place>> {
    match cells.inside() {
        Inside::List(items) => items.iter().map(read_place).collect(),
        Inside::Text(text) => {
            let names = text.split([' ', ',']).filter(|name| !name.is_empty());
            names.map(|name| Square::named(name).map(Place::Named)).collect()
        }
        Inside::Object(_) => None,
    }
}

fn read_place(cell: &Value) -> Option<Place> {
    match cell.inside() {
        Inside::Text(name) => Square::named(name.trim()).map(Place::Named),
        Inside::Object(members) if members.len() == 2 => {
            let number = |names: &[&str]| {
                let member = members.iter().find(|it| names.contains(&&*bare_name(&it.name)))?;
                member.as_text().parse().ok()
            };
            let row = number(&["row", "r"])?;
            let column = number(&["column", "col", "c"])?;
            Some(Place::Numbered { row, column })
        }
        Inside::Object(_) | Inside::List(_) => None,
    }
}

/// The number of the first row and column.
fn first_number(cages: &[Cage], side: Option<usize>) -> Result<usize, Flaw> {
    let mut numbers = Vec::new();
    for place in cages.iter().flat_map(|cage| &cage.places) {
        if let Place::Numbered { row, column } = *place {
            numbers.extend([usize::from(row), usize::from(column)]);
        }
    }
    let Some(&last) = numbers.iter().max() else { return Ok(1) };
    let cells = numbers.len() / 2;
    if numbers.contains(&0) {
        return Ok(0);
    }
    if side == Some(last) || (side.is_none() && cells == last * last) {
        return Ok(1);
    }
    Err(Flaw(
        "it is not clear whether the cages count rows and columns from 0 or from 1; name their \
         cells, as in \"r1c2\""
            .into(),
    ))
}

impl Place {
    fn square(&self, first: usize) -> Square {
        match *self {
            Place::Named(square) => square,
            Place::Numbered { row, column } => {
                Square::new(usize::from(row) - first, usize::from(column) - first)
            }
        }
    }
}

fn unclear_cells() -> Flaw {
    Flaw(
        "the cells of a cage do not say which number is the row; write each as \"r1c2\", or with \
         the fields row and column"
            .into(),
    )
}

fn no_cage(value: &Value) -> Flaw {
    Flaw(format!(
        "'{}' is no cage; give it a sum, and cells such as \"r1c2\"",
        quoted(&value.as_text())
    ))
}
