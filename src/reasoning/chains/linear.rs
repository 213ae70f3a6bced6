//! Chains with one path, read from the unchanged grid.
//!
//! A *forcing chain* leads from an assumption to its opposite, so the opposite is true. A *cycle*
//! leads from a node that is on back to itself. It then works backwards too, with every state
//! swapped, so one of the two readings is true, and a candidate that both rule out can go.

use std::ops::ControlFlow;

use super::graph::{self, Graph};
use super::inner::Inner;
use super::spread::{Rules, Spread, turn_on};
use super::{candidates, removals, surcharge};
use crate::grid::{CellSet, Digit, DigitSet};
use crate::reasoning::Rating;
use crate::reasoning::board::{Board, Candidate};
use crate::reasoning::step::{Branch, Cause, Kind, Links, Node, Pattern, Proof, Step};

/// The lowest rating wins, then the fewest nodes, then the first found.
pub fn find(board: &Board) -> Option<Step> {
    let mut search = Search { board, spread: Spread::new(), best: None };
    let paired = std::array::from_fn(|index| board.paired(Digit::at(index)));
    for links in [Links::X, Links::Y, Links::Mixed] {
        search.run(links, &paired);
    }
    search.best.map(|(step, _)| step)
}

/// Every candidate that a forcing chain of at most this rating removes.
pub fn refutable(board: &Board, hardest: Rating) -> Vec<Candidate> {
    fn within<const WORDS: usize>(
        board: &Board,
        graph: Graph<WORDS>,
        longest: usize,
    ) -> Vec<Candidate> {
        let is_refuted = |&start: &Node| graph.forcing_length(start, longest).is_some();
        candidates(board, CellSet::ALL).filter(is_refuted).map(Node::candidate).collect()
    }
    let is_allowed = |links, nodes| rating(Kind::Forcing, links, nodes) <= hardest.0;
    let links = if is_allowed(Links::Mixed, 6) { Links::Mixed } else { Links::X };
    let longest =
        (4..=64).step_by(2).take_while(|&nodes| is_allowed(links, nodes)).last().unwrap_or(0);
    let paired = std::array::from_fn(|index| board.paired(Digit::at(index)));
    let linked = graph::linked(board, links, &paired);
    match linked.iter().map(|cells| cells.len()).sum() {
        ..=128_usize => within(board, Graph::<2>::new(board, links, linked), longest),
        129..=256 => within(board, Graph::<4>::new(board, links, linked), longest),
        _ => within(board, Graph::<12>::new(board, links, linked), longest),
    }
}

/// The best chain for each effect, in order, as the inner steps of a nested chain.
pub fn every(board: &Board) -> Vec<Inner> {
    let (paired, mut ranked) =
        (std::array::from_fn(|index| board.paired(Digit::at(index))), Vec::new());
    let mixed = graph::linked(board, Links::Mixed, &paired);
    match mixed.iter().map(|cells| cells.len()).sum() {
        ..=128_usize => list::<2>(board, &paired, &mut ranked),
        129..=256 => list::<4>(board, &paired, &mut ranked),
        _ => list::<12>(board, &paired, &mut ranked),
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, inner)| inner).collect()
}

/// A chain's rating, nodes and links, then its start, and whether it is a cycle, from on or from off.
type Rank = (u8, usize, u8, Candidate, u8);

