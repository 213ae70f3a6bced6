//! `sudoku convert`

use anyhow::Result;
use sudoku_lanes::engine::{NoAnswer, refuse_clash};

use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Extent, Layout, Status};
use crate::run::{QUICK, Run};

pub const LAYOUT: Layout =
    Layout::table("convert", &["puzzle", "status", "file", "line", "error"], Extent::Grid)
        .with_marks();

pub fn run(feed: Feed, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?.answer(feed, QUICK, |_, batch, report| {
        if report.wants_bare_lines()
            && batch.is_all_classic()
            && batch.puzzles().iter().all(|grid| grid.clash().is_none())
        {
            return report.bare_lines(batch.puzzles());
        }
        report.each(batch, |puzzle| {
            refuse_clash(puzzle)?;
            Ok::<_, NoAnswer>(puzzle.clone())
        });
    })
}
