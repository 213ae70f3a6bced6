//! The plain search under any rules: take the first blank, try each digit that no peer has, smallest
//! first, and erase it if none works. This defines the answer that the general engine must give.
//!
//! Invariant: every digit in the grid fits. `solve` checks the givens and `fill` goes on only from a
//! digit that fits, so a grid with no blank left is a solution.

use crate::rules::{BLANK, Cage, Spot};
use crate::variant::model::Model;

/// Fills every blank and returns true, or returns false and leaves `digits` as they were.
pub fn solve(model: &Model, digits: &mut [u8], guesses: &mut u64) -> bool {
    let mut givens = model.rules.spots().filter(|&spot| digits[spot] != BLANK);
    givens.all(|spot| fits(model, digits, spot)) && fill(model, digits, guesses)
}

fn fill(model: &Model, digits: &mut [u8], guesses: &mut u64) -> bool {
    let Some(spot) = digits.iter().position(|&digit| digit == BLANK).map(Spot::new) else {
        return true;
    };
    for digit in 1..=model.rules.side as u8 {
        digits[spot] = digit;
        if fits(model, digits, spot) {
            *guesses += 1;
            if fill(model, digits, guesses) {
                return true;
            }
        }
    }
    digits[spot] = BLANK;
    false
}

/// Whether no peer has the square's digit, no clue that it completes is broken, and its cage can
/// still reach its sum.
fn fits(model: &Model, digits: &[u8], spot: Spot) -> bool {
    if model.peers[spot].iter().any(|&peer| digits[peer] == digits[spot]) {
        return false;
    }
    let mut own_clues = model.rules.items().filter(|item| item.spots.contains(&spot));
    if own_clues.any(|item| item.holds(digits) == Some(false)) {
        return false;
    }
    let mut own_cages = model.rules.cages.iter().filter(|cage| cage.spots.contains(&spot));
    own_cages.all(|cage| can_reach_sum(cage, digits, model.rules.side))
}

/// Each blank will add from 1 to `highest`.
fn can_reach_sum(cage: &Cage, digits: &[u8], highest: usize) -> bool {
    let Some(sum) = cage.sum else {
        return true;
    };
    let so_far: usize = cage.spots.iter().map(|&spot| usize::from(digits[spot])).sum();
    let blanks = cage.spots.iter().filter(|&&spot| digits[spot] == BLANK).count();
    (so_far + blanks..=so_far + blanks * highest).contains(&sum)
}
