//! The solution that a file states. If it breaks the rules that were read, those are not all of them.

use serde_json::Value;

use super::clues::text_of;
use crate::rules::{BLANK, Cage, Defaults, Draft, Puzzle};

/// Whether the stated solution is a whole grid, and yet no solution of the draft.
pub fn disagrees(stated: &Value, draft: &Draft) -> bool {
    let Ok(puzzle) = draft.finish(&Defaults::default()) else { return false };
    digits_of(stated, puzzle.side()).is_some_and(|digits| !solves(digits, &puzzle))
}

/// It is a list of cells, or a string of them.
fn digits_of(stated: &Value, side: usize) -> Option<Vec<u8>> {
    let cells: Vec<String> = match stated {
        Value::Array(cells) => cells.iter().map(text_of).collect(),
        other => text_of(other).chars().map(String::from).collect(),
    };
    let is_digit = |digit: &u8| (1..=side).contains(&usize::from(*digit));
    let digits = cells.iter().map(|cell| cell.parse().ok().filter(is_digit));
    digits.collect::<Option<Vec<u8>>>().filter(|digits| digits.len() == side * side)
}

fn solves(digits: Vec<u8>, puzzle: &Puzzle) -> bool {
    let rules = &puzzle.rules;
    let is_kept = |(&given, &digit): (&u8, &u8)| given == BLANK || given == digit;
    let has_its_sum = |cage: &Cage| {
        let total: usize = cage.spots.iter().map(|&spot| usize::from(digits[spot])).sum();
        cage.sum.is_none_or(|sum| sum == total)
    };
    puzzle.digits.iter().zip(&digits).all(is_kept)
        && rules.cages.iter().all(has_its_sum)
        && rules.items().all(|item| item.holds(&digits) == Some(true))
        && puzzle.with_digits(digits).clash().is_none()
}
