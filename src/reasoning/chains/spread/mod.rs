//! A *spread* is all that one assumption forces, found breadth first. A node keeps the first cause
//! that reaches it, which fixes the lengths that the scale rates; they are not always the shortest.
//!
//! The list of nodes reached is also the queue. A node that is on is followed as soon as it is
//! reached, and one that is off waits its turn. The spread *runs dry* when none is waiting.
//!
//! Invariant: each node is in the list once, after all the nodes that it rests on.

mod trace;

use std::ops::ControlFlow;
use std::sync::Arc;

use super::UNLIMITED;
use super::inner::{Help, UsedStep};
use super::links::visit_partners;
use crate::grid::{CellSet, Digit};
use crate::reasoning::board::Board;
use crate::reasoning::candidate::{Candidate, CandidateSet};
use crate::reasoning::step::{Cause, Links, Node, Spreading};

/// The least depth of a node that an inner step turns off: itself and the assumption.
const INNER_DEPTH: u16 = 2;

#[derive(Clone, Copy)]
pub struct SpreadRules {
    links: Links,
    spreading: Spreading,
    stops_at_contradiction: bool,
    /// The candidates that are worth turning off.
    pub relevant: CandidateSet,
}

impl SpreadRules {
    /// For a chain with one path, which may end in the opposite of its assumption.
    pub fn linear(links: Links, relevant: CandidateSet) -> SpreadRules {
        SpreadRules { links, spreading: Spreading::Static, stops_at_contradiction: false, relevant }
    }

    /// For one branch of several.
    pub fn branching(board: &Board, links: Links, spreading: Spreading) -> SpreadRules {
        let relevant = board.all_candidates();
        SpreadRules { links, spreading, stops_at_contradiction: true, relevant }
    }
}

#[derive(Clone, Copy)]
struct Reached {
    node: Node,
    cause: Cause,
    /// The nodes on the path that reached it, itself included. In a static spread that is its whole
    /// branch; in a dynamic one there may be more.
    depth: u16,
}

pub struct Spread {
    /// In order of discovery.
    reached: Vec<Reached>,
    /// The candidates that are off, and those that are on. A contradiction is left out.
    by_state: [CandidateSet; 2],
    /// Where in `reached` each node is, by state, digit and cell; stale for the others.
    positions: [[[u16; 81]; 9]; 2],
    contradiction: Option<Node>,
    /// The inner steps that gave nodes, as `Cause::Inner` counts them.
    inner: Vec<UsedStep>,
}

impl Spread {
    pub fn new() -> Spread {
        Spread {
            reached: Vec::with_capacity(64),
            by_state: [CandidateSet::EMPTY; 2],
            positions: [[[0; 81]; 9]; 2],
            contradiction: None,
            inner: Vec::new(),
        }
    }

    /// Starts afresh from an assumption, and goes no deeper than `deepest`.
    pub fn run(&mut self, board: &Board, rules: &SpreadRules, assumption: Node, deepest: usize) {
        self.clear();
        let _ = self.follow(board, rules, assumption, deepest, |_| None);
    }

    /// The same to any depth, but whenever a dynamic spread runs dry, `find_help` may find steps on
    /// the working grid.
    pub fn run_helped(
        &mut self,
        board: &Board,
        rules: &SpreadRules,
        assumption: Node,
        find_help: impl FnMut(&Board) -> Option<Arc<Help>>,
    ) {
        self.clear();
        let _ = self.follow(board, rules, assumption, UNLIMITED, find_help);
    }

    pub fn assumption(&self) -> Node {
        self.reached[0].node
    }

