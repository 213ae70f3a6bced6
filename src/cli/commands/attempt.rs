//! `sudoku check --answer` and `--answer-field`

use std::collections::VecDeque;
use std::ffi::OsString;
use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use sudoku_lanes::diagnose::{self, Marking};
use sudoku_lanes::search::{Outcome, Solver, Verdict};
use sudoku_lanes::text::{Batch, Fault, Field, ReadError};
use sudoku_lanes::variant::{Puzzle, Square};
use sudoku_lanes::{Grid, Marks};

use super::solve::solve_marked;
use super::variant;
use crate::args::{Format, Settings};
use crate::input::{Delivery, Feed};
use crate::output::{
    Answer, Extent, Layout, Record, Refusal, Report, Status, Text, draw, figure, listed,
};
use crate::run::{QUICK, Run, announce};
use crate::say::counted;

const LAYOUT: Layout = Layout::table(
    "check --answer",
    &["puzzle", "status", "wrong", "altered", "left", "file", "line", "error"],
    Extent::Block,
);

/// An attempt, or why it cannot be read.
type Attempt = Result<Written, String>;

#[derive(Clone)]
enum Written {
    Classic(Grid, Option<Box<Marks>>),
    Other(Box<Puzzle>),
}

/// Cells are named, so that one answer serves grids of every size.
#[derive(Default)]
struct Graded {
    wrong: Vec<String>,
    altered: Vec<String>,
    /// The wrong cells in which it is the pencil marks that have lost the true digit.
    lost: Vec<String>,
    left: usize,
    /// The attempt with its mistakes marked, if a person is to see it.
    drawing: Option<String>,
    /// The `line` format has only the status.
    is_brief: bool,
}

/// Each attempt is in its puzzle's own record, and each record gives one line.
pub fn in_field(mut feed: Feed, name: String, settings: &Settings) -> Result<Status> {
    (feed.spared, feed.keeps) = (Some(name.clone()), true);
    let attempt = move |_, fields: &[Field]| {
        let field = fields.iter().find(|field| field.name().to_lowercase() == name.to_lowercase());
        let field = field.ok_or_else(|| Fault::NoField(name.clone()).to_string())?;
        let classic = field.grid().map(|grid| Written::Classic(grid, field.marks().map(Box::new)));
        let written = classic.or_else(|_| field.cells().map(|cells| Written::Other(cells.into())));
        written.map_err(|error| format!("the attempt: {}", error.fault()))
    };
    let settings = *settings;
    let layout = Layout { extent: Extent::Verdict, ..LAYOUT };
    Run::over(&feed, &settings, layout)?.puzzles(feed, QUICK, move |solver, batch, report| {
        grade(solver, batch, report, &settings, &attempt);
    })
}

#[derive(Default)]
struct Job {
    delivery: Delivery,
    /// One for each entry.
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
    let settings = *settings;
    let mut pairs =
        Pairs { puzzles: feed, attempts, waiting: VecDeque::new(), paired: 0, has_ended: false };
    run.jobs(
        move |job| pairs.fill(job),
        move |solver, job: &mut Job, report| {
            announce(&job.delivery, report);
            grade(solver, &job.delivery.batch, report, &settings, |place, _| {
                job.attempts[place].clone()
            });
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
            job.attempts = self.waiting.drain(..job.delivery.batch.len()).collect();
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
                let classic = entry.map(|entry| {
                    Written::Classic(*entry.puzzle, entry.marks.copied().map(Box::new))
                });
                classic.or_else(|other| {
                    other
                        .variant()
                        .map(|cells| Written::Other(cells.clone().into()))
                        .ok_or_else(|| unreadable(other))
                })
            }));
        }
        delivery
            .failure
            .map_or(Ok(()), |error| Err(format!("--answer: {}: {error}", delivery.origin.name)))
    }
}

/// `attempt` is given each entry's place in the batch, and its fields.
fn grade(
    solver: &mut Solver,
    batch: &Batch,
    report: &mut Report,
    settings: &Settings,
    attempt: impl Fn(usize, &[Field]) -> Attempt,
) {
    let is_brief = report.extent() == Extent::Verdict;
    let marked = solve_marked(solver, batch);
    let mut marked = marked.iter().map(Outcome::as_ref);
    let outcomes: Vec<_> = solver.solve_batch(batch.puzzles()).collect();
    for (place, entry) in batch.entries().enumerate() {
        match entry.map_err(|other| (other, other.variant())) {
            Ok(entry) => {
                let outcome =
                    entry.marks.and_then(|_| marked.next()).unwrap_or(outcomes[entry.index]);
                let attempt = attempt(place, entry.fields).map_err(Refusal::Invalid);
                let graded =
                    attempt.and_then(|it| grade_classic(entry.puzzle, outcome, it, settings));
                report.answer(entry, graded.map(|graded| Graded { is_brief, ..graded }));
            }
            Err((other, Some(puzzle))) => {
                let solution = variant::attempt(settings, puzzle, || {
                    report.variant_solver.only_solution(puzzle)
                });
                let attempt = attempt(place, other.fields()).map_err(Refusal::Invalid);
                let graded = attempt.and_then(|it| grade_variant(puzzle, &solution?, it, settings));
                report.answer(other, graded.map(|graded| Graded { is_brief, ..graded }));
            }
            Err((error, None)) => report.other(error),
        }
    }
}

