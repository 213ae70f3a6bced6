//! Goes through every proof with several branches, and keeps the best: the shortest wins, then the
//! earliest kind, then the first found. A proof's *effect* is the candidates that it removes.
//!
//! Invariant: proofs are offered in the scale's order, and one takes the place of another only if
//! it is strictly better.

use super::sketch::{Sketch, Thesis};
use crate::grid::{Cell, CellSet, Digit, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::candidate::CandidateSet;
use crate::reasoning::chains::spread::Spread;
use crate::reasoning::chains::{UNLIMITED, nodes_on};
use crate::reasoning::step::{Node, ProofKind, Spreading};

#[derive(Clone, Copy)]
pub enum Keep {
    Best,
    BestOfEachEffect,
}

pub struct Ranking<'a> {
    board: &'a Board,
    keep: Keep,
    /// One slot, or one for each node that may be concluded.
    slots: Vec<Option<Sketch>>,
    arrivals: usize,
    /// The inner chains that the proof on offer has paid for. It is here to save allocations.
    counted: Vec<u64>,
}

/// Where one branch of a proof ends.
#[derive(Clone, Copy)]
struct BranchEnd<'a> {
    spread: &'a Spread,
    node: Node,
}

impl<'a> Ranking<'a> {
    pub fn new(board: &'a Board, keep: Keep) -> Ranking<'a> {
        let slots = match keep {
            Keep::Best => vec![None],
            Keep::BestOfEachEffect => vec![None; Node::COUNT],
        };
        Ranking { board, keep, slots, arrivals: 0, counted: Vec::new() }
    }

    pub fn best(&self) -> Option<Sketch> {
        self.slots.iter().flatten().copied().min_by_key(Sketch::order)
    }

    /// All that were kept, the best first.
    pub fn in_order(self) -> Vec<Sketch> {
        let mut sketches: Vec<_> = self.slots.into_iter().flatten().collect();
        sketches.sort_by_key(Sketch::order);
        sketches
    }

    /// No proof that is longer than this would be kept.
    pub fn length_to_beat(&self) -> usize {
        match (self.keep, self.slots[0]) {
            (Keep::Best, Some(best)) => best.length,
            _ => UNLIMITED,
        }
    }

    /// Offers every proof. `spreads_on` has the spread from each candidate when it is on, in
    /// reading order. `follow_off` fills the spread from one that is off, at least as deep as it is
    /// told.
    pub fn offer_all(
        &mut self,
        spreading: Spreading,
        spreads_on: &[Spread],
        mut follow_off: impl FnMut(&mut Spread, Node, usize),
    ) {
        let board = self.board;
        let mut indices = [[0; 9]; 81];
        for (index, node) in nodes_on(board, CellSet::ALL).enumerate() {
            indices[node.cell.index()][node.digit.index()] = index;
        }
        let when_on = |cell: Cell, digit: Digit| &spreads_on[indices[cell.index()][digit.index()]];
        let mut when_off = Spread::new();
        let mut cases = Vec::with_capacity(9);

        // The scale starts no static proof in a cell of two candidates.
        let is_dynamic = spreading == Spreading::Dynamic;
        for cell in board.cells_with(|size| size > 2 || (is_dynamic && size == 2)).iter() {
            let digits = board.candidates(cell);
            for digit in digits.iter() {
                if is_dynamic {
                    follow_off(&mut when_off, Node::off(cell, digit), self.length_to_beat());
                    self.offer_contradiction(when_on(cell, digit));
                    self.offer_contradiction(&when_off);
                    if digits.len() > 2 {
                        let both_states = [when_on(cell, digit), &when_off];
                        self.offer_common(ProofKind::Double, None, &both_states);
                    }
                }
                for (unit, places) in regions_from(board, cell, digit) {
                    cases.clear();
                    cases.extend(places.iter().map(|place| when_on(place, digit)));
                    self.offer_common(ProofKind::Region, Some(unit), &cases);
                }
            }
            cases.clear();
            cases.extend(digits.iter().map(|digit| when_on(cell, digit)));
            self.offer_common(ProofKind::Cell, None, &cases);
        }
    }

    /// Offers the opposite of the spread's assumption, if that led to a contradiction.
    pub fn offer_contradiction(&mut self, spread: &Spread) {
        let Some(last) = spread.contradiction() else { return };
        let start = spread.assumption();
        let conclusion = start.opposite();
        let thesis = Thesis { kind: ProofKind::Contradiction, start, unit: None, conclusion };
        let ends = [last.opposite(), last].map(|node| BranchEnd { spread, node });
        self.offer(thesis, ends.into_iter());
    }

    /// Offers each node that all the cases reach: those that are on, and then those that are off.
    pub fn offer_common(&mut self, kind: ProofKind, unit: Option<Unit>, cases: &[&Spread]) {
        let first_case = cases[0];
        for on in [true, false] {
            let mut common = CandidateSet::ALL;
            for case in cases {
                common &= case.turned(on);
            }
            if common.is_empty() {
                continue;
            }
            let start = first_case.assumption();
            for node in first_case.nodes() {
                if node.on == on && common.contains(node.candidate()) {
                    let ends = cases.iter().map(|&spread| BranchEnd { spread, node });
                    self.offer(Thesis { kind, start, unit, conclusion: node }, ends);
                }
            }
        }
    }

    /// Offers the proof that has a branch to each of these ends.
    fn offer<'s>(&mut self, thesis: Thesis, ends: impl Iterator<Item = BranchEnd<'s>> + Clone) {
        let Some(slot) = self.slot_for(thesis.conclusion) else { return };
        let holder = self.slots[slot];
        let would_win = |length| {
            holder.is_none_or(|holder| (length, thesis.kind) < (holder.length, holder.thesis.kind))
        };
        // Depths are a cheap lower bound on lengths. Each is put right only while the proof can
        // win.
        let mut length: usize = ends.clone().map(|end| end.spread.depth(end.node)).sum();
        self.counted.clear();
        for BranchEnd { spread, node } in ends {
            if !would_win(length) {
                return;
            }
            length -= spread.depth(node);
            length += spread.length(self.board, node, &mut self.counted);
        }
        if would_win(length) {
            self.slots[slot] = Some(Sketch { thesis, length, arrival: self.arrivals });
            self.arrivals += 1;
        }
    }

    /// The slot for which this conclusion competes, unless it has no effect.
    fn slot_for(&self, conclusion: Node) -> Option<usize> {
        let others = self.board.candidates(conclusion.cell).without(conclusion.digit);
        if conclusion.on && others.is_empty() {
            return None;
        }
        Some(match (self.keep, others.only()) {
            (Keep::Best, _) => 0,
            // In a cell of two, one candidate on has the effect of the other off.
            (_, Some(other)) if conclusion.on => Node::off(conclusion.cell, other).index(),
            _ => conclusion.index(),
        })
    }
}

/// The units in which this cell is the first of several places for the digit, with those places.
pub fn regions_from(
    board: &Board,
    cell: Cell,
    digit: Digit,
) -> impl Iterator<Item = (Unit, CellSet)> {
    let regions = cell.units().into_iter().map(move |unit| (unit, board.places_in(digit, unit)));
    regions.filter(move |(_, places)| places.first() == Some(cell) && places.has_several())
}
