//! ALS-XZ. An *almost locked set* is n cells of a unit with n + 1 digits: it lacks only one of
//! them. If all the places of a digit x in two such sets see each other, one set lacks x, and so
//! has all its other digits. Any digit z of both is then in one or the other. With two digits like
//! x, each set lacks one of those, and has all the rest.

use crate::grid::{CellSet, Digit, DigitSet, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::candidate::{Candidate, CandidateSet};
use crate::reasoning::counting::{choice, chosen, subsets};
use crate::reasoning::step::{AlmostLockedSet, Pattern, Step, Take};

const RATING: u8 = 75;

/// An almost locked set, with what sees it.
struct SeenSet {
    set: AlmostLockedSet,
    /// The candidates that see all the places of their digit in the set.
    seeing: CandidateSet,
    /// The cells of those.
    reach: CellSet,
}

impl SeenSet {
    fn new(board: &Board, set: AlmostLockedSet) -> SeenSet {
        let mut seeing = CandidateSet::EMPTY;
        for digit in set.digits.iter() {
            let places = board.places(digit);
            seeing[digit] = places & (places & set.cells).common_peers();
        }
        SeenSet { set, seeing, reach: seeing.cells() }
    }
}

pub fn xz(board: &Board, take: Take) -> Option<Step> {
    let sets = almost_locked_sets(board);
    for (index, larger) in sets.iter().enumerate() {
        // Two single cells would be a naked pair.
        if !larger.set.cells.has_several() {
            continue;
        }
        for smaller in &sets[..index] {
            if smaller.reach.meets(larger.set.cells)
                && larger.reach.meets(smaller.set.cells)
                && let Some(step) = xz_step(board, smaller, larger).and_then(take)
            {
                return Some(step);
            }
        }
    }
    None
}

/// The smallest first.
fn almost_locked_sets(board: &Board) -> Vec<SeenSet> {
    let mut sets = Vec::new();
    for size in 1..9 {
        for unit in Unit::all() {
            let options = unit.members().map(|cell| board.candidates(cell));
            let pool = choice(&options, |digits| (2..=size + 1).contains(&digits.len()));
            for members in subsets(pool, size) {
                let digits = chosen(&options, members).fold(DigitSet::EMPTY, |all, own| all | own);
                if digits.len() != size + 1 {
                    continue;
                }
                // A set that lies in several units is listed with the first.
                let cells: CellSet = chosen(unit.members(), members).collect();
                if cells.shared_units().next() == Some(unit) {
                    sets.push(SeenSet::new(board, AlmostLockedSet { cells, digits }));
                }
            }
        }
    }
    sets
}

fn xz_step(board: &Board, one: &SeenSet, other: &SeenSet) -> Option<Step> {
    let common = one.set.digits & other.set.digits;
    if common.len() < 2 {
        return None;
    }
    let cannot_be_in_both =
        |&digit: &Digit| (board.places(digit) & other.set.cells).is_within(one.seeing[digit]);
    let linked: DigitSet = common.iter().filter(cannot_be_in_both).collect();
    if linked.is_empty() {
        return None;
    }

    let mut removals = Vec::new();
    for digit in (one.set.digits | other.set.digits).iter() {
        let seeing_both = one.seeing[digit] & other.seeing[digit];
        let seeing_either = one.seeing[digit] | other.seeing[digit];
        let is_linked = linked.contains(digit);
        let ruled_out = if linked.len() == 1 {
            if is_linked { CellSet::EMPTY } else { seeing_both }
        } else if is_linked {
            seeing_both
        } else {
            seeing_either
        };
        for cell in ruled_out.iter() {
            removals.push(Candidate { cell, digit });
        }
    }
    let pattern = Pattern::AlmostLocked { sets: [one.set, other.set], linked };
    Step::removing(RATING, pattern, one.set.cells | other.set.cells, removals)
}
