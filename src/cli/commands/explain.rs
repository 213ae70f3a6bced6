//! `sudoku explain`

use anyhow::Result;
use sudoku_lanes::Grid;
use sudoku_lanes::reasoning::Reasoner;
use sudoku_lanes::text::Entry;

use super::variant::{self, Reach};
use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Answer, Layout, Record, Refusal, Status, Text, Told, draw};
use crate::run::Run;

const LAYOUT: Layout = Layout::nested("explain", &["puzzle", "steps"]);

/// An explanation can run to hundreds of kilobytes.
pub const BATCH_SIZE: usize = 4;

struct Explanation {
    start: Grid,
    steps: Vec<Told>,
    end: Grid,
}

pub fn reasoner(entry: Entry) -> Result<Reasoner, Refusal> {
    let reasoner = entry.marks.map_or_else(|| Reasoner::new(entry.puzzle), Reasoner::from_marks);
    reasoner.map_err(|verdict| Refusal::of(verdict, entry.puzzle))
}

pub fn run(feed: Feed, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?
        .or_variants(variant::steps(Reach::Solution, false, settings))
        .puzzles(feed, BATCH_SIZE, move |_, batch, report| {
            report.each(batch, |entry| {
                let mut reasoner = reasoner(entry)?;
                let start = *reasoner.grid();
                let steps = reasoner.by_ref().map(|step| Told::reason(&step)).collect();
                Ok(Explanation { start, steps, end: *reasoner.grid() })
            });
        })
}

impl Answer for Explanation {
    fn fields(&self, record: &mut Record) {
        record.value("steps", &self.steps);
    }

    fn line(&self, text: &mut Text) {
        if self.steps.is_empty() {
            text.line(Told::nothing(true));
        }
        (1..)
            .zip(&self.steps)
            .for_each(|(number, step)| text.line(format_args!("{number}. {}", step.line())));
    }

    fn for_people(&self, text: &mut Text) {
        if self.steps.is_empty() {
            return text.line(Told::nothing(true));
        }
        text.line(draw::marked(&self.start, text.color, |_| None));
        for (number, step) in (1..).zip(&self.steps) {
            text.line(step.wrapped(&format!("{number}. "), text.color, usize::MAX));
        }
        text.grid(&self.end, &self.start);
    }
}
