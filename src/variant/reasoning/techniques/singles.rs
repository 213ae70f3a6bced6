//! Singles: the only techniques of the table that place a digit.

use std::ops::ControlFlow;

use crate::rules::Spot;
use crate::variant::model::{Coverage, Mask, each};
use crate::variant::reasoning::board::Board;
use crate::variant::reasoning::effect::Effect;
use crate::variant::reasoning::finding::{Offer, Pattern, Telling, consider};

/// A digit that has one place in a house must go there.
struct HiddenSingle {
    house: usize,
    spot: Spot,
    digit: Mask,
}

/// A blank that has one candidate must take it.
struct NakedSingle {
    spot: Spot,
}

pub fn hidden(board: &Board, offer: Offer) -> ControlFlow<()> {
    for (index, house) in board.model().houses.iter().enumerate() {
        let mut coverage = Coverage::default();
        for &spot in &house.spots {
            if board.puzzle.is_blank(spot) {
                coverage.add(board.masks[spot]);
            }
        }
        for digit in each(coverage.just_once()) {
            let spot = board.places(&house.spots, digit)[0];
            consider(board, HiddenSingle { house: index, spot, digit }, offer)?;
        }
    }
    ControlFlow::Continue(())
}

pub fn naked(board: &Board, offer: Offer) -> ControlFlow<()> {
    for spot in board.puzzle.blanks() {
        consider(board, NakedSingle { spot }, offer)?;
    }
    ControlFlow::Continue(())
}

impl Pattern for HiddenSingle {
    fn technique(&self) -> &'static str {
        "Hidden Single"
    }

    fn grounds(&self, board: &Board) -> Vec<Spot> {
        board.house(self.house).spots.clone()
    }

    fn effect(&self, board: &Board) -> Option<Effect> {
        let HiddenSingle { house, spot, digit } = *self;
        let is_rival = |&other: &Spot| other != spot && board.masks[other] & digit != 0;
        let has_rival = board.house(house).spots.iter().any(is_rival);
        (!has_rival).then_some(Effect::Place { spot, digit })
    }

    fn tell(&self, board: &Board, _: &Effect) -> Telling {
        let house = board.house(self.house);
        let digit = board.name_digits(self.digit);
        Telling {
            sentences: vec![format!("{digit} fits only {} in {house}.", board.square(self.spot))],
            nudge: format!("Look in {house} for a digit that fits only one cell."),
            area: house.spots.clone(),
            spots: vec![self.spot],
            digits: self.digit,
        }
    }
}

impl Pattern for NakedSingle {
    fn technique(&self) -> &'static str {
        "Naked Single"
    }

    fn grounds(&self, _: &Board) -> Vec<Spot> {
        vec![self.spot]
    }

    fn effect(&self, board: &Board) -> Option<Effect> {
        let digit = board.masks[self.spot];
        digit.is_power_of_two().then_some(Effect::Place { spot: self.spot, digit })
    }

    fn tell(&self, board: &Board, _: &Effect) -> Telling {
        let digits = board.masks[self.spot];
        let row = board.model().row_of(self.spot);
        let square = board.square(self.spot);
        Telling {
            sentences: vec![format!("Only {} fits {square}.", board.name_digits(digits))],
            nudge: format!("Look in {row} for a cell that only one digit fits."),
            area: row.spots.clone(),
            spots: vec![self.spot],
            digits,
        }
    }
}
