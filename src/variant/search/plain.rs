//! The plain search under any rules: take the first blank, try each digit that no peer has, smallest
//! first, and erase it if none works. This defines the answer that the general engine must give.

use crate::variant::model::Model;

/// Fills every blank and returns true, or returns false and leaves `digits` as they were.
pub fn solve(model: &Model, digits: &mut [u8], guesses: &mut u64) -> bool {
    (0..digits.len()).all(|at| digits[at] == 0 || fits(model, digits, at))
        && fill(model, digits, guesses)
}

fn fill(model: &Model, digits: &mut [u8], guesses: &mut u64) -> bool {
    let Some(at) = digits.iter().position(|&digit| digit == 0) else { return true };
    for digit in 1..=model.rules.side as u8 {
        digits[at] = digit;
        if fits(model, digits, at) {
            *guesses += 1;
            if fill(model, digits, guesses) {
                return true;
            }
        }
    }
    digits[at] = 0;
    false
}

/// Whether no peer has the square's digit, and its cage can still reach its sum.
fn fits(model: &Model, digits: &[u8], at: usize) -> bool {
    let mut cages = model.rules.cages.iter().filter(|cage| cage.squares.contains(&at));
    model.peers[at].iter().all(|&peer| digits[usize::from(peer)] != digits[at])
        && cages.all(|cage| {
            let so_far: usize = cage.squares.iter().map(|&at| usize::from(digits[at])).sum();
            let blanks = cage.squares.iter().filter(|&&at| digits[at] == 0).count();
            cage.sum.is_none_or(|sum| {
                (so_far + blanks..=so_far + blanks * model.rules.side).contains(&sum)
            })
        })
}
