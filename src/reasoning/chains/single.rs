//! Chains with one path, read from the unchanged grid.
//!
//! A *forcing chain* leads from an assumption to its opposite, so the opposite is true. A *cycle* leads
//! from a node that is on back to itself. It then works backwards too, with every state swapped, so
//! one of the two readings is true, and a candidate that both rule out can go.

use super::spread::{Rules, Spread, turned_on};
use super::{Branch, Cause, Kind, Links, Node, Proof, surcharge};
use crate::grid::{CellSet, Digit};
use crate::reasoning::board::Board;
use crate::reasoning::step::{Pattern, Step};

/// The lowest rating wins, then the fewest nodes, then the first found.
pub fn find(board: &Board) -> Option<Step> {
    let mut search = Search { board, spread: Spread::new(), best: None };
    for links in [Links::X, Links::Y, Links::Mixed] {
        search.run(links);
    }
    search.best.map(|(step, _)| step)
}

struct Search<'a> {
    board: &'a Board,
    spread: Spread,
    /// With its number of nodes.
    best: Option<(Step, usize)>,
}

fn rating(kind: Kind, links: Links, nodes: usize) -> u8 {
    let base = match (kind, links) {
        (_, Links::Mixed) => 70,
        (Kind::Cycle, _) => 65,
        _ => 66,
    };
    base + surcharge(nodes)
}

impl Search<'_> {
    fn run(&mut self, links: Links) {
        let board = self.board;
        // A node that is off leads nowhere unless it turns another on.
        let leads_on =
            |cell, digit| turned_on(board, links, Node { cell, digit, on: false }).next().is_some();
        let linked: [CellSet; 9] = std::array::from_fn(|index| {
            board
                .places(Digit::at(index))
                .iter()
                .filter(|&cell| leads_on(cell, Digit::at(index)))
                .collect()
        });
        let mut longest = self.longest(links);
        for cell in board.open().iter() {
            for digit in board.candidates(cell).iter() {
                let is_linked = linked[digit.index()].contains(cell);
                if longest < 4 || (links == Links::Y && !is_linked) {
                    continue;
                }
                let mut rules =
                    Rules { links, dynamic: false, stop_at_contradiction: false, relevant: linked };
                rules.relevant[digit.index()] |= cell.into();
                let start = Node { cell, digit, on: true };
                self.spread.run(board, &rules, start, longest);
                let mut improved = is_linked && self.offer_cycles(links, start);
                if links != Links::Y {
                    improved |= self.offer_forcing(links, start);
                }
                if links != Links::Y && is_linked {
                    self.spread.run(board, &rules, start.opposite(), longest);
                    improved |= self.offer_forcing(links, start.opposite());
                }
                if improved {
                    longest = self.longest(links);
                }
            }
        }
    }

    fn beats_best(&self, rating: u8, nodes: usize) -> bool {
        self.best
            .as_ref()
            .is_none_or(|(best, best_nodes)| (rating, nodes) < (best.rating.0, *best_nodes))
    }

    /// The most nodes that a chain with these links can have and still be the best.
    fn longest(&self, links: Links) -> usize {
        if self.best.is_none() {
            return usize::MAX;
        }
        let lengths = (4..200).step_by(2);
        lengths
            .take_while(|&nodes| self.beats_best(rating(Kind::Cycle, links, nodes), nodes))
            .last()
            .unwrap_or(0)
    }

    fn offer_forcing(&mut self, links: Links, assumption: Node) -> bool {
        let end = assumption.opposite();
        if !self.spread.has(end) {
            return false;
        }
        let nodes = self.spread.depth(end);
        let rating = rating(Kind::Forcing, links, nodes);
        let improves = self.beats_best(rating, nodes);
        if improves {
            let branches = vec![self.spread.branch(self.board, end)];
            let proof = Proof { kind: Kind::Forcing, links, dynamic: false, branches };
            self.best = proof.concluding(rating, end).map(|step| (step, nodes));
        }
        improves
    }

    /// A cycle closes through a partner of the start, which any node that is on may turn off.
    fn offer_cycles(&mut self, links: Links, start: Node) -> bool {
        let partners = turned_on(self.board, links, start.opposite());
        let partners: Vec<_> = partners.map(|(node, cause)| (node.opposite(), cause)).collect();
        for last in self.spread.reached.iter().skip(1).filter(|reached| reached.node.on) {
            let (nodes, on) = (usize::from(last.depth) + 1, last.node);
            for &(off, closing) in partners.iter().filter(|(off, _)| turns_off(links, on, *off)) {
                let rating = rating(Kind::Cycle, links, nodes);
                if !self.beats_best(rating, nodes) {
                    return false;
                }
                let mut cycle = self.spread.branch(self.board, on);
                if cycle.iter().any(|&(node, _)| node == off) {
                    continue;
                }
                cycle.extend([(off, Cause::Excluded(on.cell, on.digit)), (start, closing)]);
                if let Some(step) = cycle_step(self.board, rating, links, cycle) {
                    self.best = Some((step, nodes));
                    return true;
                }
            }
        }
        false
    }
}

fn turns_off(links: Links, on: Node, off: Node) -> bool {
    if on.digit == off.digit {
        on.cell.sees(off.cell)
    } else {
        on.cell == off.cell && links != Links::X
    }
}

/// Removes each candidate outside the cycle that sees its digit both on and off there.
fn cycle_step(board: &Board, rating: u8, links: Links, cycle: Branch) -> Option<Step> {
    let mut seen = [[CellSet::EMPTY; 2]; 9];
    for (node, _) in &cycle {
        seen[node.digit.index()][usize::from(node.on)] |= node.cell.peers();
    }
    let proof = Proof { kind: Kind::Cycle, links, dynamic: false, branches: vec![cycle] };
    let cells = proof.cells();
    let removals = Digit::all()
        .zip(seen)
        .flat_map(|(digit, [off, on])| board.among((off & on) - cells, digit.into()));
    Step::removing(rating, Pattern::Chain(proof), cells, removals.collect())
}
