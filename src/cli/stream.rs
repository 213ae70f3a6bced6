//! The path that every command's work takes: read, answer on all cores, write in order.

use std::num::NonZeroUsize;

use anyhow::Result;
use sudoku_lanes::pipeline;
use sudoku_lanes::search::Solver;
use sudoku_lanes::text::Batch;

use crate::args::Settings;
use crate::input::{Delivery, Source};
use crate::output::{Layout, Page, Sink, Status};

/// Puzzles to a batch, for work of about a microsecond each: enough to keep the lanes full.
pub const QUICK: usize = 4096;
/// For work of about a millisecond each: few enough to share a short file among the cores.
pub const SLOW: usize = 32;

#[derive(Default)]
struct Slot {
    delivery: Delivery,
    page: Page,
}

pub fn answer(
    mut source: Source,
    settings: &Settings,
    layout: Layout,
    batch_size: usize,
    answer: impl Fn(&mut Solver, &Batch, &mut Page) + Clone + Send + 'static,
) -> Result<Status> {
    let threads = if source.is_small { NonZeroUsize::MIN } else { settings.threads() };
    // Smaller batches let threads finish together, and keep the memory of many in bounds.
    let share = if threads.get() == 1 { QUICK } else { 8 * QUICK / threads.get().max(16) };
    let batch_size = batch_size.min(share);
    let mut sink = Sink::new(settings, layout);
    if !source.is_small {
        sink.show_progress(source.size);
    }
    let (settings, mut solver) = (*settings, Solver::with_vectors(settings.vectors));
    pipeline::run(
        threads,
        move |slot: &mut Slot| source.next(&mut slot.delivery, batch_size),
        move |Slot { delivery, page }| {
            let guesses = solver.guesses();
            page.begin(&settings, layout, delivery);
            answer(&mut solver, &delivery.batch, page);
            page.guesses = solver.guesses() - guesses;
        },
        |slot| sink.write(&mut slot.page, slot.delivery.bytes_read),
    )?;
    sink.finish()
}
