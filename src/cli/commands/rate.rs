//! `sudoku rate`

use anyhow::Result;
use sudoku_lanes::Grid;
use sudoku_lanes::reasoning::{Difficulty, Rating, Reasoner};

use crate::args::{Format, Settings};
use crate::input::Source;
use crate::output::{Extent, Field, Layout, Page, Status};
use crate::stream::{self, SLOW};

pub fn run(source: Source, settings: &Settings) -> Result<Status> {
    let columns =
        &["puzzle", "rating", "level", "technique", "at_least", "status", "file", "line", "error"];
    stream::answer(
        source,
        settings,
        Layout { columns, extent: Extent::Line },
        SLOW,
        |_, batch, page| {
            page.each(batch, batch.puzzles().iter().map(Reasoner::new), |page, entry, reasoner| {
                match reasoner {
                    Ok(reasoner) => write(page, entry.puzzle, reasoner.rate()),
                    Err(verdict) => page.refuse(entry, verdict),
                }
            });
        },
    )
}

pub fn as_number(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

fn write(
    page: &mut Page,
    puzzle: &Grid,
    Difficulty { rating, technique, at_least, .. }: Difficulty,
) {
    let (level, plus) = (rating.level(), if at_least { "+" } else { "" });
    match page.format {
        Format::Csv | Format::Json => page.record(&[
            ("puzzle", Field::Grid(puzzle)),
            ("rating", Field::Decimal(as_number(rating))),
            ("level", Field::Text(&level.to_string())),
            ("technique", Field::Text(&technique)),
            ("at_least", Field::Flag(at_least)),
        ]),
        Format::Grid if at_least => {
            page.line(format_args!("Rated {rating}+ ({level}): at least {rating}, and beyond the techniques known here."));
        }
        Format::Grid if rating.tenths() == 0 => {
            page.line(format_args!("Rated {rating} ({level}): the grid is full."))
        }
        Format::Grid => {
            page.line(format_args!("Rated {rating} ({level}); hardest step: {technique}."))
        }
        _ => page.line(format_args!("{rating}{plus}\t{level}\t{technique}")),
    }
}
