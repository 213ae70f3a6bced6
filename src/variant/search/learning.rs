//! The search of last resort: a SAT solver, which records why each branch failed and never repeats
//! it. There is a variable for each candidate, and one for each combination of a cage.

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, lbool};

use super::BudgetSpent;
use crate::variant::model::{Group, Mask, Model, each};

/// Counted in guesses.
struct Allowance {
    left: u64,
    /// A conflict takes longer in a larger grid, so it costs more.
    conflict: u64,
}

impl Callbacks for Allowance {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.left =
            self.left.saturating_sub(if kind == ClauseKind::Learnt { self.conflict } else { 0 });
    }

    fn stop(&self) -> bool {
        self.left == 0
    }
}

pub struct Learning {
    sat: batsat::Solver<Allowance>,
    /// For each square, each of its candidates and the variable for it.
    variables: Vec<Vec<(Mask, Lit)>>,
}

impl Learning {
    /// For the grids that lie within these settled candidates.
    pub fn new<'a>(
        model: &Model,
        groups: impl Iterator<Item = &'a Group>,
        masks: &[Mask],
    ) -> Learning {
        let allowance = Allowance { left: 0, conflict: model.rules.side as u64 };
        let mut sat = batsat::Solver::new(SolverOpts::default(), allowance);
        let variables = masks
            .iter()
            .map(|&mask| {
                each(mask).map(|digit| (digit, Lit::new(sat.new_var_default(), true))).collect()
            })
            .collect();
        let mut learning = Learning { sat, variables };
        for (at, peers) in model.peers.iter().enumerate() {
            let own = learning.variables[at].clone();
            learning.add(own.iter().map(|&(_, lit)| lit).collect());
            for (index, &(digit, lit)) in own.iter().enumerate() {
                let earlier: Vec<_> = peers
                    .iter()
                    .map(|&peer| peer.into())
                    .filter(|&peer: &usize| peer < at && masks[peer] & digit != 0)
                    .collect();
                for rival in learning
                    .places(&earlier, digit)
                    .into_iter()
                    .chain(own[..index].iter().map(|&(_, lit)| lit))
                {
                    learning.add(vec![!lit, !rival]);
                }
            }
        }
        for house in &model.houses {
            each(model.all).for_each(|digit| learning.add(learning.places(&house.squares, digit)));
        }
        groups.for_each(|group| learning.add_group(model, group, masks));
        learning
    }

    fn add(&mut self, mut clause: Vec<Lit>) {
        self.sat.add_clause_reuse(&mut clause);
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.sat.new_var_default(), true)
    }

    fn places(&self, squares: &[usize], digit: Mask) -> Vec<Lit> {
        squares
            .iter()
            .flat_map(|&at| &self.variables[at])
            .filter(|(own, _)| *own == digit)
            .map(|&(_, lit)| lit)
            .collect()
    }

    /// Some combination is chosen, and the group has just its digits.
    fn add_group(&mut self, model: &Model, group: &Group, masks: &[Mask]) {
        let mut choices = Vec::new();
        group.narrow(masks, &mut [0; 25], |digits| {
            choices.push((digits, self.variable()));
            true
        });
        self.add(choices.iter().map(|&(_, chosen)| chosen).collect());
        for digit in each(model.all) {
            let (has, places) = (self.variable(), self.places(&group.squares, digit));
            places.iter().for_each(|&place| self.add(vec![!place, has]));
            self.add([places, vec![!has]].concat());
            choices.iter().for_each(|&(digits, chosen)| {
                self.add(vec![!chosen, if digits & digit != 0 { has } else { !has }])
            });
            for (with, state) in [(digit, has), (0, !has)] {
                self.add(
                    choices
                        .iter()
                        .filter(|(digits, _)| digits & digit == with)
                        .map(|&(_, chosen)| chosen)
                        .chain([!state])
                        .collect(),
                );
            }
        }
    }

    /// Visits the solutions within `masks`, until `found` says to stop.
    pub fn explore(
        &mut self,
        masks: &[Mask],
        allowance: &mut u64,
        found: &mut dyn FnMut(&[Mask]) -> bool,
    ) -> Result<(), BudgetSpent> {
        // The solutions met are ruled out only while this holds, and so only for this call.
        let this_call = self.variable();
        let gone = masks
            .iter()
            .zip(&self.variables)
            .flat_map(|(mask, own)| own.iter().filter(move |(digit, _)| digit & mask == 0));
        let assumptions: Vec<_> = gone.map(|&(_, lit)| !lit).chain([this_call]).collect();
        let ended = loop {
            self.sat.cb_mut().left = allowance.saturating_sub(masks.len() as u64);
            let answer = self.sat.solve_limited(&assumptions);
            *allowance = self.sat.cb_mut().left;
            if answer != lbool::TRUE {
                break if answer == lbool::FALSE { Ok(()) } else { Err(BudgetSpent) };
            }
            let chosen = self
                .variables
                .iter()
                .flatten()
                .filter(|(_, lit)| self.sat.value_lit(*lit) == lbool::TRUE);
            let (solution, other): (Vec<_>, Vec<_>) =
                chosen.map(|&(digit, lit)| (digit, !lit)).unzip();
            if !found(&solution) {
                break Ok(());
            }
            self.add([other, vec![!this_call]].concat());
        };
        self.add(vec![!this_call]);
        ended
    }
}
