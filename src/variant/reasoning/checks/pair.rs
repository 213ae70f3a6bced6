//! One way round a pair: a square keeps only the partners of the other's candidates.

use crate::rules::{LARGEST_SIDE, Spot};
use crate::variant::model::{Mask, bit_of, each};
use crate::variant::reasoning::board::{Board, Check};
use crate::variant::reasoning::effect::Strike;

pub struct Follower {
    pub from: Spot,
    pub to: Spot,
    /// For each digit of `from`, those that `to` may hold.
    pub partners: [Mask; LARGEST_SIDE],
}

impl Follower {
    /// The other way round.
    pub fn turned(&self) -> Follower {
        let mut partners = [0; LARGEST_SIDE];
        for (bit, &row) in self.partners.iter().enumerate() {
            for partner in each(row) {
                partners[bit_of(partner)] |= 1 << bit;
            }
        }
        Follower { from: self.to, to: self.from, partners }
    }

    /// Keeps only the partners that another rule for the same squares allows too.
    pub fn tighten(&mut self, other: &Follower) {
        for (own, allowed) in self.partners.iter_mut().zip(other.partners) {
            *own &= allowed;
        }
    }
}

impl Check for Follower {
    fn strikes(&self, board: &Board) -> Vec<Strike> {
        let must_differ = board.model().sees(self.from, self.to);
        let mut kept = 0;
        for digit in each(board.masks[self.from]) {
            let barred = if must_differ { digit } else { 0 };
            kept |= self.partners[bit_of(digit)] & !barred;
        }
        vec![Strike { spot: self.to, digits: !kept }]
    }

    fn because(&self, board: &Board, _: Spot, digit: Mask) -> String {
        let digits = board.masks[self.from];
        let verb = if board.puzzle.is_blank(self.from) { "can only be" } else { "is" };
        let fact = format!("{} {verb} {}", board.square(self.from), board.name_any_digit(digits));
        let is_own_partner = digits & digit & self.partners[bit_of(digit)] != 0;
        if is_own_partner { format!("{fact}, and no cell that sees it can match it") } else { fact }
    }
}
