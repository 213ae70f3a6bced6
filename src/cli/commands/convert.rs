//! `sudoku convert`

use anyhow::Result;
use sudoku_lanes::engine::{NoAnswer, refuse_clash};

use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Extent, Layout, Saved, Status};
use crate::run::{QUICK, Run};

pub const LAYOUT: Layout =
    Layout::table("convert", &["puzzle", "status", "file", "line", "error"], Extent::Grid)
        .with_marks();

pub fn run(mut feed: Feed, settings: &Settings) -> Result<Status> {
    feed.is_echoed = true;
    // `--keep` carries a game's fields through as they came.
    let keeps_fields = settings.keep;
    Run::over(&feed, settings, LAYOUT)?.answer(feed, QUICK, move |_, batch, report| {
        if report.wants_bare_lines()
            && batch.is_all_classic()
            && batch.puzzles().iter().all(|grid| grid.clash().is_none())
        {
            return report.bare_lines(batch.puzzles());
        }
        report.each_reading(batch, |report, reading| {
            let checked = refuse_clash(&reading.puzzle).map_err(NoAnswer::Clash);
            let puzzle = checked.map(|()| reading.puzzle.clone());
            let progress = if keeps_fields { None } else { reading.progress.cloned() };
            let doubtful = report.doubtful().map(<[_]>::to_vec);
            report.answer(reading, puzzle.map(|puzzle| Saved { puzzle, progress, doubtful }));
        });
    })
}
