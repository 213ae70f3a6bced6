//! Chains: assume something about one candidate, and follow what that forces.
//!
//! The words *node*, *on*, *off*, *branch* and *length* are those of `step::proof`. Read in this
//! order:
//!
//! - `links` says what one node forces, and `spread` follows all that an assumption forces.
//! - `linear` finds chains with one path. `graph` tells it which assumptions are worth following.
//! - `forcing` finds chains with several branches.
//! - `nested` finds those whose branches take steps of their own, which `inner` holds.
//!
//! Invariant: the order in which nodes are reached and chains are offered is the scale's. It
//! decides lengths and ties, and so ratings.

pub mod forcing;
mod graph;
mod inner;
pub mod linear;
mod linked_set;
mod links;
pub mod nested;
mod spread;

use super::board::Board;
use super::candidate::Candidate;
use super::step::{Node, Pattern, Proof, Step};
use crate::grid::{CellSet, DigitSet};

/// As a limit on depth or length, none.
const UNLIMITED: usize = usize::MAX;

/// Every candidate of these cells, in reading order, as a node that is on.
fn nodes_on(board: &Board, cells: CellSet) -> impl Iterator<Item = Node> {
    let in_cell = |cell| board.candidates(cell).iter().map(move |digit| Node::on(cell, digit));
    (board.open() & cells).iter().flat_map(in_cell)
}

/// What the conclusion of an inner chain removes. It may not place, so "on" clears its cell.
fn removals(board: &Board, Node { cell, digit, on }: Node) -> Vec<Candidate> {
    let digits = if on { DigitSet::ALL.without(digit) } else { digit.into() };
    board.among(cell.into(), digits)
}

/// The step that places a conclusion that is on, or removes one that is off.
fn conclude(rating: u8, proof: Proof, conclusion: Node) -> Option<Step> {
    let cells = proof.cells();
    let pattern = Pattern::Chain(proof);
    if conclusion.on {
        Some(Step::placing(rating, pattern, cells, conclusion.candidate()))
    } else {
        Step::removing(rating, pattern, cells, vec![conclusion.candidate()])
    }
}
