//! `sudoku check --answer` and `--answer-field`

use std::collections::VecDeque;
use std::ffi::OsString;
use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use sudoku_lanes::diagnose::{self, Marking};
use sudoku_lanes::search::{Outcome, Solver, Verdict};
use sudoku_lanes::text::{Batch, Entry, Fault, ReadError};
use sudoku_lanes::{Cell, Grid, Marks};

use super::solve::solve_marked;
use crate::args::Settings;
use crate::input::{Delivery, Feed};
use crate::output::{Answer, Extent, Layout, Record, Refusal, Report, Status, Text, draw, listed};
use crate::run::{QUICK, Run, announce};
use crate::say::counted;

const LAYOUT: Layout = Layout::table(
    "check --answer",
    &["puzzle", "status", "wrong", "altered", "left", "file", "line", "error"],
    Extent::Block,
);

/// An attempt, or why it cannot be read.
type Attempt = Result<(Grid, Option<Box<Marks>>), String>;

struct Graded {
    attempt: Grid,
    marking: Marking,
    /// The wrong cells in which it is the pencil marks that have lost the true digit.
    lost: Vec<Cell>,
}

/// Each attempt is in its puzzle's own record.
pub fn in_field(mut feed: Feed, name: String, settings: &Settings) -> Result<Status> {
    (feed.spared, feed.keeps) = (Some(name.clone()), true);
    let attempt = move |entry: Entry| {
        let field =
            entry.fields.iter().find(|field| field.name().to_lowercase() == name.to_lowercase());
        let field = field.ok_or_else(|| Fault::NoField(name.clone()).to_string())?;
        field
            .grid()
            .map(|grid| (grid, field.marks().map(Box::new)))
            .map_err(|error| format!("the attempt: {}", error.fault()))
    };
    Run::over(&feed, settings, LAYOUT)?.puzzles(feed, QUICK, move |solver, batch, report| {
        grade(solver, batch, report, &attempt);
    })
}

#[derive(Default)]
struct Job {
    delivery: Delivery,
    /// One for each readable puzzle.
    attempts: Vec<Attempt>,
    /// Why there are no more pairs.
    trouble: Option<String>,
}

/// The attempts are an input of their own, in the order of the puzzles.
pub fn paired(feed: Feed, attempts: OsString, settings: &Settings) -> Result<Status> {
    let attempts = Feed::of_flag(attempts, "the attempt", settings);
    ensure!(
        !(feed.reads_stdin() && attempts.reads_stdin()),
        "the puzzles and the attempts cannot both come from standard input"
    );
    let run = Run::over(&feed, settings, LAYOUT)?;
    let mut pairs =
        Pairs { puzzles: feed, attempts, waiting: VecDeque::new(), paired: 0, has_ended: false };
    run.jobs(
        move |job| pairs.fill(job),
        |solver, job: &mut Job, report| {
            announce(&job.delivery, report);
            grade(solver, &job.delivery.batch, report, |entry| job.attempts[entry.index].clone());
            job.trouble.take().into_iter().for_each(|trouble| report.error(trouble));
        },
        |_, _| ControlFlow::Continue(()),
    )
}

struct Pairs {
    puzzles: Feed,
    attempts: Feed,
    /// Attempts that have been read but not yet paired.
    waiting: VecDeque<Attempt>,
    paired: u64,
    has_ended: bool,
}

impl Pairs {
    fn fill(&mut self, job: &mut Job) -> bool {
        if self.has_ended {
            return false;
        }
        let failure = self.read_attempts().err();
        let has_puzzles = self.puzzles.next(&mut job.delivery, self.waiting.len());
        if has_puzzles && !self.waiting.is_empty() {
            let pairs =
                job.delivery.batch.entries().zip(self.waiting.drain(..job.delivery.batch.len()));
            job.attempts =
                pairs.filter_map(|(entry, attempt)| entry.is_ok().then_some(attempt)).collect();
            self.paired += job.delivery.batch.len() as u64;
            return true;
        }
        let surplus = if has_puzzles { ("puzzles", "attempts") } else { ("attempts", "puzzles") };
        let uneven = (has_puzzles || !self.waiting.is_empty()).then(|| {
            let (pairs, (more, fewer)) = (counted(self.paired, "pair"), surplus);
            format!("after {pairs} there are {more} left, but no {fewer}; give one attempt for one puzzle, in the same order")
        });
        (job.delivery.batch, job.trouble) = (Batch::default(), failure.or(uneven));
        self.has_ended = true;
        job.trouble.is_some()
    }

