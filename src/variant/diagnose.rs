//! Why a puzzle is not proper, under any rules.

use super::model::mask_of;
use super::search::{BudgetSpent, Solver};
use crate::grid::Grid;
use crate::rules::{BoxShape, Puzzle, Rule, Rules, Square};

/// The guesses for each of the many small questions here. One that needs more is left unanswered.
const BUDGET: u64 = 3000;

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
    let (mut solver, mut kept) = (Solver::with_budget(BUDGET), puzzle.clone());
    // Each question that is left unanswered has cost the whole budget, so there can be only so many.
    let mut keep_if_unsolvable = |kept: &mut Puzzle, trial: Puzzle| {
        if solver.guesses() < 50 * BUDGET && solver.count(&trial, 1) == Ok(0) {
            *kept = trial;
        }
    };
    for at in (0..puzzle.digits.len()).filter(|&at| puzzle.digits[at] > 0) {
        let mut trial = kept.clone();
        trial.digits[at] = 0;
        keep_if_unsolvable(&mut kept, trial);
    }
    for cage in 0..puzzle.rules.cages.len() {
        let mut rules = Rules::clone(&kept.rules);
        rules.cages[cage].sum = None;
        let trial = kept.with_rules(rules);
        keep_if_unsolvable(&mut kept, trial);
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
    let Some(one) = solver.solve_any(puzzle)? else { return Ok(Vec::new()) };
    let (mut differs, mut known) = (vec![false; one.digits.len()], puzzle.clone());
    for at in (0..one.digits.len()).filter(|&at| puzzle.digits[at] == 0) {
        if differs[at] {
            continue;
        }
        match solver.solve_without(&known, at, mask_of(one.digits[at]))? {
            Some(other) => {
                (0..differs.len()).for_each(|at| differs[at] |= other.digits[at] != one.digits[at])
            }
            None => known.digits[at] = one.digits[at],
        }
    }
    Ok(puzzle
        .squares()
        .zip(differs)
        .filter(|(_, differs)| *differs)
        .map(|(square, _)| square)
        .collect())
}

/// The extra rules under which a classic puzzle has exactly one solution. They are seldom written down
/// with the grid.
pub fn intended_rules(puzzle: &Grid) -> Vec<Rule> {
    let (puzzle, mut solver) = (Puzzle::from(puzzle), Solver::with_budget(10 * BUDGET));
    let mut is_proper = |rule: Rule| {
        solver.count(
            &puzzle.with_rules(Rules { extras: vec![rule], ..Rules::clone(&puzzle.rules) }),
            2,
        ) == Ok(1)
    };
    Rule::ALL.into_iter().filter(|&rule| is_proper(rule)).collect()
}

/// The boxes turned on their side, if the puzzle has a solution with those.
pub fn intended_boxes(puzzle: &Puzzle) -> Option<BoxShape> {
    let shape = puzzle.rules.shape.filter(|shape| shape.rows != shape.columns)?;
    let turned = BoxShape { rows: shape.columns, columns: shape.rows };
    let rules = Rules {
        cages: puzzle.rules.cages.clone(),
        ..Rules::boxed(turned, puzzle.rules.extras.clone())
    };
    (Solver::with_budget(BUDGET).count(&puzzle.with_rules(rules), 1) == Ok(1)).then_some(turned)
}
