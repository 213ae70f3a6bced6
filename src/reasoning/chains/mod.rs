//! Chains: assume something about one candidate, and follow what that forces.
//!
//! A node that is on turns off the other candidates of its cell, and its digit in every cell that it
//! sees. A node that is off turns on the last candidate of its cell, and the last place for its
//! digit in a unit.

pub mod forcing;
mod graph;
mod inner;
pub mod linear;
pub mod nested;
mod spread;

use super::board::{Board, Candidate};
use super::step::{Node, Pattern, Proof, Step, surcharge};
use crate::grid::{CellSet, DigitSet};

/// Every candidate of these cells, as a node that is on.
fn candidates(board: &Board, cells: CellSet) -> impl Iterator<Item = Node> {
    let in_cell =
        |cell| board.candidates(cell).iter().map(move |digit| Node { cell, digit, on: true });
    (board.open() & cells).iter().flat_map(in_cell)
}

/// What a conclusion removes, when it may not place.
fn removals(board: &Board, Node { cell, digit, on }: Node) -> Vec<Candidate> {
    board.among(cell.into(), if on { DigitSet::ALL.without(digit) } else { digit.into() })
}

impl Proof {
    fn cells(&self) -> CellSet {
        self.branches.iter().flatten().map(|(node, _)| node.cell).collect()
    }

    fn concluding(self, rating: u8, conclusion: Node) -> Option<Step> {
        let (cells, pattern) = (self.cells(), Pattern::Chain(self));
        if conclusion.on {
            Some(Step::placing(rating, pattern, cells, conclusion.candidate()))
        } else {
            Step::removing(rating, pattern, cells, vec![conclusion.candidate()])
        }
    }
}
