//! Cages that look like printed ones: in one piece, and mostly small. Each square starts as a *lone*
//! cage, which gives its digit away, and cages that touch are then merged.
//!
//! Invariant: no cage holds a digit of the solution twice, and a merger stands only if it leaves the
//! puzzle fit.

use std::sync::Arc;

use crate::grid::Dice;
use crate::rules::{BLANK, Cage, Puzzle, Rules, Spot};

/// The sizes that cages aim for, each as often as it is listed.
const CAGE_SIZES: [usize; 10] = [2, 2, 2, 2, 3, 3, 3, 4, 4, 5];
const LARGEST_CAGE: usize = 5;
/// A printed puzzle has at most one lone square in so many.
const SQUARES_PER_LONE_ONE: usize = 16;

/// The neighbours with which a cage may merge.
#[derive(Clone, Copy, PartialEq)]
enum Partners {
    LoneOnly,
    Any,
}

/// A grid that is being split into cages.
struct Caging<'a, F> {
    solution: &'a Puzzle,
    /// For each square, the one that stands for its cage.
    heads: Vec<Spot>,
    is_fit: F,
}

/// A killer with this solution and no givens.
pub fn grow(solution: &Puzzle, dice: &mut Dice, is_fit: impl FnMut(&Puzzle) -> bool) -> Puzzle {
    let rules = &solution.rules;
    let mut caging = Caging { solution, heads: rules.spots().collect(), is_fit };
    let mut order: Vec<_> = rules.spots().collect();
    dice.shuffle(&mut order);
    // First lone squares grow into cages, and then those that are left join any neighbour.
    for &spot in &order {
        let size = CAGE_SIZES[dice.below(CAGE_SIZES.len())];
        if caging.is_lone(spot) {
            while caging.merge_once(spot, Partners::LoneOnly, size, dice) {}
        }
    }
    for &spot in &order {
        if caging.is_lone(spot) {
            caging.merge_once(spot, Partners::Any, LARGEST_CAGE, dice);
        }
    }
    killer(solution, &caging.heads)
}

/// Whether a killer has as few lone squares as a printed one.
pub fn looks_printed(killer: &Puzzle) -> bool {
    let rules = &killer.rules;
    let lone = rules.cages.iter().filter(|cage| cage.spots.len() == 1).count();
    lone <= rules.square_count() / SQUARES_PER_LONE_ONE
}

impl<F: FnMut(&Puzzle) -> bool> Caging<'_, F> {
    fn cage_of(&self, spot: Spot) -> Vec<Spot> {
        self.solution.rules.spots().filter(|&other| self.heads[other] == self.heads[spot]).collect()
    }

    fn is_lone(&self, spot: Spot) -> bool {
        self.cage_of(spot).len() == 1
    }

    /// Merges a square's cage with a random neighbour, into one of at most `size`. Returns false if
    /// none will do.
    fn merge_once(&mut self, spot: Spot, partners: Partners, size: usize, dice: &mut Dice) -> bool {
        let rules = &self.solution.rules;
        // A cage of every digit would have a sum that says nothing.
        let largest = size.min(rules.side - 1);
        let ours = self.cage_of(spot);
        let touching = ours.iter().flat_map(|&member| rules.neighbours(member));
        let mut neighbours: Vec<_> = touching.filter(|other| !ours.contains(other)).collect();
        dice.shuffle(&mut neighbours);
        for neighbour in neighbours {
            let theirs = self.cage_of(neighbour);
            let is_partner = partners == Partners::Any || theirs.len() == 1;
            if !is_partner
                || ours.len() + theirs.len() > largest
                || self.share_digit(&ours, &theirs)
            {
                continue;
            }
            let mut heads = self.heads.clone();
            for member in theirs {
                heads[member] = self.heads[spot];
            }
            if (self.is_fit)(&killer(self.solution, &heads)) {
                self.heads = heads;
                return true;
            }
        }
        false
    }

    fn share_digit(&self, ours: &[Spot], theirs: &[Spot]) -> bool {
        let digits = &self.solution.digits;
        ours.iter().any(|&our| theirs.iter().any(|&their| digits[our] == digits[their]))
    }
}

/// The blank grid with a cage for each head, and the sums of the solution.
fn killer(solution: &Puzzle, heads: &[Spot]) -> Puzzle {
    let mut cages: Vec<Cage> = Vec::new();
    let mut cage_of_head = vec![None; heads.len()];
    for (spot, &head) in solution.rules.spots().zip(heads) {
        let index = *cage_of_head[head].get_or_insert(cages.len());
        if index == cages.len() {
            cages.push(Cage { label: None, sum: None, spots: Vec::new() });
        }
        cages[index].spots.push(spot);
    }
    for cage in &mut cages {
        cage.sum = Some(cage.spots.iter().map(|&spot| usize::from(solution.digits[spot])).sum());
    }
    Puzzle {
        rules: Arc::new(Rules { cages, ..Rules::clone(&solution.rules) }),
        digits: vec![BLANK; heads.len()],
        alphabet: solution.alphabet.clone(),
    }
}
