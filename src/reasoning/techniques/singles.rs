//! Singles: a digit that fits only one cell of a unit goes there, and so does the only digit that
//! fits a cell.

use crate::grid::{Digit, Unit};
use crate::reasoning::board::{Board, Candidate};
use crate::reasoning::counting::only;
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
