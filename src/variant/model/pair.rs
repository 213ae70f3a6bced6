//! Two squares, and for each digit of the first its *partners*: those that the second may then hold.
//!
//! Invariant: narrowing keeps just the digits that have a partner, so a second one finds nothing.

use super::Model;
use super::mask::{ANY_DIGIT, Mask, bit_of, each, if_settled};
use crate::rules::{LARGEST_SIDE, Spot};

pub type Partners = [Mask; LARGEST_SIDE];

pub struct Pair {
    pub spots: [Spot; 2],
    partners: Partners,
}

/// What a pair allows.
pub struct Support {
    /// For each of its squares.
    pub kept: [Mask; 2],
    /// The digits that one or the other must hold.
    pub required: Mask,
}

impl Pair {
    pub fn new(model: &Model, spots: [Spot; 2], mut partners: Partners) -> Pair {
        if model.sees(spots[0], spots[1]) {
            for digit in each(model.all_digits) {
                partners[bit_of(digit)] &= !digit;
            }
        }
        Pair { spots, partners }
    }

    /// What the second square may hold beside this digit in the first.
    #[inline]
    pub fn partners_of(&self, digit: Mask) -> Mask {
        self.partners[bit_of(digit)]
    }

    #[inline]
    pub fn support(&self, masks: &[Mask]) -> Support {
        let [first, second] = self.spots.map(|spot| masks[spot]);
        let mut support = Support { kept: [0, 0], required: ANY_DIGIT };
        for digit in each(first) {
            let partners = self.partners_of(digit) & second;
            if partners != 0 {
                support.kept[0] |= digit;
                support.kept[1] |= partners;
                support.required &= digit | if_settled(partners);
            }
        }
        support
    }
}

/// Whether some digit is its own partner.
pub fn may_be_equal(partners: &Partners) -> bool {
    partners.iter().enumerate().any(|(bit, partners)| partners & (1 << bit) != 0)
}
