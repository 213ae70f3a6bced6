//! A sum over squares that need not all differ: the *innies* are added, the *outies* are taken away,
//! and the result is known. A square is *open* while it has several candidates.
//!
//! Invariant: narrowing keeps every digit with which the equation could hold. With few open squares
//! it tries their digits, and with more it compares only the least and greatest sums.

use super::Model;
use super::mask::{ANY_DIGIT, Mask, digit_of, each, is_settled};
use crate::rules::{LARGEST_SIDE, Spot};

const ADDED: isize = 1;
const TAKEN_AWAY: isize = -1;

/// The most open squares whose digits are tried.
const MOST_TRIED: usize = 3;
/// A digit that no grid has, for the place of an open square that is not there.
const STAND_IN: Mask = 1 << 31;
/// The highest bit up to which a mask can be made by one shift.
const HIGHEST_BIT: isize = 30;

/// The innies' sum, less the outies', is `difference`.
#[derive(Clone)]
pub struct Equation {
    pub innies: Vec<Spot>,
    pub outies: Vec<Spot>,
    pub difference: isize,
    /// The same squares again.
    terms: Vec<Term>,
}

/// Squares that have one sign and all differ, which bounds their sum more tightly.
#[derive(Clone)]
struct Term {
    sign: isize,
    spots: Vec<Spot>,
}

#[derive(Clone, Copy, Default)]
struct OpenSquare {
    sign: isize,
    spot: Spot,
}

#[derive(Default)]
struct Bounds {
    least: isize,
    greatest: isize,
}

/// A square can have none but these digits.
#[derive(Clone, Copy)]
pub struct Narrowing {
    pub spot: Spot,
    pub kept: Mask,
}

impl Equation {
    pub fn new(model: &Model, innies: Vec<Spot>, outies: Vec<Spot>, difference: isize) -> Equation {
        let mut terms = split_into_terms(model, &innies, ADDED);
        terms.extend(split_into_terms(model, &outies, TAKEN_AWAY));
        Equation { innies, outies, difference, terms }
    }

    pub fn of_cage(model: &Model, spots: &[Spot], sum: usize) -> Equation {
        Equation::new(model, spots.into(), Vec::new(), sum as isize)
    }

    /// The innies, and then the outies.
    pub fn spots(&self) -> Vec<Spot> {
        [self.innies.as_slice(), &self.outies].concat()
    }

    pub fn size(&self) -> usize {
        self.innies.len() + self.outies.len()
    }

    /// The sum of its squares, if they have one sign and all differ, as those of a cage do.
    pub fn sum_as_cage(&self) -> Option<usize> {
        let [term] = self.terms.as_slice() else {
            return None;
        };
        usize::try_from(term.sign * self.difference).ok()
    }

    /// Adds what each open square can keep, and returns false if the equation cannot hold.
    #[inline]
    pub fn narrow(&self, masks: &[Mask], narrowings: &mut Vec<Narrowing>) -> bool {
        let mut whole = Bounds::default();
        let mut open = [OpenSquare::default(); MOST_TRIED];
        let mut open_count = 0;
        // What the open squares must make.
        let mut rest = self.difference;
        for term in &self.terms {
            let bounds = term.bounds(masks);
            whole.least += bounds.least;
            whole.greatest += bounds.greatest;
            for &spot in &term.spots {
                if is_settled(masks[spot]) {
                    rest -= term.sign * isize::from(digit_of(masks[spot]));
                } else {
                    open[open_count.min(MOST_TRIED - 1)] = OpenSquare { sign: term.sign, spot };
                    open_count += 1;
                }
            }
        }
        if self.difference < whole.least || self.difference > whole.greatest {
            return false;
        }
        if (1..=MOST_TRIED).contains(&open_count) {
            self.narrow_by_trying(masks, &open[..open_count], rest, narrowings);
        } else {
            self.narrow_by_bounds(masks, &whole, narrowings);
        }
        true
    }

