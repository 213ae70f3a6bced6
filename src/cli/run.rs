//! The one path that every command's work takes: fill jobs, do them on all cores, write in order.

use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;

use anyhow::Result;
use sudoku_lanes::reasoning::Deep;
use sudoku_lanes::search::Meter;
use sudoku_lanes::text::Batch;
use sudoku_lanes::{Engine, pipeline};

use crate::args::Settings;
use crate::input::{Delivery, Feed};
use crate::output::{Layout, Progress, Report, Sink, Status};

/// Puzzles to a batch, for work of about a microsecond each: enough to keep the lanes full.
pub const QUICK: usize = 4096;
/// For work of about a millisecond each: few enough to share a short file among the cores.
pub const SLOW: usize = 32;

pub struct Run {
    settings: Settings,
    layout: Layout,
    /// Each thread gets a clone.
    engine: Engine,
    threads: NonZeroUsize,
    end: Option<u64>,
    shows_progress: bool,
    largest_batch: usize,
    effort: Option<(Meter, &'static str)>,
}

// A job's three stages. They run once a batch, so boxing them costs nothing, and the pipeline is
// then compiled once for each type of job and not for each command.
type Fill<Job> = Box<dyn FnMut(&mut Job) -> bool + Send>;
type Work<Job> = Arc<dyn Fn(&mut Engine, &mut Job, &mut Report) + Send + Sync>;
type Settle<'a, Job> = &'a mut dyn FnMut(&mut Job, &mut Report) -> ControlFlow<()>;

/// Why the jobs were left before they ran out.
enum Stop {
    Enough,
    Failed(anyhow::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        Stop::Failed(error.into())
    }
}

/// The engine that the flags ask for. `meter` counts the assumptions of `--deep`.
pub fn engine(settings: &Settings, meter: &Meter) -> Engine {
    let mut engine = Engine::new().with_vectors(settings.vectors);
    if let Some(budget) = settings.budget {
        engine = engine.with_budget(budget);
    }
    if !settings.deep {
        return engine;
    }
    let mut deep = Deep::default();
    deep.threads = settings.threads();
    deep.budget = settings.budget.unwrap_or(deep.budget);
    deep.meter = meter.clone();
    engine.with_deep(deep)
}

impl Run {
    /// Small work is not worth threads. `end` is the position at which it will be done.
    pub fn new(
        settings: &Settings,
        layout: Layout,
        is_small: bool,
        end: Option<u64>,
    ) -> Result<Run> {
        layout.admit(settings)?;
        let assumptions = Meter::default();
        let mut run = Run {
            settings: *settings,
            layout,
            engine: engine(settings, &assumptions),
            threads: if is_small { NonZeroUsize::MIN } else { settings.threads() },
            end,
            shows_progress: !settings.quiet,
            largest_batch: QUICK,
            effort: None,
        };
        if settings.deep {
            // The threads share one puzzle at a time, and not the file.
            run.threads = NonZeroUsize::MIN;
            run.largest_batch = 1;
            run = run.showing(&assumptions, "assumption");
        }
        Ok(run)
    }

    pub fn over(feed: &Feed, settings: &Settings, layout: Layout) -> Result<Run> {
        let run = Run::new(settings, layout, feed.is_small(), feed.size())?;
        Ok(Run { shows_progress: run.shows_progress && !feed.is_typed(), ..run })
    }

    /// On one thread, and with nothing else on standard error.
    pub fn alone(self) -> Run {
        Run { threads: NonZeroUsize::MIN, shows_progress: false, ..self }
    }

    /// Shows a meter beside the progress, under the name of what it counts.
    pub fn showing(self, meter: &Meter, noun: &'static str) -> Run {
        Run { effort: Some((meter.clone(), noun)), ..self }
    }

    /// Shows how many solutions have been met.
    pub fn showing_solutions(mut self) -> Run {
        let meter = Meter::default();
        self.engine.set_meter(meter.clone());
        self.showing(&meter, "solution")
    }

