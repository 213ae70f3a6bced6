//! `sudoku generate`

use std::ops::ControlFlow;

use anyhow::{Result, bail};
use sudoku_lanes::Grid;
use sudoku_lanes::generate::{Lot, Order, Series};
use sudoku_lanes::search::Meter;

use crate::args::{GenerateArgs, Settings, seed_or_fresh};
use crate::input::{Delivery, Feed};
use crate::output::{Extent, Layout, Outcome, Status};
use crate::run::Run;
use crate::say::{self, counted};

const LAYOUT: Layout = Layout::table("generate", &["puzzle"], Extent::Grid).with_marks();

/// Where attempts can miss, the time to go can be told only from this many puzzles.
const ENOUGH_TO_AVERAGE: u64 = 1000;

pub fn run(args: GenerateArgs, settings: &Settings) -> Result<Status> {
    let count = args.count;
    let mut levels = args.level.clone().into_iter().cycle();
    let series = Series::new(&order(args, settings)?)?;
    let is_sure = series.most_misses().is_none();
    let end = (is_sure || count >= ENOUGH_TO_AVERAGE).then_some(count);
    let tried = Meter::default();
    let mut run = Run::new(settings, LAYOUT, count == 1 && is_sure, end)?;
    if !is_sure {
        run = run.showing(&tried, "attempt");
    }
    let mut lots = series.lots();
    let mut dealer = series.dealer();
    let status = run.jobs(
        move |lot: &mut Lot| {
            let Some(next) = lots.next() else { return false };
            *lot = next;
            true
        },
        move |engine, lot, _| series.attempt(engine.classic(), lot),
        |lot, report| {
            dealer.deal(lot, |puzzle| {
                report.made(&puzzle, &[]);
                if let Some(level) = levels.next() {
                    report.count(Outcome::Level(level), 1);
                }
            });
            tried.add(dealer.tried() - tried.get());
            report.position = dealer.made();
            if dealer.has_finished() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
    )?;
    if !is_sure && dealer.made() < count {
        let misses = dealer.misses_in_a_row();
        say::error(&format!(
            "gave up with {} of {} made: {} in a row {} not as asked; try a wider range, or ask for \
             less",
            dealer.made(),
            counted(count, "puzzle"),
            counted(misses, "attempt"),
            if misses == 1 { "was" } else { "were" },
        ));
        return Ok(Status::No);
    }
    Ok(status)
}

fn order(args: GenerateArgs, settings: &Settings) -> Result<Order> {
    let mut order = Order::new(seed_or_fresh(args.seed, settings));
    order.kind = args.grid.kind(&args.rules);
    order.kind.symmetry = args.symmetry.unwrap_or_default();
    order.count = args.count;
    order.levels = args.level;
    order.rating = args.rating;
    order.technique = args.technique;
    order.clues = args.clues;
    if let Some(word) = args.pattern {
        order.pattern =
            Some(read_pattern(Feed::of_flag("--pattern", word, "the pattern", settings))?);
    }
    Ok(order)
}

fn read_pattern(mut feed: Feed) -> Result<Grid> {
    feed.is_pattern = true;
    let mut delivery = Delivery::default();
    feed.next(&mut delivery, 2);
    delivery.tell_scanned();
    let place = delivery.origin.at(None);
    if let Some(failure) = &delivery.failure {
        bail!("{place}: {failure}");
    }
    match delivery.batch.entries().collect::<Vec<_>>()[..] {
        [Ok(only)] => Ok(*only.puzzle),
        [Err(error)] => bail!("{place}: {}", delivery.origin.cause(error)),
        _ => bail!("{place}: give one grid as the pattern"),
    }
}
