//! `sudoku convert`

use anyhow::Result;

use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Extent, Layout, Refusal, Status};
use crate::run::{QUICK, Run};

const LAYOUT: Layout =
    Layout::table("convert", &["puzzle", "status", "file", "line", "error"], Extent::Grid);

pub fn run(feed: Feed, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?.puzzles(feed, QUICK, |_, batch, report| {
        report.each(batch, |entry| Refusal::if_clashing(entry.puzzle).map(|()| *entry.puzzle));
    })
}
