//! `sudoku count`

use anyhow::Result;

use super::limit_or_none;
use crate::args::{Format, Settings};
use crate::input::Source;
use crate::output::{Extent, Field, Layout, Status, counted};
use crate::stream;

/// A count can take long, and one puzzle can fill the lanes, so batches are small.
const BATCH_SIZE: usize = 1024;

pub fn run(source: Source, limit: u64, settings: &Settings) -> Result<Status> {
    let layout = Layout {
        columns: &["puzzle", "count", "capped", "status", "file", "line", "error"],
        extent: Extent::Line,
    };
    let limit = limit_or_none(limit);
    stream::answer(source, settings, layout, BATCH_SIZE, move |solver, batch, page| {
        page.each(batch, solver.count_batch(batch.puzzles(), limit), |page, entry, count| {
            if let Some(clash) = (count == 0).then(|| entry.puzzle.clash()).flatten() {
                return page.clash(entry, clash);
            }
            match (page.format, count == limit) {
                (Format::Csv | Format::Json, capped) => page.record(&[
                    ("puzzle", Field::Grid(entry.puzzle)),
                    ("count", Field::Number(count)),
                    ("capped", Field::Flag(capped)),
                ]),
                (Format::Grid, true) => {
                    page.line(format_args!(
                        "At least {}; --limit counts further.",
                        counted(count, "solution")
                    ));
                }
                (Format::Grid, false) => page.line(format_args!("{}.", counted(count, "solution"))),
                (_, true) => page.line(format_args!("{count}+")),
                (_, false) => page.line(count),
            }
        });
    })
}
