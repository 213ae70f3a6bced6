//! `sudoku explain`

use anyhow::Result;
use sudoku_lanes::Grid;
use sudoku_lanes::reasoning::{Deep, Reasoner};
use sudoku_lanes::text::Entry;

use super::variant::{self, Reach};
use crate::args::Settings;
use crate::input::Feed;
use crate::output::{
    Answer, Layout, Record, Refusal, Remark, Status, Text, Told, VariantTask, draw,
};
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

/// The run of a command that reasons, and what starts each puzzle. With `--deep` the threads share one
/// puzzle at a time, and not the file.
pub fn reasoning(
    feed: &Feed,
    settings: &Settings,
    layout: Layout,
    variants: VariantTask,
) -> Result<(Run, impl Fn(Entry) -> Result<Reasoner, Refusal> + Clone + use<>)> {
    let (mut run, deep) =
        (Run::over(feed, settings, layout)?.or_variants(variants), depth(settings));
    if let Some(deep) = &deep {
        run = run
            .one_by_one()
            .showing(&deep.meter, "assumption")
            .or_variants(variant::refused("--deep"));
    }
    Ok((run, move |entry: Entry| Ok(deep.iter().cloned().fold(reasoner(entry)?, Reasoner::deep))))
}

pub fn depth(settings: &Settings) -> Option<Deep> {
    settings.deep.then(|| {
        let mut deep = Deep::default();
        (deep.threads, deep.budget) = (settings.threads(), settings.budget);
        deep
    })
}

/// What to say when the techniques ran out.
pub fn beyond(is_deep: bool) -> Remark {
    Remark::Note(if is_deep {
        "the budget was spent before the nested chains had an answer; raise it with --budget"
    } else {
        "--deep goes on beyond 9.0+ with nested chains"
    })
}

pub fn run(feed: Feed, settings: &Settings) -> Result<Status> {
    let (run, reasoner) =
        reasoning(&feed, settings, LAYOUT, variant::steps(Reach::Solution, false, settings))?;
    run.puzzles(feed, BATCH_SIZE, move |_, batch, report| {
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
