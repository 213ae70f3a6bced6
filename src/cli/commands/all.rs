//! `sudoku solve --all`. One puzzle's output has no bound, so a job is a run of its solutions.

use std::ops::ControlFlow;
use std::sync::Arc;

use anyhow::Result;
use sudoku_lanes::engine::{Listing, NoAnswer, Solution};
use sudoku_lanes::search::Meter;
use sudoku_lanes::{AnyPuzzle, Engine};

use super::solve;
use crate::args::{Settings, limit_or_none};
use crate::input::{Delivery, Feed};
use crate::output::{Answer, Extent, Layout, Outcome, Record, Remark, Report, Status, Text};
use crate::run::{self, Run, announce};
use crate::say::counted;

const SOLUTIONS_TO_A_PART: usize = 256;

/// Some of one puzzle's solutions.
#[derive(Default)]
struct Part {
    /// It has one reading.
    delivery: Arc<Delivery>,
    is_first: bool,
    solutions: Vec<Result<Listed, NoAnswer>>,
    guesses: u64,
}

struct Listed {
    solution: Solution,
    /// The limit, if this solution reaches it and there are more.
    stops_at: Option<u64>,
}

/// Cuts the solutions of each puzzle in turn into parts.
struct Lister {
    feed: Feed,
    engine: Engine,
    limit: u64,
    delivery: Arc<Delivery>,
    /// The solutions of the puzzle in hand that are still to come.
    listing: Option<Listing>,
    /// How many of them have been handed out, and how many guesses reported.
    listed: u64,
    guesses: u64,
}

pub fn run(feed: Feed, limit: Option<u64>, settings: &Settings) -> Result<Status> {
    let run = Run::over(&feed, settings, Layout { extent: Extent::Grids, ..solve::LAYOUT })?;
    let mut lister = Lister {
        feed,
        engine: run::engine(settings, &Meter::default()),
        limit: limit_or_none(limit.unwrap_or(0)),
        delivery: Arc::default(),
        listing: None,
        listed: 0,
        guesses: 0,
    };
    run.jobs(
        move |part| lister.fill(part),
        |_, part, report| write(part, report),
        |_, _| ControlFlow::Continue(()),
    )
}

impl Lister {
    fn fill(&mut self, part: &mut Part) -> bool {
        let is_first = self.listing.is_none();
        if is_first && !self.take_next_puzzle() {
            return false;
        }
        *part = Part { delivery: self.delivery.clone(), is_first, ..Part::default() };
        let Some(listing) = &mut self.listing else { return true };
        while part.solutions.len() < SOLUTIONS_TO_A_PART
            && self.listed < self.limit
            && let Some(solution) = listing.next()
        {
            self.listed += 1;
            let is_cut_short = self.listed == self.limit && !listing.has_ended();
            let stops_at = is_cut_short.then_some(self.limit);
            part.solutions.push(solution.map(|solution| Listed { solution, stops_at }));
        }
        part.guesses = listing.guesses() - self.guesses;
        self.guesses = listing.guesses();
        if listing.has_ended() || self.listed == self.limit {
            self.listing = None;
        }
        true
    }

    fn take_next_puzzle(&mut self) -> bool {
        let mut delivery = Delivery::default();
        if !self.feed.next(&mut delivery, 1) {
            return false;
        }
        if let Some(Ok(reading)) = delivery.batch.readings().next() {
            self.listing = Some(self.engine.solutions(&reading.puzzle));
        }
        self.listed = 0;
        self.guesses = 0;
        self.delivery = Arc::new(delivery);
        true
    }
}

fn write(part: &mut Part, report: &mut Report) {
    announce(&part.delivery, report);
    report.guesses = part.guesses;
    let reading = match part.delivery.batch.readings().next() {
        Some(Ok(reading)) => reading,
        Some(Err(error)) => return report.unreadable(error),
        None => return,
    };
    for (index, solution) in part.solutions.drain(..).enumerate() {
        if part.is_first && index == 0 {
            report.answer(&reading, solution);
        } else {
            report.answer_again(&reading, solution);
        }
    }
}

impl Answer for Listed {
    fn fields(&self, record: &mut Record) {
        self.solution.fields(record);
    }

    fn line(&self, text: &mut Text) {
        self.solution.line(text);
    }

    fn for_people(&self, puzzle: &AnyPuzzle, text: &mut Text) {
        self.solution.for_people(puzzle, text);
    }

    fn remark(&self) -> Option<Remark> {
        let limit = counted(self.stops_at?, "solution");
        Some(Remark::Other(format!("stopped at the limit of {limit}; there are more")))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.solution.outcome()
    }
}
