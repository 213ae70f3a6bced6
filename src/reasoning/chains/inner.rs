//! The steps that help a branch of a nested chain. Most are never part of a proof, so they are listed by
//! their effect and length alone, and worked out in full only when a proof is traced through them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use crate::reasoning::board::{Board, Candidate};
use crate::reasoning::step::{Grounds, Pattern, Step};

pub type Help = Arc<Found>;
type Recipe = Box<dyn Fn(&Board) -> Option<Step> + Send + Sync>;

/// All the steps of one technique on one working grid, in the order in which they are taken.
pub struct Found {
    pub board: Board,
    pub steps: Vec<Inner>,
}

pub struct Inner {
    /// A chain that concludes "on" removes the other candidates of its cell.
    pub removals: Vec<Candidate>,
    /// A pattern has none.
    pub nodes: usize,
    recipe: Recipe,
    told: OnceLock<Box<Told>>,
}

pub struct Told {
    pub step: Option<Arc<Step>>,
    pub grounds: Grounds,
    /// The same for chains that have the same nodes, which count only once.
    pub identity: u64,
}

impl Inner {
    pub fn new(
        removals: Vec<Candidate>,
        nodes: usize,
        recipe: impl Fn(&Board) -> Option<Step> + Send + Sync + 'static,
    ) -> Inner {
        Inner { removals, nodes, recipe: Box::new(recipe), told: OnceLock::new() }
    }

    pub fn of_step(step: Step, nodes: usize) -> Inner {
        let mut removals = step.removals.clone();
        removals.sort();
        Inner::new(removals, nodes, move |_| Some(step.clone()))
    }
}

impl Found {
    pub fn told(&self, index: usize) -> &Told {
        self.steps[index].told.get_or_init(|| {
            let (step, mut hasher) =
                ((self.steps[index].recipe)(&self.board), DefaultHasher::new());
            if let Some(Pattern::Chain(proof)) = step.as_ref().map(|step| &step.pattern) {
                for branch in &proof.branches {
                    let mut nodes: Vec<_> = branch
                        .iter()
                        .map(|(node, _)| {
                            (9 * node.cell.index() + node.digit.index()) as u16 * 2
                                + u16::from(node.on)
                        })
                        .collect();
                    nodes.sort();
                    nodes.hash(&mut hasher);
                }
            }
            Box::new(Told {
                grounds: step.as_ref().map(Step::grounds).unwrap_or_default(),
                step: step.map(Arc::new),
                identity: hasher.finish(),
            })
        })
    }
}
