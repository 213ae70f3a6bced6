//! The rules, laid out for searching and reasoning. A square's candidates are a *mask*, in which bit
//! 0 stands for the digit 1.

mod cage;
mod derived;
pub mod matching;

use std::sync::Arc;

pub use cage::Group;
pub use derived::{Equation, equations, leftovers};

use crate::rules::{House, Rules};

pub type Mask = u32;

pub fn mask_of(digit: u8) -> Mask {
    1 << (digit - 1)
}

/// The least digit of a mask.
pub fn digit_of(mask: Mask) -> u8 {
    mask.trailing_zeros() as u8 + 1
}

/// Whether it has at most one digit.
#[inline]
pub fn is_settled(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// Each digit of a mask, as a mask.
#[inline]
pub fn each(mut mask: Mask) -> impl Iterator<Item = Mask> + Clone {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

#[inline]
pub fn union(masks: &[Mask], squares: &[usize]) -> Mask {
    squares.iter().fold(0, |all, &at| all | masks[at])
}

pub struct Model {
    pub rules: Arc<Rules>,
    /// Every digit.
    pub all: Mask,
    pub houses: Vec<House>,
    /// For each square, those that must differ from it.
    pub peers: Vec<Vec<u16>>,
    /// The same, as a row of flags for each square.
    sees: Vec<bool>,
}

impl Model {
    pub fn new(rules: &Arc<Rules>) -> Model {
        let (area, houses) = (rules.area(), rules.houses());
        let (mut peers, mut sees) = (vec![Vec::new(); area], vec![false; area * area]);
        peers.iter_mut().for_each(|peers| peers.reserve(3 * rules.side));
        let mut part = |a: usize, b: usize| {
            if a != b && !std::mem::replace(&mut sees[a * area + b], true) {
                peers[a].push(b as u16);
            }
        };
        for squares in houses
            .iter()
            .map(|house| &house.squares)
            .chain(rules.cages.iter().map(|cage| &cage.squares))
        {
            squares.iter().for_each(|&a| squares.iter().for_each(|&b| part(a, b)));
        }
        (0..area).for_each(|a| rules.apart(a).for_each(|(b, _)| part(a, b)));
        Model { rules: rules.clone(), all: (1 << rules.side) - 1, houses, peers, sees }
    }

    pub fn sees(&self, a: usize, b: usize) -> bool {
        self.sees[a * self.peers.len() + b]
    }

    pub fn all_differ(&self, squares: &[usize]) -> bool {
        squares
            .iter()
            .enumerate()
            .all(|(index, &a)| squares[..index].iter().all(|&b| self.sees(a, b)))
    }

    /// A blank may be anything.
    pub fn masks(&self, digits: &[u8]) -> Vec<Mask> {
        digits.iter().map(|&digit| if digit == 0 { self.all } else { mask_of(digit) }).collect()
    }
}
