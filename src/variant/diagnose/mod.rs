//! Why a puzzle is not proper, under any rules. Each answer comes from many small searches, or
//! *questions*, and those of one *inquiry* share a budget.
//!
//! Invariant: a search that runs out of guesses proves nothing. So a conflict may hold more than it
//! need, but what it holds never has a solution.

mod drawn;
mod edit;
mod leads;
mod repair;
mod swap;

pub use drawn::NamedClue;
pub(crate) use repair::Repair;

use super::model::mask_of;
use super::search::{BudgetSpent, Solver};
use crate::grid::Grid;
use crate::rules::{BLANK, BoxShape, Puzzle, Rule, Rules, Square};

/// The guesses for each of the many small questions here. One that needs more is left unanswered.
const GUESSES_PER_QUESTION: u64 = 3000;
/// Enough for the search to derive its innies and outies, and to look a little further.
const GUESSES_PER_GLANCE: u64 = 120;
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
    /// The drawn clues, and the pairs of cells to which a negative rule applies for lack of one.
    pub drawn: Vec<NamedClue>,
}

/// Questions about one puzzle, which share some guesses.
pub(crate) struct Inquiry<'a> {
    solver: &'a mut Solver,
    guesses_left: u64,
    /// Whether a question was left unanswered for want of those guesses.
    pub is_cut_short: bool,
}

impl<'a> Inquiry<'a> {
    pub fn new(solver: &'a mut Solver, guesses: u64) -> Inquiry<'a> {
        Inquiry { solver, guesses_left: guesses, is_cut_short: false }
    }

    /// See [`conflict`].
    pub fn conflict(&mut self, puzzle: &Puzzle) -> Conflict {
        self.conflict_within(puzzle, GUESSES_PER_QUESTION)
    }

    /// The same by far shorter searches, so it may hold more.
    pub fn rough_conflict(&mut self, puzzle: &Puzzle) -> Conflict {
        self.conflict_within(puzzle, GUESSES_PER_GLANCE)
    }

    fn conflict_within(&mut self, puzzle: &Puzzle, guesses_each: u64) -> Conflict {
        // Where nothing is drawn, no dot can have been left out, and a negative rule is like any other.
        let has_drawings = !puzzle.rules.clues.stated.is_empty();
        if let Some((item, culprits)) = puzzle.breach() {
            return Conflict {
                clues: culprits.into_iter().map(|spot| puzzle.rules.square_of(spot)).collect(),
                cages: Vec::new(),
                drawn: if has_drawings { vec![NamedClue::of(item)] } else { Vec::new() },
            };
        }
        let last_guess = self.solver.guesses() + GUESSES_PER_CONFLICT;
        let mut is_unsolvable = |trial: &Puzzle| {
            self.solver.guesses() < last_guess
                && self.has_solution(trial, guesses_each) == Ok(false)
        };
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
        if has_drawings {
            for clue in puzzle.rules.clues.implied.iter().chain(&puzzle.rules.clues.stated) {
                let mut rules = Rules::clone(&kept.rules);
                rules.clues.stated.retain(|other| other != clue);
                rules.clues.implied.retain(|other| other != clue);
                let trial = kept.with_rules(rules);
                if is_unsolvable(&trial) {
                    kept = trial;
                }
            }
        }
        let drawn =
            if has_drawings { kept.rules.items().map(NamedClue::of).collect() } else { Vec::new() };
        let summed = kept.rules.cages.iter().filter(|cage| cage.sum.is_some());
        Conflict {
            clues: kept.squares().filter(|&square| kept.get(square).is_some()).collect(),
            cages: summed.map(|cage| kept.rules.square_of(cage.spots[0])).collect(),
            drawn,
        }
    }

    /// See [`undecided`].
    pub fn undecided(&mut self, puzzle: &Puzzle) -> Result<Vec<Square>, BudgetSpent> {
        let budget = self.solver.budget_for(puzzle);
        let Some(first) = self.ask(puzzle, budget, |solver| solver.solve_any(puzzle))? else {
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
            let with_another_digit =
                |solver: &mut Solver| solver.solve_without(&known, blank, mask_of(digit));
            match self.ask(puzzle, budget, with_another_digit)? {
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

    /// See [`intended_boxes`].
    pub fn intended_boxes(&mut self, puzzle: &Puzzle) -> Option<BoxShape> {
        let shape = puzzle.rules.shape?;
        let turned = shape.turned();
        if turned == shape {
            return None;
        }
        let regions = Rules::boxed(turned, Vec::new()).regions;
        let rules = Rules { shape: Some(turned), regions, ..Rules::clone(&puzzle.rules) };
        (self.has_solution(&puzzle.with_rules(rules), GUESSES_PER_QUESTION) == Ok(true))
            .then_some(turned)
    }

    fn has_solution(&mut self, puzzle: &Puzzle, most_guesses: u64) -> Result<bool, BudgetSpent> {
        let count = self.ask(puzzle, most_guesses, |solver| solver.count(puzzle, 1))?;
        Ok(count > 0)
    }

    /// Runs one search of at most so many guesses. Even one that makes no guess must lay out the
    /// rules and make the forced moves, so each costs a guess more for each row.
    fn ask<T>(
        &mut self,
        puzzle: &Puzzle,
        most_guesses: u64,
        search: impl FnOnce(&mut Solver) -> Result<T, BudgetSpent>,
    ) -> Result<T, BudgetSpent> {
        if self.guesses_left == 0 {
            self.is_cut_short = true;
            return Err(BudgetSpent);
        }
        let guesses_before = self.solver.guesses();
        let answer = self.solver.within(most_guesses.min(self.guesses_left), search);
        let cost = self.solver.guesses() - guesses_before + puzzle.side() as u64;
        self.guesses_left = self.guesses_left.saturating_sub(cost);
        self.is_cut_short |= answer.is_err() && self.guesses_left == 0;
        answer
    }
}

/// Drops each clue, sum and drawn clue without which a short search still finds no solution, and gives the rest.
/// The puzzle must have none. If nothing is left, the layout itself cannot be filled.
pub fn conflict(puzzle: &Puzzle) -> Conflict {
    Inquiry::new(&mut Solver::new(), Solver::usual_budget(puzzle)).conflict(puzzle)
}

/// The squares that are not the same in all solutions.
///
/// # Errors
/// If the solver's budget is spent on any of them.
pub fn undecided(solver: &mut Solver, puzzle: &Puzzle) -> Result<Vec<Square>, BudgetSpent> {
    Inquiry::new(solver, u64::MAX).undecided(puzzle)
}

/// The boxes turned on their side, if the puzzle has a solution with those.
pub fn intended_boxes(puzzle: &Puzzle) -> Option<BoxShape> {
    Inquiry::new(&mut Solver::new(), Solver::usual_budget(puzzle)).intended_boxes(puzzle)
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
