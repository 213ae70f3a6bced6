//! `sudoku rate`

use anyhow::Result;
use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::engine::Rated;
use sudoku_lanes::reasoning::{Difficulty, Rating};

use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Answer, Extent, Layout, Outcome, Record, Remark, Status, Text};
use crate::run::{Run, SLOW};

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

/// What stands for the rating of a puzzle that has only a level.
const NO_RATING: &str = "-";

struct RateAnswer {
    rated: Rated,
    /// With `--details`.
    clues: Option<usize>,
    is_deep: bool,
}

pub fn run(feed: Feed, details: bool, settings: &Settings) -> Result<Status> {
    let layout = if details { DETAILED } else { LAYOUT };
    let is_deep = settings.deep;
    Run::over(&feed, settings, layout)?.answer(feed, SLOW, move |engine, batch, report| {
        report.each(batch, |puzzle| {
            let clues = if details { puzzle.grid().map(|grid| grid.clues().count()) } else { None };
            engine.rate(puzzle).map(|rated| RateAnswer { rated, clues, is_deep })
        });
    })
}

/// The rating as it is written, such as `7.2` or `9.0+`.
pub fn figure(rated: &Rated) -> String {
    match &rated.difficulty {
        Some(difficulty) => bounded(difficulty.rating, difficulty.at_least),
        None => NO_RATING.to_owned(),
    }
}

fn bounded(rating: Rating, at_least: bool) -> String {
    format!("{rating}{}", if at_least { "+" } else { "" })
}

impl RateAnswer {
    /// ER, or ER/EP/ED.
    fn figures(&self) -> String {
        let rating = figure(&self.rated);
        match &self.rated.difficulty {
            Some(difficulty) if self.clues.is_some() => {
                let pearl = bounded(difficulty.pearl, difficulty.pearl_at_least);
                let diamond = bounded(difficulty.diamond, difficulty.diamond_at_least);
                format!("{rating}/{pearl}/{diamond}")
            }
            _ => rating,
        }
    }

    fn is_lower_bound(&self) -> bool {
        self.rated.difficulty.as_ref().is_some_and(|difficulty| difficulty.at_least)
    }
}

impl Answer for RateAnswer {
    fn fields(&self, record: &mut Record) {
        let Rated { level, technique, difficulty, .. } = &self.rated;
        match difficulty {
            Some(difficulty) => record.value("rating", &f64::from(difficulty.rating)),
            None if record.is_json() => record.value("rating", &()),
            None => record.word("rating", NO_RATING),
        }
        record.text("level", &level.to_string());
        record.text("technique", technique);
        record.value("at_least", &self.is_lower_bound());
        if let (Some(difficulty), Some(clues)) = (difficulty, self.clues) {
            record.value("pearl", &f64::from(difficulty.pearl));
            record.value("diamond", &f64::from(difficulty.diamond));
            record.value("clues", &clues);
        }
    }

    fn line(&self, text: &mut Text) {
        let Rated { level, technique, .. } = &self.rated;
        text.line(format_args!("{}\t{level}\t{technique}", self.figures()));
    }

    fn for_people(&self, _: &AnyPuzzle, text: &mut Text) {
        let Rated { level, technique, difficulty, .. } = &self.rated;
        text.line(match difficulty {
            None => format!("Level {level}; hardest step: {technique}. Only classic puzzles have ratings."),
            Some(Difficulty { rating, at_least: true, .. }) => format!(
                "Rated {rating}+ ({level}): at least {rating}, and beyond the techniques known here."
            ),
            Some(Difficulty { rating, .. }) if rating.tenths() == 0 => {
                format!("Rated {rating} ({level}): the grid is full.")
            }
            Some(Difficulty { rating, .. }) => format!("Rated {rating} ({level}); hardest step: {technique}."),
        });
        if let Some(clues) = self.clues {
            text.line(format_args!("ER/EP/ED {}, with {clues} clues.", self.figures()));
        }
    }

    fn remark(&self) -> Option<Remark> {
        if !self.is_lower_bound() {
            return None;
        }
        Some(Remark::Note(if self.is_deep {
            "the budget was spent before the nested chains had an answer; raise it with --budget"
        } else {
            "--deep goes on beyond 9.0+ with nested chains"
        }))
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::Level(self.rated.level))
    }
}
