//! `sudoku check`

use anyhow::Result;

use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Extent, Layout, Status};
use crate::run::{QUICK, Run};

const LAYOUT: Layout =
    Layout::table("check", &["puzzle", "status", "file", "line", "error"], Extent::Line);

pub fn run(feed: Feed, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?.answer(feed, QUICK, |engine, batch, report| {
        report.all(batch, engine.check_batch(batch));
    })
}