fn names(cells: &[impl ToString]) -> Vec<String> {
    cells.iter().map(ToString::to_string).collect()
}

fn other_size(attempt: usize, puzzle: usize) -> Refusal {
    Refusal::Invalid(format!(
        "the attempt is {attempt}x{attempt} and the puzzle {puzzle}x{puzzle}; check that they are in the same order"
    ))
}

fn grade_classic(
    puzzle: &Grid,
    outcome: Outcome<&Grid>,
    attempt: Written,
    settings: &Settings,
) -> Result<Graded, Refusal> {
    let (attempt, marks) = match attempt {
        Written::Classic(attempt, marks) => (attempt, marks),
        Written::Other(cells) => {
            (cells.cells().parse().map_err(|_| other_size(cells.side(), 9))?, None)
        }
    };
    let solution = match outcome {
        Outcome::Unique(solution) => solution,
        Outcome::Multiple(_) => return Err(Refusal::Improper(Verdict::Multiple)),
        _ => return Err(Refusal::of(Verdict::Unsolvable, puzzle)),
    };
    let Marking { mut wrong, altered, left, .. } = diagnose::mark(puzzle, solution, &attempt);
    let mut lost = marks.map_or(Vec::new(), |marks| diagnose::lost_digits(&marks, solution));
    lost.retain(|cell| !wrong.contains(cell));
    wrong.extend(&lost);
    wrong.sort();
    let is_mistake = |cell| wrong.contains(&cell) || altered.contains(&cell);
    let drawing = (settings.format == Format::Grid).then(|| {
        draw::marked(&attempt, settings.color, |cell| {
            is_mistake(cell).then_some((['[', ']'], draw::WRONG))
        })
    });
    Ok(Graded {
        wrong: names(&wrong),
        altered: names(&altered),
        lost: names(&lost),
        left,
        drawing,
        is_brief: false,
    })
}

fn grade_variant(
    puzzle: &Puzzle,
    solution: &Puzzle,
    attempt: Written,
    settings: &Settings,
) -> Result<Graded, Refusal> {
    let attempt = match attempt {
        Written::Classic(grid, _) => Puzzle::from(&grid),
        Written::Other(cells) => *cells,
    };
    let attempt =
        puzzle.filled_as(&attempt).ok_or_else(|| other_size(attempt.side(), puzzle.side()))?;
    let is_mistake = |&square: &Square| {
        attempt.get(square) != solution.get(square)
            && attempt.get(square).or(puzzle.get(square)).is_some()
    };
    let mistakes: Vec<_> = puzzle.squares().filter(is_mistake).collect();
    let (altered, wrong): (Vec<Square>, Vec<_>) =
        mistakes.iter().partition(|&&square| puzzle.get(square).is_some());
    let left = attempt.squares().filter(|&square| attempt.get(square).is_none()).count();
    let drawing = (settings.format == Format::Grid)
        .then(|| figure::bare(&attempt, settings.color, &mistakes));
    Ok(Graded {
        wrong: names(&wrong),
        altered: names(&altered),
        left,
        drawing,
        ..Graded::default()
    })
}

impl Graded {
    fn status(&self) -> (&'static str, &'static str) {
        match self.left {
            _ if !self.is_yes() => ("wrong", "the attempt has mistakes"),
            0 => ("correct", "the puzzle is solved"),
            _ => ("incomplete", "everything so far is right"),
        }
    }

    fn write_details(&self, text: &mut Text) {
        let entries = self.wrong.iter().filter(|cell| !self.lost.contains(cell)).cloned().collect();
        for (label, cells) in [
            ("wrong entries", &entries),
            ("marks that have lost the true digit", &self.lost),
            ("altered givens", &self.altered),
        ] {
            if !cells.is_empty() {
                text.line(format_args!("{label}: {}", listed(cells)));
            }
        }
        if self.left > 0 {
            text.line(format_args!("{} left", counted(self.left as u64, "cell")));
        }
    }
}

impl Answer for Graded {
    fn fields(&self, record: &mut Record) {
        record.word("status", self.status().0);
        record.list("wrong", &self.wrong);
        record.list("altered", &self.altered);
        record.value("left", &self.left);
    }

    fn line(&self, text: &mut Text) {
        text.line(self.status().0);
        if !self.is_brief {
            self.write_details(text);
        }
    }

    fn for_people(&self, text: &mut Text) {
        let (status, remark) = self.status();
        text.line(format_args!("{status}: {remark}."));
        self.drawing.iter().filter(|_| !self.is_yes()).for_each(|drawing| text.line(drawing));
        self.write_details(text);
    }

    fn is_yes(&self) -> bool {
        self.wrong.is_empty() && self.altered.is_empty()
    }
}
