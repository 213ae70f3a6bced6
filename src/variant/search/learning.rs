//! The search of last resort: a SAT solver, which records why each branch failed and never repeats
//! it. There is a variable for each candidate, and one for each combination of a group. A *literal*
//! says that a variable is true, or that it is false, and a *clause* that one of some literals holds.
//!
//! Invariant: between calls the clauses allow just the puzzle's solutions. Their order steers the
//! solver, and so decides how many guesses it counts.

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, lbool};

use super::constraint::Constraint;
use super::{BudgetSpent, OnSolution};
use crate::rules::Spot;
use crate::variant::model::{Group, GroupMasks, Mask, Model, Need, Pair, Required, each};

/// Counted in guesses.
struct Allowance {
    left: u64,
    /// A conflict takes longer in a larger grid, so it costs more.
    cost_of_conflict: u64,
}

impl Callbacks for Allowance {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if kind == ClauseKind::Learnt {
            self.left = self.left.saturating_sub(self.cost_of_conflict);
        }
    }

    fn stop(&self) -> bool {
        self.left == 0
    }
}

/// A digit that a square may hold, or a combination that a group may.
#[derive(Clone, Copy)]
struct Choice {
    digits: Mask,
    is_made: Lit,
}

pub struct Learning {
    sat: batsat::Solver<Allowance>,
    /// For each square, a choice for each of its candidates.
    choices: Vec<Vec<Choice>>,
    /// Under drawn rules it does better to guess that a choice is made, than that it is not.
    has_clues: bool,
}

impl Learning {
    /// Whether it has clauses for all that a constraint asks.
    pub fn can_state(constraint: &Constraint) -> bool {
        !matches!(constraint, Constraint::Equation(_) | Constraint::Sum(_))
    }

    /// For the grids that lie within these settled candidates.
    pub fn new(model: &Model, constraints: &[Constraint], masks: &[Mask]) -> Learning {
        let allowance = Allowance { left: 0, cost_of_conflict: model.rules.side as u64 };
        let sat = batsat::Solver::new(SolverOpts::default(), allowance);
        let has_clues = !model.rules.clues.is_empty();
        let mut learning = Learning { sat, choices: Vec::new(), has_clues };
        for &mask in masks {
            let choices = each(mask).map(|digit| learning.new_choice(digit)).collect();
            learning.choices.push(choices);
        }
        for spot in model.rules.spots() {
            learning.add_square(model, spot, masks);
        }
        for house in &model.houses {
            for digit in each(model.all_digits) {
                learning.add_clause(learning.places(&house.spots, digit));
            }
        }
        for constraint in constraints {
            match constraint {
                Constraint::Group { group, .. } => learning.add_group(model, group, masks),
                Constraint::Pair(pair) => learning.add_pair(pair),
                Constraint::Required(required) => learning.add_required(required),
                // The houses and the candidates already say as much.
                Constraint::House(_) | Constraint::Matching(_) | Constraint::Only(_) => {}
                // It is not used where these are stated, and it can do without derived ones.
                Constraint::Leftovers(_) | Constraint::Equation(_) | Constraint::Sum(_) => {}
            }
        }
        learning
    }

    /// The square holds a digit, but not two, and none that an earlier peer holds.
    fn add_square(&mut self, model: &Model, spot: Spot, masks: &[Mask]) {
        let choices = self.choices[spot].clone();
        self.add_clause(literals(&choices));
        for (index, choice) in choices.iter().enumerate() {
            let is_rival = |&peer: &Spot| peer < spot && masks[peer] & choice.digits != 0;
            let peers: Vec<_> = model.peers[spot].iter().copied().filter(is_rival).collect();
            for rival in self.places(&peers, choice.digits) {
                self.add_implication(choice.is_made, !rival);
            }
            for smaller in &choices[..index] {
                self.add_implication(choice.is_made, !smaller.is_made);
            }
        }
    }

    /// Some combination is chosen, and the group has just its digits.
    fn add_group(&mut self, model: &Model, group: &Group, masks: &[Mask]) {
        let mut combinations = Vec::new();
        group.narrow(masks, &mut GroupMasks::default(), |digits| {
            combinations.push(self.new_choice(digits));
            true
        });
        self.add_clause(literals(&combinations));
        for digit in each(model.all_digits) {
            // The group has the digit just if one of its squares does.
            let has_digit = self.new_variable();
            let places = self.places(&group.spots, digit);
            for &place in &places {
                self.add_implication(place, has_digit);
            }
            self.add_clause_if(has_digit, places);

            // And just if its combination does.
            let mut with_digit = Vec::new();
            let mut without_digit = Vec::new();
            for combination in &combinations {
                if combination.digits & digit != 0 {
                    self.add_implication(combination.is_made, has_digit);
                    with_digit.push(combination.is_made);
                } else {
                    self.add_implication(combination.is_made, !has_digit);
                    without_digit.push(combination.is_made);
                }
            }
            self.add_clause_if(has_digit, with_digit);
            self.add_clause_if(!has_digit, without_digit);
        }
    }

