//! The one linear chain that the scale takes: the lowest rating wins, then the shortest, then the
//! first found.
//!
//! Invariant: starts are tried in the scale's order, and a start is skipped only if the graph shows
//! that it cannot beat the best so far.

use super::cycle::Cycles;
use super::{forcing_step, rating};
use crate::reasoning::board::Board;
use crate::reasoning::chains::graph::{Graph, Graphs, Refuted, SHORTEST_CHAIN};
use crate::reasoning::chains::links::{are_rivals, turns_on};
use crate::reasoning::chains::spread::{Spread, SpreadRules};
use crate::reasoning::chains::{UNLIMITED, nodes_on};
use crate::reasoning::step::{Links, Node, ProofKind, Step};

pub fn find(board: &Board) -> Option<Step> {
    let graphs = Graphs::of(board);
    let mut contest = Contest { board, spread: Spread::new(), best: None };
    for links in [Links::X, Links::Y, Links::Mixed] {
        let longest = contest.longest_to_win(links);
        if longest < SHORTEST_CHAIN {
            continue;
        }
        graphs.with(links, |graph| match links {
            // The scale rates an open Y-chain as a mixed one.
            Links::Y => contest.try_cycles(graph, links, longest),
            Links::X | Links::Mixed => contest.try_starts(graph, links, longest),
        });
    }
    contest.best.map(|best| best.step)
}

/// The lower is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    rating: u8,
    length: usize,
}

impl Cost {
    fn of(kind: ProofKind, links: Links, length: usize) -> Cost {
        Cost { rating: rating(kind, links, length), length }
    }

    /// The longest that a chain with these links can be and cost no more than this. Cycles are the
    /// cheaper kind, so they set the limit.
    fn longest_within(self, links: Links) -> usize {
        let is_within = |&length: &usize| Cost::of(ProofKind::Cycle, links, length) <= self;
        (SHORTEST_CHAIN..=Node::COUNT).step_by(2).take_while(is_within).last().unwrap_or(0)
    }
}

struct Leader {
    step: Step,
    cost: Cost,
}

struct Contest<'a> {
    board: &'a Board,
    /// From the start that is being tried.
    spread: Spread,
    best: Option<Leader>,
}

impl Contest<'_> {
    fn would_win(&self, cost: Cost) -> bool {
        self.best.as_ref().is_none_or(|best| cost < best.cost)
    }

    /// The longest that a chain with these links can be and beat the best so far.
    fn longest_to_win(&self, links: Links) -> usize {
        let Some(best) = &self.best else { return UNLIMITED };
        let just_better = Cost { length: best.cost.length - 1, ..best.cost };
        just_better.longest_within(links)
    }

    /// Follows, in order, each start that the graph shows may give the best cycle.
    fn try_cycles(&mut self, graph: &dyn Graph, links: Links, longest: usize) {
        let starts = graph.cycle_starts(longest);
        let rules = SpreadRules::linear(links, *graph.linked());
        for start in nodes_on(self.board, starts.cells()) {
            let longest = self.longest_to_win(links);
            if starts.contains(start.candidate()) && longest >= SHORTEST_CHAIN {
                self.spread.run(self.board, &rules, start, longest - 1);
                self.offer_cycles(links);
            }
        }
    }

    /// Follows, in order, each start that the graph shows may give the best chain.
    fn try_starts(&mut self, graph: &dyn Graph, links: Links, mut longest: usize) {
        // What a cycle removes also has a forcing chain, at most two nodes longer. So the shortest
        // forcing chain says whether there can be a cycle, and how short.
        let Some(quickest) = graph.quickest_refuted(longest.saturating_add(2)) else { return };
        let Refuted { assumptions: mut refuted, length: forcing_length } = quickest;
        let shortest_cycle = forcing_length - 2;
        let forcing_cost = Cost::of(ProofKind::Forcing, links, forcing_length);
        longest = longest.min(forcing_cost.longest_within(links));

        let cycle_starts = graph.cycle_starts(longest);
        let mut cells = cycle_starts.cells();
        for start in &refuted {
            cells |= start.cell.peers().with(start.cell);
        }

        let board = self.board;
        let rules = SpreadRules::linear(links, *graph.linked());
        for start in nodes_on(board, cells) {
            if !self.would_win(forcing_cost) {
                refuted.clear();
            }
            let is_refuted = refuted.contains(&start);
            let mut may_cycle = false;
            if cycle_starts.contains(start.candidate()) {
                longest = longest.min(self.longest_to_win(links));
                may_cycle = longest >= shortest_cycle;
            }

            if is_refuted || may_cycle {
                let mut rules = rules;
                rules.relevant.insert(start.candidate());
                // A cycle's last node is looked for apart, which saves the widest level.
                let deepest = if is_refuted { longest } else { longest - 1 };
                self.spread.run(board, &rules, start, deepest);
            }
            if may_cycle {
                self.offer_cycles(links);
            }
            if is_refuted {
                self.offer_forcing(links);
            }

            // A chain from off to on is one of its partner's from on to off, begun a node earlier.
            let is_partner = |&other: &Node| {
                are_rivals(links, other, start) && turns_on(board, links, start, other)
            };
            if refuted.iter().any(is_partner) {
                self.spread.run(board, &rules, start.opposite(), longest);
                self.offer_forcing(links);
            }
        }
    }

    /// Offers the chain from the spread's assumption to its opposite, if there is one.
    fn offer_forcing(&mut self, links: Links) {
        let end = self.spread.assumption().opposite();
        if !self.spread.has(end) {
            return;
        }
        let cost = Cost::of(ProofKind::Forcing, links, self.spread.depth(end));
        if self.would_win(cost)
            && let Some(step) = forcing_step(self.board, &self.spread, cost.rating, links, end)
        {
            self.best = Some(Leader { step, cost });
        }
    }

    /// Offers the first cycle through the spread's assumption that removes something.
    fn offer_cycles(&mut self, links: Links) {
        let cycles = Cycles::of(self.board, &self.spread, links);
        for closing in cycles.closings() {
            let cost = Cost::of(ProofKind::Cycle, links, closing.length);
            if !self.would_win(cost) {
                return;
            }
            if let Some(cycle) = cycles.trace(closing)
                && let Some(step) = cycles.step(cost.rating, cycle)
            {
                self.best = Some(Leader { step, cost });
                return;
            }
        }
    }
}
