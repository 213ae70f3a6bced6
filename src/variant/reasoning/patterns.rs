//! Singles and overlaps. They need only houses and peers, so they are true under any rules. A digit's
//! *places* in a house are the blanks there that have it as a candidate.

use std::ops::ControlFlow;

use super::board::{Board, Offer};
use super::step::{Grounds, Step, Technique, Telling};
use crate::rules::{House, Spot};
use crate::variant::model::{Coverage, Mask, each};

/// A digit that has one place in a house must go there.
pub fn hidden_singles(board: &Board, offer: Offer) -> ControlFlow<()> {
    for house in &board.model().houses {
        let mut coverage = Coverage::default();
        for &spot in &house.spots {
            if board.puzzle.is_blank(spot) {
                coverage.add(board.masks[spot]);
            }
        }
        for digit in each(coverage.just_once()) {
            offer(hidden_single(board, house, digit))?;
        }
    }
    ControlFlow::Continue(())
}

fn hidden_single(board: &Board, house: &House, digit: Mask) -> Step {
    let spot = board.places(&house.spots, digit)[0];
    let grounds = Grounds::digits_in(&house.spots, digit);
    board.placing(Technique::HiddenSingle, spot, digit, grounds, || Telling {
        reason: format!(
            "{} fits only {} in {house}.",
            board.name_digits(digit),
            board.square(spot)
        ),
        nudge: format!("Look in {house} for a digit that fits only one cell."),
        area: house.spots.clone(),
    })
}

/// A blank that has one candidate must take it.
pub fn naked_singles(board: &Board, offer: Offer) -> ControlFlow<()> {
    for spot in board.puzzle.blanks() {
        if board.masks[spot].is_power_of_two() {
            offer(naked_single(board, spot))?;
        }
    }
    ControlFlow::Continue(())
}

fn naked_single(board: &Board, spot: Spot) -> Step {
    let digit = board.masks[spot];
    let row = board.model().row_of(spot);
    board.placing(Technique::NakedSingle, spot, digit, Grounds::all_in(&[spot]), || Telling {
        reason: format!("Only {} fits {}.", board.name_digits(digit), board.square(spot)),
        nudge: format!("Look in {row} for a cell that only one digit fits."),
        area: row.spots.clone(),
    })
}

/// A house must have each digit, so no square that sees all its places there can.
pub fn overlaps(board: &Board, offer: Offer) -> ControlFlow<()> {
    for house in &board.model().houses {
        for digit in each(board.model().all_digits) {
            if let Some(step) = overlap(board, house, digit) {
                offer(step)?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn overlap(board: &Board, house: &House, digit: Mask) -> Option<Step> {
    let places = board.places(&house.spots, digit);
    let effect = board.effect_of_pointing(&places, digit)?;
    let grounds = Grounds::digits_in(&house.spots, digit);
    let tell = || Telling {
        reason: format!(
            "In {house}, the {} fits only {}. No cell that sees all of those can have it",
            board.name_digits(digit),
            board.name_squares(&places)
        ),
        nudge: format!("Look in {house} for a digit whose places are all seen from outside."),
        area: house.spots.clone(),
    };
    Some(board.removing(Technique::Overlap, &places, &effect, grounds, tell))
}
