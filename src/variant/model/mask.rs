//! Sets of digits as bits. A square's candidates are a *mask*, in which bit 0 stands for the digit 1.
//! Where one digit is worked with, it is a mask too, with one bit.

use crate::rules::Spot;

pub type Mask = u32;

/// Every digit of a grid of any size.
pub const ANY_DIGIT: Mask = Mask::MAX;

#[inline]
pub fn mask_of(digit: u8) -> Mask {
    1 << (digit - 1)
}

/// The least digit of a mask.
#[inline]
pub fn digit_of(mask: Mask) -> u8 {
    mask.trailing_zeros() as u8 + 1
}

/// The least digit of a mask, counted from 0, for lists that have an entry for each digit.
#[inline]
pub fn bit_of(mask: Mask) -> usize {
    mask.trailing_zeros() as usize
}

/// The least digit of a mask, as a mask.
#[inline]
pub fn lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

/// Whether it has at most one digit.
#[inline]
pub fn is_settled(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// The mask if it is settled, and otherwise nothing.
#[inline]
pub fn if_settled(mask: Mask) -> Mask {
    if is_settled(mask) { mask } else { 0 }
}

/// Each digit of a mask, as a mask, the least first.
#[inline]
pub fn each(mut mask: Mask) -> impl Iterator<Item = Mask> + Clone {
    std::iter::from_fn(move || {
        let digit = lowest(mask);
        mask ^= digit;
        (digit != 0).then_some(digit)
    })
}

/// The digits that any of these squares may have.
#[inline]
pub fn union(masks: &[Mask], spots: &[Spot]) -> Mask {
    spots.iter().fold(0, |digits, &spot| digits | masks[spot])
}

/// Which digits some masks have at least once, and which at least twice.
#[derive(Clone, Copy, Default)]
pub struct Coverage {
    pub once: Mask,
    pub twice: Mask,
}

impl Coverage {
    #[inline]
    pub fn add(&mut self, mask: Mask) {
        self.twice |= self.once & mask;
        self.once |= mask;
    }

    /// The digits that have one place and no other.
    #[inline]
    pub fn just_once(self) -> Mask {
        self.once & !self.twice
    }
}
