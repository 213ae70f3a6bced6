//! Cycles. A cycle works backwards too, with every state swapped, so one of its two readings is
//! true, and a candidate that both rule out can go.
//!
//! A spread reaches each node once, so it never comes back to its start. The last two links are
//! found apart: a node that is on turns off a partner of the start, and that turns the start on.
//!
//! Invariant: no node comes twice in a cycle, but for the start.

use crate::grid::{CellSet, DigitSet};
use crate::reasoning::board::Board;
use crate::reasoning::candidate::{Candidate, CandidateSet};
use crate::reasoning::chains::links::{are_rivals, visit_partners};
use crate::reasoning::chains::spread::Spread;
use crate::reasoning::step::{
    Branch, Cause, Inference, Links, Node, Pattern, Proof, ProofKind, Step,
};

/// The cycles through the assumption of one spread.
pub struct Cycles<'a> {
    board: &'a Board,
    spread: &'a Spread,
    links: Links,
    ways_back: Vec<WayBack>,
}

/// A partner of the start that is off, and why the start is then on.
#[derive(Clone, Copy)]
struct WayBack {
    partner: Node,
    cause: Cause,
}

/// How a cycle ends: its last node that is on turns off a partner of the start.
#[derive(Clone, Copy)]
pub struct Closing {
    /// Of the whole cycle.
    pub length: usize,
    last_on: Node,
    way_back: WayBack,
}

impl<'a> Cycles<'a> {
    pub fn of(board: &'a Board, spread: &'a Spread, links: Links) -> Cycles<'a> {
        let mut ways_back = Vec::new();
        visit_partners(board, links, spread.assumption(), |partner, cause| {
            ways_back.push(WayBack { partner: partner.opposite(), cause });
        });
        Cycles { board, spread, links, ways_back }
    }

    /// The shortest first.
    pub fn closings(&self) -> impl Iterator<Item = Closing> {
        let after_start = self.spread.nodes().skip(1);
        after_start.filter(|node| node.on).flat_map(|last_on| self.closings_after(last_on))
    }

    fn closings_after(&self, last_on: Node) -> impl Iterator<Item = Closing> {
        let is_turned_off = move |way: &&WayBack| are_rivals(self.links, last_on, way.partner);
        self.ways_back.iter().filter(is_turned_off).map(move |&way_back| Closing {
            length: self.spread.depth(last_on) + 1,
            last_on,
            way_back,
        })
    }

    /// The whole cycle, unless its path has been through that partner already.
    pub fn trace(&self, Closing { last_on, way_back, .. }: Closing) -> Option<Branch> {
        let mut cycle = self.spread.branch(self.board, last_on);
        if cycle.iter().any(|inference| inference.node == way_back.partner) {
            return None;
        }
        let excluded = Cause::Excluded(last_on.cell, last_on.digit);
        cycle.push(Inference { node: way_back.partner, cause: excluded });
        cycle.push(Inference { node: self.spread.assumption(), cause: way_back.cause });
        Some(cycle)
    }

    /// Removes each candidate outside the cycle that sees its digit both on and off there.
    pub fn step(&self, rating: u8, cycle: Branch) -> Option<Step> {
        let mut sees_on = CandidateSet::EMPTY;
        let mut sees_off = CandidateSet::EMPTY;
        let mut cells = CellSet::EMPTY;
        let mut digits = DigitSet::EMPTY;
        for Inference { node, .. } in &cycle {
            let sees = if node.on { &mut sees_on } else { &mut sees_off };
            sees[node.digit] |= node.cell.peers();
            cells = cells.with(node.cell);
            digits = digits.with(node.digit);
        }
        let mut removals = Vec::new();
        for digit in digits.iter() {
            let ruled_out = self.board.places(digit) & sees_on[digit] & sees_off[digit];
            for cell in (ruled_out - cells).iter() {
                removals.push(Candidate { cell, digit });
            }
        }
        let proof = Proof::linear(ProofKind::Cycle, self.links, cycle);
        Step::removing(rating, Pattern::Chain(proof), cells, removals)
    }
}
