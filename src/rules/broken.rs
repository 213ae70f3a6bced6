//! Which squares see each other, and which break a rule as they stand.

use std::ops::RangeInclusive;

use super::drawn::{Demand, Digits, Item};
use super::{Cage, Puzzle, Rules, Spot, possible_sums};

impl Rules {
    /// For each square, those that must differ from it, in reading order.
    pub fn peers(&self) -> Vec<Vec<Spot>> {
        let Rules { side: _, shape: _, regions: _, region_labels: _, extras, cages, clues: _ } =
            self;
        let mut peers = vec![Vec::new(); self.square_count()];
        let houses = self.houses();
        let of_houses = houses.iter().map(|house| &house.spots);
        let of_cages = cages.iter().map(|cage| &cage.spots);
        let demands: Vec<_> = self.stated_items().flat_map(|item| item.demands()).collect();
        let of_clues = demands.iter().map(Demand::differing);
        for group in of_houses.chain(of_cages).map(Vec::as_slice).chain(of_clues) {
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
    /// Every square whose digit breaks a rule, in reading order: a peer has the same digit, its
    /// cage can no longer make its sum, or a clue can no longer hold.
    /// `peers` are [those of its rules](Rules::peers).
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
            broken.extend(self.culprits(item));
        }
        broken.sort_unstable();
        broken.dedup();
        broken
    }

    /// The filled squares that keep a clue from holding, whatever its blanks are, in reading order.
    pub(super) fn culprits(&self, item: Item) -> Vec<Spot> {
        let demands = item.demands();
        let mut culprits = self.culprits_along_pairs(&demands);
        for demand in &demands {
            culprits.extend(self.spots_if_missed(demand));
        }
        culprits.retain(|&spot| !self.is_blank(spot));
        culprits.sort_unstable();
        culprits.dedup();
        culprits
    }

    /// Carries what each digit allows along the pairs, and across blanks, to the next digit.
    fn culprits_along_pairs(&self, demands: &[Demand]) -> Vec<Spot> {
        let mut culprits = Vec::new();
        // The blank that the last pair reached, what it may be, and the square that this rests on.
        let mut carried: Option<(Spot, Digits, Spot)> = None;
        for demand in demands {
            let &Demand::Pair { first, second, ref partners } = demand else { continue };
            let (digits, origin) = match carried.take() {
                Some((blank, digits, origin)) if blank == first => (digits, origin),
                _ => (self.possible_digits(first), first),
            };
            let mut allowed = 0;
            for bit in (0..self.side()).filter(|bit| digits & (1 << bit) != 0) {
                allowed |= partners[bit] & self.possible_digits(second);
            }
            if allowed == 0 {
                culprits.extend([origin, second]);
            } else if self.is_blank(second) {
                carried = Some((second, allowed, origin));
            }
        }
        culprits
    }

    /// The squares of a demand other than a pair, if their digits do not meet it.
    fn spots_if_missed(&self, demand: &Demand) -> Vec<Spot> {
        let (is_met, spots) = match demand {
            Demand::Pair { .. } => return Vec::new(),
            &Demand::Only { spot, digits } => {
                (self.possible_digits(spot) & digits != 0, vec![spot])
            }
            Demand::Differ(spots) => return self.repeated_among(spots),
            Demand::Sum { terms, total } => {
                (self.reach_of(terms).contains(total), terms.iter().map(|term| term.0).collect())
            }
            Demand::OneOf { spots, sets } => {
                let fits =
                    |set: &Digits| spots.iter().all(|&it| self.possible_digits(it) & set != 0);
                if sets.iter().any(fits) {
                    return self.repeated_among(spots);
                }
                (false, spots.clone())
            }
            Demand::Present { spots, digits } => {
                let mut missing = digits.clone();
                for &spot in spots {
                    if let Some(index) = missing.iter().position(|&it| it == self.digits[spot]) {
                        missing.remove(index);
                    }
                }
                let blanks = spots.iter().filter(|&&spot| self.is_blank(spot)).count();
                (missing.len() <= blanks, spots.clone())
            }
        };
        if is_met { Vec::new() } else { spots }
    }

    fn repeated_among(&self, spots: &[Spot]) -> Vec<Spot> {
        let is_repeated = |&spot: &Spot| {
            spots.iter().any(|&other| other != spot && self.digits[other] == self.digits[spot])
        };
        spots.iter().copied().filter(is_repeated).collect()
    }

    /// What a sum with weights can come to, if a blank may be anything.
    fn reach_of(&self, terms: &[(Spot, i32)]) -> RangeInclusive<i32> {
        let (mut least, mut most) = (0, 0);
        for &(spot, weight) in terms {
            let digit = i32::from(self.digits[spot]);
            let (low, high) =
                if self.is_blank(spot) { (1, self.side() as i32) } else { (digit, digit) };
            least += (weight * low).min(weight * high);
            most += (weight * low).max(weight * high);
        }
        least..=most
    }

    /// A square's own digit, or every digit if it is blank.
    fn possible_digits(&self, spot: Spot) -> Digits {
        if self.is_blank(spot) { (1 << self.side()) - 1 } else { 1 << (self.digits[spot] - 1) }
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
