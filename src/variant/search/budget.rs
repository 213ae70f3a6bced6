//! How many guesses fit in about a minute. A guess takes longer in a larger grid, with each sum
//! whose combinations it must look through, and with each drawn clue.
//!
//! Invariant: the figure depends on the rules alone, so an answer is the same on every machine.

use super::{CLASSIC_SIDE, Solver};
use crate::rules::Rules;
use crate::rules::drawn::Demand;

const SMALL_KILLER_GUESSES: u64 = 4_000_000;
/// The search that learns slows as it goes. Each conflict costs it a guess for each row.
const CONFLICTS: u64 = 150_000;
/// The work of the search that does not learn, where a guess costs one for each square and sum.
const WORK: u64 = 2_000_000_000;
/// More sums than this must be of small cages, which have few combinations, and so add no time.
const COSTLY_SUMS_PER_ROW: usize = 2;
/// The work that a drawn clue adds to a guess, for each square of each demand.
const WORK_PER_CLUE_SQUARE: usize = 4;
/// In a large grid, a sum of more squares than this may have thousands of combinations.
const LONGEST_CHEAP_SUM: usize = 3;

pub fn affordable_guesses(rules: &Rules) -> u64 {
    let without_clues = guesses_without_clues(rules);
    if rules.clues.is_empty() {
        return without_clues;
    }
    let work = WORK / without_clues + work_of_clues(rules) as u64;
    (WORK / work).max(1)
}

fn work_of_clues(rules: &Rules) -> usize {
    // A ban seldom removes anything.
    let mut work = WORK_PER_CLUE_SQUARE * rules.clues.implied.len();
    for demand in rules.stated_items().flat_map(|item| item.demands()) {
        let squares = match &demand {
            Demand::Only { .. } | Demand::Differ(_) => 0,
            Demand::Pair { .. } => 2,
            Demand::Sum { terms, .. } => terms.len(),
            Demand::OneOf { spots, .. } | Demand::Present { spots, .. } => spots.len(),
        };
        work += WORK_PER_CLUE_SQUARE * squares;
        let is_long_sum = matches!(demand, Demand::Sum { .. }) && squares > LONGEST_CHEAP_SUM;
        if is_long_sum && rules.side > CLASSIC_SIDE {
            work += rules.square_count();
        }
    }
    work
}

fn guesses_without_clues(rules: &Rules) -> u64 {
    let sums = rules.cages.iter().filter(|cage| cage.sum.is_some()).count();
    if rules.side <= CLASSIC_SIDE {
        return if sums == 0 { Solver::BUDGET } else { SMALL_KILLER_GUESSES };
    }
    let costly_sums = sums.clamp(1, COSTLY_SUMS_PER_ROW * rules.side);
    let without_learning = WORK / (rules.square_count() * costly_sums) as u64;
    without_learning.min(CONFLICTS * rules.side as u64)
}
