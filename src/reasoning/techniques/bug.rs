//! The bivalue universal grave. A grid in which every open cell has two candidates, and every digit
//! has two places in each unit that lacks it, never has exactly one solution. If a few *extra*
//! candidates are all that keeps the grid from that state, one of them must be true.

use crate::grid::{CellSet, Digit, DigitSet, Unit};
use crate::reasoning::board::{Board, Candidate};
use crate::reasoning::counting::{choice, chosen, subsets};
use crate::reasoning::step::{Escape, Pattern, Step, Take};

pub fn find(board: &Board, take: Take) -> Option<Step> {
    let grave = without_extras(board)?;
    let cells = board.cells_with(|size| size > 2);
    let extras_of = |cell| board.candidates(cell) - grave.candidates(cell);
    let extras = cells.iter().fold(DigitSet::EMPTY, |extras, cell| extras | extras_of(cell));
    let step = |rating, escape: Escape, removals| {
        let all = cells | escape.partners();
        Step::removing(rating, Pattern::Bug(escape), all, removals).and_then(take)
    };
    if let Some(cell) = cells.only() {
        return step(56, Escape::OneCell(cell, extras), board.among(cells, grave.candidates(cell)));
    }
    let one_digit = || {
        let digit = extras.only()?;
        step(57, Escape::OneDigit(cells, digit), board.among(cells.common_peers(), digit.into()))
    };
    let locked = || {
        cells.shared_units().next().filter(|_| cells.len() == 2)?;
        let digit =
            cells.iter().fold(DigitSet::ALL, |both, cell| both & grave.candidates(cell)).only()?;
        step(57, Escape::Locked(cells, digit), grave.among(cells, DigitSet::ALL.without(digit)))
    };
    let set = |size: usize, unit: Unit| {
        let pool = choice(unit.members(), |cell| board.candidates(cell).len() == 2);
        subsets(pool, size - 1).find_map(|members| {
            let partners: CellSet = chosen(unit.members(), members).collect();
            let digits = board.digits_in(partners);
            (digits.len() == size && extras.is_within(digits)).then_some(())?;
            let removals = board.among(unit.cells() - cells - partners, digits);
            step(
                56 + size as u8,
                Escape::Set { cells, unit, partners, digits, hidden: false },
                removals,
            )
        })
    };
    one_digit().or_else(locked).or_else(|| {
        let mut sizes = (2..=6).filter(|_| extras.len() > 1);
        sizes.find_map(|size| cells.shared_units().find_map(|unit| set(size, unit)))
    })
}

/// The board with its extra candidates removed, if that leaves a grave.
fn without_extras(board: &Board) -> Option<Board> {
    let (crowded, mut grave) = (board.cells_with(|size| size > 2), board.clone());
    let all = || Unit::all().flat_map(|unit| Digit::all().map(move |digit| (digit, unit)));
    let is_paired = |places: CellSet| matches!(places.len(), 0 | 2);
    for (digit, unit) in all() {
        let places = board.places_in(digit, unit);
        if !is_paired(places)
            && let Some(cell) = (places & crowded).only()
        {
            grave.remove(Candidate { cell, digit });
        }
    }
    let is_grave = grave.cells_with(|size| size != 2).is_empty()
        && all().all(|(digit, unit)| is_paired(grave.places_in(digit, unit)));
    is_grave.then_some(grave)
}
