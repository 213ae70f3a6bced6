//! Cages and regions that are not in one piece. A *piece* is squares that are joined by their edges.
//! No rule forbids several, but in a puzzle that is not proper they point to the slip.

use std::fmt;

use super::{Rules, Spot, Square};

/// A cage in several pieces. Displayed as `cage a has come apart: r5c5 is not joined to r1c1`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SplitCage {
    /// What the input called it, if anything.
    pub label: Option<char>,
    /// The first square of its largest piece.
    pub body: Square,
    /// The first square of its smallest.
    pub stray: Square,
}

impl Rules {
    /// The pieces that these spots make, each with its first spot first.
    fn pieces(&self, spots: &[Spot]) -> Vec<Vec<Spot>> {
        let mut is_left = vec![false; self.square_count()];
        for &spot in spots {
            is_left[spot] = true;
        }
        let mut pieces = Vec::new();
        for &first in spots {
            if !std::mem::take(&mut is_left[first]) {
                continue;
            }
            let mut piece = vec![first];
            let mut visited = 0;
            while let Some(&spot) = piece.get(visited) {
                for neighbour in self.neighbours(spot) {
                    if std::mem::take(&mut is_left[neighbour]) {
                        piece.push(neighbour);
                    }
                }
                visited += 1;
            }
            pieces.push(piece);
        }
        pieces
    }

    /// How many pieces these spots make beyond the first.
    pub fn breaks_in(&self, spots: &[Spot]) -> usize {
        self.pieces(spots).len().saturating_sub(1)
    }

    /// The same for all the cages and regions together.
    pub fn breaks(&self) -> usize {
        let in_cages: usize = self.cages.iter().map(|cage| self.breaks_in(&cage.spots)).sum();
        let in_region = |region| {
            let spots: Vec<_> = self.spots().filter(|&spot| self.regions[spot] == region).collect();
            self.breaks_in(&spots)
        };
        in_cages + (0..self.side).map(in_region).sum::<usize>()
    }

    /// The first cage that is in pieces. An extra region is often meant to be.
    pub fn split_cage(&self) -> Option<SplitCage> {
        for cage in self.cages.iter().filter(|cage| !self.is_extra_region(cage)) {
            let mut pieces = self.pieces(&cage.spots);
            pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
            if let [largest, .., smallest] = &pieces[..] {
                return Some(SplitCage {
                    label: cage.label,
                    body: self.square_of(largest[0]),
                    stray: self.square_of(smallest[0]),
                });
            }
        }
        None
    }
}

impl fmt::Display for SplitCage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.label {
            Some(label) => write!(f, "cage {label}")?,
            None => f.write_str("a cage")?,
        }
        write!(f, " has come apart: {} is not joined to {}", self.stray, self.body)
    }
}
