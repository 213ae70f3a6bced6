//! A *sketch* is enough of a proof to rank it, and to make it again.
//!
//! Invariant: it is written out on the board on which it was found, with spreads that are followed
//! in the same way. Each then reaches the node that it reached before.

use std::sync::Arc;

use super::ForcingRow;
use crate::grid::Unit;
use crate::reasoning::board::Board;
use crate::reasoning::chains::spread::Spread;
use crate::reasoning::chains::{conclude, nodes_on};
use crate::reasoning::step::{Branch, Cause, Node, Proof, ProofKind, Step, surcharge};

/// What a proof assumes and what it concludes.
#[derive(Clone, Copy)]
pub struct Thesis {
    pub kind: ProofKind,
    /// The assumption of its first branch.
    pub start: Node,
    /// The unit whose places are the cases of a region.
    pub unit: Option<Unit>,
    pub conclusion: Node,
}

impl Thesis {
    fn assumptions(self, board: &Board) -> Vec<Node> {
        let Node { cell, digit, .. } = self.start;
        if let Some(unit) = self.unit {
            let places = board.places_in(digit, unit);
            return places.iter().map(|place| Node::on(place, digit)).collect();
        }
        match self.kind {
            ProofKind::Cell => nodes_on(board, cell.into()).collect(),
            ProofKind::Double => vec![self.start, self.start.opposite()],
            _ => vec![self.start],
        }
    }

    /// Where the branches from one assumption end.
    fn ends(self, spread: &Spread) -> Vec<Node> {
        match (self.kind, spread.contradiction()) {
            (ProofKind::Contradiction, Some(last)) => vec![last.opposite(), last],
            _ => vec![self.conclusion],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Sketch {
    pub thesis: Thesis,
    pub length: usize,
    /// Of two that were found, the earlier in the scale's order has the lower.
    pub arrival: usize,
}

impl Sketch {
    /// The lower is the better.
    pub fn order(&self) -> impl Ord + use<> {
        (self.length, self.thesis.kind, self.arrival)
    }

    /// Writes out the whole step. `follow` fills a spread from an assumption.
    pub fn step(
        self,
        board: &Board,
        row: ForcingRow,
        follow: &dyn Fn(&mut Spread, Node),
    ) -> Option<Step> {
        let Thesis { kind, unit, conclusion, .. } = self.thesis;
        let mut spread = Spread::new();
        let mut branches = Vec::new();
        let mut inner = Vec::new();
        for assumption in self.thesis.assumptions(board) {
            follow(&mut spread, assumption);
            for end in self.thesis.ends(&spread) {
                let branch = spread.branch(board, end);
                branches.push(adopt_inner_steps(branch, &spread, &mut inner)?);
            }
        }
        let ForcingRow { base, links, spreading, nesting } = row;
        let proof = Proof { kind, links, spreading, nesting, branches, unit };
        let step = conclude(base + surcharge(self.length), proof, conclusion)?;
        Some(Step { inner, ..step })
    }
}

/// Adds the inner steps that a branch uses to those of the proof, each once, and makes the branch
/// refer to them there and not in its spread.
fn adopt_inner_steps(
    mut branch: Branch,
    spread: &Spread,
    adopted: &mut Vec<Arc<Step>>,
) -> Option<Branch> {
    for inference in &mut branch {
        let Cause::Inner(in_spread) = inference.cause else { continue };
        let step = spread.inner(in_spread).worked_out().step.as_ref()?;
        let in_proof = match adopted.iter().position(|known| Arc::ptr_eq(known, step)) {
            Some(index) => index,
            None => {
                adopted.push(Arc::clone(step));
                adopted.len() - 1
            }
        };
        inference.cause = Cause::Inner(in_proof as u16);
    }
    Some(branch)
}
