//! Follows one assumption breadth first. A node keeps the first derivation that reaches it, which
//! fixes the lengths that the scale rates; they are not always the shortest.

use std::ops::ControlFlow;

use super::inner::Help;
use crate::grid::{CellSet, Digit};
use crate::reasoning::board::{Board, Candidate};
use crate::reasoning::counting::only;
use crate::reasoning::step::{Branch, Cause, Links, Node};

#[derive(Clone, Copy)]
pub struct Rules {
    pub links: Links,
    /// Nodes that are off are erased as the search goes, which makes new links.
    pub dynamic: bool,
    pub stop_at_contradiction: bool,
    /// For each digit, the cells in which it is worth turning off.
    pub relevant: [CellSet; 9],
}

#[derive(Clone, Copy)]
pub struct Reached {
    pub node: Node,
    cause: Cause,
    /// The nodes on the path that reached it, itself included. In a static search that is its whole
    /// derivation; in a dynamic one there may be more.
    pub depth: u16,
}

pub struct Spread {
    /// In order of discovery.
    pub reached: Vec<Reached>,
    /// The nodes reached, by state and digit. A node that contradicts another is left out.
    pub nodes: [[CellSet; 9]; 2],
    /// Where in `reached` each node is; stale for the others.
    index: [[[u16; 81]; 9]; 2],
    /// The last node reached, if its opposite was reached before.
    pub contradiction: Option<Node>,
    /// The inner steps that gave nodes, each as the help that it came with and its place there.
    pub inner: Vec<(Help, usize)>,
}

impl Spread {
    pub fn new() -> Spread {
        let nodes = [[CellSet::EMPTY; 9]; 2];
        Spread {
            reached: Vec::with_capacity(64),
            nodes,
            index: [[[0; 81]; 9]; 2],
            contradiction: None,
            inner: Vec::new(),
        }
    }

    /// Starts afresh from an assumption, and goes no deeper than `deepest`.
    pub fn run(&mut self, board: &Board, rules: &Rules, assumption: Node, deepest: usize) {
        self.run_helped(board, rules, assumption, deepest, |_| None);
    }

    /// The same, but whenever a dynamic search runs dry, `help` may find steps on the grid as it is then.
    pub fn run_helped(
        &mut self,
        board: &Board,
        rules: &Rules,
        assumption: Node,
        deepest: usize,
        help: impl FnMut(&Board) -> Option<Help>,
    ) {
        self.reached.clear();
        self.inner.clear();
        (self.nodes, self.contradiction) = ([[CellSet::EMPTY; 9]; 2], None);
        let _ = self.follow(board, rules, assumption, deepest, help);
    }

