//! `sudoku solve`

use std::borrow::Borrow;

use anyhow::Result;
use sudoku_lanes::Grid;
use sudoku_lanes::search::{Outcome, Verdict};

use crate::args::{Engine, Settings};
use crate::input::Feed;
use crate::output::{Answer, Extent, Layout, Record, Refusal, Remark, Status, Text};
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

pub fn run(feed: Feed, any: bool, engine: Option<Engine>, settings: &Settings) -> Result<Status> {
    let run = Run::over(&feed, settings, LAYOUT)?;
    match engine {
        Some(Engine::Plain) => run.puzzles(feed, SLOW, |solver, batch, report| {
            report
                .each(batch, |entry| answer(entry.puzzle, Some(solver.solve_plain(entry.puzzle))));
        }),
        _ if any => run.puzzles(feed, QUICK, |solver, batch, report| {
            let mut outcomes = solver.solve_batch_any(batch.puzzles());
            report.each(batch, |entry| answer(entry.puzzle, outcomes.next()));
        }),
        _ => run.puzzles(feed, QUICK, |solver, batch, report| {
            let mut outcomes = solver.solve_batch(batch.puzzles());
            report.each(batch, |entry| answer(entry.puzzle, outcomes.next()));
        }),
    }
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
