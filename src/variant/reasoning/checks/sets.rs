//! The demands that name digits: for one square, as whole sets, or as some that must appear.

use crate::reasoning::{and, or};
use crate::rules::Spot;
use crate::variant::model::{ANY_DIGIT, Mask, digit_of, each, mask_of, matching};
use crate::variant::reasoning::board::{Board, Check};
use crate::variant::reasoning::effect::Strike;

pub struct Only {
    pub spot: Spot,
    pub digits: Mask,
}

/// Squares that all differ, and hold one of the sets. Each set has a digit for each square.
pub struct OneOf {
    pub spots: Vec<Spot>,
    pub sets: Vec<Mask>,
}

/// Each digit is among the squares as often as it is listed.
pub struct Present {
    pub spots: Vec<Spot>,
    pub digits: Vec<u8>,
}

impl Check for Only {
    fn strikes(&self, _: &Board) -> Vec<Strike> {
        vec![Strike { spot: self.spot, digits: !self.digits }]
    }

    fn because(&self, board: &Board, _: Spot, _: Mask) -> String {
        format!("That allows only {}", board.name_any_digit(self.digits))
    }
}

impl OneOf {
    fn fitting(&self, board: &Board) -> impl Iterator<Item = Mask> {
        self.sets.iter().copied().filter(|&set| self.shares(board, set).is_some())
    }

    /// What each square could be if they held this set, and if they can.
    fn shares(&self, board: &Board, set: Mask) -> Option<Vec<Mask>> {
        // A matching is of the lowest digits, so each digit goes by its rank in the set.
        let ranked = || each(set).enumerate().map(|(rank, digit)| (1 << rank, digit));
        let ranks_of = |mask: Mask| ranked().filter(|it| mask & it.1 != 0).map(|it| it.0).sum();
        let digits_of = |ranks: Mask| ranked().filter(|it| ranks & it.0 != 0).map(|it| it.1).sum();
        let mut members: Vec<Mask> =
            self.spots.iter().map(|&it| ranks_of(board.masks[it])).collect();
        matching::narrow(&mut members).then(|| members.into_iter().map(digits_of).collect())
    }
}

impl Check for OneOf {
    fn strikes(&self, board: &Board) -> Vec<Strike> {
        let mut strikes: Vec<_> =
            self.spots.iter().map(|&spot| Strike { spot, digits: ANY_DIGIT }).collect();
        for shares in self.sets.iter().filter_map(|&set| self.shares(board, set)) {
            for (strike, share) in strikes.iter_mut().zip(shares) {
                strike.digits &= !share;
            }
        }
        strikes
    }

    fn premise(&self, board: &Board) -> Option<String> {
        let name = |set: Mask| format!("({})", board.symbols(set).join(" "));
        let names: Vec<_> = self.fitting(board).map(name).collect();
        (!names.is_empty()).then(|| format!("Its cells can hold only {}.", or(names)))
    }

    fn because(&self, board: &Board, spot: Spot, digit: Mask) -> String {
        let name = board.name_digits(digit);
        match self.fitting(board).reduce(|all, set| all | set) {
            None => "Its cells can hold no such set".into(),
            Some(all) if all & digit == 0 => "It has no other digit".into(),
            Some(_) => {
                let square = board.square(spot);
                format!("With {name} in {square}, the other cells could not hold the rest")
            }
        }
    }
}

impl Present {
    /// The digits that are still to be written, each as often as it is wanted.
    fn missing(&self, board: &Board) -> Vec<Mask> {
        let mut missing: Vec<_> = self.digits.iter().map(|&digit| mask_of(digit)).collect();
        for &spot in self.spots.iter().filter(|&&spot| !board.puzzle.is_blank(spot)) {
            if let Some(index) = missing.iter().position(|&digit| digit == board.masks[spot]) {
                missing.remove(index);
            }
        }
        missing
    }

    /// Each missing digit that has no place to spare, how often it is wanted, and its places.
    fn cornered(&self, board: &Board) -> Vec<(Mask, usize, Vec<Spot>)> {
        let missing = self.missing(board);
        let mut cornered = Vec::new();
        for digit in each(missing.iter().fold(0, |all, digit| all | digit)) {
            let wanted = missing.iter().filter(|&&other| other == digit).count();
            let places = board.places(&self.spots, digit);
            if places.len() <= wanted {
                cornered.push((digit, wanted, places));
            }
        }
        cornered
    }
}

impl Check for Present {
    fn strikes(&self, board: &Board) -> Vec<Strike> {
        let missing = self.missing(board);
        let blanks = board.open_among(&self.spots);
        let cornered = self.cornered(board);
        let mut kept_by_all = ANY_DIGIT;
        if missing.len() >= blanks.len() {
            kept_by_all = missing.iter().fold(0, |all, digit| all | digit);
        }
        let mut strikes = Vec::new();
        for spot in blanks {
            let mut kept = kept_by_all;
            for (digit, wanted, places) in &cornered {
                if places.len() < *wanted {
                    kept = 0;
                } else if places.contains(&spot) {
                    kept &= digit;
                }
            }
            strikes.push(Strike { spot, digits: !kept });
        }
        strikes
    }

    fn premise(&self, board: &Board) -> Option<String> {
        let symbol = |digit| board.puzzle.alphabet.symbol(digit_of(digit));
        let missing = and(self.missing(board).into_iter().map(symbol));
        let blanks = board.name_squares(&board.open_among(&self.spots));
        Some(format!("It still needs {missing} from {blanks}."))
    }

    fn because(&self, board: &Board, spot: Spot, struck: Mask) -> String {
        for (digit, wanted, places) in self.cornered(board) {
            let name = board.name_digits(digit);
            if places.len() < wanted {
                return format!("There are too few places for {name}");
            }
            if places.contains(&spot) && digit != struck {
                return format!("In those cells {name} fits only {}", board.name_squares(&places));
            }
        }
        "That leaves no cell for another digit".into()
    }
}
