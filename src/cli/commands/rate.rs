//! `sudoku rate`

use anyhow::Result;
use sudoku_lanes::reasoning::{Difficulty, Rating};

use super::explain::{beyond, reasoning};
use super::variant;
use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Answer, Extent, Layout, Record, Remark, Status, Text};
use crate::run::SLOW;

const LAYOUT: Layout = Layout::table(
    "rate",
    &["puzzle", "rating", "level", "technique", "at_least", "status", "file", "line", "error"],
    Extent::Line,
);
const DETAILED: Layout = Layout {
    columns: &[
        "puzzle",
        "rating",
        "level",
        "technique",
        "at_least",
        "pearl",
        "diamond",
        "clues",
        "status",
        "file",
        "line",
        "error",
    ],
    ..LAYOUT
};

struct Rated {
    difficulty: Difficulty,
    /// With `--details`.
    clues: Option<usize>,
    is_deep: bool,
}

pub fn run(feed: Feed, details: bool, settings: &Settings) -> Result<Status> {
    let (layout, variants) = if details {
        (DETAILED, variant::refused("--details"))
    } else {
        (LAYOUT, variant::rate(settings))
    };
    let ((run, reasoner), is_deep) = (reasoning(&feed, settings, layout, variants)?, settings.deep);
    run.puzzles(feed, SLOW, move |_, batch, report| {
        report.each(batch, |entry| {
            Ok(Rated {
                difficulty: reasoner(entry)?.rate(),
                clues: details.then(|| entry.puzzle.clues().count()),
                is_deep,
            })
        });
    })
}

pub fn figure(rating: Rating, at_least: bool) -> String {
    format!("{rating}{}", if at_least { "+" } else { "" })
}

impl Rated {
    /// ER, or ER/EP/ED.
    fn figures(&self) -> String {
        let it = &self.difficulty;
        let all = [
            figure(it.rating, it.at_least),
            figure(it.pearl, it.pearl_at_least),
            figure(it.diamond, it.diamond_at_least),
        ];
        all[..if self.clues.is_some() { 3 } else { 1 }].join("/")
    }
}

impl Answer for Rated {
    fn fields(&self, record: &mut Record) {
        let it = &self.difficulty;
        record.value("rating", &f64::from(it.rating));
        record.text("level", &it.rating.level().to_string());
        record.text("technique", &it.technique);
        record.value("at_least", &it.at_least);
        if let Some(clues) = self.clues {
            record.value("pearl", &f64::from(it.pearl));
            record.value("diamond", &f64::from(it.diamond));
            record.value("clues", &clues);
        }
    }

    fn line(&self, text: &mut Text) {
        text.line(format_args!(
            "{}\t{}\t{}",
            self.figures(),
            self.difficulty.rating.level(),
            self.difficulty.technique
        ));
    }

    fn remark(&self) -> Option<Remark> {
        self.difficulty.at_least.then(|| beyond(self.is_deep))
    }

    fn for_people(&self, text: &mut Text) {
        let (Difficulty { rating, technique, .. }, level) =
            (&self.difficulty, self.difficulty.rating.level());
        text.line(match rating.tenths() {
            _ if self.difficulty.at_least => format!("Rated {rating}+ ({level}): at least {rating}, and beyond the techniques known here."),
            0 => format!("Rated {rating} ({level}): the grid is full."),
            _ => format!("Rated {rating} ({level}); hardest step: {technique}."),
        });
        self.clues.inspect(|clues| {
            text.line(format_args!("ER/EP/ED {}, with {clues} clues.", self.figures()))
        });
    }
}
