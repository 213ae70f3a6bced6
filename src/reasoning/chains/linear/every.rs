//! All the linear chains of a working grid, as inner steps for a nested chain.
//!
//! A forcing chain is listed from the graph alone, and traced only if a proof comes to need it. A
//! cycle must be traced at once, since its removals depend on its path.
//!
//! Invariant: the list is in the scale's order, so the first chain with some effect is the best.

use super::cycle::Cycles;
use super::{forcing_step, rating};
use crate::grid::CellSet;
use crate::reasoning::board::Board;
use crate::reasoning::candidate::{Candidate, CandidateSet};
use crate::reasoning::chains::graph::{Graph, Graphs};
use crate::reasoning::chains::inner::InnerStep;
use crate::reasoning::chains::spread::{Spread, SpreadRules};
use crate::reasoning::chains::{UNLIMITED, nodes_on, removals};
use crate::reasoning::step::{Links, Node, ProofKind, Step};

/// A cycle of X or Y links has a lower base than the chains to its removals, and so may come before
/// them though it is longer. It is sought up to this many times their length.
const PURE_CYCLE_STRETCH: usize = 4;

pub fn every(board: &Board) -> Vec<InnerStep> {
    let graphs = Graphs::of(board);
    let mut list = ChainList { board, chains: Vec::new() };
    let all = board.all_candidates();
    let refuted = graphs.with(Links::Mixed, |graph| list.add_chains(graph, Links::Mixed, &all));
    // Every other chain is a mixed one too, so it can refute nothing else.
    if !refuted.is_empty() {
        for links in [Links::X, Links::Y] {
            graphs.with(links, |graph| list.add_chains(graph, links, &refuted));
        }
    }
    list.chains.sort_by_key(|chain| chain.rank);
    list.chains.into_iter().map(|chain| chain.step).collect()
}

/// The fields are in the order in which they decide.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ChainRank {
    rating: u8,
    length: usize,
    links: Links,
    start: Candidate,
    course: Course,
}

/// How a chain runs from its start.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Course {
    Cycle,
    OnToOff,
    OffToOn,
}

struct RankedChain {
    rank: ChainRank,
    step: InnerStep,
}

/// What a cycle has in common with itself as seen from its other starts.
#[derive(PartialEq)]
struct Footprint {
    cells: CellSet,
    length: usize,
}

struct ChainList<'a> {
    board: &'a Board,
    chains: Vec<RankedChain>,
}

impl ChainList<'_> {
    /// Lists the chains of one graph, and returns those of the `starts` that it refutes when on.
    fn add_chains(
        &mut self,
        graph: &dyn Graph,
        links: Links,
        starts: &CandidateSet,
    ) -> CandidateSet {
        // The scale rates an open Y-chain as a mixed one.
        let has_forcing_chains = links != Links::Y;
        let mut refuted = CandidateSet::EMPTY;
        let mut longest = 0;
        graph.refute_on(starts, UNLIMITED, &mut |assumption, length| {
            refuted.insert(assumption.candidate());
            longest = longest.max(length);
            if has_forcing_chains {
                self.add_forcing(links, assumption, length);
            }
        });
        if refuted.is_empty() {
            return refuted;
        }
        if has_forcing_chains {
            graph.refute_off(&refuted, &mut |assumption, length| {
                self.add_forcing(links, assumption, length);
            });
        }
        // A mixed cycle that is longer than the chains to its removals comes after them.
        let stretch = if links == Links::Mixed { 1 } else { PURE_CYCLE_STRETCH };
        self.add_cycles(graph, links, stretch * longest);
        refuted
    }

    fn add_forcing(&mut self, links: Links, assumption: Node, length: usize) {
        let course = if assumption.on { Course::OnToOff } else { Course::OffToOn };
        let rating = rating(ProofKind::Forcing, links, length);
        let rank = ChainRank { rating, length, links, start: assumption.candidate(), course };
        let removals = removals(self.board, assumption.opposite());
        let step = InnerStep::new(removals, length, move |board| trace(board, assumption, rank));
        self.chains.push(RankedChain { rank, step });
    }

    fn add_cycles(&mut self, graph: &dyn Graph, links: Links, longest: usize) {
        let starts = graph.cycle_starts(longest);
        let rules = SpreadRules::linear(links, *graph.linked());
        let mut spread = Spread::new();
        let mut seen = Vec::new();
        for node in nodes_on(self.board, starts.cells()) {
            let start = node.candidate();
            if !starts.contains(start) {
                continue;
            }
            spread.run(self.board, &rules, node, longest - 1);
            let cycles = Cycles::of(self.board, &spread, links);
            for closing in cycles.closings() {
                let Some(cycle) = cycles.trace(closing) else { continue };
                let length = closing.length;
                let cells = cycle.iter().map(|inference| inference.node.cell).collect();
                let footprint = Footprint { cells, length };
                if seen.contains(&footprint) {
                    continue;
                }
                seen.push(footprint);
                let rating = rating(ProofKind::Cycle, links, length);
                if let Some(step) = cycles.step(rating, cycle) {
                    let rank = ChainRank { rating, length, links, start, course: Course::Cycle };
                    self.chains.push(RankedChain { rank, step: InnerStep::of_step(step, length) });
                }
            }
        }
    }
}

/// Finds the path of a forcing chain that the graph has measured.
fn trace(board: &Board, assumption: Node, rank: ChainRank) -> Option<Step> {
    let rules = SpreadRules::linear(rank.links, board.all_candidates());
    let mut spread = Spread::new();
    spread.run(board, &rules, assumption, rank.length);
    let end = assumption.opposite();
    if !spread.has(end) {
        return None;
    }
    forcing_step(board, &spread, rank.rating, rank.links, end)
}
