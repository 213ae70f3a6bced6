//! `sudoku solve`

use std::borrow::Borrow;

use anyhow::Result;
use sudoku_lanes::Grid;
use sudoku_lanes::search::{Outcome, Solutions, Verdict};
use sudoku_lanes::text::Entry;

use super::limit_or_none;
use crate::args::{Engine, Format, Settings};
use crate::input::{Delivery, Source};
use crate::output::{Extent, Field, Layout, Page, Sink, Status, counted};
use crate::stream::{self, QUICK, SLOW};

const LAYOUT: Layout = Layout {
    columns: &["puzzle", "status", "solution", "file", "line", "error"],
    extent: Extent::Grid,
};

pub fn run(
    source: Source,
    any: bool,
    engine: Option<Engine>,
    settings: &Settings,
) -> Result<Status> {
    let plain = engine == Some(Engine::Plain);
    stream::answer(
        source,
        settings,
        LAYOUT,
        if plain { SLOW } else { QUICK },
        move |solver, batch, page| {
            let puzzles = batch.puzzles();
            if plain {
                page.each(
                    batch,
                    puzzles.iter().map(|puzzle| solver.solve_plain(puzzle)),
                    write_outcome,
                );
            } else if any {
                page.each(batch, solver.solve_batch_any(puzzles), write_outcome);
            } else {
                page.each(batch, solver.solve_batch(puzzles), write_outcome);
            }
        },
    )
}

#[inline]
fn write_outcome(page: &mut Page, entry: Entry, outcome: Outcome<impl Borrow<Grid>>) {
    match outcome {
        Outcome::Unique(solution) => {
            write_solution(page, entry.puzzle, "unique", solution.borrow())
        }
        Outcome::Solved(solution) => {
            write_solution(page, entry.puzzle, "solved", solution.borrow())
        }
        Outcome::Multiple(first) => {
            write_solution(page, entry.puzzle, "multiple", first.borrow());
            page.warn_improper(entry, Verdict::Multiple);
        }
        _ => page.refuse(entry, Verdict::Unsolvable),
    }
}

#[inline]
fn write_solution(page: &mut Page, puzzle: &Grid, status: &str, solution: &Grid) {
    if page.is_records() {
        page.record(&[
            ("puzzle", Field::Grid(puzzle)),
            ("status", Field::Text(status)),
            ("solution", Field::Grid(solution)),
        ]);
    } else {
        page.grid(solution, puzzle);
    }
}

/// `--all`. One puzzle's output has no bound, so it is printed as it comes, on this thread.
pub fn all(mut source: Source, limit: Option<u64>, settings: &Settings) -> Result<Status> {
    let layout = Layout { extent: Extent::Block, ..LAYOUT };
    let limit = limit_or_none(limit.unwrap_or(0));
    let mut sink = Sink::new(settings, layout);
    let (mut delivery, mut page) = (Delivery::default(), Page::default());
    while source.next(&mut delivery, SLOW) {
        page.begin(settings, layout, &delivery);
        for entry in delivery.batch.entries() {
            page.start_result();
            match entry {
                Ok(entry) => write_all(&mut page, &mut sink, entry, limit)?,
                Err(error) => page.unreadable(error),
            }
        }
        sink.write(&mut page, 0)?;
    }
    sink.finish()
}

fn write_all(page: &mut Page, sink: &mut Sink, entry: Entry, limit: u64) -> Result<()> {
    let mut search = Solutions::new(entry.puzzle);
    let mut solutions = search.by_ref().peekable();
    let mut written = 0;
    while let Some(solution) = solutions.next_if(|_| written < limit) {
        if written > 0 && page.format != Format::Line {
            page.start_result();
        }
        let is_unique = written == 0 && solutions.peek().is_none();
        write_solution(
            page,
            entry.puzzle,
            if is_unique { "unique" } else { "multiple" },
            &solution,
        );
        written += 1;
        if page.is_large() {
            sink.write(page, 0)?;
        }
    }
    if written == 0 {
        page.refuse(entry, Verdict::Unsolvable);
    } else if solutions.peek().is_some() {
        page.warn(
            entry,
            &format!("stopped at the limit of {}; there are more", counted(limit, "solution")),
        );
    }
    page.guesses += search.guesses();
    Ok(())
}
