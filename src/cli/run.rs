//! The one path that every command's work takes: fill jobs, do them on all cores, write in order.

use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use anyhow::Result;
use sudoku_lanes::pipeline;
use sudoku_lanes::search::{Meter, Solver};
use sudoku_lanes::text::Batch;

use crate::args::Settings;
use crate::input::{Delivery, Feed};
use crate::output::{Layout, Progress, Report, Sink, Status, VariantTask};

/// Puzzles to a batch, for work of about a microsecond each: enough to keep the lanes full.
pub const QUICK: usize = 4096;
/// For work of about a millisecond each: few enough to share a short file among the cores.
pub const SLOW: usize = 32;

pub struct Run {
    settings: Settings,
    layout: Layout,
    threads: NonZeroUsize,
    end: Option<u64>,
    shows_progress: bool,
    largest_batch: usize,
    effort: Option<(Meter, &'static str)>,
    variant_task: Option<VariantTask>,
}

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

impl Run {
    /// Small work is not worth threads. `end` is the position at which it will be done.
    pub fn new(
        settings: &Settings,
        layout: Layout,
        is_small: bool,
        end: Option<u64>,
    ) -> Result<Run> {
        layout.admit(settings)?;
        let threads = if is_small { NonZeroUsize::MIN } else { settings.threads() };
        Ok(Run {
            settings: *settings,
            layout,
            threads,
            end,
            shows_progress: !settings.quiet,
            effort: None,
            largest_batch: QUICK,
            variant_task: None,
        })
    }

    pub fn over(feed: &Feed, settings: &Settings, layout: Layout) -> Result<Run> {
        let run = Run::new(settings, layout, feed.is_small(), feed.size())?;
        Ok(Run { shows_progress: run.shows_progress && !feed.is_typed(), ..run })
    }

    /// What to do with a puzzle of another size, or with rules.
    pub fn or_variants(self, task: VariantTask) -> Run {
        Run { variant_task: Some(task), ..self }
    }

    /// One puzzle at a time, for work that has threads of its own.
    pub fn one_by_one(self) -> Run {
        Run { threads: NonZeroUsize::MIN, largest_batch: 1, ..self }
    }

    /// On one thread, and with nothing else on standard error.
    pub fn alone(self) -> Run {
        Run { threads: NonZeroUsize::MIN, shows_progress: false, ..self }
    }

    /// Shows a meter beside the progress, under the name of what it counts.
    pub fn showing(self, meter: &Meter, name: &'static str) -> Run {
        Run { effort: Some((meter.clone(), name)), ..self }
    }

    /// Answers every puzzle of a feed.
    pub fn puzzles(
        self,
        mut feed: Feed,
        batch_size: usize,
        answer: impl Fn(&mut Solver, &Batch, &mut Report) + Clone + Send + 'static,
    ) -> Result<Status> {
        // Smaller batches let threads finish together, and keep the memory of many in bounds.
        let threads = self.threads.get();
        let most = batch_size.min(if threads == 1 {
            self.largest_batch
        } else {
            8 * QUICK / threads.max(16)
        });
        self.jobs(
            move |delivery| feed.next(delivery, most),
            move |solver, delivery, report| {
                announce(delivery, report);
                answer(solver, &delivery.batch, report);
            },
            |_, _| ControlFlow::Continue(()),
        )
    }

    /// `fill` and `settle` see the jobs in order, and `work` sees each on some thread.
    pub fn jobs<Job: Default + Send + 'static>(
        self,
        mut fill: impl FnMut(&mut Job) -> bool + Send + 'static,
        work: impl Fn(&mut Solver, &mut Job, &mut Report) + Clone + Send + 'static,
        mut settle: impl FnMut(&mut Job, &mut Report) -> ControlFlow<()>,
    ) -> Result<Status> {
        let Run { settings, layout, threads, end, shows_progress, effort, variant_task, .. } = self;
        let progress =
            if shows_progress { Progress::new(end, effort) } else { Progress::default() };
        let (mut sink, mut solver) =
            (Sink::new(&settings, progress), Solver::with_vectors(settings.vectors));
        let stop = pipeline::run(
            threads,
            move |(job, _): &mut (Job, Report)| fill(job),
            move |(job, report)| {
                let guesses = solver.guesses();
                report.begin(&settings, layout);
                report.variant_task.clone_from(&variant_task);
                work(&mut solver, job, report);
                report.guesses += solver.guesses() - guesses;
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
    (report.origin, report.position) = (delivery.origin.clone(), delivery.bytes_read);
    report.keep_columns(&delivery.first_fields);
    if let Some(failure) = &delivery.failure {
        report.error(format!("{}: {failure}", delivery.origin.at(None)));
    }
}