    /// Breaks at a contradiction that ends the search.
    fn follow(
        &mut self,
        board: &Board,
        rules: &Rules,
        assumption: Node,
        deepest: usize,
        mut help: impl FnMut(&Board) -> Option<Help>,
    ) -> ControlFlow<()> {
        let mut working = rules.dynamic.then(|| board.clone());
        self.add(rules, assumption, Cause::Assumed, 1)?;
        if assumption.on {
            self.follow_on(board, rules, self.reached[0], deepest)?;
        }
        for next in 0.. {
            if next == self.reached.len()
                && let Some(found) = working.as_ref().and_then(&mut help)
            {
                self.take(rules, found)?;
            }
            let Some(&off) = self.reached.get(next) else { break };
            if off.node.on || usize::from(off.depth) >= deepest {
                continue;
            }
            let first_new = self.reached.len();
            turn_on(working.as_ref().unwrap_or(board), rules.links, off.node, |node, cause| {
                if !self.has(node) && self.contradiction.is_none() {
                    let _ = self.add(rules, node, cause, off.depth + 1);
                }
            });
            if self.contradiction.is_some() {
                return ControlFlow::Break(());
            }
            working.iter_mut().for_each(|working| working.remove(off.node.candidate()));
            // Nodes that are on never wait in the queue.
            for new in first_new..self.reached.len() {
                self.follow_on(board, rules, self.reached[new], deepest)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn take(&mut self, rules: &Rules, found: Help) -> ControlFlow<()> {
        for (index, inner) in found.steps.iter().enumerate() {
            let (cause, before) = (Cause::Inner(self.inner.len() as u16), self.reached.len());
            self.inner.push((found.clone(), index));
            for &Candidate { cell, digit } in &inner.removals {
                let node = Node { cell, digit, on: false };
                if !self.has(node) {
                    self.add(rules, node, cause, 2)?;
                }
            }
            self.inner.pop_if(|_| self.reached.len() == before);
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn follow_on(
        &mut self,
        board: &Board,
        rules: &Rules,
        on: Reached,
        deepest: usize,
    ) -> ControlFlow<()> {
        let Node { cell, digit, .. } = on.node;
        let (cause, depth) = (Cause::Excluded(cell, digit), on.depth + 1);
        if usize::from(depth) > deepest {
            return ControlFlow::Continue(());
        }
        let fresh = |spread: &Spread, digit: Digit| {
            rules.relevant[digit.index()] - spread.nodes[0][digit.index()]
        };
        for digit in
            board.candidates(cell).without(digit).iter().filter(|_| rules.links != Links::X)
        {
            if fresh(self, digit).contains(cell) {
                self.add(rules, Node { cell, digit, on: false }, cause, depth)?;
            }
        }
        let mut peers = fresh(self, digit) & cell.peers();
        for unit in cell.units() {
            for cell in (peers & unit.cells()).iter() {
                self.add(rules, Node { cell, digit, on: false }, cause, depth)?;
            }
            peers -= unit.cells();
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn add(&mut self, rules: &Rules, node: Node, cause: Cause, depth: u16) -> ControlFlow<()> {
        self.index[usize::from(node.on)][node.digit.index()][node.cell.index()] =
            self.reached.len() as u16;
        self.reached.push(Reached { node, cause, depth });
        if rules.stop_at_contradiction && self.has(node.opposite()) {
            self.contradiction = Some(node);
            return ControlFlow::Break(());
        }
        self.nodes[usize::from(node.on)][node.digit.index()] |= node.cell.into();
        ControlFlow::Continue(())
    }

    #[inline]
    pub fn has(&self, node: Node) -> bool {
        self.nodes[usize::from(node.on)][node.digit.index()].contains(node.cell)
    }

    fn position(&self, node: Node) -> usize {
        self.index[usize::from(node.on)][node.digit.index()][node.cell.index()].into()
    }

    pub fn depth(&self, node: Node) -> usize {
        self.reached[self.position(node)].depth.into()
    }

    /// A node that was reached, and all that it rests on.
    pub fn branch(&self, board: &Board, end: Node) -> Branch {
        let mut branch = Branch::with_capacity(16);
        self.trace(board, end, |Reached { node, cause, .. }| branch.push((node, cause)));
        branch.reverse();
        branch
    }

    /// The number of nodes in that branch, and in those of its inner chains that are not yet `counted`.
    pub fn length(&self, board: &Board, end: Node, counted: &mut Vec<u64>) -> usize {
        let mut length = 0;
        self.trace(board, end, |reached| {
            length += 1;
            if let Cause::Inner(place) = reached.cause {
                let (help, index) = &self.inner[usize::from(place)];
                let (nodes, identity) = (help.steps[*index].nodes, help.told(*index).identity);
                if nodes > 0 && !counted.contains(&identity) {
                    counted.push(identity);
                    length += nodes;
                }
            }
        });
        length
    }

    /// Visits a node and all that it rests on, once each and the latest first.
    fn trace(&self, board: &Board, end: Node, mut visit: impl FnMut(Reached)) {
        let mut wanted = [0_u64; (2 * 729_usize).div_ceil(64)];
        let want = |wanted: &mut [u64], node| {
            wanted[self.position(node) / 64] |= 1 << (self.position(node) % 64)
        };
        want(&mut wanted, end);
        for word in (0..=self.position(end) / 64).rev() {
            while let Some(bit) = wanted[word].checked_ilog2() {
                wanted[word] ^= 1 << bit;
                let reached = self.reached[64 * word + bit as usize];
                let Node { cell, digit, .. } = reached.node;
                match reached.cause {
                    Cause::Assumed => {}
                    Cause::Inner(place) => {
                        let (help, index) = &self.inner[usize::from(place)];
                        for digit in Digit::all() {
                            let lost = (board.places(digit) - help.board.places(digit))
                                & help.told(*index).grounds.0[digit.index()];
                            lost.iter().for_each(|cell| {
                                want(&mut wanted, Node { cell, digit, on: false })
                            });
                        }
                    }
                    Cause::Excluded(cell, digit) => {
                        want(&mut wanted, Node { cell, digit, on: true })
                    }
                    Cause::LastInCell => {
                        for digit in board.candidates(cell).without(digit).iter() {
                            want(&mut wanted, Node { cell, digit, on: false });
                        }
                    }
                    Cause::LastInUnit(unit) => {
                        for cell in board.places_in(digit, unit).without(cell).iter() {
                            want(&mut wanted, Node { cell, digit, on: false });
                        }
                    }
                }
                visit(reached);
            }
        }
    }
}

/// Visits the nodes that come on when this candidate is off: by its cell, then its box, row and
/// column.
#[inline(always)]
pub fn turn_on(
    board: &Board,
    links: Links,
    Node { cell, digit, .. }: Node,
    mut visit: impl FnMut(Node, Cause),
) {
    if links != Links::X
        && let Some(digit) = board.candidates(cell).without(digit).only()
    {
        visit(Node { cell, digit, on: true }, Cause::LastInCell);
    }
    if links != Links::Y {
        for (unit, spot) in cell.units().into_iter().zip(cell.spots()) {
            if let Some(cell) =
                only(unit.members(), board.spots(unit)[digit.index()] & !(1 << spot))
            {
                visit(Node { cell, digit, on: true }, Cause::LastInUnit(unit));
            }
        }
    }
}
