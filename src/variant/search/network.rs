//! Forced moves under any rules. A *network* is a list of constraints, each of which is looked at
//! again when one of its squares changes. A grid is *settled* when none is stale, and no peer has the
//! digit of a square that has only one.
//!
//! Invariant: a call that succeeds leaves the grid settled, with all the solutions that it had. One
//! that fails leaves it spoilt.

use super::agenda::{Agenda, Contradiction, Narrower, Watchers};
use super::constraint::Constraint;
use crate::rules::Spot;
use crate::variant::model::{
    self, Derivation, Equation, Group, Mask, Model, Propagator, is_settled,
};

/// Equations with more squares than this narrow too little to be worth their time.
const LONGEST_EQUATION: usize = 6;

/// Which constraints a network has. Each depth has those of the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Depth {
    /// The houses, the cages and the drawn clues.
    Stated,
    /// Innies, outies, blends and leftovers, which take longer to work out than a printed puzzle takes to solve.
    Derived,
    /// Sets of every size. Filling a large grid in reading order keeps leaving more squares than digits,
    /// which neither guessing nor learning can refute in useful time.
    Matched,
}

pub struct Network {
    /// The cheapest first, which is the order in which they are looked at.
    constraints: Vec<Constraint>,
    watchers: Watchers,
}

impl Network {
    pub fn new(model: &Model, depth: Depth) -> Network {
        let constraints = constraints(model, depth);
        let mut watchers = Watchers::new(model.rules.square_count(), constraints.len());
        for (index, constraint) in constraints.iter().enumerate() {
            for spot in constraint.spots() {
                watchers.add(spot, index);
            }
        }
        Network { constraints, watchers }
    }

    /// The squares of the constraint that led to the last failure.
    pub fn culprits(&self, agenda: &Agenda) -> impl Iterator<Item = Spot> + use<'_> {
        self.constraints[agenda.latest].spots()
    }

    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// Makes every forced move, knowing nothing of what has been done.
    pub fn settle(
        &self,
        model: &Model,
        masks: &mut [Mask],
        agenda: &mut Agenda,
    ) -> Result<(), Contradiction> {
        if masks.contains(&0) {
            return Err(Contradiction);
        }
        agenda.clear(&self.watchers);
        for constraint in 0..self.constraints.len() {
            agenda.mark_stale(constraint);
        }
        agenda.newly_settled.extend(model.rules.spots().filter(|&spot| is_settled(masks[spot])));
        self.work_through(model, masks, agenda)
    }

    /// Narrows one square of a settled grid, and makes the moves that follow.
    pub fn assume(
        &self,
        model: &Model,
        masks: &mut [Mask],
        agenda: &mut Agenda,
        spot: Spot,
        kept: Mask,
    ) -> Result<(), Contradiction> {
        agenda.clear(&self.watchers);
        Narrower { masks, agenda, watchers: &self.watchers }.keep(spot, kept)?;
        self.work_through(model, masks, agenda)
    }

    /// The search spends nearly all its time here, so the constraints are inlined into this loop.
    fn work_through(
        &self,
        model: &Model,
        masks: &mut [Mask],
        agenda: &mut Agenda,
    ) -> Result<(), Contradiction> {
        let mut grid = Narrower { masks, agenda, watchers: &self.watchers };
        loop {
            while let Some(spot) = grid.agenda.newly_settled.pop() {
                let other_digits = !grid.masks[spot];
                for &peer in &model.peers[spot] {
                    grid.keep(peer, other_digits)?;
                }
            }
            let Some(stale) = grid.agenda.take_stale() else {
                return Ok(());
            };
            self.constraints[stale].apply(model, &mut grid)?;
        }
    }
}

fn constraints(model: &Model, depth: Depth) -> Vec<Constraint> {
    let houses = || model.houses.iter().map(|house| house.spots.clone());
    let mut constraints: Vec<_> = houses().map(Constraint::House).collect();
    for cage in &model.rules.cages {
        if let Some(sum) = cage.sum {
            constraints.push(cage_constraint(model, &cage.spots, sum, depth));
        }
    }
    for demand in &model.demands {
        if let Some(propagator) = Propagator::new(model, demand) {
            constraints.push(clue_constraint(model, propagator, depth));
        }
    }
    if depth >= Depth::Derived {
        for Derivation { equation, .. } in model::derivations(model, LONGEST_EQUATION) {
            constraints.push(match equation.sum_as_cage() {
                Some(sum) => cage_constraint(model, &equation.spots(), sum, depth),
                None => Constraint::Equation(equation),
            });
        }
        for blend in model::blends(model, LONGEST_EQUATION) {
            let propagator = Propagator::of_sum(model, &blend.terms, blend.total);
            constraints.push(clue_constraint(model, propagator, depth));
        }
        // Beside sums they find little.
        if model.rules.cages.is_empty() {
            constraints.extend(model::leftovers(model).into_iter().map(Constraint::Leftovers));
        }
    }
    if depth >= Depth::Matched {
        constraints.extend(houses().map(Constraint::Matching));
    }
    constraints
}

/// For squares that all differ and have this sum.
fn cage_constraint(model: &Model, spots: &[Spot], sum: usize, depth: Depth) -> Constraint {
    match Group::new(model, spots, sum) {
        Some(group) => group_constraint(model, group, depth),
        None => Constraint::Equation(Equation::of_cage(model, spots, sum)),
    }
}

fn clue_constraint(model: &Model, propagator: Propagator, depth: Depth) -> Constraint {
    match propagator {
        Propagator::Only(only) => Constraint::Only(only),
        Propagator::Pair(pair) => Constraint::Pair(Box::new(pair)),
        Propagator::Sum(sum) => Constraint::Sum(sum),
        Propagator::Group(group) => group_constraint(model, group, depth),
        Propagator::Required(required) => Constraint::Required(required),
    }
}

fn group_constraint(model: &Model, group: Group, depth: Depth) -> Constraint {
    let spots = &group.spots;
    let mut house_rests = Vec::new();
    if depth >= Depth::Derived {
        for house in &model.houses {
            if spots.iter().all(|spot| house.spots.contains(spot)) {
                let rest = house.spots.iter().copied().filter(|spot| !spots.contains(spot));
                house_rests.push(rest.collect());
            }
        }
    }
    Constraint::Group { group, house_rests }
}
