//! `sudoku check --answer`

use std::ffi::OsString;

use anyhow::{Context, Result, bail};
use sudoku_lanes::Grid;
use sudoku_lanes::diagnose::{self, Marking};
use sudoku_lanes::search::{Outcome, Solver, Verdict};

use crate::args::{Format, Inputs, Settings};
use crate::input::{Delivery, Source};
use crate::output::{Extent, Field, Layout, Page, Sink, Status, counted, draw, listed};

pub fn run(source: Source, attempt: OsString, settings: &Settings) -> Result<Status> {
    let puzzle = read_one(source)?;
    let attempt =
        Source::new(Inputs { words: vec![attempt] }, "check", settings).and_then(read_one);
    let attempt = attempt.context("--answer")?;

    let layout = Layout { columns: &[], extent: Extent::Block };
    let (mut sink, mut page) = (Sink::new(settings, layout), Page::default());
    let mut solver = Solver::with_vectors(settings.vectors);
    if let [filled] = attempt.batch.puzzles() {
        page.begin(settings, layout, &puzzle);
        let outcomes = solver.solve_batch(puzzle.batch.puzzles());
        page.each(&puzzle.batch, outcomes, |page, entry, outcome| match outcome {
            Outcome::Unique(solution) => {
                write(page, entry.puzzle, filled, &diagnose::mark(entry.puzzle, solution, filled));
            }
            Outcome::Multiple(_) => page.refuse(entry, Verdict::Multiple),
            _ => page.refuse(entry, Verdict::Unsolvable),
        });
    } else {
        page.begin(settings, layout, &attempt);
        page.origin.call_argument("the attempt");
        page.each(&attempt.batch, [(); 0], |_, _, ()| {});
    }
    page.guesses = solver.guesses();
    sink.write(&mut page, 0)?;
    sink.finish()
}

/// Reads an input that must hold one puzzle, good or bad.
fn read_one(mut source: Source) -> Result<Delivery> {
    let (mut first, mut second) = (Delivery::default(), Delivery::default());
    source.next(&mut first, 2);
    let has_more = first.batch.len() > 1 || source.next(&mut second, 1);
    match first.failure.take().or(second.failure) {
        Some(failure) => bail!(failure),
        None if has_more => {
            bail!("there is more than one grid; marking takes one puzzle and one attempt")
        }
        None => Ok(first),
    }
}

fn write(page: &mut Page, puzzle: &Grid, attempt: &Grid, marking: &Marking) {
    let (status, remark) = match marking {
        _ if marking.has_mistakes() => ("wrong", "the attempt has mistakes"),
        Marking { left: 0, .. } => ("correct", "the puzzle is solved"),
        _ => ("incomplete", "everything so far is right"),
    };
    if marking.has_mistakes() {
        page.fail();
    }
    match page.format {
        Format::Json => {
            return page.record(&[
                ("puzzle", Field::Grid(puzzle)),
                ("status", Field::Text(status)),
                ("wrong", Field::list(&marking.wrong)),
                ("altered", Field::list(&marking.altered)),
                ("left", Field::Number(marking.left as u64)),
            ]);
        }
        Format::Grid => page.line(format_args!("{status}: {remark}.")),
        _ => page.line(status),
    }
    if page.format == Format::Grid && marking.has_mistakes() {
        let is_mistake = |cell| marking.wrong.contains(&cell) || marking.altered.contains(&cell);
        page.line(draw::marked(attempt, page.color, |cell| {
            is_mistake(cell).then_some((['[', ']'], draw::WRONG))
        }));
    }
    for (label, cells) in [("wrong entries", &marking.wrong), ("altered givens", &marking.altered)]
    {
        if !cells.is_empty() {
            page.line(format_args!("{label}: {}", listed(cells)));
        }
    }
    if marking.left > 0 {
        page.line(format_args!("{} left", counted(marking.left as u64, "cell")));
    }
}
