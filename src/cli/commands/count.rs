//! `sudoku count`

use anyhow::Result;
use sudoku_lanes::search::{Meter, Verdict};

use super::variant;
use crate::args::{Settings, limit_or_none};
use crate::input::Feed;
use crate::output::{Answer, Extent, Layout, Record, Refusal, Remark, Status, Text};
use crate::run::{QUICK, Run};
use crate::say::counted;

const LAYOUT: Layout = Layout::table(
    "count",
    &["puzzle", "count", "capped", "status", "file", "line", "error"],
    Extent::Line,
);

struct Count {
    count: u64,
    capped: bool,
}

pub fn run(feed: Feed, limit: u64, settings: &Settings) -> Result<Status> {
    let (limit, meter) = (limit_or_none(limit), Meter::default());
    let run = Run::over(&feed, settings, LAYOUT)?
        .showing(&meter, "solution")
        .or_variants(variant::count(limit, meter.clone(), Count::new, settings));
    run.puzzles(feed, QUICK, move |solver, batch, report| {
        solver.set_meter(meter.clone());
        // The digits of a marked puzzle, alone, may have too many solutions to count.
        let bare: Vec<_> = batch
            .entries()
            .flatten()
            .filter(|it| it.marks.is_none())
            .map(|it| *it.puzzle)
            .collect();
        let mut counts = solver.count_batch(&bare, limit).into_iter();
        report.each(batch, |entry| {
            let count = entry.marks.map_or_else(
                || counts.next().unwrap_or(0),
                |marks| solver.count_marks(marks, limit),
            );
            if count == 0 {
                Refusal::if_clashing(entry.puzzle)?;
            }
            Ok(Count::new(count, limit))
        });
    })
}

impl Count {
    fn new(count: u64, limit: u64) -> Count {
        Count { count, capped: count == limit }
    }
}

impl Answer for Count {
    fn fields(&self, record: &mut Record) {
        record.value("count", &self.count);
        record.value("capped", &self.capped);
    }

    fn line(&self, text: &mut Text) {
        text.line(format_args!("{}{}", self.count, if self.capped { "+" } else { "" }));
    }

    fn remark(&self) -> Option<Remark> {
        (self.count == 0).then_some(Remark::IfMarked(Verdict::Unsolvable))
    }

    fn for_people(&self, text: &mut Text) {
        let solutions = counted(self.count, "solution");
        if self.capped {
            text.line(format_args!("At least {solutions}; --limit counts further."));
        } else {
            text.line(format_args!("{solutions}."));
        }
    }
}
