//! How many guesses fit in about a minute. A guess takes longer in a larger grid, and with each sum
//! whose combinations it must look through.
//!
//! Invariant: the figure depends on the rules alone, so an answer is the same on every machine.

use super::{CLASSIC_SIDE, Solver};
use crate::rules::Rules;

const SMALL_KILLER_GUESSES: u64 = 4_000_000;
/// The search that learns slows as it goes. Each conflict costs it a guess for each row.
const CONFLICTS: u64 = 150_000;
/// The work of the search that does not learn, where a guess costs one for each square and sum.
const WORK: u64 = 2_000_000_000;
/// More sums than this must be of small cages, which have few combinations, and so add no time.
const COSTLY_SUMS_PER_ROW: usize = 2;

pub fn affordable_guesses(rules: &Rules) -> u64 {
    let sums = rules.cages.iter().filter(|cage| cage.sum.is_some()).count();
    if rules.side <= CLASSIC_SIDE {
        return if sums == 0 { Solver::BUDGET } else { SMALL_KILLER_GUESSES };
    }
    let costly_sums = sums.clamp(1, COSTLY_SUMS_PER_ROW * rules.side);
    let without_learning = WORK / (rules.square_count() * costly_sums) as u64;
    without_learning.min(CONFLICTS * rules.side as u64)
}
