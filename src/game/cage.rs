//! The ways in which a cage can still make its sum.

use super::Game;
use crate::rules::Square;

/// A cage with a sum, and the sets of digits that could fill it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CageSums {
    /// What its digits add up to.
    pub sum: usize,
    /// In reading order.
    pub squares: Vec<Square>,
    /// The sets that make the sum and have every digit now in the cage. Each is in rising order, and
    /// so is the list. Digits outside the cage are not looked at.
    pub combinations: Vec<Vec<u8>>,
    /// Whether there are more than were asked for.
    pub has_more: bool,
}

impl Game {
    /// The cage of a square, if it has one with a sum, with at `most` so many of its combinations.
    pub fn cage_sums(&self, square: Square, most: usize) -> Option<CageSums> {
        let cage = &self.givens.rules.cages[self.givens.cage(square)?];
        let sum = cage.sum?;
        let squares = self.squares_of(&cage.spots);
        let written: Vec<u8> = squares.iter().filter_map(|&square| self.digit(square)).collect();
        let unused: Vec<u8> = (1..=self.side() as u8).filter(|it| !written.contains(it)).collect();
        let has_repeat = unused.len() + written.len() > self.side();

        let mut search = Search { size: squares.len(), most, chosen: written, found: Vec::new() };
        if !has_repeat && let Some(left) = sum.checked_sub(total(&search.chosen)) {
            search.extend(&unused, left);
        }
        let mut combinations = search.found;
        let has_more = combinations.len() > most;
        combinations.truncate(most);
        Some(CageSums { sum, squares, combinations, has_more })
    }
}

struct Search {
    size: usize,
    /// It stops when it has found one more than this.
    most: usize,
    chosen: Vec<u8>,
    found: Vec<Vec<u8>>,
}

impl Search {
    /// Finds the ways to add `left` to the chosen digits, with some of the `unused`, which rise.
    fn extend(&mut self, unused: &[u8], left: usize) {
        let needed = self.size - self.chosen.len();
        if self.found.len() > self.most || needed > unused.len() {
            return;
        }
        let least = total(&unused[..needed]);
        let greatest = total(&unused[unused.len() - needed..]);
        if left < least || left > greatest {
            return;
        }
        if needed == 0 {
            let mut combination = self.chosen.clone();
            combination.sort_unstable();
            self.found.push(combination);
            return;
        }
        // The sets with the lowest digit, then those without it.
        self.chosen.push(unused[0]);
        self.extend(&unused[1..], left - usize::from(unused[0]));
        self.chosen.pop();
        self.extend(&unused[1..], left);
    }
}

fn total(digits: &[u8]) -> usize {
    digits.iter().copied().map(usize::from).sum()
}
