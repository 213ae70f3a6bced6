//! `sudoku convert --canonical`, `--minimize`, `--shuffle` and `--unique`

use anyhow::Result;
use sudoku_lanes::engine::{NoAnswer, refuse_clash};
use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::{Field, Reading};
use sudoku_lanes::transform::{self, Disguise, GridSet};
use sudoku_lanes::{Engine, Grid};

use super::convert;
use crate::args::{Settings, Transforms, seed_or_fresh};
use crate::input::{Delivery, Feed};
use crate::output::{Refusal, Status};
use crate::run::{QUICK, Run};

#[derive(Clone, Copy)]
struct Request {
    flags: Transforms,
    /// What to call them in a message.
    flag: &'static str,
    /// With `--shuffle`.
    seed: Option<u64>,
}

struct Transformed {
    grid: Grid,
    /// With `--unique`, its canonical form.
    key: Option<Grid>,
    /// The kept fields, if their grids had to be disguised too.
    fields: Option<Vec<Field>>,
}

pub fn run(
    mut feed: Feed,
    flags: Transforms,
    flag: &'static str,
    settings: &Settings,
) -> Result<Status> {
    let seed = flags.shuffle.then(|| seed_or_fresh(flags.seed, settings));
    let request = Request { flags, flag, seed };
    let mut seen = GridSet::default();
    Run::over(&feed, settings, convert::LAYOUT)?.in_order(
        move |delivery| feed.next(delivery, QUICK),
        move |engine, delivery| request.transform_all(engine, delivery),
        // Which of two twins is first is known only here, where the batches are in order.
        |batch, results, report| {
            report.pair_up(batch, results, |report, reading, result| match result {
                Ok(Transformed { key: Some(key), .. }) if !seen.insert(&key) => {}
                Ok(Transformed { grid, fields, .. }) => {
                    report.made(&grid.into(), fields.as_deref().unwrap_or(reading.fields));
                }
                Err(refusal) => report.refusal(reading, refusal),
            });
        },
    )
}

impl Request {
    fn transform_all(
        self,
        engine: &mut Engine,
        delivery: &Delivery,
    ) -> Vec<Result<Transformed, Refusal>> {
        let grids = delivery.batch.puzzles();
        let mut starts = if self.flags.minimize {
            transform::minimize(engine.classic(), grids).into_iter()
        } else {
            grids.iter().copied().map(Ok).collect::<Vec<_>>().into_iter()
        };
        let mut results = Vec::with_capacity(grids.len());
        for (index, reading) in delivery.numbered_readings() {
            if !reading.puzzle.is_variant()
                && let Some(start) = starts.next()
            {
                results.push(self.transform(&reading, start, index));
            } else {
                results.push(Err(NoAnswer::ClassicOnly.into()));
            }
        }
        results
    }

    /// `start` is the puzzle's grid, minimised if that was asked for.
    fn transform(
        self,
        Reading { puzzle, fields, .. }: &Reading,
        start: Result<Grid, Verdict>,
        index: u64,
    ) -> Result<Transformed, Refusal> {
        if puzzle.marks().is_some() {
            return Err(Refusal::Invalid(format!(
                "'{}' would lose the pencil marks; convert to --format line first",
                self.flag
            )));
        }
        refuse_clash(puzzle).map_err(NoAnswer::Clash)?;
        let start = start.map_err(NoAnswer::Improper)?;
        // With no fields to follow the puzzle, there is no need to work out its disguise.
        if self.flags.canonical && fields.is_empty() {
            let form = transform::canonical(&start);
            let key = self.flags.unique.then_some(form);
            return Ok(Transformed { grid: form, key, fields: None });
        }
        let disguise = match self.seed {
            Some(seed) => Some(Disguise::random(seed, index)),
            None => self.flags.canonical.then(|| transform::canonical_disguise(&start)),
        };
        let key = self.flags.unique.then(|| transform::canonical(&start));
        let Some(disguise) = disguise else {
            return Ok(Transformed { grid: start, key, fields: None });
        };
        let fields =
            if fields.is_empty() { None } else { Some(all_disguised(fields, &start, &disguise)?) };
        Ok(Transformed { grid: disguise.grid(&start), key, fields })
    }
}

fn all_disguised(
    fields: &[Field],
    puzzle: &Grid,
    disguise: &Disguise,
) -> Result<Vec<Field>, Refusal> {
    let disguised = Field::all_disguised(fields, puzzle, disguise);
    disguised.map_err(|error| Refusal::Invalid(error.fault().to_string()))
}
