//! `sudoku solve`

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use sudoku_lanes::engine::{Search, Solution};
use sudoku_lanes::search::{Move, Verdict};
use sudoku_lanes::text::StatusWord;
use sudoku_lanes::{AnyPuzzle, Engine};

use crate::args::Settings;
use crate::input::Feed;
use crate::output::{
    Answer, Extent, Layout, Outcome, Record, Refusal, Remark, Status, Text, board,
};
use crate::run::{QUICK, Run, SLOW};

pub const LAYOUT: Layout = Layout::table(
    "solve",
    &["puzzle", "status", "solution", "file", "line", "error"],
    Extent::Grid,
);

pub fn run(feed: Feed, search: Search, settings: &Settings) -> Result<Status> {
    let batch_size = if search == Search::Plain { SLOW } else { QUICK };
    Run::over(&feed, settings, LAYOUT)?.answer(feed, batch_size, move |engine, batch, report| {
        let solved = engine.solve_batch(batch, search);
        if report.wants_bare_lines()
            && let Some(solutions) = solved.as_grids()
        {
            report.bare_lines(solutions);
            let status =
                if search == Search::First { StatusWord::Unique } else { StatusWord::Solved };
            report.count(status.into(), solutions.len() as u64);
        } else {
            report.all(batch, solved.answers());
        }
    })
}

/// `--trace`. Moves are written as they are made, so it takes one puzzle at a time.
pub fn trace(feed: Feed, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?.alone().answer(feed, 1, |engine, batch, report| {
        report.each(batch, |puzzle| trace_one(engine, puzzle));
    })
}

/// Each move is indented by the digits that stand before it.
fn trace_one(engine: &mut Engine, puzzle: &AnyPuzzle) -> Result<Solution, Refusal> {
    let mut out = BufWriter::new(io::stderr());
    let mut depth = 0;
    engine.trace(puzzle, |step| {
        let written = match step {
            Move::Place(cell, digit) => {
                depth += 1;
                writeln!(out, "{:1$}place {digit} at {cell}", "", depth - 1)
            }
            Move::TakeBack(cell, digit) => {
                depth -= 1;
                writeln!(out, "{:depth$}take back {digit} from {cell}", "")
            }
        };
        written.map_err(|_| Refusal::Invalid("the trace cannot be written".into()))
    })
}

impl Answer for Solution {
    #[inline]
    fn fields(&self, record: &mut Record) {
        record.word("status", self.verdict.map_or(StatusWord::Solved.name(), Verdict::name));
        match self.filled.grid() {
            Some(grid) => record.grid("solution", grid),
            None => record.text("solution", &self.filled.cells()),
        }
    }

    #[inline]
    fn line(&self, text: &mut Text) {
        text.cells(&self.filled);
    }

    fn for_people(&self, puzzle: &AnyPuzzle, text: &mut Text) {
        text.line(board::solution(&self.filled, puzzle, text.color, text.destination));
    }

    #[inline]
    fn remark(&self) -> Option<Remark> {
        (self.verdict == Some(Verdict::Multiple)).then_some(Remark::Improper(Verdict::Multiple))
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(self.verdict.map_or(StatusWord::Solved.into(), Outcome::from))
    }
}
