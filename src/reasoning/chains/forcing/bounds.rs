//! A quick look at all static spreads, to say which cases are worth following.
//!
//! A proof is as long as its branches together. So a table of how soon each candidate, when on,
//! rules out each other gives the least length of a proof from any cases: add up their rows, and
//! take the smallest sum.
//!
//! A node that is on counts as ruling out the rest of its cell at its own depth, a node early. That
//! way the one table also covers the proofs that conclude with a node that is on.
//!
//! Invariant: no depth in the table is greater than the one that a spread would find.

use std::ops::Range;

use crate::grid::CellSet;
use crate::reasoning::board::Board;
use crate::reasoning::candidate::MOST_CANDIDATES;
use crate::reasoning::chains::links::visit_partners;
use crate::reasoning::chains::nodes_on;
use crate::reasoning::step::{Links, Node};

/// The depth of what is never ruled out. No branch has more than two nodes for each cell.
const NEVER: u8 = u8::MAX;

/// Rows are padded to a multiple of this, so that they are whole vectors.
const ROW_UNIT: usize = 32;

pub struct Bounds {
    /// The number of each candidate, by cell and digit.
    numbers: [[u16; 9]; 81],
    /// A row for each assumption, with the depth at which it rules out each candidate.
    depths: Vec<u8>,
    width: usize,
}

/// The numbers of a candidate that is on, and of one that comes on two nodes later.
#[derive(Clone, Copy)]
struct Hop {
    from: usize,
    to: usize,
}

impl Bounds {
    pub fn of(board: &Board) -> Bounds {
        let nodes: Vec<Node> = nodes_on(board, CellSet::ALL).collect();
        let width = nodes.len().next_multiple_of(ROW_UNIT);
        let depths = vec![NEVER; nodes.len() * width];
        let mut bounds = Bounds { numbers: [[0; 9]; 81], depths, width };
        for (number, node) in nodes.iter().enumerate() {
            bounds.numbers[node.cell.index()][node.digit.index()] = number as u16;
        }
        let partners: Vec<_> = nodes.iter().map(|&node| bounds.partners(board, node)).collect();

        // No hop leads to a candidate with no partner, so its row can wait for the others.
        let mut inner_hops = Vec::new();
        let mut first_hops = Vec::new();
        for (from, &Node { cell, digit, .. }) in nodes.iter().enumerate() {
            let hops = if partners[from].is_empty() { &mut first_hops } else { &mut inner_hops };
            let mut rule_out = |rival: Node, depth: u8| {
                let rival = bounds.number(rival);
                bounds.depths[from * width + rival] = depth;
                for &to in &partners[rival] {
                    hops.push(Hop { from, to });
                }
            };
            for other_digit in board.candidates(cell).without(digit).iter() {
                rule_out(Node::off(cell, other_digit), 1);
            }
            for peer in (board.places(digit) & cell.peers()).iter() {
                rule_out(Node::off(peer, digit), 2);
            }
        }
        bounds.follow(&inner_hops);
        for hop in first_hops {
            bounds.shorten(hop);
        }
        bounds
    }

    /// No proof from these cases is shorter. It is `None` if they prove nothing.
    pub fn least_length(&self, cases: impl Iterator<Item = Node>) -> Option<usize> {
        let mut sums = [0_u8; MOST_CANDIDATES.next_multiple_of(ROW_UNIT)];
        let sums = &mut sums[..self.width];
        for case in cases {
            for (sum, &depth) in sums.iter_mut().zip(&self.depths[self.row(self.number(case))]) {
                // A sum is `NEVER` only if one of its terms is.
                let capped = sum.saturating_add(depth).min(NEVER - 1);
                *sum = capped.max(*sum).max(depth);
            }
        }
        let least = sums.iter().copied().fold(NEVER, u8::min);
        (least != NEVER).then_some(least.into())
    }

    fn number(&self, node: Node) -> usize {
        self.numbers[node.cell.index()][node.digit.index()].into()
    }

    fn row(&self, number: usize) -> Range<usize> {
        number * self.width..(number + 1) * self.width
    }

    fn partners(&self, board: &Board, node: Node) -> Vec<usize> {
        let mut partners = Vec::new();
        visit_partners(board, Links::Mixed, node, |partner, _| {
            let partner = self.number(partner);
            if !partners.contains(&partner) {
                partners.push(partner);
            }
        });
        partners
    }

    /// Shortens rows by these hops, round after round, until none changes.
    fn follow(&mut self, hops: &[Hop]) {
        // For each row, the last round in which it has news for the others.
        let mut is_news_until = vec![0; self.width];
        for round in 0.. {
            for &hop in hops {
                if is_news_until[hop.to] >= round && self.shorten(hop) {
                    is_news_until[hop.from] = round + 1;
                }
            }
            if !is_news_until.contains(&(round + 1)) {
                return;
            }
        }
    }

    /// Shortens one row by way of another, and says whether that changed it.
    fn shorten(&mut self, Hop { from, to }: Hop) -> bool {
        let rows = [self.row(from), self.row(to)];
        // A hop back to the same candidate gains nothing.
        let Ok([row, onward]) = self.depths.get_disjoint_mut(rows) else { return false };
        let mut changes = 0;
        for (depth, &further) in row.iter_mut().zip(onward.iter()) {
            let least = further.saturating_add(2).min(*depth);
            changes |= *depth ^ least;
            *depth = least;
        }
        changes != 0
    }
}
