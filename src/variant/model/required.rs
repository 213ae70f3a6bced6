//! Digits that some squares must hold, each so many times. A digit is *missing* as often as the
//! settled squares fall short of that.
//!
//! Invariant: narrowing keeps every digit with which they could all be there.

use super::equation::Narrowing;
use super::mask::{Mask, each, is_settled, mask_of};
use crate::rules::Spot;

pub struct Required {
    pub spots: Vec<Spot>,
    pub needs: Vec<Need>,
}

#[derive(Clone, Copy)]
pub struct Need {
    pub digit: Mask,
    pub times: usize,
}

impl Required {
    pub fn new(spots: &[Spot], digits: &[u8]) -> Required {
        let listed = digits.iter().fold(0, |listed, &digit| listed | mask_of(digit));
        let need = |digit: Mask| {
            let times = digits.iter().filter(|&&other| mask_of(other) == digit).count();
            Need { digit, times }
        };
        Required { spots: spots.into(), needs: each(listed).map(need).collect() }
    }

    /// Adds what the open squares can keep, and returns false if a digit cannot be there.
    pub fn narrow(&self, masks: &[Mask], narrowings: &mut Vec<Narrowing>) -> bool {
        let mut missing_digits = 0;
        let mut missing_count = 0;
        for &Need { digit, times } in &self.needs {
            let placed = self.spots.iter().filter(|&&spot| masks[spot] == digit).count();
            if placed >= times {
                continue;
            }
            missing_digits |= digit;
            missing_count += times - placed;
            let places = self.spots.iter().filter(|&&spot| masks[spot] & digit != 0);
            let place_count = places.clone().count();
            if place_count < times {
                return false;
            }
            if place_count == times {
                narrowings.extend(places.map(|&spot| Narrowing { spot, kept: digit }));
            }
        }
        let can_help =
            |&&spot: &&Spot| !is_settled(masks[spot]) && masks[spot] & missing_digits != 0;
        let helpers = self.spots.iter().filter(can_help);
        let helper_count = helpers.clone().count();
        if helper_count == missing_count {
            narrowings.extend(helpers.map(|&spot| Narrowing { spot, kept: missing_digits }));
        }
        helper_count >= missing_count
    }
}
