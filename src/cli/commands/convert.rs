//! `sudoku convert`

use anyhow::Result;
use sudoku_lanes::Grid;

use crate::args::Settings;
use crate::input::Source;
use crate::output::{Extent, Layout, Status};
use crate::stream::{self, QUICK};

const LAYOUT: Layout =
    Layout { columns: &["puzzle", "status", "file", "line", "error"], extent: Extent::Grid };

pub fn run(source: Source, settings: &Settings) -> Result<Status> {
    stream::answer(source, settings, LAYOUT, QUICK, |_, batch, page| {
        page.each(
            batch,
            batch.puzzles().iter().map(Grid::clash),
            |page, entry, clash| match clash {
                Some(clash) => page.clash(entry, clash),
                None => page.puzzle(entry.puzzle),
            },
        );
    })
}
