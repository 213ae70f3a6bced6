//! A *propagator* narrows candidates by one demand of a drawn clue. The search and the hints share them.
//!
//! Invariant: it removes no digit of any solution, and once its squares are settled and their peers
//! differ it fails unless its demand is met.

use super::Model;
use super::equation::Narrowing;
use super::group::{Group, GroupMasks};
use super::mask::{Mask, bit_of, digit_of, each, is_settled};
use super::pair::{Pair, Partners};
use super::required::Required;
use super::sum::Sum;
use crate::rules::Spot;
use crate::rules::drawn::{Demand, Item};

pub enum Propagator {
    Only(Narrowing),
    Pair(Pair),
    Sum(Sum),
    Group(Group),
    Required(Required),
}

impl Propagator {
    /// There is none for a demand that the model's peers already meet.
    pub fn new(model: &Model, demand: &Demand) -> Option<Propagator> {
        Some(match demand {
            &Demand::Only { spot, digits } => Propagator::Only(Narrowing { spot, kept: digits }),
            Demand::Differ(_) => return None,
            Demand::Pair { first, second, partners } => {
                Propagator::Pair(Pair::new(model, [*first, *second], **partners))
            }
            Demand::Sum { terms, total } => Propagator::of_sum(model, terms, *total),
            Demand::OneOf { spots, sets } => {
                Propagator::Group(Group::of_sets(model, spots, sets.clone()))
            }
            Demand::Present { spots, digits } => Propagator::Required(Required::new(spots, digits)),
        })
    }

    /// A sum of two squares is a pair, and a plain sum of squares that all differ is a cage.
    pub fn of_sum(model: &Model, terms: &[(Spot, i32)], total: i32) -> Propagator {
        if let [(first, first_weight), (second, second_weight)] = *terms {
            let mut partners = Partners::default();
            for digit in each(model.all_digits) {
                let rest = total - first_weight * i32::from(digit_of(digit));
                let makes_rest = |&other: &Mask| second_weight * i32::from(digit_of(other)) == rest;
                partners[bit_of(digit)] = each(model.all_digits).filter(makes_rest).sum();
            }
            return Propagator::Pair(Pair::new(model, [first, second], partners));
        }
        let sum = Sum::new(model, terms, total);
        if terms.iter().all(|&(_, weight)| weight == 1)
            && terms.len() <= model.rules.side
            && model.all_differ(&sum.spots)
            && let Ok(total) = usize::try_from(total)
            && let Some(group) = Group::new(model, &sum.spots, total)
        {
            return Propagator::Group(group);
        }
        Propagator::Sum(sum)
    }

    /// Adds what its squares can keep, and returns false if it sees that its demand cannot be met.
    fn narrow(&self, model: &Model, masks: &[Mask], narrowings: &mut Vec<Narrowing>) -> bool {
        let mut keep_each = |spots: &[Spot], kept: &[Mask]| {
            narrowings
                .extend(spots.iter().zip(kept).map(|(&spot, &kept)| Narrowing { spot, kept }));
        };
        match self {
            Propagator::Only(only) => keep_each(&[only.spot], &[only.kept]),
            Propagator::Pair(pair) => keep_each(&pair.spots, &pair.support(masks).kept),
            Propagator::Group(group) => {
                let mut allowed = GroupMasks::default();
                group.narrow(masks, &mut allowed, |_| true);
                keep_each(&group.spots, &allowed);
            }
            Propagator::Sum(sum) => return sum.narrow(model, masks, narrowings),
            Propagator::Required(required) => return required.narrow(masks, narrowings),
        }
        true
    }
}

/// Narrows the candidates of a clue's own squares by its demands, until they remove no more. Returns
/// false, and leaves the candidates spoilt, if the clue cannot be met.
pub fn narrow_by_item(model: &Model, item: &Item, masks: &mut [Mask]) -> bool {
    if item.spots.iter().any(|&spot| masks[spot] == 0) {
        return false;
    }
    let demands = item.demands();
    let propagators: Vec<_> =
        demands.iter().filter_map(|demand| Propagator::new(model, demand)).collect();
    let mut narrowings = Vec::new();
    loop {
        if !propagators.iter().all(|propagator| propagator.narrow(model, masks, &mut narrowings)) {
            return false;
        }
        for demand in &demands {
            if let Demand::Differ(spots) = demand {
                keep_apart(spots, masks, &mut narrowings);
            }
        }
        let mut has_changed = false;
        for Narrowing { spot, kept } in narrowings.drain(..) {
            has_changed |= masks[spot] & !kept != 0;
            masks[spot] &= kept;
            if masks[spot] == 0 {
                return false;
            }
        }
        if !has_changed {
            return true;
        }
    }
}

/// Takes the digit of each settled square from the others.
fn keep_apart(spots: &[Spot], masks: &[Mask], narrowings: &mut Vec<Narrowing>) {
    for &settled in spots.iter().filter(|&&spot| is_settled(masks[spot])) {
        let others = spots.iter().filter(|&&spot| spot != settled);
        narrowings.extend(others.map(|&spot| Narrowing { spot, kept: !masks[settled] }));
    }
}
