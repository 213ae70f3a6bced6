//! The rows from 9.0 up: dynamic chains in which, whenever a branch runs dry, patterns and then other
//! chains are tried on the grid as that branch has left it.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;

use super::forcing::{self, Search};
use super::inner::{Found, Help, Inner};
use super::spread::Spread;
use super::{candidates, linear, removals};
use crate::grid::{CellSet, Digit, Grid};
use crate::reasoning::board::{Board, Candidate};
use crate::reasoning::step::{Links, Node, Step, gather};
use crate::reasoning::techniques::{fish, locked, sets};
use crate::search::Meter;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Helper {
    Linear,
    Multiple,
    Dynamic,
    /// The second of these rows.
    Nested,
}

pub struct Row {
    /// Its rating before the length is added, in tenths.
    pub base: u8,
    /// No step of it is known to rate higher.
    pub highest: u8,
    /// The chains that it tries after the patterns.
    helpers: &'static [Helper],
}

/// The row before these, which has no help.
pub const DYNAMIC: Row = Row { base: 85, highest: 98, helpers: &[] };

pub const ROWS: [Row; 5] = [
    Row { base: 90, highest: 103, helpers: &[] },
    Row { base: 95, highest: 111, helpers: &[Helper::Linear] },
    Row { base: 100, highest: 117, helpers: &[Helper::Linear, Helper::Multiple] },
    Row { base: 105, highest: u8::MAX, helpers: &[Helper::Dynamic] },
    Row { base: 110, highest: u8::MAX, helpers: &[Helper::Dynamic, Helper::Nested] },
];

/// What one search for inner chains takes from the budget.
const INNER_SEARCH: u64 = 20;
/// The memo is emptied when its working grids and steps number this many, at about 200 bytes each.
const MOST_REMEMBERED: usize = 300_000;

type Memo = (HashMap<(Helper, [CellSet; 9]), Option<Help>>, usize);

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
    /// Many branches dry up on the same grid, in one step and in the next.
    memo: Mutex<Memo>,
}

impl Nested {
    pub fn new(deep: Deep) -> Nested {
        Nested { deep, spent: AtomicU64::new(0), memo: Mutex::default() }
    }

    pub fn is_spent(&self) -> bool {
        self.spent.load(Relaxed) > self.deep.budget
    }

    /// The best step of a row, unless there is none or the budget is spent.
    pub fn find(&self, board: &Board, row: &Row) -> Option<Step> {
        let nodes: Vec<_> = candidates(board, CellSet::ALL).collect();
        let on = self.follow_all(board, row, &nodes);
        let off = self.follow_all(
            board,
            row,
            &nodes.iter().map(|node| node.opposite()).collect::<Vec<_>>(),
        );
        let off = Mutex::new(off.into_iter());
        let take_off = |spread: &mut Spread, node, _| {
            let next = off
                .lock()
                .ok()
                .and_then(|mut off| off.find(|spread| spread.reached[0].node == node));
            next.into_iter().for_each(|next| *spread = next);
        };
        let best = Search::new(board, false)
            .try_all(true, &on, &take_off)
            .in_order()
            .pop()
            .filter(|_| !self.is_spent())?;
        let rules = forcing::rules(board, Links::Mixed, true);
        best.step(board, &rules, row.base, &|spread, node, _| {
            spread.run_helped(board, &rules, node, usize::MAX, |working| {
                self.help(working, row, false)
            })
        })
    }

    /// The false candidates that a row can refute, with no proofs and no lengths.
    pub fn refutable(&self, board: &Board, row: &Row, solution: &Grid) -> Vec<Candidate> {
        let nodes: Vec<_> = candidates(board, CellSet::ALL)
            .filter(|node| solution.get(node.cell) != Some(node.digit))
            .collect();
        let spreads = self
            .follow_all(board, row, &nodes)
            .into_iter()
            .filter(|spread| spread.contradiction.is_some() && !self.is_spent());
        spreads.map(|spread| spread.reached[0].node.candidate()).collect()
    }