fn list<const WORDS: usize>(board: &Board, paired: &[CellSet; 9], ranked: &mut Vec<(Rank, Inner)>) {
    let rules_for = |board: &Board, links, relevant| Rules {
        links,
        dynamic: false,
        stop_at_contradiction: false,
        relevant: std::array::from_fn(|index| board.places(Digit::at(index)) & relevant),
    };
    // Every other chain is a mixed one too, so where there is none of those there is none at all.
    let mut doomed: [CellSet; 9] = std::array::from_fn(|index| board.places(Digit::at(index)));
    for links in [Links::Mixed, Links::X, Links::Y] {
        let linked = graph::linked(board, links, paired);
        let (graph, mut longest) = (Graph::<WORDS>::new(board, links, linked), 0);
        let mut offer = |start: Node, nodes: usize| {
            let rating = rating(Kind::Forcing, links, nodes);
            ranked.push((
                (rating, nodes, links as u8, start.candidate(), 2 - u8::from(start.on)),
                Inner::new(removals(board, start.opposite()), nodes, move |board| {
                    let mut spread = Spread::new();
                    spread.run(board, &rules_for(board, links, CellSet::ALL), start, nodes);
                    let branch = spread
                        .has(start.opposite())
                        .then(|| spread.branch(board, start.opposite()))?;
                    Proof::flat(Kind::Forcing, links, vec![branch])
                        .concluding(rating, start.opposite())
                }),
            ));
        };
        let mut forced = [CellSet::EMPTY; 9];
        for start in Digit::all().flat_map(|digit| {
            doomed[digit.index()].iter().map(move |cell| Node { cell, digit, on: true })
        }) {
            let Some(nodes) = graph.forcing_length(start, usize::MAX) else { continue };
            (forced[start.digit.index()], longest) =
                (forced[start.digit.index()].with(start.cell), longest.max(nodes));
            if links != Links::Y {
                offer(start, nodes);
            }
        }
        if longest == 0 && links == Links::Mixed {
            return;
        } else if longest == 0 {
            continue;
        } else if links == Links::Mixed {
            doomed = forced;
        }
        if links != Links::Y {
            graph.each_forced_on(&forced, |start, nodes| offer(start.opposite(), nodes));
        }
        // A mixed cycle that is longer than the chains to its removals comes after them.
        let longest = if links == Links::Mixed { longest } else { 4 * longest };
        let (starts, mut spread) = (graph.cycle_starts(board, longest), Spread::new());
        let cells = starts.into_iter().fold(CellSet::EMPTY, |all, cells| all | cells);
        let (rules, mut seen) = (
            Rules { links, dynamic: false, stop_at_contradiction: false, relevant: linked },
            Vec::new(),
        );
        for start in candidates(board, cells)
            .filter(|start| starts[start.digit.index()].contains(start.cell))
        {
            spread.run(board, &rules, start, longest - 1);
            each_cycle(board, &spread, links, start, |nodes, cycle| {
                let cycle = cycle();
                let cells: CellSet = cycle.iter().flatten().map(|(node, _)| node.cell).collect();
                if let Some(cycle) = cycle.filter(|_| !seen.contains(&(cells, nodes))) {
                    seen.push((cells, nodes));
                    let step = cycle_step(board, rating(Kind::Cycle, links, nodes), links, cycle);
                    ranked.extend(step.map(|step| {
                        (
                            (step.rating.0, nodes, links as u8, start.candidate(), 0),
                            Inner::of_step(step, nodes),
                        )
                    }));
                }
                ControlFlow::Continue(())
            });
        }
    }
}

