//! How hard to try for a puzzle of each kind. A series begins with the *usual* effort, and goes on to
//! the *utmost* when its *patience* runs out.
//!
//! Invariant: patience lasts until the usual effort has missed 1,000 times in a row, or for longer
//! than anyone would wait. So the puzzles that it gives stay the first of their series.

use super::Kind;
use crate::reasoning::Level;
use crate::rules::Rule;

/// How far an attempt goes for its puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// It misses if a short search fills no grid, or if a killer has many lone squares.
    Usual,
    /// It fills its grid by a long search if it must, and lets any number of lone squares stand.
    Utmost,
}

const FULL_PATIENCE: u64 = 1000;
const LARGEST_SMALL_SIDE: usize = 9;

impl Kind {
    /// The misses in a row after which the usual effort is not enough. Where attempts are slow it is
    /// about ten minutes of them, and where so many would almost surely all miss it is none.
    pub(crate) fn patience(&self, level: Option<Level>) -> u64 {
        if self.is_too_hard_to_fill() || self.leaves_too_many_lone_squares(level) {
            return 0;
        }
        // Only a killer's attempts are slow, and most of a jigsaw's miss at once, for their regions.
        if !self.is_killer || self.is_jigsaw {
            return FULL_PATIENCE;
        }
        match self.side {
            20 => 400,
            21..=23 => 100,
            24.. => 50,
            _ => FULL_PATIENCE,
        }
    }

    /// The misses in a row after which a series gives up. A small grid has few puzzles above easy,
    /// and its attempts are cheap, unless it is a killer.
    pub(crate) fn most_misses(&self) -> u64 {
        match self.side {
            ..=4 => 20_000,
            5..=LARGEST_SMALL_SIDE if self.is_killer => 20_000,
            5..=LARGEST_SMALL_SIDE => 200_000,
            _ => 2 * FULL_PATIENCE,
        }
    }

    /// Whether the utmost effort may hit where an attempt missed. A small grid misses only for its
    /// level, and a kind with no patience has had the utmost already.
    pub(crate) fn gains_by_effort(&self, level: Option<Level>) -> bool {
        self.side > LARGEST_SMALL_SIDE && self.patience(level) > 0
    }

    fn is_too_hard_to_fill(&self) -> bool {
        self.side == 25 && self.rules.contains(&Rule::Hyper)
    }

    /// More rules, like more techniques, let more cages merge.
    fn leaves_too_many_lone_squares(&self, level: Option<Level>) -> bool {
        let has_more_rules = self.rules.iter().any(|&rule| rule != Rule::Diagonal);
        let least_side = match level {
            Some(Level::Easy) => 18,
            Some(Level::Medium | Level::Hard) => 24,
            Some(Level::Diabolical) | None => 21,
        };
        self.is_killer && !has_more_rules && self.side >= least_side
    }
}
