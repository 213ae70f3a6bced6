//! Nested chains: dynamic chains in which, whenever a branch runs dry, patterns and then other
//! chains are tried on its working grid. They can take seconds a step, so they run on several
//! threads and within a *budget* of work.
//!
//! Invariant: a step that is given is the same on any number of threads. None is given once the
//! budget is spent, since some branch may then have been cut short.

mod help;
mod memo;
mod rows;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::forcing::{Keep, Ranking, Sketch};
use super::nodes_on;
use super::spread::Spread;
use crate::grid::{CellSet, Grid};
use crate::reasoning::Rating;
use crate::reasoning::board::Board;
use crate::reasoning::candidate::Candidate;
use crate::reasoning::step::{Node, Step};
use crate::search::Meter;
use help::Purpose;
use memo::Memo;
pub use rows::ROWS;
use rows::{NestedRow, UNHELPED};

/// How nested chains are to be sought. Start from the default, and set the fields that matter.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Deep {
    /// The threads for one puzzle. The result is the same on any number.
    pub threads: NonZeroUsize,
    /// The work that one puzzle may take, counted in assumptions followed. The hardest known take a
    /// fraction of the default.
    pub budget: u64,
    /// Counts those assumptions, so that long work can show progress.
    pub meter: Meter,
}

impl Default for Deep {
    fn default() -> Deep {
        Deep { threads: NonZeroUsize::MIN, budget: 10_000_000, meter: Meter::default() }
    }
}

/// The search for nested chains in one puzzle.
pub struct Nested {
    deep: Deep,
    /// It does not depend on what was remembered, so neither does the moment when it runs out.
    spent: AtomicU64,
    memo: Memo,
}

impl Nested {
    /// The least rating at which `refutable` has a row to use.
    pub const REFUTES_FROM: Rating = Rating(UNHELPED.highest);

    pub fn new(deep: Deep) -> Nested {
        Nested { deep, spent: AtomicU64::new(0), memo: Memo::default() }
    }

    pub fn is_spent(&self) -> bool {
        self.spent.load(Relaxed) > self.deep.budget
    }

    fn spend(&self, work: u64) {
        self.spent.fetch_add(work, Relaxed);
        self.deep.meter.add(work);
    }

    /// The best step of a row, unless there is none or the budget is spent.
    pub fn find(&self, board: &Board, row: &NestedRow) -> Option<Step> {
        let on: Vec<_> = nodes_on(board, CellSet::ALL).collect();
        let off: Vec<_> = on.iter().map(|node| node.opposite()).collect();
        let when_on = self.follow_all(board, row, &on);
        let mut when_off = self.follow_all(board, row, &off).into_iter();
        if self.is_spent() {
            return None;
        }
        let mut ranking = Ranking::new(board, Keep::Best);
        // It asks for them in reading order too, but skips the cells that have one candidate.
        ranking.offer_all(row.forcing.spreading, &when_on, |spread, node, _| {
            if let Some(ready) = when_off.find(|ready| ready.assumption() == node) {
                *spread = ready;
            }
        });
        self.write_out(board, row, ranking.best()?)
    }

    fn write_out(&self, board: &Board, row: &NestedRow, sketch: Sketch) -> Option<Step> {
        let rules = row.forcing.rules(board);
        let find_help = |working: &Board| self.help(working, row, Purpose::WritingOut);
        sketch.step(board, row.forcing, &|spread, node| {
            spread.run_helped(board, &rules, node, find_help);
        })
    }

    /// The candidates that are refuted by the first row that refutes any, of the rows that cannot
    /// rate above `hardest`. It finds no proofs and no lengths.
    pub fn refutable(&self, board: &Board, hardest: Rating, solution: &Grid) -> Vec<Candidate> {
        // A true assumption never leads to a contradiction.
        let is_false = |node: &Node| solution.get(node.cell) != Some(node.digit);
        let assumptions: Vec<_> = nodes_on(board, CellSet::ALL).filter(is_false).collect();
        let rows = [&UNHELPED].into_iter().chain(&ROWS);
        for row in rows.take_while(|row| row.highest <= hardest.0) {
            let mut refuted = Vec::new();
            for spread in self.follow_all(board, row, &assumptions) {
                if spread.contradiction().is_some() {
                    refuted.push(spread.assumption().candidate());
                }
            }
            if !refuted.is_empty() && !self.is_spent() {
                return refuted;
            }
        }
        Vec::new()
    }

    /// The spread from each assumption, in their order. Branches are independent, so each thread
    /// takes the next that is waiting.
    fn follow_all(&self, board: &Board, row: &NestedRow, assumptions: &[Node]) -> Vec<Spread> {
        let rules = row.forcing.rules(board);
        let find_help = |working: &Board| self.help(working, row, Purpose::Seeking);
        let next_waiting = AtomicUsize::new(0);
        let follow_some = || {
            let mut followed = Vec::with_capacity(assumptions.len());
            loop {
                let index = next_waiting.fetch_add(1, Relaxed);
                let Some(&assumption) = assumptions.get(index) else { return followed };
                let mut spread = Spread::new();
                spread.run_helped(board, &rules, assumption, find_help);
                followed.push((index, spread));
            }
        };
        // Branches without help are too quick to be worth a thread.
        let threads = if row.is_helped() { self.deep.threads.get() } else { 1 };
        let mut followed = on_threads(threads, follow_some);
        followed.sort_by_cached_key(|(index, _)| *index);
        self.spend(assumptions.len() as u64);
        followed.into_iter().map(|(_, spread)| spread).collect()
    }
}

/// Runs `work` on this thread and on others, so many in all, and joins what they make. A thread
/// that cannot be started leaves its share to the rest.
fn on_threads<T: Send>(threads: usize, work: impl Fn() -> Vec<T> + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let mut others = Vec::new();
        for _ in 1..threads {
            if let Ok(other) = thread::Builder::new().spawn_scoped(scope, &work) {
                others.push(other);
            }
        }
        let mut made = work();
        for other in others {
            made.extend(other.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        made
    })
}
