//! The results and messages for one batch, gathered in memory so that any thread can write them.
//!
//! Invariant: each puzzle that is handed in gets one result, which is its answer or the word that
//! stands in the answer's place, and the exit code is the worst of those results.

mod refuse;
mod remark;
mod walk;
mod write;

use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::{Doubt, Excerpt, Field};
use sudoku_lanes::variant::Solver;
use sudoku_lanes::{AnyPuzzle, Cell};

use super::kept;
use super::layout::Layout;
use super::scanned::Scanned;
use super::tally::{Outcome, Tally};
use super::text::Text;
use crate::args::Settings;
use crate::origin::Origin;

/// The exit code. The higher wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Yes = 0,
    No = 1,
    Trouble = 2,
}

#[derive(Default)]
pub struct Report {
    pub origin: Origin,
    /// How far the work has come, for the progress bar.
    pub position: u64,
    pub guesses: u64,
    pub(super) puzzles: u64,
    /// With `--stats`.
    pub(super) tally: Option<Tally>,
    pub(super) text: Text,
    /// For standard error, each with its place in the text.
    pub(super) notes: Vec<(usize, Note)>,
    pub(super) status: Status,
    pub(super) layout: Layout,
    keep: bool,
    is_deep: bool,
    budget: Option<u64>,
    /// A flag that was given, and that a variant cannot take.
    classic_only: Option<&'static str>,
    /// The names of the kept columns in CSV.
    kept_columns: Vec<String>,
    /// What was read, if the batch is from a picture.
    pub(super) scanned: Option<Scanned>,
}

pub(super) enum Note {
    /// What was read from the picture.
    Scanned,
    Error(String, Option<Excerpt>),
    /// An error that is shown only the first time.
    Once(String),
    /// An error about a missing field, which is shown only for an input's first record with this cause.
    Lacking {
        cause: String,
        message: String,
    },
    Warning(String),
    WarningOnce(&'static str),
    /// Not yet in words, since those take a search and only the first few are shown.
    Improper {
        puzzle: AnyPuzzle,
        verdict: Verdict,
        line: u64,
        doubt: Option<Doubt>,
    },
}

impl Report {
    pub fn begin(&mut self, settings: &Settings, layout: Layout) {
        self.layout = layout;
        self.keep = settings.keep;
        self.is_deep = settings.deep;
        self.budget = settings.budget;
        self.classic_only = settings.classic_only;
        self.text.format = settings.format;
        self.text.color = settings.color;
        self.text.destination = settings.destination;
        self.tally = settings.stats.then(Tally::default);
        self.text.bytes.clear();
        self.notes.clear();
        self.scanned = None;
        self.status = Status::Yes;
        self.guesses = 0;
        self.puzzles = 0;
    }

    pub fn keep_columns(&mut self, first: &[Field]) {
        if self.keep {
            let named = kept::named(first, self.layout.columns);
            self.kept_columns = named.into_iter().map(|(name, _)| name.into()).collect();
        }
    }

    /// Has what was read from a picture shown before its result.
    pub fn introduce(&mut self, scanned: &Scanned) {
        self.scanned = Some(scanned.clone());
        self.note(Note::Scanned);
    }

    /// The doubtful cells, if the batch is from a picture.
    pub fn doubtful(&self) -> Option<&[Cell]> {
        self.scanned.as_ref().map(Scanned::doubtful)
    }

    /// Adds to the totals of `--stats`. An [`Answer`] that is written is counted without this.
    pub fn count(&mut self, outcome: Outcome, results: u64) {
        if let Some(tally) = &mut self.tally {
            tally.add(outcome, results);
        }
    }

    /// Trouble that belongs to no one puzzle.
    pub fn error(&mut self, message: String) {
        self.status = Status::Trouble;
        self.note(Note::Error(message, None));
    }

    /// The guesses that the puzzle may take as a variant.
    pub(super) fn budget_for(&self, puzzle: &AnyPuzzle) -> u64 {
        self.budget.unwrap_or_else(|| Solver::usual_budget(&puzzle.general()))
    }

    fn error_at(&mut self, line: u64, message: &str) {
        self.note(Note::Error(format!("{}: {message}", self.origin.at(Some(line))), None));
    }

    fn note(&mut self, note: Note) {
        self.notes.push((self.text.bytes.len(), note));
    }
}
