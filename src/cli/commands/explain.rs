//! `sudoku explain`

use anyhow::Result;
use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::engine::{Reach, Walk};

use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Answer, Layout, Record, Status, Text, Told, board};
use crate::run::Run;

const LAYOUT: Layout = Layout::nested("explain", &["puzzle", "steps"]);

/// An explanation can run to hundreds of kilobytes.
pub const BATCH_SIZE: usize = 4;

struct Explanation(Walk);

pub fn run(feed: Feed, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?.answer(feed, BATCH_SIZE, |engine, batch, report| {
        report.each_position(batch, engine, |engine, puzzle| {
            engine.steps(puzzle, Reach::Solution).map(Explanation)
        });
    })
}

impl Explanation {
    fn told(&self) -> impl Iterator<Item = Told> {
        self.0.steps.iter().map(Told::reason)
    }
}

impl Answer for Explanation {
    fn fields(&self, record: &mut Record) {
        record.value("steps", &self.told().collect::<Vec<_>>());
    }

    fn line(&self, text: &mut Text) {
        if self.0.steps.is_empty() {
            text.line(Told::NOTHING_LEFT);
        }
        for (number, step) in (1..).zip(self.told()) {
            text.line(format_args!("{number}. {}", step.line()));
        }
    }

    fn for_people(&self, _: &AnyPuzzle, text: &mut Text) {
        let Walk { start, steps, end, .. } = &self.0;
        if steps.is_empty() {
            return self.line(text);
        }
        text.line(board::before_steps(&self.0, text.color));
        for (number, step) in (1..).zip(self.told()) {
            text.line(step.wrapped(&format!("{number}. "), text.color, usize::MAX));
        }
        text.line(board::solution(end, start, text.color, text.destination));
    }
}
