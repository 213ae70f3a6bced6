//! Why a chain holds, as data.
//!
//! A *node* is a candidate that is *on* (true) or *off* (false). A *branch* leads from one assumed
//! node to another that follows from it. A *proof* is one branch or several, and its *length* is
//! the number of their nodes.
//!
//! Invariant: a proof has at least one branch, and each branch starts with its assumption.

use crate::grid::{Cell, CellSet, Digit, Unit};
use crate::reasoning::candidate::{Candidate, MOST_CANDIDATES};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub cell: Cell,
    pub digit: Digit,
    pub on: bool,
}

impl Node {
    /// How many different nodes there are.
    pub const COUNT: usize = 2 * MOST_CANDIDATES;

    pub fn on(cell: Cell, digit: Digit) -> Node {
        Node { cell, digit, on: true }
    }

    pub fn off(cell: Cell, digit: Digit) -> Node {
        Node { cell, digit, on: false }
    }

    pub fn opposite(self) -> Node {
        Node { on: !self.on, ..self }
    }

    pub fn candidate(self) -> Candidate {
        Candidate { cell: self.cell, digit: self.digit }
    }

    /// A number below `COUNT` that no other node has.
    pub fn index(self) -> usize {
        2 * (9 * self.cell.index() + self.digit.index()) + usize::from(self.on)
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
    /// It is off by the pattern or chain at this index among the inner steps.
    Inner(u16),
}

/// A node, and why it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Inference {
    pub node: Node,
    pub cause: Cause,
}

/// From an assumption to a conclusion. Each node comes after all that it rests on.
pub type Branch = Vec<Inference>;

#[derive(Clone, Debug)]
pub struct Proof {
    pub kind: ProofKind,
    pub links: Links,
    pub spreading: Spreading,
    pub nesting: Nesting,
    pub branches: Vec<Branch>,
    /// The unit whose places are the cases of a region.
    pub unit: Option<Unit>,
}

impl Proof {
    /// A forcing chain or a cycle: one path, read from the unchanged grid.
    pub fn linear(kind: ProofKind, links: Links, path: Branch) -> Proof {
        Proof {
            kind,
            links,
            spreading: Spreading::Static,
            nesting: Nesting::Flat,
            branches: vec![path],
            unit: None,
        }
    }

    /// The assumption of the first branch.
    pub fn start(&self) -> Node {
        self.branches[0][0].node
    }

    /// The assumption of each branch.
    pub fn assumptions(&self) -> impl Iterator<Item = Node> {
        self.branches.iter().map(|branch| branch[0].node)
    }

    /// The nodes of each branch in turn.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.branches.iter().flatten().map(|inference| inference.node)
    }

    pub fn cells(&self) -> CellSet {
        self.nodes().map(|node| node.cell).collect()
    }
}

/// In the order of preference between proofs of one length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProofKind {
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

/// Which links a chain may use, in the order of preference between chains of one length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Links {
    /// Those between the places of one digit.
    X,
    /// Nodes are turned on only as the last candidate of a cell.
    Y,
    Mixed,
}

/// Which grid a branch reads its links from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spreading {
    /// The unchanged grid.
    Static,
    /// A *working grid*, from which each node that is off is erased. That makes new links.
    Dynamic,
}

/// The hardest inner steps that a branch may take on its working grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nesting {
    /// None.
    Flat,
    Patterns,
    LinearChains,
    MultipleChains,
    DynamicChains,
    /// Dynamic chains that have linear chains within them.
    NestedChains,
}

/// What a proof of this length adds to its base rating: a tenth for each of 4, 6, 8, 12, 16, 24...
/// that the length exceeds by more than two.
pub fn surcharge(length: usize) -> u8 {
    let thresholds = (2..16).flat_map(|power| [1 << power, 3 << (power - 1)]);
    thresholds.take_while(|&threshold| length > threshold + 2).count() as u8
}
