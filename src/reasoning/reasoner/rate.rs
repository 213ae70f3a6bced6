//! Rates a puzzle by its hardest step. The *diamond* is the rating of the first step, and the
//! *pearl* is the rating up to and including the first step that places a digit.
//!
//! Once the pearl is known only the hardest step matters, so easier ones are taken in bulk, or not
//! at all.
//!
//! Invariant: each shortcut gives the rating that taking every step in turn would give.

use std::ops::RangeInclusive;

use super::Reasoner;
use super::scout::Scout;
use crate::reasoning::chains::nested::Nested;
use crate::reasoning::table::{self, FIRST_CHAINS, TABLE};
use crate::reasoning::techniques::{singles, trial};
use crate::reasoning::{Difficulty, Level, Rating, Step};

/// The rating of the steps up to some point.
#[derive(Clone, Copy)]
struct RatingSoFar {
    rating: Rating,
    /// The last of them was trial and error, so it is only a lower bound.
    at_least: bool,
}

impl RatingSoFar {
    const NO_STEPS: RatingSoFar = RatingSoFar { rating: Rating(0), at_least: false };

    fn after(self, step: &Step) -> RatingSoFar {
        RatingSoFar { rating: self.rating.max(step.rating), at_least: step.is_trial() }
    }
}

impl Reasoner {
    /// Rates the steps that are left.
    pub fn rate(mut self) -> Difficulty {
        let mut so_far = RatingSoFar::NO_STEPS;
        let mut diamond = None;
        let mut pearl = None;
        let mut hardest_step: Option<Step> = None;
        let mut scout = None;
        while let Some(step) = self.next() {
            so_far = so_far.after(&step);
            if diamond.is_none() {
                diamond = Some(so_far);
            }
            if pearl.is_none() && step.placement.is_some() {
                pearl = Some(so_far);
            }

            let mut is_settled = step.is_trial();
            if !is_settled && pearl.is_some() && so_far.rating >= Scout::FROM {
                let scout = scout.get_or_insert_with(|| Scout::new(&self.board, &self.solution));
                is_settled = scout.finishes_after(&step, so_far.rating);
            }
            if hardest_step.as_ref().is_none_or(|hardest| step.rating > hardest.rating) {
                hardest_step = Some(step);
            }
            if is_settled {
                break;
            }
            if pearl.is_some() {
                singles::place_all(&mut self.board, so_far.rating);
                self.remove_all_refutable(so_far.rating);
            }
        }

        let pearl = pearl.unwrap_or(RatingSoFar::NO_STEPS);
        let diamond = diamond.unwrap_or(RatingSoFar::NO_STEPS);
        Difficulty {
            rating: so_far.rating,
            technique: hardest_step.map_or_else(|| "none".to_owned(), |step| step.technique()),
            at_least: so_far.at_least,
            pearl: pearl.rating,
            pearl_at_least: pearl.at_least,
            diamond: diamond.rating,
            diamond_at_least: diamond.at_least,
        }
    }

    /// Makes at once, unmeasured, the removals of the dynamic and nested rows that cannot beat this
    /// rating. Whatever their order, they end at the same grid.
    fn remove_all_refutable(&mut self, hardest: Rating) {
        let Some(nested) = &self.nested else { return };
        if hardest < Nested::REFUTES_FROM {
            return;
        }
        loop {
            while let Some(step) = table::first_step(&TABLE[..FIRST_CHAINS], &self.board) {
                step.apply(&mut self.board);
            }
            let removals = nested.refutable(&self.board, hardest, &self.solution);
            if removals.is_empty() {
                return;
            }
            for removal in removals {
                self.board.remove(removal);
            }
        }
    }

    /// The level of that rating, found without the chains, which are slow and all of one level.
    pub(crate) fn level(self) -> Level {
        let deciding = *Level::Diabolical.ratings().start();
        self.rate_until(deciding).map_or(Level::Diabolical, Rating::level)
    }

    /// Whether the rating is sure to lie in the range.
    pub(crate) fn rates_within(self, range: &RangeInclusive<Rating>) -> bool {
        let lowest = *range.start();
        let highest = *range.end();
        let is_open_ended = highest == Rating::MAX;
        let deciding = if is_open_ended { lowest } else { Rating(highest.0 + 1) };
        match self.rate_until(deciding) {
            Some(hardest) => range.contains(&hardest),
            // The next step reaches `deciding`, or is trial and error, which proves only so much.
            None => is_open_ended && lowest.0 <= trial::RATING,
        }
    }

    /// The hardest step until the grid is full or a step reaches `deciding`. It leaves out the last
    /// techniques, whose every step would, and returns `None` if the others find nothing.
    fn rate_until(mut self, deciding: Rating) -> Option<Rating> {
        let last_needed = TABLE.iter().rposition(|row| *row.ratings.start() < deciding.0);
        let needed = &TABLE[..last_needed.map_or(0, |last| last + 1)];
        let mut hardest = Rating(0);
        while !self.board.open().is_empty() && hardest < deciding {
            let step = table::first_step(needed, &self.board)?;
            hardest = hardest.max(step.rating);
            step.apply(&mut self.board);
            singles::place_all(&mut self.board, hardest);
        }
        Some(hardest)
    }
}
