//! A grid cut into patches, for the formats that give colours or walls in the place of labels.

use super::cages::{DraftCage, NO_SUM, square_at, unlabelled};
use crate::rules::{Flaw, Square};

pub struct Patches {
    side: usize,
    /// For each square, the first square of its patch in reading order.
    firsts: Vec<usize>,
}

impl Patches {
    /// `are_joined` is asked about each square and its neighbour to the right or below.
    pub fn new(side: usize, are_joined: impl Fn(usize, usize) -> bool) -> Patches {
        let area = side * side;
        let mut patches = Patches { side, firsts: (0..area).collect() };
        for index in 0..area {
            let right = index + 1;
            if !right.is_multiple_of(side) && are_joined(index, right) {
                patches.join(index, right);
            }
            let below = index + side;
            if below < area && are_joined(index, below) {
                patches.join(index, below);
            }
        }
        patches
    }

    fn join(&mut self, one: usize, other: usize) {
        let earlier = self.firsts[one].min(self.firsts[other]);
        let later = self.firsts[one].max(self.firsts[other]);
        for first in &mut self.firsts {
            if *first == later {
                *first = earlier;
            }
        }
    }

    fn square(&self, index: usize) -> Square {
        square_at(index, self.side)
    }

    /// A label for each square: the name of the first square of its patch.
    pub fn labels(&self) -> Vec<String> {
        self.firsts.iter().map(|&first| self.square(first).to_string()).collect()
    }

    /// Makes a cage of each patch, with the sum that one of its squares has.
    pub fn cages(&self, sums: &[usize]) -> Result<Vec<DraftCage>, Flaw> {
        let area = self.firsts.len();
        let mut cages = Vec::new();
        for first in (0..area).filter(|&index| self.firsts[index] == index) {
            let members = (first..area).filter(|&index| self.firsts[index] == first);
            let mut written = members.clone().map(|index| sums[index]).filter(|&sum| sum != NO_SUM);
            let (Some(sum), None) = (written.next(), written.next()) else {
                return Err(Flaw(format!(
                    "the cage at {} needs exactly one sum; copy the puzzle again",
                    self.square(first)
                )));
            };
            cages.push(unlabelled(sum, members.map(|index| self.square(index)).collect()));
        }
        Ok(cages)
    }
}
