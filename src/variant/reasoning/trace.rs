//! Tracing a placement back to the removals that it needs. It knows no technique: it puts candidates
//! back, and asks the pattern whether its effect still follows.
//!
//! Invariant: each finding of a path follows from the starting candidates and the removals that come
//! before it in that path.

use super::board::Board;
use super::effect::{Effect, Strike};
use super::finding::Finding;
use super::table;
use crate::reasoning::Level;
use crate::rules::Spot;
use crate::variant::model::each;

/// What some steps cost a person. The fields are compared in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    /// The sum of their [weights](weight_of).
    pub weight: usize,
    /// The blanks that they read.
    blanks: usize,
}

/// How many easy steps one of this level is worth.
pub fn weight_of(level: Level) -> usize {
    match level {
        Level::Easy => 1,
        Level::Medium => 2,
        _ => 4,
    }
}

/// Removals in order, and last the placement that they allow.
pub struct Path {
    pub findings: Vec<Finding>,
    pub effort: Effort,
}

/// The removals made since the start.
pub struct History<'a> {
    start: &'a Board,
    now: Board,
    entries: Vec<Entry>,
}

struct Entry {
    finding: Finding,
    /// How many entries had been made on the board where it was found.
    earlier: usize,
}

/// One candidate, and an entry that removes it.
#[derive(Clone, Copy, PartialEq)]
struct Removal {
    entry: usize,
    strike: Strike,
}

impl Path {
    /// The path without any step whose work the others can do. Tracing cannot see that, since a late
    /// finding was never asked for what had gone before it.
    pub fn shortened(mut self, start: &Board) -> Path {
        while let Some(shorter) =
            (0..self.findings.len() - 1).find_map(|it| self.without(it, start))
        {
            self = shorter;
        }
        self
    }

    /// Plays the other patterns again, each for all that it can do, and traces any digit that follows.
    fn without(&self, skipped: usize, start: &Board) -> Option<Path> {
        let (goal, removals) = self.findings.split_last()?;
        let mut history = History::new(start);
        for (index, finding) in removals.iter().enumerate() {
            if index != skipped
                && let Some(effect) = finding.pattern.effect(history.board())
            {
                history.add_round(vec![Finding { effect, ..finding.clone() }]);
            }
        }
        let easy = table::up_to(Level::Easy).flat_map(|finder| finder.all(history.board()));
        let mut goals: Vec<_> =
            easy.filter(|it| matches!(it.effect, Effect::Place { .. })).collect();
        if goal.pattern.effect(history.board()).is_some() {
            goals.push(goal.clone());
        }
        goals.into_iter().find_map(|goal| history.trace(goal, Some(self.effort)))
    }
}

impl<'a> History<'a> {
    pub fn new(start: &'a Board) -> History<'a> {
        History { start, now: start.clone(), entries: Vec::new() }
    }

    /// The board after all the removals.
    pub fn board(&self) -> &Board {
        &self.now
    }

    /// Makes removals that were all found on the present board.
    pub fn add_round(&mut self, findings: Vec<Finding>) {
        let earlier = self.entries.len();
        for finding in findings {
            self.now.apply(&finding.effect);
            self.entries.push(Entry { finding, earlier });
        }
    }

    /// The path to a placement on the present board, if it takes less effort than `to_beat`.
    pub fn trace(&self, goal: Finding, to_beat: Option<Effort>) -> Option<Path> {
        let mut path = Path { findings: Vec::new(), effort: Effort::default() };
        let mut needed = Vec::new();
        let mut next = Some(Entry { finding: goal, earlier: self.entries.len() });
        while let Some(entry) = next {
            let grounds = entry.finding.pattern.grounds(self.start);
            path.effort.weight += weight_of(entry.finding.level);
            path.effort.blanks += self.start.open_among(&grounds).len();
            if to_beat.is_some_and(|to_beat| path.effort >= to_beat) {
                return None;
            }
            self.add_needs(&entry, &mut needed);
            path.findings.push(entry.finding);
            next = self.take_latest(&mut needed);
        }
        path.findings.reverse();
        Some(path)
    }

    /// The last entry that is needed, with only the needed part of its effect.
    fn take_latest(&self, needed: &mut Vec<Removal>) -> Option<Entry> {
        let latest = needed.iter().map(|removal| removal.entry).max()?;
        let Entry { finding, earlier } = &self.entries[latest];
        let mut strikes = Vec::new();
        for &Strike { spot, .. } in finding.effect.strikes() {
            let here = needed.iter().filter(|it| it.entry == latest && it.strike.spot == spot);
            let digits = here.map(|removal| removal.strike.digits).sum();
            if digits != 0 {
                strikes.push(Strike { spot, digits });
            }
        }
        needed.retain(|removal| removal.entry != latest);
        let finding = Finding { effect: Effect::Remove(strikes), ..finding.clone() };
        Some(Entry { finding, earlier: *earlier })
    }

    /// Adds the earlier removals that an entry cannot do without. What is needed already is free.
    fn add_needs(&self, entry: &Entry, needed: &mut Vec<Removal>) {
        let Finding { pattern, effect, .. } = &entry.finding;
        let grounds = pattern.grounds(self.start);
        let mut kept = self.removals_from(&grounds, entry.earlier);
        let mut board = self.start.clone();
        let mut follows_from = |removals: &[Removal]| {
            board.masks.clone_from(&self.start.masks);
            for removal in removals {
                board.masks[removal.strike.spot] &= !removal.strike.digits;
            }
            pattern.effect(&board).is_some_and(|found| found.covers(effect))
        };

        // Whole steps go first, and the latest of them first, since those rest on most.
        let mut steps: Vec<_> = kept.iter().map(|removal| removal.entry).collect();
        steps.dedup();
        steps.retain(|&step| needed.iter().all(|removal| removal.entry != step));
        for &step in steps.iter().rev() {
            let fewer: Vec<_> = kept.iter().copied().filter(|it| it.entry != step).collect();
            if follows_from(&fewer) {
                kept = fewer;
            }
        }
        for index in (0..kept.len()).rev() {
            if needed.contains(&kept[index]) {
                continue;
            }
            let removal = kept.remove(index);
            if !follows_from(&kept) {
                kept.insert(index, removal);
                needed.push(removal);
            }
        }
    }

    /// What the first `count` entries remove from these squares, in their order.
    fn removals_from(&self, spots: &[Spot], count: usize) -> Vec<Removal> {
        let mut removals = Vec::new();
        for (entry, Entry { finding, .. }) in self.entries[..count].iter().enumerate() {
            for &Strike { spot, digits } in finding.effect.strikes() {
                if spots.contains(&spot) {
                    let singly = each(digits).map(|digits| Strike { spot, digits });
                    removals.extend(singly.map(|strike| Removal { entry, strike }));
                }
            }
        }
        removals
    }
}
