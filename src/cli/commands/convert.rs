//! `sudoku convert`

use anyhow::Result;
use sudoku_lanes::{Grid, Marks};

use super::variant;
use crate::args::{Format, Settings};
use crate::input::Feed;
use crate::output::{Answer, Extent, Layout, Record, Refusal, Remark, Status, Text, picture};
use crate::run::{QUICK, Run};

pub const LAYOUT: Layout =
    Layout::table("convert", &["puzzle", "status", "file", "line", "error"], Extent::Grid)
        .with_marks();

struct Converted<'a>(Grid, Option<&'a Marks>);

pub fn run(feed: Feed, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?
        .or_variants(variant::task(settings, |_, puzzle| Ok(Ok(puzzle.clone()))))
        .puzzles(feed, QUICK, |_, batch, report| {
            report.each(batch, |entry| {
                Refusal::if_clashing(entry.puzzle).map(|()| Converted(*entry.puzzle, entry.marks))
            });
        })
}

impl Answer for Converted<'_> {
    fn fields(&self, _: &mut Record) {}

    #[inline]
    fn line(&self, text: &mut Text) {
        match (self.1, text.format) {
            (Some(marks), Format::Marks) => text.line(marks),
            (Some(marks), Format::Grid) => {
                text.line(picture::with_candidates(marks, &[], text.color))
            }
            _ => self.0.line(text),
        }
    }

    fn remark(&self) -> Option<Remark> {
        self.1.map(|_| Remark::DropsMarks)
    }
}
