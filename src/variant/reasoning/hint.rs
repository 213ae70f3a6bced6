//! The way to the next digit that takes a person least effort.
//!
//! The search goes in *rounds*. A round makes every removal that the techniques up to some level see
//! at once, so what follows in few steps is found early. Each digit that can then be placed is a
//! *goal*, and is traced back to the removals that it needs.

use super::board::Board;
use super::effect::Effect;
use super::finding::Finding;
use super::table;
use super::trace::{History, Path, weight_of};
use super::trial;
use crate::reasoning::Level;

/// The rounds that follow the first with a goal. A longer line may still have fewer steps in all.
const FURTHER_ROUNDS: usize = 1;

/// The findings of the hint, in order, and last the placement. A full grid has none.
pub fn easiest_path(start: &Board, solution: &[u8]) -> Vec<Finding> {
    let mut best: Option<Path> = None;
    let mut history = History::new(start);
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        // A path that gains by this level has a step of it, and a single.
        let least_weight = weight_of(level) + weight_of(Level::Easy);
        if best.as_ref().is_some_and(|best| best.effort.weight <= least_weight) {
            break;
        }
        history = search(start, level, &mut best);
    }
    if best.is_none() {
        for goal in trial::all(history.board(), solution) {
            keep_easier(&mut best, &history, goal);
        }
    }
    best.map_or(Vec::new(), |path| path.shortened(start).findings)
}

/// Plays rounds until a goal is found or nothing more follows, and improves `best` if it can.
fn search<'a>(start: &'a Board, level: Level, best: &mut Option<Path>) -> History<'a> {
    let mut history = History::new(start);
    let mut rounds_with_goals = 0;
    loop {
        let mut removals = Vec::new();
        let mut has_goal = false;
        for finding in table::up_to(level).flat_map(|finder| finder.all(history.board())) {
            match finding.effect {
                Effect::Remove(_) => removals.push(finding),
                Effect::Place { .. } => {
                    has_goal = true;
                    keep_easier(best, &history, finding);
                }
            }
            if best.as_ref().is_some_and(|best| best.findings.len() == 1) {
                return history;
            }
        }
        rounds_with_goals += usize::from(has_goal);
        if removals.is_empty() || rounds_with_goals > FURTHER_ROUNDS {
            return history;
        }
        history.add_round(removals);
    }
}

fn keep_easier(best: &mut Option<Path>, history: &History, goal: Finding) {
    let to_beat = best.as_ref().map(|best| best.effort);
    if let Some(path) = history.trace(goal, to_beat) {
        *best = Some(path);
    }
}