/// A cycle closes through a partner of the start, which any node that is on may turn off. `visit` gets
/// the nodes of each, the shortest first, and a way to trace it.
fn each_cycle(
    board: &Board,
    spread: &Spread,
    links: Links,
    start: Node,
    mut visit: impl FnMut(usize, &dyn Fn() -> Option<Branch>) -> ControlFlow<()>,
) {
    let mut partners = Vec::new();
    turn_on(board, links, start, |node, cause| partners.push((node.opposite(), cause)));
    for last in spread.reached.iter().skip(1).filter(|reached| reached.node.on) {
        let on = last.node;
        for &(off, closing) in partners.iter().filter(|(off, _)| turns_off(links, on, *off)) {
            let trace = || {
                let mut cycle = Some(spread.branch(board, on))
                    .filter(|path| path.iter().all(|&(node, _)| node != off))?;
                cycle.extend([(off, Cause::Excluded(on.cell, on.digit)), (start, closing)]);
                Some(cycle)
            };
            if visit(usize::from(last.depth) + 1, &trace).is_break() {
                return;
            }
        }
    }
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

/// The most nodes that a chain with these links can have and be no worse than this.
fn longest_within(links: Links, tenths: u8, nodes: usize) -> usize {
    let is_within =
        |&length: &usize| (rating(Kind::Cycle, links, length), length) <= (tenths, nodes);
    (4..=2 * 729).step_by(2).take_while(is_within).last().unwrap_or(0)
}

impl Search<'_> {
    /// The most nodes that a chain with these links can have and beat the best so far.
    fn longest(&self, links: Links) -> usize {
        let within =
            |(best, nodes): &(Step, usize)| longest_within(links, best.rating.0, nodes - 1);
        self.best.as_ref().map_or(usize::MAX, within)
    }

    fn run(&mut self, links: Links, paired: &[CellSet; 9]) {
        let longest = self.longest(links);
        if longest < 4 {
            return;
        }
        let linked = graph::linked(self.board, links, paired);
        let rules = Rules { links, dynamic: false, stop_at_contradiction: false, relevant: linked };
        // Narrow sets are faster, and nearly always enough.
        match linked.iter().map(|cells| cells.len()).sum() {
            ..=128_usize => {
                self.follow(&Graph::<2>::new(self.board, links, linked), rules, longest)
            }
            129..=256 => self.follow(&Graph::<4>::new(self.board, links, linked), rules, longest),
            _ => self.follow(&Graph::<12>::new(self.board, links, linked), rules, longest),
        }
    }

    /// Follows, in order, each start that the graph shows may give the best chain.
    fn follow<const WORDS: usize>(
        &mut self,
        graph: &Graph<WORDS>,
        rules: Rules,
        mut longest: usize,
    ) {
        let (board, links) = (self.board, rules.links);
        // What a cycle removes also has a forcing chain, at most two nodes longer.
        let (mut shortest, mut forced) = (longest.saturating_add(2), Vec::new());
        for digit in Digit::all() {
            for start in board.places(digit).iter().map(|cell| Node { cell, digit, on: true }) {
                if let Some(nodes) = graph.forcing_length(start, shortest) {
                    forced.retain(|_| nodes == shortest);
                    forced.push(start);
                    shortest = nodes;
                }
            }
        }
        if forced.is_empty() {
            return;
        } else if links == Links::Y {
            // The scale rates an open Y-chain as a mixed one.
            forced.clear();
        } else {
            longest = longest.min(longest_within(
                links,
                rating(Kind::Forcing, links, shortest),
                shortest,
            ));
        }
        let cycle_starts = graph.cycle_starts(board, longest);
        let mut near = cycle_starts.into_iter().fold(CellSet::EMPTY, |all, cells| all | cells);
        forced.iter().for_each(|start| near |= start.cell.peers().with(start.cell));
        for start in candidates(board, near) {
            if !self.beats_best(rating(Kind::Forcing, links, shortest), shortest) {
                forced.clear();
            }
            let is_forced = forced.contains(&start);
            let may_cycle = cycle_starts[start.digit.index()].contains(start.cell) && {
                longest = longest.min(self.longest(links));
                // A cycle removes nothing unless a forcing chain is at most two nodes longer.
                longest >= shortest - 2
            };
            if is_forced || may_cycle {
                let mut rules = rules;
                rules.relevant[start.digit.index()] |= start.cell.into();
                // A cycle's last node is looked for apart, which saves the widest level.
                self.spread.run(board, &rules, start, longest - usize::from(!is_forced));
                if may_cycle {
                    self.offer_cycles(links, start);
                }
                if is_forced {
                    self.offer_forcing(links, start);
                }
            }
            // A chain from off to on is one of its partner's from on to off, begun a node earlier.
            if forced.iter().any(|&other| {
                turns_off(links, other, start) && are_partners(board, links, start, other)
            }) {
                self.spread.run(board, &rules, start.opposite(), longest);
                self.offer_forcing(links, start.opposite());
            }
        }
    }

    fn beats_best(&self, rating: u8, nodes: usize) -> bool {
        self.best
            .as_ref()
            .is_none_or(|(best, best_nodes)| (rating, nodes) < (best.rating.0, *best_nodes))
    }

    fn offer_forcing(&mut self, links: Links, assumption: Node) {
        let end = assumption.opposite();
        if !self.spread.has(end) {
            return;
        }
        let nodes = self.spread.depth(end);
        let rating = rating(Kind::Forcing, links, nodes);
        if self.beats_best(rating, nodes) {
            let branches = vec![self.spread.branch(self.board, end)];
            let proof = Proof::flat(Kind::Forcing, links, branches);
            self.best = proof.concluding(rating, end).map(|step| (step, nodes));
        }
    }

    fn offer_cycles(&mut self, links: Links, start: Node) {
        let mut found = None;
        each_cycle(self.board, &self.spread, links, start, |nodes, cycle| {
            let rating = rating(Kind::Cycle, links, nodes);
            if self.beats_best(rating, nodes) {
                found = cycle()
                    .and_then(|cycle| cycle_step(self.board, rating, links, cycle))
                    .map(|step| (step, nodes));
            }
            if found.is_some() || !self.beats_best(rating, nodes) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        self.best = found.or(self.best.take());
    }
}

fn are_partners(board: &Board, links: Links, off: Node, on: Node) -> bool {
    let mut found = false;
    turn_on(board, links, off, |partner, _| found |= partner == on);
    found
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
    let (mut seen, mut cells, mut digits) =
        ([[CellSet::EMPTY; 2]; 9], CellSet::EMPTY, DigitSet::EMPTY);
    for (node, _) in &cycle {
        seen[node.digit.index()][usize::from(node.on)] |= node.cell.peers();
        (cells, digits) = (cells.with(node.cell), digits.with(node.digit));
    }
    let mut removals = Vec::new();
    for digit in digits.iter() {
        let [off, on] = seen[digit.index()];
        let doomed = (board.places(digit) & off & on) - cells;
        removals.extend(doomed.iter().map(|cell| Candidate { cell, digit }));
    }
    let proof = Proof::flat(Kind::Cycle, links, vec![cycle]);
    Step::removing(rating, Pattern::Chain(proof), cells, removals)
}
