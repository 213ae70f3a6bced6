//! Why a chain holds, as data. A *node* is a candidate that is on (true) or off (false).

use crate::grid::{Cell, Digit, Unit};
use crate::reasoning::board::Candidate;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub cell: Cell,
    pub digit: Digit,
    pub on: bool,
}

impl Node {
    pub fn opposite(self) -> Node {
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
    /// It is off by the pattern or chain at this place among the inner steps.
    Inner(u16),
}

/// From an assumption to a conclusion. Each node comes after all that it rests on.
pub type Branch = Vec<(Node, Cause)>;

#[derive(Clone, Debug)]
pub struct Proof {
    pub kind: Kind,
    pub links: Links,
    pub dynamic: bool,
    pub branches: Vec<Branch>,
    /// The unit whose places are the cases of a region.
    pub unit: Option<Unit>,
    /// How far down the nested rows it is; 0 if it is not nested.
    pub nesting: usize,
}

impl Proof {
    pub fn flat(kind: Kind, links: Links, branches: Vec<Branch>) -> Proof {
        Proof { kind, links, dynamic: false, branches, unit: None, nesting: 0 }
    }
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

/// What a chain of so many nodes adds to its base rating, in tenths.
pub fn surcharge(nodes: usize) -> u8 {
    let thresholds = (2..16).flat_map(|power| [1 << power, 3 << (power - 1)]);
    thresholds.take_while(|&threshold| nodes > threshold + 2).count() as u8
}
