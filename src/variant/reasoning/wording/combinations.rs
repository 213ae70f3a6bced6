//! Which sets of digits some blanks that all differ could hold, and why they cannot hold the others.

use crate::reasoning::or;
use crate::rules::Spot;
use crate::variant::model::{Mask, bit_of, digit_of, each, lowest, union};
use crate::variant::reasoning::board::Board;

/// More sets than this are not listed.
const MOST_LISTED: usize = 4;

/// Blanks that all differ, with only some digits left to them.
pub struct Blanks<'a> {
    board: &'a Board,
    spots: &'a [Spot],
    digits: Mask,
}

impl<'a> Blanks<'a> {
    pub fn new(board: &'a Board, spots: &'a [Spot]) -> Blanks<'a> {
        Blanks { board, spots, digits: union(&board.masks, spots) }
    }

    pub fn without(&self, digit: Mask) -> Blanks<'a> {
        Blanks { digits: self.digits & !digit, ..*self }
    }

    /// The sets of their candidates with this sum, whether or not each blank can have one of a set.
    /// There is no list if they are too many.
    pub fn sets(&self, sum: isize) -> Option<Vec<Mask>> {
        let mut sets = Vec::new();
        extend(0, self.digits, self.spots.len(), sum, &mut sets);
        (sets.len() <= MOST_LISTED).then_some(sets)
    }

    /// As in "1+5 or 2+4".
    pub fn name_sets(&self, sets: &[Mask]) -> String {
        or(sets.iter().map(|&set| self.board.name_combination(set)))
    }

    /// The set that they can hold with the least sum.
    pub fn least(&self) -> Mask {
        self.first_that_fit(each(self.digits).collect())
    }

    /// The set that they can hold with the greatest sum.
    pub fn greatest(&self) -> Mask {
        let mut digits: Vec<_> = each(self.digits).collect();
        digits.reverse();
        self.first_that_fit(digits)
    }

    /// Takes each digit in turn if it can have a blank of its own, beside those already taken.
    fn first_that_fit(&self, digits: Vec<Mask>) -> Mask {
        let mut held = vec![0; self.spots.len()];
        for digit in digits {
            self.seat(digit, &mut held, &mut 0);
        }
        held.into_iter().sum()
    }

    /// Gives a digit a blank, and moves others aside if it must. `tried` has a bit for each blank.
    fn seat(&self, digit: Mask, held: &mut [Mask], tried: &mut u32) -> bool {
        for (index, &spot) in self.spots.iter().enumerate() {
            if self.board.masks[spot] & digit == 0 || *tried & (1 << index) != 0 {
                continue;
            }
            *tried |= 1 << index;
            if held[index] == 0 || self.seat(held[index], held, tried) {
                held[index] = digit;
                return true;
            }
        }
        false
    }

    /// Why they cannot make a sum, to follow "they would have to make 9".
    pub fn why_not(&self, sum: isize) -> String {
        let Some(sets) = self.sets(sum) else {
            return ", and every set with that sum leaves one of them with no candidate".into();
        };
        if sets.is_empty() {
            let digits = self.board.name_digits(self.digits);
            return match self.digits {
                0 => ", and they have no other candidate".into(),
                _ => format!(
                    ", but no {} of their candidates {digits} add up to that",
                    self.spots.len()
                ),
            };
        }
        let misfits = sets
            .iter()
            .map(|&set| format!("{} (but {})", self.board.name_combination(set), self.misfit(set)));
        format!(" as {}", or(misfits))
    }

    /// Why a set cannot be shared out among them.
    fn misfit(&self, set: Mask) -> String {
        let board = self.board;
        if let Some(&spot) = self.spots.iter().find(|&&spot| board.masks[spot] & set == 0) {
            return format!("{} has none of those", board.square(spot));
        }
        let mut held = vec![0; self.spots.len()];
        for digit in each(set) {
            let mut tried = 0;
            if !self.seat(digit, &mut held, &mut tried) {
                // The blanks that were tried hold digits that fit nowhere else, as this one does.
                let spots: Vec<_> = each(tried).map(|bit| self.spots[bit_of(bit)]).collect();
                let crowd = digit | each(tried).map(|bit| held[bit_of(bit)]).sum::<Mask>();
                return format!(
                    "{} fit only {}",
                    board.name_digits(crowd),
                    board.name_squares(&spots)
                );
            }
        }
        // Only a board that is already wrong comes here.
        "that breaks another rule".into()
    }
}

pub fn sum_of(set: Mask) -> isize {
    each(set).map(|digit| isize::from(digit_of(digit))).sum()
}

/// Adds each way to extend `chosen` by `size` of the digits `left` that have this sum. It stops once
/// there are too many to list.
fn extend(chosen: Mask, left: Mask, size: usize, sum: isize, sets: &mut Vec<Mask>) {
    let Some(spare) = (left.count_ones() as usize).checked_sub(size) else {
        return;
    };
    let least = sum_of(each(left).take(size).sum());
    let greatest = sum_of(each(left).skip(spare).sum());
    if sum < least || sum > greatest || sets.len() > MOST_LISTED {
        return;
    }
    if size == 0 {
        sets.push(chosen);
        return;
    }
    let digit = lowest(left);
    extend(chosen | digit, left & !digit, size - 1, sum - sum_of(digit), sets);
    extend(chosen, left & !digit, size, sum, sets);
}
