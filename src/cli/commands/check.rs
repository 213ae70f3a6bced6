//! `sudoku check`

use anyhow::Result;
use sudoku_lanes::search::Verdict;

use crate::args::{Format, Settings};
use crate::input::Source;
use crate::output::{Extent, Layout, Status};
use crate::stream::{self, QUICK};

pub fn run(source: Source, settings: &Settings) -> Result<Status> {
    let layout =
        Layout { columns: &["puzzle", "status", "file", "line", "error"], extent: Extent::Line };
    stream::answer(source, settings, layout, QUICK, |solver, batch, page| {
        let verdicts = solver.check_batch(batch.puzzles());
        page.each(batch, verdicts, |page, entry, verdict| {
            // The verdict is the result here, so only a person is told what to try next.
            if page.format == Format::Grid && verdict != Verdict::Unique {
                page.refuse(entry, verdict);
            } else {
                page.verdict(entry, verdict);
            }
        });
    })
}
