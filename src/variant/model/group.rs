//! A *group* is some squares that all differ and have a sum: a cage, or a few innies or outies. A
//! *combination* is a set of digits with that size and sum.
//!
//! Invariant: a group lists all its combinations, so in any solution it holds one of them.

use super::Model;
use super::mask::{ANY_DIGIT, Coverage, Mask, if_settled, is_settled, mask_of};
use crate::rules::{LARGEST_SIDE, Spot, possible_sums};

/// Squares with more than this many, as only large grids have, are held to an equation instead.
const MOST_COMBINATIONS: usize = 4000;

/// A mask for each square of a group, in the group's order. The rest are unused.
pub type GroupMasks = [Mask; LARGEST_SIDE];

pub struct Group {
    pub spots: Vec<Spot>,
    combinations: Vec<Mask>,
    pub onlookers: Vec<Onlooker>,
}

/// A square outside a group that sees two or more of its members.
pub struct Onlooker {
    pub spot: Spot,
    /// A bit for each member that it sees.
    pub seen: u32,
}

impl Group {
    /// There is none if the sum has too many combinations.
    pub fn new(model: &Model, spots: &[Spot], sum: usize) -> Option<Group> {
        let mut combinations = Vec::new();
        extend(0, spots.len(), sum, model.rules.side, &mut combinations);
        if combinations.len() > MOST_COMBINATIONS {
            return None;
        }
        Some(Group::of_sets(model, spots, combinations))
    }

    /// Squares that all differ, and hold one of these sets, whatever its sum.
    pub fn of_sets(model: &Model, spots: &[Spot], combinations: Vec<Mask>) -> Group {
        Group { spots: spots.into(), combinations, onlookers: onlookers(model, spots) }
    }

    /// Gives each member, in `allowed`, its digits in the combinations that still fit, and returns the
    /// digits that all of those have. `accepts` sees each such combination, and may rule it out.
    #[inline]
    pub fn narrow(
        &self,
        masks: &[Mask],
        allowed: &mut GroupMasks,
        mut accepts: impl FnMut(Mask) -> bool,
    ) -> Mask {
        let mut members = GroupMasks::default();
        let mut possible = 0;
        let mut settled = 0;
        for (member, &spot) in members.iter_mut().zip(&self.spots) {
            *member = masks[spot];
            possible |= *member;
            settled |= if_settled(*member);
        }
        let members = &members[..self.spots.len()];
        let allowed = &mut allowed[..self.spots.len()];
        allowed.fill(0);
        let mut required = ANY_DIGIT;
        for &combination in &self.combinations {
            if combination & !possible != 0 || settled & !combination != 0 {
                continue;
            }
            let Some(singles) = Singles::within(combination, members) else {
                continue;
            };
            if members.iter().all(|&member| singles.leave(member) != 0) && accepts(combination) {
                for (allowed, &member) in allowed.iter_mut().zip(members) {
                    *allowed |= singles.leave(member);
                }
                required &= combination;
            }
        }
        required
    }
}

/// One round of naked and hidden singles, were a group to hold one combination.
struct Singles {
    combination: Mask,
    /// The digits that are the only one of some member.
    taken: Mask,
    /// The digits that two or more members could have.
    shared: Mask,
}

impl Singles {
    /// There are none if a member is left with no digit, or two with the same one.
    #[inline(always)]
    fn within(combination: Mask, members: &[Mask]) -> Option<Singles> {
        let mut coverage = Coverage::default();
        let mut taken = 0;
        let mut fits = true;
        // The hottest loop of a killer, so it has no branch.
        for member in members {
            let digits = member & combination;
            let single = if_settled(digits);
            fits &= (digits != 0) & (taken & single == 0);
            taken |= single;
            coverage.add(digits);
        }
        fits.then_some(Singles { combination, taken, shared: coverage.twice })
    }

    /// What is left of a member's candidates.
    #[inline(always)]
    fn leave(&self, member: Mask) -> Mask {
        let digits = member & self.combination;
        let only_here = digits & !self.shared;
        if is_settled(digits) {
            digits
        } else if only_here == 0 {
            digits & !self.taken
        } else {
            // It cannot take two digits that have no other place.
            if_settled(only_here)
        }
    }
}

/// Adds to `all` each way to extend `chosen` by `size` digits up to `highest` that have this sum. It
/// stops once there are too many.
fn extend(chosen: Mask, size: usize, sum: usize, highest: usize, all: &mut Vec<Mask>) {
    if size > highest || all.len() > MOST_COMBINATIONS {
        return;
    }
    if !possible_sums(size, highest).contains(&sum) {
        return;
    }
    if size == 0 {
        all.push(chosen);
        return;
    }
    // The sets without the highest digit, then those with it.
    extend(chosen, size, sum, highest - 1, all);
    if let Some(rest) = sum.checked_sub(highest) {
        extend(chosen | mask_of(highest as u8), size - 1, rest, highest - 1, all);
    }
}

fn onlookers(model: &Model, members: &[Spot]) -> Vec<Onlooker> {
    let mut seen_from = vec![0_u32; model.rules.square_count()];
    for (member, &spot) in members.iter().enumerate() {
        for &peer in &model.peers[spot] {
            seen_from[peer] |= 1 << member;
        }
    }
    let mut onlookers = Vec::new();
    for (spot, seen) in model.rules.spots().zip(seen_from) {
        let sees_several = !is_settled(seen);
        if sees_several && !members.contains(&spot) {
            onlookers.push(Onlooker { spot, seen });
        }
    }
    onlookers
}
