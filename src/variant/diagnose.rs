//! Why a puzzle is not proper, under any rules. Each answer comes from many small searches.
//!
//! Invariant: a search that runs out of guesses proves nothing. So a conflict may hold more than it
//! need, but what it holds never has a solution.

use super::model::mask_of;
use super::search::{BudgetSpent, Solver};
use crate::grid::Grid;
use crate::rules::{BLANK, BoxShape, Puzzle, Rule, Rules, Square};

/// The guesses for each of the many small questions here. One that needs more is left unanswered.
const GUESSES_PER_QUESTION: u64 = 3000;
/// Each question that is left unanswered has cost all its guesses, so there can be only so many.
const GUESSES_PER_CONFLICT: u64 = 50 * GUESSES_PER_QUESTION;
/// There are few rules to try, so each may take longer.
const GUESSES_PER_RULE: u64 = 10 * GUESSES_PER_QUESTION;

/// Clues and cages that cannot all be right.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The clues.
    pub clues: Vec<Square>,
    /// The first square of each cage.
    pub cages: Vec<Square>,
}

/// Drops each clue and sum without which a short search still finds no solution, and gives the rest.
/// The puzzle must have none. If nothing is left, the layout itself cannot be filled.
pub fn conflict(puzzle: &Puzzle) -> Conflict {
    let mut solver = Solver::with_budget(GUESSES_PER_QUESTION);
    let mut is_unsolvable =
        |trial: &Puzzle| solver.guesses() < GUESSES_PER_CONFLICT && solver.count(trial, 1) == Ok(0);
    let mut kept = puzzle.clone();
    for spot in puzzle.givens() {
        let mut trial = kept.clone();
        trial.digits[spot] = BLANK;
        if is_unsolvable(&trial) {
            kept = trial;
        }
    }
    for cage in 0..puzzle.rules.cages.len() {
        let mut rules = Rules::clone(&kept.rules);
        rules.cages[cage].sum = None;
        let trial = kept.with_rules(rules);
        if is_unsolvable(&trial) {
            kept = trial;
        }
    }
    Conflict {
        clues: kept.squares().filter(|&square| kept.get(square).is_some()).collect(),
        cages: kept.squares().filter(|&square| kept.sum(square).is_some()).collect(),
    }
}

/// The squares that are not the same in all solutions.
///
/// # Errors
/// If the solver's budget is spent on any of them.
pub fn undecided(solver: &mut Solver, puzzle: &Puzzle) -> Result<Vec<Square>, BudgetSpent> {
    let Some(first) = solver.solve_any(puzzle)? else {
        return Ok(Vec::new());
    };
    let rules = &puzzle.rules;
    let mut varies = vec![false; rules.square_count()];
    // The givens, and the digits that have proved to be the same in all solutions.
    let mut known = puzzle.clone();
    for blank in puzzle.blanks() {
        if varies[blank] {
            continue;
        }
        let digit = first.digits[blank];
        match solver.solve_without(&known, blank, mask_of(digit))? {
            Some(other) => {
                for spot in rules.spots() {
                    varies[spot] |= other.digits[spot] != first.digits[spot];
                }
            }
            None => known.digits[blank] = digit,
        }
    }
    Ok(rules.spots().filter(|&spot| varies[spot]).map(|spot| rules.square_of(spot)).collect())
}

/// The extra rules under which a classic puzzle has exactly one solution. They are seldom written down
/// with the grid.
pub fn intended_rules(puzzle: &Grid) -> Vec<Rule> {
    let puzzle = Puzzle::from(puzzle);
    let mut solver = Solver::with_budget(GUESSES_PER_RULE);
    let mut intended = Vec::new();
    for rule in Rule::ALL {
        let rules = Rules { extras: vec![rule], ..Rules::clone(&puzzle.rules) };
        if solver.count(&puzzle.with_rules(rules), 2) == Ok(1) {
            intended.push(rule);
        }
    }
    intended
}

/// The boxes turned on their side, if the puzzle has a solution with those.
pub fn intended_boxes(puzzle: &Puzzle) -> Option<BoxShape> {
    let shape = puzzle.rules.shape?;
    let turned = shape.turned();
    if turned == shape {
        return None;
    }
    let regions = Rules::boxed(turned, Vec::new()).regions;
    let rules = Rules { shape: Some(turned), regions, ..Rules::clone(&puzzle.rules) };
    let count = Solver::with_budget(GUESSES_PER_QUESTION).count(&puzzle.with_rules(rules), 1);
    (count == Ok(1)).then_some(turned)
}
