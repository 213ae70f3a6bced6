//! Sets. *Naked*: if n cells of a unit hold only n digits, no other cell of it can have those
//! digits. *Hidden*: if n digits fit only n cells of a unit, those cells can have no other digit.
//! The *direct* form is a hidden set that leaves another digit one place in the unit.

use crate::grid::{DigitSet, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::candidate::Candidate;
use crate::reasoning::counting::{choice, chosen, count, only, tight};
use crate::reasoning::step::{Pattern, SetKind, Step, Take};

/// The ratings of a pair, a triplet and a quad.
const NAKED: [u8; 3] = [30, 36, 50];
const HIDDEN: [u8; 3] = [34, 40, 54];
const DIRECT_HIDDEN: [u8; 2] = [20, 25];

/// The scale looks for a set only where it is the smaller side of the unit's open cells. The other
/// side is then a set of the other kind, with the same effect.
pub fn has_room(board: &Board, unit: Unit, size: usize, kind: SetKind) -> bool {
    let open = board.open_in(unit).len();
    match kind {
        SetKind::Naked => open >= 2 * size,
        SetKind::Hidden => open > 2 * size,
    }
}

pub fn naked<const SIZE: usize>(board: &Board, take: Take) -> Option<Step> {
    Unit::all().filter(|&unit| has_room(board, unit, SIZE, SetKind::Naked)).find_map(|unit| {
        let options = unit.members().map(|cell| board.candidates(cell).bits());
        tight(options, SIZE).find_map(|(members, digits)| {
            let cells = chosen(unit.members(), members).collect();
            let digits = DigitSet::from_bits(digits);
            let removals = board.among(unit.cells() - cells, digits);
            let pattern = Pattern::NakedSet { unit, digits };
            take(Step::removing(NAKED[SIZE - 2], pattern, cells, removals)?)
        })
    })
}

pub fn hidden<const SIZE: usize>(board: &Board, take: Take) -> Option<Step> {
    Unit::all().filter(|&unit| has_room(board, unit, SIZE, SetKind::Hidden)).find_map(|unit| {
        tight(*board.spots(unit), SIZE).find_map(|(digits, members)| {
            let cells = chosen(unit.members(), members).collect();
            let digits = DigitSet::from_bits(digits);
            let removals = board.among(cells, DigitSet::ALL - digits);
            let pattern = Pattern::HiddenSet { unit, digits };
            take(Step::removing(HIDDEN[SIZE - 2], pattern, cells, removals)?)
        })
    })
}

pub fn direct_hidden<const SIZE: usize>(board: &Board, take: Take) -> Option<Step> {
    Unit::all().filter(|&unit| board.open_in(unit).len() > SIZE).find_map(|unit| {
        let spots = board.spots(unit);
        tight(*spots, SIZE).find_map(|(digits, members)| {
            let left_single = choice(spots, |spots| count(spots & !members) == 1);
            let digit = DigitSet::from_bits(left_single).first()?;
            let cell = only(unit.members(), spots[digit.index()] & !members)?;
            let placed = Candidate { cell, digit };
            let cells = chosen(unit.members(), members).collect();
            let digits = DigitSet::from_bits(digits);
            let pattern = Pattern::HiddenSet { unit, digits };
            take(Step::placing(DIRECT_HIDDEN[SIZE - 2], pattern, cells, placed))
        })
    })
}
