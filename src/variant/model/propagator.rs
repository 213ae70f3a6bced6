//! A *propagator* narrows candidates by one demand of a drawn clue.
//!
//! Invariant: it removes no digit of any solution, and once its squares are settled and their peers
//! differ it fails unless its demand is met.

use super::Model;
use super::equation::Narrowing;
use super::group::Group;
use super::mask::{Mask, bit_of, digit_of, each};
use super::pair::{Pair, Partners};
use super::required::Required;
use super::sum::Sum;
use crate::rules::Spot;
use crate::rules::drawn::Demand;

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
}
