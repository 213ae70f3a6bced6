//! `sudoku check`

use anyhow::Result;
use sudoku_lanes::search::Verdict;

use super::variant;
use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Extent, Layout, Refusal, Status};
use crate::run::{QUICK, Run};

const LAYOUT: Layout =
    Layout::table("check", &["puzzle", "status", "file", "line", "error"], Extent::Line);

pub fn run(feed: Feed, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?.or_variants(variant::check(settings)).puzzles(
        feed,
        QUICK,
        |solver, batch, report| {
            let verdicts = solver.check_batch(batch.puzzles());
            report.each(batch, |entry| {
                let verdict = entry.marks.map_or(verdicts[entry.index], |marks| {
                    Verdict::of_count(solver.count_marks(marks, 2))
                });
                if verdict == Verdict::Unsolvable {
                    Refusal::if_clashing(entry.puzzle)?;
                }
                Ok(verdict)
            });
        },
    )
}
