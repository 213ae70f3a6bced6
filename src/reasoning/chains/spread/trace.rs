//! Traces a node of a spread back to the assumption. A node's *parents* are the nodes that it rests
//! on directly. They are not stored, since its cause and the grid before the assumption give them.
//!
//! Invariant: parents are reached before their child. So one pass backwards through the spread
//! meets every ancestor of a node, and each of them once.

use super::{Reached, Spread};
use crate::grid::Digit;
use crate::reasoning::board::Board;
use crate::reasoning::step::{Branch, Cause, Inference, Node};

/// The positions in a spread that a trace has yet to visit, a bit for each.
type Unvisited = [u64; Node::COUNT.div_ceil(64)];

impl Spread {
    /// A node that was reached, and all that it rests on.
    pub fn branch(&self, board: &Board, end: Node) -> Branch {
        let mut branch = Branch::with_capacity(16);
        self.trace(board, end, |Reached { node, cause, .. }| {
            branch.push(Inference { node, cause });
        });
        branch.reverse();
        branch
    }

    /// The length of that branch, with those of its inner chains that are not yet `counted`. It
    /// adds their fingerprints to that list.
    pub fn length(&self, board: &Board, end: Node, counted: &mut Vec<u64>) -> usize {
        let mut length = 0;
        self.trace(board, end, |reached| {
            length += 1;
            if let Cause::Inner(index) = reached.cause {
                let inner = self.inner(index);
                let fingerprint = inner.worked_out().fingerprint;
                if inner.length() > 0 && !counted.contains(&fingerprint) {
                    counted.push(fingerprint);
                    length += inner.length();
                }
            }
        });
        length
    }

    /// Visits a node and all that it rests on, the latest first.
    fn trace(&self, board: &Board, end: Node, mut visit: impl FnMut(Reached)) {
        let mut unvisited: Unvisited = [0; _];
        self.note(end, &mut unvisited);
        for word in (0..=self.position(end) / 64).rev() {
            while let Some(highest_bit) = unvisited[word].checked_ilog2() {
                unvisited[word] ^= 1 << highest_bit;
                let reached = self.reached[64 * word + highest_bit as usize];
                self.note_parents(board, reached, &mut unvisited);
                visit(reached);
            }
        }
    }

    #[inline(always)]
    fn note_parents(&self, board: &Board, child: Reached, unvisited: &mut Unvisited) {
        let Node { cell, digit, .. } = child.node;
        match child.cause {
            Cause::Assumed => {}
            Cause::Excluded(cell, digit) => self.note(Node::on(cell, digit), unvisited),
            Cause::LastInCell => {
                for other_digit in board.candidates(cell).without(digit).iter() {
                    self.note(Node::off(cell, other_digit), unvisited);
                }
            }
            Cause::LastInUnit(unit) => {
                for other_place in board.places_in(digit, unit).without(cell).iter() {
                    self.note(Node::off(other_place, digit), unvisited);
                }
            }
            Cause::Inner(index) => {
                let inner = self.inner(index);
                let grounds = &inner.worked_out().grounds;
                for digit in Digit::all() {
                    let erased = board.places(digit) - inner.working_grid().places(digit);
                    for cell in (erased & grounds[digit]).iter() {
                        self.note(Node::off(cell, digit), unvisited);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn note(&self, node: Node, unvisited: &mut Unvisited) {
        let position = self.position(node);
        unvisited[position / 64] |= 1 << (position % 64);
    }
}
