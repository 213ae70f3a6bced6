//! A *constraint* looks at a few squares, and removes the candidates that it does not allow.
//!
//! Invariant: it removes no digit of any solution, and once its squares are settled and their peers
//! differ it fails unless it holds.

use super::agenda::{Contradiction, Narrower};
use crate::rules::{LARGEST_SIDE, Spot};
use crate::variant::model::{
    Coverage, Equation, Group, GroupMasks, Leftovers, Mask, Model, Narrowing, Need, Pair, Required,
    Sum, each, if_settled, matching, union,
};

pub enum Constraint {
    /// Each digit has a place among these.
    House(Vec<Spot>),
    Group {
        group: Group,
        /// For each house that holds the whole group, its other squares.
        house_rests: Vec<Vec<Spot>>,
    },
    Leftovers(Leftovers),
    Equation(Equation),
    /// A house again, with all its naked and hidden sets.
    Matching(Vec<Spot>),
    Only(Narrowing),
    Pair(Box<Pair>),
    Sum(Sum),
    Required(Required),
}

impl Constraint {
    /// The squares that it watches.
    #[inline]
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        let lists: [&[Spot]; 2] = match self {
            Constraint::House(spots) | Constraint::Matching(spots) => [spots, &[]],
            Constraint::Group { group, .. } => [&group.spots, &[]],
            Constraint::Leftovers(leftovers) => [&leftovers.innies, &leftovers.outies],
            Constraint::Equation(equation) => [&equation.innies, &equation.outies],
            // Once is enough.
            Constraint::Only(_) => [&[], &[]],
            Constraint::Pair(pair) => [&pair.spots, &[]],
            Constraint::Sum(sum) => [&sum.spots, &[]],
            Constraint::Required(required) => [&required.spots, &[]],
        };
        lists.into_iter().flatten().copied()
    }

    #[inline(always)]
    pub fn apply(&self, model: &Model, grid: &mut Narrower) -> Result<(), Contradiction> {
        let all_digits = model.all_digits;
        match self {
            Constraint::House(spots) => place_hidden_singles(spots, all_digits, grid),
            Constraint::Group { group, house_rests } => {
                fit_combinations(group, house_rests, all_digits, grid)
            }
            Constraint::Leftovers(leftovers) => keep_common_digits(leftovers, grid),
            Constraint::Equation(equation) => {
                keep_found(grid, |masks, narrowings| equation.narrow(masks, narrowings))
            }
            Constraint::Matching(spots) => keep_matchable(spots, grid),
            Constraint::Only(only) => grid.keep(only.spot, only.kept),
            Constraint::Pair(pair) => keep_partners(pair, model, grid),
            Constraint::Sum(sum) => {
                keep_found(grid, |masks, narrowings| sum.narrow(model, masks, narrowings))
            }
            Constraint::Required(required) => place_required(required, model, grid),
        }
    }
}

#[inline(always)]
fn place_hidden_singles(
    house: &[Spot],
    all_digits: Mask,
    grid: &mut Narrower,
) -> Result<(), Contradiction> {
    let mut coverage = Coverage::default();
    let mut settled = 0;
    for &spot in house {
        coverage.add(grid.masks[spot]);
        settled |= if_settled(grid.masks[spot]);
    }
    if coverage.once != all_digits {
        return Err(Contradiction);
    }
    for digit in each(coverage.just_once() & !settled) {
        // Its one place may just have gone to another digit.
        let home =
            house.iter().find(|&&spot| grid.masks[spot] & digit != 0).ok_or(Contradiction)?;
        grid.keep(*home, digit)?;
    }
    Ok(())
}

