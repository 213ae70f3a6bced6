//! The sum of a drawn clue, in which each square's digit counts so many times: its *weight*. The
//! squares are split into *parts*, each of which has one weight and no digit twice.
//!
//! Invariant: narrowing keeps every digit with which the sum could hold. With few open squares it
//! keeps no other, and with more it compares only the least and greatest sums.

use super::Model;
use super::equation::Narrowing;
use super::mask::{ANY_DIGIT, Mask, digit_of, each, is_settled};
use crate::rules::Spot;

/// The most open squares for which it is solved exactly.
const MOST_SOLVED: usize = 3;
const MASK_BITS: i32 = Mask::BITS as i32;

pub struct Sum {
    /// The lightest first.
    parts: Vec<Part>,
    /// The same squares again.
    pub spots: Vec<Spot>,
    total: i32,
}

struct Part {
    weight: i32,
    spots: Vec<Spot>,
}

#[derive(Clone, Copy, Default)]
struct Open {
    spot: Spot,
    weight: i32,
}

/// The least and the greatest set of digits that a part's open squares could hold.
struct Extremes {
    /// The digits that any of them has.
    possible: Mask,
    lowest: Mask,
    highest: Mask,
    least: i32,
    greatest: i32,
}

impl Sum {
    pub fn new(model: &Model, terms: &[(Spot, i32)], total: i32) -> Sum {
        let mut weights: Vec<i32> = terms.iter().map(|&(_, weight)| weight).collect();
        weights.sort_unstable_by_key(|&weight| (weight.abs(), weight));
        weights.dedup();
        let mut parts = Vec::new();
        for weight in weights {
            let alike = terms.iter().filter(|term| term.1 == weight).map(|term| term.0);
            for spots in split_into_differing(model, alike.collect()) {
                parts.push(Part { weight, spots });
            }
        }
        Sum { parts, spots: terms.iter().map(|&(spot, _)| spot).collect(), total }
    }

    /// How far the total is from the nearer of the least and the greatest sum of these open squares.
    pub fn leeway(&self, masks: &[Mask]) -> i32 {
        self.margins(masks, self.total).map_or(0, |[above, below]| above.min(below))
    }

    /// Adds what the open squares can keep, and returns false if the sum cannot hold.
    #[inline]
    pub fn narrow(&self, model: &Model, masks: &[Mask], narrowings: &mut Vec<Narrowing>) -> bool {
        let mut open = [Open::default(); MOST_SOLVED];
        let mut open_count = 0;
        // What the open squares must make.
        let mut rest = self.total;
        for part in &self.parts {
            for &spot in &part.spots {
                if is_settled(masks[spot]) {
                    rest -= part.weight * i32::from(digit_of(masks[spot]));
                } else {
                    open[open_count.min(MOST_SOLVED - 1)] = Open { spot, weight: part.weight };
                    open_count += 1;
                }
            }
        }
        let are_two_light = open[1].weight.abs() == 1;
        match open_count {
            0 => return rest == 0,
            1 => {
                let Open { spot, weight } = open[0];
                let kept = if rest % weight == 0 { shifted(1, rest / weight - 1) } else { 0 };
                narrowings.push(Narrowing { spot, kept });
            }
            2..=MOST_SOLVED if are_two_light => {
                solve(model, masks, &open[..open_count], rest, narrowings);
            }
            _ => return self.narrow_by_bounds(masks, rest, narrowings),
        }
        true
    }

    /// How far `rest` is above the least sum of the open squares, and how far below the greatest.
    #[inline(always)]
    fn margins(&self, masks: &[Mask], rest: i32) -> Option<[i32; 2]> {
        let mut above_least = rest;
        let mut below_greatest = -rest;
        for part in &self.parts {
            let extremes = part.extremes(masks)?;
            let ends = [part.weight * extremes.least, part.weight * extremes.greatest];
            above_least -= ends[0].min(ends[1]);
            below_greatest += ends[0].max(ends[1]);
        }
        Some([above_least, below_greatest])
    }

    fn narrow_by_bounds(&self, masks: &[Mask], rest: i32, narrowings: &mut Vec<Narrowing>) -> bool {
        let Some([above_least @ (0..), below_greatest @ (0..)]) = self.margins(masks, rest) else {
            return false;
        };
        for part in &self.parts {
            if part.weight > 0 {
                part.narrow(masks, above_least, below_greatest, narrowings);
            } else {
                part.narrow(masks, below_greatest, above_least, narrowings);
            }
        }
        true
    }
}

impl Part {
    /// There are none if its open squares have too few digits between them.
    #[inline(always)]
    fn extremes(&self, masks: &[Mask]) -> Option<Extremes> {
        let open = self.spots.iter().map(|&spot| masks[spot]).filter(|&mask| !is_settled(mask));
        let possible = open.clone().fold(0, |possible, mask| possible | mask);
        let mut found = Extremes { possible, lowest: 0, highest: 0, least: 0, greatest: 0 };
        // Each square takes the first free digit from its own lowest up, and from its highest down.
        for mask in open {
            let low = (possible & !found.lowest & from_lowest(mask)).trailing_zeros();
            let high = (possible & !found.highest & up_to_highest(mask)).checked_ilog2()?;
            found.lowest |= Mask::checked_shl(1, low)?;
            found.highest |= 1 << high;
            found.least += low as i32 + 1;
            found.greatest += high as i32 + 1;
        }
        Some(found)
    }

