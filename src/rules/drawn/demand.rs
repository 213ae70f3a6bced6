//! What a clue comes to, in the few terms that the search and the hints know.
//!
//! Invariant: a clue's demands are all met just when it holds.

use crate::rules::{LARGEST_SIDE, Spot};

/// A set of digits. Bit 0 stands for the digit 1.
pub type Digits = u32;

#[derive(Clone, Debug)]
pub enum Demand {
    /// The square holds one of these digits.
    Only { spot: Spot, digits: Digits },
    /// The squares all differ, and so are peers.
    Differ(Vec<Spot>),
    /// For each digit of the first square, from 1, `partners` has those that the second may hold.
    Pair { first: Spot, second: Spot, partners: Box<[Digits; LARGEST_SIDE]> },
    /// Each square's digit times its weight adds up to the total. No square is in it twice.
    Sum { terms: Vec<(Spot, i32)>, total: i32 },
    /// The squares all differ, and together hold one of these sets.
    OneOf { spots: Vec<Spot>, sets: Vec<Digits> },
    /// Each of these digits is among the squares at least as often as it is listed.
    Present { spots: Vec<Spot>, digits: Vec<u8> },
}

impl Demand {
    /// The squares among which it allows no digit twice, unless it is a pair.
    pub fn differing(&self) -> &[Spot] {
        match self {
            Demand::Differ(spots) | Demand::OneOf { spots, .. } => spots,
            _ => &[],
        }
    }

    /// That the digits of two squares pass a test.
    pub fn pair(
        [first, second]: [Spot; 2],
        side: usize,
        test: impl Fn(usize, usize) -> bool,
    ) -> Demand {
        let mut partners = Box::new([0; LARGEST_SIDE]);
        for digit in 1..=side {
            partners[digit - 1] = digits_where(side, |partner| test(digit, partner));
        }
        Demand::Pair { first, second, partners }
    }

    /// That each square and the next pass a test.
    pub fn along(spots: &[Spot], side: usize, test: impl Fn(usize, usize) -> bool) -> Vec<Demand> {
        spots.windows(2).map(|step| Demand::pair([step[0], step[1]], side, &test)).collect()
    }

    /// That each of the squares passes a test.
    pub fn each(spots: &[Spot], side: usize, test: impl Fn(usize) -> bool) -> Vec<Demand> {
        let digits = digits_where(side, test);
        spots.iter().map(|&spot| Demand::Only { spot, digits }).collect()
    }
}

/// The digits up to `side` that pass a test.
pub fn digits_where(side: usize, test: impl Fn(usize) -> bool) -> Digits {
    let mut digits = 0;
    for digit in 1..=side {
        digits |= Digits::from(test(digit)) << (digit - 1);
    }
    digits
}

/// The terms of a sum in which each of these squares has the same weight.
pub fn weighted(spots: &[Spot], weight: i32) -> impl Iterator<Item = (Spot, i32)> {
    spots.iter().map(move |&spot| (spot, weight))
}
