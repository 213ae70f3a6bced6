//! Chains with several branches. If every *case* leads to the same node, that node is true; if an
//! assumption leads to a contradiction, it is false.
//!
//! *Multiple* chains are static. In *dynamic* ones a node may rest on several others. *Nishio* is a
//! dynamic contradiction that looks at one digit only.
//!
//! Invariant: to follow an assumption again gives the same spread. So the `ranking` keeps only a
//! `sketch` of each proof, and just the winner is written out. Most static spreads are not followed
//! at all, since their `bounds` show that they cannot win.

mod bounds;
mod multiple;
mod ranking;
mod sketch;

pub use multiple::multiple;
pub use ranking::{Keep, Ranking};
pub use sketch::Sketch;

use super::inner::InnerStep;
use super::spread::{Spread, SpreadRules};
use super::{UNLIMITED, nodes_on, removals};
use crate::grid::{Cell, CellSet};
use crate::reasoning::board::Board;
use crate::reasoning::candidate::CandidateSet;
use crate::reasoning::step::{Links, Nesting, Node, Spreading, Step};

/// How one row of the scale follows its branches, and what it charges for them.
#[derive(Clone, Copy)]
pub struct ForcingRow {
    /// Its rating before the length is added, in tenths.
    pub base: u8,
    pub links: Links,
    pub spreading: Spreading,
    pub nesting: Nesting,
}

const NISHIO: ForcingRow = ForcingRow::flat(75, Links::X, Spreading::Dynamic);
pub const MULTIPLE: ForcingRow = ForcingRow::flat(80, Links::Mixed, Spreading::Static);
pub const DYNAMIC: ForcingRow = ForcingRow::flat(85, Links::Mixed, Spreading::Dynamic);

impl ForcingRow {
    const fn flat(base: u8, links: Links, spreading: Spreading) -> ForcingRow {
        ForcingRow { base, links, spreading, nesting: Nesting::Flat }
    }

    pub fn rules(self, board: &Board) -> SpreadRules {
        SpreadRules::branching(board, self.links, self.spreading)
    }
}

pub fn nishio(board: &Board) -> Option<Step> {
    let rules = NISHIO.rules(board);
    let mut ranking = Ranking::new(board, Keep::Best);
    let mut spread = Spread::new();
    // What follows from an assumption that fails nowhere cannot fail either.
    let mut harmless_off = CandidateSet::EMPTY;
    let mut harmless_on = CandidateSet::EMPTY;
    for node in nodes_on(board, CellSet::ALL) {
        for assumption in [node, node.opposite()] {
            let harmless = if assumption.on { &harmless_on } else { &harmless_off };
            if harmless.contains(node.candidate()) {
                continue;
            }
            if let Some([off, on]) = follow_hidden_singles(board, assumption) {
                harmless_off[node.digit] |= off;
                harmless_on[node.digit] |= on;
            } else {
                spread.run(board, &rules, assumption, ranking.length_to_beat());
                ranking.offer_contradiction(&spread);
            }
        }
    }
    write_out(board, NISHIO, ranking.best()?)
}

/// The places that hidden singles of the assumption's digit turn off, and those that they turn on,
/// unless they leave a unit with none. That is far quicker to find than a spread, and few fail.
fn follow_hidden_singles(board: &Board, Node { cell, digit, on }: Node) -> Option<[CellSet; 2]> {
    let mut before = board.places(digit);
    let mut places = if on { before - cell.peers() } else { before.without(cell) };
    let mut singles = CellSet::EMPTY;
    while places != before {
        let lost = before - places;
        before = places;
        for unit in lost.iter().flat_map(Cell::units) {
            let left = places & unit.cells();
            if !left.has_several() {
                places -= left.first()?.peers();
                singles |= left;
            }
        }
    }
    Some([board.places(digit) - places, singles])
}

pub fn dynamic(board: &Board) -> Option<Step> {
    write_out(board, DYNAMIC, rank(board, DYNAMIC, Keep::Best).best()?)
}

/// The best chain of a flat row for each effect, in order, as the inner steps of a nested chain.
pub fn every(board: &Board, row: ForcingRow) -> Vec<InnerStep> {
    let as_inner_step = |sketch: Sketch| {
        let removals = removals(board, sketch.thesis.conclusion);
        InnerStep::new(removals, sketch.length, move |board| write_out(board, row, sketch))
    };
    rank(board, row, Keep::BestOfEachEffect).in_order().into_iter().map(as_inner_step).collect()
}

/// Ranks all the chains of a flat row.
fn rank(board: &Board, row: ForcingRow, keep: Keep) -> Ranking<'_> {
    let rules = row.rules(board);
    let follow = |spread: &mut Spread, node, deepest| spread.run(board, &rules, node, deepest);
    let when_on = follow_each_on(board, |spread, node| follow(spread, node, UNLIMITED));
    let mut ranking = Ranking::new(board, keep);
    ranking.offer_all(row.spreading, &when_on, follow);
    ranking
}

/// The whole step for a sketch of a flat row.
fn write_out(board: &Board, row: ForcingRow, sketch: Sketch) -> Option<Step> {
    let rules = row.rules(board);
    sketch.step(board, row, &|spread, node| spread.run(board, &rules, node, UNLIMITED))
}

/// The spread from each candidate when it is on, in reading order.
pub fn follow_each_on(board: &Board, follow: impl Fn(&mut Spread, Node)) -> Vec<Spread> {
    let mut spreads = Vec::with_capacity(4 * board.open().len());
    for (index, node) in nodes_on(board, CellSet::ALL).enumerate() {
        // A spread is large, so it is filled where it will stay.
        spreads.push(Spread::new());
        follow(&mut spreads[index], node);
    }
    spreads
}
