//! The output for one batch, gathered in memory so that any thread can write it.

use std::fmt::Display;
use std::io::Write;

use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::{Batch, Entry, Excerpt};
use sudoku_lanes::{Clash, Grid};

use super::record::{self, Field};
use super::{Extent, Layout, Status, draw};
use crate::args::{Format, Settings};
use crate::input::{Delivery, Origin};

#[derive(Default)]
pub struct Page {
    pub format: Format,
    pub color: bool,
    pub guesses: u64,
    pub puzzles: u64,
    pub origin: Origin,
    pub(super) out: Vec<u8>,
    /// For standard error, each with its place in `out`.
    pub(super) notes: Vec<(usize, Note)>,
    pub(super) status: Status,
    layout: Layout,
}

pub(super) enum Note {
    Error(String, Option<Excerpt>),
    Warning(String),
    /// Not yet in words, since only the first few are shown.
    Improper {
        verdict: Verdict,
        line: u64,
        puzzle: Grid,
    },
}

impl Page {
    /// Empties the page for results that come from no input.
    pub fn begin_blank(&mut self, settings: &Settings, layout: Layout) {
        (self.format, self.color, self.layout) = (settings.format, settings.color, layout);
        (self.status, self.guesses, self.puzzles) = (Status::Yes, 0, 0);
        self.out.clear();
        self.notes.clear();
    }

    pub fn begin(&mut self, settings: &Settings, layout: Layout, delivery: &Delivery) {
        self.begin_blank(settings, layout);
        (self.origin, self.puzzles) = (delivery.origin.clone(), delivery.batch.len() as u64);
        if let Some(failure) = &delivery.failure {
            self.error(super::say::printable(failure), None);
        }
    }

