//! `sudoku convert --canonical`, `--minimize`, `--shuffle` and `--unique`

use std::ops::ControlFlow;

use anyhow::Result;
use sudoku_lanes::Grid;
use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::Entry;
use sudoku_lanes::transform::{self, GridSet};

use super::{convert, variant};
use crate::args::{Settings, Transforms, seed_or_fresh};
use crate::input::{Delivery, Feed};
use crate::output::{Refusal, Status};
use crate::run::{QUICK, Run, announce};

#[derive(Default)]
struct Job {
    delivery: Delivery,
    /// The entries before it.
    earlier: u64,
    /// For each puzzle, what to print and its canonical form.
    results: Vec<Result<(Grid, Grid), Verdict>>,
}

pub fn run(
    mut feed: Feed,
    flags: Transforms,
    flag: &'static str,
    settings: &Settings,
) -> Result<Status> {
    let (seed, mut entries, mut seen) =
        (flags.shuffle.then(|| seed_or_fresh(flags.seed, settings)), 0, GridSet::default());
    Run::over(&feed, settings, convert::LAYOUT)?.or_variants(variant::refused(flag)).jobs(
        move |job: &mut Job| {
            let has_more = feed.next(&mut job.delivery, QUICK);
            (job.earlier, entries) = (entries, entries + job.delivery.batch.len() as u64);
            has_more
        },
        move |solver, job, _| {
            let batch = &job.delivery.batch;
            let puzzles = if flags.minimize {
                transform::minimize(solver, batch.puzzles())
            } else {
                batch.puzzles().iter().copied().map(Ok).collect()
            };
            let numbers = (job.earlier..).zip(batch.entries()).filter(|(_, entry)| entry.is_ok());
            let finish = |puzzle: Grid, number| {
                let form = if flags.canonical || flags.unique {
                    transform::canonical(&puzzle)
                } else {
                    puzzle
                };
                (
                    seed.map_or(if flags.canonical { form } else { puzzle }, |seed| {
                        transform::shuffle(&puzzle, seed, number)
                    }),
                    form,
                )
            };
            job.results = puzzles
                .into_iter()
                .zip(numbers)
                .map(|(puzzle, (number, _))| puzzle.map(|puzzle| finish(puzzle, number)))
                .collect();
        },
        // Which of two twins is first is known only here, where the jobs are in order.
        |job, report| {
            announce(&job.delivery, report);
            for entry in job.delivery.batch.entries() {
                match entry.map(|entry| (entry, result(entry, job, flag))) {
                    Ok((_, Ok((_, form)))) if flags.unique && !seen.insert(&form) => {}
                    Ok((mut entry, Ok((grid, _)))) => {
                        entry.puzzle = &grid;
                        report.answer(entry, Ok(grid));
                    }
                    Ok((entry, Err(refusal))) => report.answer(entry, Err::<Grid, _>(refusal)),
                    Err(other) => report.other(other),
                }
            }
            ControlFlow::Continue(())
        },
    )
}

fn result(entry: Entry, job: &Job, flag: &str) -> Result<(Grid, Grid), Refusal> {
    if entry.marks.is_some() {
        return Err(Refusal::Invalid(format!(
            "'{flag}' would lose the pencil marks; convert to --format line first"
        )));
    }
    Refusal::if_clashing(entry.puzzle)?;
    job.results[entry.index].map_err(Refusal::Improper)
}
