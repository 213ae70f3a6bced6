//! `sudoku solve`

use std::borrow::Borrow;
use std::io::{self, BufWriter, Write};

use anyhow::Result;
use sudoku_lanes::search::{Move, Outcome, Solver, Verdict};
use sudoku_lanes::text::Batch;
use sudoku_lanes::{Grid, Marks};

use super::variant::{self, Search};
use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Answer, Extent, Layout, Record, Refusal, Remark, Report, Status, Text};
use crate::run::{QUICK, Run, SLOW};

pub const LAYOUT: Layout = Layout::table(
    "solve",
    &["puzzle", "status", "solution", "file", "line", "error"],
    Extent::Grid,
);

pub struct Solution<'a, G> {
    pub puzzle: &'a Grid,
    pub solution: G,
    /// `None` if no second solution was sought.
    pub verdict: Option<Verdict>,
}

pub fn run(feed: Feed, any: bool, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?
        .or_variants(variant::solve(if any { Search::Any } else { Search::First }, settings))
        .puzzles(feed, QUICK, move |solver, batch, report| {
            let marked = solve_marked(solver, batch);
            if any {
                write(solver.solve_batch_any(batch.puzzles()), &marked, any, batch, report);
            } else {
                write(solver.solve_batch(batch.puzzles()), &marked, any, batch, report);
            }
        })
}

/// The outcome of each puzzle that has marks. The lanes see only its digits.
pub fn solve_marked(solver: &mut Solver, batch: &Batch) -> Vec<Outcome> {
    batch.marks().map(|marks| solver.solve_marks(marks)).collect()
}

#[inline]
fn write<'a>(
    mut outcomes: impl Iterator<Item = Outcome<&'a Grid>>,
    marked: &'a [Outcome],
    any: bool,
    batch: &Batch,
    report: &mut Report,
) {
    let mut marked = marked.iter().map(|outcome| match outcome {
        Outcome::Unique(grid) | Outcome::Multiple(grid) if any => Outcome::Solved(grid),
        outcome => outcome.as_ref(),
    });
    report.each(batch, |entry| {
        let outcome = outcomes.next();
        answer(entry.puzzle, if entry.marks.is_some() { marked.next() } else { outcome })
    });
}

/// `--engine plain`. Traces are written as they are made, so they take one puzzle at a time.
pub fn plain(feed: Feed, trace: bool, settings: &Settings) -> Result<Status> {
    let variants =
        if trace { variant::refused("--trace") } else { variant::solve(Search::Plain, settings) };
    let run = Run::over(&feed, settings, LAYOUT)?.or_variants(variants);
    let (run, batch_size) = if trace { (run.alone(), 1) } else { (run, SLOW) };
    run.puzzles(feed, batch_size, move |solver, batch, report| {
        report.each(batch, |entry| {
            let marks = || entry.marks.copied().unwrap_or_else(|| entry.puzzle.into());
            let outcome = match entry.marks {
                _ if trace => traced(solver, &marks()),
                Some(marks) => solver.trace_plain(marks, |_| Ok::<(), ()>(())).ok(),
                None => Some(solver.solve_plain(entry.puzzle)),
            };
            outcome.map_or(Err(Refusal::Invalid("the trace cannot be written".into())), |it| {
                answer(entry.puzzle, Some(it))
            })
        });
    })
}

/// Each move is indented by the digits that stand before it.
fn traced(solver: &mut Solver, marks: &Marks) -> Option<Outcome> {
    let (mut out, mut depth) = (BufWriter::new(io::stderr()), 0);
    let outcome = solver.trace_plain(marks, |step| match step {
        Move::Place(cell, digit) => {
            depth += 1;
            writeln!(out, "{:1$}place {digit} at {cell}", "", depth - 1)
        }
        Move::TakeBack(cell, digit) => {
            depth -= 1;
            writeln!(out, "{:depth$}take back {digit} from {cell}", "")
        }
    });
    outcome.ok()
}

#[inline]
fn answer<G>(puzzle: &Grid, outcome: Option<Outcome<G>>) -> Result<Solution<'_, G>, Refusal> {
    let (solution, verdict) = match outcome {
        Some(Outcome::Unique(solution)) => (solution, Some(Verdict::Unique)),
        Some(Outcome::Multiple(first)) => (first, Some(Verdict::Multiple)),
        Some(Outcome::Solved(solution)) => (solution, None),
        _ => return Err(Refusal::of(Verdict::Unsolvable, puzzle)),
    };
    Ok(Solution { puzzle, solution, verdict })
}

impl<G: Borrow<Grid>> Answer for Solution<'_, G> {
    #[inline]
    fn fields(&self, record: &mut Record) {
        record.word("status", self.verdict.map_or("solved", Verdict::name));
        record.grid("solution", self.solution.borrow());
    }

    #[inline]
    fn line(&self, text: &mut Text) {
        text.grid(self.solution.borrow(), self.puzzle);
    }

    #[inline]
    fn remark(&self) -> Option<Remark> {
        self.verdict.filter(|verdict| *verdict == Verdict::Multiple).map(Remark::Improper)
    }
}
