//! Which fields of a record are its puzzles.
//!
//! 1. A name wins, and no other field stands in for an empty or damaged one. But a usual name that
//!    holds a label, beside an unfinished grid, does not count.
//! 2. Without a name, every grid is a puzzle, except the solutions.
//!
//! An object inside a record is picked from in the same way, and gives nothing if it has no puzzle.

use super::list::read_as_grid;
use super::value::{DEEPEST, Shape, Value};
use crate::grid::{Grid, Marks};
use crate::rules::{AnyPuzzle, Defaults, Puzzle};
use crate::text::error::{Fault, ReadError};
use crate::text::field::Field;
use crate::text::found::{Claim, Found, drop_solutions};
use crate::text::free;
use crate::text::quick::{self, MARKS, PUZZLE_NAMES};
use crate::text::variant::{self, Resolver, Sections};

const SOLUTION_WORDS: [&str; 3] = ["solution", "solved", "answer"];

#[derive(Default)]
pub struct Picker {
    /// The name that the caller gave, which replaces the usual ones.
    pub field: Option<String>,
    /// The name of a field that is never a puzzle.
    pub spared: Option<String>,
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
    /// Adds the record's puzzles, or an error if it has none.
    #[inline]
    pub fn pick(&self, record: &[Value], line: u64, out: &mut Vec<Found>) {
        let before = out.len();
        self.pick_any(record, Within::default(), out);
        if out.len() == before {
            out.push(self.lacking(record, line));
        }
    }

    /// Whether it takes the usual names, and nothing but the puzzle.
    pub fn is_usual(&self) -> bool {
        self.field.is_none() && self.spared.is_none() && !self.keeps
    }

