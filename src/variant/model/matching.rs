//! Every naked and hidden set of a house at once, by Régin's method. A house is a matching of squares
//! to digits, and a candidate is in some matching just if it lies on a circle of exchanges from any one.

use super::{Mask, each};

/// Narrows the candidates of a house's squares to those that some filling of it uses. Returns false if
/// it has no filling.
pub fn narrow(masks: &mut [Mask]) -> bool {
    let mut owners = [None; 25];
    if !(0..masks.len()).all(|square| seat(square, masks, &mut owners, &mut 0)) {
        return false;
    }
    // For each digit, those that its owner could take, and then those that their owners could.
    let mut reach = owners.map(|owner| owner.map_or(0, |square| masks[square]));
    for via in 0..masks.len() {
        let further = reach[via];
        reach.iter_mut().filter(|it| **it >> via & 1 == 1).for_each(|it| *it |= further);
    }
    for (digit, &square) in owners.iter().flatten().enumerate() {
        let leads_back = |other: &Mask| reach[other.trailing_zeros() as usize] >> digit & 1 == 1;
        masks[square] = each(masks[square]).filter(leads_back).sum();
    }
    true
}

/// Gives a square a digit, and moves others aside if it must.
fn seat(square: usize, masks: &[Mask], owners: &mut [Option<usize>], tried: &mut Mask) -> bool {
    let owner = |digit: Mask| digit.trailing_zeros() as usize;
    let free = each(masks[square]).find(|&digit| owners[owner(digit)].is_none());
    let untried = masks[square] & !*tried;
    *tried |= untried;
    let vacated = || {
        each(untried)
            .find(|&digit| owners[owner(digit)].is_some_and(|it| seat(it, masks, owners, tried)))
    };
    free.or_else(vacated).map(|digit| owners[owner(digit)] = Some(square)).is_some()
}
