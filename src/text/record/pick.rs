//! Which fields of a record are its puzzles.
//!
//! 1. A name wins, and no other field stands in for an empty or damaged one. But a usual name that
//!    holds a label, beside an unfinished grid, does not count.
//! 2. Without a name, every grid is a puzzle, except the solutions.
//!
//! An object inside a record is picked from in the same way, and gives nothing if it has no puzzle.

use super::list::read_as_grid;
use super::ruled::{self, Ruled};
use super::terms::Terms;
use super::value::{DEEPEST, Inside, Value, find};
use crate::grid::Grid;
use crate::text::error::Fault;
use crate::text::field::Field;
use crate::text::found::{Claim, Content, Found, Placed, drop_solutions};
use crate::text::quick::{self, MARKS, PUZZLE_NAMES};
use crate::text::{free, notation};

const SOLUTION_WORDS: [&str; 3] = ["solution", "solved", "answer"];

/// The status that our commands write for a puzzle that they could not read.
const INVALID: &str = "invalid";

#[derive(Default)]
pub struct Picker {
    /// The name that the caller gave, which replaces the usual ones.
    pub field: Option<String>,
    /// The name of a field that is never a puzzle.
    pub spared: Option<String>,
    /// Whether a puzzle takes the other fields of its record with it.
    pub keeps: bool,
}

/// Where in a record a value lies.
#[derive(Clone, Copy, Default)]
pub struct Within {
    pub depth: usize,
    /// A name above it says that it holds puzzles.
    pub is_named: bool,
}

pub fn names_solutions(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    SOLUTION_WORDS.iter().any(|word| name.contains(word)) && !name.contains("unsolved")
}

impl Picker {
    /// Whether it takes the usual names, and nothing but the puzzle.
    pub fn is_usual(&self) -> bool {
        self.field.is_none() && self.spared.is_none() && !self.keeps
    }

    /// Adds the record's puzzles, or an error if it has none.
    #[inline]
    pub fn pick(&self, record: &[Value], line: u64, out: &mut Vec<Found>) {
        let before = out.len();
        self.pick_any(record, Within::default(), out);
        if out.len() == before {
            out.push(self.lacking(record, line));
        }
    }

    /// Adds the record's puzzles, if it has any.
    #[inline]
    pub fn pick_any(&self, record: &[Value], within: Within, out: &mut Vec<Found>) {
        let named = self.named(record).next();
        if let Some(Ruled { draft, taken }) = ruled::read_sections(record, named) {
            let fields = self.keep(record, |at| taken.contains(&at));
            out.push(Found::of_draft(record[0].line, draft).claimed(Claim::Certain).beside(fields));
            return;
        }
        if let Some(at) = named
            && let Some(grid) = quick::read_field(record[at].as_text().as_bytes())
        {
            out.push(self.with_marks(record, at, grid).claimed(Claim::Certain));
            return;
        }
        let mut picked = self.choose(record, within);
        if !picked.iter().any(|placed| placed.found.is_classic()) && is_reported(record) {
            for Placed { found, .. } in &mut picked {
                *found = Found::bad(found.line, Fault::Reported(INVALID));
            }
        }
        self.deliver(record, picked, out);
    }

    /// The puzzle of a JSON object, if it is one of f-puzzles. `json` is the object as it was written.
    #[inline]
    pub fn pick_fpuzzles(&self, members: &[Value], json: &[u8]) -> Option<Found> {
        if !ruled::is_fpuzzles(members) {
            return None;
        }
        // Its strings, such as the title, are no part of the puzzle.
        let fields = self.keep(members, |at| !members[at].source.starts_with('"'));
        let found = notation::read_fpuzzles(members[0].line, json);
        Some(found.claimed(Claim::Certain).beside(fields))
    }

