//! Chains through *pairs*, the cells that have two candidates. Both kinds end in "one of two cells
//! is the digit", so no cell that sees them both can be.

use super::turbot::{StrongLink, strong_links};
use crate::grid::{Cell, CellSet, Digit, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::candidate::{Candidate, CandidateSet};
use crate::reasoning::step::{Pattern, Step, Take, surcharge};

const W_WING: u8 = 71;
/// Before its length is added.
const XY_CHAIN: u8 = 70;

/// Two cells with the same pair, which cannot both be one of its digits, since between them they
/// see both its places in some unit.
pub fn w_wing(board: &Board, take: Take) -> Option<Step> {
    let pairs = board.cells_with(|size| size == 2);
    Digit::all().find_map(|linked| {
        let links = strong_links(board, linked, Unit::all());
        links.into_iter().find_map(|link| w_wing_on(board, pairs, linked, link, take))
    })
}

/// The W-Wings that have this link on the `linked` digit as their middle.
fn w_wing_on(
    board: &Board,
    pairs: CellSet,
    linked: Digit,
    link: StrongLink,
    take: Take,
) -> Option<Step> {
    let [near, far] = link.ends;
    let wings = (pairs & board.places(linked)).without(near).without(far);
    (wings & near.peers()).iter().find_map(|first| {
        let digit = board.candidates(first).without(linked).only()?;
        let twins = (wings & board.places(digit) & far.peers()) - first.peers();
        // Each link comes once from each end, and one of those is enough.
        twins.iter().filter(|&last| last > first).find_map(|last| {
            let path = [first, near, far, last];
            let removals = board.among(first.peers() & last.peers(), digit.into());
            let pattern = Pattern::WWing { digit, linked, link: link.unit, path };
            take(Step::removing(W_WING, pattern, CellSet::from_iter(path), removals)?)
        })
    })
}

/// If the first cell is not the digit, each cell forces the next, and the last is the digit.
pub fn xy_chain(board: &Board, take: Take) -> Option<Step> {
    let pairs = board.cells_with(|size| size == 2);
    pairs.iter().find_map(|start| {
        let mut digits = board.candidates(start).iter();
        digits.find_map(|digit| xy_chain_from(board, pairs, start, digit, take))
    })
}

/// What a pair must be, and where in the search the pair that forced it is.
#[derive(Clone, Copy)]
struct ForcedPair {
    value: Candidate,
    forced_by: Option<usize>,
}

/// Supposes that `start` is not the digit, and follows the pairs breadth first.
fn xy_chain_from(
    board: &Board,
    pairs: CellSet,
    start: Cell,
    digit: Digit,
    take: Take,
) -> Option<Step> {
    let first = other_candidate(board, start, digit)?;
    let mut forced = vec![ForcedPair { value: first, forced_by: None }];
    let mut ruled_out = CandidateSet::by_digit(|_| start.into());
    let mut next = 0;
    while let Some(&ForcedPair { value: last, .. }) = forced.get(next) {
        let seeing_last = pairs & board.places(last.digit) & last.cell.peers();
        for cell in (seeing_last - ruled_out[last.digit]).iter() {
            if let Some(value) = other_candidate(board, cell, last.digit) {
                forced.push(ForcedPair { value, forced_by: Some(next) });
            }
        }
        ruled_out[last.digit] |= seeing_last;
        // A chain can be read from either end, and the earlier is enough.
        if last.digit == digit
            && last.cell >= start
            && let Some(step) = xy_chain_step(board, path_to(next, &forced))
            && let Some(step) = take(step)
        {
            return Some(step);
        }
        next += 1;
    }
    None
}

/// What a pair is if it is not this digit.
fn other_candidate(board: &Board, cell: Cell, digit: Digit) -> Option<Candidate> {
    let other = board.candidates(cell).without(digit).only()?;
    Some(Candidate { cell, digit: other })
}

fn path_to(end: usize, forced: &[ForcedPair]) -> Vec<Candidate> {
    let backwards = std::iter::successors(Some(end), |&index| forced[index].forced_by);
    let mut path: Vec<_> = backwards.map(|index| forced[index].value).collect();
    path.reverse();
    path
}

fn xy_chain_step(board: &Board, path: Vec<Candidate>) -> Option<Step> {
    let cells: CellSet = path.iter().map(|link| link.cell).collect();
    // Two cells are a naked pair.
    if cells.len() <= 2 {
        return None;
    }
    let first = path.first()?;
    let last = path.last()?;
    let removals = board.among(first.cell.peers() & last.cell.peers(), last.digit.into());
    // As a forcing chain it has two nodes in each cell, and two in the candidate that it removes.
    let length = 2 * path.len() + 2;
    Step::removing(XY_CHAIN + surcharge(length), Pattern::XyChain(path), cells, removals)
}
