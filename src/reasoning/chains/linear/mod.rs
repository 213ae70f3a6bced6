//! Chains with one path, read from the unchanged grid.
//!
//! A *forcing chain* leads from an assumption to its opposite, so the opposite is true. A *cycle*
//! leads from a node that is on back to itself. They are sought in three ways: the `best` for a
//! step, `every` one for the inside of a nested chain, and only what is `refutable` for the scout.
//!
//! Invariant: a path's nodes are on and off in turn, so its length is even.

mod best;
mod cycle;
mod every;

pub use best::find;
pub use every::every;

use super::conclude;
use super::graph::{Graphs, SHORTEST_CHAIN};
use super::spread::Spread;
use crate::reasoning::Rating;
use crate::reasoning::board::Board;
use crate::reasoning::candidate::{Candidate, CandidateSet};
use crate::reasoning::step::{Links, Node, Proof, ProofKind, Step, surcharge};

/// The base ratings, in tenths. Chains of X or Y links alone are easier than mixed ones.
const PURE_CYCLE: u8 = 65;
pub const PURE_FORCING: u8 = 66;
const MIXED: u8 = 70;

/// `refutable` looks for no chain longer than this.
const LONGEST_REFUTATION: usize = 64;

fn rating(kind: ProofKind, links: Links, length: usize) -> u8 {
    let base = match (kind, links) {
        (_, Links::Mixed) => MIXED,
        (ProofKind::Cycle, _) => PURE_CYCLE,
        _ => PURE_FORCING,
    };
    base + surcharge(length)
}

/// Each of the `suspects` that a forcing chain of at most this rating removes.
pub fn refutable(board: &Board, mut suspects: CandidateSet, hardest: Rating) -> Vec<Candidate> {
    let links = if hardest.0 >= MIXED { Links::Mixed } else { Links::X };
    let is_allowed = |&length: &usize| rating(ProofKind::Forcing, links, length) <= hardest.0;
    let lengths = (SHORTEST_CHAIN..=LONGEST_REFUTATION).step_by(2);
    let longest = lengths.take_while(is_allowed).last().unwrap_or(0);

    suspects &= &board.all_candidates();
    let mut refuted = Vec::new();
    Graphs::of(board).with(links, |graph| {
        graph.refute_on(&suspects, longest, &mut |start, _| {
            refuted.push(start.candidate());
        });
    });
    refuted
}

/// The forcing chain of a spread that has reached `end`, the opposite of its assumption.
fn forcing_step(
    board: &Board,
    spread: &Spread,
    rating: u8,
    links: Links,
    end: Node,
) -> Option<Step> {
    let proof = Proof::linear(ProofKind::Forcing, links, spread.branch(board, end));
    conclude(rating, proof, end)
}
