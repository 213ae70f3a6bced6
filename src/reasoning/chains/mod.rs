//! Chains: assume something about one candidate, and follow what that forces.
//!
//! A *node* is a candidate that is on (true) or off (false). A node that is on turns off the other
//! candidates of its cell, and its digit in every cell that it sees. A node that is off turns on
//! the last candidate of its cell, and the last place for its digit in a unit.

pub mod forcing;
mod graph;
pub mod single;
mod spread;

use super::board::Board;
use super::step::{Candidate, Pattern, Step};
use crate::grid::{Cell, CellSet, Digit, Unit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub cell: Cell,
    pub digit: Digit,
    pub on: bool,
}

impl Node {
    fn opposite(self) -> Node {
        Node { on: !self.on, ..self }
    }

    pub fn candidate(self) -> Candidate {
        Candidate { cell: self.cell, digit: self.digit }
    }
}

/// Why a node holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Assumed,
    /// It is off because this one is on.
    Excluded(Cell, Digit),
    /// It is on because the other candidates of its cell are off.
    LastInCell,
    /// It is on because the digit's other places in this unit are off.
    LastInUnit(Unit),
}

/// From an assumption to a conclusion. Each node comes after all that it rests on.
pub type Branch = Vec<(Node, Cause)>;

#[derive(Clone, Debug)]
pub struct Proof {
    pub kind: Kind,
    pub links: Links,
    pub dynamic: bool,
    pub branches: Vec<Branch>,
}

/// In the order of preference between proofs of one length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// The same follows whether a candidate is on or off.
    Double,
    /// A chain that returns to its start, and so runs both ways.
    Cycle,
    /// An assumption leads to its own opposite.
    Forcing,
    /// The same follows from each candidate of a cell.
    Cell,
    /// The same follows from each place for a digit in a unit.
    Region,
    /// An assumption leads to some candidate being both on and off.
    Contradiction,
}

/// Which links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Links {
    /// Those between the places of one digit.
    X,
    /// Nodes are turned on only as the last candidate of a cell.
    Y,
    Mixed,
}

/// Every candidate, as a node that is on.
fn candidates(board: &Board) -> impl Iterator<Item = Node> {
    let in_cell =
        |cell| board.candidates(cell).iter().map(move |digit| Node { cell, digit, on: true });
    board.open().iter().flat_map(in_cell)
}

/// What a chain of so many nodes adds to its base rating, in tenths.
fn surcharge(nodes: usize) -> u8 {
    let thresholds = (2..16).flat_map(|power| [1 << power, 3 << (power - 1)]);
    thresholds.take_while(|&threshold| nodes > threshold + 2).count() as u8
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
