//! Sets. *Naked*: if n cells of a unit hold only n digits, no other cell of it can have those
//! digits. *Hidden*: if n digits fit only n cells of a unit, those cells can have no other digit.
//! The *direct* form is a hidden set that leaves another digit one place in the unit.

use crate::grid::{CellSet, Digit, DigitSet, Unit};
use crate::reasoning::board::{Board, Candidate};
use crate::reasoning::counting::{chosen, tight};
use crate::reasoning::step::{Pattern, Step, Take};

/// The scale looks for a set only where it is the smaller side of the unit's open cells. The other
/// side is then a set of the other kind, with the same effect.
pub fn has_room(board: &Board, unit: Unit, size: usize, hidden: bool) -> bool {
    board.open_in(unit).len() >= 2 * size + usize::from(hidden)
}

pub fn naked<const SIZE: usize>(board: &Board, take: Take) -> Option<Step> {
    Unit::all().filter(|&unit| has_room(board, unit, SIZE, false)).find_map(|unit| {
        let options = unit.members().map(|cell| board.candidates(cell).bits());
        tight(options, SIZE).find_map(|(members, digits)| {
            let cells = chosen(unit.members(), members).collect();
            let digits = DigitSet::from_bits(digits);
            let removals = board.among(unit.cells() - cells, digits);
            Step::removing(
                [30, 36, 50][SIZE - 2],
                Pattern::NakedSet { unit, digits },
                cells,
                removals,
            )
            .and_then(take)
        })
    })
}

pub fn hidden<const SIZE: usize>(board: &Board, take: Take) -> Option<Step> {
    Unit::all().filter(|&unit| has_room(board, unit, SIZE, true)).find_map(|unit| {
        hidden_sets(board, unit, SIZE).find_map(|(digits, cells)| {
            let removals = board.among(cells, DigitSet::ALL - digits);
            Step::removing(
                [34, 40, 54][SIZE - 2],
                Pattern::HiddenSet { unit, digits },
                cells,
                removals,
            )
            .and_then(take)
        })
    })
}

pub fn direct_hidden<const SIZE: usize>(board: &Board, take: Take) -> Option<Step> {
    Unit::all().filter(|&unit| board.open_in(unit).len() > SIZE).find_map(|unit| {
        hidden_sets(board, unit, SIZE).find_map(|(digits, cells)| {
            let single = |digit: Digit| {
                Some(Candidate { cell: (board.places_in(digit, unit) - cells).only()?, digit })
            };
            let placed = (DigitSet::ALL - digits).iter().find_map(single)?;
            take(Step::placing(
                [20, 25][SIZE - 2],
                Pattern::HiddenSet { unit, digits },
                cells,
                placed,
            ))
        })
    })
}

fn hidden_sets(
    board: &Board,
    unit: Unit,
    size: usize,
) -> impl Iterator<Item = (DigitSet, CellSet)> {
    tight(*board.spots(unit), size).map(move |(digits, members)| {
        (DigitSet::from_bits(digits), chosen(unit.members(), members).collect())
    })
}