    /// In order of discovery.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.reached.iter().map(|reached| reached.node)
    }

    /// The last node reached, if its opposite was reached before.
    pub fn contradiction(&self) -> Option<Node> {
        self.contradiction
    }

    /// The candidates that it has turned on, or those that it has turned off.
    #[inline]
    pub fn turned(&self, on: bool) -> &CandidateSet {
        &self.by_state[usize::from(on)]
    }

    #[inline]
    pub fn has(&self, node: Node) -> bool {
        self.turned(node.on).contains(node.candidate())
    }

    /// The depth of a node that was reached. Its branch is at least that long.
    pub fn depth(&self, node: Node) -> usize {
        self.reached[self.position(node)].depth.into()
    }

    /// The step for which a `Cause::Inner` stands.
    pub fn inner(&self, index: u16) -> &UsedStep {
        &self.inner[usize::from(index)]
    }

    fn position(&self, node: Node) -> usize {
        self.positions[usize::from(node.on)][node.digit.index()][node.cell.index()].into()
    }

    fn clear(&mut self) {
        self.reached.clear();
        self.by_state = [CandidateSet::EMPTY; 2];
        self.contradiction = None;
        self.inner.clear();
    }

    /// Like all that it calls, it breaks at a contradiction that ends the spread.
    fn follow(
        &mut self,
        board: &Board,
        rules: &SpreadRules,
        assumption: Node,
        deepest: usize,
        mut find_help: impl FnMut(&Board) -> Option<Arc<Help>>,
    ) -> ControlFlow<()> {
        let mut working = match rules.spreading {
            Spreading::Static => None,
            Spreading::Dynamic => Some(board.clone()),
        };
        self.add(rules, assumption, Cause::Assumed, 1)?;
        if assumption.on {
            self.turn_rivals_off(board, rules, self.reached[0], deepest)?;
        }
        for next in 0.. {
            let is_dry = next == self.reached.len();
            if is_dry
                && let Some(working) = &working
                && let Some(help) = find_help(working)
            {
                self.take_help(rules, &help)?;
            }
            let Some(&waiting) = self.reached.get(next) else { break };
            if waiting.node.on || usize::from(waiting.depth) >= deepest {
                continue;
            }
            let first_new = self.reached.len();
            self.turn_partners_on(working.as_ref().unwrap_or(board), rules, waiting)?;
            if let Some(working) = &mut working {
                working.remove(waiting.node.candidate());
            }
            for new in first_new..self.reached.len() {
                self.turn_rivals_off(board, rules, self.reached[new], deepest)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn turn_partners_on(
        &mut self,
        board: &Board,
        rules: &SpreadRules,
        off: Reached,
    ) -> ControlFlow<()> {
        let mut flow = ControlFlow::Continue(());
        visit_partners(board, rules.links, off.node, |partner, cause| {
            if !self.has(partner) && flow.is_continue() {
                flow = self.add(rules, partner, cause, off.depth + 1);
            }
        });
        flow
    }

    /// In the scale's order: those in its cell, and then in its box, row and column.
    #[inline(always)]
    fn turn_rivals_off(
        &mut self,
        board: &Board,
        rules: &SpreadRules,
        on: Reached,
        deepest: usize,
    ) -> ControlFlow<()> {
        let Node { cell, digit, .. } = on.node;
        let cause = Cause::Excluded(cell, digit);
        let depth = on.depth + 1;
        if usize::from(depth) > deepest {
            return ControlFlow::Continue(());
        }
        if rules.links != Links::X {
            for other_digit in board.candidates(cell).without(digit).iter() {
                if self.yet_to_turn_off(rules, other_digit).contains(cell) {
                    self.add(rules, Node::off(cell, other_digit), cause, depth)?;
                }
            }
        }
        let mut peers = self.yet_to_turn_off(rules, digit) & cell.peers();
        for unit in cell.units() {
            for peer in (peers & unit.cells()).iter() {
                self.add(rules, Node::off(peer, digit), cause, depth)?;
            }
            peers -= unit.cells();
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn yet_to_turn_off(&self, rules: &SpreadRules, digit: Digit) -> CellSet {
        rules.relevant[digit] - self.turned(false)[digit]
    }

    /// Turns off what each of the steps removes.
    fn take_help(&mut self, rules: &SpreadRules, help: &Arc<Help>) -> ControlFlow<()> {
        for (index, step) in help.steps().iter().enumerate() {
            let cause = Cause::Inner(self.inner.len() as u16);
            self.inner.push(UsedStep::new(help, index));
            let reached_before = self.reached.len();
            for &Candidate { cell, digit } in &step.removals {
                let node = Node::off(cell, digit);
                if !self.has(node) {
                    self.add(rules, node, cause, INNER_DEPTH)?;
                }
            }
            if self.reached.len() == reached_before {
                self.inner.pop();
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn add(
        &mut self,
        rules: &SpreadRules,
        node: Node,
        cause: Cause,
        depth: u16,
    ) -> ControlFlow<()> {
        let state = usize::from(node.on);
        self.positions[state][node.digit.index()][node.cell.index()] = self.reached.len() as u16;
        self.reached.push(Reached { node, cause, depth });
        if rules.stops_at_contradiction && self.has(node.opposite()) {
            self.contradiction = Some(node);
            return ControlFlow::Break(());
        }
        self.by_state[state].insert(node.candidate());
        ControlFlow::Continue(())
    }
}
