//! The results and messages for one batch, gathered in memory so that any thread can write them.
//! This is the only place that chooses by format, and that sets the exit code.

use std::sync::Arc;

use sudoku_lanes::Grid;
use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::{Batch, Entry, Excerpt, Field, ReadError};
use sudoku_lanes::variant::{self, Puzzle};

use super::answer::{Answer, Refusal, Remark, Unknown, solutions};
use super::kept;
use super::layout::{Extent, Layout};
use super::record::Record;
use super::subject::{Cause, Kind, Subject};
use super::text::Text;
use crate::args::{Format, Settings};
use crate::origin::Origin;
use crate::say::printable;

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
    pub variant_task: Option<VariantTask>,
    pub variant_solver: variant::Solver,
    pub(super) puzzles: u64,
    pub(super) text: Text,
    /// For standard error, each with its place in the text.
    pub(super) notes: Vec<(usize, Note)>,
    pub(super) status: Status,
    pub(super) layout: Layout,
    keep: bool,
    is_deep: bool,
    /// The names of the kept columns in CSV.
    kept_columns: Vec<String>,
}

pub(super) enum Note {
    Error(String, Option<Excerpt>),
    /// An error that is shown only the first time.
    Once(String),
    Warning(String),
    WarningOnce(&'static str),
    /// Not yet in words, since only the first few are shown.
    Improper {
        verdict: Verdict,
        line: u64,
        cause: Cause,
    },
}

const MARKS_DROPPED: &str = "this format cannot hold pencil marks, so they were dropped; use --format marks, grid or json to keep them";

/// What a command does with a puzzle of another size, or with rules.
pub type VariantTask =
    Arc<dyn Fn(&mut variant::Solver, &Puzzle) -> Result<Box<dyn Answer>, Refusal> + Send + Sync>;

/// What stands in the place of a bad puzzle.
struct Invalid<'a> {
    file: String,
    line: u64,
    cause: &'a str,
    details: Option<&'a dyn Answer>,
}

impl Report {
    pub fn begin(&mut self, settings: &Settings, layout: Layout) {
        (self.text.format, self.text.color) = (settings.format, settings.color);
        (self.layout, self.keep, self.is_deep) = (layout, settings.keep, settings.deep);
        (self.status, self.guesses, self.puzzles) = (Status::Yes, 0, 0);
        self.variant_solver = variant::Solver::with_budget(settings.budget);
        self.text.bytes.clear();
        self.notes.clear();
    }

    pub fn extent(&self) -> Extent {
        self.layout.extent
    }

    pub fn keep_columns(&mut self, first: &[Field]) {
        if self.keep {
            let named = kept::named(first, self.layout.columns);
            self.kept_columns = named.into_iter().map(|(name, _)| name.into()).collect();
        }
    }

    /// Goes through a batch in order. `answer` is called for each classic puzzle, and the run's task
    /// for each variant: this is where the two part.
    #[inline]
    pub fn each<'b, A: Answer>(
        &mut self,
        batch: &'b Batch,
        mut answer: impl FnMut(Entry<'b>) -> Result<A, Refusal>,
    ) {
        for entry in batch.entries() {
            match entry {
                Ok(entry) => self.answer(entry, answer(entry)),
                Err(error) => self.other(error),
            }
        }
    }

    /// A variant, or something that could not be read.
    pub fn other(&mut self, error: &ReadError) {
        if let Some((puzzle, task)) = error.variant().zip(self.variant_task.clone()) {
            let guesses = self.variant_solver.guesses();
            let answer = task(&mut self.variant_solver, puzzle);
            self.guesses += self.variant_solver.guesses() - guesses;
            return self.answer(error, answer);
        }
        self.start_result();
        let cause = error.fault().to_string();
        self.invalid(error.into(), &cause, None);
        let message = format!("{}: {cause}", self.origin.at(error.line()));
        self.note(Note::Error(message, error.excerpt().cloned()));
    }