/// Keeps the digits of the combinations that fit, and removes a digit that all of those have from
/// each square that sees all its places.
#[inline(always)]
fn fit_combinations(
    group: &Group,
    house_rests: &[Vec<Spot>],
    all_digits: Mask,
    grid: &mut Narrower,
) -> Result<(), Contradiction> {
    let masks = &*grid.masks;
    let mut nowhere_else = 0;
    for rest in house_rests {
        nowhere_else |= all_digits & !union(masks, rest);
    }
    let suits_houses = |combination: Mask| {
        let keeps_a_digit = |&spot: &Spot| masks[spot] & !combination != 0;
        nowhere_else & !combination == 0 && house_rests.iter().flatten().all(keeps_a_digit)
    };
    let mut allowed = GroupMasks::default();
    let required = group.narrow(masks, &mut allowed, suits_houses);
    let allowed = &allowed[..group.spots.len()];

    let mut unplaced = required & all_digits;
    for (&spot, &kept) in group.spots.iter().zip(allowed) {
        grid.keep(spot, kept)?;
        unplaced &= !if_settled(kept);
    }
    for digit in each(unplaced) {
        let mut places = 0;
        for (member, &kept) in allowed.iter().enumerate() {
            places |= u32::from(kept & digit != 0) << member;
        }
        for onlooker in &group.onlookers {
            if places & !onlooker.seen == 0 {
                grid.keep(onlooker.spot, !digit)?;
            }
        }
    }
    Ok(())
}

#[inline(always)]
fn keep_common_digits(leftovers: &Leftovers, grid: &mut Narrower) -> Result<(), Contradiction> {
    let inside = union(grid.masks, &leftovers.innies);
    let outside = union(grid.masks, &leftovers.outies);
    if inside != outside {
        for &spot in leftovers.innies.iter().chain(&leftovers.outies) {
            grid.keep(spot, inside & outside)?;
        }
    }
    Ok(())
}

/// Makes the narrowings that `find` lists, or fails if it returns false.
#[inline(always)]
fn keep_found(
    grid: &mut Narrower,
    find: impl FnOnce(&[Mask], &mut Vec<Narrowing>) -> bool,
) -> Result<(), Contradiction> {
    grid.agenda.narrowings.clear();
    if !find(grid.masks, &mut grid.agenda.narrowings) {
        return Err(Contradiction);
    }
    while let Some(Narrowing { spot, kept }) = grid.agenda.narrowings.pop() {
        grid.keep(spot, kept)?;
    }
    Ok(())
}

fn keep_partners(pair: &Pair, model: &Model, grid: &mut Narrower) -> Result<(), Contradiction> {
    let support = pair.support(grid.masks);
    let [first, second] = pair.spots;
    grid.keep(first, support.kept[0])?;
    grid.keep(second, support.kept[1])?;
    grid.agenda.mark_latest_fresh();
    let unplaced = support.required & !if_settled(support.kept[0]) & !if_settled(support.kept[1]);
    if unplaced != 0 {
        for &peer in &model.peers[first] {
            if grid.masks[peer] & unplaced != 0 && model.sees(second, peer) {
                grid.keep(peer, !unplaced)?;
            }
        }
    }
    Ok(())
}

/// Narrows the squares themselves, and takes each digit from those that see all its places.
fn place_required(
    required: &Required,
    model: &Model,
    grid: &mut Narrower,
) -> Result<(), Contradiction> {
    keep_found(grid, |masks, narrowings| required.narrow(masks, narrowings))?;
    for &Need { digit, .. } in &required.needs {
        if required.spots.iter().any(|&spot| grid.masks[spot] == digit) {
            continue;
        }
        let first_place = required.spots.iter().find(|&&spot| grid.masks[spot] & digit != 0);
        for &peer in &model.peers[*first_place.ok_or(Contradiction)?] {
            let is_no_escape =
                |&spot: &Spot| grid.masks[spot] & digit == 0 || model.sees(peer, spot);
            if grid.masks[peer] & digit != 0 && required.spots.iter().all(is_no_escape) {
                grid.keep(peer, !digit)?;
            }
        }
    }
    Ok(())
}

#[inline(always)]
fn keep_matchable(house: &[Spot], grid: &mut Narrower) -> Result<(), Contradiction> {
    let mut members = [0; LARGEST_SIDE];
    for (member, &spot) in members.iter_mut().zip(house) {
        *member = grid.masks[spot];
    }
    if !matching::narrow(&mut members[..house.len()]) {
        return Err(Contradiction);
    }
    for (&spot, kept) in house.iter().zip(members) {
        grid.keep(spot, kept)?;
    }
    Ok(())
}
