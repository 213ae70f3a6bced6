//! `sudoku generate`

use std::collections::VecDeque;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use sudoku_lanes::Grid;
use sudoku_lanes::generate::Generator;
use sudoku_lanes::reasoning::Level;
use sudoku_lanes::search::{Meter, Solver};
use sudoku_lanes::variant::{self, Kind, Puzzle};

use crate::args::{GenerateArgs, Settings, seed_or_fresh};
use crate::input::{Delivery, Feed};
use crate::output::{Extent, Layout, Report, Status};
use crate::run::Run;
use crate::say::{self, counted};

const LAYOUT: Layout = Layout::table("generate", &["puzzle"], Extent::Grid).with_marks();

/// How attempts are dealt out, by what they cost.
#[derive(Clone, Copy)]
struct Pace {
    largest_batch: u64,
    /// A request is too rare if this many attempts in a row miss it.
    most_misses: u64,
    /// Every attempt gives a puzzle.
    is_sure: bool,
}

struct Job<P> {
    /// Which of the levels it is for.
    turn: usize,
    numbers: Range<u64>,
    attempts: Vec<Option<P>>,
}

impl<P> Default for Job<P> {
    fn default() -> Job<P> {
        Job { turn: 0, numbers: 0..0, attempts: Vec::new() }
    }
}

pub fn run(args: GenerateArgs, settings: &Settings) -> Result<Status> {
    let seed = seed_or_fresh(args.seed, settings);
    let levels: Vec<_> = if args.level.is_empty() {
        vec![None]
    } else {
        args.level.iter().copied().map(Some).collect()
    };
    let pace = |largest_batch, most_misses| Pace { largest_batch, most_misses, is_sure: false };
    if let Some(kind) = kind_of(&args)? {
        let (generator, turns) = (variant::Generator::new(seed, kind)?, levels.len());
        let attempt = move |_: &mut Solver, turn: usize, numbers: Range<u64>| {
            numbers.map(|number| generator.attempt(number, levels[turn])).collect()
        };
        return series::<Puzzle>(
            args.count,
            turns,
            pace(1, 1000),
            attempt,
            Report::made_variant,
            settings,
        );
    }
    let pattern = args
        .pattern
        .clone()
        .map(|word| read_pattern(Feed::of_flag(word, "the pattern", settings)))
        .transpose()?;
    let generators = levels
        .iter()
        .map(|&level| generator(seed, level, pattern, &args))
        .collect::<Result<Vec<_>>>()?;
    let pace = match () {
        _ if pattern.is_some() => pace(1, 1000),
        _ if args.technique.is_some() || args.clues.is_some() => pace(1024, 500_000),
        _ if args.rating.is_some() || !args.level.is_empty() => pace(256, 50_000),
        _ => Pace { is_sure: true, ..pace(2048, 1) },
    };
    let attempt =
        move |solver: &mut Solver, turn: usize, numbers| generators[turn].attempts(solver, numbers);
    series(args.count, levels.len(), pace, attempt, |report, puzzle| report.made(&puzzle), settings)
}

fn generator(
    seed: u64,
    level: Option<Level>,
    pattern: Option<Grid>,
    args: &GenerateArgs,
) -> Result<Generator> {
    let mut generator = Generator::new(seed, args.symmetry);
    generator = args
        .rating
        .clone()
        .or(level.map(Level::ratings))
        .into_iter()
        .try_fold(generator, Generator::rated)?;
    generator =
        args.technique.clone().into_iter().try_fold(generator, Generator::with_technique)?;
    generator = args.clues.clone().into_iter().try_fold(generator, Generator::with_clues)?;
    Ok(pattern.iter().try_fold(generator, Generator::with_pattern)?)
}

fn read_pattern(mut feed: Feed) -> Result<Grid> {
    let mut delivery = Delivery::default();
    feed.next(&mut delivery, 2);
    let place = delivery.origin.at(None);
    match (&delivery.failure, &delivery.batch.entries().collect::<Vec<_>>()[..]) {
        (Some(error), _) => bail!("{place}: {error}"),
        (_, [only]) => {
            only.map(|entry| *entry.puzzle).map_err(|error| anyhow!("{place}: {}", error.fault()))
        }
        _ => bail!("{place}: give one grid as the pattern"),
    }
}

/// `None` for classic puzzles.
fn kind_of(args: &GenerateArgs) -> Result<Option<Kind>> {
    let mut kind = Kind::new(
        args.grid.size.map(usize::from).or(args.grid.shape.map(|shape| shape.side())).unwrap_or(9),
    );
    (kind.shape, kind.symmetry) = (args.grid.shape, args.symmetry);
    for rule in &args.rules {
        match &**rule {
            "jigsaw" => kind.is_jigsaw = true,
            "killer" => kind.is_killer = true,
            rule => kind.rules.push(rule.parse()?),
        }
    }
    Ok((kind.side != 9 || !args.rules.is_empty()).then_some(kind))
}

/// Prints `count` puzzles, from each level in turn. The batches of attempts go to the levels in turn
/// too, so no attempt, and no solution grid, serves twice.
fn series<P: Send + 'static>(
    count: u64,
    turns: usize,
    pace: Pace,
    attempt: impl Fn(&mut Solver, usize, Range<u64>) -> Vec<Option<P>> + Send + Sync + 'static,
    write: impl Fn(&mut Report, P),
    settings: &Settings,
) -> Result<Status> {
    let mut batches = (0..turns)
        .cycle()
        .zip(batches(if pace.is_sure { count } else { u64::MAX }, pace.largest_batch));
    let (attempt, tried) = (Arc::new(attempt), Meter::default());
    let mut waiting: Vec<(VecDeque<P>, u64)> = (0..turns).map(|_| (VecDeque::new(), 0)).collect();
    // The time to go can be told only where there are enough puzzles to average over.
    let mut run = Run::new(
        settings,
        LAYOUT,
        count == 1 && pace.is_sure,
        Some(count).filter(|_| pace.is_sure || count >= 1000),
    )?;
    if !pace.is_sure {
        run = run.showing(&tried, "attempt");
    }
    let mut made = 0;
    let status = run.jobs(
        move |job: &mut Job<P>| batches.next().map(|next| (job.turn, job.numbers) = next).is_some(),
        move |solver, job, _| job.attempts = attempt(solver, job.turn, job.numbers.clone()),
        |job, report| {
            tried.add(job.attempts.len() as u64);
            for attempt in job.attempts.drain(..) {
                let (queue, misses) = &mut waiting[job.turn];
                *misses = if attempt.is_some() { 0 } else { *misses + 1 };
                queue.extend(attempt.filter(|_| (queue.len() as u64) < count - made));
                while made < count
                    && let Some(puzzle) = waiting[made as usize % turns].0.pop_front()
                {
                    write(report, puzzle);
                    made += 1;
                }
                report.position = made;
                if made == count || waiting[made as usize % turns].1 >= pace.most_misses {
                    return ControlFlow::Break(());
                }
            }
            ControlFlow::Continue(())
        },
    )?;
    if made == count {
        return Ok(status);
    }
    say::error(&format!(
        "gave up with {made} of {} made: {} attempts in a row were not as asked; try a wider range, or ask for less",
        counted(count, "puzzle"),
        pace.most_misses
    ));
    Ok(Status::No)
}

/// The numbers below `end`, in batches that start small so that the first puzzle appears at once.
fn batches(end: u64, largest: u64) -> impl Iterator<Item = Range<u64>> {
    let after =
        move |start: u64| (start < end).then(|| start..end.min(start + start.max(8).min(largest)));
    std::iter::successors(after(0), move |batch| after(batch.end))
}
