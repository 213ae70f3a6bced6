//! What a command has to say about one puzzle, whatever the format.

use sudoku_lanes::search::Verdict;
use sudoku_lanes::variant::Puzzle;
use sudoku_lanes::{Clash, Grid};

use super::record::Record;
use super::text::Text;

pub trait Answer {
    /// Its fields in JSON and CSV, which follow `puzzle`, in the order of the layout's columns.
    fn fields(&self, record: &mut Record);

    /// Its text for a pipe.
    fn line(&self, text: &mut Text);

    fn for_people(&self, text: &mut Text) {
        self.line(text);
    }

    /// False makes the exit code 1.
    fn is_yes(&self) -> bool {
        true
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
    /// It needs a puzzle with a solution, or with exactly one.
    Improper(Verdict),
    /// With what the command can say even so.
    Clash(Clash, Option<Box<dyn Answer>>),
    /// Something that belongs with the puzzle cannot be read.
    Invalid(String),
    /// The same, with what the command can say even so.
    Explained(String, Box<dyn Answer>),
    /// The search spent its budget of this many guesses.
    Unknown(u64),
}

impl Refusal {
    /// The searches do not look for clashes, but find no solution where there is one.
    pub fn of(verdict: Verdict, puzzle: &Grid) -> Refusal {
        let clash = if verdict == Verdict::Unsolvable { puzzle.clash() } else { None };
        clash.map_or(Refusal::Improper(verdict), |clash| Refusal::Clash(clash, None))
    }

    pub fn if_clashing(puzzle: &Grid) -> Result<(), Refusal> {
        puzzle.clash().map_or(Ok(()), |clash| Err(Refusal::Clash(clash, None)))
    }
}

impl Answer for Verdict {
    fn fields(&self, record: &mut Record) {
        record.word("status", self.name());
    }

    fn line(&self, text: &mut Text) {
        text.line(self.name());
    }

    fn for_people(&self, text: &mut Text) {
        text.line(format_args!("{self}: this puzzle has {}.", solutions(*self)));
    }

    fn is_yes(&self) -> bool {
        *self == Verdict::Unique
    }

    fn remark(&self) -> Option<Remark> {
        (!self.is_yes()).then_some(Remark::Advice(*self))
    }
}

/// A puzzle that is its own result.
impl Answer for Grid {
    fn fields(&self, _: &mut Record) {}

    #[inline]
    fn line(&self, text: &mut Text) {
        text.grid(self, self);
    }
}

impl Answer for Puzzle {
    fn fields(&self, _: &mut Record) {}

    fn line(&self, text: &mut Text) {
        text.puzzle(self);
    }
}

impl Answer for Box<dyn Answer + '_> {
    fn fields(&self, record: &mut Record) {
        (**self).fields(record);
    }

    fn line(&self, text: &mut Text) {
        (**self).line(text);
    }

    fn for_people(&self, text: &mut Text) {
        (**self).for_people(text);
    }

    fn is_yes(&self) -> bool {
        (**self).is_yes()
    }

    fn remark(&self) -> Option<Remark> {
        (**self).remark()
    }
}

/// What stands in the place of an answer that was not found within the budget.
pub(super) struct Unknown;

impl Answer for Unknown {
    fn fields(&self, record: &mut Record) {
        record.word("status", "unknown");
    }

    fn line(&self, text: &mut Text) {
        text.line("unknown");
    }

    fn is_yes(&self) -> bool {
        false
    }
}

pub fn solutions(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unique => "exactly one solution",
        Verdict::Multiple => "more than one solution",
        Verdict::Unsolvable => "no solution",
    }
}
