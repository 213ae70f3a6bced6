//! Singles: a digit that fits only one cell of a unit goes there, and so does the only digit that
//! fits a cell.

use crate::grid::{CellSet, Digit, DigitSet, Unit};
use crate::reasoning::Rating;
use crate::reasoning::board::{Board, Candidate};
use crate::reasoning::counting::{Nine, choice, only};
use crate::reasoning::step::{Pattern, Step, Take};

pub fn last_cell(board: &Board, take: Take) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let cell = board.open_in(unit).only()?;
        let digit = board.candidates(cell).only()?;
        take(Step::placing(10, Pattern::LastCell(unit), cell.into(), Candidate { cell, digit }))
    })
}

pub fn hidden_in_box(board: &Board, take: Take) -> Option<Step> {
    hidden(board, 12, Unit::BOXES, take)
}

pub fn hidden_in_line(board: &Board, take: Take) -> Option<Step> {
    hidden(board, 15, Unit::COLUMNS, take).or_else(|| hidden(board, 15, Unit::ROWS, take))
}

fn hidden(board: &Board, rating: u8, units: [Unit; 9], take: Take) -> Option<Step> {
    units.into_iter().filter(|&unit| !board.open_in(unit).is_empty()).find_map(|unit| {
        Digit::all().find_map(|digit| {
            let cell = only(unit.members(), board.spots(unit)[digit.index()])?;
            take(Step::placing(
                rating,
                Pattern::HiddenSingle(unit),
                cell.into(),
                Candidate { cell, digit },
            ))
        })
    })
}

pub fn naked(board: &Board, take: Take) -> Option<Step> {
    board.open().iter().find_map(|cell| {
        let digit = board.candidates(cell).only()?;
        take(Step::placing(23, Pattern::NakedSingle, cell.into(), Candidate { cell, digit }))
    })
}

/// Places singles of the kinds that are rated no higher than this, until there are none. Their order does
/// not change where they end.
pub fn place_all(board: &mut Board, hardest: Rating) {
    let units = match hardest.0 {
        ..12 => 0,
        12..15 => Unit::BOXES.len(),
        _ => usize::MAX,
    };
    let mut before = CellSet::EMPTY;
    while std::mem::replace(&mut before, board.open()) != board.open() {
        for unit in Unit::all().take(units) {
            let lone = choice(board.spots(unit), Nine::is_power_of_two);
            for digit in DigitSet::from_bits(lone).iter() {
                let cell = only(unit.members(), board.spots(unit)[digit.index()]);
                cell.into_iter().for_each(|cell| board.place(Candidate { cell, digit }));
            }
        }
        for cell in board.cells_with(|size| size == 1).only_if(hardest.0 >= 23).iter() {
            let digit = board.candidates(cell).only();
            digit.into_iter().for_each(|digit| board.place(Candidate { cell, digit }));
        }
    }
}