    /// The grid that was read from this place, with the record's pencil marks if it has any.
    #[inline]
    fn with_marks(&self, record: &[Value], grid_at: usize, grid: Grid) -> Found {
        let line = record[grid_at].line;
        if let Some(marks_at) = (0..record.len()).find(|&at| record[at].is_called(MARKS, at))
            && let Some(marks) = free::read_marks(&record[marks_at].as_text())
        {
            let found = match marks {
                Ok(marks) => Found::new(line, Content::Marked(grid, Box::new(marks.beside(&grid)))),
                Err(fault) => Found::bad(line, fault),
            };
            return found.beside(self.keep(record, |at| at == grid_at || at == marks_at));
        }
        Found::new(line, Content::Grid(grid)).beside(self.keep(record, |at| at == grid_at))
    }

    /// The puzzles, each with the place of its field.
    pub fn choose(&self, record: &[Value], within: Within) -> Vec<Placed> {
        match self.named(record).find(|&at| !self.is_only_label(record, at, within)) {
            Some(at) => self.read_named(record, at, within),
            None if is_reported(record) => Vec::new(),
            None => self.read_unnamed(record, within),
        }
    }

    /// Gives each puzzle the fields that held none, before any that came with it from further in.
    pub fn deliver(&self, record: &[Value], picked: Vec<Placed>, out: &mut Vec<Found>) {
        let mut is_taken = vec![false; record.len()];
        for Placed { at, found } in &picked {
            if found.claim != Claim::Remnant {
                is_taken[*at] = true;
            }
        }
        let outer_fields = self.keep(record, |at| is_taken[at]);
        let mut terms = Terms::default();
        for (field, _) in record.iter().zip(&is_taken).filter(|(_, is_taken)| !**is_taken) {
            terms.add(field);
        }
        for Placed { mut found, .. } in picked {
            terms.bind(&mut found);
            let is_hidden = |outer: &Field| found.fields.iter().any(|own| own.name == outer.name);
            let shown: Vec<_> =
                outer_fields.iter().filter(|outer| !is_hidden(outer)).cloned().collect();
            found.fields.splice(..0, shown);
            out.push(found);
        }
    }

