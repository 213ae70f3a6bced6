//! The rules, laid out for searching and reasoning. Two squares that must differ, for any reason,
//! *see* each other, and each is the other's *peer*.
//!
//! Invariant: a model depends on the rules alone, and never on a puzzle's digits.

mod blend;
mod derived;
mod equation;
mod group;
mod mask;
pub mod matching;
mod pair;
mod propagator;
mod required;
mod sum;

use std::ops::Range;
use std::sync::Arc;

pub use blend::blends;
pub use derived::{Derivation, Leftovers, derivations, leftovers};
pub use equation::{Equation, Narrowing};
pub use group::{Group, GroupMasks};
pub use mask::{
    ANY_DIGIT, Coverage, Mask, bit_of, digit_of, each, if_settled, is_settled, lowest, mask_of,
    union,
};
pub use pair::Pair;
pub use propagator::Propagator;
pub use required::{Need, Required};
pub use sum::Sum;

use crate::rules::drawn::Demand;
use crate::rules::{BLANK, House, Rules, Spot};

pub struct Model {
    pub rules: Arc<Rules>,
    pub all_digits: Mask,
    /// The boxes or regions, the rows, the columns, and then any others.
    pub houses: Vec<House>,
    /// For each square, those that must differ from it.
    pub peers: Vec<Vec<Spot>>,
    /// The same, as a row of flags for each square.
    sees: Vec<bool>,
    /// Those of every drawn clue.
    pub demands: Vec<Demand>,
}

impl Model {
    pub fn new(rules: &Arc<Rules>) -> Model {
        let square_count = rules.square_count();
        let mut model = Model {
            rules: rules.clone(),
            all_digits: (1 << rules.side) - 1,
            houses: Vec::new(),
            peers: rules.spots().map(|_| Vec::with_capacity(3 * rules.side)).collect(),
            sees: vec![false; square_count * square_count],
            demands: Vec::new(),
        };
        for house in rules.houses() {
            model.make_peers(&house.spots);
            model.houses.push(house);
        }
        for cage in &rules.cages {
            model.make_peers(&cage.spots);
        }
        for &rule in &rules.extras {
            for spot in rules.spots() {
                for other in rules.kept_apart(spot, rule) {
                    model.add_peer(spot, other);
                }
            }
        }
        for demand in rules.items().flat_map(|item| item.demands()) {
            match &demand {
                Demand::Differ(spots) | Demand::OneOf { spots, .. } => model.make_peers(spots),
                Demand::Pair { first, second, partners } if !pair::may_be_equal(partners) => {
                    model.make_peers(&[*first, *second]);
                }
                _ => {}
            }
            model.demands.push(demand);
        }
        model
    }

    /// Whether a full grid meets the definition of every drawn clue.
    pub fn meets_clues(&self, solution: &[Mask]) -> bool {
        if self.rules.clues.is_empty() {
            return true;
        }
        let digits: Vec<u8> = solution.iter().map(|&mask| digit_of(mask)).collect();
        self.rules.items().all(|item| item.holds(&digits) == Some(true))
    }

    fn make_peers(&mut self, spots: &[Spot]) {
        for &spot in spots {
            for &other in spots {
                self.add_peer(spot, other);
            }
        }
    }

    #[inline]
    fn add_peer(&mut self, spot: Spot, other: Spot) {
        let flag = self.flag_index(spot, other);
        if spot != other && !self.sees[flag] {
            self.sees[flag] = true;
            self.peers[spot].push(other);
        }
    }

    #[inline]
    fn flag_index(&self, spot: Spot, other: Spot) -> usize {
        spot.index() * self.peers.len() + other.index()
    }

    #[inline]
    pub fn sees(&self, spot: Spot, other: Spot) -> bool {
        self.sees[self.flag_index(spot, other)]
    }

    pub fn sees_all(&self, spot: Spot, others: &[Spot]) -> bool {
        others.iter().all(|&other| self.sees(spot, other))
    }

    pub fn all_differ(&self, spots: &[Spot]) -> bool {
        spots.iter().enumerate().all(|(index, &spot)| self.sees_all(spot, &spots[..index]))
    }

    /// Where the boxes or regions are among the houses.
    fn regions(&self) -> Range<usize> {
        0..self.rules.side
    }

    /// Where the rows are among the houses.
    fn rows(&self) -> Range<usize> {
        self.rules.side..2 * self.rules.side
    }

    /// Where the columns are among the houses.
    fn columns(&self) -> Range<usize> {
        2 * self.rules.side..3 * self.rules.side
    }

    pub fn row_of(&self, spot: Spot) -> &House {
        &self.houses[self.rows()][self.rules.square_of(spot).row]
    }

    /// A blank may be anything.
    pub fn masks(&self, digits: &[u8]) -> Vec<Mask> {
        let candidates =
            |&digit: &u8| if digit == BLANK { self.all_digits } else { mask_of(digit) };
        digits.iter().map(candidates).collect()
    }
}
