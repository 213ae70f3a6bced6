//! `sudoku generate`

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::num::NonZeroUsize;
use std::ops::Range;

use anyhow::Result;
use sudoku_lanes::generate::Generator;
use sudoku_lanes::reasoning::Level;
use sudoku_lanes::search::Solver;
use sudoku_lanes::{Grid, pipeline};

use crate::args::{GenerateArgs, Settings};
use crate::output::{Extent, Layout, Page, Sink, Status, counted, say};

const LAYOUT: Layout = Layout { columns: &["puzzle"], extent: Extent::Grid };

/// A range is too rare if this many attempts in a row miss it.
const PATIENCE: u64 = 50_000;

#[derive(Default)]
struct Slot {
    numbers: Range<u64>,
    attempts: Vec<Option<Grid>>,
    guesses: u64,
}

/// Why the endless series of attempts was left.
enum Stop {
    Enough,
    TooRare,
    Failed(anyhow::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        Stop::Failed(error.into())
    }
}

pub fn run(args: GenerateArgs, settings: &Settings) -> Result<Status> {
    // The standard library keys its hashers from the system's randomness.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut generator = Generator::new(seed, args.symmetry);
    let ratings = args.rating.or(args.level.map(Level::ratings));
    let is_rated = ratings.is_some();
    if let Some(ratings) = ratings {
        generator = generator.rated(ratings)?;
    }
    if settings.stats {
        say::note(&format!("seed {seed}"));
    }
    let mut output = Output::new(args.count, settings);
    let mut solver = Solver::with_vectors(settings.vectors);
    let mut batches =
        batches(if is_rated { u64::MAX } else { args.count }, if is_rated { 256 } else { 2048 });
    let stop = pipeline::run(
        if args.count == 1 && !is_rated { NonZeroUsize::MIN } else { settings.threads() },
        move |slot: &mut Slot| batches.next().map(|numbers| slot.numbers = numbers).is_some(),
        move |slot| {
            let guesses = solver.guesses();
            slot.attempts = generator.attempts(&mut solver, slot.numbers.clone());
            slot.guesses = solver.guesses() - guesses;
        },
        |slot| output.take(slot),
    );
    match stop {
        Ok(()) | Err(Stop::Enough) => output.sink.finish(),
        Err(Stop::Failed(error)) => Err(error),
        Err(Stop::TooRare) => {
            output.sink.finish()?;
            say::error(&format!(
                "gave up with {} of {} made: {PATIENCE} attempts in a row had other ratings; try a \
                 wider range",
                output.made,
                counted(args.count, "puzzle")
            ));
            Ok(Status::No)
        }
    }
}

/// The numbers below `end`, in batches that start small so that the first puzzle appears at once.
fn batches(end: u64, largest: u64) -> impl Iterator<Item = Range<u64>> {
    let after =
        move |start: u64| (start < end).then(|| start..end.min(start + start.clamp(8, largest)));
    std::iter::successors(after(0), move |batch| after(batch.end))
}

struct Output {
    sink: Sink,
    page: Page,
    wanted: u64,
    made: u64,
    misses: u64,
}

impl Output {
    fn new(wanted: u64, settings: &Settings) -> Output {
        let (mut sink, mut page) = (Sink::new(settings, LAYOUT), Page::default());
        sink.show_progress(Some(wanted));
        page.begin_blank(settings, LAYOUT);
        Output { sink, page, wanted, made: 0, misses: 0 }
    }

    fn take(&mut self, slot: &Slot) -> Result<(), Stop> {
        for attempt in &slot.attempts {
            match attempt {
                _ if self.made == self.wanted || self.misses == PATIENCE => break,
                None => self.misses += 1,
                Some(puzzle) => {
                    self.page.start_result();
                    self.page.puzzle(puzzle);
                    self.page.puzzles += 1;
                    (self.made, self.misses) = (self.made + 1, 0);
                }
            }
        }
        self.page.guesses = slot.guesses;
        self.sink.write(&mut self.page, self.made).map_err(Stop::Failed)?;
        match (self.made == self.wanted, self.misses == PATIENCE) {
            (true, _) => Err(Stop::Enough),
            (_, true) => Err(Stop::TooRare),
            _ => Ok(()),
        }
    }
}
