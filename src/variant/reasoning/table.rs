//! The techniques in the order in which they are tried.
//!
//! Invariant: for the rules of today, the order and the levels never change. Seeded series of a level
//! depend on them.

use std::ops::ControlFlow;

use super::board::Board;
use super::finding::{Finding, Offer};
use super::techniques::{cages, clues, innies, overlaps, sets, singles};
use crate::reasoning::Level;

/// A way to look for patterns of one level.
pub struct Finder {
    pub level: Level,
    find: fn(&Board, Offer) -> ControlFlow<()>,
}

/// The easiest first.
pub const TABLE: &[Finder] = &[
    Finder { level: Level::Easy, find: singles::hidden },
    Finder { level: Level::Easy, find: singles::naked },
    Finder { level: Level::Easy, find: cages::combinations },
    Finder { level: Level::Easy, find: clues::own_rules },
    Finder { level: Level::Medium, find: innies::lone },
    Finder { level: Level::Medium, find: overlaps::of_houses },
    Finder { level: Level::Medium, find: cages::overlaps },
    Finder { level: Level::Medium, find: clues::overlaps },
    Finder { level: Level::Hard, find: sets::naked_and_hidden },
    Finder { level: Level::Hard, find: innies::several },
];

/// The finders of this level and the easier ones.
pub fn up_to(level: Level) -> impl Iterator<Item = &'static Finder> {
    TABLE.iter().filter(move |finder| finder.level <= level)
}

impl Finder {
    pub fn first(&self, board: &Board) -> Option<Finding> {
        let mut first = None;
        let _stopped = (self.find)(board, &mut |pattern, effect| {
            first = Some(Finding { pattern, effect, level: self.level });
            ControlFlow::Break(())
        });
        first
    }

    pub fn all(&self, board: &Board) -> Vec<Finding> {
        let mut findings = Vec::new();
        let _ended = (self.find)(board, &mut |pattern, effect| {
            findings.push(Finding { pattern, effect, level: self.level });
            ControlFlow::Continue(())
        });
        findings
    }
}
