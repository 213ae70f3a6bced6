//! `sudoku rate`

use anyhow::Result;
use sudoku_lanes::reasoning::{Difficulty, Reasoner};

use super::explain::reasoner;
use super::variant;
use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Answer, Extent, Layout, Record, Status, Text};
use crate::run::{Run, SLOW};

const LAYOUT: Layout = Layout::table(
    "rate",
    &["puzzle", "rating", "level", "technique", "at_least", "status", "file", "line", "error"],
    Extent::Line,
);

pub fn run(feed: Feed, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?.or_variants(variant::rate(settings)).puzzles(
        feed,
        SLOW,
        |_, batch, report| {
            report.each(batch, |entry| reasoner(entry).map(Reasoner::rate));
        },
    )
}

impl Answer for Difficulty {
    fn fields(&self, record: &mut Record) {
        record.value("rating", &f64::from(self.rating));
        record.text("level", &self.rating.level().to_string());
        record.text("technique", &self.technique);
        record.value("at_least", &self.at_least);
    }

    fn line(&self, text: &mut Text) {
        let Difficulty { rating, technique, at_least, .. } = self;
        let plus = if *at_least { "+" } else { "" };
        text.line(format_args!("{rating}{plus}\t{}\t{technique}", rating.level()));
    }

    fn for_people(&self, text: &mut Text) {
        let (Difficulty { rating, technique, .. }, level) = (self, self.rating.level());
        text.line(match rating.tenths() {
            _ if self.at_least => format!("Rated {rating}+ ({level}): at least {rating}, and beyond the techniques known here."),
            0 => format!("Rated {rating} ({level}): the grid is full."),
            _ => format!("Rated {rating} ({level}); hardest step: {technique}."),
        });
    }
}
