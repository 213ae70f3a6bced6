//! Every naked and hidden set of a house at once, by Régin's method. The house's squares are its
//! *members*, and a *matching* makes each the *owner* of a different one of its candidates.
//!
//! Given any one matching, a candidate is in some matching just if it lies on a circle of exchanges:
//! the member takes it, its owner takes another, and so on until one takes the digit first given up.

use super::mask::{Mask, bit_of, each};
use crate::rules::LARGEST_SIDE;

/// For each digit, the member that has it.
type Owners = [Option<usize>; LARGEST_SIDE];

/// Narrows the candidates of a house's members to those that some matching uses. Returns false if
/// it has no matching.
pub fn narrow(members: &mut [Mask]) -> bool {
    let mut owners = Owners::default();
    for member in 0..members.len() {
        let mut tried = 0;
        if !seat(member, members, &mut owners, &mut tried) {
            return false;
        }
    }
    let reach = reach_by_exchanges(members, &owners);
    for (own_bit, &member) in owners.iter().flatten().enumerate() {
        let leads_back = |&digit: &Mask| reach[bit_of(digit)] & (1 << own_bit) != 0;
        members[member] = each(members[member]).filter(leads_back).sum();
    }
    true
}

/// For each digit, those that its owner could take, and those that their owners could, and so on.
fn reach_by_exchanges(members: &[Mask], owners: &Owners) -> [Mask; LARGEST_SIDE] {
    let mut reach = owners.map(|owner| owner.map_or(0, |member| members[member]));
    for via in 0..members.len() {
        let further = reach[via];
        for reached in &mut reach {
            if *reached & (1 << via) != 0 {
                *reached |= further;
            }
        }
    }
    reach
}

/// Gives a member a digit, and moves others aside if it must. No digit is tried twice.
fn seat(member: usize, members: &[Mask], owners: &mut Owners, tried: &mut Mask) -> bool {
    let untried = members[member] & !*tried;
    *tried |= untried;
    if let Some(free) = each(members[member]).find(|&digit| owners[bit_of(digit)].is_none()) {
        owners[bit_of(free)] = Some(member);
        return true;
    }
    for digit in each(untried) {
        if let Some(owner) = owners[bit_of(digit)]
            && seat(owner, members, owners, tried)
        {
            owners[bit_of(digit)] = Some(member);
            return true;
        }
    }
    false
}
