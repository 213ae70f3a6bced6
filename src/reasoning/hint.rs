//! Hints: the easiest way for a person to the next digit, and only the steps that it needs.
//!
//! All the steps of the easiest technique that has any are taken at once, again and again, until a
//! single appears. Then the single is traced back, to the steps whose removals it rests on.
//!
//! Invariant: a hint's steps can be taken in their order from the position given, and only the last
//! of them places a digit.

use std::collections::BTreeSet;

use super::board::Board;
use super::step::{Find, Step, gather};
use super::table::{self, FIRST_CHAINS, TABLE};
use super::techniques::{
    aligned, almost, bug, finned, fish, locked, pairs, sets, singles, turbot, unique, wings,
};

const SINGLES: [Find; 4] =
    [singles::last_cell, singles::hidden_in_box, singles::hidden_in_line, singles::naked];

/// In the order in which players learn to see them.
const PATTERNS: [Find; 23] = [
    locked::pointing,
    locked::claiming,
    sets::naked::<2>,
    sets::hidden::<2>,
    sets::naked::<3>,
    sets::hidden::<3>,
    fish::find::<2>,
    turbot::skyscraper,
    turbot::kite,
    wings::xy,
    fish::find::<3>,
    turbot::empty_rectangle,
    pairs::w_wing,
    wings::xyz,
    unique::find,
    bug::find,
    sets::naked::<4>,
    sets::hidden::<4>,
    finned::find::<2>,
    fish::find::<4>,
    finned::find::<3>,
    pairs::xy_chain,
    almost::xz,
];

/// What only a list of all steps has: the scale's own ways to say what the patterns above do.
const OTHERS: [Find; 5] = [
    locked::direct_pointing,
    sets::direct_hidden::<2>,
    sets::direct_hidden::<3>,
    aligned::pair,
    aligned::triplet,
];

/// Every step of one technique, the smallest first.
fn all_of(find: Find, board: &Board) -> Vec<Step> {
    let mut steps = gather(|take| find(board, take));
    steps.sort_by_key(|step| step.cells.len());
    steps
}

/// Each step that can be taken now, short of chains, the easiest first. Of those that have one name
/// and one effect, only the smallest is listed.
pub fn available(board: &Board) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut listed = BTreeSet::new();
    for &find in SINGLES.iter().chain(&PATTERNS).chain(&OTHERS) {
        for step in all_of(find, board) {
            let is_new = listed.insert((step.technique(), step.placement, step.removals.clone()));
            if is_new {
                steps.push(step);
            }
        }
    }
    steps
}

/// The steps of the easiest technique that has any. Of chains there is only the best.
pub fn easiest(board: &Board) -> Vec<Step> {
    for &find in SINGLES.iter().chain(&PATTERNS) {
        let steps = all_of(find, board);
        if !steps.is_empty() {
            return steps;
        }
    }
    match table::first_step(&TABLE[FIRST_CHAINS..], board) {
        Some(chain) => vec![chain],
        None => Vec::new(),
    }
}

/// The steps to the next digit. `beyond` gives a step where no technique here does.
pub fn to_next_digit(start: &Board, mut beyond: impl FnMut(&Board) -> Option<Step>) -> Vec<Step> {
    let mut board = start.clone();
    let mut taken = Vec::new();
    loop {
        let mut steps = easiest(&board);
        if steps.is_empty() {
            let Some(step) = beyond(&board) else { return Vec::new() };
            steps.push(step);
        }
        if steps[0].placement.is_some() {
            // Each kind of single competes, since a naked one may need fewer steps than a hidden.
            for find in SINGLES {
                steps.extend(all_of(find, &board));
            }
            let ways = steps.iter().map(|last| replay(start, needed_for(last, &taken)));
            return ways.min_by_key(Vec::len).unwrap_or_default();
        }
        for step in steps {
            if step.removals.iter().any(|&removal| board.has(removal)) {
                step.apply(&mut board);
                taken.push(step);
            }
        }
    }
}

/// `last`, after those of the steps taken that it rests on, directly or through others.
fn needed_for<'a>(last: &'a Step, taken: &'a [Step]) -> Vec<&'a Step> {
    let mut needed = vec![last];
    let mut grounds = last.grounds();
    for (index, step) in taken.iter().enumerate().rev() {
        let is_first_to_remove =
            |removal| !taken[..index].iter().any(|earlier| earlier.removals.contains(&removal));
        let is_needed = |&removal: &_| grounds.contains(removal) && is_first_to_remove(removal);
        if step.removals.iter().any(is_needed) {
            needed.push(step);
            grounds |= &step.grounds();
        }
    }
    needed.reverse();
    needed
}

/// The steps as they are when taken in turn: none removes what an earlier one has.
fn replay(start: &Board, steps: Vec<&Step>) -> Vec<Step> {
    let mut board = start.clone();
    let mut replayed = Vec::with_capacity(steps.len());
    for step in steps {
        let mut step = step.clone();
        step.removals.retain(|&removal| board.has(removal));
        step.apply(&mut board);
        replayed.push(step);
    }
    replayed
}
