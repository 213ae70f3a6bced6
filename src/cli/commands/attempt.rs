//! `sudoku check --answer` and `--answer-field`

use std::ffi::OsString;
use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::engine::{Grade, NoAnswer};
use sudoku_lanes::text::StatusWord;
use sudoku_lanes::text::{Fault, Reading};

use crate::args::Settings;
use crate::input::{Feed, PairedFeed, Pairs};
use crate::output::{
    Answer, Extent, Layout, Outcome, Record, Refusal, Status, Text, board, listed,
};
use crate::run::{QUICK, Run, announce};
use crate::say::counted;

const LAYOUT: Layout = Layout::table(
    "check --answer",
    &["puzzle", "status", "wrong", "altered", "left", "file", "line", "error"],
    Extent::Block,
);

const NO_GRID: &str = "the attempt holds no whole grid";

/// How a record's attempt fared. The `line` format has only the status.
enum Brief {
    Graded(Grade),
    /// The puzzle has so many blanks, and they are all left.
    NoGrid {
        left: usize,
    },
}

/// Why a record's attempt was not compared with the solution.
enum Ungraded {
    NoGrid { left: usize },
    Refused(Refusal),
}

impl From<NoAnswer> for Ungraded {
    fn from(no_answer: NoAnswer) -> Ungraded {
        Ungraded::Refused(no_answer.into())
    }
}

/// Each attempt is in its puzzle's own record, and each record gives one line.
pub fn in_field(mut feed: Feed, name: String, settings: &Settings) -> Result<Status> {
    feed.spared = Some(name.clone());
    feed.keeps = true;
    let run = Run::over(&feed, settings, Layout { extent: Extent::Verdict, ..LAYOUT })?;
    run.answer(feed, QUICK, move |engine, batch, report| {
        let grades = engine.grade_batch(batch, |_, reading| attempt_in(reading, &name));
        let briefs = grades.into_iter().map(|grade| match grade {
            Ok(grade) => Ok(Brief::Graded(grade)),
            Err(Ungraded::NoGrid { left }) => Ok(Brief::NoGrid { left }),
            Err(Ungraded::Refused(refusal)) => Err(refusal),
        });
        report.all(batch, briefs);
    })
}

fn attempt_in(reading: &Reading, name: &str) -> Result<AnyPuzzle, Ungraded> {
    let wanted = name.to_lowercase();
    if wanted == "entries" && reading.progress.is_some() {
        return Ok(reading.with_entries());
    }
    let fields = reading.fields;
    let Some(field) = fields.iter().find(|field| field.name().to_lowercase() == wanted) else {
        return Err(Ungraded::Refused(Refusal::Lacking(
            Fault::NoField(name.to_owned()).to_string(),
        )));
    };
    let puzzle = &reading.puzzle;
    field.last_attempt(puzzle).ok_or_else(|| Ungraded::NoGrid { left: puzzle.blanks().len() })
}

/// The attempts are an input of their own, in the order of the puzzles.
pub fn paired(puzzles: Feed, attempts: OsString, settings: &Settings) -> Result<Status> {
    let attempts = Feed::of_flag("--answer", attempts, "the attempt", settings);
    ensure!(
        !(puzzles.reads_stdin() && attempts.reads_stdin()),
        "the puzzles and the attempts cannot both come from standard input"
    );
    let run = Run::over(&puzzles, settings, LAYOUT)?;
    let mut feed = PairedFeed::new(puzzles, attempts);
    run.jobs(
        move |pairs| feed.next(pairs, QUICK),
        |engine, Pairs { delivery, attempts, trouble }, report| {
            announce(delivery, report);
            let attempt_at =
                |place: usize, _: &Reading| attempts[place].clone().map_err(Refusal::Invalid);
            report.all(&delivery.batch, engine.grade_batch(&delivery.batch, attempt_at));
            if let Some(trouble) = trouble.take() {
                report.error(trouble);
            }
        },
        |_, _| ControlFlow::Continue(()),
    )
}

/// How an attempt stands, as our word for it and as a remark for a person.
fn status(grade: &Grade) -> (StatusWord, &'static str) {
    if grade.has_mistakes() {
        (StatusWord::Wrong, "the attempt has mistakes")
    } else if grade.left > 0 {
        (StatusWord::Incomplete, "everything so far is right")
    } else {
        (StatusWord::Correct, "the puzzle is solved")
    }
}

fn write_details(grade: &Grade, text: &mut Text) {
    for (label, squares) in [
        ("wrong entries", &grade.wrong),
        ("marks that have lost the true digit", &grade.lost),
        ("altered givens", &grade.altered),
    ] {
        if !squares.is_empty() {
            text.line(format_args!("{label}: {}", listed(squares)));
        }
    }
    if grade.left > 0 {
        text.line(format_args!("{} left", counted(grade.left as u64, "cell")));
    }
}

impl Answer for Grade {
    fn fields(&self, record: &mut Record) {
        let (word, _) = status(self);
        let mut wrong = [&self.wrong[..], &self.lost].concat();
        wrong.sort();
        record.word("status", word.name());
        record.list("wrong", &wrong);
        record.list("altered", &self.altered);
        record.value("left", &self.left);
    }

    fn line(&self, text: &mut Text) {
        let (word, _) = status(self);
        text.line(word.name());
        write_details(self, text);
    }

    fn for_people(&self, _: &AnyPuzzle, text: &mut Text) {
        let (word, remark) = status(self);
        text.line(format_args!("{}: {remark}.", word.name()));
        if self.has_mistakes() {
            let mistakes = [&self.wrong[..], &self.lost, &self.altered].concat();
            text.line(board::with_suspects(&self.attempt, &mistakes, &[], text.color));
        }
        write_details(self, text);
    }

    fn is_yes(&self) -> bool {
        !self.has_mistakes()
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(status(self).0.into())
    }
}

impl Brief {
    fn status(&self) -> StatusWord {
        match self {
            Brief::Graded(grade) => status(grade).0,
            Brief::NoGrid { .. } => StatusWord::Wrong,
        }
    }
}

impl Answer for Brief {
    fn fields(&self, record: &mut Record) {
        match self {
            Brief::Graded(grade) => grade.fields(record),
            Brief::NoGrid { left } => {
                let no_cells: [&str; 0] = [];
                record.word("status", self.status().name());
                record.list("wrong", &no_cells);
                record.list("altered", &no_cells);
                record.value("left", left);
                record.word("error", NO_GRID);
            }
        }
    }

    fn line(&self, text: &mut Text) {
        text.line(self.status().name());
    }

    fn for_people(&self, puzzle: &AnyPuzzle, text: &mut Text) {
        match self {
            Brief::Graded(grade) => grade.for_people(puzzle, text),
            Brief::NoGrid { .. } => text.line(format_args!("{}: {NO_GRID}.", self.status().name())),
        }
    }

    fn is_yes(&self) -> bool {
        self.status() != StatusWord::Wrong
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(self.status().into())
    }
}
