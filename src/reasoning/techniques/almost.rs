//! ALS-XZ. An *almost locked set* is n cells of a unit with n + 1 digits: it lacks only one of them.
//! If all the places of a digit x in two such sets see each other, one set lacks x, and so has all
//! its other digits. Any digit z of both is then in one or the other. With two digits like x, each
//! set lacks one of those, and has all the rest.

use crate::grid::{CellSet, DigitSet, Unit};
use crate::reasoning::board::{Board, Candidate};
use crate::reasoning::counting::{choice, chosen, subsets};
use crate::reasoning::step::{Pattern, Step, Take};

struct Almost {
    cells: CellSet,
    digits: DigitSet,
    /// For each digit, its places that see all those in the set.
    seeing: [CellSet; 9],
    /// Those of all the digits.
    reach: CellSet,
}

/// The smallest first.
fn almost_locked_sets(board: &Board) -> Vec<Almost> {
    let mut sets: Vec<Almost> = Vec::new();
    for (size, unit) in (1..9).flat_map(|size| Unit::all().map(move |unit| (size, unit))) {
        let options = unit.members().map(|cell| board.candidates(cell));
        for members in
            subsets(choice(&options, |digits| (2..=size + 1).contains(&digits.len())), size)
        {
            let digits =
                chosen(&options, members).fold(DigitSet::EMPTY, |all, digits| all | digits);
            if digits.len() != size + 1 {
                continue;
            }
            let cells: CellSet = chosen(unit.members(), members).collect();
            if cells.shared_units().next() == Some(unit) {
                let mut seeing = [CellSet::EMPTY; 9];
                for digit in digits.iter() {
                    seeing[digit.index()] =
                        board.places(digit) & (board.places(digit) & cells).common_peers();
                }
                let reach = seeing.into_iter().fold(CellSet::EMPTY, |all, cells| all | cells);
                sets.push(Almost { cells, digits, seeing, reach });
            }
        }
    }
    sets
}

pub fn xz(board: &Board, take: Take) -> Option<Step> {
    let sets = almost_locked_sets(board);
    let mut pairs = sets.iter().enumerate().flat_map(|(index, b)| {
        sets[..index]
            .iter()
            .filter(|a| a.reach.meets(b.cells) && b.reach.meets(a.cells))
            .map(move |a| (a, b))
    });
    pairs.find_map(|(a, b)| {
        let common =
            Some(a.digits & b.digits).filter(|common| common.len() > 1 && b.cells.has_several())?;
        let linked: DigitSet = common
            .iter()
            .filter(|&digit| (board.places(digit) & b.cells).is_within(a.seeing[digit.index()]))
            .collect();
        linked.first()?;
        let mut removals = Vec::new();
        for digit in (a.digits | b.digits).iter() {
            let (by_a, by_b) = (a.seeing[digit.index()], b.seeing[digit.index()]);
            let doomed = match (linked.len(), linked.contains(digit)) {
                (1, true) => CellSet::EMPTY,
                (1, false) | (_, true) => by_a & by_b,
                (_, false) => by_a | by_b,
            };
            removals.extend(doomed.iter().map(|cell| Candidate { cell, digit }));
        }
        let pattern =
            Pattern::AlmostLocked { sets: [a, b].map(|set| (set.cells, set.digits)), linked };
        take(Step::removing(75, pattern, a.cells | b.cells, removals)?)
    })
}