    /// Keeps the digits with which its weighted sum is no further than this from its two extremes.
    #[inline(always)]
    fn narrow(&self, masks: &[Mask], rise: i32, fall: i32, narrowings: &mut Vec<Narrowing>) {
        let (rise, fall) = match self.weight.abs() {
            1 => (rise, fall),
            weight => (rise / weight, fall / weight),
        };
        let widest = self.spots.iter().fold(0, |digits, &spot| digits | masks[spot]);
        if shifted(widest, -rise.min(fall)) <= 1 {
            return;
        }
        let Some(Extremes { possible, lowest, highest, .. }) = self.extremes(masks) else {
            return;
        };
        for &spot in &self.spots {
            let mask = masks[spot];
            if is_settled(mask) {
                continue;
            }
            // Without this square the others move along by one, as far as the next free digit.
            let free_above = possible & !lowest & from_lowest(mask);
            let free_below = possible & !highest & up_to_highest(mask);
            let top = (lowest & !from_lowest(free_above)).ilog2() as i32 + rise;
            let bottom = (highest & !up_to_highest(free_below)).trailing_zeros() as i32 - fall;
            let kept = !shifted(ANY_DIGIT, top + 1) & shifted(ANY_DIGIT, bottom.max(0));
            if mask & !kept != 0 {
                narrowings.push(Narrowing { spot, kept });
            }
        }
    }
}

/// Solves for two squares of weight 1 or -1, beside each digit of the third if there is one.
#[inline(always)]
fn solve(model: &Model, masks: &[Mask], open: &[Open], rest: i32, narrowings: &mut Vec<Narrowing>) {
    let (first, second) = (open[0], open[1]);
    let apart =
        |one: Open, other: Open| if model.sees(one.spot, other.spot) { ANY_DIGIT } else { 0 };
    let must_differ = model.sees(first.spot, second.spot);
    let solve_two = |firsts: Mask, seconds: Mask, rest: i32| {
        let target = rest * first.weight;
        if first.weight == second.weight {
            let mirror = |mask: Mask| shifted(mask.reverse_bits(), target - 1 - MASK_BITS);
            let half = if must_differ && target % 2 == 0 { shifted(1, target / 2 - 1) } else { 0 };
            let kept = firsts & mirror(seconds) & !half;
            [kept, mirror(kept)]
        } else if must_differ && target == 0 {
            [0, 0]
        } else {
            let kept = firsts & shifted(seconds, target);
            [kept, shifted(kept, -target)]
        }
    };
    let mut kept = [0; MOST_SOLVED];
    if let Some(&third) = open.get(2) {
        let (from_first, from_second) = (apart(first, third), apart(second, third));
        for digit in each(masks[third.spot]) {
            let [firsts, seconds] = solve_two(
                masks[first.spot] & !(digit & from_first),
                masks[second.spot] & !(digit & from_second),
                rest - third.weight * i32::from(digit_of(digit)),
            );
            kept[0] |= firsts;
            kept[1] |= seconds;
            kept[2] |= if firsts == 0 { 0 } else { digit };
        }
    } else {
        [kept[0], kept[1]] = solve_two(masks[first.spot], masks[second.spot], rest);
    }
    for (&Open { spot, .. }, kept) in open.iter().zip(kept) {
        if kept != masks[spot] {
            narrowings.push(Narrowing { spot, kept });
        }
    }
}

/// Each digit raised by so much, or lowered if that is negative.
#[inline(always)]
fn shifted(mask: Mask, by: i32) -> Mask {
    let distance = by.unsigned_abs();
    if by < 0 { mask.unbounded_shr(distance) } else { mask.unbounded_shl(distance) }
}

#[inline(always)]
fn from_lowest(mask: Mask) -> Mask {
    mask | mask.wrapping_neg()
}

#[inline(always)]
fn up_to_highest(mask: Mask) -> Mask {
    ANY_DIGIT.unbounded_shr(mask.leading_zeros())
}

/// Large parts bound a sum best, so each starts from the house that has most of the squares left.
fn split_into_differing(model: &Model, mut spots: Vec<Spot>) -> Vec<Vec<Spot>> {
    let mut parts = Vec::new();
    while !model.all_differ(&spots) {
        let mut is_left = vec![false; model.rules.square_count()];
        for &spot in &spots {
            is_left[spot] = true;
        }
        let shares =
            model.houses.iter().map(|house| house.spots.iter().filter(|&&spot| is_left[spot]));
        let fullest = shares.max_by_key(|share| share.clone().count());
        let mut part: Vec<Spot> = fullest.into_iter().flatten().copied().collect();
        for &spot in &spots {
            // No square sees itself, so none joins twice.
            if model.sees_all(spot, &part) {
                part.push(spot);
            }
        }
        spots.retain(|spot| !part.contains(spot));
        parts.push(part);
    }
    if !spots.is_empty() {
        parts.push(spots);
    }
    parts
}
