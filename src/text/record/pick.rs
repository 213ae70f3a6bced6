//! Which fields of a record are its puzzles.
//!
//! 1. A name wins, and no other field stands in for an empty or damaged one. But a usual name that
//!    holds a label, beside an unfinished grid, does not count.
//! 2. Without a name, every grid is a puzzle, except the solutions.
//!
//! An object inside a record is picked from in the same way, and gives nothing if it has no puzzle.
//!
//! Invariant: every other field of a record goes into the [`Terms`] of its puzzles.

use std::sync::Arc;

use super::game::{self, GameFields};
use super::list::read_as_grid;
use super::ruled::{self, Ruled};
use super::terms::{MARKS_ON_VARIANT, Terms};
use super::value::{DEEPEST, Inside, Value, find};
use crate::grid::Grid;
use crate::rules::{Defaults, Flaw};
use crate::text::error::Fault;
use crate::text::field::Field;
use crate::text::found::{Claim, Content, Found, Placed, drop_solutions};
use crate::text::inert::{self, Beside, Run};
use crate::text::quick::PUZZLE_NAMES;
use crate::text::{bare, free, notation};

pub use crate::text::inert::names_solutions;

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
        if let Some(Ruled { draft, at, sections }) = ruled::read_sections(record, named) {
            let found = Found::of_draft(record[0].line, draft).claimed(Claim::Certain);
            self.deliver_with(record, vec![found.at(at)], &sections, out);
            return;
        }
        if let Some(at) = named
            && let Some(grid) = bare::read_field(record[at].as_text().as_bytes())
        {
            let found = Found::new(record[at].line, Content::Grid(grid)).claimed(Claim::Certain);
            self.deliver(record, vec![found.at(at)], out);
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

    /// The puzzles, each with the place of its field.
    pub fn choose(&self, record: &[Value], within: Within) -> Vec<Placed> {
        let Some(strongest) = self.named(record).next() else {
            return if is_reported(record) {
                Vec::new()
            } else {
                self.read_unnamed(record, within)
            };
        };
        if self.field.is_some() || !is_label(&record[strongest]) {
            return self.read_named(record, strongest, within);
        }
        // The exception to rule 1. No field is read twice, or nested records would take ever longer.
        let by_look = self.read_unnamed(record, within);
        if !by_look.iter().any(|grid| grid.found.is_unfinished()) {
            return self.read_named(record, strongest, within);
        }
        match self.named(record).find(|&at| !is_label(&record[at])) {
            Some(at) if record[at].holds_objects() => {
                let named = by_look.into_iter().filter(|grid| grid.at == at);
                let named: Vec<_> =
                    named.map(|grid| grid.found.claimed(Claim::Certain).at(at)).collect();
                if named.is_empty() { vec![not_a_puzzle(&record[at], at).at(at)] } else { named }
            }
            Some(at) => self.read_named(record, at, within),
            None if is_reported(record) => Vec::new(),
            None => by_look,
        }
    }

    /// Gives out the puzzles of a record, on the terms that its other fields set.
    #[inline]
    pub fn deliver(&self, record: &[Value], picked: Vec<Placed>, out: &mut Vec<Found>) {
        self.deliver_with(record, picked, &[], out);
    }

    /// `sections` are the places of the other fields that went into the puzzle.
    fn deliver_with(
        &self,
        record: &[Value],
        mut picked: Vec<Placed>,
        sections: &[usize],
        out: &mut Vec<Found>,
    ) {
        if picked.is_empty() {
            return;
        }
        let mut is_taken = vec![false; record.len()];
        for &at in sections {
            is_taken[at] = true;
        }
        if let Some(at) = add_marks(record, &mut picked) {
            is_taken[at] = true;
        }
        if let [only] = &mut picked[..] {
            find_lost_zeros(record, only);
        }
        for Placed { at, found } in &picked {
            is_taken[*at] |= found.claim != Claim::Remnant;
        }
        // A game's fields go into its reading, and are kept as well.
        let fields = self.keep(record, |at| is_taken[at] || Terms::uses_up(&record[at]));
        if let [only] = &mut picked[..] {
            for at in self.add_game(record, only) {
                is_taken[at] = true;
            }
        }
        let terms = self.terms(record, &picked, &is_taken);
        let start = out.len();
        for Placed { mut found, .. } in picked {
            terms.bind(&mut found);
            out.push(found);
        }
        hand_down(fields, &mut out[start..]);
    }

    /// Gives a record's only puzzle a player's entries and notes, and returns their places.
    #[inline]
    fn add_game(&self, record: &[Value], puzzle: &mut Placed) -> Vec<usize> {
        let Some(GameFields { played, places, is_whole }) = game::read_fields(record) else {
            return Vec::new();
        };
        let found = &mut puzzle.found;
        // Entries look like a puzzle, and are one if the caller says so, or nothing says otherwise.
        let lacks_puzzle = places.contains(&puzzle.at);
        if found.played.is_some() || (lacks_puzzle && (self.field.is_some() || !is_whole)) {
            return Vec::new();
        }
        match played {
            Ok(_) if lacks_puzzle => {
                let flaw = Flaw("this game has no field 'puzzle'; add its givens there".into());
                found.content = Found::bad(found.line, Fault::BadGame(flaw)).content;
            }
            Ok(played) => found.played = Some(Box::new(played)),
            Err(flaw) => found.content = Found::bad(found.line, Fault::BadGame(flaw)).content,
        }
        places
    }

    fn terms(&self, record: &[Value], picked: &[Placed], is_taken: &[bool]) -> Terms {
        let mut terms = Terms::default();
        let is_classic = picked[0].found.is_classic();
        let mut unsettled = Vec::new();
        for (at, field) in record.iter().enumerate() {
            if is_taken[at] {
                terms.add_heading(field);
            } else if !(is_classic && is_plain(field)) {
                unsettled.push(at);
            }
        }
        if unsettled.is_empty() {
            return terms;
        }
        let givens = match picked {
            [only] => only
                .found
                .grid()
                .map_or_else(|| record[only.at].as_text(), |grid| grid.to_string().into()),
            _ => "".into(),
        };
        let puzzle =
            Beside { givens: Run::of(&givens), is_named: self.named(record).next().is_some() };
        let is_diagnosis = ruled::is_diagnosis(record);
        for at in unsettled {
            let field = &record[at];
            if self.spares(record, at) {
                terms.add_beside(&field.renamed("answer"), &puzzle);
            } else if is_diagnosis && field.name == "cages" {
                terms.add_beside(&field.renamed("conflict"), &puzzle);
            } else {
                terms.add_beside(field, &puzzle);
            }
        }
        terms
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

    /// Rule 1: reads a field that must hold a puzzle.
    pub fn read_named(&self, record: &[Value], at: usize, within: Within) -> Vec<Placed> {
        let value = &record[at];
        let mut found = self.read(value, Within { is_named: true, ..within });
        if found.is_empty() {
            found.push(not_a_puzzle(value, at));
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
        if is_piece(value, &found) {
            found.clear();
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
            Inside::Text(text) => {
                free::read_value(value.line, &text, within.is_named || inert::is_small_grid(&text))
            }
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
            let mut found = self.read(item, within);
            if items.len() > 1 && is_piece(item, &found) {
                found.clear();
            }
            if found.is_empty() {
                others.push(at);
            }
            grids.extend(found.into_iter().map(|found| found.at(at)));
        }
        drop_solutions(&mut grids);
        let is_beside = |item: &Value| is_label(item) || Run::of(&item.as_text()).is_whole_map();
        if grids.len() == 1 && others.iter().all(|&at| is_beside(&items[at])) {
            let mut found = Vec::new();
            self.deliver(items, grids, &mut found);
            return found;
        }
        if let Some(first) = grids.first() {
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
        let mut terms = Terms::default();
        for field in record {
            terms.add(field);
        }
        let fault = if is_reported(record) {
            Fault::Reported(INVALID)
        } else if let Some(name) = &self.field {
            Fault::NoField(crate::text::tidy::quoted(name))
        } else if let Some(refusal) = terms.refusal(line) {
            return refusal.claimed(Claim::Certain).beside(self.keep(record, |_| false));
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

fn not_a_puzzle(value: &Value, at: usize) -> Found {
    let field = crate::text::tidy::quoted(&value.name_at(at));
    let found = crate::text::tidy::quoted(&value.as_text());
    Found::bad(value.line, Fault::NotAPuzzle { field, found })
}

/// Whether what was found in a value is no puzzle of its own, but the map or the cages of one.
fn is_piece(value: &Value, found: &[Found]) -> bool {
    let [only] = found else { return false };
    // In a map, only a region that is labelled 0 looks blank.
    let is_sound =
        only.grid().is_some_and(|grid| grid.clues().count() < 81 - 9 || grid.clash().is_none());
    !is_sound
        && !value.holds_objects()
        && inert::is_piece(&value.name, &value.as_text(), only.is_damaged())
}

/// Whether a field is inert beside any classic puzzle, so that its givens need not be looked at.
#[inline]
fn is_plain(field: &Value) -> bool {
    !field.holds_objects() && inert::is_plain(&field.name, &field.as_text())
}

/// Gives a record's only puzzle its pencil marks, and returns their place.
fn add_marks(record: &[Value], picked: &mut Vec<Placed>) -> Option<usize> {
    let at = record.iter().position(|field| field.name.eq_ignore_ascii_case("marks"))?;
    let marks = free::read_marks(&record[at].as_text())?;
    if picked.iter().filter(|puzzle| puzzle.at != at).count() != 1 {
        return None;
    }
    picked.retain(|puzzle| puzzle.at != at);
    let found = &mut picked[0].found;
    let marked = match (classic_digits(found), marks) {
        (Some(grid), Ok(marks)) => {
            Found::new(found.line, Content::Marked(grid, Box::new(marks.beside(&grid))))
        }
        (Some(_), Err(fault)) => Found::bad(found.line, fault),
        (None, _) if matches!(found.content, Content::Draft(_)) => {
            Found::of_draft(found.line, Err(Flaw(MARKS_ON_VARIANT.into())))
        }
        (None, _) => return None,
    };
    found.content = marked.content;
    Some(at)
}

fn classic_digits(found: &Found) -> Option<Grid> {
    match &found.content {
        Content::Grid(grid) => Some(*grid),
        Content::Draft(draft) => draft.finish(&Defaults::default()).ok()?.to_classic(),
        _ => None,
    }
}

/// What a spreadsheet left of a classic puzzle may have as many cells as a smaller one. Its solution tells.
fn find_lost_zeros(record: &[Value], puzzle: &mut Placed) {
    if !puzzle.found.is_variant() {
        return;
    }
    let line = puzzle.found.line;
    let digits = record[puzzle.at].as_text();
    let mut grids = record.iter().filter_map(|field| bare::read_field(field.as_text().as_bytes()));
    if let Some(solution) = grids.find(Grid::is_full)
        && let Some(remnant) =
            free::lost_zeros(line, &digits, &Found::new(line, Content::Grid(solution)))
    {
        puzzle.found.content = remnant.content;
    }
}

/// Gives the fields of a record to the puzzles in it.
fn hand_down(fields: Vec<Field>, puzzles: &mut [Found]) {
    match puzzles {
        _ if fields.is_empty() => {}
        [only] if only.fields.is_empty() && only.outer_fields.is_empty() => only.fields = fields,
        _ => {
            let shared: Arc<[Field]> = fields.into();
            for puzzle in puzzles {
                puzzle.outer_fields.push(shared.clone());
            }
        }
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
