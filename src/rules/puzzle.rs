//! A puzzle of any size and rules.
//!
//! Invariant: it has one digit for each square, and none is higher than its side.

use std::sync::Arc;

use super::{Alphabet, BLANK, BoxShape, Rules, Spot, Square};
use crate::grid::Grid;

/// A grid of side 4 to 25 with its rules: a puzzle, an attempt or a solution. Its digits may clash.
///
/// It is displayed on one line, as in `rules:diagonal givens:1.3...`, or as its cells alone if those
/// say it all. It is parsed from any shape that [`Reader`](crate::text::Reader) knows.
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) rules: Arc<Rules>,
    pub(crate) digits: Vec<u8>,
    pub(crate) alphabet: Alphabet,
}

impl Puzzle {
    /// The number of cells in a row.
    pub fn side(&self) -> usize {
        self.rules.side
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        self.rules.spots().map(|spot| self.rules.square_of(spot))
    }

    /// The digit in a square, counted from 1. There is none in a blank, or outside the grid.
    pub fn get(&self, square: Square) -> Option<u8> {
        let digit = self.digits[self.spot_within(square)?];
        (digit != BLANK).then_some(digit)
    }

    /// That digit, in the alphabet in which the puzzle came.
    pub fn symbol(&self, square: Square) -> Option<String> {
        self.get(square).map(|digit| self.alphabet.symbol(digit))
    }

    /// All the cells, on one line.
    pub fn cells(&self) -> String {
        self.alphabet.spell(&self.digits)
    }

    /// The cells, a row at a time.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.digits.chunks(self.side()).map(|row| self.alphabet.spell(row))
    }

    /// The number of the square's box or region, if it is inside the grid.
    pub fn region(&self, square: Square) -> Option<usize> {
        Some(self.rules.regions[self.spot_within(square)?])
    }

    /// The number of the square's cage, if it has one. An extra region is shaded instead.
    pub fn cage(&self, square: Square) -> Option<usize> {
        let spot = self.spot_within(square)?;
        let mut cages = self.rules.cages.iter();
        cages.position(|cage| cage.spots.contains(&spot) && !self.rules.is_extra_region(cage))
    }

    /// The sum that is written in the square, which is the first of its cage.
    pub fn sum(&self, square: Square) -> Option<usize> {
        let cage = &self.rules.cages[self.cage(square)?];
        let is_first = cage.spots[0] == self.rules.spot_of(square);
        if is_first { cage.sum } else { None }
    }

    /// The squares of the diagonals, windows and extra regions.
    pub fn shaded(&self) -> Vec<Square> {
        let extra_houses = self.rules.houses().into_iter().filter(|house| house.kind.is_extra());
        extra_houses
            .flat_map(|house| house.spots)
            .map(|spot| self.rules.square_of(spot))
            .filter(|&square| !self.is_in_full_cage(square))
            .collect()
    }

    /// A cage with a sum and room for every digit is a house too, but it is drawn as a cage.
    fn is_in_full_cage(&self, square: Square) -> bool {
        self.cage(square).is_some_and(|cage| self.rules.cages[cage].spots.len() == self.side())
    }

    /// The same grid as a classic one, if it has the classic size and rules.
    pub fn to_classic(&self) -> Option<Grid> {
        if !self.rules.is_classic() || self.alphabet != Alphabet::usual(9) {
            return None;
        }
        Some(Grid::from_values(self.digits.as_slice().try_into().ok()?))
    }

    /// These rules with the cells of an attempt, if it has the same size. Where both are written in
    /// the same symbols those count, since an attempt may have too few to show its alphabet.
    pub fn filled_as(&self, attempt: &Puzzle) -> Option<Puzzle> {
        if attempt.side() != self.side() {
            return None;
        }
        let digits = self.digits_by_symbol(attempt).unwrap_or_else(|| attempt.digits.clone());
        Some(self.with_digits(digits))
    }

    /// What an attempt's symbols mean in this puzzle's alphabet, if it has them all.
    fn digits_by_symbol(&self, attempt: &Puzzle) -> Option<Vec<u8>> {
        let mut digits = attempt.digits.clone();
        for digit in &mut digits {
            if *digit != BLANK {
                let symbol = attempt.alphabet.written(*digit);
                *digit = self.alphabet.digit(symbol, self.side()).filter(|&own| own != BLANK)?;
            }
        }
        Some(digits)
    }

    /// A grid with the usual boxes and symbols. No digit may be higher than the side.
    pub(crate) fn plain(side: usize, digits: Vec<u8>) -> Option<Puzzle> {
        Some(Puzzle { rules: Rules::plain(side)?, digits, alphabet: Alphabet::usual(side) })
    }

    /// Whether its givens could have one solution: none clash, and no two digits are both missing.
    pub(crate) fn could_be_proper(&self) -> bool {
        let seen = self.digits.iter().fold(0_u32, |seen, &digit| seen | 1 << digit);
        let different = (seen & !(1 << BLANK)).count_ones() as usize;
        different + 1 >= self.side() && self.clash().is_none()
    }

    pub(crate) fn is_blank(&self, spot: Spot) -> bool {
        self.digits[spot] == BLANK
    }

    pub(crate) fn blanks(&self) -> impl Iterator<Item = Spot> {
        self.rules.spots().filter(|&spot| self.is_blank(spot))
    }

    pub(crate) fn givens(&self) -> impl Iterator<Item = Spot> {
        self.rules.spots().filter(|&spot| !self.is_blank(spot))
    }

    pub(crate) fn has_givens(&self) -> bool {
        self.givens().next().is_some()
    }

    pub(crate) fn with_digits(&self, digits: Vec<u8>) -> Puzzle {
        Puzzle { rules: self.rules.clone(), digits, alphabet: self.alphabet.clone() }
    }

    pub(crate) fn with_rules(&self, rules: Rules) -> Puzzle {
        Puzzle { rules: Arc::new(rules), ..self.clone() }
    }

    pub(crate) fn spot_within(&self, square: Square) -> Option<Spot> {
        square.is_within(self.side()).then(|| self.rules.spot_of(square))
    }
}

impl From<&Grid> for Puzzle {
    fn from(grid: &Grid) -> Puzzle {
        Puzzle {
            rules: Arc::new(Rules::boxed(BoxShape::CLASSIC, Vec::new())),
            digits: grid.values().into(),
            alphabet: Alphabet::usual(9),
        }
    }
}
