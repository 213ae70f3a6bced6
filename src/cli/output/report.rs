//! The results and messages for one batch, gathered in memory so that any thread can write them.
//!
//! Invariant: each puzzle that is handed in gets one result, which is its answer or the word that
//! stands in the answer's place, and the exit code is the worst of those results.

use sudoku_lanes::engine::NoAnswer;
use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::{Batch, Doubt, Excerpt, Field, ReadError, Reading, StatusWord};
use sudoku_lanes::variant::Solver;
use sudoku_lanes::{AnyPuzzle, Cell, Engine, Grid};

use super::answer::{Answer, Invalid, Refusal, Remark, Unknown};
use super::game::WrongEntries;
use super::layout::{Extent, Layout};
use super::record::Record;
use super::scanned::Scanned;
use super::tally::{Outcome, Tally};
use super::text::Text;
use super::{advice, kept};
use crate::args::{Format, Settings};
use crate::origin::Origin;
use crate::say::printable;

const MARKS_DROPPED: &str = "this format cannot hold pencil marks, so they were dropped; use \
                             --format marks, grid or json to keep them";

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

    /// Goes through a batch in order, and asks for the answer to each puzzle.
    #[inline]
    pub fn each<A: Answer, E: Into<Refusal>>(
        &mut self,
        batch: &Batch,
        mut answer: impl FnMut(&AnyPuzzle) -> Result<A, E>,
    ) {
        self.each_reading(batch, |report, reading| report.answer(reading, answer(&reading.puzzle)));
    }

    /// Gives `write` each puzzle that could be read, and reports the others in their places.
    #[inline]
    pub fn each_reading(&mut self, batch: &Batch, mut write: impl FnMut(&mut Report, &Reading)) {
        batch.visit(|reading| match reading {
            Ok(reading) if self.bars(&reading.puzzle) => {
                self.refusal(reading, NoAnswer::ClassicOnly)
            }
            Ok(reading) => write(self, reading),
            Err(error) => self.unreadable(error),
        });
    }

    /// Asks for the answer to each position. That of a game has its entries written in.
    pub fn each_position<A: Answer>(
        &mut self,
        batch: &Batch,
        engine: &mut Engine,
        mut answer: impl FnMut(&mut Engine, &AnyPuzzle) -> Result<A, NoAnswer>,
    ) {
        self.each_reading(batch, |report, reading| {
            let position = engine.position(&reading.puzzle, reading.progress);
            report.answer(reading, position.and_then(|position| answer(engine, &position)));
        });
    }

    /// Writes answers that are ready: one for each puzzle that could be read.
    #[inline]
    pub fn all<A: Answer, E: Into<Refusal>>(
        &mut self,
        batch: &Batch,
        answers: impl IntoIterator<Item = Result<A, E>>,
    ) {
        self.pair_up(batch, answers, |report, reading, answer| report.answer(reading, answer));
    }

    /// Gives `write` each puzzle that could be read with its own one of the `results`, and reports
    /// the others in their places.
    #[inline]
    pub fn pair_up<T>(
        &mut self,
        batch: &Batch,
        results: impl IntoIterator<Item = T>,
        write: impl FnMut(&mut Report, &Reading, T),
    ) {
        self.pair_up_or(batch, results, write, Report::unreadable);
    }

    /// The same for a command that has its own way to report the others.
    #[inline]
    pub fn pair_up_or<T>(
        &mut self,
        batch: &Batch,
        results: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Report, &Reading, T),
        mut unreadable: impl FnMut(&mut Report, &ReadError),
    ) {
        let mut results = results.into_iter();
        batch.visit(|reading| match reading {
            Ok(reading) => {
                let result = results.next().expect("there is a result for each puzzle");
                if self.bars(&reading.puzzle) {
                    self.refusal(reading, NoAnswer::ClassicOnly);
                } else {
                    write(self, reading, result);
                }
            }
            Err(error) => unreadable(self, error),
        });
    }

    /// Whether a grid is written as its 81 characters and nothing else.
    pub fn wants_bare_lines(&self) -> bool {
        self.text.format == Format::Line && !self.keep
    }

    /// The results of a whole batch in that form. It is the quickest way through a large file.
    pub fn bare_lines(&mut self, grids: &[Grid]) {
        self.puzzles += grids.len() as u64;
        self.text.bare_lines(grids);
    }

    /// Adds to the totals of `--stats`. An [`Answer`] that is written is counted without this.
    pub fn count(&mut self, outcome: Outcome, results: u64) {
        if let Some(tally) = &mut self.tally {
            tally.add(outcome, results);
        }
    }

    #[inline]
    pub fn answer(&mut self, reading: &Reading, answer: Result<impl Answer, impl Into<Refusal>>) {
        self.start_result();
        self.conclude(reading, answer);
        if let Some(doubt) = reading.doubt.filter(|doubt| doubt.is_confirmed()) {
            self.remark(reading, Remark::Other(advice::on_stated_solution(doubt)));
        }
    }

    /// One more answer for the same puzzle.
    pub fn answer_again(
        &mut self,
        reading: &Reading,
        answer: Result<impl Answer, impl Into<Refusal>>,
    ) {
        if matches!(self.text.format, Format::Rows | Format::Grid) {
            self.text.bytes.push(b'\n');
        }
        self.conclude(reading, answer);
    }

    /// A puzzle that we made, from nothing or from one that had these fields.
    pub fn made(&mut self, puzzle: &AnyPuzzle, fields: &[Field]) {
        self.start_result();
        self.write(puzzle, fields, puzzle);
    }

    pub fn refusal(&mut self, reading: &Reading, refusal: impl Into<Refusal>) {
        self.start_result();
        self.refuse(reading, refusal.into());
    }

    pub fn unreadable(&mut self, error: &ReadError) {
        let next_step = if error.may_be_slip() { advice::SEEK_THE_SLIP } else { "" };
        self.reject_unread(error, next_step, None, None);
    }

    /// The same with what a command can say even so. A person is shown that with the `drawn` puzzle.
    pub fn explained(
        &mut self,
        error: &ReadError,
        details: &dyn Answer,
        drawn: Option<&AnyPuzzle>,
    ) {
        self.reject_unread(error, "", Some(details), drawn);
        self.warn_of(error.line(), details);
    }

    fn reject_unread(
        &mut self,
        error: &ReadError,
        next_step: &str,
        details: Option<&dyn Answer>,
        drawn: Option<&AnyPuzzle>,
    ) {
        self.start_result();
        let cause = self.origin.cause(error);
        self.invalid(drawn, error.line().unwrap_or(1), error.fields(), &cause, details);
        let message = format!("{}: {cause}{next_step}", self.origin.at(error.line()));
        self.note(Note::Error(message, error.excerpt().cloned()));
    }

    /// The warning that goes with the details of an invalid puzzle.
    fn warn_of(&mut self, line: Option<u64>, details: &dyn Answer) {
        if let Some(Remark::Other(message)) = details.remark() {
            self.note(Note::Warning(format!("{}: {message}", self.origin.at(line))));
        }
    }

    /// Trouble that belongs to no one puzzle.
    pub fn error(&mut self, message: String) {
        self.status = Status::Trouble;
        self.note(Note::Error(printable(&message), None));
    }

    /// Whether a flag that was given cannot be honoured for this puzzle.
    #[inline]
    fn bars(&self, puzzle: &AnyPuzzle) -> bool {
        self.classic_only.is_some() && puzzle.is_variant()
    }

    /// The sink drops the very first empty line.
    #[inline]
    fn start_result(&mut self) {
        self.puzzles += 1;
        if self.layout.parts_results(self.text.format) {
            self.text.bytes.push(b'\n');
        }
    }

    #[inline]
    fn conclude(&mut self, reading: &Reading, answer: Result<impl Answer, impl Into<Refusal>>) {
        match answer {
            Ok(answer) => {
                self.write(&reading.puzzle, reading.fields, &answer);
                if let Some(remark) = answer.remark() {
                    self.remark(reading, remark);
                }
            }
            Err(refusal) => self.refuse(reading, refusal.into()),
        }
    }

    #[inline]
    fn write(&mut self, puzzle: &AnyPuzzle, fields: &[Field], answer: &impl Answer) {
        if !answer.is_yes() {
            self.status = self.status.max(Status::No);
        }
        if self.tally.is_some()
            && let Some(outcome) = answer.outcome()
        {
            self.count(outcome, 1);
        }
        match self.text.format {
            Format::Csv | Format::Json => self.write_record(Some(puzzle), fields, answer),
            Format::Grid => answer.for_people(puzzle, &mut self.text),
            Format::Line | Format::Rows | Format::Marks => self.write_line(fields, answer),
        }
    }

    /// Kept fields go at the end of the result's first line.
    #[inline]
    fn write_line(&mut self, fields: &[Field], answer: &impl Answer) {
        let start = self.text.bytes.len();
        answer.line(&mut self.text);
        if !fields.is_empty() && self.keep {
            self.insert_kept(start, fields);
        }
    }

    fn insert_kept(&mut self, start: usize, fields: &[Field]) {
        let mut columns = String::new();
        for (_, field) in kept::named(fields, &[]) {
            columns.push('\t');
            columns += &kept::escaped(field);
        }
        let bytes = &mut self.text.bytes;
        let end = memchr::memchr(b'\n', &bytes[start..]).map_or(bytes.len(), |end| start + end);
        bytes.splice(end..end, columns.bytes());
    }

    fn write_record(&mut self, puzzle: Option<&AnyPuzzle>, fields: &[Field], answer: &impl Answer) {
        let is_csv = self.text.format == Format::Csv;
        if is_csv && puzzle.and_then(AnyPuzzle::marks).is_some() {
            self.note(Note::WarningOnce(MARKS_DROPPED));
        }
        let mut record = if is_csv {
            Record::csv(&mut self.text.bytes, self.layout.columns)
        } else {
            Record::json(&mut self.text.bytes)
        };
        if let Some(puzzle) = puzzle {
            write_puzzle(&mut record, puzzle);
        }
        answer.fields(&mut record);
        if !self.keep {
            return record.finish();
        }
        let left_out = write_kept(&mut record, fields, self.layout.columns, &self.kept_columns);
        record.finish();
        for name in left_out {
            self.status = Status::Trouble;
            self.note(Note::Once(format!(
                "the field '{}' is not in the first record, so it has no column and was left out; \
                 use --format json to keep it",
                printable(&name)
            )));
        }
    }

    pub(super) fn header(&self) -> Vec<u8> {
        let mut header = Vec::new();
        if self.text.format == Format::Csv {
            let mut record = Record::csv(&mut header, self.layout.columns);
            for name in self.layout.columns {
                record.word(name, name);
            }
            for name in &self.kept_columns {
                record.kept(name, name, None);
            }
            record.finish();
        }
        header
    }

    /// The guesses that the puzzle may take as a variant.
    pub(super) fn budget_for(&self, puzzle: &AnyPuzzle) -> u64 {
        self.budget.unwrap_or_else(|| Solver::usual_budget(&puzzle.general()))
    }

    #[cold]
    fn refuse(&mut self, reading: &Reading, refusal: Refusal) {
        let Reading { puzzle, fields, .. } = reading;
        match refusal {
            Refusal::NoAnswer(NoAnswer::Improper(verdict)) => {
                self.write(puzzle, fields, &verdict);
                self.remark(reading, Remark::Improper(verdict));
            }
            Refusal::NoAnswer(NoAnswer::BudgetSpent) => {
                self.write(puzzle, fields, &Unknown);
                let message = advice::on_spent_budget(self.budget_for(puzzle));
                self.error_at(reading.line, &message);
            }
            Refusal::NoAnswer(NoAnswer::Clash(clash)) => {
                let next_step = advice::after_clash(puzzle, self.layout.name);
                self.reject(
                    reading,
                    &advice::on_clash(puzzle, &clash, self.budget_for(puzzle)),
                    &next_step,
                    None,
                );
            }
            Refusal::ExplainedClash(clash, details) => {
                self.reject(
                    reading,
                    &advice::on_clash(puzzle, &clash, self.budget_for(puzzle)),
                    "",
                    Some(&*details),
                );
                self.warn_of(Some(reading.line), &*details);
            }
            Refusal::NoAnswer(NoAnswer::ClassicOnly) => {
                let flag = self.classic_only.unwrap_or(self.layout.name);
                let cause =
                    format!("'{flag}' is only for classic puzzles; leave it out for this one");
                self.reject(reading, &cause, "", None);
            }
            Refusal::NoAnswer(NoAnswer::WrongEntries(squares)) => {
                let wrong = WrongEntries { position: reading.with_entries(), squares: &squares };
                self.write(puzzle, fields, &wrong);
                // That format has one line for each puzzle, and so no room for the cells.
                if self.text.format == Format::Marks {
                    self.error_at(reading.line, &wrong.named());
                }
            }
            Refusal::NoAnswer(other) => self.reject(reading, &other.to_string(), "", None),
            Refusal::Invalid(cause) => self.reject(reading, &cause, "", None),
        }
    }

    /// Writes `invalid` for a puzzle that was read. Only the message has the `next_step`.
    fn reject(
        &mut self,
        reading: &Reading,
        cause: &str,
        next_step: &str,
        details: Option<&dyn Answer>,
    ) {
        self.invalid(Some(&reading.puzzle), reading.line, reading.fields, cause, details);
        self.error_at(reading.line, &format!("{cause}{next_step}"));
    }

    fn invalid(
        &mut self,
        puzzle: Option<&AnyPuzzle>,
        line: u64,
        fields: &[Field],
        cause: &str,
        details: Option<&dyn Answer>,
    ) {
        self.status = Status::Trouble;
        self.count(StatusWord::Invalid.into(), 1);
        let name = &self.origin.name;
        let file = if self.text.format == Format::Csv { printable(name) } else { name.to_string() };
        let reading = self.scanned.as_ref().and_then(Scanned::best_reading);
        let invalid = Invalid { file, line, cause, reading, details };
        match (self.text.format, puzzle) {
            (Format::Csv | Format::Json, _) => self.write_record(None, fields, &invalid),
            (Format::Grid, Some(puzzle)) => invalid.for_people(puzzle, &mut self.text),
            _ => self.write_line(fields, &invalid),
        }
    }

    #[cold]
    fn remark(&mut self, reading: &Reading, remark: Remark) {
        let is_for_people = self.text.format == Format::Grid;
        let has_marks = reading.puzzle.marks().is_some();
        let may_be_the_marks = |verdict| has_marks && verdict == Verdict::Unsolvable;
        match remark {
            Remark::Improper(verdict) => self.improper(reading, verdict),
            Remark::Advice(verdict)
                if is_for_people || may_be_the_marks(verdict) || reading.doubt.is_some() =>
            {
                self.improper(reading, verdict)
            }
            Remark::IfMarked(verdict) if may_be_the_marks(verdict) => {
                self.improper(reading, verdict)
            }
            Remark::DropsMarks if has_marks && !self.holds_marks() => {
                self.note(Note::WarningOnce(MARKS_DROPPED))
            }
            Remark::Note(note) if is_for_people || self.is_deep => {
                self.note(Note::WarningOnce(note))
            }
            Remark::Other(message) => {
                self.note(Note::Warning(format!(
                    "{}: {message}",
                    self.origin.at(Some(reading.line))
                )));
            }
            Remark::Advice(_) | Remark::IfMarked(_) | Remark::DropsMarks | Remark::Note(_) => {}
        }
    }

    fn holds_marks(&self) -> bool {
        self.layout.has_marks
            && matches!(self.text.format, Format::Grid | Format::Json | Format::Marks)
    }

    /// It is an error where no result is written, and otherwise a warning.
    fn improper(&mut self, reading: &Reading, verdict: Verdict) {
        if self.layout.extent == Extent::Nothing {
            self.error_at(
                reading.line,
                &advice::on_improper(
                    &reading.puzzle,
                    verdict,
                    self.layout.name,
                    reading.doubt,
                    false,
                    self.budget_for(&reading.puzzle),
                ),
            );
        } else {
            self.note(Note::Improper {
                puzzle: reading.puzzle.clone(),
                verdict,
                line: reading.line,
                doubt: reading.doubt.cloned(),
            });
        }
    }

    fn error_at(&mut self, line: u64, message: &str) {
        self.note(Note::Error(format!("{}: {message}", self.origin.at(Some(line))), None));
    }

    fn note(&mut self, note: Note) {
        self.notes.push((self.text.bytes.len(), note));
    }
}

#[inline]
fn write_puzzle(record: &mut Record, puzzle: &AnyPuzzle) {
    match puzzle.grid() {
        Some(grid) => record.grid("puzzle", grid),
        None => record.text("puzzle", &puzzle.to_string()),
    }
    if let Some(marks) = puzzle.marks()
        && record.is_json()
    {
        record.text("marks", &marks.to_string());
    }
}

/// Writes a record's own fields after ours, and returns the names of those that a table has no
/// column for.
fn write_kept(
    record: &mut Record,
    fields: &[Field],
    ours: &[&str],
    columns: &[String],
) -> Vec<String> {
    let mut named = kept::named(fields, ours);
    if record.is_json() {
        for (name, field) in named {
            record.kept(&name, &field.text(), field.json());
        }
        return Vec::new();
    }
    // The fields are most often in the order of the columns, and the last is the cheapest to remove.
    named.reverse();
    for column in columns {
        match named.iter().rposition(|(name, _)| name == column) {
            Some(place) => {
                let (_, field) = named.remove(place);
                record.kept(column, &field.text(), None);
            }
            None => record.kept(column, "", None),
        }
    }
    named.into_iter().rev().map(|(name, _)| name.into_owned()).collect()
}
