//! A house must have each digit, so no square that sees all its places there can.

use std::ops::ControlFlow;

use crate::rules::Spot;
use crate::variant::model::{Mask, each};
use crate::variant::reasoning::board::Board;
use crate::variant::reasoning::effect::Effect;
use crate::variant::reasoning::finding::{Offer, Pattern, Telling, consider};
use crate::variant::reasoning::wording::sight;

struct Overlap {
    house: usize,
    digit: Mask,
}

pub fn of_houses(board: &Board, offer: Offer) -> ControlFlow<()> {
    for house in 0..board.model().houses.len() {
        for digit in each(board.model().all_digits) {
            consider(board, Overlap { house, digit }, offer)?;
        }
    }
    ControlFlow::Continue(())
}

impl Overlap {
    fn places(&self, board: &Board) -> Vec<Spot> {
        board.places(&board.house(self.house).spots, self.digit)
    }
}

impl Pattern for Overlap {
    fn technique(&self) -> &'static str {
        "Overlap"
    }

    fn grounds(&self, board: &Board) -> Vec<Spot> {
        board.house(self.house).spots.clone()
    }

    fn effect(&self, board: &Board) -> Option<Effect> {
        board.effect_of_pointing(&self.places(board), self.digit)
    }

    fn tell(&self, board: &Board, effect: &Effect) -> Telling {
        let house = board.house(self.house);
        let places = self.places(board);
        let digit = board.name_digits(self.digit);
        let mut sentences =
            vec![format!("The {digit} of {house} must be in {}.", board.name_any_square(&places))];
        sentences.extend(sight::conclusions(board, &places, effect));
        Telling {
            sentences,
            nudge: format!("Look in {house} for a digit whose places are all seen from outside."),
            area: house.spots.clone(),
            spots: places,
            digits: self.digit,
        }
    }
}