    /// Goes through a batch in order. It reports the unreadable puzzles, and hands each of the
    /// others to `write` with its result.
    pub fn each<T>(
        &mut self,
        batch: &Batch,
        results: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Page, Entry, T),
    ) {
        let mut results = results.into_iter();
        for entry in batch.entries() {
            self.start_result();
            match entry {
                Ok(entry) => {
                    results.next().into_iter().for_each(|result| write(self, entry, result))
                }
                Err(error) => self.unreadable(error),
            }
        }
    }

    /// Puts the empty line before a block. The sink drops the very first.
    #[inline]
    pub fn start_result(&mut self) {
        match (self.format, self.layout.extent) {
            (Format::Csv | Format::Json, _) | (_, Extent::Line) | (Format::Line, Extent::Grid) => {}
            _ => self.out.push(b'\n'),
        }
    }

    pub fn is_records(&self) -> bool {
        matches!(self.format, Format::Csv | Format::Json)
    }

    pub fn is_large(&self) -> bool {
        self.out.len() > 1 << 15
    }

    pub fn line(&mut self, text: impl Display) {
        // Writing to memory cannot fail.
        let _ = writeln!(self.out, "{text}");
    }

    pub fn record(&mut self, fields: &[(&str, Field)]) {
        match self.format {
            Format::Csv => record::write_csv(&mut self.out, self.layout.columns, fields),
            _ => record::write_json(&mut self.out, fields),
        }
    }

    /// Writes a grid in one of the text formats. A drawn one tells the `givens` from the rest.
    #[inline]
    pub fn grid(&mut self, grid: &Grid, givens: &Grid) {
        let mut push_line = |line: &[u8]| {
            self.out.extend_from_slice(line);
            self.out.push(b'\n');
        };
        match self.format {
            Format::Grid => self.line(draw::with_givens(grid, givens, self.color)),
            Format::Rows => grid.to_ascii().chunks(9).for_each(push_line),
            _ => push_line(&grid.to_ascii()),
        }
    }

    /// Writes an unsolved puzzle in any format.
    pub fn puzzle(&mut self, puzzle: &Grid) {
        if self.is_records() {
            self.record(&[("puzzle", Field::Grid(puzzle))]);
        } else {
            self.grid(puzzle, puzzle);
        }
    }

    /// Writes how many solutions a puzzle has, in any format.
    pub fn verdict(&mut self, entry: Entry, verdict: Verdict) {
        if let Some(clash) = clash_behind(verdict, entry.puzzle) {
            return self.clash(entry, clash);
        }
        if verdict != Verdict::Unique {
            self.fail();
        }
        let (puzzle, name) = (Field::Grid(entry.puzzle), verdict.name());
        match self.format {
            Format::Csv | Format::Json => {
                self.record(&[("puzzle", puzzle), ("status", Field::Text(name))])
            }
            Format::Grid => {
                self.line(format_args!("{name}: this puzzle has {}.", solutions(verdict)))
            }
            _ => self.line(name),
        }
    }

    /// Writes the verdict on a puzzle that the command cannot work on, and says where to turn.
    pub fn refuse(&mut self, entry: Entry, verdict: Verdict) {
        self.verdict(entry, verdict);
        if clash_behind(verdict, entry.puzzle).is_none() {
            self.warn_improper(entry, verdict);
        }
    }

    /// The same, where such a puzzle stops the command, so that the message is an error.
    pub fn reject(&mut self, entry: Entry, verdict: Verdict) {
        self.verdict(entry, verdict);
        if clash_behind(verdict, entry.puzzle).is_none() {
            self.note(Note::Error(improper(&self.origin, entry.line, entry.puzzle, verdict), None));
        }
    }

    pub fn warn_improper(&mut self, entry: Entry, verdict: Verdict) {
        self.note(Note::Improper { verdict, line: entry.line, puzzle: *entry.puzzle });
    }

    pub fn warn(&mut self, entry: Entry, message: &str) {
        self.note(Note::Warning(format!("{}: {message}", self.origin.at(Some(entry.line)))));
    }

    pub fn clash(&mut self, entry: Entry, clash: Clash) {
        self.invalid(Some(entry.line), &clash.to_string(), Vec::new());
        self.error_at(Some(entry.line), &format!("{clash}{}", pointer(entry.puzzle)), None);
    }

    pub fn unreadable(&mut self, error: &sudoku_lanes::text::ReadError) {
        let cause = error.fault().to_string();
        self.invalid(error.line(), &cause, Vec::new());
        self.error_at(error.line(), &cause, error.excerpt().cloned());
    }

    /// Writes the result that stands in a bad puzzle's place. A record gets the `extra` fields too.
    pub fn invalid(&mut self, line: Option<u64>, cause: &str, extra: Vec<(&str, Field)>) {
        if !self.is_records() {
            return self.line("invalid");
        }
        // JSON escapes the other control characters itself.
        let file = self.origin.name.replace(|char| matches!(char, '\x7f'..='\u{9f}'), "\u{fffd}");
        let mut fields = vec![("status", Field::Text("invalid")), ("file", Field::Text(&file))];
        fields.extend([("line", Field::Number(line.unwrap_or(1))), ("error", Field::Text(cause))]);
        fields.extend(extra);
        self.record(&fields);
    }

    pub fn error_at(&mut self, line: Option<u64>, cause: &str, excerpt: Option<Excerpt>) {
        self.error(format!("{}: {cause}", self.origin.at(line)), excerpt);
    }

    /// Makes the exit code at least 1.
    pub fn fail(&mut self) {
        self.status = self.status.max(Status::No);
    }

    fn error(&mut self, message: String, excerpt: Option<Excerpt>) {
        self.status = Status::Trouble;
        self.note(Note::Error(message, excerpt));
    }

    fn note(&mut self, note: Note) {
        self.notes.push((self.out.len(), note));
    }
}

/// The searches do not look for clashes, but find no solution where there is one.
fn clash_behind(verdict: Verdict, puzzle: &Grid) -> Option<Clash> {
    if verdict == Verdict::Unsolvable { puzzle.clash() } else { None }
}

pub(super) fn solutions(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unique => "exactly one solution",
        Verdict::Multiple => "more than one solution",
        Verdict::Unsolvable => "no solution",
    }
}

pub(super) fn improper(origin: &Origin, line: u64, puzzle: &Grid, verdict: Verdict) -> String {
    format!("{}: the puzzle has {}{}", origin.at(Some(line)), solutions(verdict), pointer(puzzle))
}

/// The end of a message about a puzzle that is not proper: a command to paste.
fn pointer(puzzle: &Grid) -> String {
    format!("; to find the slip, run:\nsudoku check --why {puzzle}")
}
