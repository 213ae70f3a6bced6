//! The leads to one slip of the hand that types two neighbours in the wrong order.
//!
//! Invariant: a swap of squares is tried only if it leaves their cages or regions in one piece.

use super::edit::{Edit, Swap};
use super::leads::{Blame, Lead, adds_a_peer, owners};
use crate::rules::{Rules, Spot};

pub fn swapped_neighbours(rules: &Rules, blame: Blame) -> Lead {
    let mut swaps = swapped_cages(rules, blame);
    swaps.extend(swapped_regions(rules));
    swaps.extend(swapped_sums(rules, blame));
    Lead::one_by_one(swaps.into_iter().map(Edit::Swap).collect())
}

fn swapped_cages(rules: &Rules, blame: Blame) -> Vec<Swap> {
    let owners = owners(rules);
    let is_suspect = |spot: Spot| {
        owners[spot]
            .is_some_and(|cage| blame.falls_on_sum(rules, cage) || adds_a_peer(rules, cage, spot))
    };
    let mut swaps = Vec::new();
    for spots in Spot::neighbouring_pairs(rules.side) {
        let cages = spots.map(|spot| owners[spot]);
        if cages[0] == cages[1] || !spots.into_iter().any(is_suspect) {
            continue;
        }
        let is_whole = |cage: usize| is_whole_after(rules, &rules.cages[cage].spots, spots);
        if cages.into_iter().flatten().all(is_whole) {
            swaps.push(Swap::Cages { spots, cages });
        }
    }
    swaps
}

fn swapped_regions(rules: &Rules) -> Vec<Swap> {
    let mut swaps = Vec::new();
    let has_boxes = rules.shape.is_some();
    if has_boxes {
        return swaps;
    }
    for spots in Spot::neighbouring_pairs(rules.side) {
        let regions = spots.map(|spot| rules.regions[spot]);
        let is_whole = |region: usize| {
            let members: Vec<_> = rules.spots().filter(|&it| rules.regions[it] == region).collect();
            is_whole_after(rules, &members, spots)
        };
        if regions[0] != regions[1] && regions.into_iter().all(is_whole) {
            swaps.push(Swap::Regions(spots));
        }
    }
    swaps
}

fn swapped_sums(rules: &Rules, blame: Blame) -> Vec<Swap> {
    let has_sum =
        |&cage: &usize| rules.cages[cage].sum.is_some() && !rules.cages[cage].spots.is_empty();
    let summed: Vec<_> = (0..rules.cages.len()).filter(has_sum).collect();
    let mut swaps = Vec::new();
    for pair in summed.windows(2) {
        let differ = rules.cages[pair[0]].sum != rules.cages[pair[1]].sum;
        if differ && pair.iter().any(|&cage| blame.falls_on_sum(rules, cage)) {
            swaps.push(Swap::Sums([pair[0], pair[1]]));
        }
    }
    swaps
}

/// Whether a cage or region is in one piece once it has traded one of a pair for the other.
fn is_whole_after(rules: &Rules, members: &[Spot], pair: [Spot; 2]) -> bool {
    let mut traded: Vec<_> = members.iter().copied().filter(|it| !pair.contains(it)).collect();
    traded.extend(pair.into_iter().filter(|it| !members.contains(it)));
    traded.sort();
    rules.breaks_in(&traded) == 0
}