    /// The places of the fields that have a puzzle's name, the strongest name first.
    #[inline]
    pub fn named<'r>(&'r self, record: &'r [Value]) -> impl Iterator<Item = usize> {
        let usual = if self.field.is_some() { &[][..] } else { &PUZZLE_NAMES };
        let names = self.field.as_deref().into_iter().chain(usual.iter().copied());
        names.flat_map(move |name| {
            (0..record.len())
                .filter(move |&at| record[at].is_called(name, at) && !self.spares(record, at))
        })
    }

    pub fn is_puzzle_name(&self, name: &str) -> bool {
        self.named(&[Value::text(name, "", 0)]).next().is_some()
    }

    #[inline]
    fn spares(&self, record: &[Value], at: usize) -> bool {
        self.spared.as_ref().is_some_and(|name| record[at].is_called(name, at))
    }

    /// The exception to rule 1.
    fn is_only_label(&self, record: &[Value], at: usize, within: Within) -> bool {
        self.field.is_none()
            && is_label(&record[at])
            && self.read_unnamed(record, within).iter().any(|grid| grid.found.is_unfinished())
    }

    /// Rule 1: reads a field that must hold a puzzle.
    pub fn read_named(&self, record: &[Value], at: usize, within: Within) -> Vec<Placed> {
        let value = &record[at];
        let mut found = self.read(value, Within { is_named: true, ..within });
        if found.is_empty() {
            let fault = Fault::NotAPuzzle {
                field: crate::text::tidy::quoted(&value.name_at(at)),
                found: crate::text::tidy::quoted(&value.as_text()),
            };
            found.push(Found::bad(value.line, fault));
        }
        found.into_iter().map(|found| found.claimed(Claim::Certain).at(at)).collect()
    }

    /// Rule 2.
    fn read_unnamed(&self, record: &[Value], within: Within) -> Vec<Placed> {
        let mut grids = Vec::new();
        for (at, value) in record.iter().enumerate() {
            if !self.spares(record, at) {
                grids.extend(self.read_by_look(value, within).into_iter().map(|grid| grid.at(at)));
            }
        }
        // A lone solution may follow what a spreadsheet left of its puzzle.
        if let [Placed { at: at @ 1.., found: solution }] = &grids[..]
            && let before = &record[at - 1]
            && before.name.is_empty()
            && let Some(remnant) = free::lost_zeros(before.line, &before.as_text(), solution)
        {
            grids.insert(0, remnant.at(at - 1));
        }
        drop_solutions(&mut grids);
        grids
    }

    /// The grids in a field that has no puzzle's name, unless its own name says they are solutions.
    pub fn read_by_look(&self, value: &Value, within: Within) -> Vec<Found> {
        let mut found = self.read(value, within);
        if self.field.is_some() && !within.is_named {
            found.retain(|found| found.claim == Claim::Certain);
        } else if !found.is_empty() && names_solutions(&value.name) {
            found.retain(|found| !found.may_be_solution());
        }
        found
    }

    /// Every puzzle in a value.
    pub fn read(&self, value: &Value, within: Within) -> Vec<Found> {
        if within.depth > DEEPEST {
            return vec![Found::bad(value.line, Fault::TooDeep)];
        }
        let inner = Within { depth: within.depth + 1, ..within };
        match value.inside() {
            Inside::Text(text) => free::read_value(value.line, &text, within.is_named),
            Inside::Object(members) => {
                if let Some(found) = self.pick_fpuzzles(&members, value.source.as_bytes()) {
                    return vec![found];
                }
                let mut found = Vec::new();
                self.pick_any(&members, inner, &mut found);
                found.retain(|found| found.claim != Claim::Remnant);
                found
            }
            Inside::List(items) => match read_as_grid(&items, value.line, within.is_named) {
                Some(grid) => vec![grid],
                None => self.read_items(&items, inner),
            },
        }
    }

    /// In a list of puzzles every item counts. A list with only one is a row, which may have labels.
    fn read_items(&self, items: &[Value], within: Within) -> Vec<Found> {
        let mut grids = Vec::new();
        let mut others = Vec::new();
        for (at, item) in items.iter().enumerate() {
            let found = self.read(item, within);
            if found.is_empty() {
                others.push(at);
            }
            grids.extend(found.into_iter().map(|found| found.at(at)));
        }
        drop_solutions(&mut grids);
        if let [only] = &mut grids[..]
            && others.iter().all(|&at| is_label(&items[at]))
        {
            let labels = self.keep(items, |at| at == only.at);
            only.found.fields.splice(..0, labels);
        } else if let Some(first) = grids.first() {
            let claim = first.found.claim;
            for at in others {
                grids.push(self.lacking_item(&items[at]).claimed(claim).at(at));
            }
            grids.sort_by_key(|grid| grid.at);
        }
        grids.into_iter().map(|grid| grid.found).collect()
    }

    /// The error for a record with no puzzle.
    pub fn lacking(&self, record: &[Value], line: u64) -> Found {
        let fault = if is_reported(record) {
            Fault::Reported(INVALID)
        } else if let Some(name) = &self.field {
            Fault::NoField(crate::text::tidy::quoted(name))
        } else {
            Fault::EmptyRecord
        };
        Found::bad(line, fault).beside(self.keep(record, |_| false))
    }

    /// The error for an item with no puzzle, in a list of puzzles.
    pub fn lacking_item(&self, item: &Value) -> Found {
        match item.inside() {
            Inside::Object(record) | Inside::List(record) => self.lacking(&record, item.line),
            Inside::Text(text) => {
                let damaged = free::read_value(item.line, &text, true).into_iter().next();
                damaged.unwrap_or_else(|| self.lacking(&[], item.line))
            }
        }
    }

    /// The fields that are no part of a puzzle, if the caller wants them.
    #[inline]
    fn keep(&self, record: &[Value], is_taken: impl Fn(usize) -> bool) -> Vec<Field> {
        if !self.keeps {
            return Vec::new();
        }
        (0..record.len()).filter(|&at| !is_taken(at)).map(|at| record[at].keep(at)).collect()
    }
}

fn is_label(value: &Value) -> bool {
    !value.is_nested() && free::is_label(&value.as_text())
}

/// Whether this is what one of our commands wrote in the place of a bad puzzle.
fn is_reported(record: &[Value]) -> bool {
    find(record, "error").is_some()
        && find(record, "status").is_some_and(|status| status.as_text() == INVALID)
}
