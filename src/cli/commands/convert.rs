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

pub fn run(feed: Feed, settings: &Settings) -> Result<Status> {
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
            match reading.progress {
                Some(progress) if !keeps_fields => {
                    let progress = progress.clone();
                    report.answer(reading, puzzle.map(|puzzle| Saved { puzzle, progress }));
                }
                _ => report.answer(reading, puzzle),
            }
        });
    })
}
