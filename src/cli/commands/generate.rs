//! `sudoku generate`

use std::hash::{BuildHasher, RandomState};
use std::ops::{ControlFlow, Range};

use anyhow::Result;
use sudoku_lanes::Grid;
use sudoku_lanes::generate::Generator;
use sudoku_lanes::reasoning::Level;

use sudoku_lanes::variant::{self, Kind, Puzzle};

use crate::args::{GenerateArgs, Settings};
use crate::output::{Extent, Layout, Status};
use crate::run::Run;
use crate::say::{self, counted};

const LAYOUT: Layout = Layout::table("generate", &["puzzle"], Extent::Grid).with_marks();

/// A range is too rare if this many attempts in a row miss it.
const MOST_MISSES: u64 = 50_000;

#[derive(Default)]
struct Job {
    numbers: Range<u64>,
    attempts: Vec<Option<Grid>>,
}

pub fn run(args: GenerateArgs, settings: &Settings) -> Result<Status> {
    // The standard library keys its hashers from the system's randomness.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    if let Some(kind) = kind_of(&args)? {
        return variants(variant::Generator::new(seed, kind)?, &args, settings);
    }
    let mut generator = Generator::new(seed, args.symmetry);
    let ratings = args.rating.or(args.level.map(Level::ratings));
    let is_rated = ratings.is_some();
    if let Some(ratings) = ratings {
        generator = generator.rated(ratings)?;
    }
    if settings.stats {
        say::note(&format!("seed {seed}"));
    }
    let mut batches =
        batches(if is_rated { u64::MAX } else { args.count }, if is_rated { 256 } else { 2048 });
    let (mut made, mut misses) = (0, 0);
    let status = Run::new(settings, LAYOUT, args.count == 1 && !is_rated, Some(args.count))?.jobs(
        move |job: &mut Job| batches.next().map(|numbers| job.numbers = numbers).is_some(),
        move |solver, job, _| job.attempts = generator.attempts(solver, job.numbers.clone()),
        |job, report| {
            for attempt in &job.attempts {
                match attempt {
                    _ if made == args.count || misses == MOST_MISSES => {
                        return ControlFlow::Break(());
                    }
                    None => misses += 1,
                    Some(puzzle) => {
                        report.made(puzzle);
                        (made, misses) = (made + 1, 0);
                    }
                }
                report.position = made;
            }
            ControlFlow::Continue(())
        },
    )?;
    if made == args.count {
        return Ok(status);
    }
    say::error(&format!(
        "gave up with {made} of {} made: {MOST_MISSES} attempts in a row had other ratings; try a \
         wider range",
        counted(args.count, "puzzle")
    ));
    Ok(Status::No)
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

fn variants(
    generator: variant::Generator,
    args: &GenerateArgs,
    settings: &Settings,
) -> Result<Status> {
    let (mut numbers, level, mut made, mut misses) = (0_u64.., args.level, 0, 0);
    Run::new(settings, LAYOUT, false, Some(args.count))?.jobs(
        move |(number, _): &mut (u64, Option<Puzzle>)| {
            numbers.next().map(|next| *number = next).is_some()
        },
        move |_, (number, puzzle), _| *puzzle = generator.attempt(*number, level),
        |(_, puzzle), report| {
            if made < args.count {
                (made, misses) = if puzzle.is_some() { (made + 1, 0) } else { (made, misses + 1) };
                puzzle.take().into_iter().for_each(|puzzle| report.made_variant(puzzle));
            }
            report.position = made;
            if made == args.count || misses == 500 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        },
    )
}

/// The numbers below `end`, in batches that start small so that the first puzzle appears at once.
fn batches(end: u64, largest: u64) -> impl Iterator<Item = Range<u64>> {
    let after =
        move |start: u64| (start < end).then(|| start..end.min(start + start.clamp(8, largest)));
    std::iter::successors(after(0), move |batch| after(batch.end))
}