    fn read_attempts(&mut self) -> Result<(), String> {
        let mut delivery = Delivery::default();
        if self.waiting.is_empty() && self.attempts.next(&mut delivery, QUICK) {
            let origin = &delivery.origin;
            self.waiting.extend(delivery.batch.entries().map(|entry| {
                let unreadable =
                    |error: &ReadError| format!("{}: {}", origin.at(error.line()), error.fault());
                entry
                    .map(|entry| (*entry.puzzle, entry.marks.copied().map(Box::new)))
                    .map_err(unreadable)
            }));
        }
        delivery
            .failure
            .map_or(Ok(()), |error| Err(format!("--answer: {}: {error}", delivery.origin.name)))
    }
}

fn grade(
    solver: &mut Solver,
    batch: &Batch,
    report: &mut Report,
    attempt: impl Fn(Entry) -> Attempt,
) {
    let marked = solve_marked(solver, batch);
    let mut marked = marked.iter().map(Outcome::as_ref);
    let outcomes: Vec<_> = solver.solve_batch(batch.puzzles()).collect();
    report.each(batch, |entry| {
        let outcome = outcomes[entry.index];
        let outcome =
            if entry.marks.is_some() { marked.next().unwrap_or(outcome) } else { outcome };
        let (attempt, marks) = attempt(entry).map_err(Refusal::Invalid)?;
        match outcome {
            Outcome::Unique(solution) => {
                let mut marking = diagnose::mark(entry.puzzle, solution, &attempt);
                let lost =
                    marks.map_or(Vec::new(), |marks| diagnose::lost_digits(&marks, solution));
                marking.wrong.extend(&lost);
                marking.wrong.sort();
                marking.wrong.dedup();
                Ok(Graded { attempt, marking, lost })
            }
            Outcome::Multiple(_) => Err(Refusal::Improper(Verdict::Multiple)),
            _ => Err(Refusal::of(Verdict::Unsolvable, entry.puzzle)),
        }
    });
}

impl Graded {
    fn status(&self) -> (&'static str, &'static str) {
        match self.marking {
            _ if self.marking.has_mistakes() => ("wrong", "the attempt has mistakes"),
            Marking { left: 0, .. } => ("correct", "the puzzle is solved"),
            _ => ("incomplete", "everything so far is right"),
        }
    }

    fn write_details(&self, text: &mut Text) {
        let Marking { wrong, altered, left, .. } = &self.marking;
        let wrong = &wrong.iter().copied().filter(|cell| !self.lost.contains(cell)).collect();
        for (label, cells) in [
            ("wrong entries", wrong),
            ("marks that have lost the true digit", &self.lost),
            ("altered givens", altered),
        ] {
            if !cells.is_empty() {
                text.line(format_args!("{label}: {}", listed(cells)));
            }
        }
        if *left > 0 {
            text.line(format_args!("{} left", counted(*left as u64, "cell")));
        }
    }
}

impl Answer for Graded {
    fn fields(&self, record: &mut Record) {
        record.word("status", self.status().0);
        record.list("wrong", &self.marking.wrong);
        record.list("altered", &self.marking.altered);
        record.value("left", &self.marking.left);
    }

    fn line(&self, text: &mut Text) {
        text.line(self.status().0);
        self.write_details(text);
    }

    fn for_people(&self, text: &mut Text) {
        let ((status, remark), marking) = (self.status(), &self.marking);
        text.line(format_args!("{status}: {remark}."));
        if marking.has_mistakes() {
            let is_mistake =
                |cell| marking.wrong.contains(&cell) || marking.altered.contains(&cell);
            text.line(draw::marked(&self.attempt, text.color, |cell| {
                is_mistake(cell).then_some((['[', ']'], draw::WRONG))
            }));
        }
        self.write_details(text);
    }

    fn is_yes(&self) -> bool {
        !self.marking.has_mistakes()
    }
}
