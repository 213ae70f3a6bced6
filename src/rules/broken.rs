//! Which squares see each other, and which break a rule as they stand.

use super::{Cage, Puzzle, Rules, Spot, possible_sums};

impl Rules {
    /// For each square, those that must differ from it, in reading order.
    pub fn peers(&self) -> Vec<Vec<Spot>> {
        let Rules { side: _, shape: _, regions: _, region_labels: _, extras, cages, clues: _ } =
            self;
        let mut peers = vec![Vec::new(); self.square_count()];
        let houses = self.houses();
        let of_houses = houses.iter().map(|house| &house.spots);
        for group in of_houses.chain(cages.iter().map(|cage| &cage.spots)) {
            for &spot in group {
                peers[spot].extend(group.iter().filter(|&&other| other != spot));
            }
        }
        for spot in self.spots() {
            for &rule in extras {
                peers[spot].extend(self.kept_apart(spot, rule));
            }
            peers[spot].sort_unstable();
            peers[spot].dedup();
        }
        peers
    }
}

impl Puzzle {
    /// Every square whose digit breaks a rule, in reading order: a peer has the same digit, or its
    /// cage can no longer make its sum. `peers` are [those of its rules](Rules::peers).
    pub(crate) fn broken_spots(&self, peers: &[Vec<Spot>]) -> Vec<Spot> {
        let Rules { side: _, shape: _, regions: _, region_labels: _, extras: _, cages, clues: _ } =
            &*self.rules;
        let is_repeated =
            |&spot: &Spot| peers[spot].iter().any(|&peer| self.digits[peer] == self.digits[spot]);
        let mut broken: Vec<Spot> = self.givens().filter(is_repeated).collect();
        for cage in cages {
            if self.misses_sum(cage) {
                broken.extend(cage.spots.iter().filter(|&&spot| !self.is_blank(spot)));
            }
        }
        for item in self.rules.items() {
            if item.holds(&self.digits) == Some(false) {
                broken.extend(item.spots);
            }
        }
        broken.sort_unstable();
        broken.dedup();
        broken
    }

    /// Whether the cage's digits leave too much of its sum to its blanks, or too little.
    fn misses_sum(&self, cage: &Cage) -> bool {
        let Some(sum) = cage.sum else { return false };
        let written: usize = cage.spots.iter().map(|&spot| usize::from(self.digits[spot])).sum();
        let blanks = cage.spots.iter().filter(|&&spot| self.is_blank(spot)).count();
        match sum.checked_sub(written) {
            Some(left) => !possible_sums(blanks, self.side()).contains(&left),
            None => true,
        }
    }
}