    /// Answers every puzzle of a feed.
    pub fn answer(
        self,
        mut feed: Feed,
        batch_size: usize,
        answer: impl Fn(&mut Engine, &Batch, &mut Report) + Send + Sync + 'static,
    ) -> Result<Status> {
        // Smaller batches let threads finish together, and keep the memory of many in bounds.
        let largest = match self.threads.get() {
            1 => self.largest_batch,
            threads => 8 * QUICK / threads.max(16),
        };
        let most = batch_size.min(largest);
        self.deliveries(move |delivery| feed.next(delivery, most), answer)
    }

    /// Answers every puzzle that `fill` delivers.
    pub fn deliveries(
        self,
        fill: impl FnMut(&mut Delivery) -> bool + Send + 'static,
        answer: impl Fn(&mut Engine, &Batch, &mut Report) + Send + Sync + 'static,
    ) -> Result<Status> {
        self.jobs(
            fill,
            move |engine, delivery: &mut Delivery, report| {
                announce(delivery, report);
                answer(engine, &delivery.batch, report);
            },
            |_, _| ControlFlow::Continue(()),
        )
    }

    /// For work whose results depend on those before: `work` sees each delivery on some thread, and
    /// `settle` then sees them all in order, with what `work` made of each.
    pub fn in_order<Made: Default + Send + 'static>(
        self,
        mut fill: impl FnMut(&mut Delivery) -> bool + Send + 'static,
        work: impl Fn(&mut Engine, &Delivery) -> Made + Send + Sync + 'static,
        mut settle: impl FnMut(&Batch, Made, &mut Report),
    ) -> Result<Status> {
        self.jobs(
            move |(delivery, _): &mut (Delivery, Made)| fill(delivery),
            move |engine, (delivery, made), _| *made = work(engine, delivery),
            |(delivery, made), report| {
                announce(delivery, report);
                settle(&delivery.batch, std::mem::take(made), report);
                ControlFlow::Continue(())
            },
        )
    }

    /// `fill` and `settle` see the jobs in order, and `work` sees each on some thread.
    pub fn jobs<Job: Default + Send + 'static>(
        self,
        fill: impl FnMut(&mut Job) -> bool + Send + 'static,
        work: impl Fn(&mut Engine, &mut Job, &mut Report) + Send + Sync + 'static,
        mut settle: impl FnMut(&mut Job, &mut Report) -> ControlFlow<()>,
    ) -> Result<Status> {
        self.boxed_jobs(Box::new(fill), Arc::new(work), &mut settle)
    }

    fn boxed_jobs<Job: Default + Send + 'static>(
        self,
        mut fill: Fill<Job>,
        work: Work<Job>,
        settle: Settle<Job>,
    ) -> Result<Status> {
        let Run { settings, layout, mut engine, threads, end, shows_progress, effort, .. } = self;
        let progress =
            if shows_progress { Progress::new(end, effort) } else { Progress::default() };
        let mut sink = Sink::new(&settings, progress);
        let stop = pipeline::run(
            threads,
            move |(job, _): &mut (Job, Report)| fill(job),
            move |(job, report)| {
                let guesses = engine.guesses();
                report.begin(&settings, layout);
                work(&mut engine, job, report);
                report.guesses += engine.guesses() - guesses;
            },
            |(job, report)| {
                let flow = settle(job, report);
                sink.write(report).map_err(Stop::Failed)?;
                if flow.is_break() { Err(Stop::Enough) } else { Ok(()) }
            },
        );
        match stop {
            Ok(()) | Err(Stop::Enough) => Ok(sink.finish()),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}

/// Tells a report where its puzzles come from.
pub fn announce(delivery: &Delivery, report: &mut Report) {
    report.origin = delivery.origin.clone();
    report.position = delivery.bytes_read;
    report.keep_columns(&delivery.first_fields);
    if let Some(scanned) = &delivery.scanned {
        report.introduce(scanned);
    }
    if let Some(failure) = &delivery.failure {
        report.error(format!("{}: {failure}", delivery.origin.at(None)));
    }
}
