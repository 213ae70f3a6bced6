//! *Inner steps* are the patterns and chains that a branch of a nested chain takes on its working
//! grid. Most are never part of a proof, so they are listed by their effect and length alone, and
//! *worked out* in full only when a proof is traced through them.
//!
//! Invariant: a step is worked out at most once, and on the grid on which it was found.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use crate::reasoning::board::Board;
use crate::reasoning::candidate::{Candidate, CandidateSet};
use crate::reasoning::step::{Pattern, Step};

/// Makes the whole step, from the working grid.
type Recipe = Box<dyn Fn(&Board) -> Option<Step> + Send + Sync>;

pub struct InnerStep {
    /// A chain that concludes "on" removes the other candidates of its cell.
    pub removals: Vec<Candidate>,
    /// 0 for a pattern.
    pub length: usize,
    recipe: Recipe,
    worked_out: OnceLock<Box<WorkedOut>>,
}

impl InnerStep {
    pub fn new(
        removals: Vec<Candidate>,
        length: usize,
        recipe: impl Fn(&Board) -> Option<Step> + Send + Sync + 'static,
    ) -> InnerStep {
        InnerStep { removals, length, recipe: Box::new(recipe), worked_out: OnceLock::new() }
    }

    pub fn of_step(step: Step, length: usize) -> InnerStep {
        let mut removals = step.removals.clone();
        removals.sort();
        InnerStep::new(removals, length, move |_| Some(step.clone()))
    }
}

pub struct WorkedOut {
    pub step: Option<Arc<Step>>,
    pub grounds: CandidateSet,
    /// The same for chains that have the same nodes, which count only once in a length.
    pub fingerprint: u64,
}

impl WorkedOut {
    fn new(step: Option<Step>) -> WorkedOut {
        WorkedOut {
            grounds: step.as_ref().map_or(CandidateSet::EMPTY, Step::grounds),
            fingerprint: fingerprint(step.as_ref()),
            step: step.map(Arc::new),
        }
    }
}

fn fingerprint(step: Option<&Step>) -> u64 {
    let mut hasher = DefaultHasher::new();
    if let Some(Step { pattern: Pattern::Chain(proof), .. }) = step {
        for branch in &proof.branches {
            let mut nodes: Vec<_> =
                branch.iter().map(|inference| inference.node.index() as u16).collect();
            nodes.sort();
            nodes.hash(&mut hasher);
        }
    }
    hasher.finish()
}

/// The steps of one technique on one working grid, in the order in which they are taken.
pub struct Help {
    working_grid: Board,
    steps: Vec<InnerStep>,
}

impl Help {
    /// Keeps the steps that remove something which the earlier ones do not. There may be none.
    pub fn new(working_grid: &Board, mut steps: Vec<InnerStep>) -> Option<Arc<Help>> {
        let mut removed = CandidateSet::EMPTY;
        steps.retain(|step| {
            let is_useful = step.removals.iter().any(|&removal| !removed.contains(removal));
            for &removal in &step.removals {
                removed.insert(removal);
            }
            is_useful
        });
        if steps.is_empty() {
            return None;
        }
        steps.shrink_to_fit();
        Some(Arc::new(Help { working_grid: working_grid.clone(), steps }))
    }

    pub fn steps(&self) -> &[InnerStep] {
        &self.steps
    }
}

/// An inner step that a spread has taken. Many spreads may share the help that it came with.
pub struct UsedStep {
    help: Arc<Help>,
    index: usize,
}

impl UsedStep {
    pub fn new(help: &Arc<Help>, index: usize) -> UsedStep {
        UsedStep { help: Arc::clone(help), index }
    }

    pub fn working_grid(&self) -> &Board {
        &self.help.working_grid
    }

    pub fn length(&self) -> usize {
        self.help.steps[self.index].length
    }

    pub fn worked_out(&self) -> &WorkedOut {
        let InnerStep { recipe, worked_out, .. } = &self.help.steps[self.index];
        worked_out.get_or_init(|| Box::new(WorkedOut::new(recipe(self.working_grid()))))
    }
}
