//! Remembers what a helper found on a working grid. Many branches run dry on the same grid, in one
//! step and in the next.
//!
//! Invariant: it changes only the time taken, so it may forget everything at any moment.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::rows::Helper;
use crate::reasoning::board::Board;
use crate::reasoning::candidate::CandidateSet;
use crate::reasoning::chains::inner::Help;

/// The memo is emptied when it weighs more than this. A weight of 1 is about 200 bytes, which is
/// what a request or a step takes.
const HEAVIEST: usize = 300_000;
const WORKING_GRID_WEIGHT: usize = 5;

#[derive(Default)]
pub struct Memo(Mutex<Remembered>);

#[derive(Default)]
struct Remembered {
    answers: HashMap<HelpRequest, Option<Arc<Help>>>,
    weight: usize,
}

#[derive(PartialEq, Eq, Hash)]
struct HelpRequest {
    helper: Helper,
    candidates: CandidateSet,
}

impl Memo {
    /// What the helper found on this grid before, or else what `find` finds now.
    pub fn recall_or(
        &self,
        helper: Helper,
        working: &Board,
        find: impl FnOnce() -> Option<Arc<Help>>,
    ) -> Option<Arc<Help>> {
        let request = HelpRequest { helper, candidates: working.all_candidates() };
        if let Some(known) = self.lock().answers.get(&request) {
            return known.clone();
        }
        // The lock is not held meanwhile, so that other threads can go on.
        let help = find();
        self.lock().insert(request, help.clone());
        help
    }

    fn lock(&self) -> MutexGuard<'_, Remembered> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Remembered {
    fn insert(&mut self, request: HelpRequest, help: Option<Arc<Help>>) {
        self.weight += 1;
        if let Some(help) = &help {
            self.weight += WORKING_GRID_WEIGHT + help.steps().len();
        }
        if self.weight > HEAVIEST {
            *self = Remembered::default();
        }
        self.answers.insert(request, help);
    }
}