    /// A digit in either square implies one of its partners in the other.
    fn add_pair(&mut self, pair: &Pair) {
        let [firsts, seconds] = pair.spots.map(|spot| self.choices[spot].clone());
        let go_together =
            |first: &Choice, second: &Choice| pair.partners_of(first.digits) & second.digits != 0;
        for first in &firsts {
            let partners = seconds.iter().filter(|second| go_together(first, second));
            self.add_clause_if(first.is_made, partners.map(|choice| choice.is_made).collect());
        }
        for second in &seconds {
            let partners = firsts.iter().filter(|first| go_together(first, second));
            self.add_clause_if(second.is_made, partners.map(|choice| choice.is_made).collect());
        }
    }

    /// Each digit has a place. One that is needed more often is counted along its places.
    fn add_required(&mut self, required: &Required) {
        for &Need { digit, times } in &required.needs {
            let places = self.places(&required.spots, digit);
            if times == 1 {
                self.add_clause(places);
                continue;
            }
            // The entry at n says that the places so far have it more than n times.
            let mut so_far: Vec<Lit> = Vec::new();
            for place in places {
                let counts = times.min(so_far.len() + 1);
                let with_place: Vec<Lit> = (0..counts).map(|_| self.new_variable()).collect();
                for (count, &is_passed) in with_place.iter().enumerate() {
                    let already = so_far.get(count).copied();
                    self.add_clause_if(is_passed, already.into_iter().chain([place]).collect());
                    if count > 0 {
                        self.add_implication(is_passed, so_far[count - 1]);
                    }
                }
                so_far = with_place;
            }
            self.add_clause(so_far.get(times - 1).copied().into_iter().collect());
        }
    }

    /// Visits the solutions within `masks`, until it is told to stop.
    pub fn explore(
        &mut self,
        masks: &[Mask],
        guesses_left: &mut u64,
        on_solution: OnSolution,
    ) -> Result<(), BudgetSpent> {
        // The solutions met are ruled out only while this holds, and so only for this call.
        let is_this_call = self.new_variable();
        let mut assumptions = self.denials_outside(masks);
        assumptions.push(is_this_call);
        let cost_of_run = masks.len() as u64;
        let ending = loop {
            self.sat.cb_mut().left = guesses_left.saturating_sub(cost_of_run);
            let answer = self.sat.solve_limited(&assumptions);
            *guesses_left = self.sat.cb_mut().left;
            if answer == lbool::FALSE {
                break Ok(());
            }
            if answer != lbool::TRUE {
                break Err(BudgetSpent);
            }
            let made = self.choices_made();
            let solution: Vec<_> = made.iter().map(|choice| choice.digits).collect();
            if on_solution(&solution).is_break() {
                break Ok(());
            }
            let some_square_differs = made.iter().map(|choice| !choice.is_made).collect();
            self.add_clause_if(is_this_call, some_square_differs);
        };
        self.add_clause(vec![!is_this_call]);
        ending
    }

    /// The literals that rule out each candidate that these masks lack.
    fn denials_outside(&self, masks: &[Mask]) -> Vec<Lit> {
        let mut denials = Vec::new();
        for (mask, choices) in masks.iter().zip(&self.choices) {
            for choice in choices {
                if choice.digits & mask == 0 {
                    denials.push(!choice.is_made);
                }
            }
        }
        denials
    }

    /// Each square's choice in the solution that was just found.
    fn choices_made(&self) -> Vec<Choice> {
        let choices = self.choices.iter().flatten().copied();
        choices.filter(|choice| self.sat.value_lit(choice.is_made) == lbool::TRUE).collect()
    }

    /// The literals that put the digit in each of these squares that may have it.
    fn places(&self, spots: &[Spot], digit: Mask) -> Vec<Lit> {
        let choices = spots.iter().flat_map(|&spot| &self.choices[spot]);
        choices.filter(|choice| choice.digits == digit).map(|choice| choice.is_made).collect()
    }

    fn new_variable(&mut self) -> Lit {
        Lit::new(self.sat.new_var_default(), !self.has_clues)
    }

    fn new_choice(&mut self, digits: Mask) -> Choice {
        Choice { digits, is_made: self.new_variable() }
    }

    fn add_clause(&mut self, mut clause: Vec<Lit>) {
        self.sat.add_clause_reuse(&mut clause);
    }

    fn add_clause_if(&mut self, condition: Lit, mut clause: Vec<Lit>) {
        clause.push(!condition);
        self.add_clause(clause);
    }

    fn add_implication(&mut self, condition: Lit, consequence: Lit) {
        self.add_clause(vec![!condition, consequence]);
    }
}

fn literals(choices: &[Choice]) -> Vec<Lit> {
    choices.iter().map(|choice| choice.is_made).collect()
}