    #[inline]
    pub fn answer<'a>(
        &mut self,
        subject: impl Into<Subject<'a>>,
        answer: Result<impl Answer, Refusal>,
    ) {
        self.start_result();
        self.conclude(subject.into(), answer);
    }

    /// One more answer for the same puzzle.
    pub fn answer_again<'a>(
        &mut self,
        subject: impl Into<Subject<'a>>,
        answer: Result<impl Answer, Refusal>,
    ) {
        if matches!(self.text.format, Format::Rows | Format::Grid) {
            self.text.bytes.push(b'\n');
        }
        self.conclude(subject.into(), answer);
    }

    /// A puzzle that comes from no input.
    pub fn made(&mut self, puzzle: &Grid) {
        self.answer(
            Subject { puzzle: Kind::Classic(puzzle, None), line: 0, fields: &[] },
            Ok(*puzzle),
        );
    }

    pub fn made_variant(&mut self, puzzle: Puzzle) {
        self.answer(
            Subject { puzzle: Kind::Variant(&puzzle), line: 0, fields: &[] },
            Ok(puzzle.clone()),
        );
    }

    /// Trouble that belongs to no one puzzle.
    pub fn error(&mut self, message: String) {
        self.status = Status::Trouble;
        self.note(Note::Error(printable(&message), None));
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
    fn conclude(&mut self, subject: Subject, answer: Result<impl Answer, Refusal>) {
        match answer {
            Ok(answer) => {
                self.write(subject.puzzle, subject.fields, &answer);
                answer.remark().into_iter().for_each(|remark| self.remark(subject, remark));
            }
            Err(refusal) => self.refuse(subject, refusal),
        }
    }

    #[inline]
    fn write(&mut self, puzzle: Kind, fields: &[Field], answer: &impl Answer) {
        if !answer.is_yes() {
            self.status = self.status.max(Status::No);
        }
        let start = self.text.bytes.len();
        match self.text.format {
            Format::Csv | Format::Json => return self.write_record(puzzle, fields, answer),
            Format::Grid => answer.for_people(&mut self.text),
            Format::Line | Format::Rows | Format::Marks => answer.line(&mut self.text),
        }
        if !fields.is_empty() && self.keep {
            self.keep_in_line(start, fields);
        }
    }

    fn write_record(&mut self, puzzle: Kind, fields: &[Field], answer: &impl Answer) {
        if matches!(puzzle, Kind::Classic(_, Some(_))) && self.text.format == Format::Csv {
            self.note(Note::WarningOnce(MARKS_DROPPED));
        }
        let mut record = match self.text.format {
            Format::Csv => Record::csv(&mut self.text.bytes, self.layout.columns),
            _ => Record::json(&mut self.text.bytes),
        };
        if let Kind::Variant(puzzle) = puzzle {
            record.text("puzzle", &puzzle.to_string());
        } else if let Kind::Classic(grid, marks) = puzzle {
            record.grid("puzzle", grid);
            if let Some(marks) = marks.filter(|_| record.is_json()) {
                record.text("marks", &marks.to_string());
            }
        }
        answer.fields(&mut record);
        if !self.keep {
            return record.finish();
        }
        let mut kept = kept::named(fields, self.layout.columns);
        if record.is_json() {
            kept.drain(..)
                .for_each(|(name, field)| record.kept(&name, &field.text(), field.json()));
        } else {
            for column in &self.kept_columns {
                let field =
                    kept.iter().position(|(name, _)| name == column).map(|at| kept.remove(at).1);
                record.kept(column, &field.map(Field::text).unwrap_or_default(), None);
            }
        }
        record.finish();
        for (name, _) in kept {
            self.status = Status::Trouble;
            self.note(Note::Once(format!(
                "the field '{}' is not in the first record, so it has no column and was left out; use --format json to keep it",
                printable(&name)
            )));
        }
    }

    /// The fields go at the end of the result's first line.
    fn keep_in_line(&mut self, start: usize, fields: &[Field]) {
        let kept = kept::named(fields, &[]).into_iter();
        let kept: String = kept.map(|(_, field)| format!("\t{}", kept::escaped(field))).collect();
        let bytes = &mut self.text.bytes;
        let end = memchr::memchr(b'\n', &bytes[start..]).map_or(bytes.len(), |end| start + end);
        bytes.splice(end..end, kept.bytes());
    }

    pub(super) fn header(&self) -> Vec<u8> {
        let mut header = Vec::new();
        if self.text.format == Format::Csv {
            let mut record = Record::csv(&mut header, self.layout.columns);
            self.layout.columns.iter().for_each(|name| record.word(name, name));
            self.kept_columns.iter().for_each(|name| record.kept(name, name, None));
            record.finish();
        }
        header
    }

    #[cold]
    fn refuse(&mut self, subject: Subject, refusal: Refusal) {
        let (cause, advice, details) = match refusal {
            Refusal::Improper(verdict) => {
                self.write(subject.puzzle, subject.fields, &verdict);
                return self.remark(subject, Remark::Improper(verdict));
            }
            Refusal::Unknown(budget) => {
                self.write(subject.puzzle, subject.fields, &Unknown);
                let message = format!(
                    "the search spent its budget of {budget} guesses with no answer; raise it, as with --budget {}",
                    budget.saturating_mul(10).max(1000)
                );
                return self.note(Note::Error(
                    format!("{}: {message}", self.origin.at(Some(subject.line))),
                    None,
                ));
            }
            Refusal::Clash(clash, None) => {
                (clash.to_string(), subject.cause(Verdict::Unsolvable).words(false), None)
            }
            Refusal::Clash(clash, details) => (clash.to_string(), String::new(), details),
            Refusal::Invalid(cause) => (cause, String::new(), None),
            Refusal::Explained(cause, details) => (cause, String::new(), Some(details)),
        };
        self.invalid(subject, &cause, details.as_deref());
        let place = self.origin.at(Some(subject.line));
        self.note(Note::Error(format!("{place}: {cause}{advice}"), None));
    }

    fn invalid(&mut self, subject: Subject, cause: &str, details: Option<&dyn Answer>) {
        let name = &self.origin.name;
        let file = if self.text.format == Format::Csv { printable(name) } else { name.to_string() };
        self.status = Status::Trouble;
        self.write(
            Kind::Unreadable,
            subject.fields,
            &Invalid { file, line: subject.line, cause, details },
        );
    }

    #[cold]
    fn remark(&mut self, subject: Subject, remark: Remark) {
        let (line, format) = (subject.line, self.text.format);
        let is_about_marks = |verdict| {
            matches!(subject.puzzle, Kind::Classic(_, Some(_))) && verdict == Verdict::Unsolvable
        };
        let note = match remark {
            Remark::Advice(verdict) if format != Format::Grid && !is_about_marks(verdict) => return,
            Remark::IfMarked(verdict) if !is_about_marks(verdict) => return,
            Remark::Improper(verdict) if self.layout.extent == Extent::Nothing => Note::Error(
                improper(&self.origin, line, &subject.cause(verdict).words(false), verdict),
                None,
            ),
            Remark::Improper(verdict) | Remark::Advice(verdict) | Remark::IfMarked(verdict) => {
                Note::Improper { verdict, line, cause: subject.cause(verdict) }
            }
            Remark::DropsMarks
                if matches!(format, Format::Grid | Format::Json | Format::Marks)
                    && self.layout.has_marks =>
            {
                return;
            }
            Remark::Note(_) if format != Format::Grid && !self.is_deep => return,
            Remark::Note(note) => Note::WarningOnce(note),
            Remark::DropsMarks => Note::WarningOnce(MARKS_DROPPED),
            Remark::Other(message) => {
                Note::Warning(format!("{}: {message}", self.origin.at(Some(line))))
            }
        };
        self.note(note);
    }

    fn note(&mut self, note: Note) {
        self.notes.push((self.text.bytes.len(), note));
    }
}

impl Answer for Invalid<'_> {
    fn fields(&self, record: &mut Record) {
        record.word("status", "invalid");
        record.text("file", &self.file);
        record.value("line", &self.line);
        record.text("error", self.cause);
        self.details.inspect(|details| details.fields(record));
    }

    fn line(&self, text: &mut Text) {
        text.line("invalid");
        self.details.inspect(|details| details.line(text));
    }

    fn for_people(&self, text: &mut Text) {
        text.line("invalid");
        self.details.inspect(|details| details.for_people(text));
    }
}

pub(super) fn improper(origin: &Origin, line: u64, cause: &str, verdict: Verdict) -> String {
    format!("{}: the puzzle has {}{cause}", origin.at(Some(line)), solutions(verdict))
}
