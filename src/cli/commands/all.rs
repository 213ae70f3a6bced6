//! `sudoku solve --all`. One puzzle's output has no bound, so a job is a run of its solutions.

use std::ops::ControlFlow;
use std::sync::Arc;

use anyhow::Result;
use sudoku_lanes::Grid;
use sudoku_lanes::search::{Solutions, Verdict};
use sudoku_lanes::variant::{self as general, BudgetSpent, Puzzle};

use super::solve::{self, Solution};
use super::variant;
use crate::args::{Settings, limit_or_none};
use crate::input::{Delivery, Feed};
use crate::output::{
    Answer, Extent, Layout, Record, Refusal, Remark, Report, Status, Subject, Text,
};
use crate::run::{Run, announce};
use crate::say::counted;

const SOLUTIONS_TO_A_JOB: u64 = 256;

enum Search {
    Classic(Box<Solutions>),
    Variant(Box<general::Solutions>),
}

enum Found {
    Classic(Grid),
    Variant(Result<Puzzle, BudgetSpent>),
}

#[derive(Default)]
struct Job {
    /// It has one entry.
    delivery: Arc<Delivery>,
    solutions: Vec<Found>,
    /// How many came in earlier jobs.
    earlier: u64,
    has_more: bool,
    guesses: u64,
}

struct Listing {
    feed: Feed,
    limit: u64,
    budget: u64,
    delivery: Arc<Delivery>,
    /// The search for the puzzle in hand, the next solution, and how many have been handed out.
    search: Option<(Search, Option<Found>, u64)>,
}

pub fn run(feed: Feed, limit: Option<u64>, settings: &Settings) -> Result<Status> {
    let (limit, budget) = (limit_or_none(limit.unwrap_or(0)), settings.budget);
    let run = Run::over(&feed, settings, Layout { extent: Extent::Grids, ..solve::LAYOUT })?;
    let mut listing = Listing { feed, limit, budget, delivery: Arc::default(), search: None };
    run.or_variants(variant::task(settings, |_, _| Ok(Err::<Verdict, _>(Verdict::Unsolvable))))
        .jobs(
            move |job| listing.fill(job),
            move |_, job, report| write(job, limit, budget, report),
            |_, _| ControlFlow::Continue(()),
        )
}

impl Search {
    fn next(&mut self) -> Option<Found> {
        match self {
            Search::Classic(search) => search.next().map(Found::Classic),
            Search::Variant(search) => search.next().map(Found::Variant),
        }
    }

    fn guesses(&self) -> u64 {
        match self {
            Search::Classic(search) => search.guesses(),
            Search::Variant(search) => search.guesses(),
        }
    }
}

impl Listing {
    fn fill(&mut self, job: &mut Job) -> bool {
        let spent = self.search.as_ref().map_or(0, |(search, ..)| search.guesses());
        if self.search.is_none() {
            let mut delivery = Delivery::default();
            if !self.feed.next(&mut delivery, 1) {
                return false;
            }
            let search = delivery.batch.entries().next().and_then(|entry| match entry {
                Ok(entry) => Some(Search::Classic(
                    entry
                        .marks
                        .map_or_else(|| Solutions::new(entry.puzzle), Solutions::from_marks)
                        .into(),
                )),
                Err(other) => Some(Search::Variant(
                    general::Solver::with_budget(self.budget).solutions(other.variant()?).into(),
                )),
            });
            self.search = search.map(|mut search| {
                let first = search.next();
                (search, first, 0)
            });
            self.delivery = Arc::new(delivery);
        }
        *job = Job { delivery: self.delivery.clone(), ..Job::default() };
        if let Some((search, next, given)) = &mut self.search {
            job.earlier = *given;
            while let Some(solution) =
                next.take_if(|_| *given < self.limit.min(job.earlier + SOLUTIONS_TO_A_JOB))
            {
                job.solutions.push(solution);
                (*next, *given) = (search.next(), *given + 1);
            }
            (job.has_more, job.guesses) = (next.is_some(), search.guesses() - spent);
            if !job.has_more || *given == self.limit {
                self.search = None;
            }
        }
        true
    }
}

fn write(job: &Job, limit: u64, budget: u64, report: &mut Report) {
    announce(&job.delivery, report);
    report.guesses = job.guesses;
    let batch = &job.delivery.batch;
    let Some(entry) = batch.entries().next().filter(|_| !job.solutions.is_empty()) else {
        return report
            .each(batch, |entry| Err::<Grid, _>(Refusal::of(Verdict::Unsolvable, entry.puzzle)));
    };
    let is_unique = job.earlier == 0 && job.solutions.len() == 1 && !job.has_more;
    let (verdict, subject) = (
        Some(if is_unique { Verdict::Unique } else { Verdict::Multiple }),
        entry.map_or_else(Subject::from, Subject::from),
    );
    for (number, found) in (job.earlier + 1..).zip(&job.solutions) {
        let solution: Result<Box<dyn Answer>, _> =
            match (found, entry.map_err(|other| other.variant())) {
                (Found::Classic(solution), Ok(entry)) => {
                    Ok(Box::new(Solution { puzzle: entry.puzzle, solution, verdict }))
                }
                (Found::Variant(Ok(solution)), Err(Some(puzzle))) => {
                    Ok(Box::new(variant::Solution {
                        puzzle: puzzle.clone(),
                        solution: solution.clone(),
                        verdict,
                    }))
                }
                _ => Err(Refusal::Unknown(budget)),
            };
        let listed = solution.map(|solution| Listed {
            solution,
            stops_at: (number == limit && job.has_more).then_some(limit),
        });
        if number == 1 {
            report.answer(subject, listed)
        } else {
            report.answer_again(subject, listed)
        }
    }
}

struct Listed<'a> {
    solution: Box<dyn Answer + 'a>,
    stops_at: Option<u64>,
}

impl Answer for Listed<'_> {
    fn fields(&self, record: &mut Record) {
        self.solution.fields(record);
    }

    fn line(&self, text: &mut Text) {
        self.solution.line(text);
    }

    fn remark(&self) -> Option<Remark> {
        let limit = counted(self.stops_at?, "solution");
        Some(Remark::Other(format!("stopped at the limit of {limit}; there are more")))
    }
}