    /// The error for a record with no puzzle.
    pub fn lacking(&self, record: &[Value], line: u64) -> Found {
        let fault = match &self.field {
            _ if is_reported(record) => Fault::Reported("invalid"),
            Some(name) => Fault::NoField(free::quoted(name)),
            None => Fault::EmptyRecord,
        };
        Found { fields: self.keep(record, |_| false), ..Found::bad(line, fault) }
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

    #[inline]
    fn spares(&self, record: &[Value], index: usize) -> bool {
        self.spared.as_ref().is_some_and(|name| record[index].is_called(name, index))
    }

    /// Adds the record's puzzles, if it has any.
    #[inline]
    pub fn pick_any(&self, record: &[Value], within: Within, out: &mut Vec<Found>) {
        if let Some(found) = self.with_rules(record) {
            return out.push(found.claimed(Claim::Certain));
        }
        if let Some(index) = self.named(record).next()
            && let Some(puzzle) = quick::read_field(record[index].as_text().as_bytes())
        {
            let (line, marked) = (record[index].line, marks_in(record));
            let fields =
                self.keep(record, |at| at == index || marked.as_ref().is_some_and(|it| it.0 == at));
            let found = match marked {
                None => Found::new(line, Ok(puzzle)),
                Some((_, Ok(marks))) => {
                    Found::of_drawing(line, Ok((puzzle, marks.beside(&puzzle))))
                }
                Some((_, Err(fault))) => Found::bad(line, fault),
            };
            return out.push(Found { fields, ..found.claimed(Claim::Certain) });
        }
        let mut picked = self.choose(record, within);
        if picked.iter().all(|(_, found)| found.read.is_err()) && is_reported(record) {
            picked
                .iter_mut()
                .for_each(|(_, found)| *found = Found::bad(found.line, Fault::Reported("invalid")));
        }
        self.deliver(record, picked, out);
    }

    /// The one puzzle of a record that has its rules in fields of their own.
    fn with_rules(&self, record: &[Value]) -> Option<Found> {
        let (line, named) = (record.first()?.line, self.named(record).next());
        let has = |name: &str| record.iter().find(|value| value.name == name);
        if has("size").is_some()
            && has("grid").is_some_and(|grid| {
                grid.is_nested()
                    && grid.source.trim_start_matches(['[', ' ', '\t', '\r', '\n']).starts_with('{')
            })
        {
            let member = |value: &Value| {
                format!("{}:{}", serde_json::Value::from(&*value.name), value.source)
            };
            let json = format!("{{{}}}", record.iter().map(member).collect::<Vec<_>>().join(","));
            let fields = self
                .keep(record, |at| record[at].is_nested() || !record[at].source.starts_with('"'));
            return Some(Found { fields, ..Found::of_draft(line, variant::read_fpuzzles(&json)) });
        }
        let mut sections = Sections::default();
        let is_section = |at: &usize| {
            Some(*at) != named
                && quick::adds_to_puzzle(record[*at].name.as_bytes())
                && sections.add_field(&record[*at].name, &record[*at].as_text())
        };
        let taken: Vec<_> = (0..record.len()).filter(is_section).collect();
        taken.first()?;
        let puzzle = named.or_else(|| {
            (0..record.len()).find(|at| {
                !taken.contains(at)
                    && quick::read_field(record[*at].as_text().as_bytes())
                        .is_some_and(|grid| !grid.is_full())
            })
        });
        puzzle.inspect(|&at| sections.add_puzzle(&record[at].as_text()));
        let draft = sections.finish().filter(|draft| {
            puzzle.is_some() || draft.as_ref().is_ok_and(|draft| draft.side().is_ok())
        })?;
        Some(Found {
            fields: self.keep(record, |at| taken.contains(&at) || Some(at) == puzzle),
            ..Found::of_draft(line, draft)
        })
    }

    /// Gives each puzzle the fields that held none, before any that came with it from further in.
    pub fn deliver(&self, record: &[Value], picked: Vec<(usize, Found)>, out: &mut Vec<Found>) {
        let mut is_taken = vec![false; record.len()];
        picked.iter().for_each(|(at, found)| is_taken[*at] |= found.claim != Claim::Remnant);
        let fields = self.keep(record, |at| is_taken[at]);
        out.extend(picked.into_iter().map(|(_, mut found)| {
            let is_hidden = |outer: &&Field| found.fields.iter().any(|it| it.name == outer.name);
            let outer: Vec<_> = fields.iter().filter(|it| !is_hidden(it)).cloned().collect();
            found.fields.splice(..0, outer);
            found
        }));
    }

    /// The puzzles, each with the place of its field.
    pub fn choose(&self, record: &[Value], within: Within) -> Vec<(usize, Found)> {
        let has_unfinished = || self.grids(record, within).iter().any(|it| it.1.is_unfinished());
        let is_label = |&index: &usize| {
            let value = &record[index];
            self.field.is_none()
                && !value.is_nested()
                && free::is_label(&value.as_text())
                && has_unfinished()
        };
        match self.named(record).find(|index| !is_label(index)) {
            Some(index) => self.read_named(record, index, within),
            None if is_reported(record) => Vec::new(),
            None => self.grids(record, within),
        }
    }

    /// Reads a field that must hold a puzzle.
    pub fn read_named(
        &self,
        record: &[Value],
        index: usize,
        within: Within,
    ) -> Vec<(usize, Found)> {
        let value = &record[index];
        let mut found = self.read(value, Within { is_named: true, ..within });
        if found.is_empty() {
            let (name, text) = (value.keep(index).name, value.as_text());
            let fault =
                Fault::NotAPuzzle { field: free::quoted(&name), found: free::quoted(&text) };
            found.push(Found::bad(value.line, fault));
        }
        found.into_iter().map(|found| (index, found.claimed(Claim::Certain))).collect()
    }

    /// Rule 2.
    fn grids(&self, record: &[Value], within: Within) -> Vec<(usize, Found)> {
        let mut grids = Vec::new();
        for (index, value) in record.iter().enumerate().filter(|it| !self.spares(record, it.0)) {
            let found = self.read_by_look(value, within).into_iter();
            grids.extend(found.map(|found| (index, found)));
        }
        if let [(index @ 1.., solution)] = &grids[..]
            && let before = &record[index - 1]
            && before.name.is_empty()
            && let Some(remnant) = free::lost_zeros(before.line, &before.as_text(), solution)
        {
            grids.insert(0, (index - 1, remnant));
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
        let mut found = Vec::new();
        match value.shape() {
            Shape::Text(text) => found = free::read_value(value.line, &text, within.is_named),
            Shape::Object(members) => {
                self.pick_any(&members, inner, &mut found);
                found.retain(|found| found.claim != Claim::Remnant);
            }
            Shape::List(items) => match read_as_grid(&items, value.line, within.is_named) {
                Some(grid) => found.push(grid),
                None => found = self.read_items(&items, inner),
            },
        }
        found
    }

    /// In a list of puzzles every item counts. A list with only one is a row, which may have labels.
    fn read_items(&self, items: &[Value], within: Within) -> Vec<Found> {
        let (mut grids, mut others) = (Vec::new(), Vec::new());
        for (index, item) in items.iter().enumerate() {
            let found = self.read(item, within);
            others.extend(found.is_empty().then_some(index));
            grids.extend(found.into_iter().map(|found| (index, found)));
        }
        drop_solutions(&mut grids);
        let is_label = |&at: &usize| !items[at].is_nested() && free::is_label(&items[at].as_text());
        if let [(index, only)] = &mut grids[..]
            && others.iter().all(is_label)
        {
            only.fields.splice(..0, self.keep(items, |at| at == *index));
        } else if !grids.is_empty() {
            let claim = grids[0].1.claim;
            let lacking = |index: usize| (index, self.lacking_item(&items[index]).claimed(claim));
            grids.extend(others.into_iter().map(lacking));
            grids.sort_by_key(|(index, _)| *index);
        }
        grids.into_iter().map(|(_, found)| found).collect()
    }

    /// The error for an item with no puzzle, in a list of puzzles.
    pub fn lacking_item(&self, item: &Value) -> Found {
        match item.shape() {
            Shape::Object(record) | Shape::List(record) => self.lacking(&record, item.line),
            Shape::Text(text) => {
                let damaged = free::read_value(item.line, &text, true).into_iter().next();
                damaged.unwrap_or_else(|| self.lacking(&[], item.line))
            }
        }
    }

    #[inline]
    fn keep(&self, record: &[Value], is_taken: impl Fn(usize) -> bool) -> Vec<Field> {
        if !self.keeps {
            return Vec::new();
        }
        (0..record.len()).filter(|&at| !is_taken(at)).map(|at| record[at].keep(at)).collect()
    }
}

/// The field that holds the pencil marks of the record's puzzle, and its place.
fn marks_in(record: &[Value]) -> Option<(usize, Result<Marks, Fault>)> {
    let index = (0..record.len()).find(|&at| record[at].is_called(MARKS, at))?;
    Some((index, free::read_marks(&record[index].as_text())?))
}

/// Whether this is what one of our commands wrote in the place of a bad puzzle.
fn is_reported(record: &[Value]) -> bool {
    let has = |name| record.iter().find(|value| value.name == name);
    has("error").is_some() && has("status").is_some_and(|status| status.as_text() == "invalid")
}

impl Field {
    /// Reads its value as one grid, such as an attempt at the puzzle.
    ///
    /// # Errors
    /// If it holds no grid, a damaged one, or several.
    pub fn grid(&self) -> Result<Grid, ReadError> {
        self.only()?.read
    }

    /// Reads its value as the cells of a grid of any size.
    ///
    /// # Errors
    /// If it holds no grid, a damaged one, or several.
    pub fn cells(&self) -> Result<Puzzle, ReadError> {
        let mut resolver = Resolver::default();
        resolver.defaults = Some(Defaults { are_attempts: true, ..Defaults::default() });
        let read = resolver.resolve(self.only()?).read;
        read.map(|grid| Puzzle::from(&grid)).or_else(|error| error.variant().cloned().ok_or(error))
    }

    /// Reads its value as a grid of any size, with its pencil marks if it has any.
    ///
    /// # Errors
    /// If it holds no grid, a damaged one, or several.
    pub fn attempt(&self) -> Result<AnyPuzzle, ReadError> {
        match (self.grid(), self.marks()) {
            (Ok(grid), Some(marks)) => Ok(AnyPuzzle::Marked(grid, Box::new(marks))),
            (Ok(grid), None) => Ok(AnyPuzzle::Classic(grid)),
            (Err(_), _) => self.cells().map(AnyPuzzle::from),
        }
    }

    /// The pencil marks of that grid, if it has any.
    pub fn marks(&self) -> Option<Marks> {
        self.only().ok()?.marks.map(|marks| *marks)
    }

    fn only(&self) -> Result<Found, Fault> {
        let value = Value { is_json: self.is_json, ..Value::text(&*self.name, &*self.value, 1) };
        let mut found = Picker::default().read_named(&[value], 0, Within::default());
        let only = found.pop().filter(|_| found.is_empty()).ok_or(Fault::SeveralPuzzles)?;
        Ok(only.1)
    }
}
