//! `sudoku count`

use anyhow::Result;
use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::StatusWord;

use crate::args::{Settings, limit_or_none};
use crate::input::Feed;
use crate::output::{Answer, Extent, Layout, Outcome, Record, Remark, Status, Text};
use crate::run::{QUICK, Run};
use crate::say::counted;

const LAYOUT: Layout = Layout::table(
    "count",
    &["puzzle", "count", "capped", "status", "file", "line", "error"],
    Extent::Line,
);

struct Count {
    count: u64,
    is_capped: bool,
}

pub fn run(feed: Feed, limit: u64, settings: &Settings) -> Result<Status> {
    let limit = limit_or_none(limit);
    let against_limit = move |count| Count { count, is_capped: count == limit };
    let run = Run::over(&feed, settings, LAYOUT)?.showing_solutions();
    run.answer(feed, QUICK, move |engine, batch, report| {
        let counts = engine.count_batch(batch, limit);
        report.all(batch, counts.map(|count| count.map(against_limit)));
    })
}

impl Answer for Count {
    fn fields(&self, record: &mut Record) {
        record.value("count", &self.count);
        record.value("capped", &self.is_capped);
    }

    fn line(&self, text: &mut Text) {
        text.line(format_args!("{}{}", self.count, if self.is_capped { "+" } else { "" }));
    }

    fn for_people(&self, _: &AnyPuzzle, text: &mut Text) {
        let solutions = counted(self.count, "solution");
        if self.is_capped {
            text.line(format_args!("At least {solutions}; --limit counts further."));
        } else {
            text.line(format_args!("{solutions}."));
        }
    }

    fn remark(&self) -> Option<Remark> {
        (self.count == 0).then_some(Remark::IfMarked(Verdict::Unsolvable))
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(match self.count {
            0 => Verdict::Unsolvable.into(),
            1 if self.is_capped => StatusWord::Solved.into(),
            1 => Verdict::Unique.into(),
            _ => Verdict::Multiple.into(),
        })
    }
}
