//! What a command has to say about one puzzle, whatever the format.

use sudoku_lanes::engine::{BrokenRule, NoAnswer};
use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::StatusWord;
use sudoku_lanes::{AnyPuzzle, Grid};

use super::board;
use super::record::Record;
use super::tally::Outcome;
use super::text::Text;

pub trait Answer {
    /// Its fields in JSON and CSV, which follow `puzzle`, in the order of the layout's columns.
    fn fields(&self, record: &mut Record);

    /// Its text for a pipe.
    fn line(&self, text: &mut Text);

    /// Its drawings and sentences. `_puzzle` is what it is about.
    fn for_people(&self, _puzzle: &AnyPuzzle, text: &mut Text) {
        self.line(text);
    }

    /// False makes the exit code 1.
    fn is_yes(&self) -> bool {
        true
    }

    /// What `--stats` counts it as, if it has a status or a level.
    fn outcome(&self) -> Option<Outcome> {
        None
    }

    /// A warning to go with it.
    fn remark(&self) -> Option<Remark> {
        None
    }
}

pub enum Remark {
    Improper(Verdict),
    /// The same, where the verdict is the result, so that only a person is told what to try next.
    Advice(Verdict),
    /// The same, but said only if pencil marks may be to blame.
    IfMarked(Verdict),
    /// The result is the puzzle itself, which some formats cannot hold with its marks.
    DropsMarks,
    /// Said once in a run, and only to a person, unless `--deep` was given.
    Note(&'static str),
    Other(String),
}

/// Why a command gives no answer.
pub enum Refusal {
    /// The engine has none.
    NoAnswer(NoAnswer),
    /// The givens clash, and the command can say this even so.
    ExplainedClash(BrokenRule, Box<dyn Answer + Send>),
    /// Something that belongs with the puzzle cannot be read.
    Invalid(String),
    /// Its record lacks a field that was named. A mistyped name makes that true of every record.
    Lacking(String),
}

impl From<NoAnswer> for Refusal {
    fn from(no_answer: NoAnswer) -> Refusal {
        Refusal::NoAnswer(no_answer)
    }
}

impl Answer for Verdict {
    fn fields(&self, record: &mut Record) {
        record.word("status", self.name());
    }

    fn line(&self, text: &mut Text) {
        text.line(self.name());
    }

    fn for_people(&self, _: &AnyPuzzle, text: &mut Text) {
        text.line(format_args!("{self}: this puzzle has {}.", self.in_words()));
    }

    fn is_yes(&self) -> bool {
        *self == Verdict::Unique
    }

    fn remark(&self) -> Option<Remark> {
        (!self.is_yes()).then_some(Remark::Advice(*self))
    }

    fn outcome(&self) -> Option<Outcome> {
        Some((*self).into())
    }
}

/// A puzzle that is its own result.
impl Answer for AnyPuzzle {
    fn fields(&self, _: &mut Record) {}

    #[inline]
    fn line(&self, text: &mut Text) {
        text.puzzle(self);
    }

    fn for_people(&self, _: &AnyPuzzle, text: &mut Text) {
        text.line(board::puzzle(self, text.color, text.destination));
    }

    fn remark(&self) -> Option<Remark> {
        self.marks().map(|_| Remark::DropsMarks)
    }
}

/// What stands in the place of an answer that was not found within the budget.
pub(super) struct Unknown;

impl Answer for Unknown {
    fn fields(&self, record: &mut Record) {
        record.word("status", StatusWord::Unknown.name());
    }

    fn line(&self, text: &mut Text) {
        text.line(StatusWord::Unknown.name());
    }

    fn is_yes(&self) -> bool {
        false
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(StatusWord::Unknown.into())
    }
}

/// What stands in the place of a bad puzzle.
pub(super) struct Invalid<'a> {
    pub file: String,
    pub line: u64,
    pub cause: &'a str,
    /// The best reading of a refused picture.
    pub reading: Option<Grid>,
    pub details: Option<&'a dyn Answer>,
}

impl Answer for Invalid<'_> {
    fn fields(&self, record: &mut Record) {
        record.word("status", StatusWord::Invalid.name());
        record.text("file", &self.file);
        record.value("line", &self.line);
        record.text("error", self.cause);
        if let Some(reading) = self.reading
            && record.is_json()
        {
            record.grid("reading", &reading);
        }
        if let Some(details) = self.details {
            details.fields(record);
        }
    }

    fn line(&self, text: &mut Text) {
        text.line(StatusWord::Invalid.name());
        if let Some(details) = self.details {
            details.line(text);
        }
    }

    fn for_people(&self, puzzle: &AnyPuzzle, text: &mut Text) {
        text.line(StatusWord::Invalid.name());
        if let Some(details) = self.details {
            details.for_people(puzzle, text);
        }
    }
}
