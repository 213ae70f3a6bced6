//! The bivalue universal grave. A grid in which every open cell has two candidates, and every digit
//! has two places in each unit that lacks it, never has exactly one solution. If a few *extra*
//! candidates are all that keeps the grid from that state, one of them must be true.

use crate::grid::{Cell, CellSet, Digit, DigitSet, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::candidate::Candidate;
use crate::reasoning::counting::{choice, chosen, count, subsets};
use crate::reasoning::step::{Escape, Pattern, SetKind, Step, Take};

/// The rating of type 1. Each other type adds a tenth, and type 3 one for each partner.
const BASE: u8 = 56;
const LARGEST_SET: usize = 6;

/// The types are tried in the order 1, 2, 4, 3.
pub fn find(board: &Board, take: Take) -> Option<Step> {
    let grave = without_extras(board)?;
    let cells = board.cells_with(|size| size > 2);
    let extras_of = |cell| board.candidates(cell) - grave.candidates(cell);
    let extras = cells.iter().fold(DigitSet::EMPTY, |extras, cell| extras | extras_of(cell));
    let bug = NearGrave { board, grave: &grave, cells, extras, take };
    match cells.only() {
        Some(cell) => bug.one_cell(cell),
        None => bug.one_digit().or_else(|| bug.locked()).or_else(|| bug.any_set()),
    }
}

/// A board that is a grave but for its extras.
struct NearGrave<'a> {
    board: &'a Board,
    grave: &'a Board,
    /// The cells that have extras.
    cells: CellSet,
    extras: DigitSet,
    take: Take<'a>,
}

impl NearGrave<'_> {
    fn one_cell(&self, cell: Cell) -> Option<Step> {
        let removals = self.board.among(self.cells, self.grave.candidates(cell));
        self.offer(BASE, Escape::OneCell(cell, self.extras), removals)
    }

    fn one_digit(&self) -> Option<Step> {
        let digit = self.extras.only()?;
        let removals = self.board.among(self.cells.common_peers(), digit.into());
        self.offer(BASE + 1, Escape::OneDigit(self.cells, digit), removals)
    }

    fn locked(&self) -> Option<Step> {
        let NearGrave { grave, cells, .. } = *self;
        if cells.len() != 2 || cells.shared_units().next().is_none() {
            return None;
        }
        let in_both = cells.iter().fold(DigitSet::ALL, |both, cell| both & grave.candidates(cell));
        let digit = in_both.only()?;
        let removals = grave.among(cells, DigitSet::ALL.without(digit));
        self.offer(BASE + 1, Escape::Locked(cells, digit), removals)
    }

    fn any_set(&self) -> Option<Step> {
        if self.extras.len() < 2 {
            return None;
        }
        (2..=LARGEST_SET)
            .find_map(|size| self.cells.shared_units().find_map(|unit| self.set(size, unit)))
    }

    fn set(&self, size: usize, unit: Unit) -> Option<Step> {
        let NearGrave { board, cells, extras, .. } = *self;
        let pool = choice(unit.members(), |cell| board.candidates(cell).len() == 2);
        subsets(pool, size - 1).find_map(|members| {
            let partners: CellSet = chosen(unit.members(), members).collect();
            let digits = board.digits_in(partners);
            if digits.len() != size || !extras.is_within(digits) {
                return None;
            }
            let removals = board.among(unit.cells() - cells - partners, digits);
            let escape = Escape::Set { cells, unit, partners, digits, kind: SetKind::Naked };
            self.offer(BASE + size as u8, escape, removals)
        })
    }

    fn offer(&self, rating: u8, escape: Escape, removals: Vec<Candidate>) -> Option<Step> {
        let cells = self.cells | escape.partners();
        Step::removing(rating, Pattern::Bug(escape), cells, removals).and_then(self.take)
    }
}

/// The board with its extra candidates removed, if that leaves a grave.
fn without_extras(board: &Board) -> Option<Board> {
    let crowded = board.cells_with(|size| size > 2);
    let mut grave = board.clone();
    let all = || Unit::all().flat_map(|unit| Digit::all().map(move |digit| (digit, unit)));
    let is_paired = |board: &Board, digit: Digit, unit| {
        matches!(count(board.spots(unit)[digit.index()]), 0 | 2)
    };
    for (digit, unit) in all() {
        if is_paired(board, digit, unit) {
            continue;
        }
        let places = board.places_in(digit, unit);
        if !places.meets(crowded) {
            return None;
        }
        if let Some(cell) = (places & crowded).only() {
            grave.remove(Candidate { cell, digit });
        }
    }
    let is_grave = grave.cells_with(|size| size != 2).is_empty()
        && all().all(|(digit, unit)| is_paired(&grave, digit, unit));
    is_grave.then_some(grave)
}