    /// Branches are independent, so each thread takes the next that is waiting.
    fn follow_all(&self, board: &Board, row: &Row, nodes: &[Node]) -> Vec<Spread> {
        let (next, rules) = (AtomicUsize::new(0), forcing::rules(board, Links::Mixed, true));
        let work = || {
            let mut done = Vec::with_capacity(nodes.len());
            while let Some((index, &node)) =
                Some(next.fetch_add(1, Relaxed)).and_then(|index| Some((index, nodes.get(index)?)))
            {
                let mut spread = Spread::new();
                spread.run_helped(board, &rules, node, usize::MAX, |working| {
                    (row.base > DYNAMIC.base).then(|| self.help(working, row, true))?
                });
                done.push((index, spread));
            }
            done
        };
        let mut done = thread::scope(|scope| {
            let others = if row.base > DYNAMIC.base { self.deep.threads.get() - 1 } else { 0 };
            let others: Vec<_> = (0..others)
                .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            let mut done = work();
            others.into_iter().for_each(|other| {
                done.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            });
            done
        });
        done.sort_by_cached_key(|(index, _)| *index);
        self.spend(nodes.len() as u64);
        done.into_iter().map(|(_, spread)| spread).collect()
    }

    fn spend(&self, work: u64) {
        self.spent.fetch_add(work, Relaxed);
        self.deep.meter.add(work);
    }

    /// All the steps of the first helper that has any. Each owes something to the assumption, since
    /// the same techniques found nothing without it.
    fn help(&self, working: &Board, row: &Row, is_charged: bool) -> Option<Help> {
        let patterns: [fn(&Board) -> Vec<Step>; 4] = [
            |board| {
                gather(|take| {
                    locked::pointing(board, take).or_else(|| locked::claiming(board, take))
                })
            },
            |board| gather(|take| sets::hidden::<2>(board, take)),
            |board| gather(|take| sets::naked::<2>(board, take)),
            |board| gather(|take| fish::find::<2>(board, take)),
        ];
        let steps = patterns.iter().map(|find| find(working)).find(|steps| !steps.is_empty());
        let found = steps.and_then(|steps| {
            helpful(working, steps.into_iter().map(|step| Inner::of_step(step, 0)).collect())
        });
        found.or_else(|| {
            row.helpers.iter().find_map(|&helper| {
                self.spend(INNER_SEARCH * u64::from(is_charged));
                (!is_charged || !self.is_spent())
                    .then(|| self.chains(working, helper, is_charged))?
            })
        })
    }

    fn chains(&self, working: &Board, helper: Helper, is_charged: bool) -> Option<Help> {
        let key = (helper, std::array::from_fn(|index| working.places(Digit::at(index))));
        if let Some(known) = self.memo.lock().ok()?.0.get(&key) {
            return known.clone();
        }
        let found = helpful(
            working,
            match helper {
                Helper::Linear => linear::every(working),
                Helper::Multiple | Helper::Dynamic => {
                    forcing::every(working, helper == Helper::Dynamic)
                }
                Helper::Nested => return helpful(working, self.every_nested(working, is_charged)),
            },
        );
        let (memo, size) = &mut *self.memo.lock().ok()?;
        *size += 1 + found.as_ref().map_or(0, |found| 5 + found.steps.len());
        if *size > MOST_REMEMBERED {
            (*memo, *size) = Default::default();
        }
        memo.insert(key, found.clone());
        found
    }

    fn every_nested(&self, board: &Board, is_charged: bool) -> Vec<Inner> {
        let (row, rules) = (&ROWS[1], forcing::rules(board, Links::Mixed, true));
        let follow = |spread: &mut Spread, node, _| {
            spread.run_helped(board, &rules, node, usize::MAX, |working| {
                self.help(working, row, is_charged)
            })
        };
        let chains = Search::new(board, true)
            .try_all(true, &forcing::when_on(board, &follow), &follow)
            .in_order();
        let inner = |chain: forcing::Chain| {
            let step = chain.step(board, &rules, row.base, &|spread, node, _| {
                spread.run_helped(board, &rules, node, usize::MAX, |working| {
                    self.help(working, row, false)
                })
            });
            Inner::new(removals(board, chain.conclusion), chain.nodes, move |_| step.clone())
        };
        chains.into_iter().filter(|_| !is_charged || !self.is_spent()).map(inner).collect()
    }
}

fn helpful(working: &Board, mut steps: Vec<Inner>) -> Option<Help> {
    // A step that removes nothing new would never be used.
    let mut gone = [CellSet::EMPTY; 9];
    steps.retain(|step| {
        let before = gone;
        step.removals.iter().for_each(|removal| gone[removal.digit.index()] |= removal.cell.into());
        before != gone
    });
    steps.shrink_to_fit();
    (!steps.is_empty()).then(|| Arc::new(Found { board: working.clone(), steps }))
}