    #[inline]
    fn narrow_by_bounds(&self, masks: &[Mask], whole: &Bounds, narrowings: &mut Vec<Narrowing>) {
        let above_least = self.difference - whole.least;
        let below_greatest = whole.greatest - self.difference;
        for term in &self.terms {
            // How far the term's squares may rise above their least sum, and fall below their greatest.
            let may_rise = if term.sign == ADDED { above_least } else { below_greatest };
            let may_fall = if term.sign == ADDED { below_greatest } else { above_least };
            // The bounds may have pushed a square one digit along for each other square of its term.
            let pushed = term.spots.len() as isize - 1;
            for &spot in &term.spots {
                let mask = masks[spot];
                if is_settled(mask) {
                    continue;
                }
                let top = (mask.trailing_zeros() as isize + may_rise + pushed).min(HIGHEST_BIT);
                let bottom = (mask.ilog2() as isize - may_fall - pushed).max(0);
                let up_to_top = (2 << top) - 1;
                let from_bottom = ANY_DIGIT << bottom;
                narrowings.push(Narrowing { spot, kept: up_to_top & from_bottom });
            }
        }
    }

    /// Tries each pair of digits for the second and third open squares, which fixes the first.
    fn narrow_by_trying(
        &self,
        masks: &[Mask],
        open: &[OpenSquare],
        rest: isize,
        narrowings: &mut Vec<Narrowing>,
    ) {
        let choices = |nth: usize| open.get(nth).map_or(STAND_IN, |square| masks[square.spot]);
        let worth = |nth: usize, digit: Mask| {
            open.get(nth).map_or(0, |square| square.sign * isize::from(digit_of(digit)))
        };
        // The digits that two of the squares cannot both have: all of them, or none.
        let unshared = |earlier: usize, later: usize| {
            let differ = later < open.len() && self.in_one_term(open[earlier], open[later]);
            if differ { ANY_DIGIT } else { 0 }
        };
        let first_and_second = unshared(0, 1);
        let first_and_third = unshared(0, 2);
        let second_and_third = unshared(1, 2);
        let mut kept = [0; MOST_TRIED];
        for third in each(choices(2)) {
            for second in each(choices(1) & !(third & second_and_third)) {
                let needed = open[0].sign * (rest - worth(1, second) - worth(2, third));
                let barred = (second & first_and_second) | (third & first_and_third);
                let first = mask_if_digit(needed) & choices(0) & !barred;
                if first != 0 {
                    kept[0] |= first;
                    kept[1] |= second;
                    kept[2] |= third;
                }
            }
        }
        for (square, kept) in open.iter().zip(kept) {
            narrowings.push(Narrowing { spot: square.spot, kept });
        }
    }

    fn in_one_term(&self, one: OpenSquare, other: OpenSquare) -> bool {
        let has_both =
            |term: &Term| term.spots.contains(&one.spot) && term.spots.contains(&other.spot);
        self.terms.iter().any(has_both)
    }
}

impl Term {
    /// The least and the most that it can add to the result.
    #[inline]
    fn bounds(&self, masks: &[Mask]) -> Bounds {
        let mut sum = Bounds::default();
        let mut taken_from_below = 0;
        let mut taken_from_above = 0;
        // Each square takes the first free digit from its own lowest up, and from its highest down.
        for &spot in &self.spots {
            let above_lowest = take_free(&mut taken_from_below, masks[spot].trailing_zeros());
            let below_highest = take_free(&mut taken_from_above, masks[spot].leading_zeros());
            sum.least += 1 + above_lowest;
            sum.greatest += Mask::BITS as isize - below_highest;
        }
        if self.sign == ADDED { sum } else { Bounds { least: -sum.greatest, greatest: -sum.least } }
    }
}

/// Sets the first clear bit from `start` on, and returns its number.
#[inline(always)]
fn take_free(taken: &mut u64, start: u32) -> isize {
    let bit = (!*taken & (u64::MAX << start)).trailing_zeros();
    *taken |= 1 << bit;
    bit as isize
}

#[inline]
fn mask_if_digit(number: isize) -> Mask {
    if (1..=LARGEST_SIDE as isize).contains(&number) { 1 << (number - 1) } else { 0 }
}

/// Each square joins the first term whose squares it all sees.
fn split_into_terms(model: &Model, spots: &[Spot], sign: isize) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    for &spot in spots {
        match terms.iter_mut().find(|term| model.sees_all(spot, &term.spots)) {
            Some(term) => term.spots.push(spot),
            None => terms.push(Term { sign, spots: vec![spot] }),
        }
    }
    terms
}
