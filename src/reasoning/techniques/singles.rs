//! Singles: a digit that fits only one cell of a unit goes there, and so does the only digit that
//! fits a cell.

use crate::grid::{Digit, DigitSet, Unit};
use crate::reasoning::Rating;
use crate::reasoning::board::Board;
use crate::reasoning::candidate::Candidate;
use crate::reasoning::counting::{Nine, choice, only};
use crate::reasoning::step::{Pattern, Step, Take};

const LAST_CELL: u8 = 10;
const HIDDEN_IN_BOX: u8 = 12;
const HIDDEN_IN_LINE: u8 = 15;
const NAKED: u8 = 23;

pub fn last_cell(board: &Board, take: Take) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let cell = board.open_in(unit).only()?;
        let digit = board.candidates(cell).only()?;
        take(single(LAST_CELL, Pattern::LastCell(unit), Candidate { cell, digit }))
    })
}

pub fn hidden_in_box(board: &Board, take: Take) -> Option<Step> {
    hidden(board, HIDDEN_IN_BOX, Unit::BOXES, take)
}

pub fn hidden_in_line(board: &Board, take: Take) -> Option<Step> {
    hidden(board, HIDDEN_IN_LINE, Unit::COLUMNS, take)
        .or_else(|| hidden(board, HIDDEN_IN_LINE, Unit::ROWS, take))
}

fn hidden(board: &Board, rating: u8, units: [Unit; 9], take: Take) -> Option<Step> {
    units.into_iter().filter(|&unit| !board.open_in(unit).is_empty()).find_map(|unit| {
        Digit::all().find_map(|digit| {
            let cell = only(unit.members(), board.spots(unit)[digit.index()])?;
            take(single(rating, Pattern::HiddenSingle(unit), Candidate { cell, digit }))
        })
    })
}

pub fn naked(board: &Board, take: Take) -> Option<Step> {
    board.open().iter().find_map(|cell| {
        let digit = board.candidates(cell).only()?;
        take(single(NAKED, Pattern::NakedSingle, Candidate { cell, digit }))
    })
}

#[inline]
fn single(rating: u8, pattern: Pattern, placed: Candidate) -> Step {
    Step::placing(rating, pattern, placed.cell.into(), placed)
}

/// Places singles of the kinds that are rated no higher than this, until there are none. Their
/// order does not change where they end.
pub fn place_all(board: &mut Board, hardest: Rating) {
    // The boxes come first among the units.
    let units_allowed = match hardest.0 {
        ..HIDDEN_IN_BOX => 0,
        HIDDEN_IN_BOX..HIDDEN_IN_LINE => Unit::BOXES.len(),
        HIDDEN_IN_LINE.. => Unit::all().count(),
    };
    while !board.open().is_empty() {
        let open_before = board.open();
        for unit in Unit::all().take(units_allowed) {
            place_hidden(board, unit);
        }
        if hardest.0 >= NAKED {
            place_naked(board);
        }
        if board.open() == open_before {
            return;
        }
    }
}

#[inline(always)]
fn place_hidden(board: &mut Board, unit: Unit) {
    let with_one_place = choice(board.spots(unit), Nine::is_power_of_two);
    for digit in DigitSet::from_bits(with_one_place).iter() {
        if let Some(cell) = only(unit.members(), board.spots(unit)[digit.index()]) {
            board.place(Candidate { cell, digit });
        }
    }
}

#[inline(always)]
fn place_naked(board: &mut Board) {
    for cell in board.cells_with(|size| size == 1).iter() {
        if let Some(digit) = board.candidates(cell).only() {
            board.place(Candidate { cell, digit });
        }
    }
}
