//! Digits, and sets of them.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A digit from 1 to 9. A blank is `None`, never zero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    pub fn new(value: u8) -> Option<Digit> {
        NonZeroU8::new(value).filter(|value| value.get() <= 9).map(Digit)
    }

    pub(crate) const fn at(index: usize) -> Digit {
        debug_assert!(index < 9);
        Digit(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// Every digit, smallest first.
    pub fn all() -> impl Iterator<Item = Digit> + Clone {
        (0..9).map(Digit::at)
    }

    /// The value, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of digits, which iterates upward. Bit 0 stands for the digit 1, bit 8 for 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct DigitSet(u16);

impl DigitSet {
    pub const EMPTY: DigitSet = DigitSet(0);
    pub const ALL: DigitSet = DigitSet(0x1ff);

    /// The digits that are not among these cell values, where 0 is a blank.
    pub(super) fn missing_from(values: impl Iterator<Item = u8>) -> DigitSet {
        DigitSet::ALL - DigitSet(values.fold(0, |seen, value| seen | 1 << value) >> 1)
    }

    pub fn from_bits(bits: u16) -> DigitSet {
        DigitSet(bits) & DigitSet::ALL
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn with(self, digit: Digit) -> DigitSet {
        DigitSet(self.0 | 1 << digit.index())
    }

    pub fn without(self, digit: Digit) -> DigitSet {
        self - DigitSet::from(digit)
    }

    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// From a table, because a portable build has no instruction to count bits.
    pub fn len(self) -> usize {
        static SIZES: [u8; 512] = {
            let mut table = [0; 512];
            let mut bits = 0;
            while bits < 512 {
                table[bits] = bits.count_ones() as u8;
                bits += 1;
            }
            table
        };
        SIZES[usize::from(self.0) % 512].into()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_within(self, other: DigitSet) -> bool {
        (self - other).is_empty()
    }

    pub fn first(self) -> Option<Digit> {
        (!self.is_empty()).then(|| Digit::at(self.0.trailing_zeros() as usize))
    }

    /// The digit with this many smaller ones. A table spares a loop whose end cannot be predicted.
    pub fn nth(self, smaller: usize) -> Option<Digit> {
        static LISTS: [[u8; 9]; 512] = {
            let mut table = [[0; 9]; 512];
            let mut bits = 0;
            while bits < 512 {
                let mut length = 0;
                let mut value = 1;
                while value <= 9 {
                    if bits >> (value - 1) & 1 == 1 {
                        table[bits][length] = value;
                        length += 1;
                    }
                    value += 1;
                }
                bits += 1;
            }
            table
        };
        Digit::new(*LISTS[usize::from(self.0) % 512].get(smaller)?)
    }

    /// The one digit of a set that has exactly one.
    pub fn only(self) -> Option<Digit> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }

    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let digit = self.first()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

impl From<Digit> for DigitSet {
    fn from(digit: Digit) -> DigitSet {
        DigitSet::EMPTY.with(digit)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> DigitSet {
        digits.into_iter().fold(DigitSet::EMPTY, DigitSet::with)
    }
}

set_operators!(DigitSet);
